//! Assertions and known answers that several snippets share.
use crate::common::random::Rng;
use crate::common::textbook::{bellman_ford, cost_along, k_walks};
use crate::common::Edge;
use astar_kit::plain_grid::{FOUR, KING, KNIGHT};
use std::cell::RefCell;
use std::panic::{self, catch_unwind, AssertUnwindSafe};
use std::sync::Once;

pub const MAX: u64 = u64::MAX;
/// The highest cost that a move may have.
pub const HALF: u64 = 1 << 63;
pub const LONG: usize = 300_000;
/// S, A, B and T are 0 to 3.
pub const FOUR_VERTICES: [Edge; 5] = [(0, 1, 3), (0, 2, 1), (2, 1, 1), (1, 3, 2), (2, 3, 7)];
pub const ZERO_CYCLE: [Edge; 4] = [(0, 1, 2), (1, 2, 0), (2, 1, 0), (1, 3, 3)];
/// Two paths lead from 0 to 3. The first one wraps around to 0, and the second costs `MAX - 2`.
pub const WRAPS: [Edge; 4] = [(0, 1, HALF), (1, 3, HALF), (0, 2, HALF), (2, 3, HALF - 3)];
pub const WALKS_OR_PATHS: [Edge; 4] = [(0, 1, 1), (1, 0, 1), (1, 2, 1), (0, 2, 9)];

#[track_caller]
pub fn assert_panics<T>(cause: &str, action: impl FnOnce() -> T) {
	let payload = catch_unwind(AssertUnwindSafe(action)).err().expect("it did not panic");
	let text = payload.downcast_ref::<String>().map(String::as_str);
	let message = text.or(payload.downcast_ref::<&str>().copied()).unwrap();
	assert!(message.contains(cause), "{message:?} does not name {cause:?}");
}

/// As `assert_panics`. The panic must also point at the user's call, and not into the snippet.
#[track_caller]
pub fn assert_refuses<T>(cause: &str, action: impl FnOnce() -> T) {
	thread_local!(static PANIC_FILE: RefCell<String> = RefCell::default());
	static ADD_HOOK: Once = Once::new();
	ADD_HOOK.call_once(|| {
		let usual_hook = panic::take_hook();
		panic::set_hook(Box::new(move |info| {
			PANIC_FILE.set(info.location().unwrap().file().to_string());
			usual_hook(info);
		}));
	});
	assert_panics(cause, action);
	let file = PANIC_FILE.take();
	assert!(file.starts_with("tests"), "the panic about {cause:?} points at {file}");
}

/// Runs `search` and gives its answer, unless `cost` does not fit: then it must panic.
#[track_caller]
pub fn unless_too_large<T>(cost: Option<u128>, search: impl FnOnce() -> T) -> Option<T> {
	if cost >= Some(MAX as u128) {
		assert_panics("does not fit", search);
		return None;
	}
	Some(search())
}

pub fn on_small_stack<T: Send>(action: impl FnOnce() -> T + Send) -> T {
	let thread = std::thread::Builder::new().stack_size(1 << 20);
	std::thread::scope(|scope| thread.spawn_scoped(scope, action).unwrap().join().unwrap())
}

pub fn chain() -> Vec<Edge> {
	(1..LONG).map(|v| (v - 1, v, 1)).collect()
}

/// Unit edges both ways between the neighbours of a square.
pub fn two_way_grid(side: usize) -> Vec<Edge> {
	let across = (1..side * side).filter(|v| v % side > 0).map(|v| (v - 1, v));
	let pairs = across.chain((side..side * side).map(|v| (v - side, v)));
	pairs.flat_map(|(a, b)| [(a, b, 1), (b, a, 1)]).collect()
}

/// As `Rng::graph`, with sums that fit in 64 bits, which the plain snippets require.
pub fn modest_graph(rng: &mut Rng, most_vertices: usize) -> (usize, Vec<Edge>, usize, usize) {
	let (n, edges, s, t) = rng.graph(most_vertices);
	(n, edges.into_iter().map(|(u, v, cost)| (u, v, cost % (1 << 41))).collect(), s, t)
}

/// Never above the true distance, and most often inconsistent.
pub fn admissible(rng: &mut Rng, distances: &[Option<u128>]) -> Vec<u64> {
	let h = |distance: &Option<u128>| {
		let exact = distance.map_or(MAX, |distance| distance.min(MAX as u128 - 1) as u64);
		let between = rng.up_to(exact);
		rng.pick(&[0, between, exact])
	};
	distances.iter().map(h).collect()
}

type Found = Option<(u64, Vec<usize>, usize)>;

