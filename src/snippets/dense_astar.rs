#[allow(dead_code)]
pub mod dense_astar {
	//! This is A*, Dijkstra's algorithm and BFS for numbered states, with your own moves.
	//!
	//! - Use when: a state is a number below n, such as `(row * cols + col) * 4 + heading`. It fits
	//!   most grid problems with keys, turns or teleporters. To move up from `plain_astar`, number the
	//!   states, write `out.push(next, cost)` without the tuple, and read the answer with `cost`.
	//! - Requires: h must never overestimate the cost to a state where `is_goal` holds. Any consistent
	//!   h, such as 0, also works. A state whose h is `u64::MAX` is never entered. Costs of 0 are
	//!   allowed. A call panics unless each state is below n, n is below 2^31 − 2, and the cost that
	//!   you ask for is below `u64::MAX`.
	//! - Time: a run that tries e moves takes O(e log e), whatever n is. It takes O(e) if h is
	//!   consistent and each move raises f by less than 1024, or by one fixed amount. An inconsistent h
	//!   can make the search expand a state again, and pop states out of the order of f.
	//! - Memory: a little over 8 bytes for each state, or 16 once a cost passes 2^31 − 3. Each entry in
	//!   the open set takes 4 to 16 bytes.
	//! - Solves: atcoder_wizard_in_maze, atcoder_third_avenue, cses_monsters, practice_turning_maze,
	//!   practice_heavy_cart, cses_investigation.
	//! - Do not edit: `BucketQueue` or `StateTable`. Your moves, limits and h go in the closures.
	//!
	//! How it works: `run` is the textbook A*. The open set is a ring of buckets, with one bucket for
	//! each f just above the current one. So a push or a pop takes O(1), as in a BFS. Any other f waits
	//! in a heap. The best g and the parent of each state are stored in arrays. `out.push` relaxes a
	//! move at once, so no list of moves is built.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::dense_astar::{neighbours, DenseSearch, Frontier, FOUR};
	//!
	//! // A cell is row * 4 + column.
	//! let map = [
	//!     *b"..#.",
	//!     *b"#...",
	//!     *b"..#.",
	//! ].concat();
	//! let moves = |cell: usize, _g: u64, out: &mut Frontier<_>| {
	//!     for next in neighbours(cell, (3, 4), &FOUR) {
	//!         if map[next] != b'#' {
	//!             out.push(next, 1); // The arguments are the next state and the cost of the move.
	//!         }
	//!     }
	//! };
	//! let h = |_cell: usize| 0;
	//! let is_goal = |cell: usize| cell == 3;
	//!
	//! let mut search = DenseSearch::new(map.len());
	//! assert_eq!(search.run([0], moves, h, is_goal), Some(3));
	//! assert_eq!(search.cost(3), Some(5));
	//! assert_eq!(search.path(3).unwrap(), [0, 1, 5, 6, 7, 3]);
	//!
	//! // A run with no goal finds every distance. Runs that share `moves` must share the variable `h`.
	//! // For two heuristics, declare each one as `let h: &dyn Fn(usize) -> u64 = &|cell| ...;`.
	//! search.run([3], moves, h, |_| false);
	//! assert_eq!(search.cost(8), Some(5));
	//! ```
	use std::cmp::Reverse;
	use std::collections::{BinaryHeap, VecDeque};
	use std::mem::{replace, take};

	/// A step is (rows down, columns right).
	pub type Step = (isize, isize);
	/// A size is (rows, columns).
	pub type Size = (usize, usize);
	/// The steps up, down, left and right.
	pub const FOUR: [Step; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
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
		let cell_after = move |&(dr, dc): &Step| (cell as isize + dr * cols as isize + dc) as usize;
		steps.iter().filter(stays_inside).map(cell_after)
	}

	/// A search has room for n states, and keeps the result of its last run.
	#[derive(Clone, Debug, Default)]
	pub struct DenseSearch {
		states: StateTable,
		open: BucketQueue,
		/// No open state has a lower g than this, so every cost up to this one is final.
		final_up_to: u64,
	}

	impl DenseSearch {
		/// Makes room for the states `0..n`.
		#[track_caller]
		pub fn new(n: usize) -> DenseSearch {
			assert!(n < DEAD as usize, "too many states: {} is not below 2^31 - 2", n);
			DenseSearch { states: StateTable::new(n), open: BucketQueue::default(), final_up_to: 0 }
		}

