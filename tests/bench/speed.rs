//! Times each snippet beside its plain twin or a textbook baseline, at a usual size and at ten times that.
#![allow(clippy::incompatible_msrv)] // benchmarks run on stable

mod baselines;
#[path = "../common/mod.rs"]
mod common;

use astar_kit::check_heuristic::{check_heuristic, Verdict};
use astar_kit::dense_astar::{self, DenseSearch};
use astar_kit::dense_bfs::{self, DenseBfs};
use astar_kit::eight_puzzle::{self, EightTable};
use astar_kit::fifteen_puzzle::FifteenTable;
use astar_kit::graph_astar::Graph;
use astar_kit::grid_astar::{Grid, Moves};
use astar_kit::idastar::{idastar, Children};
use astar_kit::landmarks::Landmarks;
use astar_kit::{astar::astar, eppstein::Walks, jps::JumpGrid, kth_path, scanner::Scanner, yen};
use astar_kit::{bfs, bidirectional::Bidirectional};
use astar_kit::{plain_astar, plain_bfs, plain_eight, plain_grid, plain_idastar, plain_kth};
use baselines::{heap_dijkstra, plain_yen, zero_one_bfs};
use common::boards::{manhattan, slides, solved, unit};
use common::maps::{Cell, Map, Rule, OCTILE_DIAGONAL, OCTILE_STEP};
use common::random::Rng;
use common::textbook::{adjacency, breadth_first};
use common::Edge;
use std::fmt::Debug;
use std::time::Instant;

/// Seconds for (the snippet, the baseline).
type Times = (f64, f64);
type Bench = fn(usize, &mut Rng) -> Times;

const BENCHES: [(&str, &str, Bench); 21] = [
	("grid_astar", "100,000 cells, 20 queries", unit_grid),
	("jps", "100,000 cells, 20 queries", octile_grid),
	("astar", "100,000 states", any_state),
	("dense_astar", "100,000 states", numbered_states),
	("dense_astar, timetable", "100,000 stations, 4 trips", timetable),
	("dense_astar, small searches", "500 trips", small_searches),
	("dense_astar, small 0-1 searches", "500 trips", small_zero_one_searches),
	("bfs", "100,000 states", any_state_unit_costs),
	("dense_bfs", "100,000 states", numbered_states_unit_costs),
	("bidirectional", "10 boards", both_ends),
	("graph_astar", "100,000 vertices", explicit_graph),
	("landmarks", "10,000 vertices, 500 queries", many_trips),
	("eight_puzzle, A*", "100 boards", |scale, rng| eight(scale, rng, false)),
	("eight_puzzle, table", "100 boards", |scale, rng| eight(scale, rng, true)),
	("idastar", "20 boards", |scale, rng| fifteen(scale, rng, false)),
	("fifteen_puzzle", "20 boards", |scale, rng| fifteen(scale, rng, true)),
	("kth_path", "k = 100, 10,000 edges", |scale, rng| walks(scale, rng, false)),
	("eppstein", "k = 100, 10,000 edges", |scale, rng| walks(scale, rng, true)),
	("yen", "k = 50, 1,000 vertices", simple_paths),
	("check_heuristic", "100,000 states", checker),
	("scanner", "1,000,000 numbers", scanner),
];

fn main() {
	let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
	println!("| Snippet | Usual size | ms | Ratio | ms at 10× | Ratio at 10× | Growth |");
	println!("|---|---|--:|--:|--:|--:|--:|");
	for (name, size, bench) in BENCHES.iter().filter(|bench| bench.0.contains(&filter)) {
		let [usual, large] = [1, 10].map(|scale| bench(scale, &mut Rng(1)));
		let cells = |(ours, theirs): Times| format!("{:.1} | {:.1}", ours * 1e3, theirs / ours);
		println!(
			"| {name} | {size} | {} | {} | {:.1} |",
			cells(usual),
			cells(large),
			large.0 / usual.0
		);
	}
}

