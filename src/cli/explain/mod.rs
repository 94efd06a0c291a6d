//! The `explain` command: it runs the searches and shows what they do.
mod graph;
mod grid;
pub mod help;
mod markup;
mod open_set;
mod path_data;
mod puzzle;
mod roads;
mod save;
mod svg;
mod trace;

use crate::args::Args;
use crate::console::Stop;
use crate::display::quoted;
use crate::suggest::unknown;
use crate::text;
use std::ffi::OsString;
use std::io::{self, Read};

pub fn explain(words: &[OsString]) -> Result<(), Stop> {
	let Some((kind, rest)) = words.split_first() else {
		return Err("Say what to explain: grid, graph, puzzle or roads.".into());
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
	Ok(Box::new(text::open(path.as_ref())?))
}

/// The text of the command's FILE, with every line ended by `\n`.
fn read_input(args: &Args) -> Result<String, String> {
	let path = args.only("file")?;
	let name = if path == "-" { "the input".to_string() } else { quoted(path) };
	Ok(text::normalized(&text::read_all(open(args)?, &name)?))
}
