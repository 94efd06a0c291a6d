//! The maps that `explain grid` reads, and those that it refuses.
use super::{cell, explain, without_times};
use crate::process::read;

fn cost(map: &str) -> String {
	cell(&explain("grid -", map).quiet(), "A*", 1).to_string()
}

#[test]
fn spaces_between_cells_are_skipped() {
	for map in [
		"S # G/. . .",
		"  S # G /  . . . ",
		"S\t#\tG/.\t.\t.",
		"S   #   G/.   .   .",
		"S # G/...",
		"2 3/S # G/. . .",
		"0 0 0/1 1 0/1 1 0",
	] {
		assert_eq!(cost(map), "4", "{map}");
	}
	// With no dot, a size line or a tab shows that the gaps are no floor.
	assert_eq!([cost("2 2/S G/# #"), cost("S\tG")], ["1", "1"]);
}

#[test]
fn commas_brackets_and_e_are_read() {
	let clean = without_times(&explain("grid -", "S../#.G").quiet());
	for map in [
		"S../#.E",
		"0,0,0/1,0,0",
		"2, 3/0, 0, 0,/1, 0, 0,",
		"[[0,0,0],[1,0,0]]",
		"[/  [0, 0, 0],/  [1, 0, 0],/]",
		"[[0 0 0]/ [1 0 0]]",
		"[[0, 0,/ 0], [1,/ 0, 0]]",
		"[0,0,0]/[1,0,0]",
		"{{0, 0, 0}, {1, 0, 0}}",
		"S, ., ./#, ., E",
	] {
		assert_eq!(without_times(&explain("grid -", map).quiet()), clean, "{map}");
	}
	assert_eq!([cost("[[0,0],[1,0]]"), cost("0,0,0")], ["2", "2"]);
}

#[test]
fn spaces_as_floor_are_never_misread_in_silence() {
	for map in [
		"S #/# #/# G",
		"S G",
		"S  G/#  #",
		"#####/#S G#/#####",
		"S# / #G",
		"S#/ #G",
		"3 3/S #/# #/# G",
		"#####/#S. #/#  G#",
	] {
		explain("grid -", map).refused("floor as \".\"");
	}
	for doubtful in ["S#G/   ", "   /S#G", "S# /#G ", "S. #/# .#/#. G"] {
		assert!(explain("grid -", doubtful).stderr.contains("Spaces are not cells"), "{doubtful}");
	}
}

#[test]
fn the_kits_own_maps_are_read() {
	for sample in 1..=4 {
		let file = |ending| format!("problems/cses_labyrinth/samples/{sample}.{ending}");
		let length = read(file("out")).lines().nth(1).unwrap_or("none").to_string();
		assert_eq!(cost(&read(file("in"))), length);
	}
	assert_eq!(cost("A.#/..B"), "3");
	// `1 1` is a size above one cell, and otherwise a matrix's row.
	assert_eq!(cost("1 1/0"), "0");
	assert!(explain("grid -", "1 1/0 0").stdout.starts_with("2x2 grid"));
}

#[test]
fn a_digit_is_a_cost_but_not_in_a_size_line() {
	for map in ["S2/3G", "2 2/S2/3G", "2 2/S 2/3 G", "S,2/3,G", "[[S, 2], [3, G]]", "22/S2/3G"] {
		assert_eq!(cost(map), "3", "{map}");
	}
	assert!(explain("grid -", "2 2/S ./. G").quiet().starts_with("2x2 grid"));
}

#[test]
fn a_matrix_with_no_0_holds_costs() {
	// The cheapest route enters 1, 1, 4, 1 and 1.
	for map in [
		"1132/9141/2811",
		"1 1 3 2/9 1 4 1/2 8 1 1",
		"3 4/1132/9141/2811",
		"[[1,1,3,2],[9,1,4,1],[2,8,1,1]]",
		"\u{feff}1,1,3,2\r/\r/9,1,4,1\r/2,8,1,1\r/",
	] {
		assert_eq!(cost(map), "8", "{map}");
	}
	// In the last four, the first row looks like a size that does not fit the rest.
	for (map, least) in [
		("239/452", "10"),
		("9/1/2", "3"),
		("1 1/2 3", "4"),
		("1 3/2 4", "6"),
		("[[3,2],[1,5],[2,4]]", "7"),
	] {
		assert_eq!(cost(map), least, "{map}");
	}
}