/// The best of up to five runs each, building included. The answers must agree.
fn race<T: PartialEq + Debug>(snippet: impl Fn() -> T, baseline: impl Fn() -> T) -> Times {
	let time = |search: &dyn Fn() -> T| {
		let (begun, mut runs) = (Instant::now(), Vec::new());
		while runs.len() < 5 && begun.elapsed().as_secs() < 1 {
			let started = Instant::now();
			runs.push((std::hint::black_box(search()), started.elapsed()));
		}
		runs.into_iter().min_by_key(|run| run.1).unwrap()
	};
	let (ours, theirs) = (time(&snippet), time(&baseline));
	assert_eq!(ours.0, theirs.0);
	(ours.1.as_secs_f64(), theirs.1.as_secs_f64())
}

/// A square map with a fifth of its cells walls, and queries between free cells.
struct GridCase {
	side: usize,
	map: Map,
	queries: Vec<(Cell, Cell)>,
}

impl GridCase {
	fn new(scale: usize, rng: &mut Rng) -> GridCase {
		let side = (100_000 * scale).isqrt();
		let map = Map::random(rng, (side, side), 20, &[1]);
		let pairs = std::iter::repeat_with(|| (map.any_cell(rng), map.any_cell(rng)));
		let queries =
			pairs.filter(|&(a, b)| map.entry(a).and(map.entry(b)).is_some()).take(20).collect();
		GridCase { side, map, queries }
	}

	fn answer(&self, mut distance: impl FnMut(Cell, Cell) -> Option<u64>) -> Vec<Option<u64>> {
		self.queries.iter().map(|&(start, goal)| distance(start, goal)).collect()
	}

	fn baseline(&self, rule: Rule) -> Vec<Option<u64>> {
		self.answer(|start, goal| {
			let h = |(r, c): Cell| {
				let (down, across) = (r.abs_diff(goal.0) as u64, c.abs_diff(goal.1) as u64);
				match rule {
					Rule::Octile => {
						down.min(across) * OCTILE_DIAGONAL + down.abs_diff(across) * OCTILE_STEP
					}
					_ => down + across,
				}
			};
			let step_cost = |from: Cell, to: Cell| match rule {
				Rule::Octile if from.0 == to.0 || from.1 == to.1 => {
					self.map.entry(to).and(Some(OCTILE_STEP))
				}
				Rule::Octile => {
					let cells = [to, (from.0, to.1), (to.0, from.1)];
					cells
						.iter()
						.all(|&cell| self.map.entry(cell).is_some())
						.then_some(OCTILE_DIAGONAL)
				}
				_ => self.map.entry(to),
			};
			let steps =
				if rule == Rule::Octile { &plain_grid::KING[..] } else { &plain_grid::FOUR };
			let cost =
				plain_grid::shortest_path(self.map.size(), steps, start, goal, step_cost, h)?.cost;
			Some(if rule == Rule::Octile { cost / (OCTILE_STEP / 1000) } else { cost })
		})
	}
}

fn unit_grid(scale: usize, rng: &mut Rng) -> Times {
	let case = GridCase::new(scale, rng);
	let snippet = || {
		let mut grid =
			Grid::new(case.side, case.side, Moves::Four, |r, c| case.map.0[r][c].is_some());
		case.answer(|start, goal| grid.distance(start, goal))
	};
	race(snippet, || case.baseline(Rule::Four))
}

fn octile_grid(scale: usize, rng: &mut Rng) -> Times {
	let case = GridCase::new(scale, rng);
	let snippet = || {
		let mut grid = JumpGrid::new(case.side, case.side, |r, c| case.map.0[r][c].is_some());
		case.answer(|start, goal| Some((grid.distance(start, goal)? * 1000.0) as u64))
	};
	race(snippet, || case.baseline(Rule::Octile))
}

