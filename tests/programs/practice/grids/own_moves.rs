//! The problems with moves or rules of their own.
use super::{assert_cost, cells_with, floor_of};
use crate::common::maps::{spell_out, Cell, Rule};
use crate::common::textbook::{breadth_first, heap_search};
use crate::practice::tokens::Tokens;
use crate::practice::wrong::{wrong, Fails::*};
use crate::practice::Entry;

fn read_map(input: &str, most: usize, alphabet: &str, marks: &str) -> Vec<String> {
	Tokens::read_all(input, |tokens| {
		let size = (tokens.within(1..=most), tokens.within(1..=most));
		tokens.rows(size, alphabet, marks)
	})
}

pub fn atcoder_wizard_in_maze() -> Entry {
	fn read(input: &str) -> (Vec<Cell>, [Cell; 2]) {
		Tokens::read_all(input, |tokens| {
			let size = (tokens.within(1..=1000), tokens.within(1..=1000));
			let ends = [0; 2].map(|_| (tokens.vertex(size.0, 1), tokens.vertex(size.1, 1)));
			let floor = cells_with(&tokens.rows(size, ".#", ""), b'.');
			assert!(ends[0] != ends[1] && ends.iter().all(|end| floor.contains(end)));
			(floor, ends)
		})
	}
	let walks = "dr.abs() + dc.abs() == 1";
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| {
			let (floor, [start, goal]) = read(input);
			let moves = |from: &Cell| {
				let gaps =
					floor.iter().map(|to| (*to, from.0.abs_diff(to.0), from.1.abs_diff(to.1)));
				let near = gaps.filter(|&(_, dr, dc)| dr <= 2 && dc <= 2);
				near.map(|(to, dr, dc)| (to, u64::from(dr + dc != 1))).collect()
			};
			assert_cost(expected, heap_search(start, moves, |_| 0, &goal));
		},
		wrong: vec![
			wrong(
				"closes a cell when it is pushed",
				WrongAnswer,
				"walk_round",
				&[("cost < warps[next]", "warps[next] == i32::MAX")],
			),
			wrong(
				"walks diagonally",
				WrongAnswer,
				"diagonal",
				&[(walks, "dr * dr + dc * dc <= 2")],
			),
			wrong("rows wrap", WrongAnswer, "rows_wrap", &[("c < w", "next < map.len()")]),
			wrong(
				"h is a distance",
				WrongAnswer,
				"long_walk",
				&[("|_| 0", "|at| manhattan(at, goal) / 4")],
			)
			.of_plain(),
			wrong("one plain queue", TooCostly, "snake", &[("push_front", "push_back")]),
		],
	}
}

pub fn atcoder_third_avenue() -> Entry {
	fn read(input: &str) -> Vec<String> {
		read_map(input, 2000, ".#abcdefghijklmnopqrstuvwxyz", "SG")
	}
	let once = "std::mem::take(&mut cells_of[letter as usize])";
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| {
			let rows = read(input);
			let [start, goal] = b"SG".map(|mark| cells_with(&rows, mark)[0]);
			let moves = |&(r, c): &Cell| {
				let letter = Some(rows[r].as_bytes()[c]).filter(u8::is_ascii_lowercase);
				let jumps = letter.into_iter().flat_map(|letter| cells_with(&rows, letter));
				jumps.map(|to| (to, 1)).chain(floor_of(&rows).steps((r, c), Rule::Four)).collect()
			};
			assert_cost(expected, heap_search(start, moves, |_| 0, &goal));
		},
		wrong: vec![
			wrong("forgets z", WrongAnswer, "every_letter", &[("..=b'z'", "..=b'y'")]),
			wrong(
				"must jump",
				WrongAnswer,
				"walk_past",
				&[(
					"steps.chain(jumps)",
					"steps.filter(|_| jumps.is_empty()).chain(jumps.clone())",
				)],
			),
			wrong(
				"lists a letter at each cell",
				TooCostly,
				"one_letter",
				&[(once, "cells_of[letter as usize].clone()")],
			),
		],
	}
}

