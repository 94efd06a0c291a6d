//! Runs each solution on its worst inputs, and prints its time and memory beside its budget.
#![allow(clippy::incompatible_msrv)] // benchmarks run on stable

#[path = "../common/mod.rs"]
mod common;
mod worst_inputs;

use common::random::Rng;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Seconds and MB: a quarter of the judge's time and all of its memory, where those are known.
fn budget(problem: &str) -> (f64, u64) {
	match problem {
		"cses_labyrinth" | "cses_swap_game" | "cses_flight_routes" => (0.25, 512),
		"hdu_eight" => (1.25, 32),
		"poj_rotation_game" => (3.75, 146),
		"poj_booksort" => (3.75, 64),
		"yosupo_k_shortest_walk" | "yosupo_shortest_path" => (1.25, 64),
		"luogu_magic_pigs" => (0.5, 128),
		_ => (0.25, 64),
	}
}

/// Wall seconds, and the peak MB that Linux reports while it runs (0 elsewhere).
fn measure(problem: &str, input: &Path) -> (f64, u64) {
	let mut command =
		Command::new(Path::new(env!("CARGO_BIN_EXE_astar-kit")).with_file_name(problem));
	command.stdin(File::open(input).unwrap()).stdout(Stdio::null());
	let (started, mut child, mut peak) = (Instant::now(), command.spawn().unwrap(), 0);
	while child.try_wait().unwrap().is_none() {
		let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
		let kilobytes = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
		peak = kilobytes.map_or(peak, |kilobytes| kilobytes.parse::<u64>().unwrap().div_ceil(1024));
		std::thread::sleep(Duration::from_micros(300));
	}
	assert!(child.wait().unwrap().success(), "{problem} failed");
	(started.elapsed().as_secs_f64(), peak)
}

fn report(problem: &str, name: &str, input: &Path) {
	let runs = [(); 3].map(|()| measure(problem, input));
	let seconds = runs.iter().map(|run| run.0).fold(f64::MAX, f64::min);
	let (peak, most) = (runs.iter().map(|run| run.1).max().unwrap(), budget(problem));
	let mark = if seconds > most.0 || peak > most.1 { " OVER" } else { "" };
	println!("| {problem} | {name} | {seconds:.3} | {peak} | {} s, {} MB{mark} |", most.0, most.1);
}

fn main() {
	println!("| Problem | Input | s | MB | Budget |\n|---|---|--:|--:|---|");
	let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("worst.in");
	for kind in [worst_inputs::grids, worst_inputs::puzzles, worst_inputs::graphs] {
		for (problem, name, input) in kind(&mut Rng(1)) {
			fs::write(&file, input).unwrap();
			report(problem, name, &file);
		}
	}
	let Some(data) = std::env::var_os("ASTAR_KIT_DATA") else { return };
	for problem in ["yosupo_k_shortest_walk", "yosupo_shortest_path", "practice_road_route"] {
		for entry in Path::new(&data).join("cases").join(problem).read_dir().unwrap() {
			let input = entry.unwrap().path();
			if input.extension().unwrap() == "in" {
				report(problem, &input.file_name().unwrap().to_string_lossy(), &input);
			}
		}
	}
}
