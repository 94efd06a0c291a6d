//! Data that others made, in the folder that `ASTAR_KIT_DATA` names. See `tests/README.md`.
use crate::common::boards::{replay, solved};
use crate::common::maps::{Map, Rule, OCTILE_STEP};
use crate::explain::cell;
use crate::judging::assert_solutions_pass;
use crate::process::{entries, files, kit, read, run, solve};
use crate::scratch::Scratch;
use astar_kit::jps::JumpGrid;
use std::path::PathBuf;

fn data(name: &str) -> PathBuf {
	PathBuf::from(std::env::var_os("ASTAR_KIT_DATA").expect("set ASTAR_KIT_DATA")).join(name)
}

#[test]
#[ignore = "needs ASTAR_KIT_DATA"]
fn the_judges_cases_and_monaco() {
	assert!(!entries(data("cases")).is_empty());
	for folder in entries(data("cases")) {
		let problem = folder.file_name().unwrap().to_str().unwrap();
		assert_solutions_pass(problem, &folder);
	}
}

#[test]
#[ignore = "needs ASTAR_KIT_DATA"]
fn korfs_hundred_boards() {
	let text = read(data("korf100.txt"));
	let rows: Vec<Vec<&str>> =
		text.lines().filter(|l| !l.starts_with('#')).map(|l| l.split(' ').collect()).collect();
	let boards: Vec<String> = rows.iter().map(|row| row[1..17].join(" ")).collect();
	let output = solve("uva_fifteen_puzzle", format!("100\n{}", boards.join("\n"))).quiet();
	for (row, moves) in rows.iter().zip(output.lines()) {
		let board: [u8; 16] = std::array::from_fn(|cell| row[cell + 1].parse().unwrap());
		assert_eq!((replay(board, moves), moves.len()), (solved(), row[17].parse().unwrap()));
	}
	assert_eq!(output.lines().map(str::len).sum::<usize>(), 5305);
}

#[test]
#[ignore = "needs ASTAR_KIT_DATA"]
fn every_moving_ai_scenario() {
	let files = files(data("maps"), "map");
	assert_eq!(files.len(), 8);
	for file in files {
		let rows = read(&file).lines().skip(4).collect::<Vec<_>>().join("/");
		let map = Map::parse(&rows.replace(['G', 'S'], "."));
		let mut grid =
			JumpGrid::new(map.size().0, map.size().1, |r, c| map.entry((r, c)).is_some());
		let mut last = None;
		for line in read(file.with_extension("map.scen")).lines().skip(1).filter(|l| !l.is_empty())
		{
			let fields: Vec<f64> =
				line.split_whitespace().skip(4).map(|f| f.parse().unwrap()).collect();
			let ends = [0, 2].map(|x| (fields[x + 1] as usize, fields[x] as usize));
			let cells = grid.path(ends[0], ends[1]).unwrap().cells();
			let length = map.replay(&cells, ends.into(), Rule::Octile) as f64 / OCTILE_STEP as f64;
			assert!((length - fields[4]).abs() < 0.0101, "{file:?}: {line}");
			last = Some((ends, length));
		}
		let ([a, b], length) = last.unwrap();
		let arguments = format!("grid --from {},{} --to {},{}", a.0, a.1, b.0, b.1);
		assert_eq!(drawn_cost(&arguments, file), format!("{length:.3}"));
	}
}

#[test]
#[ignore = "needs ASTAR_KIT_DATA"]
fn monaco_is_drawn() {
	let file = data("cases/practice_road_route/monaco.in");
	let expected = read(file.with_extension("out"));
	assert_eq!(Some(&*drawn_cost("roads --query 2", file)), expected.lines().nth(1));
}

/// What `explain` says that A* found. Its picture must be under 2 MB.
fn drawn_cost(arguments: &str, file: PathBuf) -> String {
	let folder = Scratch::new().unwrap();
	let out = folder.path.join("out.svg");
	let output =
		run(kit(&format!("explain {arguments}")).arg(file).arg("--svg").arg(&out), "").quiet();
	assert!(read(out).len() < 2_000_000);
	cell(&output, "A*", 1).to_string()
}
