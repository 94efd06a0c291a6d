#[allow(dead_code)]
pub mod dense_bfs {
	//! A fast breadth-first search (BFS) finds the fewest moves between numbered states.
	//!
	//! - Use when: a state is a number below n, such as `row * cols + col`, and every move costs 1.
	//!   To move up from `plain_bfs`, number the states, and write `out.push(next)` without a label.
	//!   If there is only one goal and the states multiply quickly, `meet` finds far fewer states.
	//! - Requires: each state must be below n, and n must be below 2^32. It panics otherwise. In
	//!   `meet`, `backward` must list the states from which a forward move leads to the given state.
	//!   The start or the goal may be a state that no move enters, such as a wall. After the search,
	//!   `meet` calls the moves again, on the meeting point and on a sample of both sides. The first
	//!   call also runs a short BFS. It panics if these checks show that the moves disagree. A sample can
	//!   miss that mistake, and then the answer may be wrong.
	//! - Time: O(e), where e is the number of moves tried. `distances` adds O(n).
	//! - Memory: `distance` needs about one bit for each state, and `meet` needs twice that. Both
	//!   add 4 bytes for each state in the last two layers. `path` adds 8 bytes for each state that it
	//!   finds, and 8 more for each state on the path. `distances` adds 4 bytes for each of the n states.
	//! - Solves: atcoder_third_avenue, cses_monsters, uva_knight_moves.
	//! - Do not edit: `Frontier` or `Side`. Your moves and limits go in the closures.
	//!
	//! How it works: a layer is the set of states at one distance from the starts. The search expands
	//! one layer after another, so it does not have to store any distance. One bit says whether a
	//! state was seen. `out.push` tests that bit at once, and puts only a new state into the queue.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::dense_bfs::{cell_after, neighbours, DenseBfs, Frontier, FOUR};
	//!
	//! // A cell is row * 4 + column.
	//! let map = [
	//!     *b"..#.",
	//!     *b"#...",
	//!     *b"..#.",
	//! ].concat();
	//! let steps = |cell: usize, out: &mut Frontier| {
	//!     // Here `for_each` is faster than `for`, because the compiler can unroll it.
	//!     neighbours(cell, (3, 4), &FOUR).for_each(|next| {
	//!         // `has_seen` is optional. Ask it first if the other test is expensive.
	//!         if !out.has_seen(next) && map[next] != b'#' {
	//!             out.push(next);
	//!         }
	//!     });
	//! };
	//! // The moves also get g, the number of moves so far.
	//! let moves = |cell: usize, _g: u64, out: &mut Frontier| steps(cell, out);
	//! let is_goal = |cell: usize| cell == 3;
	//!
	//! // One search serves any number of calls. `None` means that there is no path.
	//! let mut search = DenseBfs::new(map.len());
	//! assert_eq!(search.distance([0], moves, is_goal), Some(5));
	//!
	//! let path = search.path([0], moves, is_goal).unwrap();
	//! assert_eq!(path.cost, 5);
	//! assert_eq!(path.states, [0, 1, 5, 6, 7, 3]);
	//!
	//! let distances = search.distances([0], moves);
	//! assert_eq!(distances.get(8), Some(4));
	//! assert_eq!(distances.get(2), None);
	//!
	//! // Every step can be undone, so the backward moves are the same as the forward ones.
	//! assert_eq!(search.meet(0, 3, steps, steps), Some(5));
	//!
	//! // This takes one step in a known direction. The result is `None` outside the grid.
	//! assert_eq!(cell_after(1, (3, 4), FOUR[1]), Some(5));
	//! ```
	use std::ops::Range;

