#[allow(dead_code)]
pub mod check_heuristic {
	//! This check finds a state where a heuristic overestimates, or a move where it is inconsistent.
	//!
	//! - Use when: A* or IDA* gives a wrong answer, or you have written a new h. Choose a small case.
	//!   Pass the four arguments of `astar` and a limit on the states, and print the verdict.
	//! - Requires: a cost above 2^63 panics, except that a move of cost `u64::MAX` is never made. The
	//!   number of states may be infinite, because the check keeps only the first `max_states` of them.
	//!   Every mistake that it reports is real. An h of `u64::MAX` says that no goal can be reached, so
	//!   the check also enters those states to test that claim.
	//! - Time: O(e log e), where e is the number of moves from the states that it keeps.
	//! - Memory: O(e), and two copies of each state.
	//! - Solves: no problem by itself. It checks the heuristic of your solution.
	//! - Do not edit: the check. Put your moves and h in the closures.
	//!
	//! How it works: a breadth-first search from the starts lists the states and their moves. It does
	//! not stop at a goal. Then Dijkstra's algorithm runs backward from the goals, and gives the true
	//! distance of each state. The check compares h with each distance. Finally it tests
	//! h(from) ≤ cost + h(to) for each move.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::check_heuristic::{check_heuristic, Verdict};
	//!
	//! // Count down from 2 to 0. A move subtracts 1 or 2, and costs 1.
	//! let starts = [2];
	//! let moves = |&x: &u64, out: &mut Vec<(u64, u64)>| {
	//!     for step in 1..=x.min(2) {
	//!         out.push((x - step, 1)); // (next state, cost of the move)
	//!     }
	//! };
	//! let h = |&x: &u64| x; // This is wrong, because it forgets the move that subtracts 2.
	//! let is_goal = |&x: &u64| x == 0;
	//! let max_states = 100_000;
	//!
	//! let verdict = check_heuristic(starts, moves, h, is_goal, max_states);
	//! println!("{}", verdict);
	//! assert!(matches!(verdict, Verdict::Overestimates { state: 2, h: 2, distance: 1, .. }));
	//! ```
	use std::cmp::Reverse;
	use std::collections::{BinaryHeap, HashMap};
	use std::fmt::{self, Debug, Display};
	use std::hash::Hash;

	/// What the check found. `complete` is true if the limit on the states left no state out.
	#[derive(Clone, Debug, PartialEq)]
	pub enum Verdict<S> {
		/// `route` leads from `state` to a goal. Its cost is `distance`, which is less than `h`. No
		/// state with such a mistake is nearer to a goal. If `complete` is false, the true distance
		/// may be even smaller.
		Overestimates { state: S, h: u64, distance: u64, route: Vec<S>, complete: bool },
		/// On this move, `h_from` is more than `cost` + `h_to`. If `complete` is true, h is still
		/// admissible. Otherwise that is not known.
		Inconsistent { from: S, to: S, h_from: u64, cost: u64, h_to: u64, complete: bool },
		/// The heuristic is consistent and admissible on all the `states` that the starts reach.
		/// `tightness` is the mean of h / distance, over the states whose distance is finite and not 0.
		Consistent { states: usize, tightness: Option<f64> },
		/// Nothing is wrong among the first `states`, but there are more states.
		CapReached { states: usize },
	}

	/// Compares h with the true distances, on the first `max_states` states that the starts reach.
	#[track_caller]
	pub fn check_heuristic<S: Clone + Eq + Hash>(
		starts: impl IntoIterator<Item = S>,
		moves: impl FnMut(&S, &mut Vec<(S, u64)>),
		h: impl FnMut(&S) -> u64,
		mut is_goal: impl FnMut(&S) -> bool,
		max_states: usize,
	) -> Verdict<S> {
		let StateGraph { states, incoming, complete, .. } =
			StateGraph::new(starts, moves, max_states);
		let h: Vec<u64> = states.iter().map(h).collect();

		// This is Dijkstra's algorithm, backward from the goals. An entry is (distance, state, the
		// next state on the route). A distance is a `u128`, so every sum fits.
		let mut open = BinaryHeap::new();
		for (v, state) in states.iter().enumerate() {
			if is_goal(state) {
				open.push(Reverse((0u128, v, v)));
			}
		}
		let mut next_on_route = vec![None; states.len()];
		let mut ratios = Vec::new();
		while let Some(Reverse((distance, v, next))) = open.pop() {
			if next_on_route[v].is_some() {
				continue;
			}
			next_on_route[v] = Some(next);
			if h[v] as u128 > distance {
				return Verdict::Overestimates {
					state: states[v].clone(),
					h: h[v],
					distance: distance as u64,
					route: route_from(v, &states, &next_on_route),
					complete,
				};
			}
			if distance > 0 {
				ratios.push(h[v] as f64 / distance as f64);
			}
			for &(from, cost) in &incoming[v] {
				if next_on_route[from].is_none() {
					open.push(Reverse((distance + cost as u128, from, v)));
				}
			}
		}

		for (to, moves_in) in incoming.iter().enumerate() {
			for &(from, cost) in moves_in {
				if h[from] > cost.saturating_add(h[to]) {
					return Verdict::Inconsistent {
						from: states[from].clone(),
						to: states[to].clone(),
						h_from: h[from],
						cost,
						h_to: h[to],
						complete,
					};
				}
			}
		}

		if complete {
			Verdict::Consistent { states: states.len(), tightness: mean(&ratios) }
		} else {
			Verdict::CapReached { states: states.len() }
		}
	}

