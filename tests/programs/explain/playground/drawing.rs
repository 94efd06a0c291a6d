//! Drawing with a mouse or a finger.
use super::page::{playground, DESKTOP, SIDEWAYS, UPRIGHT};
use crate::common::maps::Cell;

#[test]
#[ignore = "needs Chromium"]
fn a_mouse_or_a_finger_draws_erases_and_drags() {
	let steps: [(&str, &[Cell], &str, &str); 8] = [
		("draw", &[(0, 2), (2, 2)], "11", "S.#..G/..#.../..#.../......"),
		("draw", &[(3, 2)], "no path", "S.#..G/..#.../..#.../..#..."),
		("erase", &[(1, 2)], "7", "S.#..G/....../..#.../..#..."),
		("draw", &[(0, 0), (1, 0)], "6", "..#..G/S...../..#.../..#..."),
		("draw", &[(0, 5), (3, 5), (3, 3)], "5", "..#.../S...../..#.../..#G.."),
		("inspect", &[(0, 0), (0, 5)], "5", "..#.../S...../..#.../..#G.."),
		("erase", &[(2, 0), (2, 5)], "5", "..#.../S...../....../..#G.."),
		// The goal stops in front of the wall.
		("erase", &[(3, 3), (3, 2)], "5", "..#.../S...../....../..#G.."),
	];
	for screen in [DESKTOP, UPRIGHT, SIDEWAYS] {
		let mut page = playground(screen, "S....G/....../....../......");
		for (tool, cells, cost, rows) in steps {
			page.click(tool);
			page.stroke(cells);
			assert_eq!([page.cost(), page.saved_rows()], [cost, rows]);
		}
	}
}

#[test]
#[ignore = "needs Chromium"]
fn a_swamp_has_the_chosen_cost_and_leaves_walls_and_water_alone() {
	let mut page = playground(DESKTOP, "S..~.G/######");
	page.click("swamp");
	page.stroke(&[(0, 1), (0, 4), (1, 4), (1, 0)]);
	assert_eq!(page.saved_rows(), "S55~5G/######");
	page.select("swamp-cost", "2");
	page.stroke(&[(0, 2)]);
	assert!(page
		.text("cell")
		.starts_with("Cell 0,2, a swamp of cost 2, is expanded. It has g = 7,"));
	page.click("erase");
	page.stroke(&[(0, 1)]);
	page.stroke(&[(0, 5), (0, 4)]);
	assert_eq!(page.saved_file(), "moves 4/to 0,4/S.2~5./######");
	page.click("clear");
	assert_eq!(page.saved_rows(), "S..~G./......");
}

#[test]
#[ignore = "needs Chromium"]
fn the_wall_tool_builds_wherever_it_begins() {
	let mut page = playground(DESKTOP, "S..../...../...../....G");
	for side in [[(0, 1), (0, 3)], [(0, 3), (2, 3)], [(2, 3), (2, 1)], [(2, 1), (0, 1)]] {
		page.stroke(&side);
	}
	page.stroke(&[(0, 1)]);
	assert_eq!(page.saved_rows(), "S###./.#.#./.###./....G");

	page.open_map("#..G/S...", "");
	let margin = page.rectangle("frame").at(0.0, 0.25).moved(-5.0, 0.0);
	let inside = page.point_of((0, 2));
	page.drag_mouse("left", &[margin, inside]);
	assert_eq!(page.saved_rows(), "###G/S...");
}

#[test]
#[ignore = "needs Chromium"]
fn a_new_map_has_the_chosen_size_up_to_the_limit() {
	let mut page = playground(DESKTOP, "S#G");
	let refusals = [
		("601", "5", "at most 600 rows and 600 columns"),
		("0", "5", "whole numbers from 1 to 600"),
		("5", "2.5", "whole numbers from 1 to 600"),
		("1", "1", "at least two cells"),
	];
	for (rows, cols, cause) in refusals {
		page.new_map(rows, cols);
		assert!(page.text("size-error").contains(cause), "{rows} by {cols}");
		page.click("cancel");
		assert_eq!(page.saved_rows(), "S#G");
	}
	for (rows, cols, map) in [("3", "6", "....../.S..G./......"), ("2", "1", "S/G")] {
		page.new_map(rows, cols);
		assert_eq!(page.saved_rows(), map);
	}
	page.new_map("600", "600");
	assert_eq!([page.text("size"), page.cost()], ["600 rows × 600 columns", "399"]);
	// So large a map is searched only when the stroke ends.
	page.stroke(&[(0, 300), (599, 300)]);
	assert_eq!(page.cost(), "no path");
}
