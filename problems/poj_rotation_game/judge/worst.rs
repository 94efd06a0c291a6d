//! The most copies of the slowest board that hill climbing found.

pub fn inputs() -> Vec<String> {
	vec!["1 3 2 1 2 1 2 2 3 2 1 1 3 3 3 1 3 3 3 1 2 2 2 1\n".repeat(30) + "0\n"]
}
