//! The problems that rank walks.
use super::trip::{answers, Trip};
use crate::practice::tokens::Tokens;
use crate::practice::wrong::{wrong, Fails::*};
use crate::practice::Entry;

fn assert_k_lengths(trip: Trip, output: &str) {
	let lengths = trip.walks();
	assert_eq!(answers(output), Vec::from_iter((0..trip.k).map(|i| lengths.get(i).copied())));
}

pub fn poj_kth_path() -> Entry {
	fn read(input: &str) -> Trip {
		Tokens::read_all(input, |tokens| {
			let (n, m) = (tokens.within(1..=1000), tokens.within(0..=100_000));
			let edges = tokens.edges((n, m, 1), |tokens| tokens.within(1..=100));
			let (s, t) = (tokens.vertex(n, 1), tokens.vertex(n, 1));
			Trip { n, edges, s, t, k: tokens.within(1..=1000) + usize::from(s == t) }
		})
	}
	let no_cap = ("pops[v] <= k", "true");
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| {
			let trip = read(input);
			assert_eq!(answers(expected), [trip.walks().get(trip.k - 1).copied()]);
		},
		wrong: vec![
			wrong(
				"counts the empty walk",
				WrongAnswer,
				"no_edges",
				&[(" + (s == t) as usize", "")],
			),
			wrong(
				"ends a walk at T",
				WrongAnswer,
				"past_the_goal",
				&[("pops[v] <= k", "pops[v] <= k && v != t")],
			),
			wrong(
				"expands a vertex once",
				WrongAnswer,
				"tiny",
				&[("pops[v] <= k", "pops[v] <= 1")],
			),
			wrong(
				"h is the distance from T",
				WrongAnswer,
				"tiny",
				&[("h[a] = h[a].min(h[b] + w)", "h[b] = h[b].min(h[a] + w)")],
			),
			wrong("no heuristic", TooCostly, "far_goal", &[("g + w + h[to]", "g + w")]),
			wrong("no cap on pops", TooCostly, "doubled_edges", &[no_cap]),
			wrong(
				"follows cycles that miss T",
				TooCostly,
				"dead_cycles",
				&[no_cap, ("h[edge.1] < FAR", "true")],
			),
		],
	}
}

pub fn cses_flight_routes() -> Entry {
	fn read(input: &str) -> Trip {
		Tokens::read_all(input, |tokens| {
			let (n, m) = (tokens.within(2..=100_000), tokens.within(1..=200_000));
			let k = tokens.within(1..=10);
			let edges = tokens.edges((n, m, 1), |tokens| tokens.within(1..=1_000_000_000));
			Trip { n, edges, s: 0, t: n - 1, k }
		})
	}
	let no_cap = ("pops[v] > k", "false");
	let scan = [
		("vec![Vec::new(); n + 1]", "Vec::new()"),
		("out[a].push((b, c))", "out.push((a, b, c))"),
		("out[v].iter().map(|&(to, c)|", "out.iter().filter(|e| e.0 == v).map(|&(_, to, c)|"),
		no_cap,
	];
	Entry {
		assert_in_bounds: |input| read(input).assert_k_walks_exist(),
		assert_right: |input, expected| assert_k_lengths(read(input), expected),
		wrong: vec![
			wrong(
				"ends a route at city n",
				WrongAnswer,
				"past_the_goal",
				&[("g.to_string());", "g.to_string()); continue;")],
			),
			wrong(
				"counts a price once",
				WrongAnswer,
				"equal_prices",
				&[("println!", "prices.dedup(); println!")],
			),
			wrong(
				"caps pushes, not pops",
				WrongAnswer,
				"tiny",
				&[
					no_cap,
					("pops[v] += 1;", ""),
					(
						"out[v].iter()",
						"out[v].iter().filter(|e| { pops[e.0] += 1; pops[e.0] <= k })",
					),
				],
			),
			wrong("32-bit sums", WrongAnswer, "dear_flights", &[("u64", "u32")]),
			wrong("no cap on pops", TooCostly, "cheap_cycles", &[no_cap]),
			wrong("scans every flight at each pop", TooCostly, "long_ring", &scan),
		],
	}
}

pub fn luogu_cow_jogging() -> Entry {
	fn read(input: &str) -> Trip {
		Tokens::read_all(input, |tokens| {
			let (n, m) = (tokens.within(2..=1000), tokens.within(1..=10_000));
			let k = tokens.within(1..=100);
			let edges = tokens.edges((n, m, 1), |tokens| tokens.within(1..=1_000_000));
			Trip { n, edges, s: n - 1, t: 0, k }
		})
	}
	Entry {
		assert_in_bounds: |input| assert!(read(input).edges.iter().all(|&(x, y, _)| x > y)),
		assert_right: |input, expected| assert_k_lengths(read(input), expected),
		wrong: vec![
			wrong(
				"counts a length once",
				WrongAnswer,
				"last_route",
				&[("lengths.truncate", "lengths.dedup(); lengths.truncate")],
			),
			wrong(
				"prints no -1",
				WrongAnswer,
				"one_route_short",
				&[("best[n].resize(k, -1);", "")],
			),
			wrong(
				"keeps one of parallel trails",
				WrongAnswer,
				"tiny",
				&[("down[x].push", "down[x].retain(|e: &(usize, i64)| e.0 != y); down[x].push")],
			),
			wrong("lists every route", TooCostly, "equal_trails", &[("lengths.truncate(k);", "")]),
		],
	}
}

