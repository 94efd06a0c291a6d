//! `explain roads`: Dijkstra and A* on a street map.
mod file;
mod picture;

use super::open;
use super::save::save;
use super::trace::{adjacency, trace, Trace};
use crate::args::Args;
use crate::console::{emit, table, Stop};
use astar_kit::scanner::Scanner;
use file::{Place, RoadFile};

pub fn explain(args: &Args) -> Result<(), Stop> {
	let number = args.value("--query", "a number from 1", |word| {
		word.parse::<usize>().ok().filter(|&number| number > 0)
	})?;
	let (number, map) = (number.unwrap_or(1), RoadFile::read(Scanner::new(open(args)?)));
	let missing = format!(
		"There is no query {number}. The number of queries in the file is {}.",
		map.trips.len()
	);
	let &[from, to] = map.trips.get(number - 1).ok_or(missing)?;
	let ends = (nearest(&map, from), nearest(&map, to));

	let lists = adjacency(map.places.len(), &map.roads);
	let roads = |v: usize, out: &mut Vec<(usize, u64)>| out.extend(&lists[v]);
	let least_ratio = least_ratio(&map);
	let h = |v: usize| (chord(map.places[v], map.places[ends.1]) * least_ratio) as u64;
	let traces = [trace("Dijkstra", ends, roads, |_| 0), trace("A*", ends, roads, h)];
	let mut rows = vec![["search", "metres", "expanded", "time"].map(String::from).to_vec()];
	for trace in &traces {
		let count = trace.expanded.len().to_string();
		rows.push(vec![trace.name.into(), length(trace), count, trace.milliseconds()]);
	}
	let title = format!("query {number}, vertex {} to {}, of {}", ends.0, ends.1, map.places.len());
	save(args, "--svg", |name| picture::svg(name, &title, &map, ends, &traces))?;
	emit(&format!("{title}\n\n{}", table(&rows)))
}

fn length(trace: &Trace) -> String {
	trace.path.as_ref().map_or("none".to_string(), |path| metres(path.0))
}

fn metres(millimetres: u64) -> String {
	format!("{}.{:03}", millimetres / 1000, millimetres % 1000)
}

fn chord(a: Place, b: Place) -> f64 {
	(0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f64>().sqrt()
}

/// The lowest number wins a tie.
fn nearest(map: &RoadFile, place: Place) -> usize {
	let gaps = map.places.iter().map(|&vertex| chord(vertex, place)).enumerate();
	gaps.min_by(|a, b| a.1.total_cmp(&b.1)).expect("a file has a vertex").0
}

/// No road is shorter than its chord times this, with a margin for rounding.
fn least_ratio(map: &RoadFile) -> f64 {
	let ratio =
		|&(u, v, length): &(usize, usize, u64)| length as f64 / chord(map.places[u], map.places[v]);
	// `min` passes over the NaN and the infinity of a road whose ends coincide.
	map.roads.iter().map(ratio).fold(f64::MAX, f64::min) * (1.0 - 1e-9)
}
