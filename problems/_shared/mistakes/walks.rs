//! Directed graphs, and their K shortest walks by A*.
use super::best_first::{search_graph, Moves, Tree, FAR};
use super::{makes, priority, stored};
use astar_kit::plain_input::read;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Graph {
	pub outgoing: Vec<Moves>,
	pub incoming: Vec<Moves>,
}

impl Graph {
	/// Reads `m` lines `from to cost`. The vertices are counted from 0 or from 1.
	pub fn read(n: usize, m: usize, read_cost: fn() -> u64) -> Graph {
		let mut graph = Graph { outgoing: vec![vec![]; n + 1], incoming: vec![vec![]; n + 1] };
		for _ in 0..m {
			let (from, to, cost) = (read(), read(), read_cost());
			graph.add(from, to, cost);
			if makes("two_way_edges") {
				graph.add(to, from, cost);
			}
		}
		graph
	}

	pub fn add(&mut self, from: usize, to: usize, cost: u64) {
		if makes("drops_parallel_edges") {
			self.outgoing[from].retain(|edge| edge.0 != to);
			self.incoming[to].retain(|edge| edge.0 != from);
		}
		self.outgoing[from].push((to, cost));
		self.incoming[to].push((from, cost));
	}

	/// The cheapest way from each vertex to `goal`. A vertex's parent is the next one on that way.
	pub fn ways_to(&self, goal: usize) -> Tree {
		let lists = if makes("h_is_from_the_goal") { &self.outgoing } else { &self.incoming };
		search_graph(lists, goal, None, |_| 0)
	}

	/// The lengths of up to `k` shortest walks.
	pub fn walks(&self, s: usize, t: usize, k: usize) -> Vec<u64> {
		let h = self.ways_to(t).cost;
		let most_pops = if makes("no_cap_on_pops") {
			usize::MAX
		} else if makes("expands_once") {
			1
		} else {
			k
		};
		let mut pops = vec![0; h.len()];
		let mut pushes = vec![0; h.len()];
		let mut lengths = Vec::new();
		let mut open = BinaryHeap::from([Reverse((0, 0, s))]);
		while lengths.len() < k {
			let Some(Reverse((_, g, v))) = open.pop() else { break };
			if v == t {
				lengths.push(g);
			}
			pops[v] += 1;
			if pops[v] > most_pops || (v == t && makes("ends_at_the_goal")) {
				continue;
			}
			for (to, cost) in self.edges_from(v) {
				pushes[to] += 1;
				let is_useful = h[to] != FAR || makes("follows_dead_cycles");
				if is_useful && !(pushes[to] > k && makes("caps_pushes")) {
					let g = stored(g + cost);
					open.push(Reverse((priority(g, h[to]), g, to)));
				}
			}
		}
		if makes("counts_a_length_once") {
			lengths.dedup();
		}
		lengths
	}

	fn edges_from(&self, v: usize) -> Moves {
		if !makes("scans_every_edge") {
			return self.outgoing[v].clone();
		}
		let mut edges = Vec::new();
		for (to, list) in self.incoming.iter().enumerate() {
			edges.extend(list.iter().filter(|edge| edge.0 == v).map(|edge| (to, edge.1)));
		}
		edges
	}
}
