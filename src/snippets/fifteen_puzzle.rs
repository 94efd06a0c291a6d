#[allow(dead_code)]
pub mod fifteen_puzzle {
	//! A shortest solution of the 15-puzzle, by IDA* on additive 6-6-3 pattern tables.
	//!
	//! - Use when: a 4×4 sliding puzzle needs over 45 moves, or there are many boards. Keep one
	//!   `FifteenTable` for all boards that share a goal: each call of `solve` builds its own. A
	//!   letter of `UDLR` says where the blank goes.
	//! - Requires: boards hold 0 (the blank) to 15 once each, row by row; panics otherwise.
	//! - Time: a fraction of a second for the tables, then milliseconds for a random board. It is
	//!   exponential in the depth: the few boards near 80 moves take tens of seconds. It is
	//!   fastest when the goal's blank is in a corner.
	//! - Memory: 45 MB.
	//! - Solves: uva_fifteen_puzzle.
	//! - Do not edit: the board's shape or the patterns, which the tables' layout relies on. For
	//!   another puzzle use `plain_idastar`.
	//!
	//! ```
	//! use astar_kit::fifteen_puzzle::{solve, FifteenTable};
	//!
	//! let goal = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];
	//! let start = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 11, 13, 14, 15, 12];
	//! let swapped = [2, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];
	//! assert_eq!(solve(&swapped, &goal), None); // parity: no table is built
	//!
	//! let table = FifteenTable::new(&goal);
	//! assert_eq!(table.solve(&start).unwrap(), "RD");
	//! ```
	use std::collections::{HashMap, HashSet};

	/// The letter of each move and how it shifts the blank. Move `m ^ 1` undoes move `m`.
	const MOVES: [(char, i8); 4] = [('U', -4), ('D', 4), ('L', -1), ('R', 1)];
	/// The homes of the three patterns' tiles (6, 6 and 3), when the blank's home is cell 0.
	const HOMES: [u8; 15] = [1, 4, 5, 8, 9, 12, 2, 3, 6, 7, 10, 11, 13, 14, 15];
	/// The boards expanded together, so that their table look-ups wait on memory side by side.
	const BATCH: usize = 128;
	/// In `useful_moves`, a move that is not to be tried.
	const NEVER: u16 = u16::MAX;

	/// The moves of a shortest solution, or `None` if there is none.
	#[track_caller]
	pub fn solve(start: &[u8; 16], goal: &[u8; 16]) -> Option<String> {
		solvable(start, goal).then(|| FifteenTable::new(goal))?.solve(start)
	}

	/// Whether `goal` can be reached: no move changes the parity of inversions plus blank row.
	#[track_caller]
	pub fn solvable(start: &[u8; 16], goal: &[u8; 16]) -> bool {
		parity(start) == parity(goal)
	}

	/// The pattern tables for one goal.
	#[derive(Clone)]
	pub struct FifteenTable {
		goal: [u8; 16],
		/// Cells are XORed with this, which mirrors the blank's home into the top left quarter.
		mirror: u8,
		/// Tiles are renamed to slots, their homes' positions in `HOMES`.
		slot_of: [u8; 16],
		/// What a slot in a cell puts into a board's `Words`.
		placed: [[Words; 16]; 16],
		/// The fewest moves of a pattern's own tiles, by their cells, four bits each.
		tables: [Vec<u8>; 3],
		useful: Vec<[u16; 4]>,
	}

	/// Four bits an item: the cell of each slot in two views, then the slot in each cell. The
	/// second view is the board's transpose, which is just as far from the goal if the blank's
	/// home is on the diagonal; otherwise it is the board again.
	type Words = [u64; 3];

	#[derive(Clone, Copy, Default)]
	struct Node {
		words: Words,
		blank: u8,
		/// The latest moves, as a state of `useful_moves`.
		history: u16,
		/// Four times the parent's position in the layer above, plus the move from there.
		origin: u16,
	}

