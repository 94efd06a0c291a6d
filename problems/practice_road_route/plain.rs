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
	let nearer = |a: usize, b: usize| if line(points[b], to) < line(points[a], to) { b } else { a };
	(0..points.len()).fold(0, nearer)
}

fn main() {
	let (n, m, q): (usize, usize, usize) = (read(), read(), read());
	let points: Vec<Point> = (0..n).map(|_| read_point()).collect();
	let (mut roads, mut least_ratio) = (vec![Vec::new(); n], f64::MAX);
	for _ in 0..m {
		let (u, v, metres): (usize, usize, f64) = (read(), read(), read());
		let millimetres = (metres * 1000.0).round();
		roads[u].push((v, millimetres as u64));
		// `min` passes over the NaN and the infinity of a road whose ends coincide.
		least_ratio = least_ratio.min(millimetres / line(points[u], points[v]));
	}

	for _ in 0..q {
		let (start, goal) = (nearest(&points, read_point()), nearest(&points, read_point()));
		// The cap keeps g + h in range on a map where no road sets the ratio.
		let h = |&v: &usize| (line(points[v], points[goal]) * least_ratio).min(1e15) as u64;
		match astar([start], |&v, out| out.extend(&roads[v]), h, |&v| v == goal) {
			Some(path) => println!("{:.3}", path.cost as f64 / 1000.0),
			None => println!("-1"),
		}
	}
}
