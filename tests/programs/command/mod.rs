//! `list`, `show`, `bundle`, and the conventions of every command.
mod browsing;
mod bundled_programs;
mod bundling;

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
	for command in
		["", "list", "show", "bundle", "test", "run", "stress", "cases", "explain", "explain grid"]
	{
		assert!(call(&format!("{command} --help")).quiet().contains("Example:\n  astar-kit "));
	}
	assert_eq!(call("--version").quiet(), format!("astar-kit {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn wrong_calls_are_refused_with_the_nearest_name() {
	let calls = [
		("bundel", "did you mean \"bundle\""),
		("show grid_aster", "did you mean \"grid_astar\""),
		("show astar Labyrinth", "did you mean \"cses_labyrinth\""),
		("show", "expected a name"),
		("show --vscode hdu_eight", "takes snippets"),
		("show --vscode=1", "takes no value"),
		("show yen --solution", "takes problems"),
		("show --solution", "expected a name"),
		("show hdu_eight --solution --vscode", "do not go together"),
		("list all", "no argument"),
		("bundle hdu_8", "did you mean \"hdu_eight\""),
		("bundle missing.rs", "cannot read \"missing.rs\""),
		("bundle src/lib.rs --plain", "takes a problem"),
		("bundle a.rs b.rs", "expected one file"),
		("test", "expected a problem"),
		("test main.rs", "after --solution"),
		("test --solution src/lib.rs", "--samples"),
		("test hdu_eight --soluton x", "did you mean \"--solution\""),
		("test hdu_eight --edition", "needs a value"),
		("test hdu_eight --edition 2020", "one of 2015"),
		("test hdu_eight --edition=2018 --edition 2018", "twice"),
		("test hdu_eight --time-limit NaN", "seconds"),
		("test hdu_eight --memory-limit 0", "megabytes"),
		("test hdu_eight --tolerance -1", "a number"),
		("test practice_maze --plain --solution a.rs", "do not go together"),
		("run", "expected a file"),
		("cases hdu_eight", "a problem and a folder"),
		("stress a.rs --problem hdu_8", "did you mean"),
		("explain grd x", "did you mean \"grid\""),
	];
	calls.iter().for_each(|(arguments, cause)| call(arguments).refused(cause));
}
