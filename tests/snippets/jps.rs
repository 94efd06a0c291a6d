use crate::common::maps::{Map, Rule, OCTILE_DIAGONAL, OCTILE_STEP};
use crate::common::random::Rng;
use crate::support::{check_cell_ranges, on_small_stack, LONG};
use astar_kit::jps::JumpGrid;

#[test]
fn agrees_with_dijkstra_on_maps_of_many_widths() {
	let rng = &mut Rng(12);
	for round in 0..700 {
		let map = Map::any(rng, if round < 600 { (16, 16) } else { (24, 140) }, &[1]);
		let mut grid =
			JumpGrid::new(map.size().0, map.size().1, |r, c| map.entry((r, c)).is_some());
		for _ in 0..6 {
			let ends = (map.any_cell(rng), map.any_cell(rng));
			let (expected, path) =
				(map.distance(ends.0, ends.1, Rule::Octile), grid.path(ends.0, ends.1));
			let replayed = path.as_ref().map(|path| map.replay(&path.cells(), ends, Rule::Octile));
			assert_eq!(replayed, expected, "{map:?} {ends:?}");
			assert_eq!(grid.distance(ends.0, ends.1), path.as_ref().map(|path| path.length));
			if let Some(path) = path {
				let counted = path.straight * OCTILE_STEP + path.diagonal * OCTILE_DIAGONAL;
				assert_eq!(Some(counted as u128), expected);
				assert!((path.length - counted as f64 / OCTILE_STEP as f64).abs() < 1e-11);
			}
		}
	}
}

/// Whether `diagonals` diagonal steps beat `straights` straight ones, with all else equal.
/// On a grid, colours force an even difference in straight steps, so both counts are doubled.
fn diagonals_win(diagonals: usize, straights: usize) -> bool {
	// A band from (0, 0) takes d diagonals and then a bump; the other way goes round two sides
	// by square corners, where no diagonal fits. Without the bump it would be 2d steps longer.
	let d = 2 * diagonals;
	let (bump, end) = (d - straights, d + 8);
	let in_band = |r: usize, c: usize| r.min(c) >= 2 && r.max(c) <= d + 2 && r.abs_diff(c) <= 1;
	let corners = [(0, 0), (0, 2), (2, 2)];
	let onward =
		[(d + 2, d + 2), (d + 2, d + 5), (d + 2 - bump, d + 5), (d + 2 - bump, end), (end, end)];
	let round = [(0, 0), (end, 0), (end, end)];
	let on = |line: &[(usize, usize)], r: usize, c: usize| {
		let within = |x: usize, a: usize, b: usize| a.min(b) <= x && x <= a.max(b);
		line.windows(2).any(|leg| within(r, leg[0].0, leg[1].0) && within(c, leg[0].1, leg[1].1))
	};
	let is_free =
		|r, c| in_band(r, c) || [&corners[..], &onward, &round].iter().any(|l| on(l, r, c));
	let path = JumpGrid::new(end + 1, end + 1, is_free).path((0, 0), (end, end)).unwrap();
	let (by_band, by_sides) = ((2 * end - 2 * straights, d), (2 * end, 0));
	let found = (path.straight as usize, path.diagonal as usize);
	assert!(found == by_band || found == by_sides, "{found:?}");
	found == by_band
}

#[test]
fn near_ties_go_to_the_shorter_route() {
	let cases = [(5, 7), (29, 41), (70, 99), (169, 239), (408, 577)];
	assert_eq!(cases.map(|(d, s)| diagonals_win(d, s)), [false, false, true, false, true]);
}

#[test]
fn jumps_skip_the_open_cells() {
	let mut grid = JumpGrid::new(200, 200, |r, c| c != 100 || r == 0);
	// The start, the two cells beside the gap, and the gap's far side at most.
	for goal in [(199, 199), (150, 120), (199, 199)] {
		assert!((2..=4).contains(&grid.path((199, 0), goal).unwrap().expanded));
	}
}

#[test]
fn extremes() {
	let line =
		|rows, cols| JumpGrid::new(rows, cols, |_, _| true).path((0, 0), (rows - 1, cols - 1));
	assert_eq!(line(1, 1).map(|path| (path.length, path.cells())), Some((0.0, vec![(0, 0)])));
	// Longer than a stored jump can be.
	for (rows, cols) in [(1, LONG), (LONG, 1), (2, 65_537)] {
		assert_eq!(on_small_stack(|| line(rows, cols)).unwrap().cells().len(), rows.max(cols));
	}
	check_cell_ranges(|rows, cols, a, b| JumpGrid::new(rows, cols, |_, _| true).distance(a, b));
}

#[test]
fn the_heuristic_keeps_the_search_near_the_route() {
	// Pillars make a jump point of nearly every cell; only those along row 50 can have the least f.
	let mut grid = JumpGrid::new(101, 101, |r, c| r % 2 == 0 || c % 2 == 0);
	assert!(grid.path((50, 30), (50, 70)).unwrap().expanded <= 20);
}
