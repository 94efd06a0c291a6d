//! No order of tabs, reloads and loads loses a drawing.
use super::page::{open_field, playground, write_page, Action, DESKTOP, FILL_STORAGE};
use crate::explain::browser::Browser;
use crate::process::write;
use crate::scratch::Scratch;

#[test]
#[ignore = "needs Chromium"]
fn the_drawing_and_its_settings_survive_leaving_the_page() {
	let mut page = playground(DESKTOP, "S.G/...");
	page.select("moves", "octile");
	page.select("heuristic", "euclidean");
	page.stroke(&[(0, 1)]);
	page.select("swamp-cost", "9");
	page.stroke(&[(1, 1)]);
	page.select("speed", "5");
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
		assert_eq!(["swamp-cost", "speed"].map(|id| page.property(id, "value")), ["9", "5"]);
		assert_eq!(page.property("erase", "checked"), "true");
		assert!(page.text("about").starts_with("Greedy"));
		assert_eq!(page.saved_file(), "moves octile/heuristic euclidean/S#G/.9.");
	}
	page.click("undo");
	assert_eq!(page.saved_rows(), "S#G/...");
}

#[test]
#[ignore = "needs Chromium"]
fn a_tab_that_only_looks_leaves_the_drawing_of_another_tab_alone() {
	let mut page = playground(DESKTOP, "S..G");
	let drawing_tab = page.tab();
	page.open_again(DESKTOP);
	let looking_tab = page.tab();

	page.switch_to_tab(&drawing_tab);
	page.stroke(&[(0, 1)]);
	page.close_tab();
	page.switch_to_tab(&looking_tab);
	page.wait_for_drawings(1);
	page.show_search("BFS");
	page.close_tab();

	page.open_again(DESKTOP);
	assert_eq!(page.saved_rows(), "S#.G");
}

