//! Every cell of the largest map costs the same, and the goal is walled in.
use crate::common::maps::corner_walled_in;

pub fn inputs() -> Vec<String> {
	vec![format!("1000 1000\n{}", corner_walled_in("7 ", "-1 "))]
}