#[test]
fn one_number_above_a_square_map_is_its_size() {
	for map in
		["3/0 0 0/1 1 0/0 0 0", "3/000/110/000", "3/S../##./..G", "3/[[1,1,1],[9,9,1],[1,1,1]]"]
	{
		assert_eq!(cost(map), "4", "{map}");
	}
	for side in [2, 10, 11, 22, 100] {
		let map = format!("{side}{}", format!("/{}", "0".repeat(side)).repeat(side));
		assert_eq!(cost(&map), (2 * side - 2).to_string());
	}
}

#[test]
fn one_number_that_is_as_long_as_the_next_row_is_a_row() {
	let padded_ten = format!("0000000010{}", "/0000000000".repeat(10));
	for (map, size) in [("2/S/G", "3x1"), ("00/10", "2x2"), (&padded_ten, "11x10"), ("7", "1x1")] {
		assert!(explain("grid -", map).quiet().starts_with(size), "{map}");
	}
}

#[test]
fn a_file_with_two_meanings_gets_a_message_that_names_both() {
	let refusals = [
		("0 0/0 2", ["Line 1 has a 0, as in a maze", "Line 2 has a digit above 1"]),
		("S1G", ["a cell of a maze", "or a cost"]),
		("3/000/000", ["must be 3x3, but it is 2x3", "If it is a row, it must have length 3"]),
		("1132/914/2811", ["If this is a size", "If it is a row, it must have length 3"]),
	];
	for (map, meanings) in refusals {
		let ran = explain("grid -", map);
		for meaning in meanings {
			ran.refused(meaning);
		}
	}
	// Version 0.2 read these files, so they keep the meaning that they had there.
	let warnings = [
		("111/111", "2x3", "none", "read as a wall, and not as a cost"),
		("1/0", "2x1", "none", "read as a row. If it is the size"),
		("from 0,0/to 1,1/2 2/3 4/5 6", "2x2", "10", "read as the size. If they are costs"),
	];
	for (map, size, least, meanings) in warnings {
		let ran = explain("grid -", map);
		assert!(ran.stdout.starts_with(size) && ran.stderr.contains(meanings), "{ran:?}");
		assert_eq!(cell(&ran.stdout, "A*", 1), least);
	}
}

#[test]
fn bad_maps_are_named() {
	let cases = [
		("grid -", "", "no map rows"),
		("grid -", "S../.G", "line 2: This row has length 2, but the first has length 3"),
		("grid -", "S.S/..G", "line 1: This is the second start"),
		("grid -", "../.G", "no start S. Mark one, or add --from"),
		("grid -", "0 0/0 x", "line 2: A cell must be a digit or one of"),
		("grid -", "3 2/0 0/0 0", "says 3x2, but the map is 2x2"),
		("grid -", "99999 99999/0", "line 1: A map can have at most"),
		("grid -", "type octile/height 99999/width 99999", "the width"),
		("grid - --to 0,2", "SG", "0,2 is outside the 1x2 map"),
		("grid - --from 1", "SG", "row,column"),
		("grid src", "", "Cannot read"),
		("grid -", "AGB", "the second goal"),
		("grid -", "SGE", "the second goal"),
		("grid -", "0,0,0/0,10", "line 2: In a row with commas"),
		("grid -", "0,,0/0,0", "line 1: In a row with commas"),
		("grid -", "[[0,0],/[0]]", "line 2: This row has length 1"),
		("grid -", "[[0,0],[0,0]", "last bracket"),
		("grid -", "[[[0]]]", "The brackets must be"),
		("grid -", "12 12", "no map rows"),
		("grid -", "Costs/1,2,3/4,5,6", "line 1: A cell must be a digit or one of"),
		("grid -", "1 12 3/4 5 16", "line 1: A cost is one digit"),
		("grid -", "10 20 30/40 50 60", "line 1: A cost is one digit"),
		("grid -", "3/000/00/000", "line 3: This row has length 2"),
		("grid -", "S 23 ./. 45 G", "line 1: A cost is one digit"),
		("grid -", "3 3 2/S../.../..G", "line 1: A cost is one digit"),
	];
	for (arguments, input, cause) in &cases {
		explain(arguments, input).refused(cause);
	}
}
