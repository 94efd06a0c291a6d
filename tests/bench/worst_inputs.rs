//! The hardest inputs that we can build within each judge's bounds.
use crate::common::random::Rng;
use crate::common::Edge;
use std::fmt::Display;

/// (problem, what the input is, the input).
pub type Input = (&'static str, &'static str, String);

fn lines<T: Display>(items: impl IntoIterator<Item = T>) -> String {
	items.into_iter().map(|item| item.to_string() + "\n").collect()
}

/// 1000×1000, with `gap` after each cell.
fn map<T: Display>(gap: &str, mut cell: impl FnMut(usize, usize) -> T) -> String {
	lines((0..1000).map(|r| (0..1000).map(|c| cell(r, c).to_string() + gap).collect::<String>()))
}

fn edge_lines(edges: impl IntoIterator<Item = Edge>, first: usize) -> String {
	lines(edges.into_iter().map(|(u, v, cost)| format!("{} {} {cost}", u + first, v + first)))
}

/// A cycle through all n vertices, from 0 to n - 1 in random order, and random edges up to m.
fn ring(rng: &mut Rng, n: usize, m: usize, cost: impl Fn(&mut Rng) -> u64) -> Vec<Edge> {
	let order = [vec![0], rng.shuffled(1..n - 1), vec![n - 1, 0]].concat();
	let mut pairs: Vec<_> = order.windows(2).map(|pair| (pair[0], pair[1])).collect();
	pairs.extend((n..m).map(|_| (rng.below(n), rng.below(n))));
	rng.shuffled(pairs).into_iter().map(|(u, v)| (u, v, cost(rng))).collect()
}

pub fn grids(rng: &mut Rng) -> Vec<Input> {
	let mut inputs = Vec::new();
	let walled = |r: usize, c: usize| r + c == 1995;
	let snake = |r: usize, c: usize| r % 2 == 1 && c != [999, 0][r / 2 % 2] && r < 999;
	for (name, is_wall) in [("walled-in goal", &walled as &dyn Fn(_, _) -> _), ("snake", &snake)] {
		let marked = |r, c| match (r, c) {
			(0, 0) => 'A',
			(999, 999) => 'B',
			_ => ['.', '#'][is_wall(r, c) as usize],
		};
		inputs.push((
			"practice_maze",
			name,
			"1000 1000\n".to_string() + &map(" ", |r, c| is_wall(r, c) as u8),
		));
		inputs.push(("cses_labyrinth", name, "1000 1000\n".to_string() + &map("", marked)));
	}
	for (name, least, most) in [
		("random costs", 0, 1_000_000_000),
		("equal costs", 7, 7),
		("two costs", 7, 8),
		("zero costs", 0, 0),
	] {
		let cost = |r, c| if walled(r, c) { -1 } else { (least + rng.up_to(most - least)) as i64 };
		inputs.push(("practice_weighted_maze", name, "1000 1000\n".to_string() + &map(" ", cost)));
	}
	inputs
}

/// The magic square is the slowest of all 40,320; the boards "found" come from hill climbing.
pub fn puzzles(_: &mut Rng) -> Vec<Input> {
	let shelves = "15 1 2 10 8 3 4 5 11 9 6 12 13 14 7 15\n".repeat(20);
	vec![
		("uva_knight_moves", "far corners", "a1 h8\n".repeat(10_000)),
		("cses_swap_game", "16 moves", "9 8 7 6 5 4 3 2 1".into()),
		("luogu_eight_puzzle", "30 moves", "567408321".into()),
		("hdu_eight", "31 moves each", "8 6 7 2 5 4 3 x 1\n".repeat(40_000)),
		("usaco_magic_squares", "slowest target", "6 1 8 3 2 7 4 5".into()),
		(
			"luogu_knight_spirit",
			"slowest board found",
			"10\n".to_string() + &"01111 01011 00*11 00101 00001\n".repeat(10),
		),
		(
			"poj_rotation_game",
			"slowest board found",
			"1 3 2 1 2 1 2 2 3 2 1 1 3 3 3 1 3 3 3 1 2 2 2 1\n".repeat(30) + "0",
		),
		("poj_booksort", "slowest shelf found", "20\n".to_string() + &shelves),
	]
}

