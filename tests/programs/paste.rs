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
#[ignore = "runs the compiler a hundred times"]
fn each_snippet_compiles_alone() {
	for snippet in SNIPPETS.iter() {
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
	assert!(output.starts_with("overestimates: h(2) = 2"), "{output}");
}

#[test]
fn snippets_paste_beside_each_other() {
	for snippet in SNIPPETS.iter() {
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

/// Runs `user`, with `dense_astar` pasted after it, in so many megabytes of address space.
#[cfg(target_os = "linux")]
fn run_dense_search(user: &str, megabytes: usize) -> String {
	let source = format!("{user}{}", crate::catalog::snippet("dense_astar").unwrap().source);
	let folder = Scratch::new().unwrap();
	let program = compile(&folder, &source, &["-O"]);
	let mut limited = Command::new("sh");
	limited.args(["-c", &format!("ulimit -v {} && exec \"$0\"", megabytes * 1024)]).arg(program);
	run(&mut limited, "").quiet()
}

#[test]
#[cfg(target_os = "linux")]
fn a_reused_dense_search_does_not_grow_from_call_to_call() {
	// Each call fills another bucket with 200,000 states.
	let user = "fn main() {
		let mut search = dense_astar::DenseSearch::new(200_001);
		let mut total = 0;
		for cost in 1..=300 {
			let moves = |_, _, out: &mut dense_astar::Frontier| (1..=200_000).for_each(|v| out.push(v, cost));
			total += search.distance([0], moves, |_| 0, |v| v > 0).unwrap();
		}
		println!(\"{}\", total);
	}\n";
	assert_eq!(run_dense_search(user, 32), format!("{}\n", 300 * 301 / 2));
}

#[test]
#[cfg(target_os = "linux")]
fn forty_million_dense_states_fit_in_512_mb_of_address_space() {
	let user = "fn main() {
		let mut search = dense_astar::DenseSearch::new(40_000_000);
		let path = search.path([39_999_990], |v, _, out| out.push(v + 1, 1), |_| 0, |v| v == 39_999_999);
		println!(\"{:?}\", path.map(|path| path.cost));
	}\n";
	assert_eq!(run_dense_search(user, 512), "Some(9)\n");
}
