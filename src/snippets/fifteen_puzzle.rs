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

	/// The letter of each move and how it shifts the blank. Move `m ^ 1` undoes move `m`.
	const MOVES: [(char, i8); 4] = [('U', -4), ('D', 4), ('L', -1), ('R', 1)];
	/// The homes of the three patterns' tiles (6, 6 and 3), when the blank's home is cell 0.
	const HOMES: [u8; 15] = [1, 4, 5, 8, 9, 12, 2, 3, 6, 7, 10, 11, 13, 14, 15];
	/// The boards expanded together, so that their table look-ups wait on memory side by side.
	const BATCH: usize = 128;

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
		/// The second view of a board is its transpose, which is just as far from the goal if
		/// the blank's home is on the diagonal; otherwise it is the board again.
		twin_cell: [u8; 16],
		twin_slot: [u8; 16],
		/// The fewest moves of a pattern's own tiles, by their cells, four bits each.
		tables: [Vec<u8>; 3],
		/// The moves worth trying, a bit each, by the last five.
		useful: [u8; 1024],
	}

	#[derive(Clone, Copy, Default)]
	struct Node {
		/// The slot in each cell, four bits each.
		slots: u64,
		/// In each view, the cell of each slot.
		views: [u64; 2],
		blank: u8,
		/// The moves worth trying next, a bit each.
		onward: u8,
		/// The moves that led here, two bits each, the last lowest.
		history: u16,
		/// A position in the layer above.
		parent: u16,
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
			let (mut slot_of, mut twin_cell, mut twin_slot) = ([0; 16], [0; 16], [0; 16]);
			for (cell, twin) in (0..).zip(&mut twin_cell) {
				*twin = if transpose(blank) == blank { transpose(cell) } else { cell };
			}
			let tile_at = |home: u8| goal[(home ^ mirror) as usize] as usize;
			for (slot, &home) in (0..).zip(&homes) {
				slot_of[tile_at(home)] = slot;
			}
			for (twin, &home) in twin_slot.iter_mut().zip(&homes) {
				*twin = slot_of[tile_at(twin_cell[home as usize])];
			}
			let tables = [0..6, 6..12, 12..15].map(|slots| pattern_table(&homes[slots], blank));
			let useful = useful_moves();
			FifteenTable { goal: *goal, mirror, slot_of, twin_cell, twin_slot, tables, useful }
		}

		/// The moves of a shortest solution, or `None` if there is none.
		#[track_caller]
		pub fn solve(&self, start: &[u8; 16]) -> Option<String> {
			if !solvable(start, &self.goal) {
				return None;
			}
			let mut root = Node::default();
			for (cell, &tile) in (0..).zip(start) {
				let (cell, slot) = (cell ^ self.mirror, self.slot_of[tile as usize]);
				if tile == 0 {
					root.blank = cell;
				} else {
					root.slots |= (slot as u64) << (4 * cell);
					self.shift_views(&mut root, slot as usize, cell);
				}
			}
			root.onward = legal_moves(root.blank);
			// h has the parity of the true distance, so the bound rises by two.
			let (mut bound, mut moves) = (self.h(root.views[0]), Vec::new());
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
					for m in 0..4 {
						scratch[count % (4 * BATCH)] = parent << 2 | m;
						count += (board.onward >> m & 1) as usize;
					}
				}
				for (child, &pair) in children.iter_mut().zip(&scratch[..count]) {
					let parent = pair >> 2;
					*child = Node { parent, ..self.slide(boards[parent as usize], pair as u8 & 3) };
				}
				for view in 0..2 {
					for (h, child) in scratch.iter_mut().zip(&children[..count]) {
						*h = self.h(child.views[view]) as u16;
					}
					for i in 0..std::mem::take(&mut count) {
						children[count] = children[i];
						count += (scratch[i] as usize <= deeper.len()) as usize;
					}
				}
				if let Some(found) = self.descend(&children[..count], deeper, moves) {
					moves.push(children[found].history as u8 & 3);
					return Some(children[found].parent as usize);
				}
			}
			None
		}

		#[inline(always)]
		fn slide(&self, mut board: Node, m: u8) -> Node {
			let (to, from) = (board.blank, (board.blank as i8 + MOVES[m as usize & 3].1) as u8);
			let slot = board.slots >> (4 * from) & 15;
			board.slots ^= slot << (4 * from) ^ slot << (4 * to);
			self.shift_views(&mut board, slot as usize, from ^ to);
			let history = board.history << 2 | m as u16;
			let onward = legal_moves(from) & self.useful[history as usize % 1024];
			Node { blank: from, onward, history, ..board }
		}

		/// XORs a slot's cell with `change`. Transposing only reorders bits, so it commutes.
		#[inline(always)]
		fn shift_views(&self, board: &mut Node, slot: usize, change: u8) {
			let twin_change = self.twin_cell[change as usize & 15] as u64;
			board.views[0] ^= (change as u64) << (4 * slot);
			board.views[1] ^= twin_change << (4 * self.twin_slot[slot]);
		}

		/// A move shifts one tile, which is in one pattern: so the three counts add up.
		#[inline(always)]
		fn h(&self, view: u64) -> u8 {
			let six = |from: u32| (view >> from) as usize & 0xFF_FFFF;
			self.tables[0][six(0)] + self.tables[1][six(24)] + self.tables[2][six(48)]
		}
	}

	/// Bit m is set if move m keeps the blank on the board. The last hex digit is cell 0.
	fn legal_moves(blank: u8) -> u8 {
		const BY_CELL: u64 = 0x5DD9_7FFB_7FFB_6EEA;
		(BY_CELL >> (4 * blank)) as u8 & 15
	}

	/// No move undoes the last. Six moves round a 2×2 square end as six the other way round do, so
	/// only the way that starts up or down is kept.
	fn useful_moves() -> [u8; 1024] {
		let mut useful = [0; 1024];
		for (history, moves) in useful.iter_mut().enumerate() {
			*moves = !(1 << ((history & 3) ^ 1));
		}
		for &(across, along) in &[(2, 0), (2, 1), (3, 0), (3, 1)] {
			let round = [across, along, across ^ 1, along ^ 1, across];
			useful[round.iter().fold(0, |history, m| history << 2 | m)] &= !(1 << along);
		}
		useful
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
				list.iter().for_each(|&order| by_order[order] = by_order[order].min(distance));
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
		let weights: Vec<Vec<usize>> =
			orders.iter().map(|order| order.iter().map(|tile| 1 << (4 * tile)).collect()).collect();
		for (held, by_order) in distances.iter().enumerate().filter(|set| !set.1.is_empty()) {
			let cells: Vec<_> = cells_of(held as u16).collect();
			for (weights, &distance) in weights.iter().zip(by_order) {
				table[weights.iter().zip(&cells).map(|(w, &c)| w * c as usize).sum::<usize>()] =
					distance;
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
		let mut ids = std::collections::HashMap::new();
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
