//! Runs a problem's `plain.rs`: `cargo run --example plain practice_maze < input.txt`.
//!
//! The build script gathers every `plain.rs` into this one program, so none needs a Cargo entry.
#![allow(clippy::incompatible_msrv)] // only the solutions themselves go to a judge

use std::process::ExitCode;

/// A problem's name, and the `main` of its `plain.rs`.
type Solution = (&'static str, fn() -> ExitCode);

include!(concat!(env!("OUT_DIR"), "/plain_solutions.rs"));

fn main() -> ExitCode {
	let wanted = std::env::args().nth(1).unwrap_or_default();
	if let Some((_, run)) = SOLUTIONS.iter().find(|(name, _)| *name == wanted) {
		return run();
	}
	let names: Vec<&str> = SOLUTIONS.iter().map(|(name, _)| *name).collect();
	eprintln!("error: expected one of these problems: {}", names.join(", "));
	ExitCode::from(2)
}
