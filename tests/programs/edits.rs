//! The edits that the plain snippets' headers list: made in the text, compiled, and compared with
//! brute force.
use crate::catalog::snippet;
use crate::common::boards::{cell_of, slides, solved, swapped};
use crate::common::maps::{Cell, Map, Rule};
use crate::common::random::Rng;
use crate::common::textbook::{bellman_ford, breadth_first, heap_search, k_distinct, k_walks};
use crate::common::Edge;
use crate::process::{compile, run};
use crate::scratch::Scratch;
use std::process::Command;

/// `edit` is (old, new); `answer` is Rust code for a function of each case, whose result is shown.
#[track_caller]
fn check(name: &str, edit: (&str, &str), answer: &str, cases: &[(String, String)], stdin: &str) {
	let source = snippet(name).unwrap().source;
	let code = &source[source.rfind("//!").unwrap()..];
	assert_eq!(code.matches(edit.0).count(), 1, "{:?} in {name}", edit.0);
	let edited = source.replace(code, &code.replace(edit.0, edit.1));
	let calls = String::from_iter(
		cases.iter().map(|it| format!("println!(\"{{:?}}\", answer({}));\n", it.0)),
	);
	let user =
		format!("#![allow(unused)] use {name}::*; fn answer{answer} fn main() {{ {calls} }}");
	let folder = Scratch::new().unwrap();
	let program = compile(&folder, &(user + &edited), &["--edition=2021", "-Copt-level=1"]);
	let ran = run(&mut Command::new(program), stdin);
	let expected = Vec::from_iter(cases.iter().map(|case| &*case.1));
	assert_eq!(Vec::from_iter(ran.stdout.lines()), expected, "{edit:?}: {}", ran.stderr);
}

const SLIDES: &str = "(board: Board) -> Option<usize> {
	solve(&board, &std::array::from_fn(|cell| ((cell + 1) % board.len()) as u8)).map(|it| it.len())
}";

#[test]
fn the_eight_puzzle_takes_any_heuristic() {
	let (rng, distances) = (&mut Rng(60), breadth_first(vec![solved::<9>()], 99, slides));
	let boards = (0..40).map(|steps| rng.wander(solved(), 3 * steps, slides));
	let cases =
		Vec::from_iter(boards.map(|it| (format!("{it:?}"), format!("{:?}", distances.get(&it)))));
	for h in ["sum += 0;", "sum += steps.min(1);"] {
		check("plain_eight", ("sum += steps;", h), SLIDES, &cases, "");
	}
}

#[test]
fn the_eight_puzzle_takes_another_shape() {
	for (edit, cols) in
		[(("ROWS: usize = 3", "ROWS: usize = 2"), 3), (("COLS: usize = 3", "COLS: usize = 2"), 2)]
	{
		let moves = |board: &[u8; 6]| {
			let blank = cell_of(board, 0);
			let gap =
				|to: usize| (to / cols).abs_diff(blank / cols) + (to % cols).abs_diff(blank % cols);
			(0..6).filter(|&to| gap(to) == 1).map(|to| swapped(board, blank, to)).collect()
		};
		let (rng, distances) = (&mut Rng(61), breadth_first(vec![solved()], 99, moves));
		let case =
			|board: Vec<u8>| (format!("{board:?}"), format!("{:?}", distances.get(&board[..])));
		check(
			"plain_eight",
			edit,
			SLIDES,
			&Vec::from_iter((0..100).map(|_| case(rng.shuffled(0..6)))),
			"",
		);
	}
}

#[test]
fn the_grid_takes_a_portal_or_a_row_of_goals() {
	let answer = "(map: [[Option<u64>; 5]; 4], start: Cell, goal: Cell) -> Option<u64> {
		shortest_path((4, 5), &FOUR, start, goal, |_, (r, c)| map[r][c], |_| 0).map(|it| it.cost)
	}";
	let (rng, mut by_portal, mut to_row) = (&mut Rng(62), Vec::new(), Vec::new());
	for _ in 0..100 {
		let map = Map::random(rng, (4, 5), 25, &[0, 1, 4]);
		let (start, goal) = ((rng.below(2), rng.below(2)), map.any_cell(rng));
		let steps = |cell: &Cell| map.steps(*cell, Rule::Four);
		let jump = |cell: &Cell| match map.entry((2, 3)) {
			Some(cost) if *cell == (0, 0) => Some(((2, 3), cost)),
			_ => None,
		};
		let moves = |cell: &Cell| steps(cell).into_iter().chain(jump(cell)).collect();
		let case =
			|cost: Option<u128>| (format!("{:?}, {start:?}, {goal:?}", map.0), format!("{cost:?}"));
		by_portal.push(case(heap_search(start, moves, |_| 0, &goal)));
		to_row.push(case(
			(0..5).filter_map(|c| heap_search(start, steps, |_| 0, &(goal.0, c))).min(),
		));
	}
	let portal = (
		"for next in cells_around(cell, size, steps)",
		"let portal = if cell == (0, 0) { Some((2, 3)) } else { None };
		for next in cells_around(cell, size, steps).chain(portal)",
	);
	check("plain_grid", portal, answer, &by_portal, "");
	check("plain_grid", ("cell == goal", "cell.0 == goal.0"), answer, &to_row, "");
}

