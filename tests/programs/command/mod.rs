//! `list`, `show`, `bundle`, and the conventions of every command.
mod browsing;
mod bundled_programs;
mod bundling;
mod outputs;

use crate::process::{kit, run, write, Ran};
use crate::scratch::Scratch;

/// A user's files, as (name, content). The first is the solution.
type Files<'a> = &'a [(&'a str, &'a str)];

fn call(arguments: &str) -> Ran {
	run(&mut kit(arguments), "")
}

/// From another folder than the solution's.
fn bundle_in(folder: &Scratch, files: Files, flags: &str) -> Ran {
	let paths: Vec<_> = files.iter().map(|(name, text)| write(folder, name, text)).collect();
	run(kit(&format!("bundle {flags}")).arg(&paths[0]), "")
}

fn bundle(source: &str) -> Ran {
	bundle_in(&Scratch::new().unwrap(), &[("моё решение.rs", source)], "")
}

#[test]
fn help_and_version() {
	for command in ["list", "show", "bundle", "test", "run", "stress", "cases", "explain grid"] {
		let usage = format!("Usage: astar-kit {command}");
		assert!(call(&format!("{command} --help")).quiet().starts_with(&usage), "{command}");
	}
	assert_eq!(call("--help").quiet(), call("").quiet());
	assert_eq!(call("--version").quiet(), format!("astar-kit {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_map_or_a_graph_may_have_the_spaces_of_a_web_page() {
	for (arguments, input, expected) in [
		("explain grid -", "2 3\nS # G\n. . .\n \n", "A* 4 "),
		("explain graph - --from S --to T", "S A 1\nA T 2\nA 2\n", "cost: 3 "),
	] {
		let output = run(&mut kit(arguments), input.replace(' ', "\u{a0}")).quiet();
		let words: Vec<&str> = output.split_whitespace().collect();
		assert!(words.join(" ").contains(expected), "{output}");
	}
}

#[test]
fn wrong_calls_are_refused_with_the_nearest_name() {
	let calls = [
		("bundel", "Did you mean \"bundle\""),
		("show grid_aster", "Did you mean \"grid_astar\""),
		("show astar Labyrinth", "Did you mean \"cses_labyrinth\""),
		("show flow", "named \"flow\".\n"),
		("show yen\u{200b}", r#"named "yen\u{200b}""#),
		("show Dijkstra", "use plain_astar"),
		("show", "Give a name"),
		("show --vscode hdu_eight", "needs a snippet"),
		("show --vscode=1", "takes no value"),
		("show yen --solution", "needs a problem"),
		("show --solution", "Give a name"),
		("show hdu_eight --solution --vscode", "together"),
		("list all", "no argument"),
		("bundle hdu_8", "Did you mean \"hdu_eight\""),
		("bundle missing.rs", "Cannot read \"missing.rs\""),
		("bundle src/lib.rs --plain", "needs a problem"),
		("bundle a.rs b.rs", "only one file"),
		("test", "Give one file or problem"),
		("test main.rs", "--samples DIR or --problem NAME"),
		("test a.rs --problme x", "Did you mean \"--problem\""),
		("test hdu_8", "Did you mean \"hdu_eight\""),
		("test main.rs --problem hdu_8", "Did you mean \"hdu_eight\""),
		("test main.rs --problem hdu_eight --plain", "needs a problem"),
		("test hdu_eight --edition", "needs a value"),
		("test hdu_eight --edition 2020", "one of 2015"),
		("test hdu_eight --edition=2018 --edition 2018", "twice"),
		("test hdu_eight --time-limit NaN", "seconds"),
		("test hdu_eight --memory-limit 0", "megabytes"),
		("test hdu_eight --tolerance -1", "a number"),
		("run", "Give the file"),
		("cases hdu_eight", "a problem and a folder"),
		("stress a.rs --problem hdu_8", "Did you mean"),
		("explain grd x", "Did you mean \"grid\""),
	];
	for (arguments, cause) in &calls {
		call(arguments).refused(cause);
	}
}
