use crate::support::{assert_refuses, MAX};
use astar_kit::seeded_rng::Rng;
use std::collections::HashMap;

#[test]
fn it_is_splitmix64() {
	let mut rng = Rng::new(0);
	let published = [0xE220_A839_7B1D_CDAF, 0x6E78_9E6A_A1B9_65F4, 0x06C4_5D18_8009_454F];
	assert_eq!(published.map(|_| rng.range(0..=MAX)), published);
}

#[test]
fn every_value_and_every_order_is_about_as_likely() {
	let (mut rng, mut counts) = (Rng::new(1), HashMap::new());
	for _ in 0..30_000 {
		let mut order = [0, 1, 2];
		rng.shuffle(&mut order);
		*counts.entry((rng.range(-2..=2i8), order)).or_insert(0) += 1;
	}
	assert!(counts.len() == 30 && counts.values().all(|count| (880..1120).contains(count)));
	assert!(counts.keys().all(|key| key.0.abs() <= 2));
	assert_eq!(rng.range(i64::MIN..=i64::MIN), i64::MIN);
	let past_the_end = 3;
	assert_refuses("is empty", || rng.range(past_the_end..=2));
}

#[test]
fn a_range_that_it_cannot_cover_is_refused() {
	let mut rng = Rng::new(1);
	assert_refuses("more than 2^64 values", || rng.range(0..=1u128 << 64));
	assert_refuses("more than 2^64 values", || rng.range(i128::MIN..=i128::MAX));
	assert_refuses("too large", || rng.range(0..=u128::MAX));
	let near_the_top = i128::MAX - 5..=i128::MAX;
	assert!(near_the_top.contains(&rng.range(near_the_top.clone())));
}
