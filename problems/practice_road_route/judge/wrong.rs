//! - `h_is_the_great_circle` gets WA on `rounded_lengths`.
//! - `h_is_half_the_great_circle` gets WA on `tunnel`.
//! - `snaps_by_degrees` gets WA on `far_north`.
//! - `snaps_on_a_flat_map` gets WA on `date_line`.
//! - `snaps_to_the_last_of_a_tie` gets WA on `same_place`.
//! - `cuts_a_float_down` gets WA on `city`.
//! - `sums_in_32_bits` gets WA on `continents`.
//! - `inflated_h` gets WA on `rounded_lengths`.
//! - `closes_when_pushed` gets WA on `city`.
//! - `queued_flag` gets WA on `city`.
//! - `queued_flag+runs_to_the_end` gets TLE on `nested_detours`.
//! - `large_label_last` gets TLE on `hub_and_decoy`.
//! - `large_label_last+small_label_first` gets TLE on `nested_detours`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::best_first::search_graph;
use mistakes::walks::Graph;
use mistakes::{makes, print_or};

/// The latitude and the longitude, in radians.
type Place = [f64; 2];

fn read_place() -> Place {
	[0; 2].map(|_| read::<f64>().to_radians())
}

fn read_millimetres() -> u64 {
	let length = read::<f64>() * 1000.0;
	(if makes("cuts_a_float_down") { length } else { length.round() }) as u64
}

/// In millimetres.
fn great_circle(a: Place, b: Place) -> f64 {
	let haversine = |i: usize| ((a[i] - b[i]) / 2.0).sin().powi(2);
	12_742_000_000.0 * (haversine(0) + a[0].cos() * b[0].cos() * haversine(1)).sqrt().asin()
}

fn snap(places: &[Place], end: Place) -> usize {
	let gap = |v: usize| {
		let [north, east] = [0, 1].map(|i| places[v][i] - end[i]);
		if makes("snaps_by_degrees") {
			north.hypot(east)
		} else if makes("snaps_on_a_flat_map") {
			north.hypot(east * end[0].cos())
		} else {
			great_circle(places[v], end)
		}
	};
	let mut gaps: Vec<(usize, f64)> = (0..places.len()).map(|v| (v, gap(v))).collect();
	if makes("snaps_to_the_last_of_a_tie") {
		gaps.reverse();
	}
	gaps.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

fn main() {
	let (n, m, trips): (usize, usize, usize) = (read(), read(), read());
	let places: Vec<Place> = (0..n).map(|_| read_place()).collect();
	let roads = Graph::read(n, m, read_millimetres).outgoing;
	let mut scale: f64 = 1.0;
	for u in 0..n {
		for &(v, length) in &roads[u] {
			scale = scale.min(length as f64 / great_circle(places[u], places[v]));
		}
	}
	if makes("h_is_the_great_circle") {
		scale = 1.0;
	} else if makes("h_is_half_the_great_circle") {
		scale = 0.5;
	}
	for _ in 0..trips {
		let (s, t) = (snap(&places, read_place()), snap(&places, read_place()));
		let h: Vec<u64> =
			places.iter().map(|&at| (great_circle(at, places[t]) * scale) as u64).collect();
		let length = search_graph(&roads, s, Some(t), |v| h[v]).goal_cost();
		print_or(length.map(|length| format!("{:.3}", length as f64 / 1000.0)), "-1");
	}
}