pub fn poj_roadblocks() -> Entry {
	fn read(input: &str) -> Trip {
		Tokens::read_all(input, |tokens| {
			let (n, r) = (tokens.within(1..=5000), tokens.within(1..=100_000));
			let roads = tokens.edges((n, r, 1), |tokens| tokens.within(1..=5000));
			let edges = roads.iter().flat_map(|&(a, b, d)| [(a, b, d), (b, a, d)]).collect();
			Trip { n, edges, s: 0, t: n - 1, k: 2 }
		})
	}
	let push_ties = ("else {\n", "else if g + d != best[to] {\n");
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| {
			assert_eq!(answers(expected), [read(input).distinct_lengths().get(1).copied()]);
		},
		wrong: vec![
			wrong(
				"takes a tie for second best",
				WrongAnswer,
				"tied_best",
				&[("g + d > best[to] && ", "")],
			),
			wrong("one-way roads", WrongAnswer, "one_road", &[("roads[b].push((a, d));", "")]),
			wrong(
				"forgets a beaten best",
				WrongAnswer,
				"detours",
				&[("second[to] = best[to];", "")],
			),
			wrong(
				"expands only best lengths",
				WrongAnswer,
				"side_trip",
				&[("g > second[v]", "g > best[v]")],
			),
			wrong(
				"never returns to 1",
				WrongAnswer,
				"back_to_start",
				&[("best[1] = 0;", "best[1] = 0; second[1] = 0;")],
			),
			wrong(
				"never leaves N",
				WrongAnswer,
				"past_the_goal",
				&[("g > second[v]", "g > second[v] || v == n")],
			),
			wrong("follows every tie", TooCostly, "unit_grid", &[push_ties]),
		],
	}
}

pub fn yosupo_k_shortest_walk() -> Entry {
	fn read(input: &str) -> Trip {
		Tokens::read_all(input, |tokens| {
			let (n, m) = (tokens.within(1..=300_000), tokens.within(1..=300_000));
			let (s, t, k) = (tokens.vertex(n, 0), tokens.vertex(n, 0), tokens.within(1..=300_000));
			Trip {
				n,
				edges: tokens.edges((n, m, 0), |tokens| tokens.within(0..=10_000_000)),
				s,
				t,
				k,
			}
		})
	}
	let by_its_end = "edges.get(tree_edge[v]).map(|edge| edge.1) != Some(edges[i].1)";
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| assert_k_lengths(read(input), expected),
		wrong: vec![
			wrong(
				"skips the tree edge by its end",
				WrongAnswer,
				"parallel_edges",
				&[("i != tree_edge[v]", by_its_end)],
			),
			wrong(
				"builds heaps in order of distance",
				WrongAnswer,
				"free_edges",
				&[("for v in order", "order.sort_by_key(|&v| (h[v], v)); for v in order")],
			),
			wrong(
				"lengths as floats",
				WrongAnswer,
				"long_ring",
				&[("length.to_string()", "(length as f64 as u64).to_string()")],
			),
			wrong(
				"heaps that are never balanced",
				TooCostly,
				"rising_sidetracks",
				&[("top.children.sort_by_key(|&child| Reverse(nodes[child].rank));", "")],
			),
		],
	}
}

pub fn luogu_magic_pigs() -> Entry {
	const ONE: u64 = 100_000_000;
	/// The trip, with more walks than can fit, and the budget.
	fn read(input: &str) -> (Trip, u64) {
		Tokens::read_all(input, |tokens| {
			let (n, m) = (tokens.within(2..=5000), tokens.within(1..=200_000));
			let budget = tokens.decimal(8, ONE..=10_000_000 * ONE);
			let mut edges = tokens.edges((n, m, 1), |tokens| tokens.decimal(8, ONE..=budget));
			edges.retain(|edge| edge.0 != n - 1);
			(Trip { n, edges, s: 0, t: n - 1, k: (budget / ONE) as usize + 1 }, budget)
		})
	}
	let through_goal = [
		("edges.retain(|edge| edge.0 != n);", ""),
		("out.iter_mut()", "out[n].push((0, n + 1)); out.push(Vec::new()); out.iter_mut()"),
	];
	let every_edge = (
		"open.extend(out[v].get(i + 1).map(|next| (Reverse(f - extra + next.0), v, i + 1)));",
		"open.extend((1..out[v].len()).filter(|_| i == 0).map(|j| (Reverse(f + out[v][j].0), v, j)));",
	);
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| {
			let (trip, budget) = read(input);
			let walks = trip.walks();
			let most =
				(0..=walks.len()).rfind(|&count| walks[..count].iter().sum::<u64>() <= budget);
			assert_eq!(answers(expected), [most.map(|count| count as u64)]);
		},
		wrong: vec![
			wrong(
				"an exact fit does not count",
				WrongAnswer,
				"exact_fit",
				&[("<= budget", "< budget")],
			),
			wrong("cuts a float down", WrongAnswer, "scaled_budget", &[(".round()", "")]),
			wrong("keeps six decimals", WrongAnswer, "narrow_miss", &[("1e8", "1e6")]),
			wrong("walks on from N", WrongAnswer, "ends_at_goal", &through_goal),
			wrong("pushes every edge", TooCostly, "long_walks", &[every_edge]),
		],
	}
}
