//! Drawing with a mouse, a finger and the keyboard.
use super::page::{open_field, playground, DESKTOP, SIDEWAYS, UPRIGHT};
use crate::common::maps::Cell;
use crate::explain::browser::SHIFT;

#[test]
#[ignore = "needs Chromium"]
fn a_mouse_or_a_finger_draws_erases_and_drags() {
	let steps: [(&str, &[Cell], &str, &str); 8] = [
		("draw", &[(0, 2), (2, 2)], "11", "S.#..G/..#.../..#.../......"),
		("draw", &[(3, 2)], "no path", "S.#..G/..#.../..#.../..#..."),
		("draw", &[(1, 2)], "7", "S.#..G/....../..#.../..#..."),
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
fn a_tap_beside_an_endpoint_draws_and_a_drag_from_there_moves_it() {
	let mut page = playground(UPRIGHT, &open_field((30, 30), (5, 5), (20, 20)));
	for cell in [(4, 5), (5, 4), (5, 6)] {
		page.stroke(&[cell]);
		assert_eq!(page.text("cell"), format!("Cell {},{} is a wall.", cell.0, cell.1));
	}
	// A real finger moves a little during a tap.
	let point = page.point_of((6, 5));
	page.drag_finger(&[point, point.moved(3.0, 3.0)]);
	assert_eq!(page.result("BFS"), ["no path", "–", "1"]);

	page.stroke(&[(20, 21), (25, 21)]);
	assert!(page.text("cell").starts_with("Cell 25,21 is not reached. It has h = 0."));
}

#[test]
#[ignore = "needs Chromium"]
fn the_keys_draw_and_the_cell_line_follows_them() {
	let mut page = playground(DESKTOP, "S..G/....");
	page.focus("map");
	let steps = [
		("ArrowRight", 0, "Cell 0,1 is expanded. It has g = 1, h = 2 and f = 3."),
		(" ", 0, "Cell 0,1 is a wall."),
		("ArrowDown", 0, "Cell 1,1 is expanded. It has g = 2, h = 3 and f = 5."),
		("s", 0, "Cell 1,1 is expanded. It has g = 0, h = 3 and f = 3."),
		// The cells 0,2 and 1,3 tie, and the newer one is expanded.
		("ArrowRight", SHIFT, "Cell 1,3 is expanded. It has g = 2, h = 1 and f = 3."),
		("g", 0, "Cell 1,3 is the goal. It has g = 2, h = 0 and f = 2."),
	];
	for (key, modifiers, line) in steps {
		page.press(key, modifiers);
		assert_eq!(page.text("cell"), line);
	}
	assert_eq!(page.saved_rows(), ".#../.S.G");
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
