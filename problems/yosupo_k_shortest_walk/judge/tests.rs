use crate::process::solve;

#[test]
fn a_length_past_64_bits_is_refused() {
	let ring: String = (0..5000).map(|v| format!("{v} {} 1000000000\n", (v + 1) % 5000)).collect();
	solve("yosupo_k_shortest_walk", format!("5000 5000 0 1 4000000\n{ring}")).refused("64 bits");
}
