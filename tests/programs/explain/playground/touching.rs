//! What goes wrong only with fingers, or only on a small screen.
use super::page::{open_field, playground, UPRIGHT};
use crate::explain::browser::{Browser, Point};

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
fn a_tap_or_a_drag_beside_an_endpoint_draws() {
	let mut page = playground(UPRIGHT, &open_field((30, 30), (5, 5), (20, 20)));
	page.stroke(&[(4, 5)]);
	page.stroke(&[(5, 4), (5, 2)]);
	page.stroke(&[(5, 6), (8, 6)]);
	// A real finger moves a little during a tap.
	let point = page.point_of((6, 5));
	page.drag_finger(&[point, point.moved(3.0, 3.0)]);
	assert_eq!(page.result("BFS"), ["no path", "–", "1"]);
	page.stroke(&[(20, 21), (25, 21)]);
	assert_eq!(wall_count(&mut page), 1 + 3 + 4 + 1 + 6);

	page.stroke(&[(20, 20), (20, 10)]);
	assert_eq!(page.saved_rows().split('/').nth(20).unwrap().find('G'), Some(10));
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
	page.swipe(&points);
	assert_eq!(page.cost(), "no path");
	page.tap("undo");
	assert_eq!(page.cost(), "6");
}
