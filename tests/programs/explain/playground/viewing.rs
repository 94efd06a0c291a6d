//! Zoom, pan, scrolling and the layout.
use super::page::{open_field, playground, DESKTOP, SIDEWAYS, UPRIGHT};
use crate::explain::browser::{Browser, Point, Screen, SHIFT};

#[track_caller]
fn assert_near(found: Point, expected: Point) {
	let gap = (found.x - expected.x).hypot(found.y - expected.y);
	assert!(gap < 1.0, "{found:?} is not near {expected:?}");
}

/// As on a real screen, the first finger lands and slides a little before the second one lands.
fn move_two_fingers(page: &mut Browser, fingers: [Point; 2], moves: [(f64, f64); 2]) {
	page.rest();
	page.touch("touchStart", &[fingers[0].moved(0.0, 20.0)]);
	page.touch("touchMove", &fingers[..1]);
	page.touch("touchStart", &fingers);
	for tenths in 1..=10 {
		let share = f64::from(tenths) / 10.0;
		let moved = [0, 1].map(|i| fingers[i].moved(moves[i].0 * share, moves[i].1 * share));
		page.touch("touchMove", &moved);
	}
	page.touch("touchEnd", &[]);
}

#[test]
#[ignore = "needs Chromium"]
fn two_fingers_scroll_zoom_and_pan_without_drawing() {
	let map = open_field((30, 30), (0, 0), (29, 29));
	let mut page = playground(UPRIGHT, &map);
	let whole_width = page.rectangle("frame").width;

	let centre = page.point_of((15, 15));
	let fingers = [centre.moved(-30.0, 0.0), centre.moved(30.0, 0.0)];
	move_two_fingers(&mut page, fingers, [(0.0, -60.0); 2]);
	assert_eq!(page.value("Math.round(scrollY)"), "60");
	assert_eq!(page.rectangle("frame").width, whole_width);

	let centre = page.point_of((15, 15));
	let fingers = [centre.moved(-30.0, 0.0), centre.moved(30.0, 0.0)];
	move_two_fingers(&mut page, fingers, [(-60.0, 0.0), (60.0, 0.0)]);
	assert!(page.rectangle("frame").width > 2.0 * whole_width);

	let before = page.point_of((15, 15));
	move_two_fingers(&mut page, fingers, [(40.0, 30.0); 2]);
	assert_near(page.point_of((15, 15)), before.moved(40.0, 30.0));

	page.touch("touchStart", &[centre]);
	page.touch("touchMove", &[centre.moved(50.0, 0.0)]);
	page.touch("touchCancel", &[]);
	assert_eq!(page.saved_rows(), map);

	page.stroke(&[(14, 14)]);
	assert_eq!(page.saved_rows().split('/').nth(14).unwrap().find('#'), Some(14));
}

#[test]
#[ignore = "needs Chromium"]
fn one_finger_scrolls_the_page_with_inspect() {
	let map = open_field((30, 30), (0, 0), (29, 29));
	let mut page = playground(UPRIGHT, &map);
	page.tap("inspect");
	let point = page.point_of((20, 15));
	page.drag_finger(&[point, point.moved(0.0, -40.0), point.moved(0.0, -80.0)]);
	assert_eq!(page.value("Math.round(scrollY)"), "80");
	assert_eq!(page.saved_rows(), map);
}

#[test]
#[ignore = "needs Chromium"]
fn the_wheel_the_buttons_and_the_keys_zoom_and_pan() {
	let mut page = playground(DESKTOP, &open_field((200, 200), (0, 0), (199, 199)));
	let whole = page.rectangle("frame");
	let point = page.point_of((60, 80));
	let point = Point { x: point.x.round(), y: point.y.round() };
	page.turn_wheel(point, -500.0);
	assert!(page.rectangle("frame").width > 3.0 * whole.width);
	page.hover(point);
	assert!(page.text("cell").starts_with("Cell 60,80 "));

	let before = page.point_of((60, 80));
	page.drag_mouse("right", &[point, point.moved(-70.0, 40.0)]);
	assert_near(page.point_of((60, 80)), before.moved(-70.0, 40.0));
	assert_eq!(page.property("undo", "ariaDisabled"), "true");
	page.stroke(&[(61, 81)]);
	assert_eq!(page.text("cell"), "Cell 61,81 is a wall.");

	// The view follows the cursor.
	for _ in 0..12 {
		page.press("ArrowDown", SHIFT);
	}
	assert!(page.text("cell").starts_with("Cell 181,81 "));
	assert!(page.point_of((181, 81)).y < page.rectangle("map").at(0.0, 1.0).y);

	page.press("0", 0);
	assert_eq!(page.rectangle("frame"), whole);
	page.press("+", 0);
	page.click("zoom-in");
	page.click("zoom-out");
	assert!((page.rectangle("frame").width - 1.5 * whole.width).abs() < 1.0);
	page.click("fit");
	assert_eq!(page.rectangle("frame"), whole);
}