pub fn cses_monsters() -> Entry {
	fn read(input: &str) -> Vec<String> {
		read_map(input, 1000, ".#M", "A")
	}
	let order = "monsters.chain([you])";
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| {
			let rows = read(input);
			let (map, start) = (floor_of(&rows), cells_with(&rows, b'A')[0]);
			let around = |at: Cell| map.steps(at, Rule::Four).into_iter().map(|step| step.0);
			let danger = breadth_first(cells_with(&rows, b'M'), 99, |&at| around(at).collect());
			let is_safe = |&(at, time): &(Cell, usize)| danger.get(&at).is_none_or(|&it| time < it);
			let is_exit =
				|(r, c): Cell| r * c == 0 || r + 1 == map.size().0 || c + 1 == map.size().1;
			let onward = |&(at, time): &(Cell, usize)| {
				around(at).map(|next| (next, time + 1)).filter(is_safe).collect()
			};
			let escapes =
				breadth_first(vec![(start, 0)], 99, onward).keys().any(|it| is_exit(it.0));
			assert_eq!(expected.starts_with("YES"), escapes);
			let route = spell_out(start, expected.split_whitespace().nth(2).unwrap_or_default());
			map.replay(&route, (start, route[route.len() - 1]), Rule::Four);
			assert!(!escapes || is_exit(route[route.len() - 1]));
			assert!(route.into_iter().zip(0..).all(|step| is_safe(&step)));
		},
		wrong: vec![
			wrong(
				"you win ties",
				WrongAnswer,
				"tie",
				&[(order, "[you].into_iter().chain(monsters)")],
			),
			wrong(
				"sees one monster",
				WrongAnswer,
				"second_monster",
				&[(order, "monsters.take(1).chain([you])")],
			),
			wrong(
				"must move",
				WrongAnswer,
				"one_cell",
				&[("map[at] == b'A'", "map[at] == b'A' && at != you")],
			),
		],
	}
}

pub fn practice_turning_maze() -> Entry {
	fn read(input: &str) -> (Vec<String>, u64) {
		Tokens::read_all(input, |tokens| {
			let size = (tokens.within(1..=500), tokens.within(1..=500));
			let turn = tokens.within(0..=1_000_000);
			(tokens.rows(size, ".#", "SG"), turn)
		})
	}
	/// The least cost of a drive that passes `via`.
	fn drive(rows: &[String], turn: u64, via: Cell) -> Option<u128> {
		let (map, [start, goal]) = (floor_of(rows), b"SG".map(|mark| cells_with(rows, mark)[0]));
		// A state is the cell, the one before it, and whether `via` has been passed; `None` is the end.
		let moves = |state: &Option<(Cell, Cell, bool)>| {
			let (at, before, passed) = state.unwrap();
			let quarter_turns = |to: Cell| match (before.0 == to.0, before.1 == to.1) {
				_ if before == at => 0,
				(true, true) => 2,
				(false, false) => 1,
				_ => 0,
			};
			let step =
				|(to, _)| (Some((to, at, passed || to == via)), 1 + turn * quarter_turns(to));
			let steps = map.steps(at, Rule::Four).into_iter().map(step);
			steps.chain((at == goal && passed).then_some((None, 0))).collect()
		};
		heap_search(Some((start, start, via == start)), moves, |_| 0, &None)
	}
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| {
			let (rows, turn) = read(input);
			let cells = b".SG".iter().flat_map(|&mark| cells_with(&rows, mark));
			let costs = Vec::from_iter(cells.filter_map(|via| drive(&rows, turn, via)));
			let answer = |best| format!("{best} {}", costs.iter().filter(|&it| it == best).count());
			assert_eq!(expected.trim(), costs.iter().min().map_or("-1".into(), answer));
		},
		wrong: vec![
			wrong(
				"starts facing right",
				WrongAnswer,
				"any_heading",
				&[("(0..4).map(|heading|", "(0..1).map(|heading|")],
			),
			wrong("turns one way only", WrongAnswer, "tiny", &[("[1, 3]", "[1]")]),
			wrong(
				"joins the halves facing any way",
				WrongAnswer,
				"tiny",
				&[("back[cell][d ^ 2]", "back[cell].iter().min().unwrap()")],
			),
			wrong(
				"32-bit sums",
				WrongAnswer,
				"dear_turns",
				&[("[heading] = g;", "[heading] = g as u32 as i64;")],
			),
		],
	}
}
