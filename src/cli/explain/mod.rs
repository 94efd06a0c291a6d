//! The `explain` command: it drives the real snippets through their closures and shows what they do.
mod graph;
mod graph_file;
mod grid;
mod grid_file;
mod grid_picture;
pub mod help;
mod roads;
mod svg;
mod trace;

use crate::args::Args;
use crate::console::Stop;
use crate::suggest::unknown;
use astar_kit::scanner::Scanner;
use std::ffi::OsString;
use std::fs::File;

pub fn explain(words: &[OsString]) -> Result<(), Stop> {
	let Some((kind, rest)) = words.split_first() else {
		return Err("expected grid, graph or roads; see --help".to_string().into());
	};
	let parse = |options| Args::parse(rest, options, &[]);
	match &*kind.to_string_lossy() {
		"grid" => grid::explain(&parse(&["--from", "--to", "--moves", "--heuristic", "--svg"])?),
		"graph" => graph::explain(&parse(&["--from", "--to", "--k"])?),
		"roads" => roads::explain(&parse(&["--query", "--svg"])?),
		other => Err(unknown("kind of input", other, ["grid", "graph", "roads"]).into()),
	}
}

/// The command's FILE. From here on, bad input ends the process as it does in a solution.
fn open(args: &Args) -> Result<Scanner, String> {
	let path = args.only("file")?;
	if path == "-" {
		return Ok(Scanner::stdin());
	}
	File::open(path).map(Scanner::new).map_err(|error| format!("cannot read {path:?}: {error}"))
}

/// The words of the next line that has any, up to `most` of them.
fn next_line(input: &mut Scanner, most: usize) -> Option<Vec<String>> {
	let mut words = Vec::new();
	if input.at_end() {
		return None;
	}
	while !input.at_line_end() {
		if words.len() == most {
			input.fail(format!("expected at most {most} words on a line"));
		}
		words.push(input.word("text"));
	}
	Some(words)
}
