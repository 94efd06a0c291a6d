//! The most boards, each as far from the goal as a board can be.

pub fn inputs() -> Vec<String> {
	vec!["8 6 7 2 5 4 3 x 1\n".repeat(40_000)]
}
