#[allow(dead_code)]
pub mod dense_astar {
	//! This is A*, Dijkstra's algorithm and 0-1 BFS for numbered states, with your own moves.
	//!
	//! - Use when: a state is a number below n, such as `(row * cols + col) * 4 + heading`, and the
	//!   moves have costs. If every move costs 1, use `dense_bfs`. To move up from `plain_astar`,
	//!   number the states, and write `out.push(next, cost)` without the tuple.
	//! - Requires: h must never overestimate the cost to the nearest goal. A state whose h is
	//!   `u64::MAX` is never entered. Moves may cost 0. A call panics unless each state is below n, n
	//!   is below 2^31, and the cost that you ask for is below `u64::MAX`.
	//! - Time: O(e log e) for e moves tried. It is O(e) if h is consistent and each move raises f by
	//!   less than 1024, or by one fixed amount. An inconsistent h can make the search expand a state
	//!   again. `distances` adds O(n). The table of costs may grow twice, which also takes O(n).
	//! - Memory: each state needs a little over 2 bytes while every g fits in 16 bits. It needs up to
	//!   6 bytes while every g fits in 32 bits, and up to 12 bytes after that. `path` needs 4 more
	//!   bytes for each state. Each entry in the open set takes 4 to 16 bytes.
	//! - Solves: atcoder_wizard_in_maze, practice_turning_maze, practice_heavy_cart,
	//!   practice_weighted_maze.
	//! - Do not edit: `BucketQueue` or `CostTable`. Your moves, limits and h go in the closures.
	//!
	//! How it works: `search` is the textbook's A*, and `distances` is Dijkstra's algorithm. The open
	//! set is a ring of buckets, with one bucket for each f just above the current one. So a push or a
	//! pop takes O(1), as in a BFS. Any other f waits in a heap. `out.push` relaxes a move at once, so
	//! the many moves that improve nothing are never stored.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::dense_astar::{neighbours, DenseSearch, Frontier, FOUR};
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
	//! ```
	use std::cmp::Reverse;
	use std::collections::{BTreeSet, BinaryHeap, VecDeque};
	use std::mem::{replace, take};

