//! Playing a search step by step.
use super::page::{playground, DESKTOP, UPRIGHT};
use crate::explain::browser::Browser;

/// The test decides when the page's timer fires.
const MANUAL_TIMER: &str = "window.fireTimer = () => {}; \
	window.setInterval = callback => { window.fireTimer = callback; }; \
	window.clearInterval = () => { window.fireTimer = () => {}; };";

fn count_after_ticks(page: &mut Browser, ticks: usize) -> String {
	for _ in 0..ticks {
		page.value("fireTimer()");
	}
	page.text("count")
}

#[test]
#[ignore = "needs Chromium"]
fn it_plays_pauses_and_stays_at_its_step_during_an_edit() {
	let mut page = Browser::start(DESKTOP);
	page.prepare_pages(MANUAL_TIMER);
	page.open_map("S.......G/.........", "");
	page.click("play");
	assert_eq!(count_after_ticks(&mut page, 3), "3 of 8");

	page.stroke(&[(1, 0)]);
	assert_eq!([page.text("count"), page.text("play")], ["3 of 8", "Pause"]);
	assert_eq!(count_after_ticks(&mut page, 1), "4 of 8");

	page.click("play");
	page.stroke(&[(0, 8), (0, 7)]);
	assert_eq!(count_after_ticks(&mut page, 1), "4 of 7");

	page.click("play");
	assert_eq!(count_after_ticks(&mut page, 5), "7 of 7");
	assert_eq!(page.text("play"), "Play");
	// A finished search stays finished when an edit makes it longer.
	page.click("undo");
	assert_eq!(page.text("count"), "8 of 8");
}

#[test]
#[ignore = "needs Chromium"]
fn the_cell_line_follows_the_steps_after_a_touch() {
	let mut page = playground(UPRIGHT, "S...G");
	page.tap("inspect");
	page.stroke(&[(0, 3)]);
	assert_eq!(page.text("cell"), "Cell 0,3 is expanded. It has g = 3, h = 1 and f = 4.");
	page.tap("step");
	page.tap("step");
	assert_eq!(page.text("count"), "2 of 4");
	assert_eq!(page.text("cell"), "Cell 0,1 is expanded. It has g = 1, h = 3 and f = 4.");
	page.stroke(&[(0, 2)]);
	assert_eq!(page.text("cell"), "Cell 0,2 is open. It has g = 2, h = 2 and f = 4.");
	page.tap("back");
	assert_eq!(page.text("cell"), "Cell 0,0 is expanded. It has g = 0, h = 4 and f = 4.");
	page.focus("progress");
	page.press("ArrowRight", 0);
	assert_eq!(page.text("count"), "2 of 4");
}
