//! What goes wrong only with fingers, or only on a small screen.
use super::page::{open_field, playground, UPRIGHT};
use crate::explain::browser::{Browser, Point};
use std::thread;
use std::time::{Duration, SystemTime};

fn wall_count(page: &mut Browser) -> usize {
	page.saved_rows().matches('#').count()
}

#[test]
#[ignore = "needs Chromium"]
fn two_fingers_never_draw_when_one_lands_outside_the_map() {
	let mut page = playground(UPRIGHT, &open_field((30, 30), (0, 0), (29, 29)));
	let scroll = [(0.0, -12.0), (0.0, -12.0)];
	let pinch = [(0.0, -12.0), (0.0, 6.0)];
	for [inner_step, outer_step] in [scroll, pinch] {
		// Either finger may land first, and it may slide before the other one lands.
		for (is_inner_first, slide) in [(true, 0.0), (true, 20.0), (false, 0.0), (false, 20.0)] {
			page.reload();
			let inner = page.point_of((24, 15));
			let outer = page.rectangle("map").at(0.5, 1.0).moved(0.0, 12.0);
			let fingers_after = |steps: f64| -> [Point; 2] {
				let inner = inner.moved(inner_step.0 * steps, inner_step.1 * steps);
				let outer = outer.moved(outer_step.0 * steps, outer_step.1 * steps);
				if is_inner_first {
					[inner, outer]
				} else {
					[outer, inner]
				}
			};
			let [first, _] = fingers_after(0.0);
			page.rest();
			page.touch("touchStart", &[first.moved(0.0, slide + 1.0)]);
			page.touch("touchMove", &[first]);
			page.touch("touchStart", &fingers_after(0.0));
			for steps in [1.0, 3.0, 5.0] {
				page.touch("touchMove", &fingers_after(steps));
			}
			page.touch("touchEnd", &[]);
			let case = format!("{outer_step:?}, {is_inner_first}, {slide}");
			assert_eq!(page.property("undo", "ariaDisabled"), "true", "{case}");
			assert_eq!(page.cost(), "58", "{case}");
		}
	}
	page.stroke(&[(15, 15)]);
	assert_eq!(wall_count(&mut page), 1);
}

#[test]
#[ignore = "needs Chromium"]
fn a_finger_that_narrowly_misses_an_endpoint_moves_it_and_draws_nothing() {
	let mut page = playground(UPRIGHT, &open_field((30, 30), (5, 5), (20, 20)));
	// A target of 44 pixels reaches 22 pixels from its centre.
	for (from, miss, to) in [((5, 5), (20.0, 0.0), (5, 12)), ((20, 20), (-14.0, 14.0), (25, 10))] {
		let near = page.point_of(from).moved(miss.0, miss.1);
		let target = page.point_of(to);
		page.drag_finger(&[near]);
		page.drag_finger(&[near, target]);
	}
	assert_eq!(page.saved_rows(), open_field((30, 30), (5, 12), (25, 10)));
}

#[test]
#[ignore = "needs Chromium"]
fn the_cells_beside_an_endpoint_can_still_be_drawn() {
	let mut page = playground(UPRIGHT, &open_field((30, 30), (15, 15), (25, 25)));
	page.stroke(&[(14, 10), (14, 20)]);
	page.stroke(&[(16, 10), (16, 20)]);
	let beside = page.point_of((15, 14));
	page.drag_mouse("left", &[beside]);
	for _ in 0..3 {
		page.click("zoom-in");
	}
	// A real finger moves a little during a tap.
	let beside = page.point_of((15, 16));
	page.rest();
	page.drag_finger(&[beside, beside.moved(3.0, 3.0)]);
	assert_eq!(page.result("BFS"), ["no path", "–", "1"]);
}

#[test]
#[ignore = "needs Chromium"]
fn flicks_go_on_scrolling_when_the_map_slides_under_the_finger() {
	let map = open_field((30, 30), (0, 0), (29, 29));
	let mut page = playground(UPRIGHT, &map);
	let flick = [0.0, 30.0, 60.0, 90.0, 120.0].map(|down| Point { x: 180.0, y: 250.0 + down });
	for is_zoomed in [false, true] {
		if is_zoomed {
			page.click("zoom-in");
		}
		page.scroll_to("help");
		page.rest();
		// The page is told that the flicks were 250 ms apart, however slow the machine is.
		let mut time = SystemTime::now();
		let mut flicks_at_the_top = 0;
		page.wait_until(|page| {
			flicks_at_the_top += usize::from(page.value("scrollY") == "0");
			page.swipe(time, &flick);
			time += Duration::from_millis(250);
			thread::sleep(time.duration_since(SystemTime::now()).unwrap_or_default());
			assert_eq!(page.property("undo", "ariaDisabled"), "true");
			flicks_at_the_top == 4
		});
		assert_eq!(page.value("document.elementFromPoint(180, 250).id"), "map");
	}
	page.stroke(&[(15, 15)]);
	assert_eq!(wall_count(&mut page), 1);
}

