//! The largest map with legs of every length. Equal cells leave the most states at one cost.
use crate::common::random::Rng;

pub fn inputs() -> Vec<String> {
	let mut rng = Rng(23);
	let mut map_of = |digits: &[char]| {
		let mut input = String::from("1000 1000 1 10\n");
		for _ in 0..1000 {
			input.extend((0..1000).map(|_| rng.pick(digits)));
			input.push('\n');
		}
		input
	};
	vec![map_of(&Vec::from_iter('1'..='9')), map_of(&['9'])]
}
