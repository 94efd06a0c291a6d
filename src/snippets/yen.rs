#[allow(dead_code)]
pub mod yen {
	//! The K shortest paths that repeat no vertex, by Yen's method with A* for the spurs.
	//!
	//! - Use when: routes must be simple. They come by length, then by vertex sequence. Parallel
	//!   edges make different paths. Where s = t the only path is the empty one.
	//! - Requires: vertices below n, and answers below `u64::MAX`; panics otherwise. Zero costs
	//!   and loops are fine.
	//! - Time: O(k·n·m log m) at worst; most often one Dijkstra and a few short searches a path.
	//! - Memory: O(m + k·n) most often; O(m + k·n²) at worst.
	//! - Solves: luogu_kth_simple_path.
	//!
	//! ```
	//! use astar_kit::yen::k_simple_paths;
	//!
	//! let edges = [(0, 1, 1), (1, 0, 1), (1, 2, 1), (0, 2, 9)]; // (from, to, cost), 0-based
	//! let paths = k_simple_paths(3, &edges, 0, 2, 5);
	//! assert_eq!(paths.len(), 2); // there are no more
	//! assert_eq!((paths[0].cost, &paths[0].vertices), (2, &vec![0, 1, 2]));
	//! assert_eq!((paths[1].cost, &paths[1].edges), (9, &vec![3]));
	//! ```
	use std::cmp::{Ordering, Reverse};
	use std::collections::BinaryHeap;
	use std::rc::Rc;

