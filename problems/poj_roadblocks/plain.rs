//! State: a vertex and the length so far, so that walks which tie are one state. Only a vertex's
//! two least lengths can be part of the answer.
//! Heuristic: 0, so that each vertex's lengths are popped in order.
use astar_kit::plain_astar::astar;
use astar_kit::plain_input::read;

fn main() {
	let (n, r): (usize, usize) = (read(), read());
	let mut roads: Vec<Vec<(usize, u64)>> = vec![Vec::new(); n + 1];
	for _ in 0..r {
		let (a, b, length): (usize, usize, u64) = (read(), read(), read());
		roads[a].push((b, length));
		roads[b].push((a, length));
	}

	let (mut pops, mut arrivals) = (vec![0; n + 1], 0);
	let path = astar(
		[(1, 0)],
		|&(v, so_far), out| {
			pops[v] += 1;
			if pops[v] <= 2 {
				out.extend(roads[v].iter().map(|&(to, length)| ((to, so_far + length), length)));
			}
		},
		|_| 0,
		|&(v, _)| {
			arrivals += (v == n) as usize;
			arrivals == 2
		},
	);
	println!("{}", path.map_or(-1, |path| path.cost as i64));
}
