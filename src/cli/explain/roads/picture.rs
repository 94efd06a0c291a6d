//! Draws searches on a street map.
use super::file::RoadFile;
use super::metres;
use crate::explain::path_data::{line, Point};
use crate::explain::svg::{self, Panel, Picture, FRAMES};
use crate::explain::trace::Trace;
use std::collections::BTreeSet;

/// The longer side of the picture, and its margin, in its own units.
const EXTENT: f64 = 4000.0;
const MARGIN: i64 = 100;

pub fn svg(
	file_name: Option<&str>,
	title: &str,
	map: &RoadFile,
	ends: (usize, usize),
	traces: &[Trace],
) -> String {
	let (points, size) = project(map);
	let streets: BTreeSet<_> = map.roads.iter().map(|&(u, v, _)| (u.min(v), u.max(v))).collect();
	let dots = |vertices: &[usize]| vertices.iter().map(|&v| line(&[points[v]; 2])).collect();
	let panel = |trace: &Trace| {
		let mut frames: Vec<String> = svg::frames(trace, traces, FRAMES).map(dots).collect();
		frames.resize(FRAMES, String::new());
		let found = trace.path.as_ref().map_or("no route".into(), |path| metres(path.0) + " m");
		let caption = format!("{found}, {} expanded", trace.expanded.len());
		let path = trace.states().iter().map(|&v| points[v]).collect();
		Panel { name: trace.name, caption, frames, path }
	};
	let picture = Picture {
		file_name,
		title,
		size,
		map: streets.iter().map(|&(u, v)| line(&[points[u], points[v]])).collect(),
		map_style: svg::ROADS,
		water: String::new(),
		swamps: Vec::new(),
		scale: 1,
		ends: [points[ends.0], points[ends.1]],
		panels: traces.iter().map(panel).collect(),
	};
	picture.render()
}

/// The map as seen from above its first vertex, north up; and the picture's size.
fn project(map: &RoadFile) -> (Vec<Point>, Point) {
	let [x, y, z] = map.places[0];
	let (sin, cos) = y.atan2(x).sin_cos();
	let axes = [[-sin, cos, 0.0], [z * cos, z * sin, -x.hypot(y)]]; // east and south
	let [across, down] = axes.map(|axis| {
		let along = map.places.iter().map(|p| p.iter().zip(axis).map(|(a, b)| a * b).sum());
		let least = along.clone().fold(f64::MAX, f64::min);
		along.map(|value: f64| value - least).collect::<Vec<_>>()
	});
	let span = |values: &[f64]| values.iter().copied().fold(0.0, f64::max);
	let zoom = EXTENT / span(&across).max(span(&down)).max(1e-12);
	let place = |value: f64| (value * zoom) as i64 + MARGIN;
	let points = across.iter().zip(&down).map(|(&x, &y)| (place(x), place(y))).collect();
	(points, (place(span(&across)) + MARGIN, place(span(&down)) + MARGIN))
}
