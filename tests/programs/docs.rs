//! What the READMEs show is what the kit does.
use crate::catalog::{snippet, snippet_names};
use crate::explain::without_times;
use crate::judging::assert_passes;
use crate::process::{compile, files, kit, read, run, write, ROOT};
use crate::scratch::Scratch;
use std::path::Path;

pub fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
	page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

fn guide() -> String {
	String::from_iter(files("src/guide", "md").iter().map(read)) + &read("src/README.md")
}

#[test]
fn the_readmes_programs_compile_and_answer() {
	let (readme, folder) = (read("README.md"), Scratch::new().unwrap());
	let [pasted] = blocks(&readme, "rust\n").collect::<Vec<_>>()[..] else {
		panic!("expected one program")
	};
	let snippets = run(&mut kit("show plain_grid plain_input"), "").quiet();
	let program = compile(&folder, &format!("{pasted}{snippets}"), &[]);
	assert_passes("practice_maze", &program, "problems/practice_maze/samples".as_ref());
	let imported = write(&folder, "main.rs", pasted.replace("use plain_", "use astar_kit::plain_"));
	run(kit("test --problem practice_maze --samples-only").arg(imported), "").quiet();
}

#[test]
fn the_guide_quotes_real_output() {
	let guide = guide();
	assert!(blocks(&guide, "console\n").count() >= 10);
	for block in blocks(&guide, "console\n") {
		let (line, quoted) = block.split_once('\n').unwrap();
		let ran = run(&mut kit(line.strip_prefix("$ astar-kit ").unwrap()), "");
		let output = without_times(&(ran.stderr + &ran.stdout));
		// A line of dots stands for the part left out.
		match without_times(quoted).split_once("...\n") {
			Some((start, end)) => {
				assert!(output.starts_with(start) && output.ends_with(end), "{line}\n{output}")
			}
			None => assert_eq!(output, without_times(quoted), "{line}"),
		}
	}
}

#[test]
fn the_guide_quotes_real_code() {
	let unindented = |code: &str| Vec::from_iter(code.lines().map(str::trim)).join("\n");
	for (page, name) in
		[("grid", "grid"), ("puzzle", "eight"), ("idastar", "idastar"), ("walks", "kth")]
	{
		let page = read(format!("src/guide/{page}.md"));
		let excerpt = unindented(blocks(&page, "rust\n").next().unwrap());
		let source = unindented(snippet(&format!("plain_{name}")).unwrap().source);
		assert!(
			excerpt.lines().count() > 15 && source.contains(&excerpt),
			"copy plain_{name} again"
		);
	}
}

#[test]
fn every_link_leads_somewhere() {
	let readmes = ["", "src", "problems", "tests"]
		.map(|folder| Path::new(ROOT).join(folder).join("README.md"));
	let changelog = Path::new(ROOT).join("src/CHANGELOG.md");
	for page in files("src/guide", "md").into_iter().chain(readmes).chain([changelog]) {
		let text = read(&page);
		for rest in text.split("```").step_by(2).flat_map(|prose| prose.split("](").skip(1)) {
			let target = rest.split([')', '#']).next().unwrap();
			assert!(page.parent().unwrap().join(target).exists(), "{page:?} links to {target}");
		}
	}
}

#[test]
fn the_pictures_are_the_tools_own() {
	for (name, kind) in [("maze", "svg"), ("trap", "svg"), ("playground", "html")] {
		let folder = Scratch::new().unwrap();
		let out = folder.path.join("out");
		run(kit(&format!("explain grid src/guide/{name}.txt --{kind}")).arg(&out), "").quiet();
		assert!(read(out) == read(format!("src/guide/{name}.{kind}")), "make {name}.{kind} again");
	}
}

#[test]
fn the_command_gives_the_readmes_advice_on_choosing_a_snippet() {
	let words = |line: &str| {
		Vec::from_iter(line.replace(['|', '`'], "").split_whitespace().map(str::to_string))
	};
	let readme = read("README.md");
	let table = readme.split("\n\n").find(|part| part.starts_with("| A state is")).unwrap();
	let listed = Vec::from_iter(run(&mut kit("list"), "").quiet().lines().map(words));
	for row in table.lines().filter(|row| !row.starts_with("|-")) {
		assert!(listed.contains(&words(row)), "astar-kit list lacks {row}");
	}
}

#[test]
fn the_readme_names_every_snippet() {
	let readme = read("README.md");
	for name in snippet_names() {
		assert!(readme.contains(&format!("`{name}`")), "README.md lacks {name}");
	}
}
