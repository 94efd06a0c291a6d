#[allow(dead_code)]
pub mod fifteen_puzzle {
	//! IDA* finds a shortest solution of the 15-puzzle, for any goal.
	//!
	//! - Use when: the puzzle is a 4×4 sliding puzzle. Keep one `FifteenTable` for all boards with the
	//!   same goal, so that they share its pattern databases. To move up from `plain_idastar`, replace
	//!   your moves, your h and the call with `table.solve(&start)`. Each letter of `UDLR` says where
	//!   the blank goes.
	//! - Requires: a board lists its tiles row by row, with 0 for the blank. A call panics unless
	//!   each tile from 0 to 15 is there exactly once.
	//! - Time: an easy board takes less than a millisecond. Hard boards make the table build its
	//!   large databases, which takes a fraction of a second. After that, a random board takes milliseconds.
	//!   The time grows exponentially with the depth, so a board of more than 70 moves can take over a
	//!   minute. The search is fastest when the goal has its blank in a corner. To give up after some
	//!   amount of work, count the boards with `solve_counting`.
	//! - Memory: about 1 MB at first, and about 50 MB with the large databases.
	//! - Solves: aoj_fifteen_puzzle, uva_fifteen_puzzle.
	//! - Do not edit: the shape of the board or the patterns. For another puzzle, use `pattern_table`.
	//!
	//! How it works: at first, h is the sum of the Manhattan distances. When that needs too much work,
	//! the tiles are split into five *patterns* of 3 tiles, and later into patterns of 6, 6 and 3 tiles.
	//! A *pattern database* stores the fewest moves of a pattern's own tiles that bring them home, for
	//! every way to place them. A move shifts only one tile, so the sum of the values never
	//! overestimates. The search also looks up the transposed board, and uses the larger sum.
	//! `MoveFilter` skips sequences of moves that repeat other sequences. Boards are expanded in batches,
	//! by loops that have no `if`. So the processor can wait for many look-ups at the same time.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::fifteen_puzzle::{solve, FifteenTable};
	//!
	//! let goal = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];
	//! let start = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 11, 13, 14, 15, 12];
	//! let table = FifteenTable::new(&goal);
	//! assert_eq!(table.solve(&start).unwrap(), "RD");
	//!
	//! // For a single board, you need no table. Half of all boards have no solution.
	//! let two_tiles_swapped = [2, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];
	//! assert_eq!(solve(&two_tiles_swapped, &goal), None);
	//! ```
	use std::collections::{HashMap, HashSet};
	use std::ops::Range;
	use std::sync::{Arc, Mutex};

	const BLANK: u8 = 0;
	/// A move is an index into `LETTERS` and `OFFSETS`.
	const LETTERS: [char; 4] = ['U', 'D', 'L', 'R'];
	/// What each move adds to the cell of the blank.
	const OFFSETS: [i8; 4] = [-4, 4, -1, 1];

	/// Returns the moves of a shortest solution, or `None` if there is no solution.
	#[track_caller]
	pub fn solve(start: &[u8; 16], goal: &[u8; 16]) -> Option<String> {
		FifteenTable::new(goal).solve(start)
	}

	/// Tells whether `goal` can be reached from `start`.
	#[track_caller]
	pub fn solvable(start: &[u8; 16], goal: &[u8; 16]) -> bool {
		assert_each_tile_once(start);
		assert_each_tile_once(goal);
		parity(start) == parity(goal)
	}

	/// A solver for one goal. Its clones share its databases.
	#[derive(Clone)]
	pub struct FifteenTable {
		goal: [u8; 16],
		layout: Layout,
		progress: Arc<Mutex<Progress>>,
	}

	/// The guide that is in use, and the number of boards that all searches have made.
	struct Progress {
		guide: Arc<Guide>,
		boards_made: u64,
	}

	/// The databases are built when the searches would generate more boards than this without them.
	const BOARDS_BEFORE_SMALL_DATABASES: u64 = 300_000;
	const BOARDS_BEFORE_LARGE_DATABASES: u64 = 12_000_000;
	/// A round makes about this many times the boards of the round before it.
	const GROWTH: u64 = 6;