#[test]
#[ignore = "needs Chromium"]
fn the_cell_under_the_pointer_stays_there_while_the_wheel_turns() {
	let mut page = playground(DESKTOP, &open_field((512, 512), (0, 0), (511, 511)));
	// The whole map leaves a gap on two sides, and it is wide in the second window.
	for screen in [DESKTOP, Screen { width: 1500, height: 600, has_touch: false }] {
		page.set_screen(screen);
		let whole = page.rectangle("frame");
		for cell in [(256, 20), (3, 508), (400, 256)] {
			let point = page.point_of(cell);
			let point = Point { x: point.x.round(), y: point.y.round() };
			let across = (point.x - whole.left) / whole.width;
			let down = (point.y - whole.top) / whole.height;
			for notch in [[-100.0; 8], [100.0; 8]].concat() {
				page.turn_wheel(point, notch);
				assert_near(page.rectangle("frame").at(across, down), point);
				assert!(notch > 0.0 || page.rectangle("frame").width > whole.width);
			}
		}
	}
}

#[test]
#[ignore = "needs Chromium"]
fn moving_the_pointer_does_not_redraw_the_map() {
	let mut page = playground(DESKTOP, &open_field((300, 300), (0, 0), (299, 299)));
	page.value(
		"window.redraws = 0, document.getElementById('canvas').getContext('2d').drawImage = \
		 () => { window.redraws += 1; }",
	);
	for cell in [(10, 10), (100, 200), (290, 5)] {
		let point = page.point_of(cell);
		page.hover(point);
		assert!(page.text("cell").starts_with(&format!("Cell {},{} ", cell.0, cell.1)));
	}
	assert_eq!(page.value("redraws"), "0");
	page.click("step");
	assert_eq!(page.value("redraws"), "1");
}

/// The colour of the canvas in the middle of a cell, as `red,green,blue`.
fn colour_of(page: &mut Browser, cell: (usize, usize)) -> String {
	let canvas = page.rectangle("canvas");
	let Point { x, y } = page.point_of(cell).moved(-canvas.left, -canvas.top);
	page.property(
		"canvas",
		&format!("getContext('2d').getImageData({x}, {y}, 1, 1).data.slice(0, 3)"),
	)
}

#[test]
#[ignore = "needs Chromium"]
fn a_map_of_one_row_or_one_column_is_thick_enough_to_see() {
	let mut page = Browser::start(DESKTOP);
	let row = format!("S{}{}{}G", ".".repeat(199), "#".repeat(200), ".".repeat(199));
	let column = row.chars().map(String::from).collect::<Vec<String>>().join("/");
	for (map, cells) in
		[(row, [(0, 100), (0, 300), (0, 500)]), (column, [(100, 0), (300, 0), (500, 0)])]
	{
		page.open_map(&map, "");
		let frame = page.rectangle("frame");
		assert!(frame.width.min(frame.height) >= 20.0, "{frame:?}");
		// An expanded cell is blue, a wall is dark grey, and floor is white.
		let colours = cells.map(|cell| colour_of(&mut page, cell));
		assert_eq!(colours, ["86,180,233", "51,51,51", "255,255,255"]);
	}
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_shows_the_map_and_its_controls_either_way_up() {
	let mut page = playground(UPRIGHT, &open_field((30, 30), (0, 0), (29, 29)));
	for screen in [UPRIGHT, SIDEWAYS] {
		page.set_screen(screen);
		assert_eq!(page.value("document.documentElement.scrollWidth"), screen.width.to_string());
		assert!(page.rectangle("frame").height >= 200.0);
		for id in ["frame", "draw", "undo", "fit", "lines", "play", "progress"] {
			assert!(page.is_inside_the_window(id), "{id} at width {}", screen.width);
		}
	}
	assert!(page.is_inside_the_window("results"));
}