/// Graphs of six vertices, with what `expect` says of the trip from 0 to 5.
fn graph_cases(
	edge: fn(Edge) -> Edge,
	expect: impl Fn(&[Edge]) -> String,
) -> Vec<(String, String)> {
	let rng = &mut Rng(63);
	let graphs = (0..100).map(|_| Vec::from_iter(rng.edges(6, 13, 3).into_iter().map(edge)));
	graphs.map(|edges| (format!("&{edges:?}"), expect(&edges))).collect()
}

#[test]
fn the_walks_count_ties_once_or_end_at_the_goal() {
	let answer = "(edges: &[Edge]) -> Vec<u64> { k_shortest_walks(6, edges, 0, 5, 5) }";
	let once = ("pops[v].len() == k {", "pops[v].len() == k || pops[v].last() == Some(&g) {");
	check(
		"plain_kth",
		once,
		answer,
		&graph_cases(|e| e, |it| format!("{:?}", k_distinct(6, it, 0, 5, 5))),
		"",
	);
	let cases = graph_cases(
		|e| e,
		|edges| {
			let kept = Vec::from_iter(edges.iter().copied().filter(|edge| edge.0 != 5));
			format!("{:?}", k_walks(6, &kept, 0, 5, 5))
		},
	);
	check("plain_kth", ("f - g);", "f - g); if v == t { continue; }"), answer, &cases, "");
}

#[test]
fn the_state_searches_take_a_limit_or_drop_the_path_test() {
	let answer = |call: &str| {
		let moves = "|v: usize| edges.iter().filter(move |e| e.0 == v).map(|e| (e.1, e.2))";
		format!("(edges: &[(usize, usize, u64)]) -> Option<u64> {{ let moves = {moves}; {call}.map(|it| it.cost) }}")
	};
	let within = |most| {
		move |it: &[Edge]| format!("{:?}", bellman_ford(6, it, &[5])[0].filter(|&g| g <= most))
	};
	let call = answer("astar([0], |&v, out| out.extend(moves(v)), |_| 0, |&v| v == 5)");
	let limit = ("if is_cheaper", "if is_cheaper && next_g <= 100");
	check("plain_astar", limit, &call, &graph_cases(|e| (e.0, e.1, e.2 * 50), within(100)), "");
	let call = answer("idastar(0, |&v, _, out| out.extend(moves(v)), |_| 0, |&v| v == 5, 6)");
	let cases = graph_cases(|e| (e.0, e.1, e.2 + 1), within(6));
	check("plain_idastar", ("path.contains(&next)", "false"), &call, &cases, "");
}

#[test]
fn the_distances_stop_at_a_limit() {
	let edit = ("moves(&state,", "if distance == 10 { continue; } moves(&state,");
	let answer = "() -> usize { distances([0], |&x: &i32, out| out.extend([(x - 1, ()), (x + 1, ())])).len() }";
	// The numbers from -10 to 10 are within ten steps.
	check("plain_bfs", edit, answer, &[("".into(), "21".into())], "");
}

#[test]
fn the_reader_takes_commas_or_skips_empty_lines() {
	let commas = ("is_ascii_whitespace()", "is_ascii_whitespace() || byte == b','");
	check(
		"plain_input",
		commas,
		"() -> Vec<u8> { read_vec(3) }",
		&[("".into(), "[1, 2, 3]".into())],
		"1,2, 3",
	);
	let skip = ("lines.next()", "lines.find(|line| line.as_ref().unwrap() != \"\")");
	check(
		"plain_input",
		skip,
		"() -> String { read_line() }",
		&[("".into(), "\"a b\"".into())],
		"\n\r\na b",
	);
}
