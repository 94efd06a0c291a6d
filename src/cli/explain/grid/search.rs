//! The moves, the heuristics and the four searches of `explain grid`.
use super::map::{Map, Terrain};
use super::straighten::straighten;
use crate::explain::trace::{trace, Trace};

/// Costs are in billionths of a step. The diagonal is rounded up, so no heuristic passes it.
pub const STEP: u64 = 1_000_000_000;
pub const ROOT_TWO: u64 = 1_414_213_563;

#[derive(Clone, Copy, PartialEq)]
pub struct Moves {
	/// The length of a diagonal, if there are any.
	pub diagonal: Option<u64>,
	sides_free: usize,
}

pub const FOUR: Moves = Moves { diagonal: None, sides_free: 0 };
pub const OCTILE: Moves = Moves { diagonal: Some(ROOT_TWO), sides_free: 2 };
pub const MOVES: [(&str, Moves); 5] = [
	("4", FOUR),
	("8", Moves { diagonal: Some(STEP), sides_free: 0 }),
	("8-one-side", Moves { diagonal: Some(STEP), sides_free: 1 }),
	("8-both-sides", Moves { diagonal: Some(STEP), sides_free: 2 }),
	("octile", OCTILE),
];

/// Takes the longer and the shorter gap to the goal.
pub type Heuristic = fn(u64, u64) -> u64;

/// Tightest first.
pub const HEURISTICS: [(&str, Heuristic); 5] = [
	("manhattan", |long, short| (long + short) * STEP),
	("octile", |long, short| (long - short) * STEP + short * ROOT_TWO),
	("euclidean", |long, short| {
		(((long * long + short * short) as f64).sqrt() * STEP as f64) as u64
	}),
	("chebyshev", |long, _| long * STEP),
	("zero", |_, _| 0),
];

pub const BFS: &str = "BFS";

/// As (rows down, columns right). The newest cell wins a tie, so the straight moves come last.
const DIRECTIONS: [(isize, isize); 8] =
	[(-1, -1), (-1, 1), (1, -1), (1, 1), (-1, 0), (0, -1), (1, 0), (0, 1)];

impl Moves {
	/// The length of the move, times the cost of the cell that it enters.
	fn cost(self, is_diagonal: bool, entered: Terrain) -> u64 {
		let length = match self.diagonal {
			Some(length) if is_diagonal => length,
			_ => STEP,
		};
		length * entered.entry_cost()
	}
}

/// One A* serves all four: BFS counts every step as 1, and greedy counts it as 0.
pub fn search(grid: &Map, ends: (usize, usize), moves: Moves, h: Heuristic) -> [Trace; 4] {
	let (rows, goal) = (grid.rows(), grid.place(ends.1));
	let steps = |counted: fn(u64) -> u64| {
		move |cell: usize, out: &mut Vec<(usize, u64)>| {
			let (r, c) = grid.place(cell);
			let here = grid.cells[cell];
			let is_free = |r: usize, c: usize| {
				r < rows && c < grid.cols && here.leads_to(grid.cells[r * grid.cols + c])
			};
			for (dr, dc) in DIRECTIONS {
				let (to_r, to_c) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
				if !is_free(to_r, to_c) {
					continue;
				}
				let is_diagonal = dr != 0 && dc != 0;
				let sides = usize::from(is_free(to_r, c)) + usize::from(is_free(r, to_c));
				if is_diagonal && (moves.diagonal.is_none() || sides < moves.sides_free) {
					continue;
				}
				let next = to_r * grid.cols + to_c;
				out.push((next, counted(moves.cost(is_diagonal, grid.cells[next]))));
			}
		}
	};
	let h = |cell: usize| {
		let (r, c) = grid.place(cell);
		let (down, across) = (r.abs_diff(goal.0) as u64, c.abs_diff(goal.1) as u64);
		h(down.max(across), down.min(across))
	};
	let straight_trace = |name: &'static str, counted: fn(u64) -> u64, h: &dyn Fn(usize) -> u64| {
		let mut trace = trace(name, ends, steps(counted), h);
		if moves.diagonal.is_some() {
			straighten(grid, &mut trace, steps(counted));
		}
		trace
	};
	let mut traces = [
		straight_trace(BFS, |_| 1, &|_| 0),
		straight_trace("Dijkstra", |cost| cost, &|_| 0),
		// All paths are equally good to greedy search, so it keeps the first that it finds.
		trace("greedy", ends, steps(|_| 0), h),
		straight_trace("A*", |cost| cost, &h),
	];
	if grid.cells[ends.0] == Terrain::Wall {
		for trace in &mut traces {
			trace.path = None;
			trace.expanded.clear();
		}
	}
	traces
}

pub fn path_cost(grid: &Map, moves: Moves, trace: &Trace) -> Option<u64> {
	let cost = |pair: &[usize]| moves.cost(grid.is_diagonal(pair[0], pair[1]), grid.cells[pair[1]]);
	trace.path.as_ref().map(|(_, cells)| cells.windows(2).map(cost).sum())
}
