//! Lists the snippets, problems, samples, checkers and generators for `catalog.rs`, so that
//! adding one needs no edit in the tool.
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
	println!("cargo:rerun-if-changed=src/snippets");
	println!("cargo:rerun-if-changed=problems");
	let folder = |name| PathBuf::from(env::var_os(name).expect("Cargo sets this"));
	let root = folder("CARGO_MANIFEST_DIR");

	let mut code = String::from("pub static SNIPPETS: &[Snippet] = &[\n");
	for file in entries(&root.join("src/snippets"))? {
		if has_extension(&file, "rs") && stem(&file) != "mod" {
			code += &format!("Snippet {{ name: {:?}, source: {} }},\n", stem(&file), embed(&file));
		}
	}
	code += "];\npub static PROBLEMS: &[Problem] = &[\n";
	for problem in entries(&root.join("problems"))? {
		if problem.join("main.rs").is_file() {
			code += &problem_entry(&problem);
		}
	}
	fs::write(folder("OUT_DIR").join("catalog.rs"), code + "];\n")
}

fn problem_entry(problem: &Path) -> String {
	// A problem with no samples, or half a pair, builds; the sample tests then name it.
	let mut samples = String::new();
	for input in entries(&problem.join("samples")).unwrap_or_default() {
		let output = input.with_extension("out");
		if has_extension(&input, "in") {
			let output = optional(&output, embed);
			samples += &format!("({:?}, {}, {}),", stem(&input), embed(&input), output);
		}
	}
	let check = optional(&problem.join("checker.rs"), |file| mount(file, "it::check"));
	let (name, source) = (stem(problem), embed(&problem.join("main.rs")));
	let fields = format!("name: {:?}, source: {}, samples: &[{}]", name, source, samples);
	let plain = optional(&problem.join("plain.rs"), embed);
	let generator = optional(&problem.join("generator.rs"), |file| {
		mount(
			file,
			"Generator { tiny: it::tiny, tiny_cases: it::TINY_CASES, recipes: it::RECIPES }",
		)
	});
	let parts = format!("plain: {}, check: {}, generator: {}", plain, check, generator);
	format!("Problem {{ {}, {} }},\n", fields, parts)
}

/// An expression in which the file is the module `it`.
fn mount(file: &Path, expression: &str) -> String {
	format!("{{ #[path = {:?}] mod it; {} }}", file, expression)
}

/// An `Option` that holds the file's code if the file is there.
fn optional(file: &Path, code: fn(&Path) -> String) -> String {
	match file.is_file() {
		true => format!("Some({})", code(file)),
		false => "None".to_string(),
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
