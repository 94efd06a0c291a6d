//! `explain roads`: Dijkstra and A* on a street map.
use super::open;
use super::svg::{self, Panel, Picture, Point, FRAMES};
use super::trace::{adjacency, trace, Trace};
use crate::args::Args;
use crate::console::{emit, table, Stop};
use solution::{metres, RoadMap};
use std::collections::BTreeSet;

// The solution's own reader and heuristic, so that the two cannot differ.
#[allow(dead_code)]
#[path = "../../../problems/practice_road_route/main.rs"]
mod solution;

/// The longer side of the picture, and its margin, in its own units.
const EXTENT: f64 = 4000.0;
const MARGIN: i64 = 100;

pub fn explain(args: &Args) -> Result<(), Stop> {
	let number = args.value("--query", "a number from 1", |word| {
		word.parse::<usize>().ok().filter(|&number| number > 0)
	})?;
	let (number, map) = (number.unwrap_or(1), RoadMap::read(open(args)?));
	let missing = format!("there is no query {number}: the file has {}", map.trips.len());
	let &(from, to) = map.trips.get(number - 1).ok_or(missing)?;
	let ends = (map.nearest(from), map.nearest(to));

	let lists = adjacency(map.points.len(), &map.roads);
	let roads = |v: usize, out: &mut Vec<(usize, u64)>| out.extend(&lists[v]);
	let traces =
		[trace("Dijkstra", ends, roads, |_| 0), trace("A*", ends, roads, |v| map.h(v, ends.1))];
	let mut rows = vec![["search", "metres", "expanded", "time"].map(String::from).to_vec()];
	for trace in &traces {
		let count = trace.expanded.len().to_string();
		rows.push(vec![trace.name.into(), length(trace), count, trace.milliseconds()]);
	}
	let title = format!("query {number}, vertex {} to {}, of {}", ends.0, ends.1, map.points.len());
	svg::save(args, &title, |title| picture(title, &map, ends, &traces))?;
	emit(&format!("{title}\n\n{}", table(&rows)))
}

fn length(trace: &Trace) -> String {
	trace.path.as_ref().map_or("none".to_string(), |path| metres(path.0))
}

fn picture(title: &str, map: &RoadMap, ends: (usize, usize), traces: &[Trace]) -> String {
	let (points, size) = project(map);
	let streets: BTreeSet<_> = map.roads.iter().map(|&(u, v, _)| (u.min(v), u.max(v))).collect();
	let dots = |vertices: &[usize]| vertices.iter().map(|&v| svg::line(&[points[v]; 2])).collect();
	let panel = |trace: &Trace| {
		let mut frames: Vec<String> = svg::frames(trace, traces, FRAMES).map(dots).collect();
		frames.resize(FRAMES, String::new());
		let found = trace.path.as_ref().map_or("no route".into(), |path| metres(path.0) + " m");
		let caption = format!("{found}, {} expanded", trace.expanded.len());
		let path = trace.states().iter().map(|&v| points[v]).collect();
		Panel { name: trace.name, caption, frames, path }
	};
	let picture = Picture {
		title,
		size,
		map: streets.iter().map(|&(u, v)| svg::line(&[points[u], points[v]])).collect(),
		map_style: svg::ROADS,
		scale: 1,
		ends: [points[ends.0], points[ends.1]],
		panels: traces.iter().map(panel).collect(),
	};
	picture.render()
}

/// The map as seen from above its first vertex, north up; and the picture's size.
fn project(map: &RoadMap) -> (Vec<Point>, Point) {
	let [x, y, z] = map.points[0];
	let (sin, cos) = y.atan2(x).sin_cos();
	let axes = [[-sin, cos, 0.0], [z * cos, z * sin, -x.hypot(y)]]; // east and south
	let [across, down] = axes.map(|axis| {
		let along = map.points.iter().map(|p| p.iter().zip(axis).map(|(a, b)| a * b).sum());
		let least = along.clone().fold(f64::MAX, f64::min);
		along.map(|value: f64| value - least).collect::<Vec<_>>()
	});
	let span = |values: &[f64]| values.iter().copied().fold(0.0, f64::max);
	let zoom = EXTENT / span(&across).max(span(&down)).max(1e-12);
	let place = |value: f64| (value * zoom) as i64 + MARGIN;
	let points = across.iter().zip(&down).map(|(&x, &y)| (place(x), place(y))).collect();
	(points, (place(span(&across)) + MARGIN, place(span(&down)) + MARGIN))
}
