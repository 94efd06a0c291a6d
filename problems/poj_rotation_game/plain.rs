//! State: the 24 cells, and the move just made, so that the plan can be spelled out.
//! Heuristic: 8 less the count of the centre's commonest value. A move brings one cell into the
//! centre. IDA* tries the moves in order, so its first plan is the alphabetically first.
use astar_kit::plain_idastar::idastar;
use astar_kit::plain_input::read;

type State = ([u8; 24], Option<usize>);

const LINES: [[usize; 7]; 4] = [
	[0, 2, 6, 11, 15, 20, 22],
	[1, 3, 8, 12, 17, 21, 23],
	[10, 9, 8, 7, 6, 5, 4],
	[19, 18, 17, 16, 15, 14, 13],
];
const UNDO: [usize; 8] = [5, 4, 7, 6, 1, 0, 3, 2];
const CENTRE: [usize; 8] = [6, 7, 8, 11, 12, 15, 16, 17];

fn shifts(&(cells, last): &State, _left: u64, out: &mut Vec<(State, u64)>) {
	for m in (0..8).filter(|&m| last != Some(UNDO[m])) {
		// One place back is six places on.
		let (line, by) = if m < 4 { (LINES[m], 1) } else { (LINES[UNDO[m]], 6) };
		let mut next = cells;
		for i in 0..7 {
			next[line[i]] = cells[line[(i + by) % 7]];
		}
		out.push(((next, Some(m)), 1));
	}
}

fn h((cells, _): &State) -> u64 {
	let count = |value: u8| CENTRE.iter().filter(|&&cell| cells[cell] == value).count() as u64;
	8 - count(1).max(count(2)).max(count(3))
}

fn main() {
	while let first @ 1..=3 = read::<u8>() {
		let mut cells = [first; 24];
		cells[1..].fill_with(read);
		let plan = idastar((cells, None), shifts, h, |state| h(state) == 0, 20).unwrap();
		let moves = plan.states.iter().filter_map(|state| state.1);
		let letters: String = moves.map(|m| (b'A' + m as u8) as char).collect();
		println!("{}", if letters.is_empty() { "No moves needed" } else { &letters });
		println!("{}", plan.states.last().unwrap().0[CENTRE[0]]);
	}
}