/// What any A* must do. `search(edges, h, s, t)` gives the cost, the vertices and the expansions.
pub fn check_astar(search: impl Fn(&[Edge], &[u64], usize, usize) -> Found + Sync) {
	let rng = &mut Rng(1);
	for _ in 0..4000 {
		let (n, edges, s, t) = rng.graph(14);
		let distances = bellman_ford(n, &edges, &[t]);
		let h = admissible(rng, &distances);
		let Some(found) = unless_too_large(distances[s], || search(&edges, &h, s, t)) else {
			continue;
		};
		assert_eq!(found.as_ref().map(|path| path.0 as u128), distances[s], "{edges:?} {s} {t}");
		if let Some((cost, path, _)) = found {
			assert_eq!(
				(path[0], path[path.len() - 1], cost_along(&edges, &path)),
				(s, t, cost as u128)
			);
			assert!((0..path.len()).all(|i| !path[..i].contains(&path[i])));
		}
	}
	assert_eq!(search(&FOUR_VERTICES, &[4, 2, 3, 0], 0, 3), Some((4, vec![0, 2, 1, 3], 3)));
	let (cost, path, _) = search(&FOUR_VERTICES, &[4, 0, 3, 0], 0, 3).unwrap();
	assert_eq!((cost, path), (4, vec![0, 2, 1, 3]));
	assert_eq!(search(&FOUR_VERTICES, &[0; 4], 3, 0), None);
	assert_eq!(search(&[], &[0], 0, 0), Some((0, vec![0], 0)));
	assert_eq!(search(&ZERO_CYCLE, &[0; 4], 0, 3), Some((5, vec![0, 1, 3], 3)));
	let reopens = [(0, 1, 1), (1, 2, 1), (0, 2, 4), (2, 3, 5)];
	assert_eq!(search(&reopens, &[0, 6, 0, 0], 0, 3).unwrap().0, 7);
	for (leg, direct) in [(3_000_000_000, 4_000_000_000), (HALF - 1, HALF)] {
		let edges = [(0, 1, leg), (1, 2, leg), (0, 2, direct), (0, 3, 1)];
		assert_eq!(search(&edges, &[0, 0, 0, MAX], 0, 2), Some((direct, vec![0, 2], 2)));
	}
	assert_eq!(search(&WRAPS, &[0; 4], 0, 3).unwrap().0, MAX - 2);
	assert_eq!(search(&[(0, 1, HALF), (1, 2, HALF - 2)], &[0; 3], 0, 2).unwrap().0, MAX - 1);
	assert_refuses("does not fit", || search(&WRAPS[..2], &[0; 4], 0, 3));
	// Vertex 1 is pushed twice but expanded once.
	assert_eq!(search(&[(0, 1, 3), (0, 2, 1), (2, 1, 1), (1, 3, 9)], &[0; 4], 0, 3).unwrap().2, 3);

	// A state whose h is `MAX` is never entered, even if it is the start, the goal or the only way.
	for h in [[MAX, 0, 0], [0, MAX, 0], [0, 0, MAX]] {
		assert_eq!(search(&[(0, 1, 1), (1, 2, 1)], &h, 0, 2), None);
	}

	// A dead state is dropped, and an f that does not fit reopens nothing.
	let (field, beyond) = (two_way_grid(300), 90_000);
	for h in [MAX, MAX - 1] {
		assert_eq!(search(&field, &vec![h; beyond + 1], 0, beyond), None);
	}

	// Ties go deeper, whatever the scale of the costs.
	for scale in [1, 1 << 40] {
		let right = (0..40_000).filter(|v| v % 200 < 199).map(|v| (v, v + 1, scale));
		let edges: Vec<Edge> = right.chain((0..39_800).map(|v| (v, v + 200, scale))).collect();
		let h: Vec<u64> = (0..40_000).map(|v| (398 - v / 200 - v % 200) * scale).collect();
		assert_eq!(
			search(&edges, &h, 0, 39_999).map(|path| (path.0, path.2)),
			Some((398 * scale, 398))
		);
	}
	let exact: Vec<u64> = (0..LONG as u64).rev().collect();
	assert_eq!(on_small_stack(|| search(&chain(), &exact, 0, LONG - 1)).unwrap().0, 299_999);
}

