//! Practice road route: find the shortest drives on a real street map.
//!
//! Task: move each end of a trip to the nearest vertex, measured along the surface of the earth. On
//! a tie, take the vertex with the lowest number. Then find the shortest drive. Roads are one-way,
//! and a road may be shorter than the straight line between its ends.
//! Input: the first line has `n m q` (up to 5000, 15,000 and 200). The next n lines have
//! `latitude longitude`, in degrees. The next m lines have a road `u v metres`, with up to three
//! decimal places. Vertices are numbered from 0. The last q lines have a trip `lat1 lon1 lat2 lon2`.
//! Output: print the metres of each trip on its own line, with three decimal places. Print `-1` if
//! there is no route.
//!
//! State: a vertex.
//! Heuristic: the straight line to the goal, times the least ratio of a road's length to its own
//! straight line. The lines along a route add up to at least the direct line. Without the ratio, h
//! would overestimate when lengths are rounded down.
use astar_kit::graph_astar::Graph;
use astar_kit::scanner::Scanner;
use std::fmt::Write;

/// A point on the unit sphere. The nearest point by a straight line, or chord, is also the nearest
/// along the surface.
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
	/// A road is (from, to, millimetres).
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
		let mut roads = Vec::new();
		let mut least_ratio = f64::MAX;
		for _ in 0..m {
			let u = input.int("a vertex", 0..=n - 1);
			let v = input.int("a vertex", 0..=n - 1);
			let length = input.decimal("a length in metres", 3, 0..=100_000_000);
			// If a road's ends are the same point, its ratio is NaN or infinity, and `min` ignores it.
			least_ratio = least_ratio.min(length as f64 / chord(points[u], points[v]));
			roads.push((u, v, length));
		}
		let trips = (0..q).map(|_| (read_point(&mut input), read_point(&mut input))).collect();
		input.finish();
		// The small margin covers the rounding errors of floating-point numbers.
		RoadMap { points, roads, trips, least_ratio: least_ratio * (1.0 - 1e-9) }
	}

	fn nearest(&self, point: Point) -> usize {
		let mut nearest = 0;
		let mut least_chord = f64::MAX;
		for (v, &place) in self.points.iter().enumerate() {
			let length = chord(place, point);
			if length < least_chord {
				nearest = v;
				least_chord = length;
			}
		}
		nearest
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
	let mut out = String::new();
	for &(from, to) in &map.trips {
		let (start, goal) = (map.nearest(from), map.nearest(to));
		let h = |v: usize| map.h(v, goal);
		match graph.distance(start, goal, h) {
			Some(length) => writeln!(out, "{}", metres(length)).unwrap(),
			None => writeln!(out, "-1").unwrap(),
		}
	}
	print!("{}", out);
}
