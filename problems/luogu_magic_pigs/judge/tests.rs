use crate::process::solve;

#[test]
fn a_length_past_64_bits_does_not_wrap() {
	let chain: String = (1..5000).map(|v| format!("{v} {} 100000000\n", v + 1)).collect();
	assert_eq!(solve("luogu_magic_pigs", format!("5000 4999 9\n{chain}")).quiet(), "0\n");
}

#[test]
#[ignore = "the solution works for seconds"]
fn gives_up_on_over_ten_million_walks() {
	// There are 10^8 walks of length 2, and half of them fit.
	let edges = "1 2 1\n2 3 1\n".repeat(10_000);
	solve("luogu_magic_pigs", format!("3 20000 100000000\n{edges}")).refused("gave up");
}
