#[allow(dead_code)]
pub mod yen {
	//! Yen's algorithm finds the K shortest simple paths. A simple path repeats no vertex.
	//!
	//! - Use when: a path must not repeat a vertex. `k_simple_paths` takes the same arguments as
	//!   `k_shortest_walks` in `plain_kth`, but it returns whole paths. They are sorted by cost, and
	//!   then by their lists of vertices. Parallel edges make different paths. If s = t, the only path
	//!   is the empty one. If k paths do not fit in memory, call `for_each_simple_path`.
	//! - Requires: every vertex must be below n. There must be fewer than 2^31 vertices and 2^32 edges.
	//!   Costs go from 0 to 2^63, and each answer must fit below `u64::MAX`. It panics otherwise.
	//! - Time: O(k·n·m log m) at worst, for m edges. Usually it runs Dijkstra's algorithm once. Then, for
	//!   each path, it looks a few times at the edges that leave the path.
	//! - Memory: usually O(n + m) and about 500 bytes for each path, and O(m + k·n) at worst. The result
	//!   of `k_simple_paths` takes 16 more bytes for each edge of each path.
	//! - Solves: luogu_kth_simple_path.
	//! - Do not edit: the order of the tasks or of the arcs. Change the edges that you pass.
	//!
	//! How it works: every new path follows a known path for some steps, and then leaves it. The rest
	//! of it is called a *spur*. A spur must avoid the vertices before it, and the first edges of earlier
	//! spurs from the same place. The best spur that has not been used gives the next path.
	//!
	//! One reverse Dijkstra gives the distances to t, which are the h for the A* that finds a spur. That
	//! A* stops as soon as a shortest path to t is free, which is usually at once. A spur is built only
	//! when it gives the next path. The search uses only the cheapest of any parallel edges. The others
	//! are swapped in afterwards.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::yen::{for_each_simple_path, k_simple_paths};
	//!
	//! // An edge is (from, to, cost). The vertices are numbered from 0.
	//! let edges = [(0, 1, 1), (1, 0, 1), (1, 2, 1), (0, 2, 9)];
	//! let (n, s, t, k) = (3, 0, 2, 5);
	//! let paths = k_simple_paths(n, &edges, s, t, k);
	//! assert_eq!(paths.len(), 2); // There are no more simple paths.
	//! assert_eq!(paths[0].cost, 2);
	//! assert_eq!(paths[0].vertices, [0, 1, 2]);
	//! assert_eq!(paths[1].edges, [3]); // These are positions in `edges`.
	//!
	//! let mut total = 0;
	//! for_each_simple_path(n, &edges, (s, t), k, |path| total += path.cost);
	//! assert_eq!(total, 11);
	//! ```
	use std::cmp::{Ordering, Reverse};
	use std::collections::BinaryHeap;
	use std::ops::Range;
	use std::rc::Rc;

	/// Stands for "no vertex", "no edge" or "no arc". An `Option<usize>` would need twice the memory.
	const NONE: usize = usize::MAX;

	type Edge = (usize, usize, u64);

