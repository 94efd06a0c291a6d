#[allow(dead_code)]
pub mod pattern_table {
	//! A pattern database is a strong h: the exact distance to the goal for only some of the pieces.
	//!
	//! - Use when: a puzzle moves pieces between places, and a simple h is too weak. Choose K pieces
	//!   and forget the others. With several tables, take the highest h. You may add them instead if
	//!   each move costs 1 in only one table, and 0 in the others.
	//! - Requires: `new` needs moves that can be undone at the same cost, except for the moves out of a
	//!   goal. After building, it makes a spot check of this, and panics if the check fails. If some
	//!   moves are one-way, call `from_backward_moves`. A move costs 0 or 1. Each place must be below n,
	//!   and n^K must be at most 2^30. The call panics otherwise. h is `u64::MAX` if the moves do not
	//!   lead from a goal to the placing. If that can happen, add tables with `saturating_add`. A
	//!   distance above 254 is stored as 254, which is still a lower bound.
	//! - Time: building tries the moves of each reachable placing once, and sorts each layer of the
	//!   BFS. `h` takes O(K), and `index_after` and `h_at` take O(1).
	//! - Memory: n^K bytes. Building also needs 4 bytes for each placing in two layers of the BFS.
	//! - Solves: practice_sliding_puzzle.
	//! - Do not edit: the index or the stored bytes. Your rules go in the moves.
	//!
	//! How it works: a placing lists the places of the K pieces. Read as the digits of a number in base
	//! n, it is an index into an array of bytes. A move of one piece changes one digit, so the index
	//! can be updated in O(1). A 0-1 BFS from the goal fills the array. Any solution of the whole puzzle
	//! also brings these K pieces home, so the stored distance never overestimates.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::pattern_table::PatternTable;
	//!
	//! // Five cards lie in a row, and a move swaps two neighbours. The table follows cards 0 and 1.
	//! let moves = |places: &[usize; 2], out: &mut Vec<([usize; 2], u64)>| {
	//!     for left in 0..4 {
	//!         let mut leads_to = [0, 1, 2, 3, 4];
	//!         leads_to.swap(left, left + 1);
	//!         out.push((places.map(|place| leads_to[place]), 1)); // (next placing, cost of the move)
	//!     }
	//! };
	//! let goals = [[0, 1]];
	//! let table = PatternTable::new(5, goals, moves);
	//! assert_eq!(table.h(&[4, 3]), 7);
	//!
	//! // A fast search keeps the index. Here card 1 moves from place 3 to place 2.
	//! let index = table.index(&[4, 3]);
	//! let index = table.index_after(index, 1, 3, 2);
	//! assert_eq!(table.h_at(index), 6);
	//! ```
	use std::mem::swap;

	const MAX_PLACINGS: usize = 1 << 30;
	/// A byte holds the distance plus 1. So a new array of zeros means that nothing is reached.
	const UNREACHED: u8 = 0;
	/// The spot check takes the first placings that the BFS expands, and later one in a thousand.
	const FIRST_CHECKED: usize = 100;
	const CHECK_INTERVAL: usize = 1000;

	/// The distance to the goal from every placing of some pieces.
	#[derive(Clone, Debug)]
	pub struct PatternTable {
		n: usize,
		/// The value of each piece's digit in an index: 1, n, n², and so on.
		weights: Vec<usize>,
		bytes: Vec<u8>,
	}

	impl PatternTable {
		/// Builds the table for K pieces on the places `0..n`. `goals` lists each placing that counts
		/// as solved. `moves(placing, out)` pushes (next placing, cost) for each move. It must be
		/// possible to undo each move at the same cost.
		#[track_caller]
		pub fn new<const K: usize>(
			n: usize,
			goals: impl IntoIterator<Item = [usize; K]>,
			mut moves: impl FnMut(&[usize; K], &mut Vec<([usize; K], u64)>),
		) -> PatternTable {
			let mut sample = Vec::new();
			let mut expanded = 0;
			let table = PatternTable::from_backward_moves(n, goals, |placing, out| {
				if expanded < FIRST_CHECKED || expanded % CHECK_INTERVAL == 0 {
					sample.push(*placing);
				}
				expanded += 1;
				moves(placing, out);
			});
			// No move has to enter a goal. Where h is 0, it cannot overestimate.
			for placing in sample.iter().filter(|&placing| table.h(placing) > 0) {
				assert_moves_can_be_undone(placing, &mut moves);
			}
			table
		}