	/// A step is (rows down, columns right).
	pub type Step = (isize, isize);
	/// A size is (rows, columns).
	pub type Size = (usize, usize);
	/// The steps up, down, left and right.
	pub const FOUR: [Step; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
	/// The steps of a chess king. The first four are those of `FOUR`.
	pub const KING: [Step; 8] =
		[(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
	/// The jumps of a chess knight.
	pub const KNIGHT: [Step; 8] =
		[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

	/// Lists the cells inside the grid that `steps` lead to. A cell is `row * columns + column`.
	#[inline(always)]
	#[track_caller]
	pub fn neighbours(
		cell: usize,
		(rows, cols): Size,
		steps: &[Step],
	) -> impl Iterator<Item = usize> + '_ {
		if cell >= rows.saturating_mul(cols) {
			outside_grid(cell, (rows, cols));
		}
		let (r, c) = ((cell / cols) as isize, (cell % cols) as isize);
		// A negative row or column becomes a huge `usize`, so one test covers both borders.
		let stays_inside =
			move |&&(dr, dc): &&Step| ((r + dr) as usize) < rows && ((c + dc) as usize) < cols;
		let target = move |&(dr, dc): &Step| (cell as isize + dr * cols as isize + dc) as usize;
		steps.iter().filter(stays_inside).map(target)
	}

	/// Returns the cell that one step leads to, or `None` if it is outside the grid.
	#[inline(always)]
	#[track_caller]
	pub fn cell_after(cell: usize, size: Size, step: Step) -> Option<usize> {
		neighbours(cell, size, &[step]).next()
	}

	/// A shortest path.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path {
		/// The number of its moves.
		pub cost: u64,
		/// The states from a start to a goal. Both ends are included.
		pub states: Vec<usize>,
	}

	/// The fewest moves from a start to each state.
	#[derive(Clone, Debug)]
	pub struct Distances {
		/// A state that was not reached has 0.
		distance_plus_one: Vec<u32>,
	}

	impl Distances {
		/// Returns the fewest moves to `state`, or `None` if there is no path to it.
		#[inline]
		#[track_caller]
		pub fn get(&self, state: usize) -> Option<u64> {
			match self.distance_plus_one.get(state) {
				Some(&stored) => (stored as u64).checked_sub(1),
				None => not_a_state(state, self.distance_plus_one.len()),
			}
		}
	}

	/// A search has room for n states. Clearing it for a new call takes no longer than the last call.
	///
	/// `moves(state, g, out)` calls `out.push` for each move from `state`, where g is the distance of
	/// that state. It is called once for each state, in order of distance. To limit the distance, push
	/// nothing when g is at the limit.
	#[derive(Clone, Debug)]
	pub struct DenseBfs {
		start_side: Side,
		/// Only `meet` needs this side.
		goal_side: Option<Side>,
	}

	impl DenseBfs {
		/// Makes room for the states `0..n`.
		#[track_caller]
		pub fn new(n: usize) -> DenseBfs {
			assert!(
				n <= u32::MAX as usize,
				"too many states: {} is not below 2^32. Use `bfs`, which stores only the states that it finds.",
				n
			);
			DenseBfs { start_side: Side::new(n), goal_side: None }
		}

		/// Returns the fewest moves from any start to any goal, or `None` if there is no path.
		#[track_caller]
		pub fn distance(
			&mut self,
			starts: impl IntoIterator<Item = usize>,
			mut moves: impl FnMut(usize, u64, &mut Frontier),
			mut is_goal: impl FnMut(usize) -> bool,
		) -> Option<u64> {
			let side = &mut self.start_side;
			let mut layer = side.restart(starts);
			let mut g = 0;
			while !layer.is_empty() {
				let mut out = side.out();
				for position in layer.clone() {
					let state = out.queue[position] as usize;
					if is_goal(state) {
						return Some(g);
					}
					moves(state, g, &mut out);
				}
				layer = side.layer_after(layer);
				g += 1;
			}
			None
		}

		/// Returns a shortest path from any start to any goal, or `None` if there is no path. If there
		/// are several, it takes the one whose start comes first, and then the one whose moves were
		/// pushed first.
		#[track_caller]
		pub fn path(
			&mut self,
			starts: impl IntoIterator<Item = usize>,
			mut moves: impl FnMut(usize, u64, &mut Frontier),
			mut is_goal: impl FnMut(usize) -> bool,
		) -> Option<Path> {
			let side = &mut self.start_side;
			let mut layer = side.restart(starts);
			// The whole queue is kept. For each position in it, this is the position of the parent.
			let mut parents: Vec<u32> = vec![0; layer.end];
			let mut g = 0;
			while !layer.is_empty() {
				for position in layer.clone() {
					let state = side.queue[position] as usize;
					if is_goal(state) {
						return Some(path_to(position, g, &side.queue, &parents));
					}
					moves(state, g, &mut side.out());
					parents.resize(side.queue.len(), position as u32);
				}
				layer = layer.end..side.queue.len();
				g += 1;
			}
			None
		}

		/// Returns the fewest moves from any start to every state.
		#[track_caller]
		pub fn distances(
			&mut self,
			starts: impl IntoIterator<Item = usize>,
			mut moves: impl FnMut(usize, u64, &mut Frontier),
		) -> Distances {
			let mut distance_plus_one = vec![0; self.start_side.n];
			let record_and_move = |state: usize, g: u64, out: &mut Frontier| {
				distance_plus_one[state] = g as u32 + 1;
				moves(state, g, out);
			};
			self.distance(starts, record_and_move, |_state| false);
			Distances { distance_plus_one }
		}

		/// Returns the fewest moves from `start` to `goal`, or `None` if there is no path. It searches
		/// from both ends. `forward(state, out)` pushes the next states, and `backward(state, out)`
		/// pushes the previous ones. Either one may be called more than once for a state.
		#[track_caller]
		pub fn meet(
			&mut self,
			start: usize,
			goal: usize,
			mut forward: impl FnMut(usize, &mut Frontier),
			mut backward: impl FnMut(usize, &mut Frontier),
		) -> Option<u64> {
			let n = self.start_side.n;
			let is_first_call = self.goal_side.is_none();
			let start_side = &mut self.start_side;
			let goal_side = self.goal_side.get_or_insert_with(|| Side::new(n));
			let mut start_layer = start_side.restart(Some(start));
			let mut goal_layer = goal_side.restart(Some(goal));
			if start == goal {
				return Some(0);
			}

			// If the sides have depths a and b and have not met, the distance is more than a + b. So
			// the first meeting in the next layer gives the distance.
			let mut depths = 0;
			let mut meeting = None;
			while meeting.is_none() && !start_layer.is_empty() && !goal_layer.is_empty() {
				// The start goes first, because the goal's side never finds a start that no move enters.
				meeting = if start_layer.len() <= goal_layer.len() {
					start_side.expand_layer(&mut start_layer, &mut forward, goal_side)
				} else {
					goal_side.expand_layer(&mut goal_layer, &mut backward, start_side)
				};
				depths += 1;
			}

			// A wrong backward move can invent a path, so the goal's side gets more samples.
			let mut from_start = start_side.sample(meeting, if is_first_call { 8 } else { 1 });
			let mut from_goal = goal_side.sample(meeting, if is_first_call { 64 } else { 1 });
			let has_entered_goal = start_side.has_seen(goal);
			let mut check =
				Check { side: start_side, forward: &mut forward, backward: &mut backward };
			let is_goal_closed = !has_entered_goal && check.is_closed(goal);
			// The moves out of a state that no move enters cannot be undone, and that is no mistake.
			from_start.retain(|&state| state != start);
			from_goal.retain(|&state| state != goal || !is_goal_closed);
			if let Some((from, to)) = check.unmirrored_move(&from_start) {
				panic!("the forward move from {} to {} has no backward move", from, to);
			}
			if let Some((from, to)) = check.reversed().unmirrored_move(&from_goal) {
				panic!("the backward move from {} to {} has no forward move", from, to);
			}
			let distance = if meeting.is_some() && !is_goal_closed { Some(depths) } else { None };
			if is_first_call {
				let is_beaten = check.finds_path(start, goal, distance.unwrap_or(u64::MAX));
				assert!(!is_beaten, "a forward move has no backward move");
			}
			distance
		}
	}

	/// Follows the parents back from a position in the queue to a start.
	fn path_to(mut position: usize, cost: u64, queue: &[u32], parents: &[u32]) -> Path {
		let mut states = vec![0; cost as usize + 1];
		for state in states.iter_mut().rev() {
			*state = queue[position] as usize;
			position = parents[position] as usize;
		}
		Path { cost, states }
	}

	/// This is the `out` that the moves receive. It borrows the parts of a `Side`, so the compiler can
	/// keep them in registers during your loop.
	pub struct Frontier<'a> {
		n: usize,
		seen_bits: &'a mut [u64],
		queue: &'a mut Vec<u32>,
	}

	impl Frontier<'_> {
		/// Adds a move to `next`.
		#[inline(always)]
		#[track_caller]
		pub fn push(&mut self, next: usize) {
			if self.has_seen(next) {
				return;
			}
			if next >= self.n {
				not_a_state(next, self.n);
			}
			self.seen_bits[next / 64] |= 1 << (next % 64);
			self.queue.push(next as u32);
		}

		/// Tells whether `state` was found before, so that a push of it would do nothing.
		#[inline(always)]
		pub fn has_seen(&self, state: usize) -> bool {
			has_bit(self.seen_bits, state)
		}
	}

