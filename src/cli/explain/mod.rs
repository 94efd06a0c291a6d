//! The `explain` command: it drives the real snippets through their closures and shows what they do.
mod graph;
mod grid;
pub mod help;
mod markup;
mod path_data;
mod puzzle;
mod roads;
mod save;
mod svg;
mod trace;

use crate::args::Args;
use crate::console::Stop;
use crate::suggest::unknown;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};

pub fn explain(words: &[OsString]) -> Result<(), Stop> {
	let Some((kind, rest)) = words.split_first() else {
		return Err("expected grid, graph, puzzle or roads; see --help".to_string().into());
	};
	let parse = |options| Args::parse(rest, options, &[]);
	match &*kind.to_string_lossy() {
		"grid" => {
			grid::explain(&parse(&["--from", "--to", "--moves", "--heuristic", "--svg", "--html"])?)
		}
		"graph" => graph::explain(&Args::parse(
			rest,
			&["--from", "--to", "--k", "--rows"],
			&["--idastar"],
		)?),
		"puzzle" => puzzle::explain(&parse(&["--to"])?),
		"roads" => roads::explain(&parse(&["--query", "--svg"])?),
		other => Err(unknown("kind of input", other, ["grid", "graph", "puzzle", "roads"]).into()),
	}
}

/// The command's FILE.
fn open(args: &Args) -> Result<Box<dyn Read>, String> {
	let path = args.only("file")?;
	if path == "-" {
		return Ok(Box::new(io::stdin()));
	}
	let file = File::open(path).map_err(|error| format!("cannot read {path:?}: {error}"))?;
	Ok(Box::new(file))
}