pub fn graphs(rng: &mut Rng) -> Vec<Input> {
	let mut inputs = Vec::new();
	let mut add = |problem, name, head: &str, edges: Vec<Edge>, first, tail: &str| {
		inputs.push((problem, name, format!("{head}\n{}{tail}", edge_lines(edges, first))));
	};
	let any = |most: u64| move |rng: &mut Rng| 1 + rng.up_to(most - 1);
	let bundles = (0..100_000).map(|i| (i % 1000, (i + 1) % 1000, 1 + rng.up_to(99))).collect();
	add("poj_kth_path", "ring of parallel edges", "1000 100000", bundles, 1, "1 1000 1000");
	let doubled = (0..200_000).map(|i| (i / 2, (i / 2 + 1) % 100_000, 1_000_000_000)).collect();
	add("cses_flight_routes", "doubled ring", "100000 200000 10", doubled, 1, "");
	add(
		"cses_flight_routes",
		"random",
		"100000 200000 10",
		ring(rng, 100_000, 200_000, any(1 << 29)),
		1,
		"",
	);
	let downhill = (0..9990).map(|i| (i / 10 + 1, i / 10, 5)).collect();
	add("luogu_cow_jogging", "equal trails", "1000 9990 100", downhill, 1, "");

	let walks = "yosupo_k_shortest_walk";
	add(
		walks,
		"ring",
		"300000 300000 0 299999 300000",
		ring(rng, 300_000, 300_000, |_| 10_000_000),
		0,
		"",
	);
	add(
		walks,
		"random",
		"100000 300000 0 99999 300000",
		ring(rng, 100_000, 300_000, any(10_000_000)),
		0,
		"",
	);
	let rising = (1..=150_000).flat_map(|v| [(v, v - 1, 0), (v, v - 1, v as u64)]).collect();
	add(walks, "deepest heaps", "150001 300000 150000 0 300000", rising, 0, "");

	// Every walk is near 5 long, so about two million fit.
	let mut cost = |whole: u64| format!("{whole}.{:08}", rng.below(100_000));
	let layer = |i: usize| (i / 200 % 3 * 200 + 2 + i % 200, i / 200 % 3 * 200 + 202 + i / 600);
	let inner = (0..120_000).map(layer).chain((0..200).flat_map(|v| [(1, v + 2), (v + 602, 5000)]));
	let pigs = lines(inner.map(|(u, v)| format!("{u} {v} {}", cost(1))));
	let complete = (0..2500).map(|i| (i / 50, i % 50, 1)).filter(|edge| edge.0 != edge.1);
	let dear_goal =
		complete.clone().map(|(u, v, _)| (u, v, if v == 49 && u > 1 { 1_000_000_000 } else { 1 }));
	add("luogu_kth_simple_path", "all ties", "50 2450 200 1 50", complete.collect(), 1, "");
	add("luogu_kth_simple_path", "misleading h", "50 2450 200 1 50", dear_goal.collect(), 1, "");

	add(
		"yosupo_shortest_path",
		"shuffled line",
		"500000 500000 0 499999",
		ring(rng, 500_000, 500_000, any(1 << 29)),
		0,
		"",
	);
	let star = (1..500_000)
		.map(|v| (0, v, if v == 1 { 1_000_000_000 } else { rng.up_to(1 << 29) }))
		.collect();
	add("yosupo_shortest_path", "star", "500000 499999 0 1", star, 0, "");

	// The goal has no road in, so each query searches the whole map.
	let points =
		lines((0..5000).map(|v| format!("{} {}", (v / 70) as f64 / 1e3, (v % 70) as f64 / 1e3)));
	let head = format!("5000 15000 200\n{points}");
	let roads = ring(rng, 4999, 15_000, any(9999));
	add(
		"practice_road_route",
		"goal out of reach",
		&head,
		roads,
		0,
		&"0 0 0.071 0.029\n".repeat(200),
	);
	inputs.push(("luogu_magic_pigs", "two million walks", format!("5000 120400 10000000\n{pigs}")));
	inputs
}
