//! Puts one problem's practice judge on trial, through the `astar-kit` command. Its cases must
//! keep the bounds and agree with brute force, right solutions must pass, and wrong ones must fail.
use super::{worst_inputs, BruteForce};
use crate::catalog::problem_file;
use crate::common::header;
use crate::process::{compile, files, kit, read, run, Ran};
use crate::scratch::Scratch;
use std::fs;
use std::panic::catch_unwind;
use std::path::Path;
use std::process::Command;

/// The time limit wherever speed is not the question, so that a busy machine fails nothing.
const AMPLE_SECONDS: f64 = 120.0;
/// The memory limit for a wrong solution that is not meant to be too slow.
const AMPLE_MEGABYTES: &str = "2048";
/// A slow solution must overrun this many times its limit, so that no faster machine passes it.
const SLOW_MARGIN: f64 = 3.0;
/// What the command allows where the judge's limit is unknown.
const DEFAULT_SECONDS: f64 = 2.0;

/// A line in the header of `wrong.rs`, such as "- `depth_first` gets WA on `lures`.".
struct Mistake<'a> {
	name: &'a str,
	verdict: &'a str,
	/// A recipe of the generator, or "tiny" for any of the tiny cases.
	case: &'a str,
}

/// A problem with no generator is tried on its samples.
pub fn prove(problem: &str, brute_force: Option<BruteForce>) {
	let has = |file: &str| problem_file(problem, file).is_file();
	let generated = Scratch::new().unwrap();
	let cases = if has("judge/generator.rs") {
		succeeds(run(kit(&format!("cases {problem}")).arg(&generated.path), ""));
		generated.path.clone()
	} else {
		problem_file(problem, "samples")
	};

	if let Some(brute_force) = brute_force {
		check_cases(&brute_force, &cases, !has("judge/generator.rs"));
		for input in worst_inputs(problem) {
			(brute_force.assert_in_bounds)(&input);
		}
	}

	// One solution goes through the whole judge. The other is spared making the cases again.
	let right_solutions = ["plain.rs", "judge/by_hand.rs"].into_iter().filter(|file| has(file));
	for (index, file) in right_solutions.enumerate() {
		let mut command = judge(problem, &problem_file(problem, file), AMPLE_SECONDS);
		if index > 0 {
			command.arg("--samples").arg(&cases);
		}
		let ran = run(&mut command, "");
		assert!(!ran.stderr.contains("warning"), "{file}: {}", ran.stderr);
		succeeds(ran);
	}

	if has("judge/wrong.rs") {
		catch_every_mistake(problem, &cases);
	}
}

fn check_cases(brute_force: &BruteForce, cases: &Path, are_all_tiny: bool) {
	for file in files(cases, "in") {
		let input = read(&file);
		let checked = catch_unwind(|| {
			(brute_force.assert_in_bounds)(&input);
			if are_all_tiny || recipe_of(&file) == "tiny" {
				(brute_force.assert_right)(&input, &read(file.with_extension("out")));
			}
		});
		assert!(checked.is_ok(), "on {:?}:\n{input:.600}", file.file_name().unwrap());
	}
}

fn mistakes(source: &str) -> Vec<Mistake<'_>> {
	let mut mistakes = Vec::new();
	for line in source.lines().filter(|line| line.starts_with("//! - ")) {
		let words: Vec<&str> = line.split([' ', '`']).filter(|word| !word.is_empty()).collect();
		let [_, _, name, "gets", verdict, "on", case, ..] = words[..] else {
			panic!("expected \"- `MISTAKE` gets VERDICT on `CASE`.\", found {line:?}");
		};
		mistakes.push(Mistake { name, verdict, case });
	}
	mistakes
}

fn catch_every_mistake(problem: &str, cases: &Path) {
	let file = problem_file(problem, "judge/wrong.rs");
	let source = read(&file);
	let mistakes = mistakes(&source);
	assert!(!mistakes.is_empty(), "the header of {file:?} lists no mistake");

	let folder = Scratch::new().unwrap();
	let bundle = succeeds(run(kit("bundle").arg(&file), ""));
	let program = compile(&folder, &bundle, &["--edition=2021", "-O"]);

	// Without a mistake the program must pass these cases, so each failure has the cause it names.
	let named_cases: Vec<&str> = mistakes.iter().map(|mistake| mistake.case).collect();
	let chosen = copy_of(cases, &named_cases);
	let mut command = judge(problem, &program, AMPLE_SECONDS);
	command.args(["--memory-limit", AMPLE_MEGABYTES]).env_remove("MISTAKE");
	succeeds(run(command.arg("--samples").arg(&chosen.path), ""));

	let results = mistakes.iter().map(|mistake| catch(problem, &program, mistake, cases));
	let faults: Vec<String> = results.filter_map(Result::err).collect();
	assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Judges one mistake on just the case that is meant to expose it.
fn catch(problem: &str, program: &Path, mistake: &Mistake, cases: &Path) -> Result<(), String> {
	let Mistake { name, verdict, case } = *mistake;
	let chosen = copy_of(cases, &[case]);
	let is_slow = verdict == "TLE";
	let limit = header::time_limit(&read(problem_file(problem, "main.rs")));
	let seconds =
		if is_slow { SLOW_MARGIN * limit.unwrap_or(DEFAULT_SECONDS) } else { AMPLE_SECONDS };
	let mut command = judge(problem, program, seconds);
	if !is_slow {
		command.args(["--memory-limit", AMPLE_MEGABYTES]);
	}
	let ran = run(command.arg("--samples").arg(&chosen.path).env("MISTAKE", name), "");

	// Whether time or memory runs out first depends on the machine.
	let is_expected = |word: &str| word == verdict || (is_slow && word == "MLE");
	let mut first_words = ran.stdout.lines().filter_map(|line| line.split(' ').next());
	if ran.code == Some(1) && first_words.any(is_expected) {
		Ok(())
	} else {
		Err(format!("{name}: expected {verdict} on {case}\n{}", report(&ran)))
	}
}

/// A new folder with the cases of these recipes.
fn copy_of(cases: &Path, recipes: &[&str]) -> Scratch {
	let copy = Scratch::new().unwrap();
	for input in files(cases, "in").into_iter().filter(|input| recipes.contains(&recipe_of(input)))
	{
		for file in [input.with_extension("out"), input] {
			fs::copy(&file, copy.path.join(file.file_name().unwrap())).unwrap();
		}
	}
	copy
}

fn judge(problem: &str, solution: &Path, seconds: f64) -> Command {
	let mut command = kit(&format!("test --problem {problem} --time-limit {seconds}"));
	command.arg(solution);
	command
}

#[track_caller]
fn succeeds(ran: Ran) -> String {
	assert!(ran.code == Some(0), "{}", report(&ran));
	ran.stdout
}

/// What the command said, without the lines of the tiny cases that passed.
fn report(ran: &Ran) -> String {
	let is_news = |line: &&str| !(line.starts_with("AC") && line.contains("tiny_"));
	ran.stdout.lines().filter(is_news).chain(ran.stderr.lines()).collect::<Vec<_>>().join("\n")
}

/// A case's name, without the seed of a tiny one.
fn recipe_of(input: &Path) -> &str {
	let name = input.file_stem().unwrap().to_str().unwrap();
	match name.strip_prefix("tiny_").map(str::parse::<u64>) {
		Some(Ok(_)) => "tiny",
		_ => name,
	}
}
