//! Finds the snippets and the problems, and writes the lists that other programs include. Adding
//! a snippet, a problem or one of a problem's files therefore needs no edit in any list.
mod catalog;
mod code;
mod files;
mod plain_solutions;
mod problem_tests;

use files::{entries, has_extension, stem};
use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
	println!("cargo:rerun-if-changed=src/snippets");
	println!("cargo:rerun-if-changed=problems");
	let folder = |name| PathBuf::from(env::var_os(name).expect("Cargo sets this"));
	let root = folder("CARGO_MANIFEST_DIR");
	let out = folder("OUT_DIR");

	let mut snippets = entries(&root.join("src/snippets"))?;
	snippets.retain(|file| has_extension(file, "rs") && stem(file) != "mod");
	let mut problems = entries(&root.join("problems"))?;
	problems.retain(|problem| problem.join("main.rs").is_file());

	fs::write(out.join("catalog.rs"), catalog::list(&snippets, &problems))?;
	fs::write(out.join("plain_solutions.rs"), plain_solutions::list(&problems, &out)?)?;
	fs::write(out.join("problem_tests.rs"), problem_tests::modules(&problems))?;
	fs::write(out.join("worst_inputs.rs"), problem_tests::worst_inputs(&problems))
}
