#[allow(dead_code)]
pub mod dense_astar {
	//! A*, Dijkstra and BFS over numbered states, with your own moves and no list of edges.
	//!
	//! - Use when: a state is a number below n, such as `(row * cols + col) * 4 + heading`. With
	//!   h = 0 and costs of 0 and 1, it runs as a BFS or a 0-1 BFS without being told.
	//! - Requires: h never overestimates the cost to a state where `stop` holds, or else is
	//!   consistent, as 0 is. A state whose h is `u64::MAX` is dead, like a wall, and is asked only
	//!   once. Zero costs are fine. Panics unless states are below n < 2^31 − 2, and a cost asked for
	//!   is below `u64::MAX`.
	//! - Time: O(e log e) a run that pushes e moves, whatever n is; O(e) if each move keeps f or
	//!   raises it by one fixed amount. An inconsistent h may reopen states, and pop them out of
	//!   the order of f.
	//! - Memory: 8 bytes a state, or 16 where costs pass 2^31, untouched until a run needs them; and
	//!   4 to 20 for each move that improves a state.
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
	/// In a word it marks an open state, and in a link one on the way to where the run stopped.
	const MARK: u32 = 1 << 31;
	const BIG: u64 = MARK as u64 - 2;

	/// The cells that `steps` lead to from `v`. A cell is `row * columns + column`.
	#[inline(always)]
	pub fn neighbours(v: usize, size: Size, steps: &[Step]) -> impl Iterator<Item = usize> + '_ {
		let (r, c) = ((v / size.1) as isize, (v % size.1) as isize);
		let fits = move |s: &&Step| ((r + s.0) as usize) < size.0 && ((c + s.1) as usize) < size.1;
		// Adding to `v` lets the processor fetch a cell before the division is done.
		let cell = move |&(dr, dc): &Step| (v as isize + dr * size.1 as isize + dc) as usize;
		steps.iter().filter(fits).map(cell)
	}

	/// Room for n states, and the result of the last run.
	#[derive(Clone, Debug, Default)]
	pub struct DenseSearch {
		/// A state's `!g` in 31 bits, so that fresh zeros stand for infinity. Moves read nothing
		/// else, which spares the cache. A g of `BIG` or more is kept in `big`, seldom touched.
		words: Vec<u32>,
		/// The parent plus one, or 0 for a dead state. Stale where the word is 0.
		links: Vec<u32>,
		big: Vec<u64>,
		/// Where each stretch of nonzero words begins, or once did: only those need clearing.
		stretches: Vec<u32>,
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
			assert!(n < BIG as usize, "too many states: {}", n);
			Self { words: vec![0; n], links: vec![0; n], big: vec![0; n], ..Self::default() }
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
			for v in self.stretches.drain(..) {
				self.words[v as usize..].iter_mut().take_while(|w| **w != 0).for_each(|w| *w = 0);
			}
			self.settled = u64::MAX;
			self.f = [0; 2];
			let mut out = Frontier { from: (self.words.len(), 0), search: self, h };
			starts.into_iter().for_each(|start| out.push(start, 0));
			let (end, end_g) = loop {
				let v = out.search.stacks[0].pop().or_else(|| out.search.pop_next_f())? as usize;
				// A state improved while open has two entries, and the first clears the mark.
				if out.search.words[v] & MARK != 0 {
					out.search.words[v] &= !MARK;
					out.from = (v, out.search.g(v));
					match stop(v) {
						true => break out.from,
						false => moves(v, out.from.1, &mut out),
					}
				}
			};
			let keys = take(&mut self.lane).into_iter().chain(take(&mut self.heap));
			let waiting = keys.map(|key| key.0 as u32).chain(take(&mut self.stacks).concat());
			let open = waiting.map(|v| v as usize).filter(|&v| self.words[v] & MARK != 0);
			let least_g = open.map(|v| self.g(v)).fold(end_g, u64::min);
			let way = if least_g < end_g { self.path(end)? } else { Vec::new() };
			way.into_iter().for_each(|v| self.links[v] |= MARK);
			self.settled = least_g;
			Some(end)
		}

		/// The least cost of `v`, or `None` if it is out of reach or not yet sure. After a run that
		/// did not stop, all are sure. After a stop, those on the way there are, and those no dearer
		/// than every open state: with h = 0, that is every state popped.
		#[track_caller]
		pub fn cost(&self, v: usize) -> Option<u64> {
			let link = Some(self.links[v]).filter(|&link| link != 0 && self.words[v] != 0)?;
			let g = Some(self.g(v)).filter(|&g| g <= self.settled || link & MARK != 0);
			assert!(g != Some(u64::MAX), "the cost does not fit below u64::MAX");
			g
		}

		/// A cheapest way from a start to `v`, both included, if `cost(v)` is known.
		#[track_caller]
		pub fn path(&self, v: usize) -> Option<Vec<usize>> {
			let parent = |&v: &usize| Some((self.links.get(v)? % MARK - 1) as usize);
			let back = iter::successors(Some(v), parent).take_while(|&v| v < self.links.len());
			self.cost(v).map(|_| back.collect::<Vec<_>>().into_iter().rev().collect())
		}

		fn g(&self, v: usize) -> u64 {
			Some((!self.words[v] % MARK) as u64).filter(|&g| g < BIG).unwrap_or_else(|| self.big[v])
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

	/// The `out` of the moves. It tries each one at once, with no list between.
	pub struct Frontier<'a, H> {
		search: &'a mut DenseSearch,
		h: H,
		/// The state being expanded, and its g. The parent of a start is n.
		from: (usize, u64),
	}

	impl<H: FnMut(usize) -> u64> Frontier<'_, H> {
		/// A move to `next`.
		pub fn push(&mut self, next: usize, cost: u64) {
			let (g, word) = (self.from.1.saturating_add(cost), self.search.words[next] & !MARK);
			// The first test settles nearly every move, and the second those between big costs.
			if word < !MARK - g.min(BIG - 1) as u32 && (word == 0 || g < self.search.g(next)) {
				self.improve(next, g);
			}
		}

		/// Kept apart, so that the caller's loop over its moves is small enough to unroll.
		#[inline(never)]
		fn improve(&mut self, next: usize, g: u64) {
			let (h, search) = ((self.h)(next), &mut *self.search);
			if next == 0 || search.words[next - 1] == 0 {
				search.stretches.push(next as u32);
			}
			search.words[next] = MARK | !g.min(BIG) as u32;
			search.links[next] = if h == u64::MAX { 0 } else { self.from.0 as u32 + 1 };
			(g >= BIG).then(|| search.big[next] = g);
			let f = g as u128 + h as u128;
			match Reverse(f << 32 | next as u128) {
				// A dead state gets g = 0, so that it fails the test above and is never asked again.
				_ if h == u64::MAX => search.words[next] = !MARK,
				_ if f == search.f[0] => search.stacks[0].push(next as u32),
				_ if f == search.f[1] => search.stacks[1].push(next as u32),
				key if search.lane.back().map_or(0, |it| it.0 >> 32) > f => search.heap.push(key),
				key => search.lane.push_back(key),
			}
		}
	}
}
