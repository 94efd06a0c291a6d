//! The table of the four searches, and the sentences around it.
use super::page::{open_field, playground, DESKTOP, SEARCHES, SIDEWAYS, UPRIGHT};
use crate::common::maps::{Cell, Map};
use crate::common::random::Rng;
use crate::explain::browser::{Browser, Screen};
use crate::explain::{cell, explain, map_text, without_times};
use crate::process::read;

/// The path is the only line that the page draws.
const RECORD_LINE: &str = "Object.assign(CanvasRenderingContext2D.prototype, { \
	beginPath() { window.line = []; }, lineTo(x, y) { window.line.push(x, y); } });";

/// The sorted cells between the ends of a search's path. This needs `RECORD_LINE`.
fn drawn_route(page: &mut Browser, search: &str, (rows, cols): Cell) -> Vec<Cell> {
	page.show_search(search);
	let canvas = page.rectangle("canvas");
	let frame = page.rectangle("frame");
	let line = page.value("line");
	let numbers: Vec<f64> = line.split_terminator(',').map(|n| n.parse().unwrap()).collect();
	let cell_at = |point: &[f64]| {
		let row = (canvas.top + point[1] - frame.top) / frame.height * rows as f64;
		let col = (canvas.left + point[0] - frame.left) / frame.width * cols as f64;
		(row as usize, col as usize)
	};
	let mut cells: Vec<Cell> = numbers.chunks(2).skip(1).map(cell_at).collect();
	cells.pop();
	cells.sort();
	cells
}

/// The stars in one of the four pictures that the command prints side by side.
fn printed_route(output: &str, picture: usize, (rows, _): Cell) -> Vec<Cell> {
	let lines = output.lines().skip_while(|line| !line.split_whitespace().eq(SEARCHES));
	let mut cells = Vec::new();
	for (row, line) in lines.skip(1).take(rows).enumerate() {
		let marks = line.split_whitespace().nth(picture).unwrap();
		cells.extend(marks.match_indices('*').map(|(col, _)| (row, col)));
	}
	cells
}

/// Saves the map, and runs the command that the page prints. The file alone must give the same.
/// Returns the command's output.
fn assert_agrees_with_the_command(page: &mut Browser) -> String {
	let file = page.saved_file();
	let command = page.text("command");
	let options = command.strip_prefix("astar-kit explain grid map.txt").unwrap();
	assert!(options.contains("--moves") && options.contains("--heuristic"), "{command}");
	let printed = without_times(&explain(&format!("grid -{options}"), &file).stdout);
	assert_eq!(without_times(&explain("grid -", &file).stdout), printed);
	for search in SEARCHES {
		let [cost, is_least, expanded] = page.result(search);
		let shown = [
			cost.replace("no path", "none"),
			is_least.replace('–', "-"),
			expanded.replace(',', ""),
		];
		let expected = [1, 2, 3].map(|i| cell(&printed, search, i).trim_end_matches(".000"));
		assert_eq!(shown, expected, "{search}{options} on {file}");
	}
	printed
}

#[test]
#[ignore = "needs Chromium"]
fn the_table_and_the_routes_agree_with_the_command_on_seeded_maps() {
	let mut page = Browser::start(DESKTOP);
	page.prepare_pages(RECORD_LINE);
	let size = (14, 17);
	let mut rng = Rng(33);
	for wall_percent in [0, 10, 15, 20, 25, 30, 35, 40] {
		let costs: &[u64] = if wall_percent % 10 == 0 { &[1, 1, 1, 1, 2, 5, 9] } else { &[1] };
		let map = Map::random(&mut rng, size, wall_percent, costs);
		let text = map_text(&map);
		page.open_map(&format!("S{}G", &text[1..text.len() - 1]), "");
		page.stroke(&[(7, 8), map.any_cell(&mut rng)]);
		for moves in ["4", "8", "8-one-side", "8-both-sides", "octile"] {
			let heuristic =
				rng.pick(&["", "manhattan", "octile", "euclidean", "chebyshev", "zero"]);
			page.select("moves", moves);
			page.select("heuristic", heuristic);
			let printed = assert_agrees_with_the_command(&mut page);
			for (picture, search) in SEARCHES.into_iter().enumerate() {
				let route = drawn_route(&mut page, search, size);
				assert_eq!(route, printed_route(&printed, picture, size), "{search}\n{printed}");
			}
		}
	}
}