	#[inline(always)]
	fn has_bit(words: &[u64], bit: usize) -> bool {
		match words.get(bit / 64) {
			Some(word) => (word >> (bit % 64)) & 1 == 1,
			None => false,
		}
	}

	/// Clearing this many words in a row takes about as long as clearing one.
	const WORDS_PER_CACHE_LINE: usize = 8;
	/// It does not pay to drop fewer states from the queue.
	const LEAST_DROPPED: usize = 1024;

	/// The states that the BFS from one end has found.
	#[derive(Clone, Debug)]
	struct Side {
		n: usize,
		/// One bit for each state.
		seen_bits: Vec<u64>,
		/// The states in the order in which they were found. A layer is a range of positions in it.
		queue: Vec<u32>,
		/// How many expanded states were dropped from the queue to save memory.
		dropped: usize,
	}

	impl Side {
		fn new(n: usize) -> Side {
			Side { n, seen_bits: vec![0; n / 64 + 1], queue: Vec::new(), dropped: 0 }
		}

		#[inline(always)]
		fn out(&mut self) -> Frontier<'_> {
			Frontier { n: self.n, seen_bits: &mut self.seen_bits, queue: &mut self.queue }
		}

		#[inline(always)]
		fn has_seen(&self, state: usize) -> bool {
			has_bit(&self.seen_bits, state)
		}

