//! The goal is walled in on the largest open map, so the heuristic saves nothing.
use crate::common::maps::corner_walled_in;

pub fn inputs() -> Vec<String> {
	vec![format!("1000 1000\n{}", corner_walled_in("0 ", "1 "))]
}
