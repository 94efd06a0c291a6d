//! The most copies of the slowest shelf that hill climbing found.

pub fn inputs() -> Vec<String> {
	vec![format!("20\n{}", "15 1 2 10 8 3 4 5 11 9 6 12 13 14 7 15\n".repeat(20))]
}
