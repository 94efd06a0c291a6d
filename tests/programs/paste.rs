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

/// The example in the header, as a block in a file where the snippet is pasted.
fn example(source: &str) -> String {
	let header: Vec<_> =
		source.lines().filter_map(|line| line.trim().strip_prefix("//!")).collect();
	format!(
		"{{{}}}\n",
		header.join("\n").split("```").nth(1).unwrap().replace("astar_kit::", "crate::")
	)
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
fn snippets_keep_their_form() {
	let mut types = Vec::new();
	for snippet in SNIPPETS {
		let (name, source) = (snippet.name, snippet.source);
		assert!(source.starts_with(&format!("#[allow(dead_code)]\npub mod {name} {{\n")));
		for field in ["Use when:", "Requires:", "Time:", "Memory:", "Solves:"] {
			assert!(source.contains(&format!("//! - {field}")), "{name} lacks {field}");
		}
		for banned in ["crate::", "super::", "unsafe", "thread", "macro_export", "cfg(test)"] {
			assert!(!source.contains(banned), "{name} has {banned}");
		}
		for kind in ["pub struct ", "pub enum ", "pub trait "] {
			for rest in source.split(kind).skip(1) {
				let public = rest.split(|c: char| !c.is_alphanumeric()).next();
				assert!(!types.contains(&public), "glob imports would collide on {public:?}");
				types.push(public);
			}
		}
	}
}

#[test]
#[ignore = "compiles every problem"]
fn every_bundle_compiles_and_passes_its_samples() {
	for problem in PROBLEMS {
		let bundle = run(kit("bundle").arg(problem.name), "").quiet();
		check_in_all_editions(&bundle);
		let folder = Scratch::new().unwrap();
		assert_passes(problem.name, &compile(&folder, &bundle, &["-O"]), &problem.file("samples"));
	}
}
