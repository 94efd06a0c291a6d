//! Both ends have hundreds of thousands of words within five steps, and they never meet.

pub fn inputs() -> Vec<String> {
	vec![format!("{} {}\na b\na c\nd z\ne z\n", "a".repeat(20), "z".repeat(20))]
}