#[test]
#[ignore = "needs Chromium"]
fn a_tap_that_stops_a_gliding_page_draws_nothing() {
	let mut page = playground(UPRIGHT, &open_field((30, 30), (0, 0), (29, 29)));
	// With momentum, the page moves although no finger is on the screen.
	let time = SystemTime::now();
	page.value("scrollBy(0, 40)");
	page.wait_for_drawing();
	let point = page.point_of((15, 15));
	page.swipe(time + Duration::from_millis(100), &[point]);
	assert_eq!(wall_count(&mut page), 0);
}

#[test]
#[ignore = "needs Chromium"]
fn a_palm_beside_a_pen_draws_nothing() {
	let mut page = playground(UPRIGHT, "S..../...../...../...../....G");
	let palm = [(3, 1), (3, 2)].map(|cell| page.point_of(cell));
	let [first, second, third] = [1, 2, 3].map(|col| page.point_of((1, col)));

	// The palm lands and slides first, and it leaves while the pen hovers.
	page.touch("touchStart", &palm[..1]);
	page.touch("touchMove", &palm[1..]);
	page.pen("mouseMoved", first, false);
	page.touch("touchEnd", &[]);

	// It lands during a stroke, after the pen has stood still for a while.
	page.pen("mousePressed", first, true);
	page.swipe(SystemTime::now() + Duration::from_secs(2), &palm);
	page.pen("mouseMoved", second, true);
	let time = SystemTime::now();
	page.pen("mouseReleased", second, false);

	// It lands between two strokes.
	page.swipe(time + Duration::from_millis(300), &palm[..1]);
	page.pen("mousePressed", third, true);
	page.pen("mouseReleased", third, false);

	// The pen is put away, and a finger draws.
	thread::sleep(Duration::from_secs(1));
	page.stroke(&[(4, 0)]);
	assert_eq!(page.saved_rows(), "S..../.###./...../...../#...G");
}

#[test]
#[ignore = "needs Chromium"]
fn the_message_after_load_is_on_the_screen() {
	let mut page = playground(UPRIGHT, "S.G");
	for content in ["?", "..../...."] {
		page.scroll_to("load");
		page.load("a.txt", content);
		assert!(page.is_inside_the_window("status"), "{content}");
	}
	assert!(page.is_inside_the_window("frame"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_double_tap_on_create_draws_nothing() {
	let mut page = playground(UPRIGHT, &open_field((30, 30), (0, 0), (29, 29)));
	page.tap("new");
	let point = page.centre_of("create");
	page.double_tap(point);
	assert_eq!(page.text("name"), "New map");
	let frame = page.rectangle("frame");
	assert!((frame.top..frame.top + frame.height).contains(&point.y), "the tap missed the map");
	assert_eq!(wall_count(&mut page), 0);
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_user_makes_a_map_undoes_a_mistake_and_comes_back() {
	let mut page = playground(UPRIGHT, "S.G");
	page.new_map("3", "6");
	assert!(page.rectangle("map").top >= 0.0, "the new map is outside the window");
	page.stroke(&[(0, 2), (1, 2)]);
	page.tap("clear");
	assert_eq!(page.cost(), "3");
	page.tap("undo");
	page.tap("result-BFS");
	page.reload();
	assert!(page.text("about").starts_with("BFS"));
	assert_eq!([page.cost(), page.saved_rows()], ["5", "..#.../.S#.G./......"]);
}

#[test]
#[ignore = "needs Chromium"]
fn the_first_tap_after_a_quick_stroke_presses_its_button() {
	let mut page = playground(UPRIGHT, "S..../...../....G");
	let points = [0, 1, 2, 3, 4].map(|col| page.point_of((1, col)));
	page.swipe(SystemTime::now(), &points);
	assert_eq!(page.cost(), "no path");
	page.tap("undo");
	assert_eq!(page.cost(), "6");
}