/// Edges both ways between the neighbours of a square grid.
fn streets(vertices: usize, rng: &mut Rng, max_cost: u64) -> (usize, Vec<Edge>) {
	let (side, n) = (vertices.isqrt(), vertices.isqrt().pow(2));
	let across = (0..n).filter(|v| (v + 1) % side != 0).map(|v| (v, v + 1));
	let pairs = across.chain((side..n).map(|v| (v - side, v))).flat_map(|(a, b)| [(a, b), (b, a)]);
	(n, pairs.map(|(from, to)| (from, to, 1 + rng.up_to(max_cost - 1))).collect())
}

/// From the first vertex to the last.
fn plain_dijkstra(lists: &[Vec<(usize, u64)>]) -> Option<u64> {
	let is_last = |&v: &usize| v == lists.len() - 1;
	Some(plain_astar::astar([0], |&v, out| out.extend(&lists[v]), |_| 0, is_last)?.cost)
}

fn any_state(scale: usize, rng: &mut Rng) -> Times {
	let (n, edges) = streets(100_000 * scale, rng, 9);
	let lists = adjacency(n, &edges);
	let snippet =
		|| Some(astar([0], |&v, out| out.extend(&lists[v]), |_| 0, |&v| v == n - 1)?.cost);
	race(snippet, || plain_dijkstra(&lists))
}

fn numbered_states(scale: usize, rng: &mut Rng) -> Times {
	let (n, edges) = streets(100_000 * scale, rng, 9);
	let lists = adjacency(n, &edges);
	let moves = |v: usize, _g: u64, out: &mut dense_astar::Frontier| {
		for &(to, cost) in &lists[v] {
			out.push(to, cost);
		}
	};
	race(
		|| DenseSearch::new(n).distance([0], moves, |_| 0, |v| v == n - 1),
		|| plain_dijkstra(&lists),
	)
}

/// A train leaves at every multiple of its period, so the costs are large and varied. The baseline
/// is Dijkstra's algorithm with an array and a heap, as a contestant writes it.
fn timetable(scale: usize, rng: &mut Rng) -> Times {
	let n = 100_000 * scale;
	let mut trains = vec![Vec::new(); n];
	for (from, to, duration) in rng.edges(n, 4 * n, 1_000_000_000) {
		let period = 1 + rng.up_to(999_999_999);
		trains[from].push((to, duration, period));
	}
	let arrivals = |station: usize, time: u64| {
		trains[station]
			.iter()
			.map(move |&(to, duration, period)| (to, time.next_multiple_of(period) + duration))
	};
	let trips = Vec::from_iter((0..4).map(|_| (rng.below(n), rng.below(n))));
	against_heap_dijkstra(n, &trips, arrivals)
}

/// Each trip has a new search on a grid of 900 vertices, where a move costs 1 to 9.
fn small_searches(scale: usize, rng: &mut Rng) -> Times {
	let (n, edges) = streets(900, rng, 9);
	let lists = adjacency(n, &edges);
	let arrivals = |v: usize, g: u64| lists[v].iter().map(move |&(to, cost)| (to, g + cost));
	let trips = Vec::from_iter((0..500 * scale).map(|_| (rng.below(n), rng.below(n))));
	against_heap_dijkstra(n, &trips, arrivals)
}

/// As `small_searches`, but a move costs 0 or 1, and the baseline is a 0-1 BFS.
fn small_zero_one_searches(scale: usize, rng: &mut Rng) -> Times {
	let (n, edges) = streets(900, rng, 2);
	let lists = adjacency(n, &edges);
	let arrivals = |v: usize, g: u64| lists[v].iter().map(move |&(to, cost)| (to, g + cost - 1));
	let trips = Vec::from_iter((0..500 * scale).map(|_| (rng.below(n), rng.below(n))));
	let baseline = || trips.iter().map(|&trip| zero_one_bfs(n, trip, arrivals)).collect();
	race(|| dense_trips(n, &trips, arrivals), baseline)
}

