//! `explain grid`: four searches on one map.
use super::grid_file::GridFile;
use super::trace::{trace, Trace};
use super::{grid_picture, open, svg};
use crate::args::Args;
use crate::console::{emit, table, Stop};

/// Costs are in billionths of a step. The diagonal is rounded up, so no heuristic passes it.
const STEP: u64 = 1_000_000_000;
const ROOT_TWO: u64 = 1_414_213_563;

#[derive(Clone, Copy)]
struct Moves {
	/// The cost of a diagonal, if there are any.
	diagonal: Option<u64>,
	sides_free: usize,
}

const FOUR: Moves = Moves { diagonal: None, sides_free: 0 };
const OCTILE: Moves = Moves { diagonal: Some(ROOT_TWO), sides_free: 2 };
const MOVES: [(&str, Moves); 5] = [
	("4", FOUR),
	("8", Moves { diagonal: Some(STEP), sides_free: 0 }),
	("8-one-side", Moves { diagonal: Some(STEP), sides_free: 1 }),
	("8-both-sides", Moves { diagonal: Some(STEP), sides_free: 2 }),
	("octile", OCTILE),
];

/// Takes the longer and the shorter gap to the goal.
type Heuristic = fn(u64, u64) -> u64;

/// Tightest first.
const HEURISTICS: [(&str, Heuristic); 5] = [
	("manhattan", |long, short| (long + short) * STEP),
	("octile", |long, short| (long - short) * STEP + short * ROOT_TWO),
	("euclidean", |long, short| ((long as f64).hypot(short as f64) * STEP as f64) as u64),
	("chebyshev", |long, _| long * STEP),
	("zero", |_, _| 0),
];

pub fn explain(args: &Args) -> Result<(), Stop> {
	let cell = |option| {
		args.value(option, "row,column", |word| {
			let (r, c) = word.split_once(',')?;
			r.trim().parse::<usize>().ok().zip(c.trim().parse::<usize>().ok())
		})
	};
	let given = [cell("--from")?, cell("--to")?];
	let moves = args.choice("--moves", &MOVES)?;
	let chosen = args.choice("--heuristic", &HEURISTICS.map(|named| (named.0, named)))?;
	let grid = GridFile::read(open(args)?, given.map(|end| end.is_none()));
	let end = |i: usize| match given[i] {
		Some((r, c)) if r < grid.rows() && c < grid.cols => Ok(r * grid.cols + c),
		Some((r, c)) => Err(format!("{r},{c} is outside the {}x{} map", grid.rows(), grid.cols)),
		None => Ok(grid.ends[i].expect("reading the file checked this")),
	};
	let ends = (end(0)?, end(1)?);

	let moves = moves.unwrap_or(if grid.is_moving_ai { OCTILE } else { FOUR });
	// Each of these heuristics is right for straight steps, so only a diagonal can trip it.
	let is_safe = |h: Heuristic| h(1, 1) <= moves.diagonal.unwrap_or(2 * STEP);
	let tightest = || HEURISTICS.into_iter().find(|named| is_safe(named.1));
	let (name, heuristic) = chosen.or_else(tightest).expect("zero is always safe");
	if !is_safe(heuristic) {
		eprintln!(
			"warning: {name} can overestimate with these moves, so A* may miss the least cost"
		);
	}
	for wall in [ends.0, ends.1].into_iter().filter(|&end| !grid.free[end]) {
		eprintln!("warning: the end {:?} is a wall, so there is no path", grid.place(wall));
	}

	let traces = search(&grid, ends, moves, heuristic);
	let costs: Vec<_> = traces.iter().map(|trace| path_cost(&grid, moves, trace)).collect();
	let show = |cost: Option<u64>| match cost {
		None => "none".to_string(),
		Some(cost) if moves.diagonal == Some(ROOT_TWO) => format!("{:.3}", cost as f64 / 1e9),
		Some(cost) => (cost / STEP).to_string(),
	};
	let mut rows = vec![["search", "cost", "least", "expanded", "time"].map(String::from).to_vec()];
	let mut captions = Vec::new();
	for (trace, &cost) in traces.iter().zip(&costs) {
		let least = cost.map_or("-", |_| if cost == costs[1] { "yes" } else { "no" });
		let (name, count) = (trace.name.to_string(), trace.expanded.len().to_string());
		let remark = if least == "no" { " (not the least)" } else { "" };
		captions.push(format!("cost {}{remark}, {count} expanded", show(cost)));
		rows.push(vec![name, show(cost), least.into(), count, trace.milliseconds()]);
	}
	let (from, to) = (grid.place(ends.0), grid.place(ends.1));
	let title = format!("{}x{} grid, {from:?} to {to:?}, h = {name}", grid.rows(), grid.cols);
	svg::save(args, &title, |title| grid_picture::svg(title, &grid, ends, &traces, &captions))?;
	emit(&format!("{title}\n\n{}{}", table(&rows), grid_picture::text(&grid, ends, &traces)))
}

/// One A* serves all four: BFS counts every step as 1, and greedy counts it as 0.
fn search(grid: &GridFile, ends: (usize, usize), moves: Moves, h: Heuristic) -> [Trace; 4] {
	let (rows, goal) = (grid.rows(), grid.place(ends.1));
	let is_free = |r: usize, c: usize| r < rows && c < grid.cols && grid.free[r * grid.cols + c];
	let steps = |counted: fn(u64) -> u64| {
		move |cell: usize, out: &mut Vec<(usize, u64)>| {
			let (r, c) = grid.place(cell);
			for (dr, dc) in [(-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)] {
				let (to_r, to_c) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
				let sides = usize::from(is_free(to_r, c)) + usize::from(is_free(r, to_c));
				let diagonal = moves.diagonal.filter(|_| sides >= moves.sides_free);
				let cost = if dr == 0 || dc == 0 { Some(STEP) } else { diagonal };
				if let Some(cost) = cost.filter(|_| is_free(r, c) && is_free(to_r, to_c)) {
					out.push((to_r * grid.cols + to_c, counted(cost)));
				}
			}
		}
	};
	let h = |cell: usize| {
		let (r, c) = grid.place(cell);
		let (down, across) = (r.abs_diff(goal.0) as u64, c.abs_diff(goal.1) as u64);
		h(down.max(across), down.min(across))
	};
	let mut traces = [
		trace("BFS", ends, steps(|_| 1), |_| 0),
		trace("Dijkstra", ends, steps(|cost| cost), |_| 0),
		trace("greedy", ends, steps(|_| 0), h),
		trace("A*", ends, steps(|cost| cost), h),
	];
	if !grid.free[ends.0] {
		traces.iter_mut().for_each(|trace| (trace.path, trace.expanded) = (None, Vec::new()));
	}
	traces
}

fn path_cost(grid: &GridFile, moves: Moves, trace: &Trace) -> Option<u64> {
	let cost = |pair: &[usize]| {
		let (a, b) = (grid.place(pair[0]), grid.place(pair[1]));
		moves.diagonal.filter(|_| a.0 != b.0 && a.1 != b.1).unwrap_or(STEP)
	};
	trace.path.as_ref().map(|(_, cells)| cells.windows(2).map(cost).sum())
}
