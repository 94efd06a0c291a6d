#[allow(dead_code)]
pub mod dense_astar {
	//! A*, Dijkstra and BFS over numbered states, with your own moves and no list of edges.
	//!
	//! - Use when: a state is a number below n, such as `(row * cols + col) * 4 + heading`. With
	//!   h = 0 and costs of 0 and 1, it runs as a BFS or a 0-1 BFS without being told.
	//! - Requires: h never overestimates the cost to a state where `stop` holds, or else is
	//!   consistent, as 0 is. A state whose h is `u64::MAX` is dead, like a wall. Zero costs are
	//!   fine. Panics unless states are below n < 2^30, and a cost asked for is below `u64::MAX`.
	//! - Time: O(e log e) a run that pushes e moves, whatever n is; O(e) if f rises by at most two
	//!   different amounts. An inconsistent h may reopen states.
	//! - Memory: 12 bytes a state, untouched until a run needs them, and 16 an entry of the queue.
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
	use std::collections::{BinaryHeap, VecDeque};

	/// (rows down, columns right).
	pub type Step = (isize, isize);
	/// Up, down, left and right.
	pub const FOUR: [Step; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
	/// A knight's jumps.
	pub const KNIGHT: [Step; 8] =
		[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
	/// A link is 0 for an unseen state. Otherwise it is the parent plus one, and these two bits.
	const OPEN: u32 = 1 << 31;
	const ON_PATH: u32 = 1 << 30;

	/// The cells that `steps` lead to in a grid of (rows, columns). A cell is `row * columns + column`.
	pub fn neighbours(
		v: usize,
		size: (usize, usize),
		steps: &[Step],
	) -> impl Iterator<Item = usize> + '_ {
		let (r, c) = ((v / size.1) as isize, (v % size.1) as isize);
		let cells = steps.iter().map(move |&(dr, dc)| ((r + dr) as usize, (c + dc) as usize));
		cells.filter(move |&(r, c)| r < size.0 && c < size.1).map(move |(r, c)| r * size.1 + c)
	}

	/// Room for n states, and the result of the last run.
	#[derive(Clone, Debug, Default)]
	pub struct DenseSearch {
		/// `!g`, so that fresh zeros stand for infinity.
		not_g: Vec<u64>,
		links: Vec<u32>,
		/// The blocks of 16 states that the last run wrote to: only those need clearing.
		is_dirty: Vec<bool>,
		dirty: Vec<usize>,
		/// No open state has a lower g, so no cost up to this one can fall.
		settled: u64,
	}

	impl DenseSearch {
		/// States are `0..n`.
		#[track_caller]
		pub fn new(n: usize) -> DenseSearch {
			assert!(n < ON_PATH as usize, "too many states: {}", n);
			let is_dirty = vec![false; n / 16 + 1];
			DenseSearch { not_g: vec![0; n], links: vec![0; n], is_dirty, ..Self::default() }
		}

		/// Forgets the last run, and searches until `stop` holds at a pop or no state is left. Gives
		/// the state where it stopped. `successors(state, g, out)` pushes nothing to set a limit.
		pub fn run<H: FnMut(usize) -> u64>(
			&mut self,
			starts: impl IntoIterator<Item = usize>,
			mut successors: impl FnMut(usize, u64, &mut Frontier<H>),
			h: H,
			mut stop: impl FnMut(usize) -> bool,
		) -> Option<usize> {
			for block in self.dirty.drain(..) {
				self.not_g[block * 16..].iter_mut().take(16).for_each(|not_g| *not_g = 0);
				self.links[block * 16..].iter_mut().take(16).for_each(|link| *link = 0);
				self.is_dirty[block] = false;
			}
			self.settled = u64::MAX;
			let (now, lanes, heap) = Default::default();
			let mut out = Frontier { search: self, h, from: (0, !0), not_f: 0, now, lanes, heap };
			for start in starts {
				out.from.0 = start;
				out.push(start, 0);
			}
			let stopped_at = loop {
				let v = out.pop()?;
				// A state improved while open has two entries, and the first clears the bit.
				if out.search.links[v] & OPEN != 0 {
					if stop(v) {
						break v;
					}
					out.search.links[v] &= !OPEN;
					out.from = (v, out.search.not_g[v]);
					successors(v, !out.from.1, &mut out);
				}
			};
			let Frontier { now, lanes, heap, .. } = out;
			let waiting = lanes.iter().flatten().chain(&heap).map(|&key| key as u32).chain(now);
			let open = waiting.map(|v| v as usize).filter(|&v| self.links[v] & OPEN != 0);
			self.settled = !open.map(|v| self.not_g[v]).fold(self.not_g[stopped_at], u64::max);
			let mut v = stopped_at;
			while !self.not_g[v] > self.settled {
				self.links[v] |= ON_PATH;
				v = (self.links[v] % ON_PATH - 1) as usize;
			}
			Some(stopped_at)
		}

		/// The least cost of `v`, or `None` if it is out of reach or not yet sure. After a run that
		/// did not stop, all are sure. After a stop, those on the way there are, and those no dearer
		/// than every open state: with h = 0, that is every state popped.
		#[track_caller]
		pub fn cost(&self, v: usize) -> Option<u64> {
			let (g, link) = (!self.not_g[v], self.links[v]);
			let is_sure = link != 0 && (g <= self.settled || link & ON_PATH != 0);
			assert!(!is_sure || g < u64::MAX, "the cost does not fit below u64::MAX");
			Some(g).filter(|_| is_sure)
		}

		/// A cheapest way from a start to `v`, both included, if `cost(v)` is known.
		#[track_caller]
		pub fn path(&self, v: usize) -> Option<Vec<usize>> {
			let parent =
				|&v: &usize| Some((self.links[v] % ON_PATH - 1) as usize).filter(|&p| p != v);
			let back: Vec<usize> =
				std::iter::successors(Some(self.cost(v).and(Some(v))?), parent).collect();
			Some(back.into_iter().rev().collect())
		}
	}

	/// The `out` of the successors. It tries each move at once, with no buffer between.
	pub struct Frontier<'a, H> {
		search: &'a mut DenseSearch,
		h: H,
		/// The state being expanded, and its `!g`.
		from: (usize, u64),
		/// `!g - h`, so that the greatest goes first. A key is this with a state in 32 more bits.
		not_f: i128,
		/// The states whose f is the current one. The newest goes first, so ties go deeper.
		now: Vec<u32>,
		/// Each takes any key whose f is not below its last, and so stays sorted at no cost.
		lanes: [VecDeque<i128>; 2],
		heap: BinaryHeap<i128>,
	}