	impl FifteenTable {
		/// Builds the tables.
		#[track_caller]
		pub fn new(goal: &[u8; 16]) -> FifteenTable {
			parity(goal);
			let blank = goal.iter().take_while(|&&tile| tile != 0).count() as u8;
			let mirror = (blank & 8) / 8 * 12 + (blank & 2) / 2 * 3;
			let blank = blank ^ mirror;
			let homes = HOMES.map(|home| if home == blank { 0 } else { home });
			let transpose = |cell: u8| cell % 4 * 4 + cell / 4;
			let twin = |cell: u8| if transpose(blank) == blank { transpose(cell) } else { cell };
			let tile_at = |home: u8| goal[(home ^ mirror) as usize] as usize;
			let (mut slot_of, mut placed) = ([0; 16], [[[0; 3]; 16]; 16]);
			for (slot, &home) in (0..).zip(&homes) {
				slot_of[tile_at(home)] = slot;
			}
			let put = |item: u8, place: u8| (item as u64) << (4 * place);
			for ((slot, &home), by_cell) in (0..).zip(&homes).zip(&mut placed) {
				let twin_slot = slot_of[tile_at(twin(home))];
				for (cell, words) in (0..).zip(by_cell) {
					*words = [put(cell, slot), put(twin(cell), twin_slot), put(slot, cell)];
				}
			}
			let tables = [0..6, 6..12, 12..15].map(|slots| pattern_table(&homes[slots], blank));
			FifteenTable { goal: *goal, mirror, slot_of, placed, tables, useful: useful_moves() }
		}

		/// The moves of a shortest solution, or `None` if there is none.
		#[track_caller]
		pub fn solve(&self, start: &[u8; 16]) -> Option<String> {
			if !solvable(start, &self.goal) {
				return None;
			}
			let mut root = Node::default();
			for (cell, &tile) in (0..).zip(start) {
				match tile {
					0 => root.blank = cell ^ self.mirror,
					_ => self.toggle(&mut root, self.slot_of[tile as usize], cell ^ self.mirror),
				}
			}
			root.history = root.blank as u16;
			// h has the parity of the true distance, so the bound rises by two.
			let (mut bound, mut moves) = (self.h(root.words[0]), Vec::new());
			let mut layers = Vec::new();
			loop {
				layers.resize(bound as usize, [Node::default(); 4 * BATCH]);
				if self.descend(&[root], &mut layers, &mut moves).is_some() {
					let mirrored = |m: u8| (self.mirror >> (2 - (m & 2))) & 1;
					let letter = |&m: &u8| MOVES[(m ^ mirrored(m)) as usize].0;
					return Some(moves.iter().rev().map(letter).collect());
				}
				bound += 2;
			}
		}

		/// Searches depth first, a batch at a time, with as many moves left as there are layers.
		/// Gives the position of a board that leads to the goal, and pushes the moves, last first.
		fn descend(
			&self,
			boards: &[Node],
			layers: &mut [[Node; 4 * BATCH]],
			moves: &mut Vec<u8>,
		) -> Option<usize> {
			let (children, deeper) = match layers.split_first_mut() {
				Some(split) => split,
				None => return boards.first().map(|_| 0), // with no move left, h is 0: the goal
			};
			for (first, batch) in (0..).step_by(BATCH).zip(boards.chunks(BATCH)) {
				// The filters always write and then count: a branch could not be predicted. The
				// look-ups get a loop of their own, where no store has to wait for one.
				let (mut scratch, mut count) = ([0u16; 4 * BATCH], 0);
				for (parent, board) in (first..).zip(batch) {
					for (m, &next) in (0..).zip(&self.useful[board.history as usize]) {
						scratch[count % (4 * BATCH)] = parent << 2 | m;
						count += (next != NEVER) as usize;
					}
				}
				for (child, &origin) in children.iter_mut().zip(&scratch[..count]) {
					*child = self.slide(boards[origin as usize / 4], origin);
				}
				for view in 0..2 {
					for (h, child) in scratch.iter_mut().zip(&children[..count]) {
						*h = self.h(child.words[view]) as u16;
					}
					for i in 0..std::mem::take(&mut count) {
						children[count] = children[i];
						count += (scratch[i] as usize <= deeper.len()) as usize;
					}
				}
				if let Some(found) = self.descend(&children[..count], deeper, moves) {
					moves.push(children[found].origin as u8 % 4);
					return Some(children[found].origin as usize / 4);
				}
			}
			None
		}

		#[inline(always)]
		fn slide(&self, mut board: Node, origin: u16) -> Node {
			let m = origin as usize % 4;
			let (to, from) = (board.blank, (board.blank as i8 + MOVES[m].1) as u8);
			let slot = (board.words[2] >> (4 * from)) as u8;
			self.toggle(&mut board, slot, from);
			self.toggle(&mut board, slot, to);
			Node { blank: from, history: self.useful[board.history as usize][m], origin, ..board }
		}

