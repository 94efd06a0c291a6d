use crate::process::solve;

#[test]
fn a_length_past_64_bits_does_not_wrap() {
	let chain: String = (1..5000).map(|v| format!("{v} {} 100000000\n", v + 1)).collect();
	assert_eq!(solve("luogu_magic_pigs", format!("5000 4999 9\n{chain}")).quiet(), "0\n");
}
