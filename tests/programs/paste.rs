//! Snippets and solutions as a judge gets them. CI runs these again on rustc 1.56.0.
use crate::catalog::{PROBLEMS, SNIPPETS};
use crate::judging::assert_passes;
use crate::process::{compile, kit, run};
use crate::scratch::Scratch;
use std::process::Command;

/// No flag at all is edition 2015. An old compiler, named by `ASTAR_KIT_RUSTC`, has no 2024.
fn editions() -> &'static [&'static [&'static str]] {
	let all: &[&[&str]] = &[&[], &["--edition=2018"], &["--edition=2021"], &["--edition=2024"]];
	&all[..if std::env::var_os("ASTAR_KIT_RUSTC").is_some() { 3 } else { 4 }]
}

/// Has imports and names that the snippets also use.
const USER: &str = "use std::cmp::Reverse;\nuse std::collections::BinaryHeap;\nstruct Node;\n\
    fn main() { let _ = (Node, BinaryHeap::from(vec![Reverse(1)])); }\n";

fn check_in_all_editions(source: &str) {
	for edition in editions() {
		let flags = [edition, &["--emit=metadata"][..]].concat();
		compile(&Scratch::new().unwrap(), source, &flags);
	}
}

#[test]
fn each_snippet_compiles_alone() {
	for snippet in SNIPPETS {
		check_in_all_editions(&format!("{USER}{}", snippet.source));
	}
}

/// The example in the header, changed as the header says for a file where the snippet is pasted.
/// An example that reads input is only compiled.
fn example(source: &str) -> String {
	let header: Vec<_> =
		source.lines().filter_map(|line| line.trim().strip_prefix("//!")).collect();
	let code = header.join("\n").split("```").nth(1).unwrap().replace("astar_kit::", "");
	match code.strip_prefix("no_run") {
		Some(code) => format!("if false {{{code}}}\n"),
		None => format!("{{{code}}}\n"),
	}
}

#[test]
fn all_snippets_together_run_their_examples() {
	let examples: String = SNIPPETS.iter().map(|snippet| example(snippet.source)).collect();
	let snippets: String = SNIPPETS.iter().map(|snippet| snippet.source).collect();
	let (source, folder) =
		(format!("fn main() {{\n{examples}}}\n{snippets}"), Scratch::new().unwrap());
	check_in_all_editions(&source);
	let output = run(&mut Command::new(compile(&folder, &source, &["-O"])), "").quiet();
	assert!(output.ends_with("57 YES\n"), "{output}");
}

#[test]
fn snippets_paste_beside_each_other() {
	for snippet in SNIPPETS {
		let (name, source) = (snippet.name, snippet.source);
		assert!(source.starts_with(&format!("#[allow(dead_code)]\npub mod {name} {{\n")));
		let code = String::from_iter(source.lines().filter(|line| !line.trim().starts_with("//")));
		for banned in ["crate::", "super::", "unsafe", "thread", "macro_export", "cfg(test)"] {
			assert!(!code.contains(banned), "{name} has {banned}");
		}
	}
}

#[test]
#[ignore = "compiles every problem"]
fn every_bundle_compiles_and_passes_its_samples() {
	let plain =
		PROBLEMS.iter().filter(|it| it.plain.is_some()).map(|it| (it, "bundle --plain --strip"));
	for (problem, command) in PROBLEMS.iter().map(|it| (it, "bundle")).chain(plain) {
		let bundle = run(kit(command).arg(problem.name), "").succeeded();
		check_in_all_editions(&bundle);
		let folder = Scratch::new().unwrap();
		assert_passes(problem.name, &compile(&folder, &bundle, &["-O"]), &problem.file("samples"));
	}
}

#[test]
#[cfg(target_os = "linux")]
fn forty_million_dense_states_fit_in_512_mb_of_address_space() {
	let user = "fn main() {
		let mut search = dense_astar::DenseSearch::new(40_000_000);
		search.run([39_999_990], |v, _, out| out.push(v + 1, 1), |_| 0, |v| v == 39_999_999);
		println!(\"{:?}\", search.cost(39_999_999));
	}\n";
	let source = format!("{user}{}", crate::catalog::snippet("dense_astar").unwrap().source);
	let folder = Scratch::new().unwrap();
	let program = compile(&folder, &source, &[]);
	let mut limited = Command::new("sh");
	limited.args(["-c", "ulimit -v 524288 && exec \"$0\""]).arg(program);
	assert_eq!(run(&mut limited, "").quiet(), "Some(9)\n");
}