		/// Puts a slot into a cell, or takes it out.
		#[inline(always)]
		fn toggle(&self, board: &mut Node, slot: u8, cell: u8) {
			let placed = &self.placed[slot as usize % 16][cell as usize % 16];
			board.words.iter_mut().zip(placed).for_each(|(word, placed)| *word ^= placed);
		}

		/// A move shifts one tile, which is in one pattern: so the three counts add up.
		#[inline(always)]
		fn h(&self, view: u64) -> u8 {
			let moves = |pattern: usize, size: usize| {
				self.tables[pattern][..size][(view >> (24 * pattern)) as usize % size]
			};
			moves(0, 1 << 24) + moves(1, 1 << 24) + moves(2, 1 << 12)
		}
	}

	/// An automaton that gives the next state by state and move; it starts at the blank's cell. It
	/// forbids each run of up to ten moves that does the same as a shorter or earlier run, so the
	/// earliest of the shortest solutions is left. A state is a run of up to nine.
	fn useful_moves() -> Vec<[u16; 4]> {
		// (the blank's cell, what became of each cell, the length, the run less its first move)
		let start = |blank: i8| (blank, 0xFEDC_BA98_7654_3210u64, 0, NEVER);
		let mut runs: Vec<_> = (0..16).map(start).collect();
		let mut seen: HashSet<_> = runs.iter().map(|run| (run.0, run.1)).collect();
		let mut next: Vec<[u16; 4]> = Vec::new();
		while let Some(&(blank, cells, length, tail)) = runs.get(next.len()) {
			next.push([0, 1, 2, 3].map(|m: usize| {
				let to = blank + MOVES[m].1;
				if !(0..16).contains(&to) || (m >= 2 && to / 4 != blank / 4) {
					return NEVER;
				}
				let tail = if length == 0 { to as u16 } else { next[tail as usize][m] };
				let change = (cells >> (4 * blank) ^ cells >> (4 * to)) & 15;
				let cells = cells ^ change << (4 * blank) ^ change << (4 * to);
				if tail == NEVER || !seen.insert((to, cells)) {
					NEVER
				} else if length == 9 {
					tail
				} else {
					runs.push((to, cells, length + 1, tail));
					runs.len() as u16 - 1
				}
			}));
		}
		next
	}

	/// A set of the up to 720 orders in which a pattern's tiles can lie, read row by row.
	type Orders = [u64; 12];

	/// Breadth first from the goal. The blank roams its region for free, so a state is a class
	/// (cells held, blank's region) and an order; all the orders of a class move together.
	fn pattern_table(homes: &[u8], blank: u8) -> Vec<u8> {
		let size = homes.len();
		let orders = permutations(size);
		let rank = |order: &Vec<usize>| orders.partition_point(|other| other < order);
		// `moved[i * size + j]` maps each order to the one with its item i moved to place j.
		let mut moved = vec![[0u16; 1024]; size * size];
		for (old, order) in orders.iter().enumerate() {
			for (pair, map) in moved.iter_mut().enumerate() {
				let mut order = order.clone();
				let tile = order.remove(pair / size);
				order.insert(pair % size, tile);
				map[old] = rank(&order) as u16;
			}
		}

		let classes = classes(homes.iter().map(|&home| 1 << home).sum(), blank, size);
		let mut goal_order: Vec<usize> = (0..size).collect();
		goal_order.sort_by_key(|&tile| homes[tile]);
		let mut next: Vec<Orders> = vec![[0; 12]; classes.len()];
		let (mut seen, mut now) = (next.clone(), next.clone());
		now[0][rank(&goal_order) / 64] = 1 << (rank(&goal_order) % 64);
		// By cells held, then by order: far kinder to the cache than the finished table.
		let (mut distances, mut list) = (vec![Vec::new(); 1 << 16], Vec::new());
		for distance in 0.. {
			let mut done = true;
			for (id, class) in classes.iter().enumerate() {
				let mut fresh = std::mem::take(&mut now[id]);
				list.clear();
				for (word, (fresh, seen)) in fresh.iter_mut().zip(&mut seen[id]).enumerate() {
					*fresh &= !*seen;
					*seen |= *fresh;
					let mut bits = *fresh;
					while bits != 0 {
						list.push(word * 64 + bits.trailing_zeros() as usize);
						bits &= bits - 1;
					}
				}
				if list.is_empty() {
					continue;
				}
				done = false;
				let by_order = &mut distances[class.held as usize];
				by_order.resize(orders.len(), u8::MAX);
				for &order in &list {
					// The first distance stays; only the unset 255 has its top bit. No branch.
					by_order[order] -= (by_order[order] >> 7) * (u8::MAX - distance);
				}
				for &(to, i, j) in &class.slides {
					let target = &mut next[to as usize];
					if i == j {
						target.iter_mut().zip(&fresh).for_each(|(word, fresh)| *word |= fresh);
					} else {
						let map = &moved[i as usize * size + j as usize];
						for order in list.iter().map(|&order| map[order % 1024] as usize) {
							target[order / 64] |= 1 << (order % 64);
						}
					}
				}
			}
			if done {
				break;
			}
			std::mem::swap(&mut now, &mut next);
		}
		by_cells(&distances, &orders)
	}

