//! The grid problems.
mod own_moves;
mod side_steps;

use crate::common::maps::{Cell, Map};
use own_moves::*;
use side_steps::*;

table![
	practice_maze,
	cses_labyrinth,
	practice_weighted_maze,
	practice_grid_queries,
	atcoder_wizard_in_maze,
	atcoder_third_avenue,
	cses_monsters,
	practice_turning_maze,
];

/// Any cell but `#` costs 1.
fn floor_of(rows: &[String]) -> Map {
	Map(rows.iter().map(|row| row.chars().map(|c| (c != '#').then_some(1)).collect()).collect())
}

fn cells_with(rows: &[String], mark: u8) -> Vec<Cell> {
	let cells = (0..rows.len()).flat_map(|r| (0..rows[r].len()).map(move |c| (r, c)));
	cells.filter(|&(r, c)| rows[r].as_bytes()[c] == mark).collect()
}

fn assert_cost(output: &str, cost: Option<u128>) {
	assert_eq!(output.trim(), cost.map_or("-1".into(), |cost| cost.to_string()));
}