#[test]
#[ignore = "needs Chromium"]
fn bfs_walks_through_a_painted_swamp_and_the_cheapest_paths_go_around() {
	let mut page = Browser::start(DESKTOP);
	page.prepare_pages(RECORD_LINE);
	page.open_map("S..G/....", "");
	page.click("swamp");
	page.stroke(&[(0, 1), (0, 2)]);
	for search in ["Dijkstra", "A*"] {
		assert_eq!(page.result(search)[..2], ["5", "yes"]);
		assert_eq!(drawn_route(&mut page, search, (2, 4)), [(1, 0), (1, 1), (1, 2), (1, 3)]);
	}
	assert_eq!(page.result("BFS")[..2], ["11", "no"]);
	assert_eq!(drawn_route(&mut page, "BFS", (2, 4)), [(0, 1), (0, 2)]);
	assert!(page.text("warning").contains("ignores swamps"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_route_across_an_empty_map_stays_between_the_rows_of_its_ends() {
	let mut page = Browser::start(DESKTOP);
	page.prepare_pages(RECORD_LINE);
	page.open_map(&open_field((30, 30), (15, 3), (14, 26)), "--moves 8");
	for search in SEARCHES {
		let route = drawn_route(&mut page, search, (30, 30));
		assert_eq!(route.len(), 22);
		assert!(route.iter().all(|(row, _)| [14, 15].contains(row)), "{search}: {route:?}");
	}
}

#[test]
#[ignore = "needs Chromium"]
fn no_move_joins_land_and_water() {
	let mut page = playground(DESKTOP, "S.G");
	let cases = [
		("W../...", "no path"),
		("..W/...", "no path"),
		("W.W/...", "no path"),
		("WWW/...", "2"),
		// No corner is cut between the two either.
		(".W./...", "4"),
		("W.W/WWW", "4"),
	];
	for (rows, cost) in cases {
		page.load("a.map", &format!("from 0,0/to 0,2/type octile/height 2/width 3/map/{rows}"));
		assert_eq!(page.cost(), cost, "{rows}");
		assert_agrees_with_the_command(&mut page);
	}
}

#[test]
#[ignore = "needs Chromium"]
fn an_endpoint_on_water_on_a_wall_or_on_the_other_one_is_saved() {
	let mut page = Browser::start(DESKTOP);
	let cases = [
		("--from 0,0 --to 1,2", "moves 4/from 0,0/~~#/~.G", "only the start is on water"),
		("--from 0,2 --to 1,2", "moves 4/from 0,2/~~#/~.G", "the start is on a wall"),
		("--from 1,1 --to 0,2", "moves 4/to 0,2/~~#/~S.", "the goal is on a wall"),
		("--from 1,1 --to 0,0", "moves 4/to 0,0/~~#/~S.", "the goal is on water"),
		("--from 1,1 --to 1,1", "moves 4/to 1,1/~~#/~S.", ""),
	];
	for (options, file, note) in cases {
		page.open_map("~~#/~..", options);
		assert!(page.text("notes").contains(note));
		assert_agrees_with_the_command(&mut page);
		assert_eq!(page.saved_file(), file);
		page.new_map("2", "2");
		page.load("saved.txt", file);
		assert_eq!(page.saved_file(), file);
	}
}

#[test]
#[ignore = "needs Chromium"]
fn the_heuristic_follows_the_moves_until_the_user_chooses_one() {
	let mut page = playground(DESKTOP, "S../..G");
	for (moves, heuristic) in [("8", "chebyshev"), ("octile", "octile"), ("4", "manhattan")] {
		page.select("moves", moves);
		assert_eq!(page.text("automatic"), format!("automatic ({heuristic})"));
		assert!(!page.is_shown("warning"));
	}
	page.select("heuristic", "manhattan");
	page.select("moves", "8");
	assert_eq!(page.property("heuristic", "value"), "manhattan");
	assert!(page.text("warning").contains("manhattan heuristic can overestimate"));
	page.select("heuristic", "");
	assert!(!page.is_shown("warning"));
}

#[test]
#[ignore = "needs Chromium"]
fn each_search_is_described_in_its_own_terms() {
	let mut page = playground(DESKTOP, "moves octile/S../.../..G");
	let cases = [
		("BFS", "It has g = 1.414 after 1 move.", "BFS ignores"),
		("Dijkstra", "It has g = 1.414.", ""),
		("A*", "It has g = 1.414, h = 1.414 and f = 2.828.", ""),
		("greedy", "It has g = 1.414 and h = 1.414.", "Greedy search ignores g"),
	];
	for (search, values, warning) in cases {
		page.show_search(search);
		let centre = page.point_of((1, 1));
		page.hover(centre);
		assert!(page.text("cell").ends_with(values), "{}", page.text("cell"));
		assert!(page.text("warning").starts_with(warning));
		assert_eq!(page.is_shown("warning"), !warning.is_empty());
	}
	page.select("heuristic", "manhattan");
	for search in SEARCHES {
		page.show_search(search);
		assert!(page.text("warning").contains("can overestimate"), "{search}");
	}
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_says_when_a_cell_is_expanded_more_than_once() {
	// The goal is walled off, so every search expands the 8 free cells on the left of the wall.
	let mut page = playground(DESKTOP, "moves 8/S..#./.#.#./...#G");
	assert_eq!(page.result("A*"), ["no path", "–", "8"]);
	assert!(!page.text("notes").contains("more than once"));

	page.select("heuristic", "manhattan");
	let [_, _, expanded] = page.result("A*");
	assert!(expanded.parse::<usize>().unwrap() > 8);
	let notes = page.text("notes");
	assert!(notes.contains("A* expanded some cells more than once"), "{notes}");
	assert!(notes.contains(&format!("Its {expanded} expansions cover 8 different cells.")));
	assert_agrees_with_the_command(&mut page);
}

#[test]
#[ignore = "needs Chromium"]
fn on_the_first_map_an_overestimate_misses_the_best_route_and_the_warning_is_in_sight() {
	let short_window = Screen { width: 1200, height: 520, has_touch: false };
	for screen in [short_window, UPRIGHT, SIDEWAYS] {
		let mut page = playground(screen, &read("src/guide/playground.txt"));
		page.select("moves", "8");
		// The user comes to the menu from below, so what stands above it is out of sight.
		page.property("heuristic", "scrollIntoView()");
		page.select("heuristic", "manhattan");
		assert!(page.is_inside_the_window("warning") && page.is_inside_the_window("heuristic"));
		assert_eq!(page.result("A*")[1], "no");
	}
}
