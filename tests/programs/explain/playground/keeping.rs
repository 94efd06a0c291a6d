//! Undo, redo, and coming back to a drawing later.
use super::page::{open_field, playground, write_page, DESKTOP, UPRIGHT};
use crate::explain::browser::{Browser, CTRL, SHIFT};
use crate::process::write;
use crate::scratch::Scratch;

type Action = fn(&mut Browser);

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

#[test]
#[ignore = "needs Chromium"]
fn the_drawing_and_its_settings_survive_leaving_the_page() {
	let mut page = playground(DESKTOP, "S.G/...");
	page.select("moves", "octile");
	page.select("heuristic", "euclidean");
	page.stroke(&[(0, 1)]);
	page.show_search("greedy");
	page.click("erase");
	let ways_back: [Action; 3] = [
		|page| page.reload(),
		|page| {
			page.open(&write(&page.folder, "other.html", "<p>Another page"));
			page.go_back();
		},
		|page| {
			page.restart(DESKTOP);
			page.open(&page.folder.path.join("page.html"));
		},
	];
	for come_back in ways_back {
		come_back(&mut page);
		assert!(page.text("message").contains("from last time"));
		assert_eq!(page.property("moves", "value"), "octile");
		assert_eq!(page.property("heuristic", "value"), "euclidean");
		assert_eq!(page.property("erase", "checked"), "true");
		assert!(page.text("about").starts_with("Greedy"));
		assert_eq!(page.saved_file(), "moves octile/heuristic euclidean/S#G/...");
	}
	page.click("undo");
	assert_eq!(page.saved_rows(), "S.G/...");
}

#[test]
#[ignore = "needs Chromium"]
fn a_large_map_that_was_replaced_comes_back_after_a_reload() {
	let mut page = playground(DESKTOP, "S.G");
	let large_map = open_field((300, 300), (7, 8), (9, 10));
	page.load("large.txt", &large_map);
	page.click("original");
	page.reload();
	page.click("undo");
	assert!(page.saved_rows() == large_map);
}

#[test]
#[ignore = "needs Chromium"]
fn each_page_and_each_tab_keeps_its_own_drawing() {
	let mut page = playground(DESKTOP, "S..G");
	page.stroke(&[(0, 1)]);

	let other_folder = Scratch::new().unwrap();
	page.open(&write_page(&other_folder, "given.txt", "S..G", ""));
	assert_eq!(page.saved_rows(), "S..G");
	// The first file is written again, with other maps and then with its first map.
	page.open_map("G..S", "");
	assert_eq!(page.saved_rows(), "G..S");
	page.open_map("S..G", "--moves 8 --heuristic zero");
	assert_eq!(page.saved_file(), "moves 8/heuristic zero/S..G");
	page.open_map("S..G", "");
	assert_eq!(page.saved_rows(), "S#.G");

	let first_tab = page.open_tab(DESKTOP);
	page.open_map("S..G", "");
	page.stroke(&[(0, 2)]);
	page.switch_to_tab(first_tab);
	page.reload();
	assert_eq!(page.saved_rows(), "S#.G");
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_works_when_the_storage_is_blocked_full_or_damaged() {
	let blocked = "for (const name of ['localStorage', 'sessionStorage']) \
		Object.defineProperty(window, name, { get() { throw new DOMException('blocked'); } });";
	let full = "for (let size = 1 << 23; size >= 1; size >>= 1) \
		try { localStorage.setItem(size, 'x'.repeat(size)); } catch {}";
	let damaged = "Storage.prototype.getItem = () => '{\"files\":[],\"position\":3}';";
	for (script, has_warning) in [(blocked, true), (full, true), (damaged, false)] {
		let mut page = Browser::start(DESKTOP);
		page.prepare_pages(script);
		page.open_map("S.G/...", "");
		page.stroke(&[(0, 1)]);
		assert_eq!(page.cost(), "4");
		assert_eq!(page.is_shown("no-storage"), has_warning);
		page.click("undo");
		assert_eq!(page.cost(), "2");
	}
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_user_makes_a_map_undoes_a_mistake_and_comes_back() {
	let mut page = playground(UPRIGHT, "S.G");
	page.tap("new");
	page.fill("rows", "3");
	page.fill("cols", "6");
	page.tap("create");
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
