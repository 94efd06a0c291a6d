//! A ring with a hundred parallel edges at each step, and the largest K.

pub fn inputs() -> Vec<String> {
	let edge = |i: u64| format!("{} {} {}\n", i % 1000 + 1, (i + 1) % 1000 + 1, 1 + i * i % 97);
	let edges: String = (0..100_000).map(edge).collect();
	vec![format!("1000 100000\n{edges}1 1000 1000\n")]
}