#[test]
#[ignore = "needs Chromium"]
fn two_tabs_that_change_one_drawing_keep_both_versions() {
	let mut page = playground(DESKTOP, "S...G");
	page.stroke(&[(0, 1)]);
	let first_tab = page.tab();
	page.open_again(DESKTOP);
	page.wait_for_drawings(1);
	page.reload();
	let second_tab = page.tab();
	page.stroke(&[(0, 2)]);

	// The first tab has not changed its drawing, and still that drawing stays.
	page.wait_for_drawings(2);
	page.switch_to_tab(&first_tab);
	page.reload();
	assert_eq!(page.saved_rows(), "S#..G");
	page.stroke(&[(0, 3)]);
	page.close_tab();
	page.switch_to_tab(&second_tab);
	page.reload();
	assert_eq!(page.saved_rows(), "S##.G");
	page.close_tab();

	page.restart(DESKTOP);
	page.open_map("S...G", "");
	assert_eq!(page.all_drawings(), ["moves 4/S##.G", "moves 4/S#.#G"]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_small_maze_outlives_a_large_map_that_was_loaded_after_it() {
	let mut page = playground(DESKTOP, "S..G");
	page.stroke(&[(0, 1)]);
	let large_map = open_field((300, 300), (7, 8), (9, 10));
	page.load("large.txt", &large_map);
	page.select("moves", "8");
	page.reload();
	assert!(page.saved_file() == format!("moves 8/{large_map}"));
	page.click("undo");
	page.click("undo");
	assert_eq!(page.saved_rows(), "S#.G");

	// This change takes the large map out of the reach of Redo.
	page.stroke(&[(0, 2)]);
	page.restart(DESKTOP);
	page.open_map("S..G", "");
	assert_eq!(page.drawing_names(), ["given.txt", "large.txt"]);
	assert_eq!(page.saved_rows(), "S##G");
	page.open_drawing(1);
	// A new visit begins with that drawing and its own changes.
	page.restart(DESKTOP);
	page.open_map("S..G", "");
	page.click("redo");
	assert!(page.saved_file() == format!("moves 8/{large_map}"));
}

#[test]
#[ignore = "needs Chromium"]
fn each_page_opens_with_its_own_map_and_offers_the_other_drawings() {
	let mut page = playground(DESKTOP, "S..G");
	page.stroke(&[(0, 1)]);

	let other_folder = Scratch::new().unwrap();
	page.open(&write_page(&other_folder, "given.txt", "S..G", ""));
	assert_eq!(page.saved_rows(), "S..G");
	// The first file is written again, with other maps and then with its first map.
	page.open_map("G..S", "");
	assert_eq!(page.saved_rows(), "G..S");
	page.open_map("S..G", "--heuristic zero");
	assert!(page.text("message").contains("Press My drawings"));
	assert_eq!(page.saved_file(), "moves 4/heuristic zero/S..G");
	assert_eq!(page.all_drawings(), ["moves 4/S#.G"]);
	page.open_map("S..G", "");
	assert_eq!(page.saved_rows(), "S#.G");
}

#[test]
#[ignore = "needs Chromium"]
fn a_full_storage_drops_nothing_and_the_user_can_make_room() {
	let mut page = playground(DESKTOP, "S..G");
	page.load("large.txt", &vec![".#".repeat(50); 100].join("/"));
	page.click("original");
	page.stroke(&[(0, 1)]);
	page.value(FILL_STORAGE);
	assert!(!page.is_shown("no-storage"));
	page.stroke(&[(0, 2)]);
	assert!(page.is_inside_the_window("no-storage"));

	page.says_yes = false;
	page.value("location.reload()");
	page.wait_until(|page| page.is_shown("no-storage") && page.questions == ["beforeunload"]);
	// The newest version waits for room, and the version before it is still stored.
	page.delete_drawing(2);
	assert_eq!(page.drawing_names(), ["given.txt", "given.txt", "large.txt"]);

	page.says_yes = true;
	page.delete_drawing(2);
	assert!(!page.is_shown("no-storage"));
	page.reload();
	assert_eq!(page.questions, ["beforeunload", "confirm", "confirm"]);
	assert_eq!(page.all_drawings(), ["moves 4/S##G"]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_deleted_drawing_does_not_come_back() {
	let mut page = playground(DESKTOP, "S..G");
	page.stroke(&[(0, 1)]);
	page.delete_drawing(0);
	page.click("undo");
	assert_eq!(page.saved_rows(), "S..G");
	page.reload();
	assert_eq!(page.drawing_names(), [""; 0]);
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_works_when_the_storage_is_blocked_full_or_damaged() {
	let blocked = "for (const name of ['localStorage', 'sessionStorage']) \
		Object.defineProperty(window, name, { get() { throw new DOMException('blocked'); } });";
	let damaged = "Storage.prototype.getItem = () => '{\"files\":[],\"position\":3}';";
	for (script, has_warning) in [(blocked, true), (FILL_STORAGE, true), (damaged, false)] {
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
fn a_damaged_entry_is_listed_and_can_be_deleted() {
	let mut page = playground(DESKTOP, "S..G");
	page.stroke(&[(0, 1)]);
	page.value(
		"window.key = Object.keys(localStorage).find(key => key.startsWith('astar-kit drawing '))",
	);
	let sound = page.value("localStorage.getItem(key)");
	let damaged = [
		sound[..sound.len() / 2].to_string(),
		sound.replace(r#""moves":"4""#, r#""moves":"5""#),
		sound.replace(r#""goal":3"#, r#""goal":4"#),
		sound.replace(r#""rows":1"#, r#""rows":100000"#),
		sound.replace("4b", "4x"),
	];
	// They belong to this page, and they are newer than the sound entry.
	for (index, text) in damaged.iter().enumerate() {
		page.value(&format!(
			"localStorage.setItem(key.replace(/\\d+/, '{}$&'), {text:?})",
			index + 1
		));
	}
	page.value("sessionStorage.clear()");
	page.reload();
	assert_eq!(page.saved_rows(), "S#.G");
	for _ in damaged {
		assert_eq!(page.drawing_names()[0], "Damaged drawing");
		assert_eq!(page.property("drawings", "querySelector('.open').hidden"), "true");
		page.delete_drawing(0);
	}
	assert_eq!(page.all_drawings(), ["moves 4/S#.G"]);
}
