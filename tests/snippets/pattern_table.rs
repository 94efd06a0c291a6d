use crate::common::boards::{cell_of, slides, solved, steps};
use crate::common::random::Rng;
use crate::common::textbook::{bellman_ford, breadth_first};
use crate::support::{assert_panics, assert_refuses, MAX};
use astar_kit::astar::astar;
use astar_kit::idastar::{idastar, Children};
use astar_kit::pattern_table::PatternTable;
use astar_kit::plain_deepening::{deepen, Round};

#[test]
fn agrees_with_bellman_ford_on_one_way_moves_of_cost_0_and_1() {
	let rng = &mut Rng(74);
	for _ in 0..1000 {
		let n = 1 + rng.below(4);
		let placings = n * n * n;
		// This order of the digits is not the table's own.
		let placing = |v: usize| [v / n / n, v / n % n, v % n];
		let edges = rng.edges(placings, 2 * placings, 1);
		let goals: Vec<usize> = (0..rng.below(3)).map(|_| rng.below(placings)).collect();
		let solved = goals.iter().map(|&v| placing(v));
		let table = PatternTable::from_backward_moves(n, solved, |places, out| {
			let incoming = edges.iter().filter(|edge| placing(edge.1) == *places);
			out.extend(incoming.map(|edge| (placing(edge.0), edge.2)));
		});
		for (v, exact) in bellman_ford(placings, &edges, &goals).into_iter().enumerate() {
			let mut places = placing(v);
			assert_eq!(table.h(&places), exact.map_or(MAX, |distance| distance as u64));
			let (piece, to) = (rng.below(3), rng.below(n));
			let index = table.index_after(table.index(&places), piece, places[piece], to);
			places[piece] = to;
			assert_eq!(table.h_at(index), table.h(&places));
		}
	}
}

#[test]
fn a_large_distance_is_stored_as_a_lower_bound() {
	let table = PatternTable::from_backward_moves(1000, [[0]], |&[place], out| {
		if place < 900 {
			out.push(([place + 1], 1));
		}
	});
	for place in 0..1000 {
		let expected = if place <= 900 { place.min(254) as u64 } else { MAX };
		assert_eq!(table.h(&[place]), expected);
	}
}

#[test]
fn slips_are_loud() {
	assert_panics("16^8 is more than 2^30", || PatternTable::new(16, [[0; 8]], |_, _| {}));
	assert_panics("too large", || PatternTable::new(1 << 32, [[0; 2]], |_, _| {}));
	assert_panics("place 3 is not below n = 3", || PatternTable::new(3, [[3, 0]], |_, _| {}));
	let with_move = |next, cost| {
		PatternTable::from_backward_moves(3, [[0, 1]], |_, out| out.push((next, cost)))
	};
	assert_panics("place 4 is not below n = 3", || with_move([4, 0], 1));
	assert_panics("costs 0 or 1, not 2", || with_move([1, 0], 2));
	let table = with_move([1, 0], 1);
	assert_panics("place 3 is not below n = 3", || table.h(&[3, 0]));
	assert_panics("expected 2 places, found 1", || table.h(&[0]));
	assert_panics("place 3 is not below n = 3", || table.index_after(0, 0, 0, 3));
	if cfg!(debug_assertions) {
		assert_refuses("piece 1 is not on place 1", || table.index_after(0, 1, 1, 2));
	}
}

type Successors<const K: usize> = Vec<([usize; K], u64)>;

/// Five cards can be rotated by `turn` places to the right, and the first two can be swapped.
fn card_moves<const K: usize>(turn: usize) -> impl Fn(&[usize; K], &mut Successors<K>) {
	move |places, out| {
		out.push((places.map(|place| (place + turn) % 5), 1));
		out.push((places.map(|place| [1, 0, 2, 3, 4][place]), 1));
	}
}

