//! `explain puzzle`.
use super::explain;
use crate::common::boards::{from_digits, manhattan, replay, slides};
use crate::common::random::Rng;
use crate::common::textbook::breadth_first;
use crate::process::{kit, run};

#[test]
fn a_board_as_people_type_it() {
	let output = explain("puzzle 123406758", "").quiet();
	let film = "start    1: D     2: R\n1 2 3    1 2 3    1 2 3\n4 _ 6    4 5 6    4 5 6\n7 5 8    7 _ 8    7 8 _\n";
	assert!(output.contains("2 (even) in the board, 0 (even) in the goal"), "{output}");
	assert!(output.contains("moves of the blank: 2 (DR)\n") && output.contains(film));
	assert_eq!(explain("puzzle 1 2 3 4 x 6 7 5 8", "").quiet(), output);
	for board in
		["123/4_6/758", "[[1,2,3],[4,0,6],[7,5,8]]", "\u{feff}1\t2 3\r\n4 . 6\r\n7 5 8\r\n"]
	{
		assert_eq!(run(kit("explain puzzle").arg(board), "").quiet(), output);
	}
}

#[test]
#[ignore = "searches all boards many times"]
fn it_agrees_with_breadth_first_search() {
	let (rng, goal) = (&mut Rng(32), from_digits("123804765"));
	let distances = breadth_first(vec![goal], 99, slides);
	for board in (0..24).map(|_| <[u8; 9]>::try_from(rng.shuffled(0..9)).unwrap()).chain([goal]) {
		let digits = String::from_iter(board.map(|tile| (b'0' + tile) as char));
		let output = explain(&format!("puzzle {digits} --to 123804765"), "").quiet();
		let Some(&distance) = distances.get(&board) else {
			assert!(output.ends_with("there is no solution\n"));
			continue;
		};
		let letters = output.lines().nth(2).unwrap().matches(['U', 'D', 'L', 'R']);
		let letters = String::from_iter(letters);
		assert_eq!((replay(board, &letters), letters.len()), (goal, distance));
		let figures = |line: &str| line.split_whitespace().flat_map(str::parse).collect();
		let rows: Vec<Vec<usize>> =
			output.lines().filter(|it| it.contains("A* ")).map(figures).collect();
		assert!(rows.len() == 4 && rows.iter().all(|row| row[1] == distance));
		assert_eq!(rows[2][0] as u64, manhattan(&board, &goal, 1));
		// With h = 0, A* expands every nearer board and none that is farther.
		let from_board = breadth_first(vec![board], distance, slides);
		let nearer = from_board.values().filter(|&&steps| steps < distance).count();
		assert!((nearer..from_board.len()).contains(&rows[0][2]));
		assert!(rows[0][2] >= rows[1][2] && rows[1][2] >= rows[2][2]);
	}
}

#[test]
fn bad_boards_are_named() {
	let calls = [
		("", "9 cells, but it has 0"),
		("12345678", "9 cells, but it has 8"),
		("123456789", "contains '9'"),
		("113456780", "tile 1 twice"),
		("1234567x0", "two blanks"),
		("123456780 --to 12", "after --to is not valid"),
		("123456780 --to 1 2 3 4 5 6 7 8 0", "in quotes"),
	];
	for (words, cause) in &calls {
		explain(&format!("puzzle {words}"), "").refused(cause);
	}
}