		/// Forgets the last run, and searches until it pops a goal. Returns that goal, or `None` if no
		/// state is left. `moves(state, g, out)` calls `out.push` for each move. For a cost limit,
		/// push nothing when g is too high.
		#[track_caller]
		pub fn run<H: FnMut(usize) -> u64>(
			&mut self,
			starts: impl IntoIterator<Item = usize>,
			mut moves: impl FnMut(usize, u64, &mut Frontier<H>),
			h: H,
			mut is_goal: impl FnMut(usize) -> bool,
		) -> Option<usize> {
			self.states.clear();
			self.open.clear();
			self.final_up_to = u64::MAX;
			let mut out = Frontier { search: self, h, parent: NO_PARENT, g: 0 };
			for start in starts {
				out.push(start, 0);
			}
			while let Some(state) = out.search.open.pop() {
				// Lazy deletion: an improved state has several entries, and the first one closes it.
				if !out.search.states.is_open(state) {
					continue;
				}
				out.search.states.close(state);
				let g = out.search.states.g(state);
				if is_goal(state) {
					self.stop_at(state);
					return Some(state);
				}
				out.parent = state as u32;
				out.g = g;
				moves(state, g, &mut out);
			}
			None
		}

		/// Returns the least cost of a state, or `None` if it is not known to be final.
		///
		/// After a run that found no goal, every cost is final. After a run that found a goal, the
		/// costs on the path to it are final. So is each cost that is no higher than the g of every
		/// open state. With h = 0, that includes every state that was popped.
		#[inline]
		#[track_caller]
		pub fn cost(&self, state: usize) -> Option<u64> {
			if !self.states.label(state).is_reached() || self.states.parent(state) == DEAD {
				return None;
			}
			let g = self.states.g(state);
			if g > self.final_up_to && !self.states.is_on_goal_path(state) {
				return None;
			}
			assert!(g < u64::MAX, "the cost does not fit below u64::MAX");
			Some(g)
		}

		/// Returns a cheapest path from a start to `state`, if `cost(state)` is known. Both ends are
		/// included.
		#[track_caller]
		pub fn path(&self, mut state: usize) -> Option<Vec<usize>> {
			self.cost(state)?;
			let mut path = vec![state];
			while self.states.parent(state) != NO_PARENT {
				state = self.states.parent(state) as usize;
				path.push(state);
			}
			path.reverse();
			Some(path)
		}

		/// Works out which costs are final. Any cheaper path would pass through an open state.
		fn stop_at(&mut self, goal: usize) {
			let states = &self.states;
			let mut lowest_g = states.g(goal);
			self.open.drain(|state| {
				if states.is_open(state) {
					lowest_g = lowest_g.min(states.g(state));
				}
			});
			self.final_up_to = lowest_g;
			self.states.mark_goal_path(goal, lowest_g);
		}
	}

