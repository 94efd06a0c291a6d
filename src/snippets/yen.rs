#[allow(dead_code)]
pub mod yen {
	//! The K shortest paths that repeat no vertex, by Yen's method with A* for the spurs.
	//!
	//! - Use when: routes must be simple. They come by length, then by vertex sequence. Parallel
	//!   edges make different paths. Where s = t the only path is the empty one.
	//!   `for_each_simple_path` keeps none of them, for when k paths would not fit in memory.
	//! - Requires: vertices below n < 2^31, fewer than 2^32 edges, and answers below `u64::MAX`;
	//!   panics otherwise. Zero costs and loops are fine.
	//! - Time: O(k·n·m log m) at worst. Most often one Dijkstra, and then for each path a few passes
	//!   over the edges out of its vertices.
	//! - Memory: O(n + m + k) most often, and O(m + k·n) at worst. `k_simple_paths` adds its answer:
	//!   16 bytes for each edge of each path.
	//! - Solves: luogu_kth_simple_path.
	//! - Do not edit: the order of the tasks or of the arcs. Change the list of edges instead.
	//!
	//! ```
	//! use astar_kit::yen::{for_each_simple_path, k_simple_paths};
	//!
	//! let edges = [(0, 1, 1), (1, 0, 1), (1, 2, 1), (0, 2, 9)]; // (from, to, cost), 0-based
	//! let paths = k_simple_paths(3, &edges, 0, 2, 5);
	//! assert_eq!(paths.len(), 2); // there are no more
	//! assert_eq!((paths[0].cost, &paths[0].vertices), (2, &vec![0, 1, 2]));
	//! assert_eq!((paths[1].cost, &paths[1].edges), (9, &vec![3]));
	//!
	//! let mut total = 0;
	//! for_each_simple_path(3, &edges, (0, 2), 5, |path| total += path.cost);
	//! assert_eq!(total, 11);
	//! ```
	use std::cmp::Reverse;
	use std::collections::BinaryHeap;
	use std::rc::Rc;

	const NONE: usize = usize::MAX;