	/// A path that repeats no vertex.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path {
		/// The sum of the costs of its edges.
		pub cost: u64,
		/// The vertices from s to t. Both ends are included.
		pub vertices: Vec<usize>,
		/// Its edges, as positions in the list of edges.
		pub edges: Vec<usize>,
	}

	/// Returns the `k` shortest simple paths from `s` to `t`. The list is shorter if there are fewer.
	#[track_caller]
	pub fn k_simple_paths(n: usize, edges: &[Edge], s: usize, t: usize, k: usize) -> Vec<Path> {
		let mut paths = Vec::new();
		for_each_simple_path(n, edges, (s, t), k, |path| paths.push(path));
		paths
	}

	/// Calls `visit` with the same paths, one at a time.
	#[track_caller]
	pub fn for_each_simple_path(
		n: usize,
		edges: &[Edge],
		(s, t): (usize, usize),
		k: usize,
		mut visit: impl FnMut(Path),
	) {
		let mut search = Search::new(ArcGraph::new(n, edges, s, t));
		let mut open = Candidates { heap: BinaryHeap::new(), cutoff: u64::MAX };
		// The shortest path is the best spur of the path that has only the vertex s.
		let only_s = Rc::new(Branch { turns: vec![Turn::END], bans: NONE, spur_step: 0 });
		let change = if s == t { Change::swaps(Vec::new()) } else { Change::Spur { step: 0 } };
		if search.graph.reaches_goal(s) {
			let cost = search.graph.tree[s].h;
			open.push(Candidate { cost, turns: Vec::new(), change, branch: only_s }, k);
		}

		for paths_left in (0..k).rev() {
			let Candidate { cost, change, mut branch, .. } = match open.heap.pop() {
				Some(Reverse(candidate)) => candidate,
				None => break,
			};
			// Sums stop at `u64::MAX` during the search. Such a sum must never become an answer.
			assert!(cost < u64::MAX, "a path's cost does not fit below u64::MAX");
			search.load(&branch);
			let swaps = match change {
				Change::Swaps { swaps, .. } => swaps,
				Change::Spur { step } => {
					branch = Rc::new(search.build_branch(&branch, step));
					search.load(&branch);
					Vec::new()
				}
			};
			let parallel = ParallelEdges { graph: &search.graph, path: &search.path };
			visit(parallel.path_with(&swaps));
			if paths_left == 0 {
				break;
			}

			// A later path may have the same vertices, with more expensive parallel edges.
			for next in parallel.sets_after(&swaps) {
				let cost = parallel.cost_with(&next);
				let change = Change::swaps(next);
				let turns = branch.turns.clone();
				open.push(Candidate { cost, turns, change, branch: branch.clone() }, paths_left);
			}
			// Or it may leave this path. The spurs at earlier steps belong to the path that this one left.
			if swaps.is_empty() {
				for step in branch.spur_step..search.path.len() - 1 {
					if let Some(spur) = search.best_spur(step, open.cutoff) {
						open.push(search.candidate(&branch, step, spur), paths_left);
					}
				}
			}
		}
	}

	/// A path that is not yet reported. Candidates are ordered by their fields, from top to bottom.
	#[derive(PartialEq, Eq, PartialOrd, Ord)]
	struct Candidate {
		cost: u64,
		/// For a spur, the list ends after its first arc. That is enough to order it.
		turns: Vec<Turn>,
		change: Change,
		branch: Rc<Branch>,
	}

	/// How a candidate differs from its branch. Among equal paths, the lower `count` of swaps comes
	/// first, which keeps the lists short.
	#[derive(PartialEq, Eq, PartialOrd, Ord)]
	enum Change {
		Swaps { count: usize, swaps: Vec<Swap> },
		Spur { step: usize },
	}

	impl Change {
		fn swaps(swaps: Vec<Swap>) -> Change {
			Change::Swaps { count: swaps.len(), swaps }
		}
	}

	/// A branch is a path that the search has built. Its spur begins at `spur_step`.
	#[derive(PartialEq, Eq, PartialOrd, Ord)]
	struct Branch {
		/// The list ends with `Turn::END`.
		turns: Vec<Turn>,
		/// The first entry of a list in `Search::bans`. Earlier spurs from the same place took those arcs.
		bans: usize,
		spur_step: usize,
	}

	/// A path reaches `vertex` with the cost `g`, and leaves it by `arc`. At t, the arc is `NONE`.
	#[derive(Clone, Copy)]
	struct Stop {
		vertex: usize,
		g: u64,
		arc: usize,
	}

	/// A cost from s, and the first arc of the spur that gives it. The lower arc wins a tie.
	#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
	struct Label {
		cost: u64,
		first_arc: usize,
	}

	const UNSEEN: Label = Label { cost: u64::MAX, first_arc: NONE };

	/// An entry in a linked list of banned arcs. A branch shares the rest of the list with its parent.
	#[derive(Clone, Copy)]
	struct Ban {
		arc: usize,
		next: usize,
	}

	/// The search works on one branch at a time, which is the *loaded* branch.
	struct Search<'a> {
		graph: ArcGraph<'a>,
		/// The arc by which a branch first left each vertex.
		usual_arc: Vec<usize>,
		bans: Vec<Ban>,
		/// The stops of the loaded branch.
		path: Vec<Stop>,
		obstacles: Obstacles,
		/// The best g that the last A* found for each vertex, and the vertices that it reached.
		labels: Vec<Label>,
		seen: Vec<usize>,
		/// It holds (f and the first arc, g, vertex). On a tie the highest g comes out first.
		open: BinaryHeap<(Reverse<Label>, u64, usize)>,
	}

	impl<'a> Search<'a> {
		fn new(graph: ArcGraph<'a>) -> Search<'a> {
			let n = graph.n;
			let ban_time = vec![0; graph.arcs.len()];
			Search {
				graph,
				usual_arc: vec![NONE; n],
				bans: Vec::new(),
				path: Vec::new(),
				obstacles: Obstacles { now: 0, height: vec![0; n], peak: vec![0; n], ban_time },
				labels: vec![UNSEEN; n],
				seen: Vec::new(),
				open: BinaryHeap::new(),
			}
		}

		/// Finds the cost and the first arc of the best spur at this step, by A*. It may return `None`
		/// if that cost is above `cutoff`.
		fn best_spur(&mut self, step: usize, cutoff: u64) -> Option<Label> {
			for v in self.seen.drain(..) {
				self.labels[v] = UNSEEN;
			}
			self.open.clear();
			let stop = self.path[step];
			for first_arc in self.graph.arcs_from(stop.vertex) {
				if !self.obstacles.is_banned(first_arc) {
					self.relax(first_arc, Label { cost: stop.g, first_arc }, step);
				}
			}
			let (Reverse(lowest_f), _, _) = self.open.peek()?;
			if lowest_f.cost > cutoff {
				return None;
			}
			while let Some((Reverse(f), g, v)) = self.open.pop() {
				let label = Label { cost: g, ..f };
				// Lazy deletion: skip this entry if a better path was found after it was pushed.
				if self.labels[v] != label {
					continue;
				}
				// h is exact where the tree path is free, so the search can stop here.
				if self.obstacles.is_tree_path_free(v, step, &self.graph) {
					return Some(f);
				}
				for arc in self.graph.arcs_from(v) {
					self.relax(arc, label, step);
				}
			}
			// None of these vertices can reach t. A later step has even more obstacles.
			for &v in &self.seen {
				self.obstacles.block(v, step);
			}
			None
		}

		#[inline(always)]
		fn relax(&mut self, arc: usize, before: Label, step: usize) {
			let Arc { to, cost, .. } = self.graph.arcs[arc];
			let label = Label { cost: before.cost.saturating_add(cost), ..before };
			if label < self.labels[to] && self.obstacles.is_free(to, step) {
				self.labels[to] = label;
				self.seen.push(to);
				let f = Label { cost: label.cost.saturating_add(self.graph.tree[to].h), ..label };
				self.open.push((Reverse(f), label.cost, to));
			}
		}

		fn candidate(&self, branch: &Rc<Branch>, step: usize, spur: Label) -> Candidate {
			let usual_arc = self.usual_arc[self.path[step].vertex];
			let mut turns = self.turns_before(branch, step);
			turns.push(Turn::new(step, spur.first_arc, usual_arc, self.graph.n));
			Candidate {
				cost: spur.cost,
				turns,
				change: Change::Spur { step },
				branch: Rc::clone(branch),
			}
		}

		fn turns_before(&self, branch: &Branch, step: usize) -> Vec<Turn> {
			branch.turns.iter().copied().take_while(|turn| turn.step(self.graph.n) < step).collect()
		}

		/// Unpacks the turns of a branch into `path`, and marks its obstacles.
		fn load(&mut self, branch: &Branch) {
			self.obstacles.clear(&self.graph);
			self.path.clear();
			let mut turns = &branch.turns[..];
			let mut vertex = self.graph.s;
			let mut g = 0;
			for step in 0.. {
				let mut arc = self.usual_arc[vertex];
				if turns[0].step(self.graph.n) == step {
					arc = turns[0].arc as usize;
					turns = &turns[1..];
				}
				self.obstacles.block(vertex, step);
				self.path.push(Stop { vertex, g, arc });
				if arc == NONE {
					break;
				}
				self.obstacles.ban(arc);
				g += self.graph.arcs[arc].cost;
				vertex = self.graph.arcs[arc].to;
			}
			let mut ban = branch.bans;
			while ban != NONE {
				self.obstacles.ban(self.bans[ban].arc);
				ban = self.bans[ban].next;
			}
		}

		/// Builds the best path that leaves `parent` at this step.
		fn build_branch(&mut self, parent: &Branch, spur_step: usize) -> Branch {
			let best = self.best_spur(spur_step, u64::MAX).expect("a candidate has a spur");
			let spur = self.first_spur(spur_step, best);
			let mut turns = self.turns_before(parent, spur_step);
			for (i, stop) in spur.iter().enumerate() {
				let usual_arc = self.usual_arc[stop.vertex];
				if usual_arc == NONE {
					self.usual_arc[stop.vertex] = stop.arc;
				} else if stop.arc != usual_arc {
					turns.push(Turn::new(spur_step + i, stop.arc, usual_arc, self.graph.n));
				}
			}
			turns.push(Turn::END);

			// Later spurs from this place must avoid the parent's arc, and all that the parent avoided here.
			let mut bans = if spur_step == parent.spur_step { parent.bans } else { NONE };
			let parent_arc = self.path[spur_step].arc;
			if parent_arc != NONE {
				self.bans.push(Ban { arc: parent_arc, next: bans });
				bans = self.bans.len() - 1;
			}
			Branch { turns, bans, spur_step }
		}

		/// Among the cheapest spurs that `best_spur` has just found, returns the stops of the one with the
		/// lowest vertices. The stop at t is left out.
		///
		/// A cheapest spur uses only arcs that keep g at its least, and keep f within the best cost. A
		/// depth-first search tries those arcs in order. It enters each vertex once, so a cycle of cost 0
		/// does no harm.
		fn first_spur(&mut self, step: usize, best: Label) -> Vec<Stop> {
			let graph = &self.graph;
			let mut spur = vec![Stop { arc: best.first_arc, ..self.path[step] }];
			while let Some(stop) = spur.last_mut() {
				if stop.arc == graph.arcs_from(stop.vertex).end {
					spur.pop();
					continue;
				}
				let Arc { to, cost, .. } = graph.arcs[stop.arc];
				let g = stop.g.saturating_add(cost);
				let is_cheapest =
					g.saturating_add(graph.tree[to].h) <= best.cost && g <= self.labels[to].cost;
				if !is_cheapest || !self.obstacles.is_free(to, step) {
					stop.arc += 1;
				} else if to == graph.t {
					break;
				} else {
					self.obstacles.block(to, step);
					spur.push(Stop { vertex: to, g, arc: graph.first_arc[to] });
				}
			}
			spur
		}
	}

	/// Runs Dijkstra's algorithm from `t`, against the direction of the edges.
	fn reverse_dijkstra(n: usize, edges: &[Edge], s: usize, t: usize) -> Vec<TreeVertex> {
		// The edges into v form a linked list that begins at `first_into[v]`.
		let mut first_into = vec![NONE; n];
		let mut next_into = Vec::with_capacity(edges.len());
		for (edge, &(_, to, _)) in edges.iter().enumerate() {
			next_into.push(first_into[to]);
			first_into[to] = edge;
		}
		let mut tree = vec![TreeVertex { h: u64::MAX, parent: NONE }; n];
		let mut open = BinaryHeap::new();
		tree[t] = TreeVertex { h: 0, parent: t };
		open.push(Reverse((0, t)));
		while let Some(Reverse((distance, v))) = open.pop() {
			// No simple path comes back to s, so h must not count on such a way.
			if distance > tree[v].h || v == s {
				continue;
			}
			let mut edge = first_into[v];
			while edge != NONE {
				let (from, _, cost) = edges[edge];
				let h = distance.saturating_add(cost);
				if h < tree[from].h || tree[from].parent == NONE {
					tree[from] = TreeVertex { h, parent: v };
					open.push(Reverse((h, from)));
				}
				edge = next_into[edge];
			}
		}
		tree
	}

	/// The candidates, with the next path first.
	struct Candidates {
		heap: BinaryHeap<Reverse<Candidate>>,
		/// There are enough candidates that cost no more than this.
		cutoff: u64,
	}

	impl Candidates {
		/// Only the best `needed` candidates matter. The others are dropped when the heap is twice that
		/// large, so this takes O(1) more for each push.
		fn push(&mut self, candidate: Candidate, needed: usize) {
			self.heap.push(Reverse(candidate));
			if self.heap.len() / 2 > needed {
				let mut all = std::mem::take(&mut self.heap).into_vec();
				all.select_nth_unstable_by(needed, |Reverse(a), Reverse(b)| a.cmp(b));
				let Reverse(first_dropped) = &all[needed];
				self.cutoff = first_dropped.cost;
				all.truncate(needed);
				self.heap = BinaryHeap::from(all);
			}
		}
	}

	/// Paths share most of their arcs. So each vertex has a *usual* arc, and a path stores only its
	/// *turns*, which are the steps where it takes another arc.
	///
	/// The size of `order` is n minus the step. It is negative if the turn goes to a lower vertex than
	/// the usual arc does. An earlier turn then counts for more, in the right direction. So two lists of
	/// turns compare in the same way as the two lists of vertices.
	#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
	struct Turn {
		order: i32,
		arc: u32,
	}

	impl Turn {
		const END: Turn = Turn { order: 0, arc: 0 };

		fn new(step: usize, arc: usize, usual_arc: usize, n: usize) -> Turn {
			let size = (n - step) as i32;
			let order = match arc.cmp(&usual_arc) {
				Ordering::Less => -size,
				Ordering::Equal => 0,
				Ordering::Greater => size,
			};
			Turn { order, arc: arc as u32 }
		}

		/// For `END` this is n, which is after every real step.
		fn step(self, n: usize) -> usize {
			n - self.order.unsigned_abs() as usize
		}
	}

	/// An arc is the cheapest edge from one vertex to another.
	#[derive(Clone, Copy)]
	struct Arc {
		to: usize,
		cost: u64,
		edge: usize,
	}

	/// The distance from a vertex to t, and the next vertex on that path.
	/// These paths form a tree. The parent of t is t itself, and a vertex with no path has none.
	#[derive(Clone, Copy)]
	struct TreeVertex {
		h: u64,
		parent: usize,
	}

	/// The arcs from which t can be reached.
	struct ArcGraph<'a> {
		edges: &'a [Edge],
		n: usize,
		s: usize,
		t: usize,
		tree: Vec<TreeVertex>,
		/// The arcs out of v begin at `first_arc[v]`. They are sorted by `to`.
		arcs: Vec<Arc>,
		first_arc: Vec<usize>,
		/// For each edge, the next more expensive edge with the same two ends.
		next_parallel: Vec<usize>,
	}

	impl<'a> ArcGraph<'a> {
		#[track_caller]
		fn new(n: usize, edges: &'a [Edge], s: usize, t: usize) -> ArcGraph<'a> {
			let m = edges.len();
			assert!(s < n, "the start {} is not below n = {}", s, n);
			assert!(t < n, "the goal {} is not below n = {}", t, n);
			assert!(n < 1 << 31, "too many vertices: {} is not below 2^31", n);
			assert!(m <= u32::MAX as usize, "too many edges: {} is not below 2^32", m);
			for &(from, to, cost) in edges {
				assert!(from.max(to) < n, "edge {} -> {} has an end not below n = {}", from, to, n);
				assert!(cost <= 1 << 63, "the cost {} looks like a negative number", cost);
			}
			let tree = reverse_dijkstra(n, edges, s, t);

			let mut sorted = Vec::with_capacity(m);
			for (edge, &(from, to, cost)) in edges.iter().enumerate() {
				if tree[to].parent != NONE {
					sorted.push((from, to, cost, edge));
				}
			}
			sorted.sort_unstable();

			let mut arcs = Vec::with_capacity(sorted.len());
			let mut first_arc = Vec::new();
			let mut next_parallel = vec![NONE; m];
			let mut previous = None;
			for &(from, to, cost, edge) in &sorted {
				first_arc.resize(from + 1, arcs.len());
				match previous {
					Some((ends, cheaper)) if ends == (from, to) => next_parallel[cheaper] = edge,
					_ => arcs.push(Arc { to, cost, edge }),
				}
				previous = Some(((from, to), edge));
			}
			first_arc.resize(n + 1, arcs.len());
			ArcGraph { edges, n, s, t, tree, arcs, first_arc, next_parallel }
		}

		fn reaches_goal(&self, v: usize) -> bool {
			self.tree[v].parent != NONE
		}

		fn arcs_from(&self, v: usize) -> Range<usize> {
			self.first_arc[v]..self.first_arc[v + 1]
		}
	}

	/// What the spurs of the loaded branch must avoid.
	///
	/// A spur at some step must not enter a vertex that the branch visits at that step or before. Such a
	/// vertex gets the *height* `now - step`. Each load raises `now` by more than n. So all older marks
	/// are too low to block anything, and they never need to be cleared.
	struct Obstacles {
		now: u64,
		height: Vec<u64>,
		/// The greatest height on the tree path from a vertex to t. It is worked out when it is needed.
		peak: Vec<u64>,
		/// An arc is banned if its entry equals `now`.
		ban_time: Vec<u64>,
	}

	impl Obstacles {
		fn clear(&mut self, graph: &ArcGraph<'_>) {
			self.now += graph.n as u64 + 1;
			self.peak[graph.t] = self.level(graph.n);
		}

		fn level(&self, step: usize) -> u64 {
			self.now - step as u64
		}

		/// Blocks v for the spurs at this step and at all later steps.
		fn block(&mut self, v: usize, step: usize) {
			self.height[v] = self.level(step);
		}

		fn is_free(&self, v: usize, step: usize) -> bool {
			self.height[v] < self.level(step)
		}

		fn ban(&mut self, arc: usize) {
			self.ban_time[arc] = self.now;
		}

		fn is_banned(&self, arc: usize) -> bool {
			self.ban_time[arc] == self.now
		}

		/// Tells whether a spur at this step may follow the tree all the way from `start` to t.
		fn is_tree_path_free(&mut self, start: usize, step: usize, graph: &ArcGraph<'_>) -> bool {
			let mut without_peak = Vec::new();
			let mut v = start;
			while self.peak[v] < self.level(graph.n) {
				without_peak.push(v);
				v = graph.tree[v].parent;
			}
			for &v in without_peak.iter().rev() {
				self.peak[v] = self.height[v].max(self.peak[graph.tree[v].parent]);
			}
			self.peak[start] < self.level(step)
		}
	}

	/// A swap replaces the edge at one step of a path with a more expensive parallel edge.
	#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
	struct Swap {
		step: usize,
		edge: usize,
	}

	/// The swaps that are possible on one branch.
	struct ParallelEdges<'a> {
		graph: &'a ArcGraph<'a>,
		path: &'a [Stop],
	}

	impl ParallelEdges<'_> {
		fn path_with(&self, swaps: &[Swap]) -> Path {
			let mut edges: Vec<usize> = self.steps().map(|step| self.cheapest_edge(step)).collect();
			for swap in swaps {
				edges[swap.step] = swap.edge;
			}
			let vertices = self.path.iter().map(|stop| stop.vertex).collect();
			Path { cost: self.cost_with(swaps), vertices, edges }
		}

		fn cost_with(&self, swaps: &[Swap]) -> u64 {
			let extras = swaps.iter().map(|&swap| self.extra_cost(swap));
			extras.fold(self.path[self.path.len() - 1].g, u64::saturating_add)
		}

		/// Returns the sets of swaps that come directly after this one.
		///
		/// The steps are sorted by the extra cost of their first swap, and a set lists its swaps in that
		/// order. The three changes below then reach every set exactly once, and none lowers the cost.
		fn sets_after(&self, swaps: &[Swap]) -> Vec<Vec<Swap>> {
			let mut sets = Vec::new();
			let next_step = self.first_swap_after(swaps.last());
			// 1. Also swap the next step.
			if let Some(next) = next_step {
				sets.push([swaps, &[next]].concat());
			}
			if let Some((&last, earlier)) = swaps.split_last() {
				// 2. Swap the next step in place of the last step, if that one has only its first swap.
				if let Some(next) = next_step {
					if self.first_swap(last.step) == Some(last) {
						sets.push([earlier, &[next]].concat());
					}
				}
				// 3. Take an even more expensive edge at the last step.
				if let Some(next) = self.more_expensive(last) {
					sets.push([earlier, &[next]].concat());
				}
			}
			sets
		}

		/// Returns the first swap of the step that follows the step of `last` in the sorted order.
		fn first_swap_after(&self, last: Option<&Swap>) -> Option<Swap> {
			let sort_key = |step: usize| {
				let swap = self.first_swap(step)?;
				Some((self.extra_cost(swap), swap))
			};
			// `None` is below every key, so with no last swap this finds the very first step.
			let last_key = last.and_then(|swap| sort_key(swap.step));
			let keys = self.steps().filter_map(sort_key);
			let (_, swap) = keys.filter(|&key| Some(key) > last_key).min()?;
			Some(swap)
		}

		fn steps(&self) -> Range<usize> {
			0..self.path.len() - 1
		}

		fn cheapest_edge(&self, step: usize) -> usize {
			self.graph.arcs[self.path[step].arc].edge
		}

		fn first_swap(&self, step: usize) -> Option<Swap> {
			self.more_expensive(Swap { step, edge: self.cheapest_edge(step) })
		}

		fn more_expensive(&self, swap: Swap) -> Option<Swap> {
			match self.graph.next_parallel[swap.edge] {
				NONE => None,
				edge => Some(Swap { step: swap.step, edge }),
			}
		}

		fn extra_cost(&self, swap: Swap) -> u64 {
			let (_, _, cost) = self.graph.edges[swap.edge];
			let (_, _, lowest_cost) = self.graph.edges[self.cheapest_edge(swap.step)];
			cost - lowest_cost
		}
	}
}
