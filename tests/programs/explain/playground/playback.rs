//! Playing a search step by step.
use super::page::{open_field, playground, Action, DESKTOP, SEARCHES, UPRIGHT};
use crate::explain::browser::Browser;

/// The test decides when the page's timer fires.
const MANUAL_TIMER: &str = "window.fireTimer = () => {}; \
	window.setInterval = callback => { window.fireTimer = callback; }; \
	window.clearInterval = () => { window.fireTimer = () => {}; };";

fn with_manual_timer(map: &str) -> Browser {
	let mut page = Browser::start(DESKTOP);
	page.prepare_pages(MANUAL_TIMER);
	page.open_map(map, "");
	page
}

/// The timer fires 20 times a second.
fn count_after_seconds(page: &mut Browser, seconds: usize) -> String {
	page.value(&format!("Array.from({{ length: 20 * {seconds} }}, () => fireTimer())"));
	page.text("count")
}

#[test]
#[ignore = "needs Chromium"]
fn it_plays_and_pauses_and_goes_on_playing_during_an_edit() {
	let mut page = with_manual_timer("S.......G/.........");
	page.select("speed", "1");
	page.click("play");
	assert_eq!(count_after_seconds(&mut page, 3), "3 of 9");

	page.stroke(&[(1, 0)]);
	assert_eq!([page.text("count"), page.text("play")], ["3 of 9", "Pause"]);
	assert_eq!(count_after_seconds(&mut page, 1), "4 of 9");

	page.click("play");
	assert_eq!(count_after_seconds(&mut page, 1), "4 of 9");

	page.click("play");
	page.stroke(&[(0, 8), (0, 7)]);
	assert_eq!(count_after_seconds(&mut page, 5), "8 of 8");
	assert_eq!(page.text("play"), "Play");
	// A finished search stays finished when an edit makes it longer.
	page.click("undo");
	assert_eq!(page.text("count"), "9 of 9");
}

#[test]
#[ignore = "needs Chromium"]
fn the_speed_suits_the_map_until_the_user_chooses_one() {
	let mut page = with_manual_timer("S.......G");
	page.click("play");
	assert_eq!(count_after_seconds(&mut page, 1), "2 of 9");

	page.open_map(&open_field((1, 501), (0, 0), (0, 500)), "");
	page.click("play");
	assert_eq!(count_after_seconds(&mut page, 1), "50 of 501");
	page.select("speed", "5");
	assert_eq!(count_after_seconds(&mut page, 2), "60 of 501");
	page.select("speed", "100");
	assert_eq!(count_after_seconds(&mut page, 1), "160 of 501");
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
		assert_eq!(page.text("count"), "3 of 5");
		assert!(page.is_shown("cursor"));
		page.stroke(&[(0, 2)]);
		assert!(!page.is_shown("cursor"));
	}
}

#[test]
#[ignore = "needs Chromium"]
fn the_goal_has_a_step_of_its_own() {
	let mut page = playground(DESKTOP, "S.G");
	let steps = [
		("Step 1 expands cell 0,0. It has g = 0, h = 2 and f = 2.", "1 of 3"),
		("Step 2 expands cell 0,1. It has g = 1, h = 1 and f = 2. Next comes the goal.", "2 of 3"),
		("Step 3 reaches the goal. It has g = 2, h = 0 and f = 2. The search ends.", "3 of 3"),
	];
	for (line, count) in steps.repeat(2) {
		page.click("step");
		assert_eq!([page.text("last-step"), page.text("count")], [line, count]);
	}
	assert_eq!(page.result("A*"), ["2", "yes", "2"]);
}

#[test]
#[ignore = "needs Chromium"]
fn an_edit_after_step_or_pause_shows_the_new_route() {
	let mut page = with_manual_timer("S...G/.....");
	let edits: [(Action, &str); 3] = [
		(|page| page.stroke(&[(0, 2)]), "6"),
		(|page| page.select("moves", "8"), "4"),
		(|page| page.click("undo"), "6"),
	];
	for buttons in [&["step"][..], &["play", "play"]] {
		for (edit, cost) in edits {
			for button in buttons {
				page.click(button);
			}
			edit(&mut page);
			let line = page.text("last-step");
			assert!(line.contains(&format!("reaches the goal. It has g = {cost},")), "{line}");
		}
		page.click("undo");
	}
}

#[test]
#[ignore = "needs Chromium"]
fn the_automatic_speed_is_the_same_for_all_four_searches() {
	// BFS and Dijkstra take all 200 cells, and the other two go straight from the middle to the end.
	let mut page = with_manual_timer(&open_field((1, 200), (0, 99), (0, 199)));
	for (search, total) in SEARCHES.into_iter().zip([200, 200, 101, 101]) {
		page.show_search(search);
		page.click("play");
		assert_eq!(count_after_seconds(&mut page, 3), format!("60 of {total}"));
		count_after_seconds(&mut page, 10);
	}
}

#[test]
#[ignore = "needs Chromium"]
fn space_pauses_and_never_edits_while_the_user_watches() {
	let mut page = with_manual_timer("S...G/.....");
	page.stroke(&[(1, 0)]);
	let ways_to_move_the_focus: [Action; 3] =
		[|_| {}, |page| page.stroke(&[(1, 0)]), |page| page.focus("undo")];
	for move_focus in ways_to_move_the_focus {
		page.click("play");
		move_focus(&mut page);
		let point = page.point_of((0, 2));
		page.hover(point);
		for label in ["Play", "Pause", "Play"] {
			page.press(" ", 0);
			assert_eq!([page.text("play"), page.cost()], [label, "4"]);
		}
	}
	// The search ends just before the user presses the key.
	page.click("play");
	page.stroke(&[(1, 0)]);
	let point = page.point_of((0, 2));
	page.hover(point);
	count_after_seconds(&mut page, 10);
	page.press(" ", 0);
	assert_eq!(page.saved_rows(), "S...G/#....");
}
