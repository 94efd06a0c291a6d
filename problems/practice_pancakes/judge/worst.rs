//! Random stacks, with as many of each height as the bounds allow.
use crate::common::joined;
use crate::common::random::Rng;

pub fn inputs() -> Vec<String> {
	let mut rng = Rng(24);
	let heights = [vec![40; 50], vec![30; 150], vec![20; 800]].concat();
	let lines = heights.iter().map(|&n| format!("{n} {}", joined(rng.shuffled(1..=n), " ")));
	vec![format!("1000\n{}", joined(lines, "\n"))]
}
