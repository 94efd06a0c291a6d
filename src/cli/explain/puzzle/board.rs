//! 3×3 boards as people type them, and as they are drawn.
use astar_kit::plain_eight::Board;

const BLANKS: &str = "0xX_.*-";
const GAPS: &str = ",;/|[](){}\u{feff}";
const BOARDS_ABREAST: usize = 8;

pub fn read(text: &str) -> Result<Board, String> {
	let mut tiles = Vec::new();
	for mark in text.chars().filter(|&mark| !mark.is_whitespace() && !GAPS.contains(mark)) {
		tiles.push(match mark {
			'1'..='8' => mark as u8 - b'0',
			_ if BLANKS.contains(mark) => 0,
			_ => {
				return Err(format!(
					"It contains {mark:?}, but a cell must be 1 to 8, or a blank (0, x or _)."
				))
			}
		});
	}
	let board = Board::try_from(&tiles[..]).map_err(|_| {
		let advice = "Write a board as 123406758, with 0 for the blank, or put it in quotes.";
		format!("It needs 9 cells, but it has {}. {advice}", tiles.len())
	})?;
	match (0..9).find(|&cell| board[..cell].contains(&board[cell])).map(|cell| board[cell]) {
		Some(0) => Err("It has two blanks.".to_string()),
		Some(tile) => Err(format!("It has the tile {tile} twice.")),
		None => Ok(board),
	}
}

/// With the blank left out.
pub fn inversions(board: &Board) -> usize {
	let smaller_after = |i: usize| board[i..].iter().filter(|&&t| t != 0 && t < board[i]).count();
	(0..9).map(smaller_after).sum()
}

/// The board after the blank's move, unless that leaves the board.
pub fn slid(mut board: Board, letter: char) -> Option<Board> {
	let blank = board.iter().position(|&tile| tile == 0)?;
	let to = match letter {
		'U' if blank >= 3 => blank - 3,
		'D' if blank < 6 => blank + 3,
		'L' if blank % 3 > 0 => blank - 1,
		'R' if blank % 3 < 2 => blank + 1,
		_ => return None,
	};
	board.swap(blank, to);
	Some(board)
}

/// The boards along the way, side by side, each under the move that made it.
pub fn film(start: Board, moves: &str) -> String {
	let mut frames = vec![("start".to_string(), start)];
	for (number, letter) in (1..).zip(moves.chars()) {
		let next = slid(frames[frames.len() - 1].1, letter).expect("a solution's moves are legal");
		frames.push((format!("{number}: {letter}"), next));
	}
	let mut text = String::new();
	for frames in frames.chunks(BOARDS_ABREAST) {
		text.push('\n');
		for line in 0..4 {
			let part = |(title, board): &(String, Board)| match board.chunks(3).nth(line.max(1) - 1)
			{
				Some([a, b, c]) if line > 0 => format!("{a} {b} {c}").replace('0', "_"),
				_ => format!("{title:5}"),
			};
			text += frames.iter().map(part).collect::<Vec<_>>().join("    ").trim_end();
			text.push('\n');
		}
	}
	text
}
