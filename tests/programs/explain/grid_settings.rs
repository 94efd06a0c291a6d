//! The setting lines at the top of a map file.
use super::{cell, explain, without_times};

const MAP: &str = "S../.#./..G";

fn output(flags: &str, file: &str) -> String {
	without_times(&explain(&format!("grid - {flags}"), file).quiet())
}

#[test]
fn a_setting_line_does_what_its_option_does() {
	let by_options = output("--moves 8 --heuristic zero --from 0,1 --to 1,2", MAP);
	assert!(by_options.starts_with("3x3 grid, (0, 1) to (1, 2), h = zero"));
	assert_eq!(cell(&by_options, "A*", 1), "1");
	for lines in [
		"moves 8/heuristic zero/from 0,1/to 1,2/",
		"\u{feff}\r/to\t1, 2 \r/\r/  from 0,1\r/heuristic zero\r/moves  8\r/3 3\r/",
	] {
		assert_eq!(output("", &format!("{lines}{MAP}")), by_options);
	}
	let moving_ai = "from 0,0/to 1,1/moves 4/type octile/height 2/width 2/map/../..";
	assert_eq!(cell(&output("", moving_ai), "A*", 1), "2");
}

#[test]
fn an_option_wins_over_a_setting_line() {
	let file = format!("moves 8/heuristic zero/from 9,9/to 1,2/{MAP}");
	let flags = "--moves 4 --heuristic manhattan --from 0,0 --to 2,2";
	assert_eq!(output(flags, &file), output("", MAP));
}

#[test]
fn a_bad_setting_line_is_named() {
	let cases = [
		("moves 6/SG", "On line 1, the setting `moves` must be one of 4, 8,"),
		("/heuristic/SG", "On line 2, the setting `heuristic` must be one of manhattan"),
		("from 1/SG", "must be row,column"),
		("to 0,0/to 0,1/SG", "On line 2, the setting `to` appears for the second time"),
		("to 0,2/SG", "0,2 is outside the 1x2 map"),
		("moves 4/S./G", "ine 3"),
	];
	for (file, cause) in cases {
		explain("grid -", file).refused(cause);
	}
}
