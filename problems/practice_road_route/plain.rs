//! State: a vertex.
//! Heuristic: the straight line to the goal, times the least ratio of any road's length to its own
//! straight line. The lines along a route add up to at least the direct one.
use astar_kit::plain_astar::astar;
use astar_kit::plain_input::read;

/// A point on the unit sphere. The nearest by a straight line is the nearest by great circle.
type Point = [f64; 3];

fn read_point() -> Point {
	let (latitude, longitude) = (read::<f64>().to_radians(), read::<f64>().to_radians());
	[latitude.cos() * longitude.cos(), latitude.cos() * longitude.sin(), latitude.sin()]
}

fn line(a: Point, b: Point) -> f64 {
	(0..3).map(|i| (a[i] - b[i]).powi(2)).sum::<f64>().sqrt()
}

fn nearest(points: &[Point], to: Point) -> usize {
	let mut best = 0;
	for v in 1..points.len() {
		if line(points[v], to) < line(points[best], to) {
			best = v;
		}
	}
	best
}

fn main() {
	let (n, m, q): (usize, usize, usize) = (read(), read(), read());
	let points: Vec<Point> = (0..n).map(|_| read_point()).collect();
	let mut roads: Vec<Vec<(usize, u64)>> = vec![Vec::new(); n];
	let mut least_ratio = f64::MAX;
	for _ in 0..m {
		let (u, v, metres): (usize, usize, f64) = (read(), read(), read());
		let millimetres = (metres * 1000.0).round();
		roads[u].push((v, millimetres as u64));
		// If a road's ends are the same point, its ratio is NaN or infinity, and `min` ignores it.
		least_ratio = least_ratio.min(millimetres / line(points[u], points[v]));
	}

	for _ in 0..q {
		let start = nearest(&points, read_point());
		let goal = nearest(&points, read_point());
		let moves = |&v: &usize, out: &mut Vec<(usize, u64)>| out.extend(&roads[v]);
		// The cap keeps g + h in range on a map where no road sets the ratio.
		let h = |&v: &usize| (line(points[v], points[goal]) * least_ratio).min(1e15) as u64;
		let is_goal = |&v: &usize| v == goal;
		match astar([start], moves, h, is_goal) {
			Some(path) => println!("{:.3}", path.cost as f64 / 1000.0),
			None => println!("-1"),
		}
	}
}
