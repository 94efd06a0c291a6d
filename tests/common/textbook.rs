//! The plainest form of each search. Sums are `u128`, so that none overflows.
use super::Edge;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
use std::hash::Hash;

pub fn adjacency(n: usize, edges: &[Edge]) -> Vec<Vec<(usize, u64)>> {
	let mut lists = vec![Vec::new(); n];
	for &(from, to, cost) in edges {
		lists[from].push((to, cost));
	}
	lists
}

/// Each vertex's distance to the nearest of `goals`.
pub fn bellman_ford(n: usize, edges: &[Edge], goals: &[usize]) -> Vec<Option<u128>> {
	let mut distance: Vec<_> = (0..n).map(|v| goals.contains(&v).then_some(0)).collect();
	for &(from, to, cost) in (0..n).flat_map(|_| edges) {
		let through = distance[to].map(|rest| rest + cost as u128);
		distance[from] = distance[from].into_iter().chain(through).min();
	}
	distance
}

/// A* with a heap and a hash map; Dijkstra if h is 0.
pub fn heap_search<S: Clone + Ord + Hash>(
	start: S,
	next: impl Fn(&S) -> Vec<(S, u64)>,
	h: impl Fn(&S) -> u64,
	goal: &S,
) -> Option<u128> {
	let mut best = HashMap::from([(start.clone(), 0)]);
	let mut open = BinaryHeap::from([(Reverse(0), 0, start)]);
	while let Some((_, g, state)) = open.pop() {
		if state == *goal {
			return Some(g);
		} else if g > best[&state] {
			continue;
		}
		for (state, cost) in next(&state) {
			let g = g + cost as u128;
			if best.get(&state).is_none_or(|&known| g < known) {
				best.insert(state.clone(), g);
				open.push((Reverse(g + h(&state) as u128), g, state));
			}
		}
	}
	None
}

/// The distance of every state within `depth` moves of `starts`.
pub fn breadth_first<S: Clone + Eq + Hash>(
	starts: Vec<S>,
	depth: usize,
	next: impl Fn(&S) -> Vec<S>,
) -> HashMap<S, usize> {
	let mut distance: HashMap<S, usize> = starts.iter().map(|s| (s.clone(), 0)).collect();
	let mut queue: VecDeque<_> = starts.into_iter().map(|state| (state, 0)).collect();
	while let Some((state, steps)) = queue.pop_front().filter(|front| front.1 < depth) {
		for state in next(&state) {
			distance.entry(state.clone()).or_insert_with(|| {
				queue.push_back((state, steps + 1));
				steps + 1
			});
		}
	}
	distance
}

/// The first shortest plan, with the moves lettered from A in their order, and where it ends.
pub fn first_shortest_plan<S: Clone + Eq + Hash>(
	start: S,
	next: impl Fn(&S) -> Vec<S>,
	is_goal: impl Fn(&S) -> bool,
) -> Option<(Vec<char>, S)> {
	let mut seen = HashSet::from([start.clone()]);
	let mut queue = VecDeque::from([(Vec::new(), start)]);
	while let Some((plan, state)) = queue.pop_front() {
		if is_goal(&state) {
			return Some((plan, state));
		}
		let fresh = ('A'..).zip(next(&state)).filter(|step| seen.insert(step.1.clone()));
		queue.extend(fresh.map(|(letter, state)| ([&plan[..], &[letter]].concat(), state)));
	}
	None
}

pub fn fewest_moves<S: Clone + Eq + Hash>(
	start: S,
	next: impl Fn(&S) -> Vec<S>,
	goal: &S,
) -> Option<usize> {
	let (plan, _) = first_shortest_plan(start, next, |state| state == goal)?;
	Some(plan.len())
}

