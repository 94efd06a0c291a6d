//! What the READMEs show is what the kit does.
use crate::catalog::{problem_names, snippet, snippet_names};
use crate::explain::without_times;
use crate::process::{compile, kit, read, run, write};
use crate::scratch::Scratch;
use std::process::Command;

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
	page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

#[test]
fn the_readmes_programs_compile_and_answer() {
	let (readme, folder) = (read("README.md"), Scratch::new().unwrap());
	let [pasted, imported] = blocks(&readme, "rust\n").collect::<Vec<_>>()[..] else {
		panic!("expected two programs")
	};
	let program =
		compile(&folder, &format!("{pasted}{}", snippet("grid_astar").unwrap().source), &[]);
	assert_eq!(run(&mut Command::new(program), "").quiet(), "5 RDRRU\n");
	let solution = write(&folder, "main.rs", imported);
	assert!(run(kit("test practice_maze --solution").arg(solution), "")
		.quiet()
		.ends_with("4 of 4 passed\n"));
}

#[test]
fn the_guide_quotes_real_output() {
	let guide = read("src/README.md");
	assert!(blocks(&guide, "console\n").count() >= 5);
	for block in blocks(&guide, "console\n") {
		let (line, quoted) = block.split_once('\n').unwrap();
		let ran = run(&mut kit(line.strip_prefix("$ astar-kit ").unwrap()), "");
		let output = without_times(&(ran.stderr + &ran.stdout));
		// A last line of dots stands for the rest.
		match without_times(quoted).strip_suffix("...\n") {
			Some(start) => assert!(output.starts_with(start), "{line}\n{output}"),
			None => assert_eq!(output, without_times(quoted), "{line}"),
		}
	}
}

#[test]
fn the_pictures_are_the_tools_own() {
	for name in ["maze", "trap"] {
		let folder = Scratch::new().unwrap();
		let out = folder.path.join("out.svg");
		run(kit(&format!("explain grid src/guide/{name}.txt --svg")).arg(&out), "").quiet();
		assert!(read(out) == read(format!("src/guide/{name}.svg")), "draw {name}.svg again");
	}
}

#[test]
fn the_indexes_are_complete() {
	let names = |page: &str, name: &str| {
		assert!(read(page).contains(&format!("`{name}`")), "{page} lacks {name}")
	};
	snippet_names().for_each(|name| names("README.md", name));
	problem_names().for_each(|name| names("problems/README.md", name));
	problem_names().for_each(|name| names("src/README.md", name));
}
