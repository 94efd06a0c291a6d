//! The problems whose routes repeat no vertex.
use super::trip::{answers, Trip};
use crate::common::textbook::{cost_along, k_simple};
use crate::practice::tokens::Tokens;
use crate::practice::wrong::{wrong, Fails::*};
use crate::practice::Entry;

/// Turns a Dijkstra's heap into a queue that holds a vertex once, which is SPFA.
const SPFA: [(&str, &str); 3] = [
	(
		"let mut open = BinaryHeap::from(",
		"let mut queued = vec![false; n]; let mut open = std::collections::VecDeque::from(",
	),
	("open.pop() {\n\t\tif g > best[v] {", "open.pop_front() { queued[v] = false; if false {"),
	("open.push(", "if std::mem::replace(&mut queued[to], true) { continue; } open.push_back("),
];

pub fn yosupo_shortest_path() -> Entry {
	fn read(input: &str) -> Trip {
		Tokens::read_all(input, |tokens| {
			let (n, m) = (tokens.within(2..=500_000), tokens.within(1..=500_000));
			let (s, t) = (tokens.vertex(n, 0), tokens.vertex(n, 0));
			let edges = tokens.edges((n, m, 0), |tokens| tokens.within(0..=1_000_000_000));
			Trip { n, edges, s, t, k: 1 }
		})
	}
	let improves = "best[v] + c < best[to]";
	Entry {
		assert_in_bounds: |input| read(input).assert_simple(),
		assert_right: |input, expected| {
			let (trip, numbers) = (read(input), answers(expected));
			assert_eq!(numbers[0].map(u128::from), trip.distance());
			let heads = numbers.iter().skip(3).step_by(2).map(|head| head.unwrap() as usize);
			let path: Vec<usize> = [trip.s].into_iter().chain(heads).collect();
			let cost = path.ends_with(&[trip.t]).then(|| cost_along(&trip.edges, &path));
			assert_eq!(cost, trip.distance());
		},
		wrong: vec![
			wrong(
				"closes a vertex when it is pushed",
				WrongAnswer,
				"detours",
				&[(improves, "best[to] == u64::MAX")],
			),
			wrong(
				"stops at the first push of t",
				WrongAnswer,
				"tiny",
				&[("open.pop()", "open.pop().filter(|_| best[t] == u64::MAX)")],
			),
			wrong(
				"two-way edges",
				WrongAnswer,
				"one_way",
				&[("out[a].push((b, c));", "out[a].push((b, c)); out[b].push((a, c));")],
			),
			wrong(
				"32-bit sums",
				WrongAnswer,
				"dear_edges",
				&[("best[to] = best[v] + c;", "best[to] = (best[v] + c) as u32 as u64;")],
			),
			wrong(
				"pushes on a tie",
				TooCostly,
				"unit_grid",
				&[(improves, "best[v] + c <= best[to]")],
			),
			wrong("expands stale entries", TooCostly, "hub", &[("g > best[v]", "false")]),
			wrong("SPFA", TooCostly, "hub", &SPFA),
		],
	}
}

