#[allow(dead_code)]
pub mod dense_astar {
	//! A*, Dijkstra and BFS over numbered states, with your own moves and no list of edges.
	//!
	//! - Use when: a state is a number below n, such as `(row * cols + col) * 4 + heading`. With
	//!   h = 0 and costs of 0 and 1, it runs as a BFS or a 0-1 BFS without being told.
	//! - Requires: h never overestimates the cost to a state where `stop` holds, or else is
	//!   consistent, as 0 is. A state whose h is `u64::MAX` is dead, like a wall, and is asked only
	//!   once. Zero costs are fine. Panics unless states are below n < 2^30 − 1, and a cost asked for
	//!   is below `u64::MAX`.
	//! - Time: O(e log e) a run that pushes e moves, whatever n is; O(e) if each move keeps f or
	//!   raises it by one fixed amount. An inconsistent h may reopen states, and pop them out of
	//!   the order of f.
	//! - Memory: 8 bytes a state, or 16 where costs pass 2^32, untouched until a run needs them; and
	//!   4 to 16 for an entry of the queue.
	//! - Solves: atcoder_wizard_in_maze, atcoder_third_avenue, cses_monsters,
	//!   practice_turning_maze, cses_investigation.
	//! - Do not edit: the queue or the packing of a state. Moves, limits and h go in the closures.
	//!
	//! ```
	//! use astar_kit::dense_astar::{neighbours, DenseSearch, FOUR};
	//!
	//! let map = b"..#.#.....#."; // three rows of four; a cell is row * 4 + column
	//! let mut search = DenseSearch::new(map.len());
	//! let stopped_at = search.run(
	//!     [0], // the starts
	//!     |cell, _g, out| {
	//!         for next in neighbours(cell, (3, 4), &FOUR).filter(|&next| map[next] != b'#') {
	//!             out.push(next, 1); // (next state, cost of the move)
	//!         }
	//!     },
	//!     |_| 0,            // h
	//!     |cell| cell == 3, // asked at each pop; `|_| false` finds every distance
	//! );
	//! assert_eq!((stopped_at, search.cost(3), search.cost(9)), (Some(3), Some(5), Some(3)));
	//! assert_eq!(search.path(3).unwrap(), [0, 1, 5, 6, 7, 3]);
	//! ```
	use std::{cmp::Reverse, collections::BinaryHeap, collections::VecDeque, iter, mem::take};