	/// This is the `out` that `moves` receives.
	pub struct Frontier<'a, H> {
		search: &'a mut DenseSearch,
		h: H,
		/// The state that is being expanded, and its g.
		parent: u32,
		g: u64,
	}

	impl<H: FnMut(usize) -> u64> Frontier<'_, H> {
		/// Relaxes a move to `next`.
		#[inline]
		#[track_caller]
		pub fn push(&mut self, next: usize, cost: u64) {
			// A sum that does not fit stays at `u64::MAX`, and `cost` panics if it is asked for.
			let next_g = self.g.saturating_add(cost);
			if self.search.states.is_cheaper(next, next_g) {
				self.improve(next, next_g);
			}
		}

		/// Most moves improve nothing. Keeping this part out of line keeps the loop over moves small.
		#[inline(never)]
		fn improve(&mut self, state: usize, g: u64) {
			let h = (self.h)(state);
			if h == u64::MAX {
				self.search.states.mark_dead(state);
			} else {
				self.search.states.open(state, g, self.parent);
				self.search.open.push(g as u128 + h as u128, state);
			}
		}
	}

	/// A label holds a state's g and whether the state is open, in 32 bits. Testing a move reads only
	/// the label, so more states fit in the cache. The high 31 bits are g + 1. So an unreached state
	/// is 0, and the system provides a new array of labels without writing to it.
	#[derive(Clone, Copy)]
	struct Label(u32);

	/// A label shows any g from this one up as `LARGE`.
	const LARGE: u64 = (1 << 31) - 2;

	impl Label {
		const OPEN_BIT: u32 = 1;

		#[inline]
		fn open(g: u64) -> Label {
			Label(((g.min(LARGE) as u32 + 1) << 1) | Label::OPEN_BIT)
		}

		#[inline]
		fn closed(self) -> Label {
			Label(self.0 & !Label::OPEN_BIT)
		}

		#[inline]
		fn is_open(self) -> bool {
			self.0 & Label::OPEN_BIT != 0
		}

		#[inline]
		fn is_reached(self) -> bool {
			self.0 != 0
		}

		/// For an unreached state this wraps round to `u64::MAX`, which acts as infinity.
		#[inline]
		fn g(self) -> u64 {
			((self.0 >> 1) as u64).wrapping_sub(1)
		}
	}

	/// The parent of a start.
	const NO_PARENT: u32 = (1 << 31) - 1;
	/// The parent of a state whose h is `u64::MAX`.
	const DEAD: u32 = (1 << 31) - 2;
	/// This bit of a parent is set for a state on the path to the goal.
	const GOAL_PATH_BIT: u32 = 1 << 31;
	/// The labels are cleared in blocks of this many states.
	const BLOCK: usize = 64;

	/// What a run knows about each state.
	#[derive(Clone, Debug, Default)]
	struct StateTable {
		labels: Vec<u32>,
		/// A parent is valid only if the state is reached.
		parents: Vec<u32>,
		/// The g of each state whose label says `LARGE`. It is empty until there is such a state.
		large_g: Vec<u64>,
		/// The next run clears only the blocks that this run has used.
		is_block_used: Vec<bool>,
		used_blocks: Vec<usize>,
	}

	impl StateTable {
		fn new(n: usize) -> StateTable {
			StateTable {
				labels: vec![0; n],
				parents: vec![0; n],
				large_g: Vec::new(),
				is_block_used: vec![false; n / BLOCK + 1],
				used_blocks: Vec::new(),
			}
		}

		fn clear(&mut self) {
			for block in self.used_blocks.drain(..) {
				let end = self.labels.len().min((block + 1) * BLOCK);
				self.labels[block * BLOCK..end].fill(0);
				self.is_block_used[block] = false;
			}
		}

		#[inline]
		#[track_caller]
		fn label(&self, state: usize) -> Label {
			match self.labels.get(state) {
				Some(&bits) => Label(bits),
				None => not_a_state(state, self.labels.len()),
			}
		}

		/// Returns the g of a state that is reached.
		#[inline]
		fn g(&self, state: usize) -> u64 {
			match self.label(state).g() {
				LARGE => self.large_g[state],
				g => g,
			}
		}

		#[inline]
		#[track_caller]
		fn is_cheaper(&self, state: usize, g: u64) -> bool {
			let label = self.label(state);
			// This one comparison rejects almost every move.
			if label.g() <= g.min(LARGE - 1) {
				return false;
			}
			label.g() != LARGE || g < self.large_g[state]
		}

		#[inline]
		fn is_open(&self, state: usize) -> bool {
			self.label(state).is_open()
		}

		#[inline]
		fn open(&mut self, state: usize, g: u64, parent: u32) {
			self.write(state, Label::open(g), parent);
			if g >= LARGE {
				self.write_large_g(state, g);
			}
		}

		#[inline]
		fn close(&mut self, state: usize) {
			self.labels[state] = self.label(state).closed().0;
		}

		/// No move is cheaper than g = 0, so h is not called for this state again.
		#[inline]
		fn mark_dead(&mut self, state: usize) {
			self.write(state, Label::open(0).closed(), DEAD);
		}

		#[inline]
		fn write(&mut self, state: usize, label: Label, parent: u32) {
			self.labels[state] = label.0;
			self.parents[state] = parent;
			if !self.is_block_used[state / BLOCK] {
				self.use_block(state / BLOCK);
			}
		}

		#[cold]
		fn use_block(&mut self, block: usize) {
			self.is_block_used[block] = true;
			self.used_blocks.push(block);
		}

		#[inline(never)]
		fn write_large_g(&mut self, state: usize, g: u64) {
			if self.large_g.is_empty() {
				self.large_g = vec![0; self.labels.len()];
			}
			self.large_g[state] = g;
		}

		#[inline]
		fn parent(&self, state: usize) -> u32 {
			self.parents[state] & !GOAL_PATH_BIT
		}

		/// Marks the path back from the goal, as long as its costs are above `lowest_g`.
		fn mark_goal_path(&mut self, goal: usize, lowest_g: u64) {
			let mut state = goal;
			// A start has g = 0, so the loop ends there at the latest.
			while self.g(state) > lowest_g {
				self.parents[state] |= GOAL_PATH_BIT;
				state = self.parent(state) as usize;
			}
		}

		#[inline]
		fn is_on_goal_path(&self, state: usize) -> bool {
			self.parents[state] & GOAL_PATH_BIT != 0
		}
	}

	/// The number of buckets in the ring.
	const RING: usize = 1024;

	/// A priority queue of states, in which the lowest f comes out first. This is Dial's algorithm.
	///
	/// The states with the current f are on a stack, so a tie goes to the newest state. Each f that is
	/// less than `RING` above the current one has the bucket `f % RING`. Any other f waits in `far`.
	/// The type of f is `u128`, because g + h may not fit in a `u64`.
	#[derive(Clone, Debug, Default)]
	struct BucketQueue {
		current_f: u128,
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
		#[inline]
		fn push(&mut self, f: u128, state: usize) {
			// An inconsistent h can give an f below the current one. Its rise wraps to a huge number.
			let rise = f.wrapping_sub(self.current_f);
			if rise == 0 {
				self.current.push(state as u32);
			} else if rise < RING as u128 {
				self.bucket_for(f).push(state as u32);
			} else {
				self.far.push(FarEntry::new(f, state));
			}
		}

		#[inline]
		fn pop(&mut self) -> Option<usize> {
			if self.current.is_empty() {
				let ring_f = self.lowest_f_in_ring();
				match self.far.pop_below(ring_f.unwrap_or(u128::MAX)) {
					Some(entry) => {
						// Going back to a lower f is safe only while the ring is empty.
						if entry.f() > self.current_f || ring_f.is_none() {
							self.current_f = entry.f();
						}
						return Some(entry.state());
					}
					None => self.make_current(ring_f?),
				}
			}
			self.current.pop().map(|state| state as usize)
		}

		fn clear(&mut self) {
			self.drain(|_state| {});
			self.current_f = 0;
		}

		/// Empties the queue, and shows each state to `visit` in any order.
		fn drain(&mut self, mut visit: impl FnMut(usize)) {
			for entry in self.far.drain() {
				visit(entry.state());
			}
			while let Some(state) = self.pop() {
				visit(state);
			}
		}

		/// Returns the bucket for f, and marks it as filled.
		#[inline]
		fn bucket_for(&mut self, f: u128) -> &mut Vec<u32> {
			let bucket = f as usize % RING;
			let bit = 1 << (bucket % 64);
			if self.filled_bits[bucket / 64] & bit == 0 {
				self.filled_bits[bucket / 64] |= bit;
				self.filled_buckets += 1;
				if bucket >= self.buckets.len() {
					self.buckets.resize(bucket + 1, Vec::new());
				}
				self.buckets[bucket] = self.spare_buckets.pop().unwrap_or_default();
			}
			&mut self.buckets[bucket]
		}

		/// Takes the bucket for f out of the ring, and makes it the current stack.
		#[inline]
		fn make_current(&mut self, f: u128) {
			let bucket = f as usize % RING;
			self.filled_bits[bucket / 64] &= !(1 << (bucket % 64));
			self.filled_buckets -= 1;
			let emptied = replace(&mut self.current, take(&mut self.buckets[bucket]));
			self.spare_buckets.push(emptied);
			self.current_f = f;
		}

		/// Finds the next filled bucket. It tests 64 buckets at a time.
		#[inline]
		fn lowest_f_in_ring(&self) -> Option<u128> {
			if self.filled_buckets == 0 {
				return None;
			}
			let mut f = self.current_f;
			loop {
				let bucket = f as usize % RING;
				let bits_from_here = self.filled_bits[bucket / 64] >> (bucket % 64);
				if bits_from_here != 0 {
					return Some(f + bits_from_here.trailing_zeros() as u128);
				}
				f += (64 - bucket % 64) as u128;
			}
		}
	}

	/// A priority queue for the entries that do not fit in the ring. If all large moves cost the same,
	/// the entries arrive in order of f. Such entries go to a plain queue, and only the rest to a heap.
	#[derive(Clone, Debug, Default)]
	struct FarQueue {
		in_order: VecDeque<FarEntry>,
		heap: BinaryHeap<Reverse<FarEntry>>,
	}

	impl FarQueue {
		#[inline(never)]
		fn push(&mut self, entry: FarEntry) {
			match self.in_order.back() {
				Some(last) if entry.f() < last.f() => self.heap.push(Reverse(entry)),
				_ => self.in_order.push_back(entry),
			}
		}

		/// Pops the entry with the lowest f, if that f is below `end`.
		#[inline]
		fn pop_below(&mut self, end: u128) -> Option<FarEntry> {
			let queue_f = self.in_order.front().map_or(u128::MAX, |entry| entry.f());
			let heap_f = self.heap.peek().map_or(u128::MAX, |Reverse(entry)| entry.f());
			if queue_f.min(heap_f) >= end {
				None
			} else if queue_f <= heap_f {
				self.in_order.pop_front()
			} else {
				self.heap.pop().map(|Reverse(entry)| entry)
			}
		}

		fn drain(&mut self) -> impl Iterator<Item = FarEntry> + '_ {
			self.in_order.drain(..).chain(self.heap.drain().map(|Reverse(entry)| entry))
		}
	}

	/// An f and a state, packed into one number so that the heap moves only 16 bytes.
	#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
	struct FarEntry(u128);

	impl FarEntry {
		#[inline]
		fn new(f: u128, state: usize) -> FarEntry {
			FarEntry((f << 32) | state as u128)
		}

		#[inline]
		fn f(self) -> u128 {
			self.0 >> 32
		}

		#[inline]
		fn state(self) -> usize {
			self.0 as u32 as usize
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
