//! The state of the textbook's A* on numbered vertices, for the loops that report its steps.
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Copy)]
struct Reached {
	g: u64,
	parent: Option<usize>,
}

#[derive(Default)]
pub struct OpenSet {
	reached: Vec<Option<Reached>>,
	/// An entry is (f, g, the number of the push, the vertex). As in `plain_astar`, a tie goes to
	/// the highest g, and then to the newest entry.
	heap: BinaryHeap<(Reverse<u128>, u64, usize, usize)>,
	pushes: usize,
}

impl OpenSet {
	/// The best g of `v` so far.
	pub fn g(&self, v: usize) -> Option<u64> {
		self.reached.get(v)?.map(|reached| reached.g)
	}

	pub fn is_cheaper(&self, v: usize, g: u64) -> bool {
		match self.g(v) {
			Some(best) => g < best,
			None => true,
		}
	}

	pub fn push(&mut self, v: usize, parent: Option<usize>, g: u64, h: u64) {
		if v >= self.reached.len() {
			self.reached.resize(v + 1, None);
		}
		self.reached[v] = Some(Reached { g, parent });
		self.heap.push((Reverse(u128::from(g) + u128::from(h)), g, self.pushes, v));
		self.pushes += 1;
	}

	/// Returns the open vertex with the lowest f, and its g.
	pub fn pop(&mut self) -> Option<(usize, u64)> {
		loop {
			let (_f, g, _push, v) = self.heap.pop()?;
			if self.g(v) == Some(g) {
				return Some((v, g));
			}
		}
	}

	/// Lists the vertices from the start to `end`.
	pub fn path_to(&self, end: usize) -> Vec<usize> {
		let parent = |&v: &usize| self.reached[v]?.parent;
		let mut path: Vec<usize> = std::iter::successors(Some(end), parent).collect();
		path.reverse();
		path
	}
}