	type Edge = (usize, usize, u64);
	/// A step by another arc than its vertex's usual one: (±(n − the step's number), the arc), with
	/// − for a lower vertex. Lists of turns then compare as the paths' vertices do.
	type Turn = (i32, u32);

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
		edges: &[Edge],
		s: usize,
		t: usize,
		k: usize,
	) -> Vec<SimplePath> {
		let mut paths = Vec::new();
		for_each_simple_path(n, edges, (s, t), k, |path| paths.push(path));
		paths
	}

	/// Hands the same paths to `visit`, one at a time.
	#[track_caller]
	pub fn for_each_simple_path(
		n: usize,
		edges: &[Edge],
		(s, t): (usize, usize),
		k: usize,
		mut visit: impl FnMut(SimplePath),
	) {
		let (mut search, mut left, mut kept) = (Search::new(n, edges, s, t), k, 0);
		let root = Rc::new(Branch { turns: vec![(0, 0)], bans: NONE, fork: 0 });
		let job = if s == t { Job::Visit(0, Vec::new()) } else { Job::Fork(0) };
		search.open.push(Reverse((0, Vec::new(), job, root)));
		while let Some(Reverse((_, _, job, branch))) = search.open.pop().filter(|_| left > 0) {
			search.load(&branch);
			match job {
				Job::Fork(at) => {
					let task = search.fork(&branch, at);
					search.open.extend(task.map(Reverse));
				}
				Job::Spurs(done) => search.spurs(&branch, done, done + 1 + done / 4),
				Job::Visit(_, swaps) => {
					visit(search.visit(&branch, &swaps));
					left -= 1;
					if swaps.is_empty() && left > 0 {
						search.spurs(&branch, 0, 0);
					}
				}
			}
			// Any task but `Spurs` is sure to give a path, so what follows `left` of them can go.
			if search.open.len() / 2 > left.max(kept) {
				let (tasks, mut sure) = (std::mem::take(&mut search.open).into_sorted_vec(), 0);
				search.open.extend(tasks.into_iter().rev().take_while(|task| {
					sure += !matches!(task.0 .2, Job::Spurs(_)) as usize;
					sure <= left
				}));
				kept = search.open.len();
			}
		}
	}

	/// The best path of those that share its first `fork` arcs and then take none of `bans`.
	#[derive(PartialEq, Eq, PartialOrd, Ord)]
	struct Branch {
		/// Ended by (0, 0).
		turns: Vec<Turn>,
		bans: usize,
		fork: usize,
	}

	#[derive(PartialEq, Eq, PartialOrd, Ord)]
	enum Job {
		/// Hand out the branch with this many steps swapped for dearer parallel edges: (step, edge).
		Visit(usize, Vec<(usize, usize)>),
		/// Make the best path that leaves the branch after this many steps.
		Fork(usize),
		/// Search more of the ways to leave the branch; this many are done.
		Spurs(usize),
	}

	/// The least cost and the least turns that a job can lead to, then the job and its branch.
	type Task = (u128, Vec<Turn>, Job, Rc<Branch>);

	#[derive(Default)]
	struct Search<'a> {
		edges: &'a [Edge],
		ends: (usize, usize),
		/// The cheapest edge for each pair, as (to, cost, edge). Those out of v start at `first[v]`,
		/// in order of `to`. `dearer` leads from an edge to its next parallel one.
		arcs: Vec<(usize, u64, usize)>,
		first: Vec<usize>,
		dearer: Vec<usize>,
		/// The exact distance to t in the whole graph, and the next vertex on that way.
		h: Vec<(u128, usize)>,
		/// The arc by which a path first left each vertex.
		usual: Vec<usize>,
		/// Linked lists of (arc, the rest).
		bans: Vec<(usize, usize)>,
		open: BinaryHeap<Reverse<Task>>,
		/// The loaded branch: (vertex, cost so far, arc taken), with `NONE` for the last arc.
		path: Vec<(usize, u128, usize)>,
		/// Rises by n + 1 at each load, so nothing is ever cleared. A spur at step `at` may not enter
		/// a vertex whose `height` is `now - at` or more. `peak` is the most along its way to t.
		now: u64,
		height: Vec<u64>,
		peak: Vec<u64>,
		banned: Vec<u64>,
		/// (g, the spur's first arc), or `UNSEEN`.
		label: Vec<(u128, usize)>,
		labelled: Vec<usize>,
	}

	const UNSEEN: (u128, usize) = (u128::MAX, NONE);

	impl<'a> Search<'a> {
		#[track_caller]
		fn new(n: usize, edges: &'a [Edge], s: usize, t: usize) -> Search<'a> {
			assert!(s < n && t < n, "the start {} or the goal {} is not below n = {}", s, t, n);
			assert!(n < 1 << 31 && edges.len() <= u32::MAX as usize, "too many vertices or edges");
			let (mut last_into, mut next_into) = (vec![NONE; n], Vec::new());
			for (edge, &(from, to, _)) in edges.iter().enumerate() {
				assert!(from.max(to) < n, "edge {} -> {} has an end not below n = {}", from, to, n);
				next_into.push(std::mem::replace(&mut last_into[to], edge));
			}
			let (mut h, mut useful) = (vec![UNSEEN; n], Vec::with_capacity(edges.len()));
			let mut open = BinaryHeap::from(vec![Reverse((0, t))]);
			h[t].0 = 0;
			while let Some(Reverse((distance, v))) = open.pop() {
				let mut edge = std::mem::replace(&mut last_into[v], NONE); // empty at a stale pop
				while let Some(&(from, _, cost)) = edges.get(edge) {
					useful.push(((from as u64) << 32 | v as u64, cost, edge));
					if distance + (cost as u128) < h[from].0 {
						h[from] = (distance + cost as u128, v);
						open.push(Reverse((h[from].0, from)));
					}
					edge = next_into[edge];
				}
			}
			useful.sort_unstable();
			let (mut arcs, mut first, mut dearer) =
				(Vec::with_capacity(useful.len()), Vec::new(), vec![NONE; edges.len()]);
			for (i, &(pair, cost, edge)) in useful.iter().enumerate() {
				first.resize(edges[edge].0 + 1, arcs.len());
				match useful[..i].last() {
					Some(before) if before.0 == pair => dearer[before.2] = edge,
					_ => arcs.push((edges[edge].1, cost, edge)),
				}
			}
			first.resize(n + 1, arcs.len());
			let (height, peak, banned) = (vec![0; n], vec![0; n], vec![0; arcs.len()]);
			let (usual, label, ends) = (vec![NONE; n], vec![UNSEEN; n], (s, t));
			let search = Search { edges, ends, arcs, first, dearer, h, usual, ..Self::default() };
			Search { height, peak, banned, label, ..search }
		}

		fn load(&mut self, branch: &Branch) {
			let (n, mut turns, mut ban) = (self.h.len(), &branch.turns[..], branch.bans);
			let (mut v, mut g) = (self.ends.0, 0);
			self.now += n as u64 + 1;
			self.peak[self.ends.1] = self.now - n as u64;
			self.path.clear();
			for at in 0.. {
				let is_turn = turns[0].0.unsigned_abs() as usize == n - at;
				let arc = if is_turn { turns[0].1 as usize } else { self.usual[v] };
				turns = &turns[is_turn as usize..];
				self.height[v] = self.now - at as u64;
				self.path.push((v, g, arc));
				if arc == NONE {
					break;
				}
				self.banned[arc] = self.now;
				g += self.arcs[arc].1 as u128;
				v = self.arcs[arc].0;
			}
			while let Some(&(arc, rest)) = self.bans.get(ban) {
				self.banned[arc] = self.now;
				ban = rest;
			}
		}

		fn turn(&self, at: usize, arc: usize, instead_of: usize) -> Turn {
			(arc.cmp(&instead_of) as i32 * (self.h.len() - at) as i32, arc as u32)
		}

		/// The turns of the branch's first `at` steps.
		fn prefix(&self, branch: &Branch, at: usize) -> Vec<Turn> {
			let is_early = |turn: &&Turn| turn.0.unsigned_abs() as usize > self.h.len() - at;
			branch.turns.iter().take_while(is_early).copied().collect()
		}

		/// (f, arc, g) for each arc by which a spur may leave the loaded branch at step `at`.
		fn exits(&self, at: usize) -> impl Iterator<Item = (u128, usize, u128)> + '_ {
			let (v, so_far, _) = self.path[at];
			(self.first[v]..self.first[v + 1]).filter_map(move |arc| {
				let (to, cost, _) = self.arcs[arc];
				let is_open =
					self.banned[arc] != self.now && self.height[to] < self.now - at as u64;
				is_open.then(|| (so_far + cost as u128 + self.h[to].0, arc, so_far + cost as u128))
			})
		}

		/// Ranks the spurs by the best that their first arcs allow, and settles those up to `due`,
		/// and a few more if they need no search. One task stands for the rest, most never wanted.
		fn spurs(&mut self, branch: &Rc<Branch>, done: usize, due: usize) {
			let rank = |at: usize| {
				let (f, arc, _) = self.exits(at).min()?;
				Some((f, self.turn(at, arc, self.path[at].2), at))
			};
			let mut ranked: Vec<_> = (branch.fork..self.path.len() - 1).filter_map(rank).collect();
			let (few, mut jobs) = (ranked.len().min(4 * done + 3), Vec::new());
			if few < ranked.len() {
				ranked.select_nth_unstable(few);
			}
			ranked[..few].sort_unstable();
			let end = (due..few).find(|&i| self.direct(ranked[i]).is_none()).unwrap_or(few);
			if let Some(&(f, (_, arc), at)) = ranked.get(end) {
				jobs.push(((f, arc as usize), at, Job::Spurs(end)));
			}
			ranked[done..end].sort_unstable_by_key(|spur| spur.2);
			for &spur in &ranked[done..end] {
				let best = self.direct(spur).or_else(|| self.astar(spur.2));
				jobs.extend(best.map(|best| (best, spur.2, Job::Fork(spur.2))));
			}
			for ((cost, arc), at, job) in jobs {
				let mut turns = self.prefix(branch, at);
				turns.push(self.turn(at, arc, self.usual[self.path[at].0]));
				self.open.push(Reverse((cost, turns, job, branch.clone())));
			}
		}

		/// A spur's rank is its (cost, first arc), if the best way on from that arc is free.
		fn direct(&mut self, (f, (_, arc), at): (u128, Turn, usize)) -> Option<(u128, usize)> {
			(self.peak(self.arcs[arc as usize].0) < self.now - at as u64).then(|| (f, arc as usize))
		}

		/// The least (cost, first arc) of a spur. It stops at a vertex whose best way to t is free.
		fn astar(&mut self, at: usize) -> Option<(u128, usize)> {
			while let Some(v) = self.labelled.pop() {
				self.label[v] = UNSEEN;
			}
			let (floor, mut open) = (self.now - at as u64, BinaryHeap::new());
			let starts = self.exits(at).map(|(_, arc, g)| (self.arcs[arc].0, (g, arc)));
			let mut moves: Vec<_> = starts.collect();
			loop {
				for (to, label) in moves.drain(..) {
					if label < self.label[to] && self.height[to] < floor {
						self.label[to] = label;
						self.labelled.push(to);
						open.push((Reverse((label.0 + self.h[to].0, label.1)), label.0, to));
					}
				}
				match open.pop() {
					Some((Reverse((_, exit)), g, v)) if (g, exit) != self.label[v] => {}
					Some((Reverse(best), _, v)) if self.peak(v) < floor => return Some(best),
					Some((Reverse((_, exit)), g, v)) => {
						let arcs = &self.arcs[self.first[v]..self.first[v + 1]];
						moves.extend(arcs.iter().map(|arc| (arc.0, (g + arc.1 as u128, exit))));
					}
					None => break,
				}
			}
			// All that it met is cut off from t, and stays so for any later step.
			for &v in &self.labelled {
				self.height[v] = floor;
			}
			None
		}

		fn peak(&mut self, start: usize) -> u64 {
			let (mut way, mut v) = (Vec::new(), start);
			while self.peak[v] < self.now - self.h.len() as u64 {
				way.push(v);
				v = self.h[v].1;
			}
			for &v in way.iter().rev() {
				self.peak[v] = self.height[v].max(self.peak[self.h[v].1]);
			}
			self.peak[start]
		}

		/// The arcs that keep g least and f within the cost make up every cheapest spur. Trying them
		/// depth first, in order, finds the first sequence, zero-cost cycles or not.
		fn fork(&mut self, branch: &Branch, at: usize) -> Option<Task> {
			let ((cost, exit), (v, g, taken)) = (self.astar(at)?, self.path[at]);
			let mut way = vec![(v, g, exit)];
			while let Some(&(v, g, arc)) = way.last().filter(|step| step.0 != self.ends.1) {
				if arc == self.first[v + 1] {
					way.pop();
					continue;
				}
				let (to, g) = (self.arcs[arc].0, g + self.arcs[arc].1 as u128);
				let is_free = self.height[to] < self.now - at as u64;
				if is_free && g + self.h[to].0 <= cost && g <= self.label[to].0 {
					self.height[to] = self.now;
					way.push((to, g, self.first[to]));
				} else {
					way.last_mut()?.2 += 1;
				}
			}
			let mut turns = self.prefix(branch, at);
			for (step, &(v, _, arc)) in (at..).zip(&way[..way.len() - 1]) {
				match self.usual[v] {
					NONE => self.usual[v] = arc,
					usual => {
						turns.extend(Some(self.turn(step, arc, usual)).filter(|_| arc != usual))
					}
				}
			}
			turns.push((0, 0));
			self.bans.push((taken, if at == branch.fork { branch.bans } else { NONE }));
			let bans = if taken == NONE { NONE } else { self.bans.len() - 1 };
			let branch = Rc::new(Branch { turns: turns.clone(), bans, fork: at });
			Some((cost, turns, Job::Visit(0, Vec::new()), branch))
		}

		/// Steps are swapped in order of what that first adds. Then three changes reach each set of
		/// swaps just once: swap the next step too, swap it instead, or take a still dearer edge.
		#[track_caller]
		fn visit(&mut self, branch: &Rc<Branch>, swaps: &[(usize, usize)]) -> SimplePath {
			let steps = &self.path[..self.path.len() - 1];
			let mut edges: Vec<usize> = steps.iter().map(|step| self.arcs[step.2].2).collect();
			let rise = |at: usize, edge: usize| self.edges[edge].2 - self.edges[edges[at]].2;
			let rises = |swaps: &[(usize, usize)]| {
				swaps.iter().map(|s| rise(s.0, s.1) as u128).sum::<u128>()
			};
			let dearer =
				|(at, edge): (usize, usize)| Some((at, self.dearer[edge])).filter(|s| s.1 != NONE);
			let first_swap =
				|at: usize| dearer((at, edges[at])).map(|swap| (rise(at, swap.1), swap));
			let (last, kept) = (swaps.last().copied(), &swaps[..swaps.len().max(1) - 1]);
			let begun = last.and_then(|swap| first_swap(swap.0));
			let later = (0..edges.len()).filter_map(first_swap).filter(|&swap| Some(swap) > begun);
			let next = later.min().map(|swap| swap.1);
			let instead = next.filter(|_| last.is_some() && last == begun.map(|swap| swap.1));
			let (base, mut tasks) = (self.path[steps.len()].1, Vec::new());
			for (kept, swap) in [(swaps, next), (kept, instead), (kept, last.and_then(dearer))] {
				if let Some(swaps) = swap.map(|swap| [kept, &[swap]].concat()) {
					let (cost, job) = (base + rises(&swaps), Job::Visit(swaps.len(), swaps));
					tasks.push(Reverse((cost, branch.turns.clone(), job, branch.clone())));
				}
			}
			let cost = base + rises(swaps);
			assert!(cost < u64::MAX as u128, "a path's cost does not fit below u64::MAX");
			self.open.extend(tasks);
			swaps.iter().for_each(|&(at, edge)| edges[at] = edge);
			let vertices = self.path.iter().map(|step| step.0).collect();
			SimplePath { cost: cost as u64, vertices, edges }
		}
	}
}
