//! The bounds, the spherical law of cosines, and the Bellman-Ford algorithm for each query.
use crate::common::textbook::bellman_ford;
use crate::common::Edge;
use crate::problems::expected::{assert_lines, or_minus_one};
use crate::problems::tokens::Tokens;

/// The latitude and the longitude, in radians.
type Place = (f64, f64);

struct StreetMap {
	n: usize,
	/// In millimetres.
	roads: Vec<Edge>,
	trips: Vec<(usize, usize)>,
}

fn read_place(tokens: &mut Tokens) -> Place {
	(tokens.within(-90f64..=90.0).to_radians(), tokens.within(-180f64..=180.0).to_radians())
}

/// The nearest vertex, which must be nearest by a margin that any formula can see.
fn snap(places: &[Place], (lat, lon): Place) -> usize {
	let metres = |&(other_lat, other_lon): &Place| {
		let east = (lon - other_lon).cos() * lat.cos() * other_lat.cos();
		(east + lat.sin() * other_lat.sin()).min(1.0).acos() * 6_371_000.0
	};
	let gaps: Vec<f64> = places.iter().map(metres).collect();
	let nearest = (0..places.len()).min_by(|&a, &b| gaps[a].total_cmp(&gaps[b])).unwrap();
	let is_clear = |v: usize| places[v] == places[nearest] || gaps[v] > gaps[nearest] + 0.01;
	assert!((0..places.len()).all(is_clear), "vertex {nearest} is barely the nearest");
	nearest
}

fn read(input: &str) -> StreetMap {
	Tokens::read_all(input, |tokens| {
		let (n, m) = (tokens.within(1..=5000), tokens.within(0..=15_000));
		let q = tokens.within(1..=200);
		let places: Vec<Place> = (0..n).map(|_| read_place(tokens)).collect();
		let roads = tokens.edges((n, m, 0), |tokens| tokens.decimal(3, 0..=20_000_000_000));
		let mut read_end = || snap(&places, read_place(tokens));
		StreetMap { n, roads, trips: (0..q).map(|_| (read_end(), read_end())).collect() }
	})
}

pub fn metres(millimetres: Option<u128>) -> String {
	or_minus_one(millimetres.map(|length| format!("{:.3}", length as f64 / 1000.0)))
}

pub fn assert_in_bounds(input: &str) {
	read(input);
}

pub fn assert_right(input: &str, expected: &str) {
	let StreetMap { n, roads, trips } = read(input);
	assert_lines(expected, trips.iter().map(|&(s, t)| metres(bellman_ford(n, &roads, &[t])[s])));
}
