//! The problems whose moves are steps to a neighbouring cell.
use super::{assert_cost, cells_with, floor_of};
use crate::common::maps::{spell_out, Cell, Map, Rule, OCTILE_STEP};
use crate::practice::tokens::Tokens;
use crate::practice::wrong::{wrong, Fails::*};
use crate::practice::Entry;

const DEPTH_FIRST: (&str, &str) = ("pop_front", "pop_back");

fn read_matrix(input: &str, cost: fn(&mut Tokens) -> Option<u64>) -> Map {
	Tokens::read_all(input, |tokens| {
		let (rows, cols) = (tokens.within(1..=1000), tokens.within(1..=1000));
		Map((0..rows).map(|_| (0..cols).map(|_| cost(tokens)).collect()).collect())
	})
}

fn assert_corner_to_corner(map: Map, output: &str) {
	assert_cost(output, map.distance((0, 0), (map.size().0 - 1, map.size().1 - 1), Rule::Four));
}

pub fn practice_maze() -> Entry {
	fn read(input: &str) -> Map {
		read_matrix(input, |tokens| (tokens.within(0..=1) == 0).then_some(1))
	}
	let h = "manhattan(cell, goal)";
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| assert_corner_to_corner(read(input), expected),
		wrong: vec![
			wrong("depth first", WrongAnswer, "lures", &[DEPTH_FIRST]),
			wrong("starts on a wall", WrongAnswer, "start_on_wall", &[("wall[0] == 0", "true")]),
			wrong("rows wrap", WrongAnswer, "rows_wrap", &[("at % cols > 0", "at > 0")]),
			wrong("never goes up", WrongAnswer, "every_direction", &[("at >= cols", "false")]),
			wrong("16-bit counts", WrongAnswer, "snake", &[("cols - 1]);", "cols - 1] as i16);")]),
			wrong("h is doubled", WrongAnswer, "many_lures", &[(h, "2 * manhattan(cell, goal)")])
				.of_plain(),
			wrong(
				"pushes on a tie",
				TooCostly,
				"open_field",
				&[("moves[next] < 0", "(moves[next] < 0 || moves[next] > moves[at])")],
			),
		],
	}
}

pub fn cses_labyrinth() -> Entry {
	fn read(input: &str) -> Vec<String> {
		Tokens::read_all(input, |tokens| {
			let size = (tokens.within(1..=1000), tokens.within(1..=1000));
			tokens.rows(size, ".#", "AB")
		})
	}
	let at_pop = [("map[next] = b'#';", ""), ("for (letter,", "map[at] = b'#'; for (letter,")];
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| {
			let rows = read(input);
			let (map, [a, b]) = (floor_of(&rows), b"AB".map(|mark| cells_with(&rows, mark)[0]));
			let route = expected.split_whitespace().nth(2);
			let cost = route.map(|route| map.replay(&spell_out(a, route), (a, b), Rule::Four));
			assert_eq!(cost, map.distance(a, b, Rule::Four));
		},
		wrong: vec![
			wrong("depth first", WrongAnswer, "tiny", &[DEPTH_FIRST]),
			wrong("the route is backward", WrongAnswer, "tiny", &[("letters.reverse();", "")]),
			wrong(
				"rows wrap",
				WrongAnswer,
				"rows_wrap",
				&[("(0..m).contains(&c)", "next < map.len()")],
			),
			wrong("marks a cell when it is popped", TooCostly, "open_field", &at_pop),
			wrong(
				"copies the route at each step",
				TooCostly,
				"snake",
				&[(
					"letters.push(came_by[at].0);",
					"letters = [letters, vec![came_by[at].0]].concat();",
				)],
			),
		],
	}
}

pub fn practice_weighted_maze() -> Entry {
	fn read(input: &str) -> Map {
		read_matrix(input, |tokens| u64::try_from(tokens.within(-1..=1_000_000_000i64)).ok())
	}
	let queue = [
		("BinaryHeap::from", "std::collections::VecDeque::from"),
		("open.pop()", "open.pop_front()"),
		("open.push(", "open.push_back("),
	];
	let back = ", (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))";
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| assert_corner_to_corner(read(input), expected),
		wrong: vec![
			wrong("moves only right and down", WrongAnswer, "every_direction", &[(back, "")]),
			wrong("starts on a wall", WrongAnswer, "start_on_wall", &[(" || cost[0][0] < 0", "")]),
			wrong("takes 0 for a wall", WrongAnswer, "free_field", &[("[c] >= 0", "[c] > 0")]),
			wrong("32-bit sums", WrongAnswer, "dear_cells", &[("{ total }", "{ total as i32 }")]),
			wrong("h is Manhattan", WrongAnswer, "free_detour", &[(" * cheapest", "")]).of_plain(),
			wrong("pushes on a tie", TooCostly, "free_field", &[("< best[r][c]", "<= best[r][c]")]),
			wrong("a queue in place of the heap", TooCostly, "sloping_snake", &queue),
		],
	}
}

pub fn practice_grid_queries() -> Entry {
	fn read(input: &str) -> (Map, Rule, Vec<Cell>) {
		Tokens::read_all(input, |tokens| {
			let size = (tokens.within(1..=1024), tokens.within(1..=1024));
			let name = tokens.word();
			let rules = [("4", Rule::Four), ("8", Rule::King(0)), ("octile", Rule::Octile)];
			let rule = rules.iter().find(|rule| rule.0 == name).unwrap().1;
			let map = floor_of(&tokens.rows(size, ".#", ""));
			let ends = 0..2 * tokens.within(1..=1000);
			(
				map,
				rule,
				ends.map(|_| (tokens.vertex(size.0, 0), tokens.vertex(size.1, 0))).collect(),
			)
		})
	}
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| {
			let (map, rule, ends) = read(input);
			let text = |length: u128| match rule {
				Rule::Octile => format!("{:.6}", length as f64 / OCTILE_STEP as f64),
				_ => length.to_string(),
			};
			let answer =
				|trip: &[Cell]| map.distance(trip[0], trip[1], rule).map_or("-1".into(), text);
			assert_eq!(
				Vec::from_iter(expected.lines()),
				Vec::from_iter(ends.chunks(2).map(answer))
			);
		},
		wrong: vec![
			wrong(
				"cuts corners",
				WrongAnswer,
				"cut_corner",
				&[("c)) && is_free", "c)) || is_free")],
			),
			wrong(
				"a rounded diagonal",
				WrongAnswer,
				"long_diagonal",
				&[("2f64.sqrt()", "1.4142136")],
			),
			wrong("starts on a wall", WrongAnswer, "one_wall", &[("is_free(start)", "true")]),
			wrong(
				"closes a cell when it is pushed",
				WrongAnswer,
				"lures_octile",
				&[("g + cost < best[to.0][to.1] - 1e-9", "best[to.0][to.1] == f64::MAX")],
			),
		],
	}
}