#[test]
fn one_way_moves_need_the_second_constructor() {
	let (left, right) = (4, 1);
	assert_refuses("from_backward_moves", || PatternTable::new(5, [[0, 1, 2]], card_moves(left)));

	let table = PatternTable::from_backward_moves(5, [[0, 1, 2]], card_moves(right));
	let h = |places: &[usize; 5]| table.h(&places[..3]);
	let path = astar([[4, 2, 3, 1, 0]], card_moves(left), h, |places| *places == [0, 1, 2, 3, 4]);
	assert_eq!(path.unwrap().cost, 8);
}

#[test]
fn the_spot_check_compares_costs_and_looks_far_from_the_goal() {
	// The places lie in a row. From `first_free` on, a step towards the goal is free.
	let row = |first_free: usize| {
		PatternTable::new(5000, [[0]], |&[place], out| {
			if place > 0 {
				out.push(([place - 1], u64::from(place < first_free)));
			}
			if place < 4999 {
				out.push(([place + 1], 1));
			}
		})
	};
	assert_eq!(row(5000).h(&[200]), 200);
	assert_refuses("from [1] to [0] cannot be undone at cost 0", || row(1));
	assert_refuses("cannot be undone at cost 0", || row(3000));
}

#[test]
fn a_goal_that_no_move_enters_is_ordinary() {
	// Either end of the row `#...` counts as solved. The moves test only the place that they enter.
	let table = PatternTable::new(4, [[0], [3]], |&[place], out| {
		out.extend((1..4).filter(|next: &usize| next.abs_diff(place) == 1).map(|next| ([next], 1)));
	});
	assert_eq!([table.h(&[0]), table.h(&[2]), table.h(&[3])], [0, 1, 0]);
	assert!(table.h(&[1]) <= 2);
}

type Board = [u8; 9];

/// The blank and four tiles each.
const GROUPS: [[u8; 5]; 2] = [[0, 1, 2, 3, 4], [0, 5, 6, 7, 8]];

struct EightPuzzle {
	tables: [PatternTable; 2],
}

impl EightPuzzle {
	fn new() -> EightPuzzle {
		let moves = |places: &[usize; 5], out: &mut Vec<([usize; 5], u64)>| {
			for to in (0..9).filter(|&to| steps(3, places[0], to) == 1) {
				let mut next = places.map(|place| if place == to { places[0] } else { place });
				next[0] = to;
				out.push((next, places.contains(&to) as u64));
			}
		};
		let goals = GROUPS.map(|group| group.map(|tile| cell_of(&solved::<9>(), tile)));
		EightPuzzle { tables: goals.map(|goal| PatternTable::new(9, [goal], moves)) }
	}

	fn h_of(&self, board: &Board) -> u64 {
		(0..2).map(|i| self.tables[i].h(&GROUPS[i].map(|tile| cell_of(board, tile)))).sum()
	}

	fn search(&self, board: Board, round: &mut Round<()>) -> bool {
		let mut try_next =
			|next| round.try_move((), 1, self.h_of(&next), |it| self.search(next, it));
		board == solved() || slides(&board).into_iter().any(&mut try_next)
	}
}

#[test]
fn added_tables_never_overestimate_and_guide_three_searches() {
	let puzzle = EightPuzzle::new();
	let exact = breadth_first(vec![solved()], 99, slides);
	for (board, &distance) in &exact {
		assert!(puzzle.h_of(board) <= distance as u64, "{board:?}");
	}
	let rng = &mut Rng(75);
	for length in 0..60 {
		let start = rng.wander(solved(), length, slides);
		let distance = exact[&start] as u64;
		let moves = |board: &Board, out: &mut Vec<(Board, u64)>| {
			out.extend(slides(board).into_iter().map(|next| (next, 1)));
		};
		let path = astar([start], moves, |board| puzzle.h_of(board), |board| *board == solved());
		assert_eq!(path.unwrap().cost, distance);
		let plan = deepen(puzzle.h_of(&start), 31, |round| puzzle.search(start, round));
		assert_eq!(plan.unwrap().cost, distance);
		let moves = |board: &Board, out: &mut Children<Board>| {
			for next in slides(board) {
				out.push((next, 1));
			}
		};
		let plan =
			idastar(start, moves, |board| puzzle.h_of(board), |board| *board == solved(), 31);
		assert_eq!(plan.unwrap().cost, distance);
	}
}
