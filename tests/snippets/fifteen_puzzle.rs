use crate::common::boards::{cell_of, manhattan, replay, slides, solved, swapped, unit};
use crate::common::random::Rng;
use crate::common::textbook::{breadth_first, heap_search};
use crate::support::assert_refuses;
use astar_kit::fifteen_puzzle::{solvable, solve, FifteenTable};

/// Compares with plain A* on Manhattan distance, for a random goal with its blank at `home`.
fn check_goal(home: usize) {
	let rng = &mut Rng(home as u64);
	let tiles = <[u8; 16]>::try_from(rng.shuffled(0..16)).unwrap();
	let goal = swapped(&tiles, home, cell_of(&tiles, 0));
	let table = FifteenTable::new(&goal);
	// This board needs some work, but too little to make a new table build anything.
	let needs_some_work = |board: &[u8; 16]| {
		let mut work = 0;
		FifteenTable::new(&goal).solve_counting(board, |count| work += count);
		(5000..20_000).contains(&work)
	};
	let sample =
		std::iter::repeat_with(|| rng.wander(goal, 70, slides)).find(needs_some_work).unwrap();
	let first_answer = table.solve(&sample);
	let mut amounts_of_work = Vec::new();
	// As its work adds up, the table changes to the small databases, and then to the large ones.
	for (boards, steps) in [(0, 0), (300, 70), (20, 1000)] {
		for _ in 0..boards {
			let start = rng.wander(goal, steps, slides);
			let moves = table.solve(&start).unwrap();
			assert_eq!(replay(start, &moves), goal);
			// The end of a shortest solution is a shortest solution too.
			let (first, rest) = moves.split_at(moves.len() / 4);
			assert_eq!(table.solve(&replay(start, first)).unwrap().len(), rest.len());
		}
		let mut work = 0;
		assert_eq!(table.solve_counting(&sample, |count| work += count), first_answer);
		amounts_of_work.push(work);
		check_easy_boards(&table, goal, rng);
	}
	assert!(amounts_of_work.is_sorted_by(|a, b| a > b), "{amounts_of_work:?}");
}

fn check_easy_boards(table: &FifteenTable, goal: [u8; 16], rng: &mut Rng) {
	for steps in 0..70 {
		let start = rng.wander(goal, steps, slides);
		let distance = heap_search(start, |b| unit(slides(b)), |b| manhattan(b, &goal, 1), &goal);
		let moves = table.solve(&start).unwrap();
		assert_eq!((Some(moves.len() as u128), replay(start, &moves)), (distance, goal));
		assert_eq!(table.solve(&swapped(&start, cell_of(&start, 1), cell_of(&start, 2))), None);
	}
	// A few wrong entries in a table would escape random boards: try every board nearby.
	for (start, distance) in breadth_first(vec![goal], 13, slides) {
		assert_eq!(table.solve(&start).unwrap().len(), distance, "{start:?} {goal:?}");
	}
}

#[test]
fn blank_at_home_on_a_diagonal() {
	check_goal(15);
}

#[test]
fn blank_at_home_on_an_edge() {
	check_goal(8);
}

#[test]
#[ignore = "builds sixteen tables"]
fn blank_at_home_anywhere() {
	for home in 0..16 {
		check_goal(home);
	}
}

#[test]
fn parity() {
	let goal = solved();
	assert_eq!(solve(&swapped(&goal, 0, 1), &goal), None);
	assert_eq!(solve(&swapped(&goal, 11, 15), &goal).unwrap(), "D");
	assert_refuses("once each", || solve(&goal, &[1; 16]));
	assert_refuses("once each", || solvable(&[1; 16], &goal));
	assert_refuses("once each", || FifteenTable::new(&goal.map(|tile| tile * 17)));
}

#[test]
fn a_deep_board_is_as_far_from_the_goal_as_its_inverse() {
	let (rng, goal) = (&mut Rng(25), solved());
	let table = FifteenTable::new(&goal);
	for _ in 0..30 {
		// With the blank at home, the moves that solve one, reversed, solve the other.
		let tiles = rng.shuffled(1..16);
		let board: [u8; 16] = std::array::from_fn(|cell| tiles.get(cell).copied().unwrap_or(0));
		let inverse = goal.map(|tile| goal[cell_of(&board, tile)]);
		let [there, back] =
			[board, inverse].map(|start| table.solve(&start).map(|moves| moves.len()));
		assert_eq!(there, back);
	}
}
