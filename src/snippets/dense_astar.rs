#[allow(dead_code)]
pub mod dense_astar {
	//! This is A*, Dijkstra's algorithm and 0-1 BFS for numbered states, with your own moves.
	//!
	//! - Use when: a state is a number below n, such as `(row * cols + col) * 4 + heading`, and the
	//!   moves have costs. If every move costs 1, use `dense_bfs`. To move up from `plain_astar`,
	//!   number the states, and write `out.push(next, cost)` without the tuple.
	//! - Requires: h must never overestimate the cost to the nearest goal. A call panics if h is not 0
	//!   at the goal that it finds. A state whose h is `u64::MAX` is never entered, and a move of that
	//!   cost is never made. Any other cost goes from 0 to 2^63. Each state must be below n, n must be
	//!   below 2^31, and the answer must be below `u64::MAX`. It panics otherwise.
	//! - Time: O(e log e) for e moves tried. It is O(e) if h is consistent and each move raises f by
	//!   less than 1024, or by one fixed amount. An inconsistent h can make the search expand a state
	//!   again. `distances` adds O(n). The table of costs may grow twice, which also takes O(n).
	//! - Memory: each state needs a little over 2 bytes while every g fits in 16 bits. It needs up to
	//!   6 bytes while every g fits in 32 bits, and up to 12 bytes after that. `path` needs 4 more
	//!   bytes for each state, and 8 for each state on the path. Each entry in the open set takes 4 to 16
	//!   bytes, and each cheaper path to a state adds an entry.
	//! - Solves: atcoder_wizard_in_maze, practice_turning_maze, practice_heavy_cart,
	//!   practice_weighted_maze.
	//! - Do not edit: `CostTable` or `BucketQueue`. Your moves, limits and h go in the closures.
	//!
	//! How it works: `search` is the textbook's A*, and all three calls use it. `out.push` relaxes a
	//! move at once, so the many moves that improve nothing are never stored. The open set has one
	//! bucket for each f just above the current one. So a push or a pop takes O(1), as in a BFS.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::dense_astar::{cell_after, neighbours, DenseSearch, Frontier, FOUR};
	//!
	//! // A cell is row * 4 + column. A digit is the cost of entering its cell.
	//! let map = [
	//!     *b"11#1",
	//!     *b"#191",
	//!     *b"1111",
	//! ].concat();
	//! let moves = |cell: usize, _g: u64, out: &mut Frontier| {
	//!     // Here `for_each` is faster than `for`, because the compiler can unroll it.
	//!     neighbours(cell, (3, 4), &FOUR).for_each(|next| {
	//!         if map[next] != b'#' {
	//!             out.push(next, (map[next] - b'0') as u64); // The next state, and the move's cost.
	//!         }
	//!     });
	//! };
	//! let h = |_cell: usize| 0;
	//! let is_goal = |cell: usize| cell == 3;
	//!
	//! // One search serves any number of calls. `None` means that there is no path.
	//! let mut search = DenseSearch::new(map.len());
	//! assert_eq!(search.distance([0], moves, h, is_goal), Some(7));
	//!
	//! let path = search.path([0], moves, h, is_goal).unwrap();
	//! assert_eq!(path.cost, 7);
	//! assert_eq!(path.states, [0, 1, 5, 9, 10, 11, 7, 3]);
	//!
	//! let distances = search.distances([0], moves);
	//! assert_eq!(distances.get(6), Some(11));
	//! assert_eq!(distances.get(2), None);
	//!
	//! // A piece slides any distance to the right in one move.
	//! let slides = |mut cell: usize, g: u64, out: &mut Frontier| {
	//!     while let Some(next) = cell_after(cell, (3, 4), (0, 1)) {
	//!         // `best` is the lowest g so far. A cell that is as cheap as this one slides on by itself.
	//!         if out.best(next).map_or(false, |best| best <= g) {
	//!             break;
	//!         }
	//!         out.push(next, 1);
	//!         cell = next;
	//!     }
	//! };
	//! assert_eq!(search.distances([8], slides).get(11), Some(1));
	//! ```
	use std::cmp::Reverse;
	use std::collections::{BinaryHeap, VecDeque};
	use std::mem::{replace, take};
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

