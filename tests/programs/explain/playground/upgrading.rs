//! What version 0.1 stored in the browser opens whole.
use super::page::{playground, DESKTOP};
use crate::explain::browser::Browser;

const GIVEN_MAP: &str = "S..G/....";
/// The page of version 0.1 wrote this key and this entry for that map.
/// Its user drew a wall, loaded a file, pressed Undo, and chose a search and a tool.
const KEY: &str = "`astar-kit playground ${location.pathname} 2252279831`";
const ENTRY: &str = concat!(
	r#"{"files":[{"name":"given.txt","text":"moves 4\nS..G\n....\n"},"#,
	r#"{"name":"given.txt","text":"moves 4\nS#.G\n....\n"},"#,
	r#"{"name":"lake.txt","text":"moves 8\nheuristic zero\nfrom 0,0\n~~#\n~.G\n"}],"#,
	r#""position":1,"search":"greedy","tool":"erase"}"#
);

fn store(page: &mut Browser, storage: &str, entry: &str) {
	page.value(&format!("{storage}.setItem({KEY}, {entry:?})"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_stored_drawing_opens_with_its_history_and_its_choices() {
	let mut page = playground(DESKTOP, GIVEN_MAP);
	page.value("localStorage.clear()");
	store(&mut page, "localStorage", ENTRY);
	page.reload();
	assert!(page.text("about").starts_with("Greedy"));
	assert_eq!(page.property("erase", "checked"), "true");
	assert_eq!(page.saved_file(), "moves 4/S#.G/....");

	// After each step, the page reads the history back in its present format.
	let steps = [
		("redo", "lake.txt", "moves 8/heuristic zero/from 0,0/~~#/~.G"),
		("undo", "given.txt", "moves 4/S#.G/...."),
		("undo", "given.txt", "moves 4/S..G/...."),
	];
	for (button, name, file) in steps {
		page.click(button);
		page.reload();
		assert_eq!([page.text("name"), page.saved_file()], [name, file]);
	}
	// A page of version 0.1 may still need the entry.
	assert_eq!(page.value(&format!("localStorage.getItem({KEY})")), ENTRY);
}

#[test]
#[ignore = "needs Chromium"]
fn the_drawings_of_another_map_and_of_an_open_tab_are_listed_and_can_be_deleted() {
	let mut page = playground(DESKTOP, GIVEN_MAP);
	store(&mut page, "localStorage", ENTRY);
	// Version 0.1 also kept a copy for each tab, which could differ.
	store(&mut page, "sessionStorage", &ENTRY.replace("S#.G", "S.#G"));
	page.open_map("G.S", "");
	page.reload();
	assert_eq!(page.all_drawings(), ["moves 4/S#.G/....", "moves 4/S.#G/...."]);
	page.delete_drawing(1);
	assert_eq!(page.value(&format!("localStorage.getItem({KEY})")), "null");
}
