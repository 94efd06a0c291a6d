//! Runs each `main.rs` and its `by_hand.rs` on the same inputs, and prints a table. It has the ratio
//! of their times, and our time and memory beside our budget. Arguments choose problems by name.
#![allow(clippy::incompatible_msrv)] // benchmarks run on stable

mod budget;
#[path = "../../common/mod.rs"]
mod common;
mod inputs;
mod measure;

use inputs::{entries, inputs, stem};
use measure::{measure, Run};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const KIT: &str = env!("CARGO_BIN_EXE_astar-kit");
const PROBLEMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/problems");

const FEWEST_RUNS: usize = 3;
const MOST_RUNS: usize = 15;
/// After the fewest runs, an input is run again only until it has used this much time.
const SECONDS_PER_INPUT: f64 = 0.3;
/// A `by_hand.rs` that has needed this long is not run again on that input.
const SLOW_SECONDS: f64 = 2.0;
/// If both programs are faster than this, the ratio would mostly compare how fast they start.
const SHORTEST_SECONDS: f64 = 0.005;

/// The best runs of both programs on one input.
struct Comparison<'a> {
	input: &'a str,
	ours: Run,
	by_hand: Option<Run>,
}

/// Compiles as a judge does. A problem need not have this solution.
fn compile_by_hand(folder: &Path, scratch: &Path) -> Option<PathBuf> {
	let source = folder.join("judge/by_hand.rs");
	if !source.is_file() {
		return None;
	}
	let bundle = scratch.join("by_hand.rs");
	succeed(Command::new(KIT).arg("bundle").arg(source).arg("--output").arg(&bundle));
	succeed(
		Command::new("rustc").args(["--edition=2021", "-O", "--out-dir"]).args([scratch, &bundle]),
	);
	Some(bundle.with_extension(std::env::consts::EXE_EXTENSION))
}

fn succeed(command: &mut Command) {
	let output = command.output().unwrap();
	assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
}

/// The programs take turns, so that a busy moment of the machine slows both.
fn compare<'a>(
	ours: &Path,
	by_hand: Option<&Path>,
	input: &'a Path,
	output: &Path,
) -> Comparison<'a> {
	let mut best = Comparison {
		input: stem(input),
		ours: measure(ours, input, output),
		by_hand: by_hand.map(|program| measure(program, input, output)),
	};
	assert!(best.ours.answer.is_some(), "{ours:?} did not finish {input:?}");
	for runs in 1..MOST_RUNS {
		let round = best.ours.seconds + best.by_hand.as_ref().map_or(0.0, |run| run.seconds);
		if runs >= FEWEST_RUNS && runs as f64 * round > SECONDS_PER_INPUT {
			break;
		}
		best.ours.improve(measure(ours, input, output));
		if let (Some(program), Some(run)) = (by_hand, &mut best.by_hand) {
			if run.answer.is_some() && run.seconds < SLOW_SECONDS {
				run.improve(measure(program, input, output));
			}
		}
	}
	best
}

fn assert_same_answer(comparison: &Comparison) {
	let theirs = comparison.by_hand.as_ref().and_then(|run| run.answer.as_ref());
	if let (Some(ours), Some(theirs)) = (&comparison.ours.answer, theirs) {
		let is_same = ours.split_whitespace().eq(theirs.split_whitespace());
		assert!(is_same, "the answers differ on {}", comparison.input);
	}
}

/// The number of inputs that count, the geometric mean of their ratios, and the lowest ratio.
fn ratio_cells(comparisons: &[Comparison]) -> String {
	let mut ratios = Vec::new();
	let mut sign = "";
	for Comparison { input, ours, by_hand } in comparisons {
		let Some(by_hand) = by_hand else { continue };
		if by_hand.seconds.max(ours.seconds) >= SHORTEST_SECONDS {
			ratios.push((by_hand.seconds / ours.seconds, input));
		}
		if by_hand.answer.is_none() {
			sign = "> ";
		}
	}
	let Some((lowest, input)) = ratios.iter().min_by(|a, b| a.0.total_cmp(&b.0)) else {
		return "0 | |".to_string();
	};
	let log_sum: f64 = ratios.iter().map(|(ratio, _)| ratio.ln()).sum();
	let mean = (log_sum / ratios.len() as f64).exp();
	format!("{} | {sign}{mean:.2} | {lowest:.2} on `{input}`", ratios.len())
}

/// Our longest time, our most memory, and the budget.
fn budget_cells(folder: &Path, comparisons: &[Comparison]) -> String {
	let seconds = comparisons.iter().map(|it| it.ours.seconds).fold(0.0, f64::max);
	let megabytes = comparisons.iter().map(|it| it.ours.megabytes).fold(0, u64::max);
	let allowed = match budget::of(folder) {
		Some(budget) => {
			let is_over = seconds > budget.seconds || megabytes > budget.megabytes;
			let verdict = if is_over { ": over" } else { "" };
			format!("{} s, {} MB{verdict}", budget.seconds, budget.megabytes)
		}
		None => "None".to_string(),
	};
	format!("{seconds:.3} | {megabytes} | {allowed}")
}

fn print_row(folder: &Path, scratch: &Path) {
	let problem = stem(folder);
	let inputs = inputs(folder, scratch);
	let ours = Path::new(KIT).with_file_name(problem);
	let by_hand = compile_by_hand(folder, scratch);
	let output = scratch.join("output.txt");
	let comparisons: Vec<Comparison> =
		inputs.iter().map(|input| compare(&ours, by_hand.as_deref(), input, &output)).collect();
	// A problem with a checker has many right answers.
	if !folder.join("judge/checker.rs").is_file() {
		comparisons.iter().for_each(assert_same_answer);
	}
	println!(
		"| `{problem}` | {} | {} |",
		ratio_cells(&comparisons),
		budget_cells(folder, &comparisons)
	);
}

fn main() {
	let names: Vec<String> =
		std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
	let mut folders = entries(PROBLEMS.as_ref());
	folders.retain(|folder| folder.join("main.rs").is_file());
	if !names.is_empty() {
		folders.retain(|folder| names.iter().any(|name| stem(folder).contains(name)));
	}
	assert!(!folders.is_empty(), "no problem has one of {names:?} in its name");

	let scratch =
		Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("cases-{}", std::process::id()));
	println!("| Problem | Inputs | Ratio | Lowest ratio | Our s | Our MB | Budget |");
	println!("|---|--:|--:|---|--:|--:|---|");
	for folder in folders {
		fs::create_dir_all(&scratch).unwrap();
		print_row(&folder, &scratch);
		fs::remove_dir_all(&scratch).unwrap();
	}
}
