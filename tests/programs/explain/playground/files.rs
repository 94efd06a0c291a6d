//! Loading maps, and the messages about files.
use super::page::{playground, DESKTOP};
use crate::explain::{cell, explain};

#[test]
#[ignore = "needs Chromium"]
fn the_page_loads_what_the_command_loads() {
	let mut page = playground(DESKTOP, "S.G");
	let moving_ai = "type octile/height 2/width 3/map/.GT/WS.";
	let cases = [
		("\u{feff}2 2\r\n\r\nA#\r\n.B", "moves 4/S#/.G"),
		("S # G/.\t.\t.", "moves 4/S#G/..."),
		("0 0 1/1 0 0/", "moves 4/S.#/#.G"),
		("S#/.E", "moves 4/S#/.G"),
		("0,0,1/1, 0, 0,", "moves 4/S.#/#.G"),
		("[[0, 1], [0, 0]]", "moves 4/S#/.G"),
		("moves 8/2 3/{/  {0, 0,/   1},/  {1, 0, 0},/}", "moves 8/S.#/#.G"),
		("[[0 0 1]/ [1 0 0]]", "moves 4/S.#/#.G"),
		("[S, #]/[#, E]", "moves 4/S#/#G"),
		("1 1/0 0", "moves 4/from 0,0/##/.G"),
		("2 2/S2/9G", "moves 4/S2/9G"),
		("22/S2/3G", "moves 4/22/S2/3G"),
		("[[S, 4], [3, G]]", "moves 4/S4/3G"),
		("1 1/0", "moves 4/to 0,0/S"),
		("1132/9141/2811", "moves 4/S.32/9.4./28.G"),
		("[[3,2],[1,5],[2,4]]", "moves 4/from 0,0/to 2,1/32/.5/24"),
		("2 3/2 3 9/4 5 2", "moves 4/from 0,0/to 1,2/239/452"),
		("3/0 0 0/1 1 0/0 0 0", "moves 4/S../##./..G"),
		("2/23/45", "moves 4/from 0,0/to 1,1/23/45"),
		("2/3/4", "moves 4/from 0,0/to 2,0/2/3/4"),
		("2/S/G", "moves 4/2/S/G"),
		("to 0, 1\r\n\r\n  heuristic\tzero\r\nmoves 8\r\nS..G", "moves 8/heuristic zero/SG.."),
		(&format!("from 0,0/to 1,2/{moving_ai}"), "moves octile/S.#/~.G"),
		(&format!("moves 4/from 0,0/to 1,2/{moving_ai}"), "moves 4/S.#/~.G"),
	];
	for (content, saved) in cases {
		let message = page.load("a.txt", content);
		assert_eq!(page.saved_file(), saved, "{content:?}: {message}");
		let printed = explain("grid -", content).stdout;
		assert_eq!(
			page.cost().replace("no path", "none"),
			cell(&printed, "A*", 1).replace(".000", "")
		);
		page.load("saved.txt", saved);
		assert_eq!(page.saved_file(), saved);
	}
	assert!(page.load("a.map", moving_ai).contains("The file has no start"));
	assert_eq!(page.saved_file(), "moves octile/S.#/~.G");
}

#[test]
#[ignore = "needs Chromium"]
fn a_file_that_has_a_second_meaning_loads_with_a_note() {
	let mut page = playground(DESKTOP, "S.G");
	let cases = [
		("111/111", "###/###", "read as a wall, and not as a cost"),
		("1/0", "#/G", "read as a row. If it is the size"),
		("2 2/3 4/5 6", "34/56", "read as the size. If they are costs"),
	];
	for (content, rows, note) in cases {
		let message = page.load("a.txt", content);
		assert!(message.contains(note), "{message}");
		assert_eq!(page.saved_rows(), rows);
	}
}

#[test]
#[ignore = "needs Chromium"]
fn a_bad_file_is_refused_as_text_and_changes_nothing() {
	let mut page = playground(DESKTOP, "S#G/...");
	let cases = [
		("S./<img src=x>", "Line 2 contains \"<\""),
		("S../.G", "line 2 has length 2, but the first row has length 3"),
		("S #/# #/# G", "Spaces are not cells"),
		("S1G", "may be a cell of a maze or a cost"),
		("0 0/0 2", "as in a maze of 0 and 1. Line 2 has a digit above 1"),
		("3/000/000", "must be 3 × 3, but it is 2 × 3. If it is a row"),
		("S 23 ./. 45 G", "a cost is one digit"),
		("3 3 2/S../.../..G", "a cost is one digit"),
		("S.S/..G", "a second start"),
		("3 2/0 0/0 0", "the size 3 × 2, but its map is 2 × 2"),
		("S.G/..E", "a second goal"),
		("0,0,0/10,0", "Line 2 has commas"),
		("0,,0", "Line 1 has commas"),
		("[[0,0],/[0,0]", "last bracket"),
		("[[0,0],/[0,0]]]", "On line 2, the brackets"),
		("[]", "no map"),
		("", "no map"),
		("moves 8", "no map"),
		("S\0.\0G\0", "not UTF-8"),
		("type octile/map/..", "A height, a width"),
		("moves constructor/SG", "\"moves\" must be one of 4, 8"),
		("heuristic/SG", "\"heuristic\" must be one of manhattan"),
		("moves 4/moves 8/SG", "for the second time"),
		("from 0/SG", "a row and a column"),
		("to 0,2/SG", "outside the map"),
	];
	for (content, cause) in cases {
		let message = page.load("<img src=y>.txt", content);
		assert!(message.contains(cause), "{message}");
		assert_eq!(explain("grid -", content).code, Some(2), "{content}");
	}
	assert!(page.load("wide.txt", &".".repeat(601)).contains("600 rows and 600 columns"));
	assert!(page.load("huge.txt", &".\n".repeat(5_000_001)).contains("larger than 10 MB"));
	assert_eq!(page.saved_file(), "moves 4/S#G/...");

	page.load("<img src=y>.txt", "SG");
	assert_eq!([page.text("name"), page.value("document.images.length")], ["<img src=y>.txt", "0"]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_message_goes_when_the_drawing_changes() {
	let mut page = playground(DESKTOP, "S..G");
	page.saved_file();
	assert!(page.is_shown("command"));
	page.select("moves", "8");
	assert_eq!(page.text("status").trim(), "");

	page.load("bad.txt", "?");
	assert!(page.is_inside_the_window("status"));
	page.stroke(&[(0, 1)]);
	assert_eq!(page.text("status").trim(), "");

	page.load("good.txt", "SG");
	page.click("undo");
	assert_eq!(page.text("status").trim(), "");
}
