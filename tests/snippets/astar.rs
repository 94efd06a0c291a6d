use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford};
use crate::exploring::check_exploring;
use crate::support::{admissible, check_astar, FOUR_VERTICES};
use astar_kit::astar::{astar, explore};
use std::cell::Cell;
use std::hash::{Hash, Hasher};

#[test]
fn is_a_correct_astar() {
	check_astar(|edges, h, s, t| {
		let lists = adjacency(h.len(), edges);
		let path = astar([s], |&v, out| out.extend(&lists[v]), |&v| h[v], |&v| v == t)?;
		Some((path.cost, path.states, path.expanded))
	});
}

#[test]
fn any_start_to_any_goal() {
	let rng = &mut Rng(3);
	for _ in 0..300 {
		let edges = rng.edges(150, 400, 9);
		let mut some = || (0..rng.below(4)).map(|_| rng.below(150)).collect::<Vec<_>>();
		let (starts, goals, lists) = (some(), some(), adjacency(150, &edges));
		let distances = bellman_ford(150, &edges, &goals);
		let h = admissible(rng, &distances);
		let next = |&v: &usize, out: &mut Vec<_>| out.extend(&lists[v]);
		let path = astar(starts.clone(), next, |&v| h[v], |v| goals.contains(v));
		let nearest = starts.iter().filter_map(|&s| distances[s]).min();
		assert_eq!(path.as_ref().map(|path| path.cost as u128), nearest);
		assert!(path.is_none_or(|path| starts.contains(&path.states[0])));
	}
}

#[test]
fn pops_come_in_the_textbook_order() {
	for (h, expected) in [([4, 2, 3, 0], "SBAT"), ([4, 0, 3, 0], "SABAT")] {
		let (lists, mut pops) = (adjacency(4, &FOUR_VERTICES), String::new());
		let is_goal = |&v: &usize| {
			pops.push(b"SABT"[v] as char);
			v == 3
		};
		astar([0], |&v, out| out.extend(&lists[v]), |&v| h[v], is_goal);
		assert_eq!(pops, expected);
	}
}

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

fn comparisons_on_a_line<K: Clone + Hash>(length: usize, key: impl Fn(usize) -> K) -> usize {
	let count = Cell::new(0);
	let state = |i: usize| Counted(i, key(i), &count);
	let both_ways = |s: &Counted<K>, out: &mut Vec<_>| {
		out.extend([(state(s.0 + 1), 1), (state(s.0.saturating_sub(1)), 1)]);
	};
	let path = astar([state(0)], both_ways, |_| 0, |s| s.0 == length).unwrap();
	assert_eq!((path.cost, path.expanded), (length as u64, length));
	count.get()
}

#[test]
fn patterned_keys_do_not_collide() {
	// One comparison a step finds the state behind; collisions would add to that.
	for shift in [0, 16, 32, 48] {
		assert!(comparisons_on_a_line(50_000, |i| (i as u64) << shift) < 55_000);
	}
	assert!(comparisons_on_a_line(50_000, |i| (i as u32, i as u32)) < 55_000);
	assert!(comparisons_on_a_line(50_000, |i| format!("{i:020}")) < 55_000);
}

#[test]
fn states_with_equal_hashes_stay_apart() {
	assert!(comparisons_on_a_line(300, |_| 0) > 10_000);
}

#[test]
fn many_starts_and_many_moves_at_once() {
	for count in [63, 64, 1000, 70_000] {
		let fan = |&v: &u32, out: &mut Vec<_>| {
			out.extend((0..count).take(if v == 0 { usize::MAX } else { 0 }).map(|i| (count + i, 5)))
		};
		assert_eq!(astar(0..count, fan, |_| 0, |&v| v == 2 * count - 1).unwrap().cost, 5);
	}
}

#[test]
fn explore_gives_only_costs_that_are_sure() {
	check_exploring(|it| {
		let moves = |&v: &usize, g, out: &mut Vec<_>| out.extend(it.moves(v, g));
		let seen = explore(it.starts.to_vec(), moves, |&v| it.h[v], |v| it.goals.contains(v));
		let found = Vec::from_iter((0..it.h.len()).map(|v| seen.cost(&v).zip(seen.path(&v))));
		assert!(seen.iter().all(|(&v, g)| found[v].as_ref().unwrap().0 == g));
		assert_eq!(seen.iter().count(), found.iter().flatten().count());
		(seen.stopped_at().copied(), found)
	});
}

#[test]
fn a_budget_leaves_the_best_way_so_far() {
	let (lists, mut pops) = (adjacency(4, &FOUR_VERTICES), 0..);
	let seen = explore([0], |&v, _, out| out.extend(&lists[v]), |_| 0, |_| pops.next() == Some(2));
	// S and B are expanded, and A is the stop: T is known only by its expensive edge from B.
	assert_eq!((seen.stopped_at(), seen.cost(&3)), (Some(&1), None));
	assert_eq!(seen.best_so_far(&3).map(|it| (it.cost, it.states)), Some((8, vec![0, 2, 3])));
}

/// A program that was written for `plain_astar`, with this import.
macro_rules! plain_program {
	($import:item) => {{
		$import
		let lists = adjacency(4, &FOUR_VERTICES);
		let moves = |&v: &usize, out: &mut Vec<(usize, u64)>| out.extend(&lists[v]);
		let path: StatePath<usize> = astar([0], moves, |_| 0, |&v| v == 3).unwrap();
		(path.cost, path.states)
	}};
}

#[test]
fn moving_up_from_plain_astar_changes_only_the_import() {
	let plain = plain_program! { use astar_kit::plain_astar::{astar, Path as StatePath}; };
	let fast = plain_program! { use astar_kit::astar::{astar, Path as StatePath}; };
	assert_eq!(plain, (4, vec![0, 2, 1, 3]));
	assert_eq!(fast, plain);
}
