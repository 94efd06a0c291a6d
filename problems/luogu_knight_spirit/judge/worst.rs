//! The most copies of the slowest board that hill climbing found.

pub fn inputs() -> Vec<String> {
	vec![format!("10\n{}", "01111 01011 00*11 00101 00001\n".repeat(10))]
}
