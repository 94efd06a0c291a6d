//! Walks `src/snippets` and `problems`, and writes the lists that other programs include. Adding
//! a snippet, a problem or one of a problem's files therefore needs no edit in any list.
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Goes after a copy of a `plain.rs`, whose own `main` is private.
const PUBLIC_MAIN: &str = "
#[allow(clippy::incompatible_msrv, clippy::unit_arg)]
pub fn run_main() -> std::process::ExitCode {
	std::process::Termination::report(main())
}
";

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

	fs::write(out.join("catalog.rs"), catalog(&snippets, &problems))?;
	fs::write(out.join("plain_solutions.rs"), plain_solutions(&problems, &out)?)?;
	fs::write(out.join("problem_tests.rs"), problem_tests(&problems))?;
	fs::write(out.join("worst_inputs.rs"), worst_inputs(&problems))
}

/// For `catalog.rs`. It holds all that the command carries, and no file that only tests use.
fn catalog(snippets: &[PathBuf], problems: &[PathBuf]) -> String {
	let mut code = String::from("pub static SNIPPETS: &[Snippet] = &[\n");
	for file in snippets {
		code += &format!("Snippet {{ name: {:?}, source: {} }},\n", stem(file), embed(file));
	}
	code += "];\npub static PROBLEMS: &[Problem] = &[\n";
	for problem in problems {
		code += &catalog_entry(problem);
	}
	code + "];\n"
}

fn catalog_entry(problem: &Path) -> String {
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
	let check = optional(&problem.join("checker.rs"), |file| mount(file, "it::check"));
	let exports = "Generator { tiny: it::tiny, tiny_cases: it::TINY_CASES, recipes: it::RECIPES }";
	let generator = optional(&problem.join("generator.rs"), |file| mount(file, exports));
	let needed = format!("name: {:?}, source: {}, samples: &[{}]", stem(problem), source, samples);
	let others = format!("plain: {}, check: {}, generator: {}", plain, check, generator);
	format!("Problem {{ {}, {} }},\n", needed, others)
}

/// For `problems/run_plain.rs`. It also writes the copies of the solutions in `out`.
fn plain_solutions(problems: &[PathBuf], out: &Path) -> io::Result<String> {
	let mut code = String::from("const SOLUTIONS: &[Solution] = &[\n");
	for problem in problems {
		let plain = problem.join("plain.rs");
		if plain.is_file() {
			let copy = out.join(format!("{}_plain.rs", stem(problem)));
			fs::write(&copy, fs::read_to_string(plain)? + PUBLIC_MAIN)?;
			code += &format!("({:?}, {}),\n", stem(problem), mount(&copy, "it::run_main"));
		}
	}
	Ok(code + "];\n")
}

/// For `tests/programs/problems`. Each problem gets a module of tests.
fn problem_tests(problems: &[PathBuf]) -> String {
	let mut code = String::new();
	for problem in problems {
		code += &format!("mod {} {{\n", stem(problem).replace('-', "_"));
		for module in ["brute_force", "tests"] {
			let file = problem.join(module).with_extension("rs");
			if file.is_file() {
				code += &format!("#[path = {:?}] mod {};\n", file, module);
			}
		}
		let exports = "super::BruteForce {
			assert_in_bounds: brute_force::assert_in_bounds,
			assert_right: brute_force::assert_right,
		}";
		let brute_force = optional(&problem.join("brute_force.rs"), |_| exports.to_string());
		code += &format!("usual_tests!({:?}, {});\n}}\n", stem(problem), brute_force);
	}
	code
}

/// For the budget benchmark, and for the test that these inputs keep the bounds.
fn worst_inputs(problems: &[PathBuf]) -> String {
	let mut code = String::from("pub fn worst_inputs(problem: &str) -> Vec<String> {\n");
	code += "match problem {\n";
	for problem in problems {
		let worst = problem.join("worst.rs");
		if worst.is_file() {
			code += &format!("{:?} => {}\n", stem(problem), mount(&worst, "it::inputs()"));
		}
	}
	code + "_ => Vec::new(),\n}\n}\n"
}

/// An expression in which the file is the module `it`.
fn mount(file: &Path, expression: &str) -> String {
	format!("{{ #[path = {:?}] mod it; {} }}", file, expression)
}

/// An `Option` that holds the file's code if the file is there.
fn optional(file: &Path, code: impl Fn(&Path) -> String) -> String {
	if file.is_file() {
		format!("Some({})", code(file))
	} else {
		"None".to_string()
	}
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
	let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
	let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
	paths.sort();
	Ok(paths)
}

fn has_extension(path: &Path, extension: &str) -> bool {
	path.extension() == Some(extension.as_ref())
}

fn stem(path: &Path) -> String {
	path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn embed(file: &Path) -> String {
	format!("include_str!({:?})", file)
}
