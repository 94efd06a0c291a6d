//! The searches of `explain grid`.
use super::{cell, explain, map_text};
use crate::common::maps::{Map, Rule, OCTILE_STEP, UNIT_RULES};
use crate::common::random::Rng;
use std::collections::HashSet;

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
	assert_eq!(cell(&explain("grid -", "0000/1101/0000/0110").quiet(), "A*", 1), "6");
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
		// The brute force has no costly cells for octile moves.
		let costs: &[u64] = if rule == Rule::Octile { &[1] } else { &[1, 1, 1, 1, 2, 5, 9] };
		let map = Map::any(rng, (12, 12), costs);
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
fn no_move_joins_land_and_water() {
	let moving_ai = |rows: &str, to: &str| {
		let (height, width) = (rows.split('/').count(), rows.split('/').next().unwrap().len());
		let file = format!("type octile/height {height}/width {width}/map/{rows}");
		explain(&format!("grid - --from 0,0 --to {to}"), &file)
	};
	for (rows, to, cost) in [
		("WWW", "0,2", "2.000"),
		("WW/WW", "1,1", "1.414"),
		(".W.", "0,2", "none"),
		(".W./...", "0,2", "4.000"), // from land, water's corner is not cut either
		("W./WW", "1,1", "2.000"),   // nor is land's corner from water
		("W.W", "0,2", "none"),
	] {
		assert_eq!(cell(&moving_ai(rows, to).quiet(), "A*", 1), cost, "{rows}");
	}
	for rows in [".WW", "W.."] {
		let ran = moving_ai(rows, "0,2");
		assert!(cell(&ran.stdout, "A*", 1) == "none" && ran.stderr.contains("one end is on water"));
	}
	let drawn = explain("grid -", "S~G/...").quiet();
	assert!(cell(&drawn, "A*", 1) == "4" && drawn.contains("S~G") && drawn.contains("~ water"));
}

#[test]
fn bfs_walks_through_a_swamp_and_shows_what_that_costs() {
	let output = explain("grid -", "S95G/....").quiet();
	let result = |search| [cell(&output, search, 1), cell(&output, search, 2)];
	assert_eq!(["BFS", "Dijkstra", "A*"].map(result), [["15", "no"], ["5", "yes"], ["5", "yes"]]);
	assert!(output.contains("S**G") && output.contains("S95G") && output.contains("swamp"));

	// The start is not entered, but the goal is. A diagonal into a 2 costs 2 * 1.414.
	for (moves, cost) in [("4", "11"), ("8", "2"), ("octile", "2.828")] {
		let output = explain(&format!("grid - --from 0,0 --to 1,1 --moves {moves}"), "79/92");
		assert_eq!(cell(&output.quiet(), "A*", 1), cost);
	}
}

#[test]
fn the_four_searches_differ_on_the_playgrounds_map() {
	let output = explain("grid src/guide/playground.txt", "").quiet();
	let column = |i| ["BFS", "Dijkstra", "greedy", "A*"].map(|search| cell(&output, search, i));
	assert_eq!(column(2), ["no", "yes", "no", "yes"]);
	assert_eq!([1, 3].map(|i| HashSet::from(column(i)).len()), [3, 4]);
}

#[test]
fn every_heuristic_that_can_overestimate_misses_the_best_route_on_the_playgrounds_map() {
	let mut choices = vec![("octile", "manhattan")];
	for moves in ["8", "8-one-side", "8-both-sides"] {
		choices.extend(["manhattan", "octile", "euclidean"].map(|heuristic| (moves, heuristic)));
	}
	for (moves, heuristic) in choices {
		let options = format!("--moves {moves} --heuristic {heuristic}");
		let output = explain(&format!("grid src/guide/playground.txt {options}"), "").stdout;
		assert_eq!(cell(&output, "A*", 2), "no", "{options}");
	}
}

#[test]
fn a_route_has_no_needless_diagonal() {
	let map = vec![".".repeat(30); 30].join("/");
	for moves in ["8", "8-one-side", "8-both-sides", "octile"] {
		for heuristic in ["chebyshev", "zero"] {
			let options = format!("--from 15,3 --to 14,26 --moves {moves} --heuristic {heuristic}");
			let output = explain(&format!("grid - {options}"), &map).quiet();
			let rows = output.split_whitespace().filter(|word| word.len() == 30);
			let with_path: Vec<&str> = rows.filter(|row| row.contains('*')).collect();
			assert!(with_path.len() >= 4, "{output}");
			// With one diagonal, a route is a piece that leaves S and a piece that reaches G.
			for row in with_path {
				let piece = "*".repeat(row.matches('*').count());
				let leaves_the_start = row.contains(&format!("S{piece}"));
				assert!(leaves_the_start || row.contains(&format!("{piece}G")), "{output}");
			}
		}
	}
}