	/// A cheapest path.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path {
		/// The sum of the costs of its moves.
		pub cost: u64,
		/// The states from a start to a goal. Both ends are included.
		pub states: Vec<usize>,
	}

	/// The least cost from a start to each state.
	#[derive(Clone, Debug)]
	pub struct Distances(CostTable);

	impl Distances {
		/// Returns the least cost of `state`, or `None` if there is no path to it.
		#[inline]
		#[track_caller]
		pub fn get(&self, state: usize) -> Option<u64> {
			self.0.get(state)
		}
	}

	/// A search has room for n states. Clearing it for a new call takes no longer than the last call.
	///
	/// In every call, `moves(state, g, out)` calls `out.push` for each move from `state`, where g is
	/// the cost of reaching it. For a cost limit, leave out each move that would pass the limit.
	#[derive(Clone, Debug, Default)]
	pub struct DenseSearch {
		n: usize,
		costs: CostTable,
		open: BucketQueue,
		/// One bit for each state whose h is above 0. It is set from a push until the next pop.
		open_bits: Vec<u64>,
		/// This list is empty until `path` needs it.
		parents: Vec<u32>,
		/// The states that have a cost, but are not in `open`.
		closed: ShortList,
		/// It is false if the tables are not made yet, or if a closure has panicked.
		has_tables: bool,
	}

	/// The parent of a start.
	const NO_PARENT: u32 = u32::MAX;
	/// A larger h counts as this, so that f still sorts the states. A lower h is always safe.
	const MAX_H: u64 = 1 << 63;

	impl DenseSearch {
		/// Makes room for the states `0..n`.
		#[track_caller]
		pub fn new(n: usize) -> DenseSearch {
			assert!(
				n < 1 << 31,
				"too many states: {} is not below 2^31. Use `astar`, which stores only the states that it finds.",
				n
			);
			DenseSearch { n, ..DenseSearch::default() }
		}

		/// Returns the least cost from any start to any goal, or `None` if there is no path.
		#[track_caller]
		pub fn distance(
			&mut self,
			starts: impl IntoIterator<Item = usize>,
			moves: impl FnMut(usize, u64, &mut Frontier),
			h: impl FnMut(usize) -> u64,
			is_goal: impl FnMut(usize) -> bool,
		) -> Option<u64> {
			let goal = self.search(starts, moves, h, is_goal, Call::Distance)?;
			self.costs.get(goal)
		}

		/// Returns a cheapest path from any start to any goal, or `None` if there is no path.
		#[track_caller]
		pub fn path(
			&mut self,
			starts: impl IntoIterator<Item = usize>,
			moves: impl FnMut(usize, u64, &mut Frontier),
			h: impl FnMut(usize) -> u64,
			is_goal: impl FnMut(usize) -> bool,
		) -> Option<Path> {
			if self.parents.is_empty() {
				self.parents = vec![0; self.n];
			}
			let mut state = self.search(starts, moves, h, is_goal, Call::Path)?;
			let cost = self.costs.get(state)?;
			let mut states = vec![state];
			while self.parents[state] != NO_PARENT {
				state = self.parents[state] as usize;
				states.push(state);
			}
			states.reverse();
			Some(Path { cost, states })
		}

		/// Returns the least cost from any start to every state. It calls `moves` once for each state
		/// that it reaches, in order of cost.
		#[track_caller]
		pub fn distances(
			&mut self,
			starts: impl IntoIterator<Item = usize>,
			moves: impl FnMut(usize, u64, &mut Frontier),
		) -> Distances {
			self.search(starts, moves, |_state| 0, |_state| false, Call::Distances);
			self.has_tables = false;
			Distances(take(&mut self.costs))
		}

		/// The A* loop. It returns the first goal that it pops.
		#[inline(always)]
		#[track_caller]
		fn search(
			&mut self,
			starts: impl IntoIterator<Item = usize>,
			mut moves: impl FnMut(usize, u64, &mut Frontier),
			mut h: impl FnMut(usize) -> u64,
			mut is_goal: impl FnMut(usize) -> bool,
			call: Call,
		) -> Option<usize> {
			self.clear();
			for start in starts {
				Frontier { search: self, h: &mut h, parent: NO_PARENT, g: 0, call }.push(start, 0);
			}
			while let Some(Entry { f, state }) = self.open.pop() {
				let (g, _infinity) = self.costs.read(state);
				// Lazy deletion: an improved state has several entries, and only the first one counts.
				// Where h is 0, that is the entry with f = g.
				if f != g && (call == Call::Distances || !self.take_open_bit(state)) {
					continue;
				}
				if call != Call::Distances {
					self.closed.push(state);
				}
				if is_goal(state) {
					let goal_h = h(state);
					assert!(goal_h == 0, "h overestimates: it is {} at the goal", goal_h);
					self.has_tables = true;
					return Some(state);
				}
				let parent = state as u32;
				moves(state, g, &mut Frontier { search: self, h: &mut h, parent, g, call });
			}
			self.has_tables = true;
			None
		}
	}

	/// This is the `out` that `moves` receives.
	pub struct Frontier<'a> {
		search: &'a mut DenseSearch,
		h: &'a mut dyn FnMut(usize) -> u64,
		/// The state that is being expanded, and its g.
		parent: u32,
		g: u64,
		call: Call,
	}

	/// Each call skips the work that only the others need.
	#[derive(Clone, Copy, PartialEq)]
	enum Call {
		Distance,
		Path,
		Distances,
	}

	impl Frontier<'_> {
		/// Relaxes a move to `next`.
		#[inline(always)]
		#[track_caller]
		pub fn push(&mut self, next: usize, cost: u64) {
			let search = &mut *self.search;
			let g = self.g.saturating_add(cost);
			if !search.costs.lower(next, g, cost) {
				return;
			}
			if self.call == Call::Path {
				search.parents[next] = self.parent;
			}
			let h = if self.call == Call::Distances { 0 } else { (self.h)(next) };
			if h == u64::MAX {
				search.closed.push(next);
				return;
			}
			if h > 0 {
				search.open_bits[next / 64] |= 1 << (next % 64);
			}
			search.open.push(g.saturating_add(h.min(MAX_H)), next);
		}

		/// Returns the lowest g that was found for `state` so far, or `None` if it was not reached.
		#[inline(always)]
		#[track_caller]
		pub fn best(&self, state: usize) -> Option<u64> {
			self.search.costs.get(state)
		}
	}

	/// The bookkeeping of the search.
	impl DenseSearch {
		#[inline(always)]
		fn take_open_bit(&mut self, state: usize) -> bool {
			let bit = 1 << (state % 64);
			let was_set = self.open_bits[state / 64] & bit != 0;
			self.open_bits[state / 64] &= !bit;
			was_set
		}

		/// Forgets the last call. If that call reached few states, it clears only those.
		fn clear(&mut self) {
			while !self.closed.is_full() {
				match self.open.pop() {
					Some(entry) => self.closed.push(entry.state),
					None => break,
				}
			}
			if !self.has_tables {
				self.costs = CostTable::new(self.n);
				self.open_bits = vec![0; self.n / 64 + 1];
			} else if self.closed.is_full() {
				self.costs.clear(0..self.n);
				self.open_bits.fill(0);
			} else {
				for &state in &self.closed.states {
					self.costs.clear(state..state + 1);
					self.open_bits[state / 64] = 0;
				}
			}
			self.has_tables = false;
			self.open = BucketQueue::default();
			self.open.far.state_bits = self.n.next_power_of_two().trailing_zeros();
			// With more states than this, it is just as fast to clear the whole table.
			self.closed = ShortList { states: Vec::new(), most: self.n.saturating_sub(4096) / 64 };
		}
	}

	/// A list that ignores every state after the first `most`.
	#[derive(Clone, Debug, Default)]
	struct ShortList {
		states: Vec<usize>,
		most: usize,
	}

	impl ShortList {
		#[inline(always)]
		fn is_full(&self) -> bool {
			self.states.len() == self.most
		}

		#[inline(always)]
		fn push(&mut self, state: usize) {
			if !self.is_full() {
				self.states.push(state);
			}
		}
	}

	/// The best g of each state. It starts with 16 bits for each, which saves memory.
	///
	/// Only one of the three lists is in use. When a g does not fit, all the costs move to the next list.
	/// The lists hold `!g`, which is g with its bits flipped. So 0 stands for infinity, and the system
	/// provides a new list without writing to it.
	#[derive(Clone, Debug, Default)]
	struct CostTable {
		n: usize,
		in_16_bits: Vec<u16>,
		in_32_bits: Vec<u32>,
		in_64_bits: Vec<u64>,
		/// A sum did not fit, and it was stored as `u64::MAX - 1`.
		has_overflowed: bool,
	}

	impl CostTable {
		fn new(n: usize) -> CostTable {
			CostTable { n, in_16_bits: zeros(n), ..CostTable::default() }
		}

		/// Returns the g of a state, and the value that stands for infinity in the present list.
		#[inline(always)]
		#[track_caller]
		fn read(&self, state: usize) -> (u64, u64) {
			if let Some(&flipped) = self.in_16_bits.get(state) {
				(!flipped as u64, u16::MAX as u64)
			} else if let Some(&flipped) = self.in_32_bits.get(state) {
				(!flipped as u64, u32::MAX as u64)
			} else if let Some(&flipped) = self.in_64_bits.get(state) {
				(!flipped, u64::MAX)
			} else {
				not_a_state(state, self.n)
			}
		}

		/// Returns `None` for a state that was not reached, and panics for a cost that did not fit.
		#[inline(always)]
		#[track_caller]
		fn get(&self, state: usize) -> Option<u64> {
			let (g, infinity) = self.read(state);
			if g == infinity {
				return None;
			}
			let fits = g < u64::MAX - 1 || !self.has_overflowed;
			assert!(fits, "the cost does not fit below u64::MAX");
			Some(g)
		}

		/// Stores g if it is the state's first or best g, and tells whether it did. `cost` is that of
		/// the last move.
		#[inline(always)]
		#[track_caller]
		fn lower(&mut self, state: usize, g: u64, cost: u64) -> bool {
			if let Some(stored) = self.in_16_bits.get_mut(state) {
				if g < u16::MAX as u64 {
					return keep_larger(stored, !(g as u16));
				}
			} else if let Some(stored) = self.in_32_bits.get_mut(state) {
				if g < u32::MAX as u64 {
					return keep_larger(stored, !(g as u32));
				}
			}
			self.lower_wide(state, g, cost)
		}

		/// Keeping this part out of line keeps your loop over the moves small enough to unroll.
		#[inline(never)]
		#[track_caller]
		fn lower_wide(&mut self, state: usize, g: u64, cost: u64) -> bool {
			match self.in_64_bits.get_mut(state) {
				Some(stored) if g < 1 << 63 => keep_larger(stored, !g),
				_ => self.lower_slowly(state, g, cost),
			}
		}

		/// Handles a g that is too large for the present list, and every mistake.
		#[cold]
		#[track_caller]
		fn lower_slowly(&mut self, state: usize, g: u64, cost: u64) -> bool {
			if state >= self.n {
				not_a_state(state, self.n);
			}
			if cost > 1 << 63 {
				assert!(cost == u64::MAX, "the cost {} looks like a negative number", cost);
				return false;
			}
			if self.in_64_bits.is_empty() {
				self.widen();
				return self.lower(state, g, cost);
			}
			self.has_overflowed |= g == u64::MAX;
			keep_larger(&mut self.in_64_bits[state], !g.min(u64::MAX - 1))
		}

		fn widen(&mut self) {
			if self.in_32_bits.is_empty() {
				self.in_32_bits = widened(take(&mut self.in_16_bits), |flipped| !(!flipped as u32));
			} else {
				self.in_64_bits = widened(take(&mut self.in_32_bits), |flipped| !(!flipped as u64));
			}
		}

		fn clear(&mut self, states: Range<usize>) {
			if !self.in_16_bits.is_empty() {
				self.in_16_bits[states].fill(0);
			} else if !self.in_32_bits.is_empty() {
				self.in_32_bits[states].fill(0);
			} else {
				self.in_64_bits[states].fill(0);
			}
			self.has_overflowed = false;
		}
	}

	/// The system prepares a page twice if it is read before it is written, so this writes them all.
	/// A huge list is left alone, because most of it may never be needed.
	fn zeros<T: Copy + Default>(n: usize) -> Vec<T> {
		#[inline(never)]
		fn write_zeros<T: Copy + Default>(list: &mut [T]) {
			list.fill(T::default());
		}
		let mut list = vec![T::default(); n];
		if n <= 1 << 24 {
			write_zeros(&mut list);
		}
		list
	}

	fn widened<A: Copy + Into<u64>, B: Copy + Default>(
		old: Vec<A>,
		widen: impl Fn(A) -> B,
	) -> Vec<B> {
		let mut new = zeros(old.len());
		for (stored, flipped) in new.iter_mut().zip(old) {
			if flipped.into() != 0 {
				*stored = widen(flipped);
			}
		}
		new
	}

	/// Stores `flipped` if it is larger, which means that its g is lower. It tells whether it did.
	#[inline(always)]
	fn keep_larger<T: Ord>(stored: &mut T, flipped: T) -> bool {
		if flipped <= *stored {
			return false;
		}
		*stored = flipped;
		true
	}

	/// The number of buckets in the ring.
	const RING: usize = 1024;

	/// A priority queue of states, in which the lowest f comes out first. This is Dial's algorithm.
	///
	/// The states with the current f are on a stack, so a tie goes to the newest state. Each f that is
	/// less than `RING` above the current one has the bucket `f % RING`. Any other f waits in `far`.
	/// If an inconsistent h gives an f below the current one, that entry comes out after the stack.
	/// This is safe, because the current f is never above the cost of a cheapest path.
	#[derive(Clone, Debug, Default)]
	struct BucketQueue {
		current_f: u64,
		current: Vec<u32>,
		/// This list grows to `RING` buckets only when it must, so that a tiny search stays cheap.
		buckets: Vec<Vec<u32>>,
		/// One bit for each bucket says whether it holds any state.
		filled_bits: [u64; RING / 64],
		filled_buckets: usize,
		/// Emptied buckets are used again, because their memory is still in the cache.
		spare_buckets: Vec<Vec<u32>>,
		far: FarQueue,
	}

	impl BucketQueue {
		#[inline(always)]
		fn push(&mut self, f: u64, state: usize) {
			if f == self.current_f {
				self.current.push(state as u32);
			} else {
				self.push_other_f(f, state);
			}
		}

		#[inline(always)]
		fn pop(&mut self) -> Option<Entry> {
			match self.current.pop() {
				Some(state) => Some(Entry { f: self.current_f, state: state as usize }),
				None => self.pop_other_f(),
			}
		}

		#[inline(never)]
		fn push_other_f(&mut self, f: u64, state: usize) {
			// A sum that does not fit has the same value here as in `CostTable`.
			let f = f.min(u64::MAX - 1);
			// Below the current f, the difference wraps to a huge number.
			if f.wrapping_sub(self.current_f) >= RING as u64 {
				self.far.push(Entry { f, state });
				return;
			}
			match self.buckets.get_mut(f as usize % RING) {
				Some(bucket) if !bucket.is_empty() => bucket.push(state as u32),
				_ => self.start_bucket(f as usize % RING, state),
			}
		}

		#[inline(never)]
		fn start_bucket(&mut self, bucket: usize, state: usize) {
			self.filled_bits[bucket / 64] |= 1 << (bucket % 64);
			self.filled_buckets += 1;
			if bucket >= self.buckets.len() {
				self.buckets.resize_with(bucket + 16, Vec::new);
			}
			self.buckets[bucket] =
				self.spare_buckets.pop().unwrap_or_else(|| Vec::with_capacity(16));
			self.buckets[bucket].push(state as u32);
		}

		#[inline(never)]
		fn pop_other_f(&mut self) -> Option<Entry> {
			if let Some(f) = self.lowest_f_in_ring() {
				if f <= self.far.lowest_f() {
					self.make_current(f);
					return self.pop();
				}
			}
			let entry = self.far.pop()?;
			// Going back to a lower f is safe only while the ring is empty.
			if entry.f > self.current_f || self.filled_buckets == 0 {
				self.current_f = entry.f;
			}
			Some(entry)
		}

		/// Takes the bucket for f out of the ring, and makes it the current stack.
		#[inline]
		fn make_current(&mut self, f: u64) {
			let bucket = f as usize % RING;
			self.filled_bits[bucket / 64] &= !(1 << (bucket % 64));
			self.filled_buckets -= 1;
			let emptied = replace(&mut self.current, take(&mut self.buckets[bucket]));
			self.spare_buckets.push(emptied);
			self.current_f = f;
		}

		/// Finds the next filled bucket. It tests 64 buckets at a time.
		#[inline]
		fn lowest_f_in_ring(&self) -> Option<u64> {
			if self.filled_buckets == 0 {
				return None;
			}
			let mut f = self.current_f;
			loop {
				let bucket = f as usize % RING;
				let bits_from_here = self.filled_bits[bucket / 64] >> (bucket % 64);
				if bits_from_here != 0 {
					return Some(f + bits_from_here.trailing_zeros() as u64);
				}
				f += (64 - bucket % 64) as u64;
			}
		}
	}

	#[derive(Clone, Copy, Debug)]
	struct Entry {
		f: u64,
		state: usize,
	}

	/// A priority queue for the entries that do not fit in the ring. If all large moves cost the same,
	/// the entries arrive in order of f. Such entries go to a plain queue, and only the rest to a heap.
	#[derive(Clone, Debug, Default)]
	struct FarQueue {
		in_order: VecDeque<Entry>,
		/// A heap is faster when its entries are small. So if f and the state fit together in 64 bits,
		/// the entry goes to `narrow`. Every f in `wide` is too large for that, and comes out later.
		narrow: BinaryHeap<Reverse<u64>>,
		wide: BinaryHeap<Reverse<(u64, usize)>>,
		state_bits: u32,
	}

	impl FarQueue {
		#[inline]
		fn push(&mut self, entry: Entry) {
			if self.in_order.back().map_or(true, |last| last.f <= entry.f) {
				self.in_order.push_back(entry);
			} else if entry.f <= u64::MAX >> self.state_bits {
				self.narrow.push(Reverse((entry.f << self.state_bits) | entry.state as u64));
			} else {
				self.wide.push(Reverse((entry.f, entry.state)));
			}
		}

		/// The last entry of the plain queue comes out last. So if that queue is empty, so are the heaps.
		#[inline]
		fn lowest_f(&self) -> u64 {
			let heap_f = match self.narrow.peek() {
				Some(Reverse(key)) => key >> self.state_bits,
				None => self.wide.peek().map_or(u64::MAX, |&Reverse((f, _state))| f),
			};
			self.in_order.front().map_or(u64::MAX, |entry| entry.f.min(heap_f))
		}

		#[inline]
		fn pop(&mut self) -> Option<Entry> {
			let f = self.lowest_f();
			if self.in_order.front()?.f == f {
				self.in_order.pop_front()
			} else if let Some(Reverse(key)) = self.narrow.pop() {
				Some(Entry { f, state: (key - (f << self.state_bits)) as usize })
			} else {
				self.wide.pop().map(|Reverse((f, state))| Entry { f, state })
			}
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
