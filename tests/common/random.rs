//! Seeded random input.
use super::Edge;

pub struct Rng(pub u64);

impl Rng {
	/// SplitMix64.
	pub fn word(&mut self) -> u64 {
		self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
		let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
		let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
		z ^ (z >> 31)
	}

	pub fn below(&mut self, end: usize) -> usize {
		(self.word() % end as u64) as usize
	}

	pub fn up_to(&mut self, most: u64) -> u64 {
		(self.word() as u128 % (most as u128 + 1)) as u64
	}

	pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
		items[self.below(items.len())].clone()
	}

	pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
		let mut items: Vec<T> = items.into_iter().collect();
		for i in 1..items.len() {
			items.swap(i, self.below(i + 1));
		}
		items
	}

	/// Where `steps` random moves lead.
	pub fn wander<S: Clone>(&mut self, start: S, steps: usize, next: impl Fn(&S) -> Vec<S>) -> S {
		(0..steps).fold(start, |state, _| self.pick(&next(&state)))
	}

	pub fn edges(&mut self, n: usize, m: usize, max_cost: u64) -> Vec<Edge> {
		(0..m).map(|_| (self.below(n), self.below(n), self.up_to(max_cost))).collect()
	}

	/// (n, edges, s, t), with loops, parallel edges, ties, zero cycles and sometimes huge costs.
	pub fn graph(&mut self, most_vertices: usize) -> (usize, Vec<Edge>, usize, usize) {
		let n = 1 + self.below(most_vertices);
		let (m, max_cost) = (self.below(4 * n), self.pick(&[0, 1, 3, 20, 1 << 40, u64::MAX / 2]));
		(n, self.edges(n, m, max_cost), self.below(n), self.below(n))
	}
}
