//! Random moves, and the most boards. Each end has over 60,000 boards within half the limit, and
//! the two sides do not meet.
use crate::common::joined;
use crate::common::random::Rng;

pub fn inputs() -> Vec<String> {
	let mut rng = Rng(25);
	let letters = 'a'..='x';
	let mut input = format!("24 9 10 500\n{}\n", joined(letters.clone(), ""));
	for _ in 0..9 {
		input += &(joined(rng.shuffled(0..24), " ") + "\n");
	}
	for _ in 0..500 {
		input += &(joined(rng.shuffled(letters.clone()), "") + "\n");
	}
	vec![input]
}