	/// The states that the check keeps, numbered in breadth-first order, and the moves between them.
	struct StateGraph<S> {
		states: Vec<S>,
		numbers: HashMap<S, usize>,
		/// For each state, the moves into it as (from, cost).
		incoming: Vec<Vec<(usize, u64)>>,
		complete: bool,
	}

	impl<S: Clone + Eq + Hash> StateGraph<S> {
		#[track_caller]
		fn new(
			starts: impl IntoIterator<Item = S>,
			mut moves: impl FnMut(&S, &mut Vec<(S, u64)>),
			max_states: usize,
		) -> StateGraph<S> {
			let mut graph = StateGraph {
				states: Vec::new(),
				numbers: HashMap::new(),
				incoming: Vec::new(),
				complete: true,
			};
			for start in starts {
				graph.number_of(start, max_states);
			}
			// The list of states is also the queue of the breadth-first search.
			let mut from = 0;
			let mut successors = Vec::new();
			while from < graph.states.len() {
				moves(&graph.states[from], &mut successors);
				for (next, cost) in successors.drain(..) {
					if cost > 1 << 63 {
						assert!(cost == u64::MAX, "the cost {} looks like a negative number", cost);
						continue;
					}
					if let Some(to) = graph.number_of(next, max_states) {
						graph.incoming[to].push((from, cost));
					}
				}
				from += 1;
			}
			graph
		}

		/// Returns the number of a state, and adds the state if it is new. Returns `None` if there is
		/// no room for it.
		fn number_of(&mut self, state: S, max_states: usize) -> Option<usize> {
			if let Some(&number) = self.numbers.get(&state) {
				return Some(number);
			}
			let number = self.states.len();
			if number == max_states {
				self.complete = false;
				return None;
			}
			self.numbers.insert(state.clone(), number);
			self.states.push(state);
			self.incoming.push(Vec::new());
			Some(number)
		}
	}

	/// Lists the states from v to a goal. The next state of a goal is the goal itself.
	fn route_from<S: Clone>(mut v: usize, states: &[S], next_on_route: &[Option<usize>]) -> Vec<S> {
		let mut route = Vec::new();
		loop {
			route.push(states[v].clone());
			match next_on_route[v] {
				Some(next) if next != v => v = next,
				_ => return route,
			}
		}
	}

	fn mean(values: &[f64]) -> Option<f64> {
		if values.is_empty() {
			None
		} else {
			Some(values.iter().sum::<f64>() / values.len() as f64)
		}
	}

	impl<S: Debug> Display for Verdict<S> {
		fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
			match self {
				Verdict::Overestimates { state, h, distance, route, complete } => {
					let bound = if *complete { "" } else { "at most " };
					let route: Vec<_> = route.iter().map(|state| format!("{:?}", state)).collect();
					write!(out, "overestimates: h({:?}) = {}, but its true distance ", state, h)?;
					write!(out, "is {}{}, by {}", bound, distance, route.join(" -> "))
				}
				Verdict::Inconsistent { from, to, h_from, cost, h_to, complete } => {
					if *complete {
						write!(out, "admissible but inconsistent: ")?;
					} else {
						write!(out, "not known to be admissible, and inconsistent: ")?;
					}
					write!(out, "on the edge {:?} -> {:?}, ", from, to)?;
					write!(out, "h = {} is more than cost {} + h {}", h_from, cost, h_to)
				}
				Verdict::Consistent { states, tightness } => {
					write!(out, "consistent on every state in reach ({} checked)", states)?;
					if let Some(mean) = tightness {
						write!(out, "; on average h is {:.0}% of the true distance", mean * 100.0)?;
					}
					Ok(())
				}
				Verdict::CapReached { states } => {
					write!(out, "cap reached with nothing found ({} checked); ", states)?;
					write!(out, "h may still be wrong")
				}
			}
		}
	}
}
