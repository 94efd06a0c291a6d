//! Snaps by the haversine formula, then runs Dijkstra in millimetres.
use astar_kit::plain_input::read;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn read_place() -> (f64, f64) {
	(read::<f64>().to_radians(), read::<f64>().to_radians())
}

fn great_circle(a: (f64, f64), b: (f64, f64)) -> f64 {
	let (north, east) = (((a.0 - b.0) / 2.0).sin(), ((a.1 - b.1) / 2.0).sin());
	2.0 * 6_371_000_000.0 * (north * north + a.0.cos() * b.0.cos() * east * east).sqrt().asin()
}

fn main() {
	let (n, m, q): (usize, usize, usize) = (read(), read(), read());
	let places: Vec<(f64, f64)> = (0..n).map(|_| read_place()).collect();
	let mut out = vec![Vec::new(); n];
	for _ in 0..m {
		let (u, v, metres): (usize, usize, f64) = (read(), read(), read());
		out[u].push((v, (metres * 1000.0).round() as u64));
	}
	let snap = |end: (f64, f64)| {
		let gaps: Vec<f64> = places.iter().map(|&place| great_circle(place, end)).collect();
		(0..n).fold(0, |nearest, v| if gaps[v] < gaps[nearest] { v } else { nearest })
	};
	for _ in 0..q {
		let (s, t) = (snap(read_place()), snap(read_place()));
		let mut best = vec![None; n];
		let mut open = BinaryHeap::from([(Reverse(0), 0, s)]);
		while let Some((_, g, v)) = open.pop() {
			if best[t].is_some() {
				break;
			}
			if best[v].is_none() {
				best[v] = Some(g);
				open.extend(out[v].iter().map(|&(to, mm)| (Reverse(g + mm), g + mm, to)));
			}
		}
		match best[t] {
			Some(mm) => println!("{}.{:03}", mm / 1000, mm % 1000),
			None => println!("-1"),
		}
	}
}