fn against_heap_dijkstra<I: Iterator<Item = (usize, u64)>>(
	n: usize,
	trips: &[(usize, usize)],
	arrivals: impl Fn(usize, u64) -> I + Copy,
) -> Times {
	let baseline = || trips.iter().map(|&trip| heap_dijkstra(n, trip, arrivals)).collect();
	race(|| dense_trips(n, trips, arrivals), baseline)
}

fn dense_trips<I: Iterator<Item = (usize, u64)>>(
	n: usize,
	trips: &[(usize, usize)],
	arrivals: impl Fn(usize, u64) -> I,
) -> Vec<Option<u64>> {
	let moves = |v: usize, g: u64, out: &mut dense_astar::Frontier| {
		for (to, arrival) in arrivals(v, g) {
			out.push(to, arrival - g);
		}
	};
	trips
		.iter()
		.map(|&(s, t)| DenseSearch::new(n).distance([s], moves, |_| 0, |v| v == t))
		.collect()
}

fn labelled_moves(lists: &[Vec<(usize, u64)>]) -> impl Fn(&usize, &mut Vec<(usize, ())>) + '_ {
	|&v, out| out.extend(lists[v].iter().map(|&(to, _)| (to, ())))
}

/// From the first vertex to the last.
fn plain_fewest_moves(lists: &[Vec<(usize, u64)>]) -> Option<u64> {
	Some(plain_bfs::bfs([0], labelled_moves(lists), |&v| v == lists.len() - 1)?.cost)
}

fn any_state_unit_costs(scale: usize, rng: &mut Rng) -> Times {
	let (n, edges) = streets(100_000 * scale, rng, 1);
	let lists = adjacency(n, &edges);
	let snippet = || Some(bfs::bfs([0], labelled_moves(&lists), |&v| v == n - 1)?.cost);
	race(snippet, || plain_fewest_moves(&lists))
}

fn numbered_states_unit_costs(scale: usize, rng: &mut Rng) -> Times {
	let (n, edges) = streets(100_000 * scale, rng, 1);
	let lists = adjacency(n, &edges);
	let moves = |v: usize, _g: u64, out: &mut dense_bfs::Frontier| {
		for &(to, _) in &lists[v] {
			out.push(to);
		}
	};
	race(|| DenseBfs::new(n).distance([0], moves, |v| v == n - 1), || plain_fewest_moves(&lists))
}

/// The boards are 8-puzzles. The baseline is `plain_bfs`.
fn both_ends(scale: usize, rng: &mut Rng) -> Times {
	let goal = solved();
	let boards: Vec<[u8; 9]> = (0..10 * scale).map(|_| rng.wander(goal, 1000, slides)).collect();
	let moves = |board: &[u8; 9], out: &mut Vec<([u8; 9], ())>| {
		out.extend(slides(board).into_iter().map(|next| (next, ())));
	};
	let snippet = || {
		let mut search = Bidirectional::new(goal, moves, moves);
		boards.iter().map(|&board| Some(search.solve(board, 31)?.cost)).collect::<Vec<_>>()
	};
	let plain = |&board| Some(plain_bfs::bfs([board], moves, |&it| it == goal)?.cost);
	race(snippet, || boards.iter().map(plain).collect())
}

fn explicit_graph(scale: usize, rng: &mut Rng) -> Times {
	let (n, edges) = streets(100_000 * scale, rng, 1_000_000);
	race(
		|| Graph::new(n, &edges).distance(0, n - 1, |_| 0),
		|| plain_dijkstra(&adjacency(n, &edges)),
	)
}

/// The baseline is the same search with h = 0.
fn many_trips(scale: usize, rng: &mut Rng) -> Times {
	let (n, edges) = streets(10_000 * scale, rng, 1000);
	let trips = Vec::from_iter((0..500).map(|_| (rng.below(n), rng.below(n))));
	let answer = |count: usize| {
		let (mut graph, marks) = (Graph::new(n, &edges), Landmarks::new(n, &edges, count));
		Vec::from_iter(trips.iter().map(|&(s, t)| graph.distance(s, t, marks.h_to(t))))
	};
	race(|| answer(16), || answer(0))
}