pub fn cses_investigation() -> Entry {
	fn read(input: &str) -> Trip {
		Tokens::read_all(input, |tokens| {
			let (n, m) = (tokens.within(1..=100_000), tokens.within(1..=200_000));
			let edges = tokens.edges((n, m, 1), |tokens| tokens.within(1..=1_000_000_000));
			Trip { n, edges, s: 0, t: n - 1, k: 1 }
		})
	}
	/// (price, flights) of every way to finish `route` that repeats no city.
	fn endings(trip: &Trip, route: &[usize], price: u64) -> Vec<(u64, u64)> {
		let at = route[route.len() - 1];
		if at == trip.t {
			return vec![(price, route.len() as u64 - 1)];
		}
		let flights = trip.edges.iter().filter(|edge| edge.0 == at && !route.contains(&edge.1));
		flights
			.flat_map(|edge| endings(trip, &[route, &[edge.1]].concat(), price + edge.2))
			.collect()
	}
	let reduced = "(count[to] + count[v]) % MODULUS";
	Entry {
		assert_in_bounds: |input| read(input).assert_k_walks_exist(),
		assert_right: |input, expected| {
			let mut routes = endings(&read(input), &[0], 0);
			routes.sort_unstable();
			let (price, fewest) = routes[0];
			routes.retain(|route| route.0 == price);
			let (count, most) = (routes.len() as u64, routes[routes.len() - 1].1);
			assert_eq!(answers(expected), [price, count, fewest, most].map(Some));
		},
		wrong: vec![
			wrong(
				"keeps the count of beaten routes",
				WrongAnswer,
				"beaten_ties",
				&[("count[to] = count[v];", "count[to] += count[v];")],
			),
			wrong(
				"expands stale entries",
				WrongAnswer,
				"stale_entry",
				&[("if g > price[v]", "let g = price[v]; if false")],
			),
			wrong("adds one for a tie", WrongAnswer, "tiny", &[(reduced, "count[to] + 1")]),
			wrong(
				"keeps the most flights of beaten routes",
				WrongAnswer,
				"tiny",
				&[("most[to] = most[v] + 1;", "most[to] = usize::max(most[to], most[v] + 1);")],
			),
			wrong(
				"reduces only at the end",
				WrongAnswer,
				"huge_count",
				&[(reduced, "count[to] + count[v]"), ("count[n],", "count[n] % MODULUS,")],
			),
			wrong(
				"takes a count of 0 for unreached",
				WrongAnswer,
				"count_of_zero",
				&[("g > price[v]", "g > price[v] || count[v] == 0")],
			),
			wrong(
				"a queue in place of the heap",
				TooCostly,
				"hub",
				&[
					("BinaryHeap::from", "std::collections::VecDeque::from"),
					("open.pop()", "open.pop_front()"),
					("open.push(", "open.push_back("),
				],
			),
		],
	}
}

pub fn luogu_kth_simple_path() -> Entry {
	fn read(input: &str) -> Trip {
		Tokens::read_all(input, |tokens| {
			let (n, m, k) =
				(tokens.within(2..=50), tokens.within(1..=2450), tokens.within(1..=200));
			let (s, t) = (tokens.vertex(n, 1), tokens.vertex(n, 1));
			Trip { n, edges: tokens.edges((n, m, 1), |tokens| tokens.within(1..=10_000)), s, t, k }
		})
	}
	let whole_graph = ("distances_to(b, &length, &path)", "distances_to(b, &length, &[])");
	// The heap orders paths by these keys before their vertices.
	let keyed = |key| {
		[
			("(0, vec![a], 0)", "(0, String::new(), vec![a], 0)"),
			("(_, path, g)", "(_, _, path, g)"),
			("longer, g)));", key),
		]
	};
	Entry {
		assert_in_bounds: |input| read(input).assert_simple(),
		assert_right: |input, expected| {
			let Trip { n, edges, s, t, k } = read(input);
			let path = k_simple(n, &edges, s, t, k).into_iter().nth(k - 1);
			let names =
				path.map(|(_, path)| Vec::from_iter(path.iter().map(|v| (v + 1).to_string())));
			assert_eq!(expected.trim(), names.map_or("No".into(), |names| names.join("-")));
		},
		wrong: vec![
			wrong(
				"ranks walks",
				WrongAnswer,
				"walk_is_no_path",
				&[whole_graph, (" && !path.contains(&to)", "")],
			),
			wrong(
				"compares paths as text",
				WrongAnswer,
				"two_digits",
				&keyed("format!(\"{:?}\", longer), longer, g)));"),
			),
			wrong(
				"breaks ties by size",
				WrongAnswer,
				"order_from_a",
				&keyed("\"x\".repeat(longer.len()), longer, g)));"),
			),
			wrong("A* with one h for all paths", TooCostly, "misleading_h", &[whole_graph]),
		],
	}
}
