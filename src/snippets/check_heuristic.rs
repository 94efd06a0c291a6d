#[allow(dead_code)]
pub mod check_heuristic {
	//! Finds a state where a heuristic overestimates, or an edge where it is inconsistent.
	//!
	//! - Use when: A* or IDA* gives a wrong answer, or before you trust a new h. Pass the four
	//!   arguments of `astar`, on a small case, and print the verdict.
	//! - Requires: nothing; the space may be infinite. It keeps the first `max_states` states,
	//!   breadth first from the starts and on through goals. Every counterexample is real.
	//! - Time: O(e log e) for the e edges among the states kept.
	//! - Memory: O(e), and each state twice.
	//! - Solves: no problem itself; it checks the heuristic of one.
	//! - Do not edit: the search. Your own moves and h go in the closures.
	//!
	//! ```
	//! use astar_kit::check_heuristic::{check_heuristic, Verdict};
	//!
	//! // Count down to 0 by one or two at a time. h = x forgets the double step.
	//! let verdict = check_heuristic(
	//!     [2u64], // the starts
	//!     |&x, out| out.extend((x.saturating_sub(2)..x).map(|next| (next, 1))),
	//!     |&x| x,      // h
	//!     |&x| x == 0, // the goal test
	//!     100_000,     // max_states
	//! );
	//! assert!(matches!(verdict, Verdict::Overestimates { state: 2, h: 2, distance: 1, .. }));
	//! println!("{}", verdict);
	//! ```
	use std::cmp::Reverse;
	use std::collections::{BinaryHeap, HashMap};
	use std::fmt::{self, Debug, Display};
	use std::hash::Hash;

	/// What the check found. `complete` says that no state was left out by the cap.
	#[derive(Clone, Debug, PartialEq)]
	pub enum Verdict<S> {
		/// `route` leads from `state` to a goal and costs `distance`, which is less than `h`.
		/// Unless `complete`, the true distance may be smaller still. Of all such states, this
		/// is one nearest to a goal.
		Overestimates { state: S, h: u64, distance: u64, route: Vec<S>, complete: bool },
		/// `h_from` > `cost` + `h_to`. If `complete`, h is admissible; otherwise that is unknown.
		Inconsistent { from: S, to: S, h_from: u64, cost: u64, h_to: u64, complete: bool },
		/// Consistent, and so admissible, on all the `states` that the starts reach. `tightness`
		/// is the mean of h / distance, over the states at a positive, finite distance, if any.
		Consistent { states: usize, tightness: Option<f64> },
		/// Nothing is wrong among the first `states`, but there are more.
		CapReached { states: usize },
	}

	/// Compares h with the true distances, which a backward Dijkstra finds.
	pub fn check_heuristic<S: Clone + Eq + Hash>(
		starts: impl IntoIterator<Item = S>,
		mut successors: impl FnMut(&S, &mut Vec<(S, u64)>),
		h: impl FnMut(&S) -> u64,
		mut is_goal: impl FnMut(&S) -> bool,
		max_states: usize,
	) -> Verdict<S> {
		let (mut states, mut ids) = (Vec::new(), HashMap::new());
		let (mut incoming, mut complete) = (Vec::<Vec<(usize, u64)>>::new(), true);
		let starts = starts.into_iter().map(|state| (state, 0));
		let (mut moves, mut from) = (starts.collect::<Vec<(S, u64)>>(), None);
		for next in 0.. {
			for (state, cost) in moves.drain(..) {
				if states.len() < max_states && !ids.contains_key(&state) {
					ids.insert(state.clone(), states.len());
					states.push(state.clone());
					incoming.push(Vec::new());
				}
				match ids.get(&state) {
					Some(&to) => incoming[to].extend(from.map(|from| (from, cost))),
					None => complete = false,
				}
			}
			match states.get(next) {
				Some(state) => successors(state, &mut moves),
				None => break,
			}
			from = Some(next);
		}
		let h: Vec<u64> = states.iter().map(h).collect();

		// Distances are u128, so that no sum overflows. A goal's next state is itself.
		let goals = (0..states.len()).filter(|&v| is_goal(&states[v]));
		let mut open: BinaryHeap<_> = goals.map(|v| Reverse((0u128, v, v))).collect();
		let (mut toward_goal, mut ratios) = (vec![None; states.len()], Vec::new());
		while let Some(Reverse((distance, v, next))) = open.pop() {
			if toward_goal[v].is_some() {
				continue;
			}
			toward_goal[v] = Some(next);
			if h[v] as u128 > distance {
				let onward = |&v: &usize| toward_goal[v].filter(|&next| next != v);
				let route = std::iter::successors(Some(v), onward).map(|v| states[v].clone());
				let (state, h, distance) = (states[v].clone(), h[v], distance as u64);
				let route = route.collect();
				return Verdict::Overestimates { state, h, distance, route, complete };
			}
			if distance > 0 {
				ratios.push(h[v] as f64 / distance as f64);
			}
			for &(from, cost) in incoming[v].iter().filter(|edge| toward_goal[edge.0].is_none()) {
				open.push(Reverse((distance + cost as u128, from, v)));
			}
		}

		for (to, edges) in incoming.iter().enumerate() {
			for &(from, cost) in edges {
				let (h_from, h_to) = (h[from], h[to]);
				if h_from > cost.saturating_add(h_to) {
					let (from, to) = (states[from].clone(), states[to].clone());
					return Verdict::Inconsistent { from, to, h_from, cost, h_to, complete };
				}
			}
		}
		if !complete {
			return Verdict::CapReached { states: states.len() };
		}
		let mean = ratios.iter().sum::<f64>() / ratios.len() as f64;
		let tightness = Some(mean).filter(|_| !ratios.is_empty());
		Verdict::Consistent { states: states.len(), tightness }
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
					let (sure, unsure) = ("admissible but", "not known to be admissible, and");
					write!(out, "{} inconsistent: ", if *complete { sure } else { unsure })?;
					write!(out, "on the edge {:?} -> {:?}, ", from, to)?;
					write!(out, "h = {} is more than cost {} + h {}", h_from, cost, h_to)
				}
				Verdict::Consistent { states, tightness } => {
					write!(out, "consistent on every state in reach ({} checked)", states)?;
					tightness.map_or(Ok(()), |mean| {
						write!(out, "; on average h is {:.0}% of the true distance", mean * 100.0)
					})
				}
				Verdict::CapReached { states } => {
					write!(out, "cap reached with nothing found ({} checked); ", states)?;
					write!(out, "h may still be wrong")
				}
			}
		}
	}
}