	/// (rows down, columns right).
	pub type Step = (isize, isize);
	/// (rows, columns).
	pub type Size = (usize, usize);
	/// Up, down, left and right.
	pub const FOUR: [Step; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
	/// A knight's jumps.
	pub const KNIGHT: [Step; 8] =
		[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
	/// A link is 0 for a state that is unseen or dead. Else it is the parent plus one, and these bits.
	const OPEN: u32 = 1 << 31;
	const ON_PATH: u32 = 1 << 30;
	const LARGE: u64 = u32::MAX as u64;

	/// The cells that `steps` lead to from `v`. A cell is `row * columns + column`.
	#[inline(always)]
	pub fn neighbours(v: usize, size: Size, steps: &[Step]) -> impl Iterator<Item = usize> + '_ {
		let (r, c) = ((v / size.1) as isize, (v % size.1) as isize);
		let fits = move |dr, dc| ((r + dr) as usize) < size.0 && ((c + dc) as usize) < size.1;
		// Adding to `v` lets the processor fetch a cell before the division is done.
		let cell = move |dr, dc| Some((v as isize + dr * size.1 as isize + dc) as usize);
		steps.iter().filter_map(move |&(dr, dc): &Step| cell(dr, dc).filter(|_| fits(dr, dc)))
	}

	/// Room for n states, and the result of the last run.
	#[derive(Clone, Debug, Default)]
	pub struct DenseSearch {
		/// A state's `!g`, so that fresh zeros stand for infinity, and its link. A g of `LARGE` or
		/// more is kept in `large`, which most searches never touch.
		states: Vec<[u32; 2]>,
		large: Vec<u64>,
		/// The blocks of 32 states that the last run wrote to: only those need clearing.
		is_dirty: Vec<bool>,
		dirty: Vec<usize>,
		/// No open state has a lower g, so no cost up to this one can fall.
		settled: u64,
		/// The current f, and a guess at the next one. Each has a stack of states, so ties go deeper.
		f: [u128; 2],
		stacks: [Vec<u32>; 2],
		/// A key is f and then 32 bits of state. The lane takes any key whose f is not below its
		/// last, and so stays sorted at no cost. Only the rest go to the heap.
		lane: VecDeque<Reverse<u128>>,
		heap: BinaryHeap<Reverse<u128>>,
	}

	impl DenseSearch {
		/// States are `0..n`.
		#[track_caller]
		pub fn new(n: usize) -> DenseSearch {
			assert!(n < ON_PATH as usize - 1, "too many states: {}", n);
			let (states, large, is_dirty) = (vec![[0; 2]; n], vec![0; n], vec![false; n / 32 + 1]);
			DenseSearch { states, large, is_dirty, ..Self::default() }
		}

		/// Forgets the last run, and searches until `stop` holds at a pop or no state is left. Gives
		/// the state where it stopped. `moves(state, g, out)` pushes nothing to set a limit.
		pub fn run<H: FnMut(usize) -> u64>(
			&mut self,
			starts: impl IntoIterator<Item = usize>,
			mut moves: impl FnMut(usize, u64, &mut Frontier<H>),
			h: H,
			mut stop: impl FnMut(usize) -> bool,
		) -> Option<usize> {
			for block in self.dirty.drain(..) {
				self.states[block * 32..].iter_mut().take(32).for_each(|state| *state = [0; 2]);
				self.is_dirty[block] = false;
			}
			self.settled = u64::MAX;
			self.f = [0; 2];
			let mut out = Frontier { from: (self.states.len(), 0), search: self, h };
			starts.into_iter().for_each(|start| out.push(start, 0));
			let (end, end_g) = loop {
				let v = out.search.stacks[0].pop().or_else(|| out.search.pop_next_f())? as usize;
				// A state improved while open has two entries, and the first clears the bit.
				if out.search.states[v][1] & OPEN != 0 {
					out.search.states[v][1] &= !OPEN;
					out.from = (v, out.search.g(v));
					match stop(v) {
						true => break out.from,
						false => moves(v, out.from.1, &mut out),
					}
				}
			};
			let keys = take(&mut self.lane).into_iter().chain(take(&mut self.heap));
			let waiting = keys.map(|key| key.0 as u32).chain(take(&mut self.stacks).concat());
			let open = waiting.map(|v| v as usize).filter(|&v| self.states[v][1] & OPEN != 0);
			let least_g = open.map(|v| self.g(v)).fold(end_g, u64::min);
			let way = if least_g < end_g { self.path(end)? } else { Vec::new() };
			way.into_iter().for_each(|v| self.states[v][1] |= ON_PATH);
			self.settled = least_g;
			Some(end)
		}

		/// The least cost of `v`, or `None` if it is out of reach or not yet sure. After a run that
		/// did not stop, all are sure. After a stop, those on the way there are, and those no dearer
		/// than every open state: with h = 0, that is every state popped.
		#[track_caller]
		pub fn cost(&self, v: usize) -> Option<u64> {
			let link = Some(self.states[v][1]).filter(|&link| link != 0)?;
			let g = Some(self.g(v)).filter(|&g| g <= self.settled || link & ON_PATH != 0);
			assert!(g != Some(u64::MAX), "the cost does not fit below u64::MAX");
			g
		}

		/// A cheapest way from a start to `v`, both included, if `cost(v)` is known.
		#[track_caller]
		pub fn path(&self, v: usize) -> Option<Vec<usize>> {
			let parent = |&v: &usize| Some((self.states.get(v)?[1] % ON_PATH - 1) as usize);
			let back = iter::successors(Some(v), parent).take_while(|&v| v < self.states.len());
			self.cost(v).map(|_| back.collect::<Vec<_>>().into_iter().rev().collect())
		}

		fn g(&self, v: usize) -> u64 {
			Some(!self.states[v][0] as u64).filter(|&g| g < LARGE).unwrap_or_else(|| self.large[v])
		}

		fn pop_next_f(&mut self) -> Option<u32> {
			let soon = self.stacks[1].last().map(|_| Reverse(self.f[1] << 32));
			let least = soon.max(self.lane.front().max(self.heap.peek()).copied())?;
			match Some(&least) {
				key if key == soon.as_ref() => self.stacks.swap(0, 1),
				key if key == self.heap.peek() => self.stacks[0].push(self.heap.pop()?.0 as u32),
				_ => self.stacks[0].push(self.lane.pop_front()?.0 as u32),
			}
			// The guess is that f will rise by as much again.
			let (f, is_free) = (least.0 >> 32, self.stacks[1].is_empty());
			self.f = [f, if is_free && f > self.f[0] { 2 * f - self.f[0] } else { self.f[1] }];
			self.stacks[0].pop()
		}
	}

	/// The `out` of the moves. It tries each one at once, and is small enough to stay in registers.
	pub struct Frontier<'a, H> {
		search: &'a mut DenseSearch,
		h: H,
		/// The state being expanded, and its g. The parent of a start is n.
		from: (usize, u64),
	}

	impl<H: FnMut(usize) -> u64> Frontier<'_, H> {
		/// A move to `next`.
		#[inline(always)]
		pub fn push(&mut self, next: usize, cost: u64) {
			let (g, [not_g, link]) = (self.from.1.saturating_add(cost), self.search.states[next]);
			// The first test settles nearly every move, and the second those between large costs.
			if g.min(LARGE - 1) as u32 >= !not_g || (link != 0 && g >= self.search.g(next)) {
				return;
			}
			let (h, link, search) = ((self.h)(next), self.from.0 as u32 + 1, &mut *self.search);
			if !std::mem::replace(&mut search.is_dirty[next / 32], true) {
				search.dirty.push(next / 32);
			}
			search.states[next] = [!g.min(LARGE) as u32, OPEN | link];
			(g >= LARGE).then(|| search.large[next] = g);
			let f = g as u128 + h as u128;
			match Reverse(f << 32 | next as u128) {
				// A dead state gets g = 0, so that it fails the first test and is never asked again.
				_ if h == u64::MAX => search.states[next] = [!0, 0],
				_ if f == search.f[0] => search.stacks[0].push(next as u32),
				_ if f == search.f[1] => search.stacks[1].push(next as u32),
				key if search.lane.back().map_or(0, |it| it.0 >> 32) > f => search.heap.push(key),
				key => search.lane.push_back(key),
			}
		}
	}
}
