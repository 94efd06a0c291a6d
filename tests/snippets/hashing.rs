//! What every search with a hash table of its own must do.
use crate::common::random::Rng;
use astar_kit::astar::astar;
use astar_kit::bfs::bfs;
use astar_kit::bidirectional::Bidirectional;
use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::hash::{Hash, Hasher};

/// Hashes as `key` does, and counts the comparisons.
#[derive(Clone)]
struct Counted<'a, K>(usize, K, &'a Cell<usize>);

impl<K> PartialEq for Counted<'_, K> {
	fn eq(&self, other: &Self) -> bool {
		self.2.set(self.2.get() + 1);
		self.0 == other.0
	}
}

impl<K> Eq for Counted<'_, K> {}

impl<K: Hash> Hash for Counted<'_, K> {
	fn hash<H: Hasher>(&self, hasher: &mut H) {
		self.1.hash(hasher);
	}
}

/// Walks along a line with `astar`, `bfs` and `bidirectional`, and counts the comparisons of each.
fn comparisons_on_a_line<K: Clone + Hash>(length: usize, key: impl Fn(usize) -> K) -> [usize; 3] {
	let count = Cell::new(0);
	let state = |i: usize| Counted(i, key(i), &count);
	let both_ways = |from: &Counted<K>, out: &mut Vec<_>| {
		out.extend([(state(length.min(from.0 + 1)), 1), (state(from.0.saturating_sub(1)), 1)]);
	};
	let is_goal = |state: &Counted<K>| state.0 == length;
	let comparisons = |cost: u64| {
		assert_eq!(cost, length as u64);
		count.take()
	};
	let mut both_ends = Bidirectional::new(state(length), both_ways, both_ways);
	[
		comparisons(astar([state(0)], both_ways, |_| 0, is_goal).unwrap().cost),
		comparisons(bfs([state(0)], both_ways, is_goal).unwrap().cost),
		comparisons(both_ends.solve(state(0), u64::MAX).unwrap().cost),
	]
}

#[track_caller]
fn assert_few_collisions<K: Clone + Hash>(key: impl Fn(usize) -> K) {
	// One comparison in each step finds the state behind. `bidirectional` needs one more for the label.
	let [astar, bfs, bidirectional] = comparisons_on_a_line(20_000, key);
	assert!(astar.max(bfs) < 22_000 && bidirectional < 44_000, "{astar} {bfs} {bidirectional}");
}

#[test]
fn patterned_keys_do_not_collide() {
	for shift in [0, 16, 32, 48] {
		assert_few_collisions(|i| (i as u64) << shift);
	}
	assert_few_collisions(|i| (i as u32, i as u32));
	assert_few_collisions(|i| format!("{i:020}"));
}

#[test]
fn states_with_equal_hashes_stay_apart() {
	assert!(comparisons_on_a_line(300, |_| 0).iter().all(|&count| count > 10_000));
}

/// A number that records each hash that a search computes for it.
#[derive(Clone, PartialEq, Eq)]
struct Spy<'a>(u64, &'a RefCell<HashSet<u64>>);

impl Hash for Spy<'_> {
	fn hash<H: Hasher>(&self, hasher: &mut H) {
		self.0.hash(hasher);
		self.1.borrow_mut().insert(hasher.finish());
	}
}

#[test]
fn each_search_has_a_new_seed_so_no_fixed_chain_collides() {
	let hashes = RefCell::new(HashSet::new());
	let spy = Spy(Rng(44).up_to(1_000_000_000), &hashes);
	let no_moves = |_: &Spy, _: &mut Vec<(_, u64)>| {};
	for _ in 0..2 {
		astar([spy.clone()], no_moves, |_| 0, |_| true);
		bfs([spy.clone()], no_moves, |_| true);
		astar_kit::bfs::distances([spy.clone()], no_moves);
		Bidirectional::new(spy.clone(), no_moves, no_moves).solve(spy.clone(), 0);
	}
	assert_eq!(hashes.borrow().len(), 8);
}
