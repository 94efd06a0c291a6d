//! B is walled in on the largest open map, so the heuristic saves nothing.
use crate::common::maps::corner_walled_in;

pub fn inputs() -> Vec<String> {
	let rows = corner_walled_in(".", "#");
	let rows = rows.trim_end();
	let between_the_corners = &rows[1..rows.len() - 1];
	vec![format!("1000 1000\nA{between_the_corners}B\n")]
}