	/// All the orders of `size` tiles, sorted.
	fn permutations(size: usize) -> Vec<Vec<usize>> {
		let mut orders = vec![Vec::new()];
		for _ in 0..size {
			let longer = |order: Vec<usize>| {
				let unused: Vec<_> = (0..size).filter(|tile| !order.contains(tile)).collect();
				unused.into_iter().map(move |tile| [&order[..], &[tile]].concat())
			};
			orders = orders.into_iter().flat_map(longer).collect();
		}
		orders
	}

	/// Rearranges the distances for the search, which knows each tile's cell, four bits each.
	fn by_cells(distances: &[Vec<u8>], orders: &[Vec<usize>]) -> Vec<u8> {
		let mut table = vec![0; 1 << (4 * orders[0].len())];
		// Arrays of six, padded with zeros, let the sum be unrolled.
		let six = |items: &mut dyn Iterator<Item = u32>| [0; 6].map(|_| items.next().unwrap_or(0));
		let weights: Vec<_> =
			orders.iter().map(|order| six(&mut order.iter().map(|tile| 1 << (4 * tile)))).collect();
		for (held, by_order) in distances.iter().enumerate().filter(|set| !set.1.is_empty()) {
			let cells = six(&mut cells_of(held as u16));
			for (weights, &distance) in weights.iter().zip(by_order) {
				table[(0..6).map(|i| weights[i] * cells[i]).sum::<u32>() as usize] = distance;
			}
		}
		table
	}

	fn cells_of(set: u16) -> impl Iterator<Item = u32> {
		(0..16).filter(move |cell| set >> cell & 1 == 1)
	}

	struct Class {
		held: u16,
		/// (the class reached, the moved tile's place in the order before, and after).
		slides: Vec<(u16, u8, u8)>,
	}

	/// Every class that can be reached from the first, which is the goal's.
	fn classes(held: u16, blank: u8, size: usize) -> Vec<Class> {
		let around = |set: u16| set << 4 | set >> 4 | (set & 0x7777) << 1 | (set & 0xEEEE) >> 1;
		let flood = |held: u16, from: u16| {
			(size..15).fold(from, |region, _| region | (around(region) & !held))
		};
		let place = |held: u16, cell: u32| (held & ((1 << cell) - 1)).count_ones() as u8;
		let (mut found, mut classes) = (vec![(held, flood(held, 1 << blank))], Vec::new());
		let mut ids = HashMap::new();
		ids.insert(found[0], 0);
		while let Some(&(held, region)) = found.get(classes.len()) {
			let mut class = Class { held, slides: Vec::new() };
			for (i, from) in cells_of(held).enumerate() {
				for to in cells_of(around(1 << from) & region) {
					let after = held ^ (1 << from) ^ (1 << to);
					let key = (after, flood(after, 1 << from));
					let id = *ids.entry(key).or_insert_with(|| {
						found.push(key);
						found.len() as u16 - 1
					});
					class.slides.push((id, i as u8, place(after, to)));
				}
			}
			classes.push(class);
		}
		classes
	}

	#[track_caller]
	fn parity(board: &[u8; 16]) -> usize {
		let held = board.iter().fold(0, |held, &tile| held | 1 << tile.min(16));
		assert!(held == 0xFFFF, "{:?} does not hold 0 to 15 once each", board);
		let count = |i: usize| match board[i] {
			0 => i / 4,
			tile => board[i..].iter().filter(|&&later| later != 0 && later < tile).count(),
		};
		(0..16).map(count).sum::<usize>() % 2
	}
}
