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
fn bad_maps_are_named() {
	let cases = [
		("grid -", "", "no map rows"),
		("grid -", "S../.G", "line 2: This row has length 2, but the first has length 3"),
		("grid -", "S.S/..G", "line 1: This is the second start"),
		("grid -", "../.G", "no start S. Mark one, or add --from"),
		("grid -", "0 0/0 2", "this is '2'"),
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
		("grid -", "2 2", "no map rows"),
		("grid -", "S1G", "this is '1'"),
		("grid -", "S 23 ./. 45 G", "line 1: A cost is one digit"),
		("grid -", "3 3 2/S../.../..G", "line 1: A cost is one digit"),
	];
	for (arguments, input, cause) in &cases {
		explain(arguments, input).refused(cause);
	}
}
