//! The problem binaries, the `astar-kit` command, pasted snippets and the docs, as users run them.
#![allow(clippy::incompatible_msrv)] // tests run on stable

#[path = "../common/mod.rs"]
mod common;
mod process;

/// The command's own judging code.
#[allow(dead_code)]
#[path = "../../src/cli"]
mod cli {
	pub mod cases;
	pub mod catalog;
	pub mod compare;
	pub mod judge;
	pub mod scratch;
	pub mod text;
}
use cli::{cases, catalog, compare, judge, scratch, text};

mod checkers;
mod command;
mod docs;
mod explain;
mod input;
mod install;
mod official;
mod paste;
mod puzzle_solutions;
mod samples;
mod verdicts;