		/// Forgets the last search, and returns the first layer of a new one.
		#[track_caller]
		fn restart(&mut self, starts: impl IntoIterator<Item = usize>) -> Range<usize> {
			self.clear();
			for start in starts {
				self.out().push(start);
			}
			0..self.queue.len()
		}

		fn clear(&mut self) {
			if self.dropped > 0 {
				self.seen_bits.fill(0);
			} else {
				for &state in &self.queue {
					self.seen_bits[state as usize / 64] = 0;
				}
			}
			self.queue.clear();
			self.dropped = 0;
		}

		/// Returns the states that were found while `layer` was expanded. The older states serve only
		/// to clear their bits. Once there are so many that it is faster to clear all the bits, they
		/// are dropped.
		#[inline]
		fn layer_after(&mut self, layer: Range<usize>) -> Range<usize> {
			if layer.end <= LEAST_DROPPED + self.seen_bits.len() / WORDS_PER_CACHE_LINE {
				return layer.end..self.queue.len();
			}
			self.queue.drain(..layer.end);
			self.dropped += layer.end;
			0..self.queue.len()
		}

		/// Replaces `layer` with the next one. It stops at a state that `other` has seen, and returns it.
		fn expand_layer(
			&mut self,
			layer: &mut Range<usize>,
			moves: &mut impl FnMut(usize, &mut Frontier),
			other: &Side,
		) -> Option<usize> {
			for position in layer.clone() {
				let first_new = self.queue.len();
				moves(self.queue[position] as usize, &mut self.out());
				for &next in &self.queue[first_new..] {
					if other.has_seen(next as usize) {
						return Some(next as usize);
					}
				}
			}
			*layer = self.layer_after(layer.clone());
			None
		}

