//! The searches of `explain grid`.
use super::{cell, explain, map_text};
use crate::common::maps::{Map, Rule, OCTILE_STEP, UNIT_RULES};
use crate::common::random::Rng;

#[test]
fn textbook_grids() {
	for (file, cost, astar, dijkstra) in
		[("wall", "7", 7..=20, 31..=31), ("maze", "18", 18..=29, 56..=59)]
	{
		let output = explain(&format!("grid src/guide/{file}.txt"), "").quiet();
		let expanded = |search| cell(&output, search, 3).parse::<usize>().unwrap();
		assert_eq!(["BFS", "Dijkstra", "A*"].map(|search| cell(&output, search, 1)), [cost; 3]);
		assert!(astar.contains(&expanded("A*")) && dijkstra.contains(&expanded("Dijkstra")));
	}
	assert_eq!(cell(&explain("grid src/guide/small_maze.txt", "").quiet(), "A*", 1), "6");
	for walled in ["1000/1101/0000/0110", "0000/1101/0000/0111", "1"] {
		let ran = explain("grid -", walled);
		assert!(cell(&ran.stdout, "A*", 1) == "none" && ran.stderr.contains("is a wall"));
	}
}

#[test]
fn every_kind_of_move_agrees_with_dijkstra() {
	let rng = &mut Rng(23);
	let rules = UNIT_RULES.into_iter().chain([Rule::Octile]);
	for (moves, rule) in
		["4", "8", "8-one-side", "8-both-sides", "octile"].into_iter().zip(rules).cycle().take(100)
	{
		let map = Map::any(rng, (12, 12), &[1]);
		let (a, b) = (map.any_cell(rng), map.any_cell(rng));
		let expected = map.distance(a, b, rule).map_or("none".to_string(), |cost| match rule {
			Rule::Octile => format!("{:.3}", cost as f64 / OCTILE_STEP as f64),
			_ => cost.to_string(),
		});
		let arguments =
			format!("grid - --moves {moves} --from {},{} --to {},{}", a.0, a.1, b.0, b.1);
		let output = explain(&arguments, &map_text(&map)).stdout;
		assert_eq!([cell(&output, "Dijkstra", 1), cell(&output, "A*", 1)], [&expected; 2]);
	}
}

#[test]
fn bfs_has_no_time() {
	let output = explain("grid -", "S.G").quiet();
	let timed = output.lines().filter(|line| line.ends_with(" ms"));
	assert!(timed.map(|line| line.split(' ').next().unwrap()).eq(["Dijkstra", "greedy", "A*"]));
}

#[test]
fn warns_just_when_the_heuristic_can_overestimate() {
	for (moves, unsafe_ones) in [("4", 0), ("octile", 1), ("8", 3)] {
		for (i, h) in ["manhattan", "octile", "euclidean", "chebyshev", "zero"].iter().enumerate() {
			let ran = explain(&format!("grid - --moves {moves} --heuristic {h}"), "S./.G");
			assert_eq!(ran.stderr.contains("can overestimate"), i < unsafe_ones, "{moves} {h}");
		}
	}
}

#[test]
fn water_is_crossed_and_left_but_not_entered_from_land() {
	let moving_ai = |rows: &str, to: &str| {
		let (height, width) = (rows.split('/').count(), rows.split('/').next().unwrap().len());
		let file = format!("type octile/height {height}/width {width}/map/{rows}");
		explain(&format!("grid - --from 0,0 --to {to}"), &file)
	};
	for (rows, to, cost) in [
		("WWW", "0,2", "2.000"),
		("WW.", "0,2", "2.000"),
		("WW/WW", "1,1", "1.414"),
		(".W.", "0,2", "none"),
		(".W./...", "0,2", "4.000"), // from land, water's corner is not cut either
	] {
		assert_eq!(cell(&moving_ai(rows, to).quiet(), "A*", 1), cost, "{rows}");
	}
	let ashore = moving_ai(".WW", "0,2");
	assert!(cell(&ashore.stdout, "A*", 1) == "none" && ashore.stderr.contains("goal is water"));
	let drawn = explain("grid -", "S~G/...").quiet();
	assert!(cell(&drawn, "A*", 1) == "4" && drawn.contains("S~G") && drawn.contains("~ water"));
}
