//! The "Common edits" of the plain snippets. Each test takes the code that a header quotes, puts it
//! into the snippet, and compares the result with brute force.
use crate::catalog::snippet;
use crate::common::boards::{cell_of, slides, solved, swapped};
use crate::common::maps::{Cell, Map, Rule};
use crate::common::random::Rng;
use crate::common::textbook::{bellman_ford, breadth_first, heap_search, k_distinct, k_walks};
use crate::common::Edge;
use crate::process::{compile, run, Ran};
use crate::scratch::Scratch;
use std::process::Command;

/// The pieces of code that a header quotes under "Common edits". A test names each of them, so it
/// fails when the header gains or loses one.
#[track_caller]
fn quoted<const N: usize>(name: &str) -> [&'static str; N] {
	let (_, rest) = snippet(name).unwrap().source.split_once("- Common edits:").unwrap();
	let (edits, _) = rest.split_once("//!\n").unwrap();
	let pieces = Vec::from_iter(edits.split('`').skip(1).step_by(2));
	pieces.try_into().expect("the header quotes other code than this test knows")
}

/// The snippet with `old` replaced by `new`. Below the header, `old` must occur exactly once.
#[track_caller]
fn edited(name: &str, (old, new): (&str, &str)) -> String {
	let source = snippet(name).unwrap().source;
	let (header, code) = source.split_at(source.rfind("//!").unwrap());
	assert_eq!(code.matches(old).count(), 1, "{old:?} in {name}");
	format!("{header}{}", code.replace(old, new))
}

fn compile_and_run(source: &str, stdin: &str) -> Ran {
	let folder = Scratch::new().unwrap();
	let source = format!("#![allow(unused)] {source}");
	run(&mut Command::new(compile(&folder, &source, &["--edition=2021", "-Copt-level=1"])), stdin)
}

/// `edit` is (old, new). `answer` is the code of a function, from its parameters on. Each case
/// holds the arguments of that function, and its expected result.
#[track_caller]
fn check(name: &str, edit: (&str, &str), answer: &str, cases: &[(String, String)], stdin: &str) {
	let calls = String::from_iter(
		cases.iter().map(|it| format!("println!(\"{{:?}}\", answer({}));\n", it.0)),
	);
	let user = format!("use {name}::*; fn answer{answer} fn main() {{ {calls} }}");
	let ran = compile_and_run(&(user + &edited(name, edit)), stdin);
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
	let [_rows, _cols, manhattan, misplaced, zero] = quoted("plain_eight");
	for h in [misplaced, zero] {
		check("plain_eight", (manhattan, h), SLIDES, &cases, "");
	}
}

#[test]
fn the_eight_puzzle_takes_another_shape() {
	let [rows_name, cols_name, _manhattan, _misplaced, _zero] = quoted("plain_eight");
	for (constant, cols) in [(rows_name, 3), (cols_name, 2)] {
		let [old, new] = [3, 2].map(|side| format!("{constant}: usize = {side}"));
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
			(&old, &new),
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
	let [in_goal_row, steps_and_portal, let_portal] = quoted("plain_grid");
	let new_loop = format!("{let_portal} for next in {steps_and_portal}");
	check(
		"plain_grid",
		("for next in cells_around(cell, size, steps)", &new_loop),
		answer,
		&by_portal,
		"",
	);
	check("plain_grid", ("cell == goal", in_goal_row), answer, &to_row, "");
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
	let [or_is_tie, skip, end_at_goal, count_pop] = quoted("plain_kth");
	let old_test = format!("== k {{\n\t\t\t\t{skip}");
	check(
		"plain_kth",
		(&old_test, &format!("== k {or_is_tie} {{ {skip}")),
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
	check("plain_kth", (count_pop, &format!("{count_pop} {end_at_goal}")), answer, &cases, "");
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
	let [with_limit, _print, _place] = quoted("plain_astar");
	let limit = ("if is_cheaper", with_limit);
	check("plain_astar", limit, &call, &graph_cases(|e| (e.0, e.1, e.2 * 50), within(100)), "");
	let call = answer("idastar(0, |&v, out| out.extend(moves(v)), |_| 0, |&v| v == 5, 6)");
	let cases = graph_cases(|e| (e.0, e.1, e.2 + 1), within(6));
	let [is_on_path, _print, _place] = quoted("plain_idastar");
	check("plain_idastar", (&format!("{is_on_path}(&next)"), "false"), &call, &cases, "");
}

#[test]
fn the_distances_stop_at_a_limit() {
	let [distances, stop, moves, _bfs, _print, _place] = quoted("plain_bfs");
	let call = format!("{moves}(&state,");
	let steps = "|&x: &i32, out| out.extend([(x - 1, ()), (x + 1, ())])";
	let answer = format!("() -> usize {{ {distances}([0], {steps}).len() }}");
	// The numbers from -10 to 10 are within ten steps.
	check(
		"plain_bfs",
		(&call, &format!("{stop} {call}")),
		&answer,
		&[("".into(), "21".into())],
		"",
	);
}

#[test]
fn the_reader_takes_commas_or_skips_empty_lines() {
	let [or_comma, function, any_line, full_line] = quoted("plain_input");
	let old = format!("fn {function}(byte: u8) -> bool {{\n\t\tbyte.is_ascii_whitespace()");
	check(
		"plain_input",
		(&old, &format!("{old} {or_comma}")),
		"() -> Vec<u8> { read_vec(3) }",
		&[("".into(), "[1, 2, 3]".into())],
		"1,2, 3",
	);
	check(
		"plain_input",
		(any_line, full_line),
		"() -> String { read_line() }",
		&[("".into(), "\"a b\"".into())],
		"\n\r\na b",
	);
}

#[test]
fn the_searches_print_their_work() {
	let mut source = String::from(
		"fn main() {
			let moves = |&x: &u64, out: &mut Vec<(u64, u64)>| out.push((x + 1, 5));
			plain_astar::astar([0], moves, |_| 0, |&x| x == 2);
			plain_bfs::bfs([0], moves, |&x| x == 3);
			plain_idastar::idastar(0, moves, |_| 0, |&x| x == 1, 99);
			plain_deepening::deepen(2, 99, |round| round.try_move((), 7, 0, |_| true));
		}",
	);
	let [_limit, astar_print, astar_return] = quoted("plain_astar");
	let [_distances, _stop, _moves, _bfs, bfs_print, bfs_return] = quoted("plain_bfs");
	for (name, print, word) in
		[("plain_astar", astar_print, astar_return), ("plain_bfs", bfs_print, bfs_return)]
	{
		source += &edited(name, (&format!("{word} Some"), &format!("{print} {word} Some")));
	}
	let [_is_on_path, idastar_print, word] = quoted("plain_idastar");
	let top = format!("{word} bound <= limit && bound < u64::MAX {{");
	source += &edited("plain_idastar", (&top, &format!("{top} {idastar_print}")));
	let [deepen_print, word] = quoted("plain_deepening");
	let top = format!("{word} bound <= limit {{");
	source += &edited("plain_deepening", (&top, &format!("{top} {deepen_print}")));
	// A* finds 3 states, and BFS finds 4. IDA* has the bounds 0 and 5, and `deepen` has 2 and 7.
	assert_eq!(compile_and_run(&source, "").stderr, "3\n4\n0\n5\n2\n7\n");
}
