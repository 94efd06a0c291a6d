//! IDA* on the centre cells that differ from the commonest value there.
use astar_kit::plain_input::read;

const LINES: [[usize; 7]; 8] = [
	[0, 2, 6, 11, 15, 20, 22],
	[1, 3, 8, 12, 17, 21, 23],
	[10, 9, 8, 7, 6, 5, 4],
	[19, 18, 17, 16, 15, 14, 13],
	[23, 21, 17, 12, 8, 3, 1],
	[22, 20, 15, 11, 6, 2, 0],
	[13, 14, 15, 16, 17, 18, 19],
	[4, 5, 6, 7, 8, 9, 10],
];
const UNDO: [usize; 8] = [5, 4, 7, 6, 1, 0, 3, 2];

fn h(cells: &[usize; 24]) -> usize {
	let mut count = [0; 4];
	for cell in [6, 7, 8, 11, 12, 15, 16, 17] {
		count[cells[cell]] += 1;
	}
	8 - count[1].max(count[2]).max(count[3])
}

fn shift(cells: &mut [usize; 24], m: usize) {
	let first = cells[LINES[m][0]];
	for i in 0..6 {
		cells[LINES[m][i]] = cells[LINES[m][i + 1]];
	}
	cells[LINES[m][6]] = first;
}

/// Whether `plan` can be finished within the bound. If so, `cells` is left solved.
fn search(cells: &mut [usize; 24], bound: usize, plan: &mut Vec<usize>) -> bool {
	let h = h(cells);
	if h == 0 || plan.len() + h > bound {
		return h == 0;
	}
	for m in 0..8 {
		if plan.last() != Some(&UNDO[m]) {
			shift(cells, m);
			plan.push(m);
			if search(cells, bound, plan) {
				return true;
			}
			plan.pop();
			shift(cells, UNDO[m]);
		}
	}
	false
}

fn main() {
	while let first @ 1..=3 = read::<usize>() {
		let mut cells = [first; 24];
		cells[1..].fill_with(read);
		let (mut bound, mut plan) = (0, Vec::new());
		while !search(&mut cells, bound, &mut plan) {
			bound += 1;
		}
		let letters: String = plan.iter().map(|&m| (b'A' + m as u8) as char).collect();
		println!("{}", if plan.is_empty() { "No moves needed" } else { &letters });
		println!("{}", cells[6]);
	}
}
