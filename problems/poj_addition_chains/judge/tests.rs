use crate::common::joined;
use crate::process::solve;

#[test]
#[ignore = "the solution works for seconds"]
fn gives_up_on_thousands_of_large_numbers() {
	solve("poj_addition_chains", joined(5000..=12_508, "\n") + "\n0").refused("gave up");
}
