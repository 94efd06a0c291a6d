//! Working on the map with the keyboard and a screen reader.
use super::page::{playground, DESKTOP};
use crate::explain::browser::SHIFT;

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
fn space_uses_the_chosen_tool() {
	let mut page = playground(DESKTOP, "S.G");
	let steps = [
		("inspect", "S.G"),
		("erase", "S.G"),
		("draw", "S#G"),
		("draw", "S#G"),
		("swamp", "S#G"),
		("inspect", "S#G"),
		("erase", "S.G"),
		("swamp", "S5G"),
	];
	for (tool, rows) in steps {
		page.click(tool);
		page.focus("map");
		for key in ["ArrowLeft", "ArrowRight", " "] {
			page.press(key, 0);
		}
		assert_eq!(page.saved_rows(), rows, "{tool}");
	}
}

#[test]
#[ignore = "needs Chromium"]
fn tab_shows_the_cursor_and_the_keys_and_playback_keeps_the_cursor() {
	let mut page = playground(DESKTOP, "S..G");
	assert_eq!(["cursor", "key-hint"].map(|id| page.is_shown(id)), [false; 2]);
	page.focus("fit");
	page.press("Tab", 0);
	assert_eq!(["cursor", "key-hint"].map(|id| page.is_shown(id)), [true; 2]);
	assert!(page.text("key-hint").contains("Space builds"));
	page.press("ArrowRight", 0);
	for button in ["step", "play"] {
		page.click(button);
		assert!(page.is_shown("cursor") && page.text("cell").starts_with("Cell 0,1 "));
	}
	page.focus("map");
	page.press("Escape", 0);
	assert!(!page.is_shown("cursor"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_screen_reader_hears_the_result_of_an_edit() {
	let mut page = playground(DESKTOP, "S.G/...");
	assert!(page.property("outcome", "role") == "status" && page.is_shown("outcome"));
	page.focus("map");
	let steps = [
		("ArrowRight", "The cheapest path costs 4."),
		("ArrowDown", "There is no path from the start to the goal."),
	];
	for (arrow, outcome) in steps {
		page.press(arrow, 0);
		page.press(" ", 0);
		assert_eq!(page.text("outcome"), outcome);
	}
}

#[test]
#[ignore = "needs Chromium"]
fn a_screen_reader_has_the_empty_status_regions_and_the_description_of_the_map() {
	let mut page = playground(DESKTOP, "S.G");
	page.click("new");
	assert!(page.accessible_node("#size-error").contains(r#""ignored":false"#));
	page.click("cancel");
	for id in ["status", "warning", "no-storage"] {
		assert_eq!(page.text(id).trim(), "");
		assert!(page.accessible_node(&format!("#{id}")).contains(r#""ignored":false"#), "{id}");
		assert_eq!(page.rectangle(id).height, 0.0);
	}
	let description =
		r#""description":{"type":"computedString","value":"Arrow keys choose a cell."#;
	assert!(page.accessible_node("#map").contains(description));
}

#[test]
#[ignore = "needs Chromium"]
fn each_button_under_my_drawings_names_its_drawing() {
	let mut page = playground(DESKTOP, "S.G");
	page.load("a.txt", "S#G");
	page.load("a.txt", "G#S");
	page.click("my-drawings");
	for number in [1, 2] {
		for (class, verb) in [("open", "Open"), ("delete", "Delete")] {
			let node = page.accessible_node(&format!("#drawings li:nth-child({number}) .{class}"));
			assert!(node.contains(&format!("{verb} drawing {number}, a.txt, 1 row")), "{node}");
		}
	}
}
