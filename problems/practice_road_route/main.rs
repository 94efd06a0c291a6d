//! Practice road route: shortest drives on a real street map.
//!
//! Task: snap each end of a trip to the nearest vertex by great circle (the lowest number on a
//! tie), then find the shortest drive. Roads are one-way, and may be shorter than the map suggests.
//! Input: `n m q`; n lines `latitude longitude` in degrees; m lines `u v metres`, 0-based, up to
//! three decimals; q lines `lat1 lon1 lat2 lon2`. n up to 5000, m up to 15,000, q up to 200.
//! Output: a line a query: metres with three decimals, or `-1`.
//!
//! State: a vertex.
//! Heuristic: the straight line to the goal, times the least ratio of any road's length to its own
//! straight line. Every road is at least that ratio times its line, and the lines along a route
//! add up to at least the direct one. Unscaled, it would overestimate on rounded lengths.
use astar_kit::graph_astar::Graph;
use astar_kit::scanner::{Printer, Scanner};

/// A point on the unit sphere. A chord grows with its great circle, and needs no trigonometry.
type Point = [f64; 3];

fn read_point(input: &mut Scanner) -> Point {
	let latitude = input.number::<f64>("a latitude", -90.0..=90.0).to_radians();
	let longitude = input.number::<f64>("a longitude", -180.0..=180.0).to_radians();
	[latitude.cos() * longitude.cos(), latitude.cos() * longitude.sin(), latitude.sin()]
}

fn chord(a: Point, b: Point) -> f64 {
	a.iter().zip(&b).map(|(a, b)| (a - b) * (a - b)).sum::<f64>().sqrt()
}

/// The whole input.
struct RoadMap {
	points: Vec<Point>,
	/// (from, to, millimetres).
	roads: Vec<(usize, usize, u64)>,
	trips: Vec<(Point, Point)>,
	least_ratio: f64,
}

impl RoadMap {
	fn read(mut input: Scanner) -> RoadMap {
		let n = input.int("the number of vertices", 1..=100_000);
		let m = input.int("the number of roads", 0..=1_000_000);
		let q = input.int("the number of queries", 0..=10_000);
		let points: Vec<Point> = (0..n).map(|_| read_point(&mut input)).collect();
		let (mut roads, mut least_ratio) = (Vec::new(), f64::MAX);
		for _ in 0..m {
			let (u, v) = (input.int("a vertex", 0..=n - 1), input.int("a vertex", 0..=n - 1));
			let length = input.decimal("a length in metres", 3, 0..=100_000_000);
			// `min` passes over the NaN and the infinity of a road whose ends coincide.
			least_ratio = least_ratio.min(length as f64 / chord(points[u], points[v]));
			roads.push((u, v, length));
		}
		let trips = (0..q).map(|_| (read_point(&mut input), read_point(&mut input))).collect();
		input.finish();
		// The margin covers float rounding.
		RoadMap { points, roads, trips, least_ratio: least_ratio * (1.0 - 1e-9) }
	}

	fn nearest(&self, point: Point) -> usize {
		let gaps = self.points.iter().map(|&vertex| chord(vertex, point)).enumerate();
		gaps.fold((0, f64::MAX), |best, next| if next.1 < best.1 { next } else { best }).0
	}

	fn h(&self, v: usize, goal: usize) -> u64 {
		(chord(self.points[v], self.points[goal]) * self.least_ratio) as u64
	}
}

fn metres(millimetres: u64) -> String {
	format!("{}.{:03}", millimetres / 1000, millimetres % 1000)
}

fn main() {
	let map = RoadMap::read(Scanner::stdin());
	let mut graph = Graph::new(map.points.len(), &map.roads);
	let mut out = Printer::stdout();
	for &(from, to) in &map.trips {
		let (start, goal) = (map.nearest(from), map.nearest(to));
		let length = graph.distance(start, goal, |v| map.h(v, goal));
		out.line(length.map_or("-1".to_string(), metres));
	}
}
