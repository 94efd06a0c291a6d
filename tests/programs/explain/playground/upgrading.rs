//! What versions 0.1 and 0.2 stored in the browser or saved in a file opens whole.
use super::page::{playground, Action, DESKTOP};
use crate::explain::browser::Browser;
use crate::explain::{cell, explain};

pub const GIVEN_MAP: &str = "S..G/....";
/// The page of version 0.1 wrote this key and this entry for that map.
/// Its user drew a wall, loaded a file, pressed Undo, and chose a search and a tool.
pub const KEY: &str = "`astar-kit playground ${location.pathname} 2252279831`";
pub const ENTRY: &str = concat!(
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

/// The page of version 0.2 wrote these entries for the given map. Its user drew a wall and a swamp,
/// chose 8 moves, pressed Undo, made a new map, and pressed Undo again.
const STORE_AS_VERSION_0_2: &str = r#"{
	const page = `${location.pathname} 2252279831`;
	const keys = [`astar-kit drawing 1798750903377 2087967177 ${page}`, `astar-kit drawing 1798750903443 744040751 ${page}`];
	localStorage.clear();
	localStorage.setItem(`astar-kit choices ${page}`, '{"search":"A*","tool":"swamp","swampCost":5,"speed":null}');
	localStorage.setItem(keys[0], '{"steps":['
		+ '{"name":"given.txt","map":{"rows":2,"cols":4,"cells":"8b","start":0,"goal":3},"moves":"4","heuristic":null},'
		+ '{"name":"given.txt","map":{"rows":2,"cols":4,"cells":"za6z","start":0,"goal":3},"moves":"4","heuristic":null},'
		+ '{"name":"given.txt","map":{"rows":2,"cols":4,"cells":"5z2fz","start":0,"goal":3},"moves":"4","heuristic":null},'
		+ '{"name":"given.txt","map":{"rows":2,"cols":4,"cells":"8z","start":0,"goal":3},"moves":"8","heuristic":null}],"position":2}');
	localStorage.setItem(keys[1], '{"steps":['
		+ '{"name":"New map","map":{"rows":2,"cols":4,"cells":"8b","start":4,"goal":7},"moves":"4","heuristic":null}],"position":0}');
	sessionStorage.setItem(`astar-kit tab ${page}`, JSON.stringify({ keys, currentKey: keys[0] }));
}"#;

#[test]
#[ignore = "needs Chromium"]
fn the_drawings_of_version_0_2_open_with_all_their_changes() {
	let ways_to_open: [Action; 2] = [
		|page| page.reload(),
		|page| {
			page.open_map("G.S", "");
			page.open_drawing(1);
			page.restart(DESKTOP);
			page.open_map("G.S", "");
		},
	];
	for open in ways_to_open {
		let mut page = playground(DESKTOP, GIVEN_MAP);
		page.value(&format!("(() => {STORE_AS_VERSION_0_2})()"));
		open(&mut page);
		assert_eq!(page.saved_file(), "moves 4/S#.G/.55.");
		let steps = [
			("redo", "moves 8/S#.G/.55."),
			("undo", "moves 4/S#.G/.55."),
			("undo", "moves 4/S#.G/...."),
			("undo", "moves 4/S..G/...."),
		];
		for (button, file) in steps {
			page.click(button);
			assert_eq!(page.saved_file(), file);
		}
		assert_eq!(page.all_drawings(), ["moves 4/..../S..G", "moves 4/S..G/...."]);
	}
}

/// The page of the release bed0887 saved only the rows. It left out an endpoint that was not on floor.
#[test]
#[ignore = "needs Chromium"]
fn maps_saved_by_the_first_release_load_whole() {
	let mut page = playground(DESKTOP, "moves 8/heuristic zero/S.G");
	for rows in ["S.#~/.##~/...G", "G/./#/S", "SG"] {
		let message = page.load("map.txt", &format!("{rows}\n"));
		assert!(!message.contains("has no"), "{message}");
		assert_eq!(page.saved_file(), format!("moves 4/{rows}"));
	}
	let message = page.load("map.txt", "~~#\n~G.\n");
	assert!(
		message.contains("The file has no start, so the page put it on cell 1,2."),
		"{message}"
	);
	assert_eq!(page.saved_rows(), "~~#/~GS");
}

/// The page of the release f9a6f68 wrote settings above the rows, also for an endpoint off the floor.
#[test]
#[ignore = "needs Chromium"]
fn maps_saved_with_settings_load_whole() {
	let mut page = playground(DESKTOP, "S.G");
	let files = [
		("moves 4/S.#G/#.../..#.", "5"),
		("moves 8/heuristic chebyshev/S.#./.~#G/....", "4"),
		("moves octile/from 0,0/to 1,1/~~#/~~.", "1.414"),
		("moves 8-one-side/heuristic zero/from 0,1/.#G", "no path"),
		("moves 8-both-sides/to 0,0/S.", "0"),
	];
	for (file, cost) in files {
		page.load("map.txt", &format!("{file}\n"));
		assert_eq!([page.saved_file(), page.cost()], [file, cost]);
		let printed = explain("grid -", file).stdout;
		assert_eq!(cell(&printed, "A*", 1), cost.replace("no path", "none"));
	}
}
