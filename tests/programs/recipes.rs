//! The guide's whole programs, copied into a file and given to `astar-kit run`.
use crate::docs::blocks;
use crate::process::{kit, read, run, write};
use crate::scratch::Scratch;

/// With `--debug`, an overflow panics.
fn output_of(program: &str) -> String {
	let folder = Scratch::new().unwrap();
	run(kit("run --debug").arg(write(&folder, "main.rs", program)), "").quiet()
}

#[test]
#[ignore = "compiles every recipe"]
fn each_program_prints_what_its_comments_say() {
	for page in ["src/guide/recipes.md", "src/guide/heuristics.md"].map(read) {
		assert!(blocks(&page, "rust\n").next().is_some());
		for program in blocks(&page, "rust\n") {
			let comments = program.lines().filter_map(|line| line.split_once("// Output: "));
			let expected: String = comments.map(|(_code, output)| format!("{output}\n")).collect();
			assert!(!expected.is_empty(), "this program shows no output:\n{program}");
			assert_eq!(output_of(program), expected, "{program}");
		}
	}
}

#[test]
fn egyptian_fractions_do_not_overflow() {
	let page = read("src/guide/recipes.md");
	let program = blocks(&page, "rust\n").find(|program| program.contains("(19, 45)")).unwrap();
	// A brute force on exact fractions finds 134 sums of four terms, and no shorter one.
	let expected = "[12, 230, 116906, 47834428020]\n[12, 240, 9488, 11860]\n";
	assert_eq!(output_of(&program.replace("(19, 45)", "(52, 593)")), expected);
}
