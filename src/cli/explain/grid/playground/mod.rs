//! Puts a map into the playground: one page that opens from disk. `page.html` is a format string.
use super::map::Map;
use super::search::{HEURISTICS, MOVES};
use crate::explain::markup::{escape, ENDS, EXPANDED, PATH, WALL, WATER};
use crate::explain::save::Format;

pub const HTML: Format = Format {
	option: "--html",
	opening: "<!DOCTYPE html>\n<!-- Written by astar-kit explain grid --html. -->\n",
	plural: "pages",
};
/// The page searches again at each stroke.
const MAX_SIDE: usize = 600;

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
	(start, goal): (usize, usize),
	moves: &str,
	heuristic: &str,
) -> String {
	let rows: Vec<String> = map
		.cells
		.chunks(map.cols)
		.map(|row| row.iter().map(|cell| cell.mark()).collect())
		.collect();
	format!(
		include_str!("page.html"),
		opening = HTML.opening,
		colours = format!(
			"--expanded: {EXPANDED}; --path: {PATH}; --ends: {ENDS}; --wall: {WALL}; --water: {WATER}"
		),
		style = include_str!("style.css"),
		name = escape(file_name.unwrap_or("map")),
		moves = options(&MOVES.map(|named| named.0), moves),
		heuristics = options(&HEURISTICS.map(|named| named.0), heuristic),
		start = start,
		goal = goal,
		max_side = MAX_SIDE,
		map = rows.join("\n"),
		scripts = concat!(
			include_str!("map_text.js"),
			include_str!("search.js"),
			include_str!("drawing.js"),
			include_str!("controls.js"),
		),
	)
}

fn options(names: &[&str], chosen: &str) -> String {
	let mark = |name| if name == chosen { " selected" } else { "" };
	names
		.iter()
		.fold(String::new(), |all, &name| all + "<option" + mark(name) + ">" + name + "</option>")
}