	impl FifteenTable {
		/// Prepares the solver. It builds no database yet.
		#[track_caller]
		pub fn new(goal: &[u8; 16]) -> FifteenTable {
			assert_each_tile_once(goal);
			let layout = Layout::new(goal);
			let progress = Progress { guide: Arc::new(Guide::manhattan(&layout)), boards_made: 0 };
			FifteenTable { goal: *goal, layout, progress: Arc::new(Mutex::new(progress)) }
		}

		/// Returns the moves of a shortest solution, or `None` if there is no solution.
		#[track_caller]
		pub fn solve(&self, start: &[u8; 16]) -> Option<String> {
			self.solve_counting(start, |_| {})
		}

		/// Does the same as `solve`. After each batch, it calls `count` with the number of new boards.
		#[track_caller]
		pub fn solve_counting(
			&self,
			start: &[u8; 16],
			mut count: impl FnMut(usize),
		) -> Option<String> {
			if !solvable(start, &self.goal) {
				return None;
			}
			let mut search = Search::new(&mut count);
			let mut bound = 0;
			loop {
				let guide = self.guide_after(search.boards_made);
				let root = guide.root(start, &self.layout);
				bound = bound.max(guide.h(root.board.views[0]));
				search.nodes[0] = root;
				search.boards_made = 0;
				let found = search.descend(&guide, 0..1, bound);
				self.progress.lock().unwrap().boards_made += search.boards_made;
				if found.is_some() {
					let letter = |&step: &usize| LETTERS[self.layout.mirror.step(step)];
					return Some(search.moves.iter().rev().map(letter).collect());
				}
				// h and the true distance are both even or both odd, so the bound can rise by 2.
				bound += 2;
			}
		}

		/// Returns the guide for the next round, given the boards that the last round has made.
		fn guide_after(&self, last_round: u64) -> Arc<Guide> {
			let mut progress = self.progress.lock().unwrap();
			let expected_boards = progress.boards_made + GROWTH * last_round;
			match progress.guide.heuristic {
				Heuristic::Manhattan if expected_boards > BOARDS_BEFORE_SMALL_DATABASES => {
					progress.guide = Arc::new(Guide::small(&self.layout));
				}
				Heuristic::Small(_) if expected_boards > BOARDS_BEFORE_LARGE_DATABASES => {
					progress.guide = Arc::new(Guide::large(&self.layout));
				}
				_ => {}
			}
			Arc::clone(&progress.guide)
		}
	}

	/// The number of boards that are expanded together, and the most children that they can have.
	const BATCH: usize = 128;
	const CHILDREN: usize = 4 * BATCH;

