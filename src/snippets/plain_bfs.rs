#[allow(dead_code)]
pub mod plain_bfs {
	//! Breadth-first search (BFS) finds the fewest moves, and tells you which moves they are.
	//!
	//! - Use when: every move costs 1. A state can be any hashable value. Each move has a label, such
	//!   as a letter. Push the moves in alphabetical order to get the alphabetically first answer.
	//!   If all your queries together try more than 5 million moves, change the import to `bfs`. If you
	//!   can list the goals, `bidirectional` takes the same moves and finds far fewer states.
	//! - Requires: if no goal can be reached, the number of states must be finite.
	//! - Time: O(e), where e is the number of moves tried.
	//! - Memory: it stores two copies of each state that it finds, and about 40 bytes.
	//! - Solves: usaco_magic_squares.
	//! - Common edits: to stop `distances` at 10 moves, put `if distance == 10 { continue; }` before
	//!   its call of `moves`. To count the work of `bfs`, put `eprintln!("{}", nodes.len());` before
	//!   the `return`.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::plain_bfs::{bfs, distances, Distances};
	//!
	//! // Go from 1 to 10. Move A adds one, and move D doubles.
	//! let moves = |&x: &u32, out: &mut Vec<(u32, char)>| {
	//!     if x < 10 {
	//!         out.push((x + 1, 'A')); // (next state, label of the move)
	//!         out.push((x * 2, 'D'));
	//!     }
	//! };
	//! let is_goal = |&x: &u32| x == 10;
	//!
	//! // The result is `None` if no goal can be reached.
	//! let path = bfs([1], moves, is_goal).unwrap();
	//! assert_eq!(path.cost, 4);
	//! assert_eq!(path.moves, ['A', 'D', 'A', 'D']);
	//! assert_eq!(path.states, [1, 2, 4, 5, 10]);
	//!
	//! let distance: Distances<u32> = distances([1], moves);
	//! assert_eq!(distance[&8], 3);
	//! ```
	use std::collections::{HashMap, HashSet, VecDeque};
	use std::hash::Hash;

	/// A shortest path.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path<S, M> {
		/// The number of its moves.
		pub cost: u64,
		/// The labels of its moves, in order.
		pub moves: Vec<M>,
		/// The states from a start to a goal. Both ends are included.
		pub states: Vec<S>,
	}

	/// The fewest moves from a start to each state that can be reached.
	pub type Distances<S> = HashMap<S, u64>;

	/// A state that the search has reached.
	struct Node<S, M> {
		state: S,
		/// The number of the parent node, and the move from there. A start has no parent.
		came_from: Option<(usize, M)>,
	}

	/// Finds a shortest path from any start to any goal. If there are several, it takes the one
	/// whose start comes first, and then the one whose moves were pushed first.
	pub fn bfs<S: Clone + Eq + Hash, M: Clone>(
		starts: impl IntoIterator<Item = S>,
		mut moves: impl FnMut(&S, &mut Vec<(S, M)>),
		mut is_goal: impl FnMut(&S) -> bool,
	) -> Option<Path<S, M>> {
		let mut seen: HashSet<S> = HashSet::new();
		let mut nodes: Vec<Node<S, M>> = Vec::new();
		// The queue holds the numbers of the nodes that are not yet expanded.
		let mut queue = VecDeque::new();
		for start in starts {
			if seen.insert(start.clone()) {
				queue.push_back(nodes.len());
				nodes.push(Node { state: start, came_from: None });
			}
		}
		while let Some(node) = queue.pop_front() {
			if is_goal(&nodes[node].state) {
				return Some(path_to(&nodes, node));
			}
			let mut successors = Vec::new();
			moves(&nodes[node].state, &mut successors);
			for (next, label) in successors {
				// All moves cost the same, so the first path to a state is a shortest one.
				if seen.insert(next.clone()) {
					queue.push_back(nodes.len());
					nodes.push(Node { state: next, came_from: Some((node, label)) });
				}
			}
		}
		None
	}

	/// Returns the fewest moves from any start to each state that can be reached. The labels are
	/// not used, so they can be `()`.
	pub fn distances<S: Clone + Eq + Hash, M>(
		starts: impl IntoIterator<Item = S>,
		mut moves: impl FnMut(&S, &mut Vec<(S, M)>),
	) -> Distances<S> {
		let mut found = HashMap::new();
		let mut queue = VecDeque::new();
		for start in starts {
			found.insert(start.clone(), 0);
			queue.push_back((start, 0));
		}
		while let Some((state, distance)) = queue.pop_front() {
			let mut successors = Vec::new();
			moves(&state, &mut successors);
			for (next, _label) in successors {
				if !found.contains_key(&next) {
					found.insert(next.clone(), distance + 1);
					queue.push_back((next, distance + 1));
				}
			}
		}
		found
	}

	/// Follows the parents back from a node to a start.
	fn path_to<S: Clone, M: Clone>(nodes: &[Node<S, M>], mut node: usize) -> Path<S, M> {
		let mut moves = Vec::new();
		let mut states = vec![nodes[node].state.clone()];
		while let Some((parent, label)) = &nodes[node].came_from {
			moves.push(label.clone());
			states.push(nodes[*parent].state.clone());
			node = *parent;
		}
		moves.reverse();
		states.reverse();
		Path { cost: moves.len() as u64, moves, states }
	}
}