/// As `first_shortest_plan`, where each state's distance to the goal is known already.
pub fn plan_downhill<S>(
	mut state: S,
	distance: impl Fn(&S) -> usize,
	next: impl Fn(&S) -> Vec<S>,
) -> (String, S) {
	let mut letters = String::new();
	while distance(&state) > 0 {
		let mut steps = ('A'..).zip(next(&state));
		let (letter, nearer) = steps.find(|(_, to)| distance(to) < distance(&state)).unwrap();
		letters.push(letter);
		state = nearer;
	}
	(letters, state)
}

/// The distance if it is at most `depth` more than `near_goal` reaches.
pub fn meet<S: Clone + Eq + Hash>(
	start: S,
	depth: usize,
	near_goal: &HashMap<S, usize>,
	next: impl Fn(&S) -> Vec<S>,
) -> Option<usize> {
	let near_start = breadth_first(vec![start], depth, next);
	near_start.iter().filter_map(|(state, steps)| Some(steps + near_goal.get(state)?)).min()
}

/// Dijkstra that lets each vertex be popped k times.
pub fn k_walks(n: usize, edges: &[Edge], s: usize, t: usize, k: usize) -> Vec<u128> {
	let (lists, mut popped) = (adjacency(n, edges), vec![Vec::new(); n]);
	let mut open = BinaryHeap::from([Reverse((0, s))]);
	while let Some(Reverse((g, v))) = open.pop() {
		if popped[t].len() == k {
			break;
		}
		if popped[v].len() < k {
			popped[v].push(g);
			open.extend(lists[v].iter().map(|&(to, cost)| Reverse((g + cost as u128, to))));
		}
	}
	popped.swap_remove(t)
}

/// The k least different lengths of walks, by allowing one more edge until nothing changes.
pub fn k_distinct(n: usize, edges: &[Edge], s: usize, t: usize, k: usize) -> Vec<u128> {
	let mut known = vec![BTreeSet::new(); n];
	loop {
		let mut longer = known.clone();
		longer[s].insert(0);
		for &(from, to, cost) in edges {
			longer[to].extend(known[from].iter().take(k).map(|length| length + cost as u128));
		}
		if (0..n).all(|v| longer[v].iter().take(k).eq(known[v].iter().take(k))) {
			return known[t].iter().take(k).copied().collect();
		}
		known = longer;
	}
}

/// The first k simple paths, by growing every simple path from s in order of (length, vertices).
pub fn k_simple(n: usize, edges: &[Edge], s: usize, t: usize, k: usize) -> Vec<(u128, Vec<usize>)> {
	let (lists, mut found) = (adjacency(n, edges), Vec::new());
	let mut open = BinaryHeap::from([Reverse((0, vec![s]))]);
	while let Some(Reverse((g, path))) = open.pop() {
		if found.len() == k {
			break;
		}
		let v = path[path.len() - 1];
		if v == t {
			found.push((g, path));
			continue;
		}
		for &(to, cost) in lists[v].iter().filter(|edge| !path.contains(&edge.0)) {
			open.push(Reverse((g + cost as u128, [&path[..], &[to]].concat())));
		}
	}
	found
}

/// The cost of following `vertices` by the cheapest edges. Panics if one is missing.
pub fn cost_along(edges: &[Edge], vertices: &[usize]) -> u128 {
	let cheapest = |pair: &[usize]| {
		let costs = edges.iter().filter(|edge| [edge.0, edge.1] == pair).map(|edge| edge.2);
		costs.min().expect("no such edge") as u128
	};
	vertices.windows(2).map(cheapest).sum()
}

/// The cost and the vertices of following the edges numbered `route` from s.
pub fn follow(edges: &[Edge], s: usize, route: &[usize]) -> (u64, Vec<usize>) {
	let mut vertices = vec![s];
	for &edge in route {
		assert_eq!(vertices.last(), Some(&edges[edge].0), "the edges do not join up");
		vertices.push(edges[edge].1);
	}
	(route.iter().map(|&edge| edges[edge].2).sum(), vertices)
}