		/// Returns the meeting point, and some states that are spread over the whole search.
		fn sample(&self, meeting: Option<usize>, least_samples: usize) -> Vec<usize> {
			let samples = least_samples + (self.dropped + self.queue.len()) / STATES_PER_SAMPLE;
			let mut states: Vec<usize> = meeting.into_iter().collect();
			let in_queue = self.queue.iter().step_by(self.queue.len() / samples + 1);
			states.extend(in_queue.map(|&state| state as usize));
			if self.dropped > 0 {
				// Only the bits still know the older states. Take the first one of some words.
				let words = self.seen_bits.iter().enumerate().filter(|&(_, &bits)| bits != 0);
				let some_words = words.clone().step_by(words.count() / samples + 1);
				states.extend(some_words.map(|(i, bits)| i * 64 + bits.trailing_zeros() as usize));
			}
			states
		}
	}

	/// The spot check takes one more sample for each time that a side has found this many states.
	const STATES_PER_SAMPLE: usize = 2048;
	const MOVES_PER_SAMPLE: usize = 8;
	/// The first call also tests its answer with an ordinary BFS, which stops at this many states.
	const BFS_STATES: usize = 1000;

	/// The questions that `meet` asks after its search. They destroy the search in `side`.
	struct Check<'a> {
		side: &'a mut Side,
		forward: &'a mut dyn FnMut(usize, &mut Frontier),
		backward: &'a mut dyn FnMut(usize, &mut Frontier),
	}

	impl Check<'_> {
		fn reversed(&mut self) -> Check<'_> {
			Check { side: self.side, forward: self.backward, backward: self.forward }
		}

		fn moves_from(&mut self, state: usize) -> Vec<usize> {
			self.side.clear();
			(self.forward)(state, &mut self.side.out());
			self.side.queue.iter().map(|&next| next as usize).collect()
		}

		fn has_move(&mut self, from: usize, to: usize) -> bool {
			self.side.clear();
			(self.forward)(from, &mut self.side.out());
			self.side.has_seen(to)
		}

		/// Tells whether `backward` leads away from the goal, although no forward move enters it.
		fn is_closed(&mut self, goal: usize) -> bool {
			let before = self.reversed().moves_from(goal);
			!before.is_empty() && !before.iter().any(|&state| self.has_move(state, goal))
		}

		/// Tells whether a short BFS finds a path with fewer than `moves` moves.
		fn finds_path(&mut self, start: usize, goal: usize, moves: u64) -> bool {
			let side = &mut *self.side;
			let mut layer = side.restart(Some(start));
			for _ in 1..moves {
				for position in layer.clone() {
					if side.queue.len() < BFS_STATES {
						(self.forward)(side.queue[position] as usize, &mut side.out());
					}
				}
				layer = layer.end..side.queue.len();
				if layer.is_empty() {
					break;
				}
			}
			side.has_seen(goal)
		}

		/// Tests some moves from each of the states, and returns one that `backward` does not undo.
		fn unmirrored_move(&mut self, states: &[usize]) -> Option<(usize, usize)> {
			for (i, &from) in states.iter().enumerate() {
				let all = self.moves_from(from);
				let stride = all.len().saturating_sub(1) / MOVES_PER_SAMPLE + 1;
				for &to in all.iter().skip(i % stride).step_by(stride) {
					// A move that is offered only once, such as a teleporter, proves nothing.
					if !self.reversed().has_move(to, from) && self.has_move(from, to) {
						return Some((from, to));
					}
				}
			}
			None
		}
	}

	#[cold]
	#[track_caller]
	fn not_a_state(state: usize, n: usize) -> ! {
		panic!("state {} is not below n = {}", state, n)
	}

	#[cold]
	#[track_caller]
	fn outside_grid(cell: usize, (rows, cols): Size) -> ! {
		panic!("cell {} is outside the {}x{} grid", cell, rows, cols)
	}
}
