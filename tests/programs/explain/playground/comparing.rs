//! The table of the four searches, and the sentences around it.
use super::page::{playground, DESKTOP, SEARCHES};
use crate::common::maps::Map;
use crate::common::random::Rng;
use crate::explain::browser::Browser;
use crate::explain::{cell, explain, map_text};

/// Saves the map, and runs the command that the page prints. The file alone must give the same.
fn assert_agrees_with_the_command(page: &mut Browser) {
	let file = page.saved_file();
	let command = page.text("command");
	let options = command.strip_prefix("astar-kit explain grid map.txt").unwrap();
	assert!(options.contains("--moves") && options.contains("--heuristic"), "{command}");
	for options in [options, ""] {
		let printed = explain(&format!("grid -{options}"), &file).stdout;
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
	}
}

#[test]
#[ignore = "needs Chromium"]
fn the_table_agrees_with_the_command_on_seeded_maps() {
	let mut page = Browser::start(DESKTOP);
	let mut rng = Rng(33);
	for wall_percent in [0, 10, 15, 20, 25, 30, 35, 40] {
		let map = Map::random(&mut rng, (14, 17), wall_percent, &[1]);
		let text = map_text(&map);
		page.open_map(&format!("S{}G", &text[1..text.len() - 1]), "");
		page.stroke(&[(7, 8), map.any_cell(&mut rng)]);
		for moves in ["4", "8", "8-one-side", "8-both-sides", "octile"] {
			let heuristic =
				rng.pick(&["", "manhattan", "octile", "euclidean", "chebyshev", "zero"]);
			page.select("moves", moves);
			page.select("heuristic", heuristic);
			assert_agrees_with_the_command(&mut page);
		}
	}
}

#[test]
#[ignore = "needs Chromium"]
fn an_endpoint_on_water_on_a_wall_or_on_the_other_one_is_saved() {
	let mut page = Browser::start(DESKTOP);
	let cases = [
		("--from 0,0 --to 1,2", "moves 4/from 0,0/~~#/~.G", ""),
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
	assert!(!page.text("warning").contains("A*"));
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
