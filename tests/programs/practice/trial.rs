//! Puts one problem's judge on trial, through the `astar-kit` command.
use super::wrong::{Fails, Wrong};
use super::{by_hand_file, exists, plain_file, Entry};
use crate::catalog::PROBLEMS;
use crate::process::{compile, kit, read, run, write, Ran};
use crate::scratch::Scratch;
use std::fs;
use std::path::{Path, PathBuf};

/// The time limit wherever speed is not the question, so that a loaded machine fails nothing.
const AMPLE_SECONDS: f64 = 120.0;
/// A slow solution must overrun this many times its limit, so that no faster machine passes it.
const SLOW_MARGIN: f64 = 3.0;
/// What the command allows where the judge's limit is unknown.
const DEFAULT_SECONDS: f64 = 2.0;

pub fn prove(problem: &str, entry: &Entry) {
	let cases = Scratch::new().unwrap();
	succeeds(run(kit(&format!("cases {problem}")).arg(&cases.path), ""));
	for input_file in inputs(&cases.path) {
		let input = read(&input_file);
		let held = std::panic::catch_unwind(|| {
			(entry.assert_in_bounds)(&input);
			if recipe_of(&input_file) == "tiny" {
				(entry.assert_right)(&input, &read(input_file.with_extension("out")));
			}
		});
		assert!(held.is_ok(), "on {:?}:\n{input:.600}", input_file.file_name().unwrap());
	}

	let by_hand = by_hand_file(problem);
	let bundle = succeeds(run(kit("bundle").arg(&by_hand), ""));
	compile(&Scratch::new().unwrap(), &bundle, &["--edition=2021", "--emit=metadata"]);
	// One solution goes through the whole judge; the other is spared making the cases again.
	let plain = Some(plain_file(problem)).filter(|file| exists(file));
	succeeds(judge(problem, plain.as_ref().unwrap_or(&by_hand).as_ref(), None, AMPLE_SECONDS));
	if plain.is_some() {
		succeeds(judge(problem, by_hand.as_ref(), Some(&cases.path), AMPLE_SECONDS));
	}

	let faults = entry.wrong.iter().filter_map(|wrong| catch(problem, wrong, &cases.path).err());
	let faults: Vec<String> = faults.collect();
	assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Judges a wrong solution on just the case that is meant to expose it.
fn catch(problem: &str, wrong: &Wrong, all_cases: &Path) -> Result<(), String> {
	let Wrong { mistake, fails, case, .. } = wrong;
	let (folder, cases) = (Scratch::new().unwrap(), Scratch::new().unwrap());
	for input in inputs(all_cases).into_iter().filter(|input| recipe_of(input) == *case) {
		for file in [input.with_extension("out"), input] {
			fs::copy(&file, cases.path.join(file.file_name().unwrap())).unwrap();
		}
	}
	let limit = PROBLEMS.iter().find(|known| known.name == problem).unwrap().time_limit();
	let (verdicts, seconds): (&[&str], f64) = match fails {
		Fails::WrongAnswer => (&["WA"], AMPLE_SECONDS),
		Fails::Crash => (&["RE"], AMPLE_SECONDS),
		Fails::TooCostly => (&["TLE", "MLE"], SLOW_MARGIN * limit.unwrap_or(DEFAULT_SECONDS)),
	};
	let solution = write(&folder, "main.rs", wrong.source(problem));
	let ran = judge(problem, &solution, Some(&cases.path), seconds);
	let mut first_words = ran.stdout.lines().filter_map(|line| line.split(' ').next());
	match ran.code == Some(1) && first_words.any(|word| verdicts.contains(&word)) {
		true => Ok(()),
		false => Err(format!("{mistake}: expected {fails:?} on {case}\n{}", report(&ran))),
	}
}

/// Judges on a folder's cases, or with none on the samples and all the generated cases.
fn judge(problem: &str, solution: &Path, cases: Option<&Path>, seconds: f64) -> Ran {
	let mut command = kit(&format!("test {problem} --time-limit {seconds} --solution"));
	command.arg(solution);
	if let Some(folder) = cases {
		command.arg("--samples").arg(folder);
	}
	run(&mut command, "")
}

#[track_caller]
fn succeeds(ran: Ran) -> String {
	assert!(ran.code == Some(0), "{}", report(&ran));
	ran.stdout
}

/// What the command said, less the lines of the tiny cases that passed.
fn report(ran: &Ran) -> String {
	let is_news = |line: &&str| !(line.starts_with("AC") && line.contains("tiny_"));
	ran.stdout.lines().filter(is_news).chain(ran.stderr.lines()).collect::<Vec<_>>().join("\n")
}

fn inputs(folder: &Path) -> Vec<PathBuf> {
	let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
	files.filter(|file| file.extension() == Some("in".as_ref())).collect()
}

/// A case's name, less the seed of a tiny one.
fn recipe_of(input: &Path) -> &str {
	let name = input.file_stem().unwrap().to_str().unwrap();
	match name.strip_prefix("tiny_").map(str::parse::<u64>) {
		Some(Ok(_)) => "tiny",
		_ => name,
	}
}