	/// A path that repeats no vertex.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct SimplePath {
		/// The sum of its edges' costs.
		pub cost: u64,
		/// From s to t, both included.
		pub vertices: Vec<usize>,
		/// Positions in the list of edges.
		pub edges: Vec<usize>,
	}

	/// The `k` first simple paths from `s` to `t`; fewer if they run out.
	#[track_caller]
	pub fn k_simple_paths(
		n: usize,
		edges: &[(usize, usize, u64)],
		s: usize,
		t: usize,
		k: usize,
	) -> Vec<SimplePath> {
		assert!(s < n && t < n, "the start {} or the goal {} is not below n = {}", s, t, n);
		let mut search = SpurSearch::new(n, edges, t);
		let (mut open, mut paths) = (BinaryHeap::new(), Vec::new());
		let empty = SimplePath { cost: 0, vertices: vec![s], edges: Vec::new() };
		open.extend(search.best(&Branch { path: empty, fork: 0, banned: Vec::new() }, 0));
		while let Some(Candidate { branch, spur, siblings, .. }) =
			open.pop().filter(|_| paths.len() < k)
		{
			if let Some(at) = spur {
				open.extend(search.best(&branch, at));
				open.extend(first_of(siblings));
				continue;
			}
			assert!(branch.path.cost < u64::MAX, "a path's cost does not fit below u64::MAX");
			paths.push(branch.path.clone());
			open.extend(first_of(search.spurs(&branch)));
		}
		paths
	}

	/// The best of the paths that share its first `fork` edges and then take none of `banned`.
	struct Branch {
		path: SimplePath,
		fork: usize,
		banned: Vec<usize>,
	}

	impl Branch {
		/// The edges that a spur may not take, if it leaves after `at` edges. Sorted.
		fn banned_at(&self, at: usize) -> Vec<usize> {
			let mut banned = if at == self.fork { self.banned.clone() } else { Vec::new() };
			banned.extend(self.path.edges.get(at));
			banned.sort_unstable();
			banned
		}
	}

	/// A finished path; or a spur not yet searched, with lower bounds on its cost and its order.
	struct Candidate {
		cost: u64,
		branch: Rc<Branch>,
		/// The edges that the spur shares with the branch.
		spur: Option<usize>,
		/// Its vertices come no earlier than the branch's first `kept`, followed by `next`.
		kept: usize,
		next: Option<usize>,
		/// The branch's later spurs, least last. They wait here, because to compare paths of
		/// different branches takes a step a vertex.
		siblings: Vec<Candidate>,
	}

	fn first_of(mut siblings: Vec<Candidate>) -> Option<Candidate> {
		let first = siblings.pop()?;
		Some(Candidate { siblings, ..first })
	}

	impl Candidate {
		fn vertices(&self, skip: usize) -> impl Iterator<Item = usize> + '_ {
			self.branch.path.vertices[skip..self.kept].iter().copied().chain(self.next)
		}
	}

	/// Reversed, so that the heap gives the least. On a full tie, a finished path goes first.
	impl Ord for Candidate {
		fn cmp(&self, other: &Candidate) -> Ordering {
			let siblings = Rc::ptr_eq(&self.branch, &other.branch);
			let skip = if siblings { self.kept.min(other.kept) } else { 0 };
			let by_vertices = || other.vertices(skip).cmp(self.vertices(skip));
			other.cost.cmp(&self.cost).then_with(by_vertices).then(other.spur.cmp(&self.spur))
		}
	}

	impl PartialOrd for Candidate {
		fn partial_cmp(&self, other: &Candidate) -> Option<Ordering> {
			Some(self.cmp(other))
		}
	}

	impl PartialEq for Candidate {
		fn eq(&self, other: &Candidate) -> bool {
			self.cmp(other) == Ordering::Equal
		}
	}

	impl Eq for Candidate {}

	struct SpurSearch<'a> {
		edges: &'a [(usize, usize, u64)],
		t: usize,
		/// The exact distance to t in the whole graph: taking things away only lengthens it.
		h: Vec<u64>,
		/// (to, edge, cost), sorted; only edges whose end can reach t.
		outgoing: Vec<Vec<(usize, usize, u64)>>,
		/// A vertex is blocked, or has a g, when its stamp is `now`; so nothing is ever cleared.
		blocked: Vec<u64>,
		reached: Vec<u64>,
		g: Vec<u64>,
		now: u64,
	}

	impl<'a> SpurSearch<'a> {
		#[track_caller]
		fn new(n: usize, edges: &'a [(usize, usize, u64)], t: usize) -> SpurSearch<'a> {
			let (mut incoming, mut outgoing) = (vec![Vec::new(); n], vec![Vec::new(); n]);
			for (edge, &(from, to, _)) in edges.iter().enumerate() {
				assert!(from.max(to) < n, "edge {} -> {} has an end not below n = {}", from, to, n);
				incoming[to].push(edge);
			}
			let (mut h, mut done) = (vec![u64::MAX; n], vec![false; n]);
			let mut open = BinaryHeap::from(vec![Reverse((0u64, t))]);
			while let Some(Reverse((distance, v))) = open.pop() {
				if !std::mem::replace(&mut done[v], true) {
					h[v] = distance;
					for &edge in &incoming[v] {
						let (from, _, cost) = edges[edge];
						outgoing[from].push((v, edge, cost));
						if !done[from] {
							open.push(Reverse((distance.saturating_add(cost), from)));
						}
					}
				}
			}
			outgoing.iter_mut().for_each(|list| list.sort_unstable());
			let (blocked, reached, g) = (vec![0; n], vec![0; n], vec![0; n]);
			SpurSearch { edges, t, h, outgoing, blocked, reached, g, now: 0 }
		}

		/// A spur at each vertex from the fork on, by the best that its first edge allows.
		/// Most never come to the top of the heap, and so are never searched.
		fn spurs(&mut self, branch: &Rc<Branch>) -> Vec<Candidate> {
			self.now += 1;
			let (path, mut so_far, mut spurs) = (&branch.path, 0u64, Vec::new());
			for (at, &taken) in path.edges.iter().enumerate() {
				let (v, onward, step) = self.edges[taken];
				self.blocked[v] = self.now;
				if at >= branch.fork {
					let banned = branch.banned_at(at);
					// After an edge parallel to the one taken, the best way on is the branch's own.
					let rest =
						|to| if to == onward { path.cost - so_far - step } else { self.h[to] };
					let bounds = self.outgoing[v].iter().filter_map(|&(to, edge, cost)| {
						let bound = so_far.saturating_add(cost).saturating_add(rest(to));
						Some((bound, to)).filter(|_| self.allows(to, edge, &banned))
					});
					if let Some((cost, to)) = bounds.min() {
						let next = Some(to).filter(|&to| to != onward);
						let kept = next.map_or(path.vertices.len(), |_| at + 1);
						let (branch, spur, siblings) = (branch.clone(), Some(at), Vec::new());
						spurs.push(Candidate { cost, branch, spur, kept, next, siblings });
					}
				}
				so_far += step;
			}
			spurs.sort_unstable();
			spurs
		}

		fn allows(&self, to: usize, edge: usize, banned: &[usize]) -> bool {
			self.blocked[to] != self.now && banned.binary_search(&edge).is_err()
		}

		/// The first path that shares just `at` edges with the branch.
		fn best(&mut self, branch: &Branch, at: usize) -> Option<Candidate> {
			let mut vertices = branch.path.vertices[..=at].to_vec();
			let mut edges = branch.path.edges[..at].to_vec();
			let banned = branch.banned_at(at);
			self.now += 1;
			for &v in &vertices {
				self.blocked[v] = self.now;
			}
			let so_far = edges.iter().map(|&edge| self.edges[edge].2).sum();
			let cost = self.astar(vertices[at], so_far, &banned)?;
			// The edges that keep g exact make up every cheapest path. Trying them depth first,
			// in order of their ends, finds the first sequence, zero-cost cycles or not.
			let (mut v, mut tried) = (vertices[at], vec![0]);
			while v != self.t {
				let next = tried.last_mut()?;
				if let Some(&(to, edge, cost)) = self.outgoing[v].get(*next) {
					*next += 1;
					let exact = self.g[v].saturating_add(cost) == self.g[to];
					if exact && self.reached[to] == self.now && self.allows(to, edge, &banned) {
						self.blocked[to] = self.now;
						vertices.push(to);
						edges.push(edge);
						tried.push(0);
					}
				} else {
					vertices.pop();
					edges.pop();
					tried.pop();
				}
				v = *vertices.last()?;
			}
			let kept = vertices.len();
			let branch = Branch { path: SimplePath { cost, vertices, edges }, fork: at, banned };
			let (branch, siblings) = (Rc::new(branch), Vec::new());
			Some(Candidate { cost, branch, spur: None, kept, next: None, siblings })
		}

		/// The least cost of reaching t. It goes on through the ties, so that g is exact on every
		/// cheapest path.
		fn astar(&mut self, start: usize, start_g: u64, banned: &[usize]) -> Option<u64> {
			self.g[start] = start_g;
			let mut open = BinaryHeap::from(vec![Reverse((0, start_g, start))]);
			let mut best = None;
			while let Some(Reverse((f, g, v))) = open.pop() {
				if matches!(best, Some(cost) if f > cost) {
					break;
				} else if g > self.g[v] {
					continue;
				} else if v == self.t {
					best = Some(g);
					continue;
				}
				for &(to, edge, cost) in &self.outgoing[v] {
					let next_g = g.saturating_add(cost);
					let better = self.reached[to] != self.now || next_g < self.g[to];
					if better && self.allows(to, edge, banned) {
						self.reached[to] = self.now;
						self.g[to] = next_g;
						open.push(Reverse((next_g.saturating_add(self.h[to]), next_g, to)));
					}
				}
			}
			best
		}
	}
}
