//! `explain grid`: four searches on one map.
mod file;
mod form;
mod map;
mod picture;
mod playground;
mod rows;
mod search;
mod settings;
mod straighten;

use super::read_input;
use super::save::{check_outputs, save};
use crate::args::Args;
use crate::console::{emit, table, warn, Stop};
use file::GridFile;
use map::Terrain;
use search::{path_cost, search, Heuristic, BFS, FOUR, HEURISTICS, MOVES, OCTILE, ROOT_TWO, STEP};
use settings::Settings;

pub fn explain(args: &Args) -> Result<(), Stop> {
	check_outputs(args)?;
	let flags = Settings::from_args(args)?;
	let (GridFile { map: grid, ends: marked, is_moving_ai }, saved) =
		GridFile::read(read_input(args)?)?;
	let settings = flags.or(saved);
	let given = [settings.from, settings.to];
	if args.has("--html") {
		playground::check_size(&grid)?;
	}
	let end = |i: usize| match given[i] {
		Some((r, c)) if r < grid.rows() && c < grid.cols => Ok(r * grid.cols + c),
		Some((r, c)) => {
			Err(format!("The cell {r},{c} is outside the {}x{} map.", grid.rows(), grid.cols))
		}
		None => marked[i].ok_or_else(|| {
			let (mark, option) = [("start S", "--from"), ("goal G", "--to")][i];
			format!("The map has no {mark}. Mark one, or add {option} ROW,COLUMN.")
		}),
	};
	let ends = (end(0)?, end(1)?);

	let moves = settings.moves.map_or(if is_moving_ai { OCTILE } else { FOUR }, |(_, moves)| moves);
	// Each of these heuristics is right for straight steps, so only a diagonal can trip it.
	let is_safe = |h: Heuristic| h(1, 1) <= moves.diagonal.unwrap_or(2 * STEP);
	let tightest = || HEURISTICS.into_iter().find(|named| is_safe(named.1));
	let (name, heuristic) = settings.heuristic.or_else(tightest).expect("zero is always safe");
	if !is_safe(heuristic) {
		warn(&format!("With these moves, {name} can overestimate, so A* may miss the least cost."));
	}
	for wall in [ends.0, ends.1].into_iter().filter(|&end| grid.cells[end] == Terrain::Wall) {
		warn(&format!("The cell {:?} is a wall, so there is no path.", grid.place(wall)));
	}
	if (grid.cells[ends.0] == Terrain::Water) != (grid.cells[ends.1] == Terrain::Water) {
		warn("Only one end is on water. No move joins land and water, so there is no path.");
	}

	let traces = search(&grid, ends, moves, heuristic);
	let costs: Vec<_> = traces.iter().map(|trace| path_cost(&grid, moves, trace)).collect();
	let show = |cost: Option<u64>| match cost {
		None => "none".to_string(),
		Some(cost) if moves.diagonal == Some(ROOT_TWO) => format!("{:.3}", cost as f64 / 1e9),
		Some(cost) => (cost / STEP).to_string(),
	};
	let mut rows = vec![["search", "cost", "least", "expanded", "time"].map(String::from).to_vec()];
	let mut captions = Vec::new();
	for (trace, &cost) in traces.iter().zip(&costs) {
		let least = cost.map_or("-", |_| if cost == costs[1] { "yes" } else { "no" });
		let (name, count) = (trace.name.to_string(), trace.expanded.len().to_string());
		let remark = if least == "no" { " (not the least)" } else { "" };
		captions.push(format!("cost {}{remark}, {count} expanded", show(cost)));
		// Our BFS is run by the A* code, so its time would say nothing about a real one.
		let time = if trace.name == BFS { String::new() } else { trace.milliseconds() };
		rows.push(vec![name, show(cost), least.into(), count, time]);
	}
	let (from, to) = (grid.place(ends.0), grid.place(ends.1));
	let title = format!("{}x{} grid, {from:?} to {to:?}, h = {name}", grid.rows(), grid.cols);
	save(args, "--svg", |name| picture::svg(name, &title, &grid, ends, &traces, &captions))?;
	let (moves_name, _) = MOVES.into_iter().find(|named| named.1 == moves).expect("all are named");
	save(args, "--html", |file_name| playground::page(file_name, &grid, ends, moves_name, name))?;
	emit(&format!("{title}\n\n{}{}", table(&rows), picture::text(&grid, ends, &traces)))
}
