//! Lists all that the command carries, for `src/cli/catalog.rs`. It leaves out the files of tests.
use crate::code::{embed, mount, optional};
use crate::files::{entries, has_extension, stem};
use std::path::{Path, PathBuf};

pub fn list(snippets: &[PathBuf], problems: &[PathBuf]) -> String {
	let mut code = String::from("pub static SNIPPETS: &[Snippet] = &[\n");
	for file in snippets {
		code += &format!("Snippet {{ name: {:?}, source: {} }},\n", stem(file), embed(file));
	}
	code += "];\npub static PROBLEMS: &[Problem] = &[\n";
	for problem in problems {
		code += &entry(problem);
	}
	code + "];\n"
}

fn entry(problem: &Path) -> String {
	// A problem with no samples, or half a pair, builds; the sample tests then name it.
	let mut samples = String::new();
	for input in entries(&problem.join("samples")).unwrap_or_default() {
		if has_extension(&input, "in") {
			let output = optional(&input.with_extension("out"), embed);
			samples += &format!("({:?}, {}, {}),", stem(&input), embed(&input), output);
		}
	}
	let source = embed(&problem.join("main.rs"));
	let plain = optional(&problem.join("plain.rs"), embed);
	let check = optional(&problem.join("judge/checker.rs"), |file| mount(file, "it::check"));
	let exports = "Generator { tiny: it::tiny, tiny_cases: it::TINY_CASES, recipes: it::RECIPES }";
	let generator = optional(&problem.join("judge/generator.rs"), |file| mount(file, exports));
	let needed = format!("name: {:?}, source: {}, samples: &[{}]", stem(problem), source, samples);
	let others = format!("plain: {}, check: {}, generator: {}", plain, check, generator);
	format!("Problem {{ {}, {} }},\n", needed, others)
}
