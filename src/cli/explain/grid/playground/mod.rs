//! Puts a map into the playground: one page that opens from disk. `page.html` is a format string.
use super::map::Map;
use crate::explain::markup::{escape, ENDS, EXPANDED, PATH, SWAMP, WALL, WATER};

/// The page runs all four searches again after each stroke.
const MAX_SIDE: usize = 600;
/// Each script comes after those that it imports.
const SCRIPTS: [&str; 31] = [
	include_str!("scripts/page.js"),
	include_str!("scripts/map.js"),
	include_str!("scripts/rules.js"),
	include_str!("scripts/heap.js"),
	include_str!("scripts/search.js"),
	include_str!("scripts/remember.js"),
	include_str!("scripts/map_lines.js"),
	include_str!("scripts/map_form.js"),
	include_str!("scripts/map_rows.js"),
	include_str!("scripts/map_file.js"),
	include_str!("scripts/given.js"),
	include_str!("scripts/state.js"),
	include_str!("scripts/tools.js"),
	include_str!("scripts/work_format.js"),
	include_str!("scripts/storage.js"),
	include_str!("scripts/history.js"),
	include_str!("scripts/results.js"),
	include_str!("scripts/playback.js"),
	include_str!("scripts/visit.js"),
	include_str!("scripts/view.js"),
	include_str!("scripts/sentences.js"),
	include_str!("scripts/canvas.js"),
	include_str!("scripts/panel.js"),
	include_str!("scripts/stroke.js"),
	include_str!("scripts/stray_presses.js"),
	include_str!("scripts/pointer.js"),
	include_str!("scripts/keyboard.js"),
	include_str!("scripts/files.js"),
	include_str!("scripts/my_drawings.js"),
	include_str!("scripts/controls.js"),
	include_str!("scripts/main.js"),
];

pub fn check_size(map: &Map) -> Result<(), String> {
	let (rows, cols) = (map.rows(), map.cols);
	if rows.max(cols) > MAX_SIDE {
		return Err(format!(
			"--html takes maps up to {MAX_SIDE}x{MAX_SIDE}, and this is {rows}x{cols}; --svg draws it"
		));
	}
	Ok(())
}

/// `moves` and `heuristic` name the page's first choices.
pub fn page(
	file_name: Option<&str>,
	map: &Map,
	ends: (usize, usize),
	moves: &str,
	heuristic: &str,
) -> String {
	format!(
		include_str!("page.html"),
		colours = format!(
			"--expanded: {EXPANDED}; --path: {PATH}; --ends: {ENDS}; \
			 --wall: {WALL}; --water: {WATER}; --swamp: {SWAMP}"
		),
		style = include_str!("style.css"),
		name = escape(file_name.unwrap_or("map")),
		max_side = MAX_SIDE,
		map_file = map_file(map, ends, moves, heuristic),
		scripts = SCRIPTS.map(without_imports).join("\n"),
	)
}

/// The map in the format that the page saves and loads.
fn map_file(map: &Map, (start, goal): (usize, usize), moves: &str, heuristic: &str) -> String {
	let mut text = format!("moves {moves}\nheuristic {heuristic}\n");
	for (setting, cell) in [("from", start), ("to", goal)] {
		let (row, column) = map.place(cell);
		text += &format!("{setting} {row},{column}\n");
	}
	for row in map.cells.chunks(map.cols) {
		text.extend(row.iter().map(|terrain| terrain.mark()));
		text.push('\n');
	}
	text
}

/// A page that is one file cannot import modules, so the scripts are joined into one module.
/// For this, each import must stand on one line, and no two scripts may declare the same name.
fn without_imports(script: &str) -> String {
	let mut text = String::new();
	for line in script.lines().filter(|line| !line.starts_with("import ")) {
		text += line.strip_prefix("export ").unwrap_or(line);
		text.push('\n');
	}
	text
}
