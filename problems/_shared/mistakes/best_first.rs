//! A* and Dijkstra's algorithm on numbered states.
//!
//! - `closes_when_pushed`: the first cost that is found for a state is never improved.
//! - `queued_flag`: a state that is already in the heap is not pushed again. It keeps its old
//!   priority when it is improved.
//! - `runs_to_the_end`: the search goes on after the goal. The answer is then right even with
//!   `queued_flag`, but it can take exponential time.
//! - `spfa`: a first-in, first-out queue takes the place of the heap.
//! - `large_label_last`: as `spfa`, but a state that costs more than the queue's average waits.
//! - `small_label_first`: in such a queue, a state that costs less than the first one goes before it.
use super::{makes, makes_any, priority, stored};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

pub const FAR: u64 = u64::MAX;

/// Each move is (next state, cost).
pub type Moves = Vec<(usize, u64)>;

/// The cheapest ways that a search has found. A start is its own parent.
#[derive(Default)]
pub struct Tree {
	pub cost: Vec<u64>,
	pub parent: Vec<usize>,
	pub goal: Option<usize>,
	is_queued: Vec<bool>,
}

impl Tree {
	pub fn goal_cost(&self) -> Option<u64> {
		self.goal.map(|goal| self.cost[goal])
	}

	pub fn path(&self) -> Option<Vec<usize>> {
		let mut state = self.goal?;
		let mut path = vec![state];
		while self.parent[state] != state {
			state = self.parent[state];
			if makes("copies_the_path") {
				path = path.clone();
			}
			path.push(state);
		}
		path.reverse();
		Some(path)
	}

	fn make_room(&mut self, states: usize) {
		if states > self.cost.len() {
			self.cost.resize(states, FAR);
			self.parent.resize(states, 0);
			self.is_queued.resize(states, false);
		}
	}

	/// Returns the old cost if the new one replaces it.
	fn relax(&mut self, from: usize, to: usize, cost: u64) -> Option<u64> {
		self.make_room(to + 1);
		let old = self.cost[to];
		let is_better = cost < old || (cost == old && makes("pushes_on_a_tie"));
		let is_closed =
			makes("closes_when_pushed") || (!self.is_queued[to] && makes("never_reopens"));
		if !is_better || (old != FAR && is_closed) {
			return None;
		}
		self.cost[to] = stored(cost);
		self.parent[to] = from;
		Some(old)
	}

	fn reach_goal(&mut self, goal: usize) {
		if self.cost[goal] < self.goal_cost().unwrap_or(FAR) {
			self.goal = Some(goal);
		}
	}
}

/// `moves` gets a state and its cost. It may lead to states that are not below `states`.
pub fn best_first(
	states: usize,
	starts: &[usize],
	moves: impl FnMut(usize, u64, &mut Moves),
	h: impl Fn(usize) -> u64,
	is_goal: impl Fn(usize) -> bool,
) -> Tree {
	let mut tree = Tree::default();
	tree.make_room(states);
	for &start in starts {
		tree.relax(start, start, 0);
	}
	if makes_any(&["spfa", "large_label_last"]) {
		search_with_queue(&mut tree, starts, moves, is_goal);
	} else {
		search_with_heap(&mut tree, starts, moves, h, is_goal);
	}
	tree
}

/// A search of a graph that is given as lists. Without a goal, it finds every vertex's cost.
pub fn search_graph(
	lists: &[Moves],
	start: usize,
	goal: Option<usize>,
	h: impl Fn(usize) -> u64,
) -> Tree {
	let moves = |v: usize, _, out: &mut Moves| out.extend_from_slice(&lists[v]);
	best_first(lists.len(), &[start], moves, h, |v| Some(v) == goal)
}

fn search_with_heap(
	tree: &mut Tree,
	starts: &[usize],
	mut moves: impl FnMut(usize, u64, &mut Moves),
	h: impl Fn(usize) -> u64,
	is_goal: impl Fn(usize) -> bool,
) {
	let has_flag = makes("queued_flag");
	let skips_stale_entries = !has_flag && !makes("expands_stale_entries");
	let entry = |state: usize, g: u64| (Reverse(priority(g, h(state))), g, state);
	let mut open: BinaryHeap<_> = starts.iter().map(|&start| entry(start, 0)).collect();
	let mut next_states = Vec::new();
	while let Some((_, g, state)) = open.pop() {
		tree.is_queued[state] = false;
		if skips_stale_entries && g > tree.cost[state] {
			continue;
		}
		if is_goal(state) {
			tree.reach_goal(state);
			if !makes("runs_to_the_end") {
				return;
			}
		}
		let g = tree.cost[state];
		moves(state, g, &mut next_states);
		for (next, cost) in next_states.drain(..) {
			if tree.relax(state, next, g + cost).is_none() || (has_flag && tree.is_queued[next]) {
				continue;
			}
			if makes("stops_when_the_goal_is_pushed") && is_goal(next) {
				tree.reach_goal(next);
				return;
			}
			tree.is_queued[next] = true;
			open.push(entry(next, g + cost));
		}
	}
}

fn search_with_queue(
	tree: &mut Tree,
	starts: &[usize],
	mut moves: impl FnMut(usize, u64, &mut Moves),
	is_goal: impl Fn(usize) -> bool,
) {
	let large_labels_wait = makes("large_label_last");
	let mut queue = VecDeque::from(starts.to_vec());
	let mut total_in_queue: u128 = 0;
	let mut next_states = Vec::new();
	while let Some(state) = queue.pop_front() {
		let g = tree.cost[state];
		if large_labels_wait && g as u128 * (queue.len() as u128 + 1) > total_in_queue {
			queue.push_back(state);
			continue;
		}
		total_in_queue -= g as u128;
		tree.is_queued[state] = false;
		if is_goal(state) {
			tree.reach_goal(state);
		}
		moves(state, g, &mut next_states);
		for (next, cost) in next_states.drain(..) {
			let Some(old) = tree.relax(state, next, g + cost) else { continue };
			total_in_queue += tree.cost[next] as u128;
			if tree.is_queued[next] {
				total_in_queue -= old as u128;
			} else {
				tree.is_queued[next] = true;
				let is_small =
					queue.front().is_some_and(|&first| tree.cost[next] < tree.cost[first]);
				if is_small && makes("small_label_first") {
					queue.push_front(next);
				} else {
					queue.push_back(next);
				}
			}
		}
	}
}
