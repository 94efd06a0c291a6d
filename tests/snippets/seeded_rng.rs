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
fn a_range_of_more_than_64_bits_is_covered() {
	let mut rng = Rng::new(1);
	// Each quarter is missed by 200 fair draws with a chance of less than 10^-24.
	for quarter in 0..4 {
		assert!((0..200).any(|_| rng.range(0..=(1u128 << 100) - 1) >> 98 == quarter));
		assert!((0..200).any(|_| rng.range(i128::MIN..=i128::MAX) as u128 >> 126 == quarter));
	}
	assert_refuses("too large", || rng.range(0..=u128::MAX));
	let near_the_top = i128::MAX - 5..=i128::MAX;
	assert!(near_the_top.contains(&rng.range(near_the_top.clone())));
}