	/// A depth-first search in which a whole batch takes the place of one board.
	struct Search<'a> {
		/// The start, then its children, then the children of one batch of those, and so on.
		nodes: Vec<Node>,
		/// The moves of the solution, from the last one to the first one.
		moves: Vec<usize>,
		boards_made: u64,
		count: &'a mut dyn FnMut(usize),
		/// All batches share this working space, so it is cleared only once.
		origins: [Origin; CHILDREN],
		estimates: [u8; CHILDREN],
	}

	impl<'a> Search<'a> {
		fn new(count: &'a mut dyn FnMut(usize)) -> Search<'a> {
			Search {
				nodes: vec![Node::default()],
				moves: Vec::new(),
				boards_made: 0,
				count,
				origins: [Origin::default(); CHILDREN],
				estimates: [0; CHILDREN],
			}
		}

		/// Searches on from the nodes at these positions. If one of them leads to the goal, this
		/// pushes the moves from there, and returns its position.
		fn descend(&mut self, guide: &Guide, layer: Range<usize>, moves_left: u8) -> Option<usize> {
			if layer.is_empty() {
				return None;
			}
			if moves_left == 0 {
				// Every node here has h = 0, so it is the goal.
				return Some(layer.start);
			}
			for first in layer.clone().step_by(BATCH) {
				let batch = first..layer.end.min(first + BATCH);
				if self.nodes.len() < layer.end + 4 * batch.len() {
					self.nodes.resize(layer.end + 4 * batch.len(), Node::default());
				}
				let (earlier, room) = self.nodes.split_at_mut(layer.end);
				let made = guide.expand(&earlier[batch], room, &mut self.origins);
				let kept =
					guide.keep_within(&mut room[..made], moves_left - 1, &mut self.estimates);
				self.boards_made += made as u64;
				(self.count)(made);
				if let Some(found) =
					self.descend(guide, layer.end..layer.end + kept, moves_left - 1)
				{
					let origin = self.nodes[found].origin;
					self.moves.push(origin.step());
					return Some(first + origin.parent());
				}
			}
			None
		}
	}

	/// The tables from which a round takes its moves and its h.
	struct Guide {
		/// A board is the sum of `placed[slot][cell]` over its tiles.
		placed: [[PackedBoard; 16]; 16],
		heuristic: Heuristic,
		filter: MoveFilter,
	}

	/// The index of a database holds the cells of its pattern's slots, with four bits for each.
	enum Heuristic {
		Manhattan,
		Small([Vec<u8>; 5]),
		Large([Vec<u8>; 3]),
	}

	impl Guide {
		/// With this guide, a view of a board is its Manhattan distance.
		fn manhattan(layout: &Layout) -> Guide {
			let steps = |a: u8, b: u8| (a.max(b) - a.min(b)) as u64;
			let placed = place_all(|slot, cell| {
				let home = layout.homes[slot as usize];
				[steps(cell / 4, home / 4) + steps(cell % 4, home % 4), 0]
			});
			Guide { placed, heuristic: Heuristic::Manhattan, filter: MoveFilter::new(1) }
		}

		fn small(layout: &Layout) -> Guide {
			let patterns = [0..3, 3..6, 6..9, 9..12, 12..15];
			let databases =
				patterns.map(|slots| build_database(&layout.homes[slots], layout.blank));
			Guide::with_databases(layout, Heuristic::Small(databases), MoveFilter::new(5))
		}

		fn large(layout: &Layout) -> Guide {
			let patterns = [0..6, 6..12, 12..15];
			let databases =
				patterns.map(|slots| build_database(&layout.homes[slots], layout.blank));
			Guide::with_databases(layout, Heuristic::Large(databases), MoveFilter::new(9))
		}

		/// With databases, a view lists the cell of each slot. If the blank's home is on the diagonal,
		/// the second view is the transposed board, which is just as far from the goal.
		fn with_databases(layout: &Layout, heuristic: Heuristic, filter: MoveFilter) -> Guide {
			let Layout { homes, blank, .. } = *layout;
			let transpose = |cell: u8| cell % 4 * 4 + cell / 4;
			let second_view =
				|cell: u8| if transpose(blank) == blank { transpose(cell) } else { cell };
			let placed = place_all(|slot, cell| {
				let second_home = second_view(homes[slot as usize]);
				let second_slot = homes.iter().position(|&home| home == second_home).unwrap();
				[only_digit(cell, slot), only_digit(second_view(cell), second_slot as u8)]
			});
			Guide { placed, heuristic, filter }
		}

		fn root(&self, start: &[u8; 16], layout: &Layout) -> Node {
			let mut root = Node::default();
			for (cell, &tile) in start.iter().enumerate() {
				let cell = layout.mirror.cell(cell as u8);
				if tile == BLANK {
					root.blank = cell;
				} else {
					root.board.add(self.placed(layout.slot_of_tile[tile as usize], cell));
				}
			}
			root.history = MoveFilter::first_state(root.blank);
			root
		}

		/// Writes the children of a batch to the front of `room`, and returns their number. As a
		/// separate function, this loop can keep its values in registers.
		#[inline(never)]
		fn expand(
			&self,
			batch: &[Node],
			room: &mut [Node],
			origins: &mut [Origin; CHILDREN],
		) -> usize {
			let mut count = 0;
			for (parent, node) in batch.iter().enumerate() {
				for step in 0..4 {
					// Every move is written. If it is not counted, the next move overwrites it. This is
					// faster than an `if`, whose result the processor cannot predict.
					origins[count % CHILDREN] = Origin::new(parent, step);
					count += usize::from(self.filter.after(node.history, step) != FORBIDDEN);
				}
			}
			for (child, &origin) in room.iter_mut().zip(&origins[..count]) {
				*child = self.slide(&batch[origin.parent()], origin);
			}
			count
		}

		#[inline(always)]
		fn slide(&self, parent: &Node, origin: Origin) -> Node {
			let blank = (parent.blank as i8 + OFFSETS[origin.step()]) as u8;
			let mut board = parent.board;
			let slot = digit_at(board.slots, blank);
			board.remove(self.placed(slot, blank));
			board.add(self.placed(slot, parent.blank));
			Node { board, blank, history: self.filter.after(parent.history, origin.step()), origin }
		}

		#[inline(always)]
		fn placed(&self, slot: u8, cell: u8) -> &PackedBoard {
			&self.placed[slot as usize][cell as usize % 16]
		}

		/// Keeps the nodes whose h is at most `moves_left` in each view. It moves them to the front,
		/// and returns their number.
		#[inline(never)]
		fn keep_within(
			&self,
			nodes: &mut [Node],
			moves_left: u8,
			estimates: &mut [u8; CHILDREN],
		) -> usize {
			let views = if matches!(self.heuristic, Heuristic::Manhattan) { 1 } else { 2 };
			let mut count = nodes.len();
			for view in 0..views {
				// The look-ups have their own loop. There, none of them has to wait for an earlier one.
				for (estimate, node) in estimates.iter_mut().zip(&nodes[..count]) {
					*estimate = self.h(node.board.views[view]);
				}
				let mut kept = 0;
				for (i, &estimate) in estimates[..count].iter().enumerate() {
					// As in `expand`, a node that is not counted is overwritten.
					nodes[kept] = nodes[i];
					kept += usize::from(estimate <= moves_left);
				}
				count = kept;
			}
			count
		}

		#[inline(always)]
		fn h(&self, view: u64) -> u8 {
			// A slice of a known size lets the compiler check the bounds once, outside the loop.
			let look_up = |database: &[u8], first_slot: usize, slots: usize| {
				let size = 1 << (4 * slots);
				database[..size][(view >> (4 * first_slot)) as usize % size]
			};
			match &self.heuristic {
				Heuristic::Manhattan => view as u8,
				Heuristic::Small(databases) => {
					(0..5).map(|i| look_up(&databases[i], 3 * i, 3)).sum()
				}
				Heuristic::Large([a, b, c]) => {
					look_up(a, 0, 6) + look_up(b, 6, 6) + look_up(c, 12, 3)
				}
			}
		}
	}

	/// Lists the boards that have only one tile. `views(slot, cell)` gives their views.
	fn place_all(views: impl Fn(u8, u8) -> [u64; 2]) -> [[PackedBoard; 16]; 16] {
		let mut placed = [[PackedBoard::default(); 16]; 16];
		for slot in 0..15 {
			for cell in 0..16 {
				placed[slot as usize][cell as usize] =
					PackedBoard { views: views(slot, cell), slots: only_digit(slot, cell) };
			}
		}
		placed
	}

	/// A board that the search has reached.
	#[derive(Clone, Copy, Default)]
	struct Node {
		board: PackedBoard,
		blank: u8,
		/// The state of the `MoveFilter` after the moves so far.
		history: u16,
		origin: Origin,
	}

	/// The position of a node's parent in its batch, and the move from there, in 16 bits.
	#[derive(Clone, Copy, Default)]
	struct Origin(u16);

	impl Origin {
		#[inline(always)]
		fn new(parent: usize, step: usize) -> Origin {
			Origin((parent * 4 + step) as u16)
		}

		#[inline(always)]
		fn parent(self) -> usize {
			self.0 as usize / 4
		}

		#[inline(always)]
		fn step(self) -> usize {
			self.0 as usize % 4
		}
	}

	/// A board in three integers.
	#[derive(Clone, Copy, Default)]
	struct PackedBoard {
		/// The guide works out h from a view.
		views: [u64; 2],
		/// The slot in each cell, with four bits for each.
		slots: u64,
	}

	impl PackedBoard {
		#[inline(always)]
		fn add(&mut self, tile: &PackedBoard) {
			self.views[0] += tile.views[0];
			self.views[1] += tile.views[1];
			self.slots += tile.slots;
		}

		#[inline(always)]
		fn remove(&mut self, tile: &PackedBoard) {
			self.views[0] -= tile.views[0];
			self.views[1] -= tile.views[1];
			self.slots -= tile.slots;
		}
	}

	/// Returns the four-bit digit at this position.
	#[inline(always)]
	fn digit_at(digits: u64, position: u8) -> u8 {
		(digits >> (4 * position)) as u8 % 16
	}

	/// Returns a number that has `digit` at this position, and 0 at all others.
	#[inline(always)]
	fn only_digit(digit: u8, position: u8) -> u64 {
		(digit as u64) << (4 * position)
	}

	/// The search gives each tile a new name, its *slot*. These are the home cells of the slots when
	/// the blank's home is cell 0. A pattern is a range of slots, whose homes lie close together.
	const HOMES: [u8; 15] = [1, 4, 5, 8, 9, 12, 2, 3, 6, 7, 10, 11, 13, 14, 15];

	/// The goal as the search sees it.
	#[derive(Clone, Copy)]
	struct Layout {
		mirror: Mirror,
		slot_of_tile: [u8; 16],
		homes: [u8; 15],
		blank: u8,
	}

	impl Layout {
		fn new(goal: &[u8; 16]) -> Layout {
			let real_blank = goal.iter().position(|&tile| tile == BLANK).unwrap() as u8;
			let mirror = Mirror::for_blank(real_blank);
			let blank = mirror.cell(real_blank);
			// If the blank takes the home of a slot, that slot takes cell 0.
			let homes = HOMES.map(|home| if home == blank { 0 } else { home });
			let mut slot_of_tile = [0; 16];
			for (slot, &home) in homes.iter().enumerate() {
				slot_of_tile[goal[mirror.cell(home) as usize] as usize] = slot as u8;
			}
			Layout { mirror, slot_of_tile, homes, blank }
		}
	}

	/// The patterns suit a blank whose home is in the top left quarter. For any other goal, the search
	/// works on a mirror image of the puzzle.
	#[derive(Clone, Copy)]
	struct Mirror {
		flips_rows: bool,
		flips_columns: bool,
	}

	impl Mirror {
		fn for_blank(cell: u8) -> Mirror {
			Mirror { flips_rows: cell / 4 >= 2, flips_columns: cell % 4 >= 2 }
		}

		fn cell(self, cell: u8) -> u8 {
			let row = if self.flips_rows { 3 - cell / 4 } else { cell / 4 };
			let column = if self.flips_columns { 3 - cell % 4 } else { cell % 4 };
			row * 4 + column
		}

		fn step(self, step: usize) -> usize {
			let is_flipped = if step < 2 { self.flips_rows } else { self.flips_columns };
			// Opposite moves differ only in their lowest bit.
			if is_flipped {
				step ^ 1
			} else {
				step
			}
		}
	}

	/// The state after a move that the search must not try.
	const FORBIDDEN: u16 = u16::MAX;

	/// An automaton that forbids each short sequence of moves that does the same as a shorter one,
	/// or as one that comes earlier in the order of the moves. The first of all shortest solutions
	/// contains no such sequence, so the search still finds it.
	struct MoveFilter {
		next_state: Vec<[u16; 4]>,
	}

	/// A state of the filter is an allowed sequence of moves.
	#[derive(Clone, Copy)]
	struct Sequence {
		length: usize,
		/// The cell of the blank after the sequence.
		blank: u8,
		/// For each cell, the cell where its tile was before the sequence.
		sources: u64,
		/// The state for the same sequence without its first move.
		suffix: u16,
	}

	impl MoveFilter {
		/// The states 0 to 15 are the empty sequences, one for each cell of the blank.
		fn first_state(blank: u8) -> u16 {
			blank as u16
		}

		#[inline(always)]
		fn after(&self, state: u16, step: usize) -> u16 {
			self.next_state[state as usize][step]
		}

		/// Builds a filter that remembers this many moves. It lists the sequences by a breadth-first
		/// search, so a better sequence is always seen first.
		fn new(longest_history: usize) -> MoveFilter {
			let mut sequences = Vec::new();
			let mut effects = HashSet::new();
			for blank in 0..16 {
				let sources = 0xFEDC_BA98_7654_3210;
				sequences.push(Sequence { length: 0, blank, sources, suffix: FORBIDDEN });
				effects.insert((blank, sources));
			}
			let mut filter = MoveFilter { next_state: Vec::new() };
			while let Some(&old) = sequences.get(filter.next_state.len()) {
				let mut next_state = [FORBIDDEN; 4];
				for (step, state) in next_state.iter_mut().enumerate() {
					let blank = match cell_after(old.blank, step) {
						Some(cell) => cell,
						None => continue,
					};
					let suffix = if old.length == 0 {
						MoveFilter::first_state(blank)
					} else {
						filter.after(old.suffix, step)
					};
					let sources = swap_digits(old.sources, old.blank, blank);
					if suffix == FORBIDDEN || !effects.insert((blank, sources)) {
						continue;
					}
					if old.length == longest_history {
						*state = suffix;
					} else {
						*state = sequences.len() as u16;
						sequences.push(Sequence { length: old.length + 1, blank, sources, suffix });
					}
				}
				filter.next_state.push(next_state);
			}
			filter
		}
	}

	/// Returns the cell that a move takes the blank to, or `None` if it leaves the board.
	fn cell_after(cell: u8, step: usize) -> Option<u8> {
		let (row, column) = (cell / 4, cell % 4);
		let is_allowed = [row > 0, row < 3, column > 0, column < 3];
		if is_allowed[step] {
			Some((cell as i8 + OFFSETS[step]) as u8)
		} else {
			None
		}
	}

	fn swap_digits(digits: u64, a: u8, b: u8) -> u64 {
		let change = digit_at(digits, a) ^ digit_at(digits, b);
		digits ^ only_digit(change, a) ^ only_digit(change, b)
	}

	/// The distance of a placing that the breadth-first search has not reached.
	const UNREACHED: u8 = u8::MAX;

	/// Builds the database of one pattern by a breadth-first search from the goal.
	///
	/// A state has two parts. Its `Shape` says which cells the pattern's tiles occupy. Its *order* says
	/// which tile comes first, second and so on, when the board is read row by row. The moves depend
	/// only on the shape, so the search makes each move for a whole set of orders at once.
	fn build_database(homes: &[u8], blank: u8) -> Vec<u8> {
		let orders = Orders::new(homes.len());
		let shapes = reachable_shapes(homes, blank);
		let mut goal_order: Vec<usize> = (0..homes.len()).collect();
		goal_order.sort_by_key(|&tile| homes[tile]);

		// These hold one set of orders for each shape.
		let mut seen = vec![OrderSet::default(); shapes.len()];
		let mut layer = seen.clone();
		let mut next_layer = seen.clone();
		layer[0].insert(orders.number_of(&goal_order));
		// The index is [shape][order]. This suits the cache better than the final index.
		let mut distances: Vec<Vec<u8>> = vec![Vec::new(); shapes.len()];
		// Shapes that differ only in the blank share one entry, which keeps the lowest distance.
		let mut entry_of = vec![0u16; 1 << 16];
		for (id, shape) in shapes.iter().enumerate() {
			entry_of[shape.occupied as usize] = id as u16;
		}
		let mut new_orders = Vec::new();

		for distance in 0.. {
			let mut is_layer_empty = true;
			for (id, shape) in shapes.iter().enumerate() {
				let new_set = std::mem::take(&mut layer[id]).without(&seen[id]);
				new_set.list_into(&mut new_orders);
				if new_orders.is_empty() {
					continue;
				}
				is_layer_empty = false;
				seen[id].insert_all(&new_set);

				let by_order = &mut distances[entry_of[shape.occupied as usize] as usize];
				by_order.resize(orders.all.len(), UNREACHED);
				for &order in &new_orders {
					by_order[order] = by_order[order].min(distance);
				}

				for slide in &shape.slides {
					let target = &mut next_layer[slide.next_shape as usize];
					if slide.old_place == slide.new_place {
						target.insert_all(&new_set);
					} else {
						let reordered = orders.after(slide);
						for &order in &new_orders {
							target.insert(reordered[order] as usize);
						}
					}
				}
			}
			if is_layer_empty {
				break;
			}
			std::mem::swap(&mut layer, &mut next_layer);
		}
		index_by_cells(&shapes, &distances, &orders)
	}

	/// Copies the distances to the index that the search uses, where digit i is the cell of tile i.
	fn index_by_cells(shapes: &[Shape], distances: &[Vec<u8>], orders: &Orders) -> Vec<u8> {
		// For each order, the value of the digit that belongs to each place. Arrays of a fixed size
		// make the sum below faster. A smaller pattern leaves zeros at the end.
		let mut digit_values = vec![[0u32; 6]; orders.all.len()];
		for (values, order) in digit_values.iter_mut().zip(&orders.all) {
			for (place, &tile) in order.iter().enumerate() {
				values[place] = 1 << (4 * tile);
			}
		}
		let mut database = vec![0; 1 << (4 * orders.tiles)];
		for (shape, by_order) in shapes.iter().zip(distances) {
			if by_order.is_empty() {
				continue;
			}
			let mut cells = [0; 6];
			for (place, cell) in cells_of(shape.occupied).enumerate() {
				cells[place] = cell;
			}
			for (values, &distance) in digit_values.iter().zip(by_order) {
				let index: u32 = (0..6).map(|place| values[place] * cells[place]).sum();
				database[index as usize] = distance;
			}
		}
		database
	}

	/// Six tiles have 6! orders.
	const MOST_ORDERS: usize = 720;

	/// All the orders of a pattern's tiles. The number of an order is its position in `all`.
	struct Orders {
		tiles: usize,
		all: Vec<Vec<usize>>,
		/// `moved[i * tiles + j][order]` is the order after the tile at place i has moved to place j.
		moved: Vec<[u16; MOST_ORDERS]>,
	}

	impl Orders {
		fn new(tiles: usize) -> Orders {
			let mut orders = Orders { tiles, all: sorted_permutations(tiles), moved: Vec::new() };
			for old_place in 0..tiles {
				for new_place in 0..tiles {
					let mut reordered = [0; MOST_ORDERS];
					for (number, order) in orders.all.iter().enumerate() {
						let mut order = order.clone();
						let tile = order.remove(old_place);
						order.insert(new_place, tile);
						reordered[number] = orders.number_of(&order) as u16;
					}
					orders.moved.push(reordered);
				}
			}
			orders
		}

		fn number_of(&self, order: &[usize]) -> usize {
			self.all.partition_point(|other| other.as_slice() < order)
		}

		fn after(&self, slide: &Slide) -> &[u16; MOST_ORDERS] {
			&self.moved[slide.old_place as usize * self.tiles + slide.new_place as usize]
		}
	}

	fn sorted_permutations(size: usize) -> Vec<Vec<usize>> {
		let mut prefixes: Vec<Vec<usize>> = vec![Vec::new()];
		for _ in 0..size {
			let mut longer = Vec::new();
			for prefix in &prefixes {
				for item in (0..size).filter(|item| !prefix.contains(item)) {
					let mut next = prefix.clone();
					next.push(item);
					longer.push(next);
				}
			}
			prefixes = longer;
		}
		prefixes
	}

	/// A set of orders, with one bit for each.
	#[derive(Clone, Default)]
	struct OrderSet([u64; 12]);

	impl OrderSet {
		fn insert(&mut self, order: usize) {
			self.0[order / 64] |= 1 << (order % 64);
		}

		fn insert_all(&mut self, other: &OrderSet) {
			for (word, other_word) in self.0.iter_mut().zip(&other.0) {
				*word |= other_word;
			}
		}

		fn without(mut self, other: &OrderSet) -> OrderSet {
			for (word, other_word) in self.0.iter_mut().zip(&other.0) {
				*word &= !other_word;
			}
			self
		}

		/// Replaces the contents of `list` with the orders of this set.
		fn list_into(&self, list: &mut Vec<usize>) {
			list.clear();
			for (i, &word) in self.0.iter().enumerate() {
				let mut bits = word;
				while bits != 0 {
					list.push(i * 64 + bits.trailing_zeros() as usize);
					bits &= bits - 1; // This clears the lowest set bit.
				}
			}
		}
	}

	/// A set of cells, with one bit for each.
	type CellSet = u16;

	fn cells_of(set: CellSet) -> impl Iterator<Item = u32> {
		(0..16).filter(move |cell| (set >> cell) & 1 == 1)
	}

	/// Returns the cells next to any cell of the set. The masks stop a step from leaving its row.
	fn cells_next_to(set: CellSet) -> CellSet {
		(set << 4) | (set >> 4) | ((set & 0x7777) << 1) | ((set & 0xEEEE) >> 1)
	}

	/// Returns the cells that the blank can reach from `cell` without moving a tile of the pattern.
	fn blank_region(cell: u32, occupied: CellSet) -> CellSet {
		let mut region = 1 << cell;
		loop {
			let larger = region | (cells_next_to(region) & !occupied);
			if larger == region {
				return region;
			}
			region = larger;
		}
	}

	/// A shape is the set of cells that a pattern occupies, and the region that holds the blank. Moves
	/// of other tiles cost nothing here, so the blank's cell inside its region does not matter.
	struct Shape {
		occupied: CellSet,
		slides: Vec<Slide>,
	}

	/// A move of one of the pattern's tiles. It can change the place of that tile in the order.
	struct Slide {
		next_shape: u16,
		old_place: u8,
		new_place: u8,
	}

	/// Lists the shapes by a breadth-first search. The goal's shape has the number 0.
	fn reachable_shapes(homes: &[u8], blank: u8) -> Vec<Shape> {
		let at_goal: CellSet = homes.iter().map(|&home| 1 << home).sum();
		let mut queue = vec![(at_goal, blank_region(blank as u32, at_goal))];
		let mut numbers = HashMap::new();
		numbers.insert(queue[0], 0);
		let mut shapes = Vec::new();
		while let Some(&(occupied, region)) = queue.get(shapes.len()) {
			let mut slides = Vec::new();
			for (old_place, from) in cells_of(occupied).enumerate() {
				for to in cells_of(cells_next_to(1 << from) & region) {
					let next_occupied = occupied ^ (1 << from) ^ (1 << to);
					let key = (next_occupied, blank_region(from, next_occupied));
					let next_shape = *numbers.entry(key).or_insert(queue.len() as u16);
					if next_shape as usize == queue.len() {
						queue.push(key);
					}
					let cells_before: CellSet = (1 << to) - 1;
					let new_place = (next_occupied & cells_before).count_ones() as u8;
					slides.push(Slide { next_shape, old_place: old_place as u8, new_place });
				}
			}
			shapes.push(Shape { occupied, slides });
		}
		shapes
	}

	/// An inversion is a pair of tiles in the wrong order. A vertical move takes a tile past three
	/// others, and it changes the blank's row by one. So no move changes the parity of their total.
	fn parity(board: &[u8; 16]) -> usize {
		let mut total = 0;
		for (cell, &tile) in board.iter().enumerate() {
			if tile == BLANK {
				total += cell / 4;
			} else {
				total +=
					board[cell..].iter().filter(|&&later| later != BLANK && later < tile).count();
			}
		}
		total % 2
	}

	#[track_caller]
	fn assert_each_tile_once(board: &[u8; 16]) {
		// Bit t is set if tile t is there. Any tile that is too large sets bit 16.
		let mut tiles = 0;
		for &tile in board {
			tiles |= 1 << tile.min(16);
		}
		assert!(tiles == 0xFFFF, "{:?} does not hold 0 to 15 once each", board);
	}
}
