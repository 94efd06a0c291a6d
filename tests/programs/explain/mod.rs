//! The `explain` command.
mod browser;
mod graph;
mod grid;
mod grid_file;
mod grid_settings;
mod pictures;
mod playground;
mod puzzle;
mod roads;

use crate::common::maps::Map;
use crate::process::{kit, run, Ran};

/// Without the time at the end of a table's rows.
pub fn without_times(output: &str) -> String {
	let cut = |line: &str| {
		let timed = line.strip_suffix(" ms").and_then(|rest| rest.rsplit_once(' '));
		timed.map_or(line, |parts| parts.0.trim_end()).to_string() + "\n"
	};
	output.lines().map(cut).collect()
}

/// The input's lines are split by `/`.
fn explain(arguments: &str, input: &str) -> Ran {
	run(&mut kit(&format!("explain {arguments}")), input.replace('/', "\n"))
}

/// The word in a column of a search's row.
pub fn cell<'a>(output: &'a str, search: &str, column: usize) -> &'a str {
	let row = output.lines().find(|line| line.starts_with(search)).unwrap();
	row.split_whitespace().nth(column).unwrap()
}

fn map_text(map: &Map) -> String {
	let mark = |cell: &Option<u64>| match cell {
		None => "#".to_string(),
		Some(1) => ".".to_string(),
		Some(cost) => cost.to_string(),
	};
	let row = |row: &Vec<Option<u64>>| row.iter().map(mark).collect();
	map.0.iter().map(row).collect::<Vec<String>>().join("/")
}