fn eight(scale: usize, rng: &mut Rng, by_table: bool) -> Times {
	let goal = solved();
	let boards: Vec<_> = (0..100 * scale).map(|i| rng.wander(goal, 1000 + i % 2, slides)).collect();
	let snippet = || {
		let table = by_table.then(|| EightTable::new(&goal));
		let solve =
			|b| table.as_ref().map_or_else(|| eight_puzzle::solve(b, &goal), |t| t.solve(b));
		boards.iter().map(|board| Some(solve(board)?.len())).collect::<Vec<_>>()
	};
	let plain = |board| Some(plain_eight::solve(board, &goal)?.len());
	race(snippet, || boards.iter().map(plain).collect())
}

fn fifteen(scale: usize, rng: &mut Rng, by_table: bool) -> Times {
	let goal: [u8; 16] = solved();
	let boards: Vec<_> = (0..20 * scale).map(|_| rng.wander(goal, 100, slides)).collect();
	let h = |board: &[u8; 16]| manhattan(board, &goal, 1);
	let is_goal = |board: &[u8; 16]| *board == goal;
	let snippet = || {
		if by_table {
			let table = FifteenTable::new(&goal);
			return Vec::from_iter(boards.iter().map(|it| table.solve(it).unwrap().len() as u64));
		}
		let moves = |board: &_, out: &mut Children<_>| {
			for next in slides(board) {
				out.push((next, 1));
			}
		};
		boards.iter().map(|&start| idastar(start, moves, h, is_goal, 80).unwrap().cost).collect()
	};
	let plain = |&start| {
		let moves = |board: &_, out: &mut Vec<_>| out.extend(unit(slides(board)));
		plain_idastar::idastar(start, moves, h, is_goal, 80).unwrap().cost
	};
	race(snippet, || boards.iter().map(plain).collect())
}

fn walks(scale: usize, rng: &mut Rng, by_eppstein: bool) -> Times {
	let (edges, k) = (rng.edges(1000, 10_000, 100), 100 * scale);
	let snippet = || match by_eppstein {
		true => Walks::new(1000, &edges, 0, 1).take(k).collect(),
		false => kth_path::k_shortest_walks(1000, &edges, 0, 1, k),
	};
	race(snippet, || plain_kth::k_shortest_walks(1000, &edges, 0, 1, k))
}

fn simple_paths(scale: usize, rng: &mut Rng) -> Times {
	let ((n, edges), k) = (streets(1000, rng, 1_000_000), 50 * scale);
	let snippet =
		|| yen::k_simple_paths(n, &edges, 0, n - 1, k).iter().map(|path| path.cost).collect();
	race(snippet, || plain_yen(n, &edges, 0, n - 1, k))
}

/// The baseline only compares h with one breadth-first search, which suits unit costs alone.
fn checker(scale: usize, rng: &mut Rng) -> Times {
	let (n, edges) = streets(100_000 * scale, rng, 1);
	let (lists, h) = (adjacency(n, &edges), |&v: &usize| (v / n.isqrt()) as u64);
	let verdict = || check_heuristic([0], |&v, out| out.extend(&lists[v]), h, |&v| v == 0, n);
	let distances = || breadth_first(vec![0], n, |&v| lists[v].iter().map(|edge| edge.0).collect());
	race(
		|| matches!(verdict(), Verdict::Consistent { .. }),
		|| distances().iter().all(|(v, &distance)| h(v) <= distance as u64),
	)
}

fn scanner(scale: usize, rng: &mut Rng) -> Times {
	let count = 1_000_000 * scale;
	let text: &str =
		(0..count).map(|_| rng.below(1_000_000).to_string() + " ").collect::<String>().leak();
	let snippet = || {
		let mut input = Scanner::new(text.as_bytes());
		(0..count).map(|_| input.int("a number", 0..=u64::MAX)).sum::<u64>()
	};
	race(snippet, || text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap()).sum())
}
