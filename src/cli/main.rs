//! The `astar-kit` command. This file finds the subcommand and turns its result into an exit code.
//!
//! - `browse` has `list` and `show`.
//! - `bundle` joins a solution, its other files and its snippets into one source.
//! - `judge` has `test`, `run`, `stress` and `cases`. Its folder `program` compiles and runs code.
//! - `cases` finds, generates and saves test cases.
//! - `explain` traces the searches, draws them, and holds the playground.
//! - `build` is the build script. It lists the snippets and the problems for `catalog`.
//!
//! A `test` starts in `judge::test`, which gets the samples from `cases` and the source from
//! `bundle`. Then `judge::program` compiles that source and runs it on each case, within the limits.
//! `judge::verdict` has the output compared with the answer, and `judge::report` shows the result.
// The package's `rust-version` is for the code that goes to judges; this needs Rust 1.70.
#![allow(clippy::incompatible_msrv)]

mod args;
mod browse;
mod bundle;
mod cases;
mod catalog;
mod console;
mod display;
mod explain;
mod help;
mod judge;
mod limit;
mod output;
// The problems' generators and checkers share these parts, and only this program compiles them.
// Without `#[path]` they would have to leave `problems`, or be a crate that the kit depends on.
#[path = "../../problems/_shared/parts/mod.rs"]
mod parts;
mod place;
mod suggest;
mod target;
mod text;

use console::{emit, note, Stop};
use std::ffi::OsString;
use std::process::ExitCode;

type Command = fn(&[OsString]) -> Result<(), Stop>;

const COMMANDS: [(&str, Command, &str); 8] = [
	("list", browse::list, browse::help::LIST),
	("show", browse::show, browse::help::SHOW),
	("bundle", bundle::command::bundle, bundle::help::BUNDLE),
	("test", judge::test, judge::help::TEST),
	("run", judge::run, judge::help::RUN),
	("stress", judge::stress, judge::help::STRESS),
	("cases", judge::cases, judge::help::CASES),
	("explain", explain::explain, explain::help::EXPLAIN),
];

fn run(words: &[OsString]) -> Result<(), Stop> {
	let Some((first, rest)) = words.split_first() else { return emit(help::MAIN) };
	match (&*first.to_string_lossy(), rest) {
		("--version" | "-V", _) => emit(concat!("astar-kit ", env!("CARGO_PKG_VERSION"), "\n")),
		("help", [command]) => run(&[command.clone(), "--help".into()]),
		("--help" | "-h" | "help", _) => emit(help::MAIN),
		(name, _) => match COMMANDS.iter().find(|command| command.0 == name) {
			Some((_, _, help)) if rest.iter().any(|w| w == "--help" || w == "-h") => emit(help),
			Some((_, command, _)) => command(rest),
			None => {
				let known = COMMANDS.iter().map(|command| command.0).chain(["--help", "--version"]);
				let mistake = suggest::unknown("command", name, known);
				Err(format!("{mistake} Use --help to see the commands.").into())
			}
		},
	}
}

fn main() -> ExitCode {
	match run(&std::env::args_os().skip(1).collect::<Vec<_>>()) {
		Ok(()) | Err(Stop::ClosedPipe) => ExitCode::SUCCESS,
		Err(Stop::Failed) => ExitCode::from(1),
		Err(Stop::Exited(code)) => ExitCode::from(u8::try_from(code).unwrap_or(1)),
		Err(Stop::Interrupted(signal)) => {
			judge::obey_signal(signal);
			ExitCode::from(1)
		}
		Err(Stop::Refused(message)) => {
			note(&format!("error: {message}\n"));
			ExitCode::from(2)
		}
	}
}
