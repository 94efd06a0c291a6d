//! The problems with many trips on one street map.
use crate::common::textbook::bellman_ford;
use crate::common::Edge;
use crate::practice::tokens::Tokens;
use crate::practice::wrong::{wrong, Fails::*};
use crate::practice::Entry;

/// `trips` holds the start and the goal of each in turn.
struct StreetMap {
	n: usize,
	roads: Vec<Edge>,
	trips: Vec<usize>,
}

impl StreetMap {
	fn assert_lengths(&self, output: &str, text: fn(u128) -> String) {
		let length = |trip: &[usize]| bellman_ford(self.n, &self.roads, &[trip[1]])[trip[0]];
		let lengths = self.trips.chunks(2).map(|trip| length(trip).map_or("-1".into(), text));
		assert_eq!(Vec::from_iter(output.lines()), Vec::from_iter(lengths));
	}
}

/// (latitude, longitude) in radians.
fn read_place(tokens: &mut Tokens) -> (f64, f64) {
	(tokens.within(-90f64..=90.0).to_radians(), tokens.within(-180f64..=180.0).to_radians())
}

/// The nearest vertex, which must be so by a margin that any formula can see.
fn snap(places: &[(f64, f64)], (lat, lon): (f64, f64)) -> usize {
	let metres = |&(other_lat, other_lon): &(f64, f64)| {
		let east = (lon - other_lon).cos() * lat.cos() * other_lat.cos();
		(east + lat.sin() * other_lat.sin()).min(1.0).acos() * 6_371_000.0
	};
	let gaps: Vec<f64> = places.iter().map(metres).collect();
	let nearest = (0..places.len()).min_by(|&a, &b| gaps[a].total_cmp(&gaps[b])).unwrap();
	let is_clear = |v: usize| places[v] == places[nearest] || gaps[v] > gaps[nearest] + 0.01;
	assert!((0..places.len()).all(is_clear), "vertex {nearest} is barely the nearest");
	nearest
}

pub fn practice_road_route() -> Entry {
	fn read(input: &str) -> StreetMap {
		Tokens::read_all(input, |tokens| {
			let (n, m) = (tokens.within(1..=5000), tokens.within(0..=15_000));
			let q = tokens.within(1..=200);
			let places: Vec<_> = (0..n).map(|_| read_place(tokens)).collect();
			let roads = tokens.edges((n, m, 0), |tokens| tokens.decimal(3, 0..=20_000_000_000));
			let trips = (0..2 * q).map(|_| snap(&places, read_place(tokens))).collect();
			StreetMap { n, roads, trips }
		})
	}
	let (no_h, snap_by) = ("Reverse(g + mm)", "great_circle(place, end)");
	let unscaled = "Reverse(g + mm + great_circle(places[to], places[t]) as u64)";
	let halved = "Reverse(g + mm + great_circle(places[to], places[t]) as u64 / 2)";
	let flat = "(place.0 - end.0).hypot((place.1 - end.1) * end.0.cos())";
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| {
			read(input).assert_lengths(expected, |mm| format!("{:.3}", mm as f64 / 1000.0));
		},
		wrong: vec![
			wrong("h is the great circle", WrongAnswer, "rounded_lengths", &[(no_h, unscaled)]),
			wrong("h is half the great circle", WrongAnswer, "tunnel", &[(no_h, halved)]),
			wrong(
				"snaps by degrees",
				WrongAnswer,
				"far_north",
				&[(snap_by, "(place.0 - end.0).hypot(place.1 - end.1)")],
			),
			wrong("snaps on a flat map", WrongAnswer, "date_line", &[(snap_by, flat)]),
			wrong(
				"snaps to the last of a tie",
				WrongAnswer,
				"same_place",
				&[("< gaps[nearest]", "<= gaps[nearest]")],
			),
			wrong("cuts a float down", WrongAnswer, "city", &[(".round()", "")]),
			wrong("32-bit sums", WrongAnswer, "continents", &[("as u64", "as u32")]),
		],
	}
}

pub fn practice_road_queries() -> Entry {
	fn read(input: &str) -> StreetMap {
		Tokens::read_all(input, |tokens| {
			let (n, m) = (tokens.within(1..=100_000), tokens.within(0..=300_000));
			let q = tokens.within(1..=2000);
			let roads = tokens.edges((n, m, 0), |tokens| tokens.within(0..=1_000_000_000));
			StreetMap { n, roads, trips: (0..2 * q).map(|_| tokens.vertex(n, 0)).collect() }
		})
	}
	Entry {
		assert_in_bounds: |input| drop(read(input)),
		assert_right: |input, expected| read(input).assert_lengths(expected, |it| it.to_string()),
		wrong: vec![
			wrong(
				"takes a landmark's bound both ways",
				WrongAnswer,
				"one_way_streets",
				&[("here.0 - goal.0", "i64::abs(here.0 - goal.0)")],
			),
			wrong(
				"32-bit answers",
				WrongAnswer,
				"dear_roads",
				&[("else { cost }", "else { cost as i32 }")],
			),
			wrong("a Dijkstra a trip", TooCostly, "highway", &[("Some(t), h)", "Some(t), |_| 0)")]),
		],
	}
}
