//! `list`, `show`, `bundle`, and the conventions of every command.
use crate::catalog::{problem_names, snippet, snippet_names, PROBLEMS, SNIPPETS};
use crate::process::{kit, run, write, Ran};
use crate::scratch::Scratch;

fn call(arguments: &str) -> Ran {
	run(&mut kit(arguments), "")
}

fn bundle(source: &str) -> Ran {
	let folder = Scratch::new().unwrap();
	run(kit("bundle").arg(write(&folder, "моё решение.rs", source)), "")
}

#[test]
fn help_and_version() {
	for command in ["", "list", "show", "bundle", "test", "explain", "explain grid"] {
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
		("list all", "no argument"),
		("bundle hdu_8", "did you mean \"hdu_eight\""),
		("bundle missing.rs", "cannot read \"missing.rs\""),
		("bundle a.rs b.rs", "expected one file"),
		("test", "expected a problem"),
		("test main.rs", "after --solution"),
		("test --solution src/lib.rs", "--samples"),
		("test hdu_eight --soluton x", "did you mean \"--solution\""),
		("test hdu_eight --edition", "needs a value"),
		("test hdu_eight --edition 2020", "one of 2015"),
		("test hdu_eight --edition=2018 --edition 2018", "twice"),
		("test hdu_eight --time-limit NaN", "seconds"),
		("explain grd x", "did you mean \"grid\""),
	];
	calls.iter().for_each(|(arguments, cause)| call(arguments).refused(cause));
}

#[test]
fn list_has_a_line_for_each() {
	let list = call("list").quiet();
	let rows = list.lines().filter_map(|line| line.strip_prefix("  ")?.split_once(' '));
	assert!(rows.clone().map(|row| row.0).eq(snippet_names().chain(problem_names())));
	assert!(rows.clone().all(|row| row.1.ends_with('.')), "a summary is one whole line");
}

#[test]
fn show_gives_snippets_whole_and_problems_without_their_solution() {
	let source = |name| snippet(name).unwrap().source;
	assert_eq!(call("show yen jps yen").quiet(), format!("{}\n{}", source("yen"), source("jps")));
	for problem in PROBLEMS {
		let shown = call(&format!("show {}", problem.name)).quiet();
		let parts =
			["Task: ", "Input: ", "Output: ", problem.samples[0].1, problem.samples[0].2.unwrap()];
		assert!(parts.iter().all(|part| shown.contains(part)), "{shown}");
		assert!(["State:", "Heuristic:"]
			.iter()
			.all(|s| problem.source.contains(s) && !shown.contains(s)));
	}
}

/// Takes one layer of backslashes off, where each of `special` must have one.
fn unescape(text: &str, special: &[char]) -> String {
	let (mut chars, mut plain) = (text.chars(), String::new());
	while let Some(c) = chars.next() {
		assert!(!special.contains(&c), "{c:?} is bare in {text:?}");
		plain.push(if c == '\\' { chars.next().unwrap() } else { c });
	}
	plain
}

#[test]
fn editor_snippets_decode_to_the_source() {
	let file = call("show --vscode").quiet();
	let mut decoded = String::new();
	for line in file.lines().filter_map(|line| line.strip_prefix("      \"")) {
		let json = line.trim_end_matches(',').strip_suffix('"').unwrap();
		assert!(!json.contains(char::is_control));
		decoded += &(unescape(&unescape(&json.replace("\\u0009", "\t"), &['"']), &['$']) + "\n");
	}
	assert_eq!(decoded, SNIPPETS.iter().map(|snippet| snippet.source).collect::<String>());
}

#[test]
fn bundles_are_small_and_stable() {
	for problem in PROBLEMS {
		let bundled = call(&format!("bundle {}", problem.name)).quiet();
		assert!(bundled.starts_with(problem.source) && bundled.len() < 40_000, "{}", problem.name);
		assert_eq!(bundle(&bundled).quiet(), bundled);
	}
}

#[test]
fn a_bundle_holds_only_what_the_code_names() {
	let sources: [(&str, &[&str]); 7] = [
		("use astar_kit::grid_astar::Grid; // no last newline, no yen", &["grid_astar"]),
		("\u{feff}use astar_kit::{\r\n yen::{self, X},\r\n {jps as j},\r\n};", &["jps", "yen"]),
		("use astar_kit::*; fn f<'a>() { '\"'; '\\''; yen::x(\"jps \\\" jps\") }", &["yen"]),
		(
			"/* /* jps */ mod astar_kit */ r#\"\" astar_kit::no \"#; astar_kit :: yen::f(a, b)",
			&["yen"],
		),
		("fn astar() {} // astar_kit::yen", &[]),
		("fn main() { let scanner = \"é\"; }", &[]),
		("use astar_kit::*;", &[]),
	];
	for (source, names) in sources {
		let snippets: String = names.iter().map(|name| snippet(name).unwrap().source).collect();
		let module = if names.is_empty() {
			String::new()
		} else {
			format!("\nmod astar_kit {{\n{snippets}}}\n")
		};
		assert!(bundle(source).quiet() == format!("{source}{module}"), "{source}");
	}
	bundle("use astar_kit::epstein::Walks;").refused("did you mean \"eppstein\"");
	bundle("use astar_kit::{yen::{a, b}, Grid};").refused("no snippet named \"Grid\"");
	bundle("extern crate astar_kit;").refused("extern crate");
	bundle("f\0n\0").refused("UTF-16");
	bundle("").refused("empty");
}