	/// A step is (rows down, columns right).
	pub type Step = (isize, isize);
	/// A size is (rows, columns).
	pub type Size = (usize, usize);
	/// The steps up, down, left and right.
	pub const FOUR: [Step; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
	/// The steps of a chess king.
	pub const KING: [Step; 8] =
		[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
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

	/// A search has room for n states. Each call clears only the part that the last call used.
	///
	/// In every call, `moves(state, g, out)` calls `out.push` for each move from `state`, where g is
	/// the cost of reaching it. For a cost limit, leave out each move that would pass the limit.
	#[derive(Clone, Debug)]
	pub struct DenseSearch {
		n: usize,
		/// The first call that needs these tables makes them.
		astar: Option<AStar>,
	}

	impl DenseSearch {
		/// Makes room for the states `0..n`.
		#[track_caller]
		pub fn new(n: usize) -> DenseSearch {
			assert!(
				n < 1 << 31,
				"too many states: {} is not below 2^31. Use `astar`, which stores only the states that it finds.",
				n
			);
			DenseSearch { n, astar: None }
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
			let astar = self.astar();
			let goal = astar.search(starts, moves, h, is_goal, false)?;
			astar.out.costs.get(goal)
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
			let astar = self.astar();
			let mut state = astar.search(starts, moves, h, is_goal, true)?;
			let cost = astar.out.costs.get(state)?;
			let mut states = vec![state];
			while astar.parents[state] != NO_PARENT {
				state = astar.parents[state] as usize;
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
			mut moves: impl FnMut(usize, u64, &mut Frontier),
		) -> Distances {
			let mut out = Frontier::new(self.n, 0);
			out.costs.write_all_pages();
			for start in starts {
				out.push(start, 0);
			}
			while let Some(state) = out.pop_without_h() {
				moves(state, out.g, &mut out);
			}
			Distances(out.costs)
		}

		fn astar(&mut self) -> &mut AStar {
			let n = self.n;
			self.astar.get_or_insert_with(|| AStar::new(n))
		}
	}

	/// The parent of a start.
	const NO_PARENT: u32 = u32::MAX;
	/// The costs are cleared in blocks of this many states.
	const BLOCK: usize = 64;

	/// The tables that `distance` and `path` keep from call to call.
	#[derive(Clone, Debug)]
	struct AStar {
		out: Frontier,
		/// One bit for each state. It is set from the push of the state until its next pop.
		open_bits: Vec<u64>,
		is_block_used: Vec<bool>,
		used_blocks: Vec<usize>,
		/// This list is empty until `path` needs it.
		parents: Vec<u32>,
	}

	impl AStar {
		fn new(n: usize) -> AStar {
			AStar {
				out: Frontier::new(n, u64::MAX),
				open_bits: vec![0; n / 64 + 1],
				is_block_used: vec![false; n / BLOCK + 1],
				used_blocks: Vec::new(),
				parents: Vec::new(),
			}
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
			keeps_parents: bool,
		) -> Option<usize> {
			self.clear();
			if keeps_parents && self.parents.is_empty() {
				self.parents = vec![0; self.out.costs.n];
			}
			for start in starts {
				self.out.push(start, 0);
			}
			let mut parent = NO_PARENT;
			loop {
				for i in 0..self.out.improved.len() {
					let state = self.out.improved[i] as usize;
					if keeps_parents {
						self.parents[state] = parent;
					}
					self.open(state, h(state));
				}
				self.out.improved.clear();

				let state = self.pop()?;
				if is_goal(state) {
					return Some(state);
				}
				parent = state as u32;
				self.out.g = self.out.costs.g(state);
				moves(state, self.out.g, &mut self.out);
			}
		}

		/// Puts a state whose g has just improved into the open set.
		#[inline(always)]
		fn open(&mut self, state: usize, h: u64) {
			if !self.is_block_used[state / BLOCK] {
				self.is_block_used[state / BLOCK] = true;
				self.used_blocks.push(state / BLOCK);
			}
			if h == u64::MAX {
				// No path is cheaper than 0, so this state never improves again.
				self.out.costs.lower(state, 0);
			} else {
				self.open_bits[state / 64] |= 1 << (state % 64);
				self.out.open.push(self.out.costs.g(state) as u128 + h as u128, state);
			}
		}

		/// Lazy deletion: an improved state has several entries, and only the first one counts.
		#[inline(always)]
		fn pop(&mut self) -> Option<usize> {
			loop {
				let state = self.out.open.pop()?;
				let bit = 1 << (state % 64);
				if self.open_bits[state / 64] & bit != 0 {
					self.open_bits[state / 64] &= !bit;
					return Some(state);
				}
			}
		}

		fn clear(&mut self) {
			// States are left in this list only if one of the user's closures has panicked.
			for state in self.out.improved.drain(..) {
				self.used_blocks.push(state as usize / BLOCK);
			}
			for block in self.used_blocks.drain(..) {
				self.out.costs.clear_block(block);
				self.is_block_used[block] = false;
			}
			self.out.costs.too_large.clear();
			// An old queue would keep the largest size that each of its buckets ever had.
			self.out.open = BucketQueue::new(self.out.costs.n);
			self.out.g = 0;
		}
	}

	/// This is the `out` that `moves` receives.
	#[derive(Clone, Debug)]
	pub struct Frontier {
		costs: CostTable,
		/// The g of the state that is being expanded.
		g: u64,
		/// The states that moves have just improved.
		improved: Vec<u32>,
		/// After a move that costs more than this, a state goes straight into `open`, with f = g.
		/// A* lists every state in `improved`, because it must add h first.
		max_listed_cost: u64,
		open: BucketQueue,
	}

	impl Frontier {
		fn new(n: usize, max_listed_cost: u64) -> Frontier {
			let costs = CostTable::new(n);
			Frontier {
				costs,
				g: 0,
				improved: Vec::new(),
				max_listed_cost,
				open: BucketQueue::new(n),
			}
		}

		/// Relaxes a move to `next`.
		#[inline(always)]
		#[track_caller]
		pub fn push(&mut self, next: usize, cost: u64) {
			let next_g = self.g.saturating_add(cost);
			if self.costs.lower(next, next_g) {
				if cost <= self.max_listed_cost {
					self.improved.push(next as u32);
				} else {
					self.open_without_h(next, next_g);
				}
			}
		}

		/// Pops a state with the lowest g, and makes that g the current one.
		#[inline(always)]
		fn pop_without_h(&mut self) -> Option<usize> {
			// A move of cost 0 leads to a state with the lowest g, so it has skipped the open set.
			if let Some(state) = self.improved.pop() {
				return Some(state as usize);
			}
			loop {
				let state = self.open.pop()?;
				self.g = self.open.current_f as u64;
				// Lazy deletion: skip the state if a cheaper path was found after this push.
				if self.costs.g(state) == self.g {
					return Some(state);
				}
			}
		}

		/// Keeping this part out of line keeps the user's loop over moves small.
		#[inline(never)]
		fn open_without_h(&mut self, state: usize, g: u64) {
			self.open.push(g as u128, state);
		}
	}

	/// The best g of each state. It starts with 16 bits for each, so that more states fit in the cache.
	/// Only one of the three lists is in use. When a g does not fit, all the costs move to the next list.
	///
	/// The lists hold `!g`, which is g with its bits flipped. So 0 stands for infinity, and the
	/// system provides a new list without writing to it.
	#[derive(Clone, Debug, Default)]
	struct CostTable {
		n: usize,
		in_16_bits: Vec<u16>,
		in_32_bits: Vec<u32>,
		in_64_bits: Vec<u64>,
		/// The states that were reached with a sum that does not fit below `u64::MAX`.
		too_large: BTreeSet<usize>,
	}

	impl CostTable {
		fn new(n: usize) -> CostTable {
			CostTable { n, in_16_bits: vec![0; n], ..CostTable::default() }
		}

		/// The system prepares a new page of memory twice if it is read before it is written. So a
		/// search that needs most of the table is faster if it writes the whole table first.
		#[inline(never)]
		fn write_all_pages(&mut self) {
			self.in_16_bits.fill(0);
		}

		/// Returns the g of a state that was reached.
		#[inline]
		fn g(&self, state: usize) -> u64 {
			if let Some(&flipped) = self.in_16_bits.get(state) {
				!flipped as u64
			} else if let Some(&flipped) = self.in_32_bits.get(state) {
				!flipped as u64
			} else {
				!self.in_64_bits[state]
			}
		}

		#[inline]
		#[track_caller]
		fn get(&self, state: usize) -> Option<u64> {
			check_state(state, self.n);
			if !self.in_16_bits.is_empty() {
				match self.in_16_bits[state] {
					0 => None,
					flipped => Some(!flipped as u64),
				}
			} else if !self.in_32_bits.is_empty() {
				match self.in_32_bits[state] {
					0 => None,
					flipped => Some(!flipped as u64),
				}
			} else if self.in_64_bits[state] != 0 {
				Some(!self.in_64_bits[state])
			} else {
				assert!(!self.too_large.contains(&state), "the cost does not fit below u64::MAX");
				None
			}
		}

		/// Stores g if it is the state's first or best g, and tells whether it did.
		#[inline(always)]
		#[track_caller]
		fn lower(&mut self, state: usize, g: u64) -> bool {
			if state < self.in_16_bits.len() && g < u16::MAX as u64 {
				keep_larger(&mut self.in_16_bits[state], !(g as u16))
			} else if state < self.in_32_bits.len() && g < u32::MAX as u64 {
				keep_larger(&mut self.in_32_bits[state], !(g as u32))
			} else {
				self.lower_wide(state, g)
			}
		}

		#[inline(never)]
		#[track_caller]
		fn lower_wide(&mut self, state: usize, g: u64) -> bool {
			check_state(state, self.n);
			if self.in_64_bits.is_empty() {
				self.widen();
				return self.lower(state, g);
			}
			if keep_larger(&mut self.in_64_bits[state], !g) {
				return true;
			}
			if self.in_64_bits[state] != 0 {
				return false;
			}
			// The state is still unreached, so g is `u64::MAX`. A goal may still lie beyond it.
			self.too_large.insert(state)
		}

		#[cold]
		fn widen(&mut self) {
			if self.in_32_bits.is_empty() {
				self.in_32_bits = vec![0; self.n];
				for (state, flipped) in take(&mut self.in_16_bits).into_iter().enumerate() {
					if flipped != 0 {
						let g = !flipped as u32;
						self.in_32_bits[state] = !g;
					}
				}
			} else {
				self.in_64_bits = vec![0; self.n];
				for (state, flipped) in take(&mut self.in_32_bits).into_iter().enumerate() {
					if flipped != 0 {
						let g = !flipped as u64;
						self.in_64_bits[state] = !g;
					}
				}
			}
		}

		fn clear_block(&mut self, block: usize) {
			let states = block * BLOCK..self.n.min((block + 1) * BLOCK);
			if !self.in_16_bits.is_empty() {
				self.in_16_bits[states].fill(0);
			} else if !self.in_32_bits.is_empty() {
				self.in_32_bits[states].fill(0);
			} else {
				self.in_64_bits[states].fill(0);
			}
		}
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
		fn new(n: usize) -> BucketQueue {
			let mut queue = BucketQueue::default();
			queue.far.heap.state_bits = n.next_power_of_two().trailing_zeros();
			queue
		}

		#[inline]
		fn push(&mut self, f: u128, state: usize) {
			// An inconsistent h can give an f below the current one. Its rise wraps to a huge number.
			let rise = f.wrapping_sub(self.current_f);
			if rise == 0 {
				self.current.push(state as u32);
			} else if rise < RING as u128 {
				match self.buckets.get_mut(f as usize % RING) {
					Some(bucket) if !bucket.is_empty() => bucket.push(state as u32),
					_ => self.start_bucket(f, state),
				}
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

		/// Puts the first state into the bucket for f.
		#[inline(never)]
		fn start_bucket(&mut self, f: u128, state: usize) {
			let bucket = f as usize % RING;
			self.filled_bits[bucket / 64] |= 1 << (bucket % 64);
			self.filled_buckets += 1;
			if bucket >= self.buckets.len() {
				self.buckets.resize(bucket + 1, Vec::new());
			}
			self.buckets[bucket] = self.spare_buckets.pop().unwrap_or_default();
			self.buckets[bucket].push(state as u32);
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
		heap: PackedHeap,
	}

	impl FarQueue {
		#[inline(never)]
		fn push(&mut self, entry: FarEntry) {
			match self.in_order.back() {
				Some(last) if entry.f() < last.f() => self.heap.push(entry),
				_ => self.in_order.push_back(entry),
			}
		}

		/// Pops the entry with the lowest f, if that f is below `end`.
		#[inline]
		fn pop_below(&mut self, end: u128) -> Option<FarEntry> {
			let queue_f = self.in_order.front().map_or(u128::MAX, |entry| entry.f());
			let heap_f = self.heap.lowest_f();
			if queue_f.min(heap_f) >= end {
				None
			} else if queue_f <= heap_f {
				self.in_order.pop_front()
			} else {
				self.heap.pop()
			}
		}
	}

	/// A heap is faster when its entries are small. So if f and the state fit together in 64 bits,
	/// the entry goes to `narrow`. Every f in `wide` is too large for that, and comes out later.
	#[derive(Clone, Debug, Default)]
	struct PackedHeap {
		state_bits: u32,
		narrow: BinaryHeap<Reverse<u64>>,
		wide: BinaryHeap<Reverse<FarEntry>>,
	}

	impl PackedHeap {
		#[inline]
		fn push(&mut self, entry: FarEntry) {
			let key = (entry.f() << self.state_bits) | entry.state() as u128;
			if key <= u64::MAX as u128 {
				self.narrow.push(Reverse(key as u64));
			} else {
				self.wide.push(Reverse(entry));
			}
		}

		/// Returns `u128::MAX` if the heap is empty.
		#[inline]
		fn lowest_f(&self) -> u128 {
			match self.narrow.peek() {
				Some(Reverse(key)) => (key >> self.state_bits) as u128,
				None => self.wide.peek().map_or(u128::MAX, |Reverse(entry)| entry.f()),
			}
		}

		#[inline]
		fn pop(&mut self) -> Option<FarEntry> {
			match self.narrow.pop() {
				Some(Reverse(key)) => {
					let state = key & ((1 << self.state_bits) - 1);
					Some(FarEntry::new((key >> self.state_bits) as u128, state as usize))
				}
				None => self.wide.pop().map(|Reverse(entry)| entry),
			}
		}
	}

	/// An f and a state, packed into 16 bytes.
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

	#[inline]
	#[track_caller]
	fn check_state(state: usize, n: usize) {
		assert!(state < n, "state {} is not below n = {}", state, n);
	}

	#[cold]
	#[track_caller]
	fn outside_grid(cell: usize, (rows, cols): Size) -> ! {
		panic!("cell {} is outside the {}x{} grid", cell, rows, cols)
	}
}