/// What any search for the K shortest walks must do. Its arguments are (n, edges, s, t, k).
pub fn check_walks(walks: impl Fn(usize, &[Edge], usize, usize, usize) -> Vec<u64> + Sync) {
	let rng = &mut Rng(2);
	for round in 0..3000 {
		let ((n, edges, s, t), k) = (rng.graph(if round < 2700 { 9 } else { 60 }), rng.below(40));
		let expected = k_walks(n, &edges, s, t, k);
		if let Some(found) =
			unless_too_large(expected.last().copied(), || walks(n, &edges, s, t, k))
		{
			assert!(found.iter().map(|&x| x as u128).eq(expected), "{edges:?} {s} {t} {k}");
		}
	}
	assert_eq!(walks(4, &FOUR_VERTICES, 0, 3, usize::MAX), [4, 5, 8]);
	assert_eq!(walks(4, &FOUR_VERTICES, 0, 3, 0), []);
	assert_eq!(walks(4, &ZERO_CYCLE, 0, 3, 4), [5, 5, 5, 5]);
	assert_eq!(walks(3, &WALKS_OR_PATHS, 0, 2, 3), [2, 4, 6]);
	assert_eq!(walks(2, &[(0, 1, 3), (0, 1, 3), (0, 1, 5)], 0, 1, 4), [3, 3, 5]);
	assert_eq!(walks(1, &[], 0, 0, 5), [0]);
	assert_eq!(walks(2, &[], 0, 1, 5), []);
	assert_eq!(walks(4, &[(0, 1, 1), (0, 2, 1), (2, 3, 1), (3, 2, 1)], 0, 1, usize::MAX), [1]);
	assert_eq!(walks(2, &[(0, 0, 0), (0, 1, 7)], 0, 1, 1000), [7; 1000]);
	let doubled: Vec<Edge> = (0..80).map(|i| (i / 2, i / 2 + 1, 1)).collect();
	assert_eq!(walks(41, &doubled, 0, 40, 10), [40; 10]);
	assert_eq!(walks(4, &WRAPS, 0, 3, 1), [MAX - 2]);
	assert_panics("does not fit", || walks(4, &WRAPS, 0, 3, 2));
	assert_eq!(on_small_stack(|| walks(LONG, &chain(), 0, LONG - 1, 2)), [299_999]);
	check_vertex_ranges(|edges, s, t| walks(2, edges, s, t, 1));
}

/// `search(edges, s, t)` is on a graph of two vertices.
pub fn check_vertex_ranges<T>(search: impl Fn(&[Edge], usize, usize) -> T) {
	assert_refuses("2 is not below n = 2", || search(&[], 2, 0));
	assert_refuses("2 is not below n = 2", || search(&[], 0, 2));
	for (a, b) in [(0, 2), (2, 0)] {
		assert_refuses("not below n = 2", || search(&[(a, b, 1)], 0, 1));
	}
}

/// `distance(rows, cols, start, goal)` builds a map with no walls and asks it once.
pub fn check_cell_ranges<T>(distance: impl Fn(usize, usize, (usize, usize), (usize, usize)) -> T) {
	assert_refuses("outside the 0x0 grid", || distance(0, 0, (0, 0), (0, 0)));
	assert_refuses("cell (2, 0) is outside the 2x3 grid", || distance(2, 3, (2, 0), (0, 0)));
	assert_refuses("cell (0, 3) is outside the 2x3 grid", || distance(2, 3, (0, 0), (0, 3)));
	assert_refuses("too many cells: the limit is", || distance(70_000, 70_000, (0, 0), (0, 0)));
	assert_refuses("too many cells: the limit is", || distance(usize::MAX, 2, (0, 0), (0, 0)));
}

type Size = (usize, usize);
type Step = (isize, isize);

/// The helpers for a grid whose cells are numbered row by row.
pub fn check_grid_helpers(
	[four, king, knight]: [&[Step]; 3],
	neighbours: impl Fn(usize, Size, &[Step]) -> Vec<usize>,
	cell_after: fn(usize, Size, Step) -> Option<usize>,
) {
	assert_eq!([four, king, knight], [&FOUR[..], &KING, &KNIGHT]);
	for (rows, cols) in [(1, 1), (1, 5), (5, 1), (4, 7)] {
		for cell in 0..rows * cols {
			let step_to = |to: usize| {
				(
					(to / cols) as isize - (cell / cols) as isize,
					(to % cols) as isize - (cell % cols) as isize,
				)
			};
			for (steps, squares) in [(four, 1..=1), (king, 1..=2), (knight, 5..=5)] {
				let is_next =
					|&to: &usize| squares.contains(&(step_to(to).0.pow(2) + step_to(to).1.pow(2)));
				let mut found = neighbours(cell, (rows, cols), steps);
				found.sort_unstable();
				assert_eq!(found, Vec::from_iter((0..rows * cols).filter(is_next)));
				for &step in steps {
					let expected = (0..rows * cols).find(|&to| step_to(to) == step);
					assert_eq!(cell_after(cell, (rows, cols), step), expected);
				}
			}
		}
	}
	assert_refuses("cell 9 is outside the 3x3 grid", || neighbours(9, (3, 3), four));
	assert_refuses("cell 0 is outside the 3x0 grid", || neighbours(0, (3, 0), four));
}
