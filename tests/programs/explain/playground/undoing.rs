//! Undo and redo.
use super::page::{playground, Action, DESKTOP};
use crate::explain::browser::{Browser, CTRL, SHIFT};

#[test]
#[ignore = "needs Chromium"]
fn every_kind_of_change_is_undone_and_redone() {
	let mut page = playground(DESKTOP, "S..G/....");
	let changes: [(Action, &str); 7] = [
		(|page| page.stroke(&[(0, 1), (0, 2), (1, 2)]), "moves 4/S##G/..#."),
		(|page| page.stroke(&[(0, 0), (1, 0), (1, 1)]), "moves 4/.##G/.S#."),
		(|page| page.select("moves", "8"), "moves 8/.##G/.S#."),
		(|page| page.click("clear"), "moves 8/...G/.S.."),
		(|page| page.new_map("1", "3"), "moves 8/S.G"),
		(|page| drop(page.load("a.txt", "heuristic zero/G#S")), "moves 4/heuristic zero/G#S"),
		(|page| page.click("original"), "moves 4/S..G/...."),
	];
	let mut files = vec![page.saved_file()];
	for (change, file) in changes {
		change(&mut page);
		assert_eq!(page.saved_file(), file);
		files.push(file.to_string());
	}
	for file in files.iter().rev().skip(1) {
		page.click("undo");
		assert_eq!(&page.saved_file(), file);
	}
	assert_eq!(page.property("undo", "ariaDisabled"), "true");
	for file in &files[1..] {
		page.click("redo");
		assert_eq!(&page.saved_file(), file);
	}
	assert_eq!(page.property("redo", "ariaDisabled"), "true");
}

#[test]
#[ignore = "needs Chromium"]
fn the_usual_keys_undo_and_redo() {
	let mut page = playground(DESKTOP, "S.G/...");
	page.stroke(&[(0, 1)]);
	page.stroke(&[(0, 0)]); // This changes nothing, so it is not a step.
	let steps = [("z", CTRL, "2"), ("y", CTRL, "4"), ("z", CTRL, "2"), ("Z", CTRL | SHIFT, "4")];
	for (key, modifiers, cost) in steps {
		page.press(key, modifiers);
		assert_eq!(page.cost(), cost);
	}
	page.press_at_position("я", "KeyZ", CTRL);
	assert_eq!(page.cost(), "2");
	page.stroke(&[(1, 1)]);
	page.press("y", CTRL);
	assert_eq!(page.saved_rows(), "S.G/.#.");
}

/// Presses each button, and compares the rows that the page then saves.
#[track_caller]
fn assert_steps(page: &mut Browser, steps: &[(&str, &str)]) {
	for (index, &(button, rows)) in steps.iter().enumerate() {
		page.click(button);
		assert_eq!(page.saved_rows(), rows, "after press {index}, {button}");
	}
}

#[test]
#[ignore = "needs Chromium"]
fn redo_brings_back_a_new_map_and_not_an_older_change() {
	let mut page = playground(DESKTOP, "S..G");
	page.stroke(&[(0, 1)]);
	assert_steps(&mut page, &[("clear", "S..G"), ("undo", "S#.G")]);
	page.new_map("1", "3");
	assert_steps(&mut page, &[("undo", "S#.G"), ("redo", "S.G")]);
	assert_eq!(page.all_drawings(), ["moves 4/S#.G", "moves 4/S.G"]);
}

#[test]
#[ignore = "needs Chromium"]
fn undo_takes_back_the_opening_of_a_drawing() {
	let mut page = playground(DESKTOP, "S..G");
	page.stroke(&[(0, 1)]);
	page.stroke(&[(0, 2)]);
	page.new_map("1", "3");
	page.open_drawing(1);
	assert_eq!(page.saved_rows(), "S##G");
	assert_steps(&mut page, &[("undo", "S.G"), ("undo", "S##G"), ("undo", "S#.G")]);
}

#[test]
#[ignore = "needs Chromium"]
fn undo_goes_back_through_a_second_visit_to_the_original_map() {
	let mut page = playground(DESKTOP, "S..G");
	page.new_map("1", "3");
	assert_steps(&mut page, &[("original", "S..G"), ("undo", "S.G")]);
	assert_eq!(page.property("undo", "ariaDisabled"), "false");
	assert_steps(&mut page, &[("undo", "S..G")]);
	assert_eq!(page.property("undo", "ariaDisabled"), "true");
}

#[test]
#[ignore = "needs Chromium"]
fn undo_reaches_back_200_actions_also_after_a_reload() {
	let mut page = playground(DESKTOP, &format!("S{}G", ".".repeat(205)));
	page.focus("map");
	for _ in 0..205 {
		page.press("ArrowRight", 0);
		page.press(" ", 0);
	}
	page.reload();
	for _ in 0..205 {
		page.press("z", CTRL);
	}
	assert_eq!(page.saved_rows(), format!("S#####{}G", ".".repeat(200)));
}