	impl<H: FnMut(usize) -> u64> Frontier<'_, H> {
		/// A move to `next`.
		#[inline(always)]
		pub fn push(&mut self, next: usize, cost: u64) {
			let (search, not_g) = (&mut *self.search, self.from.1.saturating_sub(cost));
			// A sum that does not fit still counts as a first way there, so that `cost` can panic.
			let is_better = not_g > search.not_g[next] || (not_g == 0 && search.links[next] == 0);
			let h = if is_better { (self.h)(next) } else { return };
			if h != u64::MAX {
				if !std::mem::replace(&mut search.is_dirty[next / 16], true) {
					search.dirty.push(next / 16);
				}
				search.not_g[next] = not_g;
				search.links[next] = OPEN | (self.from.0 as u32 + 1);
				let not_f = not_g as i128 - h as i128;
				match self
					.lanes
					.iter_mut()
					.find(|lane| lane.back().map_or(true, |key| key >> 32 >= not_f))
				{
					_ if not_f == self.not_f => self.now.push(next as u32),
					Some(lane) => lane.push_back(not_f << 32 | next as i128),
					None => self.heap.push(not_f << 32 | next as i128),
				}
			}
		}

		#[inline(always)]
		fn pop(&mut self) -> Option<usize> {
			if self.now.is_empty() {
				let [a, b] = &mut self.lanes;
				let lane = if a.front() > b.front() { a } else { b };
				let key = if lane.front() > self.heap.peek() {
					lane.pop_front()
				} else {
					self.heap.pop()
				}?;
				self.not_f = key >> 32;
				return Some(key as u32 as usize);
			}
			self.now.pop().map(|v| v as usize)
		}
	}
}
