//! IDA* on the sum of pattern databases of four tiles, each built by 0-1 breadth-first search.
use astar_kit::plain_input::read;
use std::collections::VecDeque;

/// A key has four bits for the cell of the blank, and four for the cell of each tile of the group.
struct Database {
	group: Vec<usize>,
	distances: Vec<u8>,
}

fn key(group: &[usize], cells: &[usize]) -> usize {
	group.iter().fold(0, |key, &tile| key << 4 | cells[tile]) << 4 | cells[0]
}

fn build(group: &[usize], homes: &[usize], beside: &[Vec<usize>]) -> Database {
	let mut distances = vec![u8::MAX; 1 << 20];
	let mut queue = VecDeque::from([(key(group, homes), 0)]);
	while let Some((placing, distance)) = queue.pop_front() {
		if distances[placing] != u8::MAX {
			continue;
		}
		distances[placing] = distance;
		let blank = placing & 15;
		for &to in &beside[blank] {
			let change = blank ^ to;
			match (1..=group.len()).find(|i| placing >> (4 * i) & 15 == to) {
				Some(i) => queue.push_back((placing ^ change ^ change << (4 * i), distance + 1)),
				None => queue.push_front((placing ^ change, distance)),
			}
		}
	}
	Database { group: group.to_vec(), distances }
}

struct Puzzle {
	beside: Vec<Vec<usize>>,
	databases: Vec<Database>,
}

impl Puzzle {
	/// `cells` has the cell of each tile. The blank came from the cell `last`.
	fn can_solve(&self, cells: &mut [usize], last: usize, left: u8) -> bool {
		let h: u8 = self.databases.iter().map(|it| it.distances[key(&it.group, cells)]).sum();
		if h == 0 || h > left {
			return h == 0;
		}
		let blank = cells[0];
		for &to in self.beside[blank].iter().filter(|&&to| to != last) {
			let tile = cells.iter().position(|&cell| cell == to).unwrap();
			cells.swap(0, tile);
			if self.can_solve(cells, blank, left - 1) {
				return true;
			}
			cells.swap(0, tile);
		}
		false
	}
}

fn main() {
	let (rows, cols, count): (usize, usize, usize) = (read(), read(), read());
	let n = rows * cols;
	let steps = |a: usize, b: usize| (a / cols).abs_diff(b / cols) + (a % cols).abs_diff(b % cols);
	let beside: Vec<Vec<_>> =
		(0..n).map(|a| (0..n).filter(|&b| steps(a, b) == 1).collect()).collect();
	let homes: Vec<usize> = (0..n).map(|tile| (tile + n - 1) % n).collect();
	let mut tiles: Vec<usize> = (1..n).collect();
	tiles.sort_by_key(|&tile| if rows < cols { homes[tile] % cols } else { tile });
	let databases = tiles.chunks(4).map(|group| build(group, &homes, &beside)).collect();
	let puzzle = Puzzle { beside, databases };

	for _ in 0..count {
		let mut cells = vec![0; n];
		for cell in 0..n {
			cells[read::<usize>()] = cell;
		}
		// A slide changes both this parity and that of the blank's distance from its home.
		let passed =
			|a: usize| (0..n).filter(|&b| homes[a] < homes[b] && cells[a] > cells[b]).count();
		let parity = (0..n).map(passed).sum::<usize>() % 2;
		if parity != steps(cells[0], homes[0]) % 2 {
			println!("-1");
			continue;
		}
		let mut bounds = (parity as u8..).step_by(2);
		println!("{}", bounds.find(|&bound| puzzle.can_solve(&mut cells, n, bound)).unwrap());
	}
}