		/// Builds the table for a puzzle with one-way moves. `backward_moves(placing, out)` pushes
		/// (previous placing, cost) for each move that leads into `placing`.
		#[track_caller]
		pub fn from_backward_moves<const K: usize>(
			n: usize,
			goals: impl IntoIterator<Item = [usize; K]>,
			mut backward_moves: impl FnMut(&[usize; K], &mut Vec<([usize; K], u64)>),
		) -> PatternTable {
			let mut weights = [0; K];
			let mut size = 1usize;
			for weight in &mut weights {
				*weight = size;
				size = size.saturating_mul(n);
			}
			assert!(size <= MAX_PLACINGS, "the table is too large: {}^{} is more than 2^30", n, K);
			let mut bytes = vec![UNREACHED; size];

			// This is a 0-1 BFS. A free move adds to this layer, and any other move adds to the next.
			let mut layer: Vec<u32> = Vec::new();
			let mut next_layer: Vec<u32> = Vec::new();
			let mut layer_byte = 1;
			for goal in goals {
				let index = index_of(&goal, &weights, n);
				bytes[index] = layer_byte;
				layer.push(index as u32);
			}
			let mut successors = Vec::new();
			while !layer.is_empty() {
				let next_layer_byte = layer_byte.saturating_add(1);
				// In sorted order, placings that follow each other read nearby bytes, which are in the cache.
				layer.sort_unstable();
				while let Some(index) = layer.pop() {
					// Lazy deletion: a free move has put this placing into an earlier layer.
					if bytes[index as usize] != layer_byte {
						continue;
					}
					successors.clear();
					backward_moves(&placing_at(index, n as u32), &mut successors);
					for (placing, cost) in &successors {
						let next = index_of(placing, &weights, n);
						let (byte, queue) = match cost {
							0 => (layer_byte, &mut layer),
							1 => (next_layer_byte, &mut next_layer),
							_ => panic!("a move in a pattern table costs 0 or 1, not {}", cost),
						};
						if bytes[next] == UNREACHED || byte < bytes[next] {
							bytes[next] = byte;
							queue.push(next as u32);
						}
					}
				}
				swap(&mut layer, &mut next_layer);
				layer_byte = next_layer_byte;
			}
			PatternTable { n, weights: weights.to_vec(), bytes }
		}

		/// Returns the distance to the goal when the pieces are on these places. A distance above 254
		/// is returned as 254. The result is `u64::MAX` if the goal cannot be reached.
		#[inline]
		#[track_caller]
		pub fn h(&self, places: &[usize]) -> u64 {
			self.h_at(self.index(places))
		}

		/// Returns the index of a placing, for `index_after` and `h_at`.
		#[inline]
		#[track_caller]
		pub fn index(&self, places: &[usize]) -> usize {
			let pieces = self.weights.len();
			assert!(places.len() == pieces, "expected {} places, found {}", pieces, places.len());
			index_of(places, &self.weights, self.n)
		}

		/// Returns the index after one piece has moved. `piece` is its position in a placing, and
		/// `from` must be the place that it has in `index`. Only a debug build checks this, because
		/// the check needs a slow division.
		#[inline]
		#[track_caller]
		pub fn index_after(&self, index: usize, piece: usize, from: usize, to: usize) -> usize {
			assert_place(from.max(to), self.n);
			debug_assert!(
				index / self.weights[piece] % self.n == from,
				"piece {} is not on place {} in this index",
				piece,
				from
			);
			index + to * self.weights[piece] - from * self.weights[piece]
		}

		/// Does the same as `h`, for the placing with this index.
		#[inline]
		#[track_caller]
		pub fn h_at(&self, index: usize) -> u64 {
			match self.bytes[index] {
				UNREACHED => u64::MAX,
				byte => byte as u64 - 1,
			}
		}
	}

	#[track_caller]
	fn assert_moves_can_be_undone<const K: usize>(
		placing: &[usize; K],
		moves: &mut impl FnMut(&[usize; K], &mut Vec<([usize; K], u64)>),
	) {
		let mut successors = Vec::new();
		moves(placing, &mut successors);
		for (next, cost) in successors {
			let mut moves_back = Vec::new();
			moves(&next, &mut moves_back);
			let can_be_undone =
				moves_back.iter().any(|(back, back_cost)| back == placing && *back_cost <= cost);
			assert!(
				can_be_undone,
				"the move from {:?} to {:?} cannot be undone at cost {}: use from_backward_moves",
				placing, next, cost
			);
		}
	}

	#[inline]
	#[track_caller]
	fn index_of(places: &[usize], weights: &[usize], n: usize) -> usize {
		let mut index = 0;
		for (&place, &weight) in places.iter().zip(weights) {
			assert_place(place, n);
			index += place * weight;
		}
		index
	}

	/// Splits an index into its digits. Division is faster on `u32` than on `usize`.
	fn placing_at<const K: usize>(mut index: u32, n: u32) -> [usize; K] {
		let mut places = [0; K];
		for place in &mut places {
			*place = (index % n) as usize;
			index /= n;
		}
		places
	}

	#[inline]
	#[track_caller]
	fn assert_place(place: usize, n: usize) {
		assert!(place < n, "place {} is not below n = {}", place, n);
	}
}
