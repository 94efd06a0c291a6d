//! Playing a search step by step.
use super::page::{open_field, playground, DESKTOP, UPRIGHT};
use crate::explain::browser::Browser;

/// The test decides when the page's timer fires.
const MANUAL_TIMER: &str = "window.fireTimer = () => {}; \
	window.setInterval = callback => { window.fireTimer = callback; }; \
	window.clearInterval = () => { window.fireTimer = () => {}; };";

/// The timer fires 20 times a second.
fn count_after_seconds(page: &mut Browser, seconds: usize) -> String {
	page.value(&format!("Array.from({{ length: 20 * {seconds} }}, () => fireTimer())"));
	page.text("count")
}

#[test]
#[ignore = "needs Chromium"]
fn it_plays_pauses_and_stays_at_its_step_during_an_edit() {
	let mut page = Browser::start(DESKTOP);
	page.prepare_pages(MANUAL_TIMER);
	page.open_map("S.......G/.........", "");
	page.select("speed", "1");
	page.click("play");
	assert_eq!(count_after_seconds(&mut page, 3), "3 of 8");

	page.stroke(&[(1, 0)]);
	assert_eq!([page.text("count"), page.text("play")], ["3 of 8", "Pause"]);
	assert_eq!(count_after_seconds(&mut page, 1), "4 of 8");

	page.click("play");
	page.stroke(&[(0, 8), (0, 7)]);
	assert_eq!(count_after_seconds(&mut page, 1), "4 of 7");

	page.click("play");
	assert_eq!(count_after_seconds(&mut page, 5), "7 of 7");
	assert_eq!(page.text("play"), "Play");
	// A finished search stays finished when an edit makes it longer.
	page.click("undo");
	assert_eq!(page.text("count"), "8 of 8");
}

#[test]
#[ignore = "needs Chromium"]
fn the_speed_suits_the_search_until_the_user_chooses_one() {
	let mut page = Browser::start(DESKTOP);
	page.prepare_pages(MANUAL_TIMER);
	page.open_map("S.......G", "");
	page.click("play");
	assert_eq!(count_after_seconds(&mut page, 1), "2 of 8");

	page.open_map(&open_field((1, 501), (0, 0), (0, 500)), "");
	page.click("play");
	assert_eq!(count_after_seconds(&mut page, 1), "50 of 500");
	page.select("speed", "5");
	assert_eq!(count_after_seconds(&mut page, 2), "60 of 500");
	page.select("speed", "100");
	assert_eq!(count_after_seconds(&mut page, 1), "160 of 500");
}

#[test]
#[ignore = "needs Chromium"]
fn the_last_step_names_the_last_expanded_cell() {
	let mut page = Browser::start(DESKTOP);
	let cases = [
		("S..G", "It has g = 2, h = 1 and f = 3. Next comes the goal."),
		("S..#G", "It has g = 2, h = 2 and f = 4. No open cell is left."),
	];
	for (map, ending) in cases {
		page.open_map(map, "");
		for col in 0..3 {
			page.click("step");
			let beginning = format!("Step {} expands cell 0,{col}.", col + 1);
			assert!(page.text("last-step").starts_with(&beginning));
		}
		assert!(page.text("last-step").ends_with(ending), "{}", page.text("last-step"));
	}
}

#[test]
#[ignore = "needs Chromium"]
fn an_inspected_cell_is_watched_through_the_steps() {
	for screen in [DESKTOP, UPRIGHT] {
		let mut page = playground(screen, "S...G");
		page.click("inspect");
		page.stroke(&[(0, 2)]);
		let outside = page.centre_of("step");
		page.hover(outside);
		let steps = [
			("step", "Cell 0,2 is not reached. It has h = 2."),
			("step", "Cell 0,2 is open. It has g = 2, h = 2 and f = 4."),
			("step", "Cell 0,2 is expanded. It has g = 2, h = 2 and f = 4."),
			("back", "Cell 0,2 is open. It has g = 2, h = 2 and f = 4."),
		];
		for (button, line) in steps {
			page.click(button);
			assert_eq!(page.text("cell"), line);
		}
		page.focus("progress");
		page.press("ArrowRight", 0);
		assert_eq!(page.text("count"), "3 of 4");
		assert!(page.is_shown("cursor"));
		page.stroke(&[(0, 2)]);
		assert!(!page.is_shown("cursor"));
	}
}
