//! The `stress` command: looks for a small input on which a solution is wrong.
use super::options::{self, problem_named, Options};
use super::program::compile_all;
use super::reference::{generator_of, kit_solution, Reference};
use super::report;
use super::verdict::{Judge, Outcome, Verdict};
use crate::args::Args;
use crate::cases::{save, Case};
use crate::catalog::{self, Generator};
use crate::console::{say, Progress, Stop};
use crate::display::{quoted, shell_word};
use crate::target::Target;
use crate::text::normalized;
use std::collections::hash_map::DefaultHasher;
use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::hash::Hasher;
use std::path::Path;
use std::time::Duration;

const DEFAULT_RUNS: u64 = 1000;
const DEFAULT_FOLDER: &str = "failed";
/// The search for a shorter failing input ends after this many seeds, or when the programs have
/// used this much time. That is CPU time, so a busy machine finds the same input.
const FURTHER_SEEDS: u64 = 1000;
const FURTHER_TIME: Duration = Duration::from_secs(2);
const BRUTE: &str = "brute force";
const GENERATOR: &str = "generator";

pub fn stress(words: &[OsString]) -> Result<(), Stop> {
	let own = ["--brute", "--gen", "--problem", "--runs", "--save"];
	let args = Args::parse(words, &[&own[..], &options::VALUED].concat(), &options::FLAGS)?;
	let file = args.only("solution file")?;
	let problem = args.get("--problem").map(problem_named).transpose()?;
	let runs = args.number("--runs", "a number", 1..=1_000_000_000)?.unwrap_or(DEFAULT_RUNS);
	let options = Options::read(&args, problem)?;
	let needed = || problem.ok_or("Give both --brute and --gen, or give --problem.".to_string());
	let built_in = if args.get("--gen").is_none() { Some(generator_of(needed()?)?) } else { None };
	let brute = match options.helper(&args, "--brute", BRUTE)? {
		Some(source) => source,
		None => kit_solution(needed()?)?,
	};
	let sources = [
		Some(options.solution(&Target::file(file, &args)?)?),
		Some(brute),
		options.helper(&args, "--gen", GENERATOR)?,
		options.helper(&args, "--checker", "checker")?,
	];
	let [Some(solution), Some(brute), generator, checker] = compile_all(sources)? else {
		unreachable!()
	};

	let (limits, comparison) = (options.helper_limits(), options.comparison(checker));
	let trial = Trial {
		inputs: match (&generator, built_in) {
			(Some(program), _) => Inputs::Program(Reference { program, role: GENERATOR, limits }),
			(None, built_in) => Inputs::BuiltIn(built_in.expect("one of the two is there")),
		},
		brute: match args.get("--brute") {
			Some(_) => Reference { program: &brute, role: BRUTE, limits },
			None => Reference::of_kit(&brute),
		},
		judge: Judge { solution: &solution, comparison, limits: options.limits },
	};
	let Some(failure) = trial.first_failure(runs)? else { return Ok(()) };
	let Failure { seed, case, outcome } = trial.shorten(failure)?;
	say(&format!("Seed {seed} fails.\n{}", report::full(&case, &outcome)))?;
	let folder = args.get("--save").unwrap_or(DEFAULT_FOLDER.as_ref());
	let saved = save(&case, Path::new(folder))?;
	let replay = replay(&args, file, &saved);
	let saved = quoted(saved);
	say(&format!("The case is saved as {saved}. To run it again, type:\n  {replay}\n"))?;
	Err(Stop::Failed)
}

/// The call of `test` that judges the saved case in the same way.
fn replay(args: &Args, file: &OsStr, input: &Path) -> String {
	// Without a folder before it, `test` could take the name for an option or a problem.
	let name = file.to_string_lossy();
	let is_unclear = name.starts_with('-') || catalog::problem(&name).is_some();
	let file = Path::new(if is_unclear { "." } else { "" }).join(file);
	let mut words: Vec<&OsStr> = ["astar-kit", "test"].map(OsStr::new).to_vec();
	words.extend([file.as_os_str(), "--samples".as_ref(), input.as_os_str()]);
	for option in ["--problem"].into_iter().chain(options::VALUED) {
		words.extend(args.get(option).into_iter().flat_map(|value| [option.as_ref(), value]));
	}
	words.extend(options::FLAGS.iter().filter(|flag| args.has(flag)).map(OsStr::new));
	words.iter().map(|word| shell_word(&word.to_string_lossy())).collect::<Vec<_>>().join(" ")
}

enum Inputs<'a> {
	Program(Reference<'a>),
	BuiltIn(&'a Generator),
}

struct Trial<'a> {
	inputs: Inputs<'a>,
	brute: Reference<'a>,
	judge: Judge<'a>,
}

struct Failure {
	seed: u64,
	case: Case,
	outcome: Outcome,
}

impl Trial<'_> {
	fn input(&self, seed: u64) -> Result<String, Stop> {
		match &self.inputs {
			Inputs::Program(it) => {
				it.output(&format!("seed {seed}"), &[seed.to_string().into()], "")
			}
			Inputs::BuiltIn(generator) => Ok(generator.tiny_input(seed)),
		}
	}

	fn judge(&self, seed: u64, input: &str) -> Result<(Case, Outcome), Stop> {
		let case = self.brute.case(&format!("seed {seed}"), &normalized(input))?;
		let case = Case { name: format!("seed_{seed}"), ..case };
		let outcome = self.judge.judge(&case)?;
		Ok((case, outcome))
	}

	/// If there is none, it says so.
	fn first_failure(&self, runs: u64) -> Result<Option<Failure>, Stop> {
		let mut progress = Progress::default();
		let mut input_hashes = HashSet::new();
		let mut is_silent = true;
		let mut first_remark = None;
		for seed in 1..=runs {
			progress.show(&format!("seed {seed} of {runs}"));
			let (case, outcome) = self.judge(seed, &self.input(seed)?)?;
			if outcome.verdict != Verdict::Accepted {
				return Ok(Some(Failure { seed, case, outcome }));
			}
			let mut hasher = DefaultHasher::new();
			hasher.write(case.input.as_bytes());
			input_hashes.insert(hasher.finish());
			let answer = case.expected.unwrap_or_default();
			is_silent &= answer.trim().is_empty() && outcome.run.stdout.trim().is_empty();
			first_remark = first_remark.or(outcome.remark.map(|it| format!("seed {seed}: {it}\n")));
		}
		progress.clear();
		say(&first_remark.unwrap_or_default())?;
		self.warn_of_repeats(input_hashes.len() as u64, runs)?;
		if is_silent {
			say("warning: Both programs printed nothing for every input, so nothing was compared.\n")?;
		}
		say(&format!("{runs} of {runs} passed\n")).map(|()| None)
	}

	/// Small random inputs often repeat by chance, so up to a quarter of them may do so.
	fn warn_of_repeats(&self, different: u64, runs: u64) -> Result<(), Stop> {
		if runs - different <= runs / 4 {
			return Ok(());
		}
		let count = match different {
			1 => "Every input was the same.".to_string(),
			_ => format!("Only {different} of the {runs} inputs were different."),
		};
		let advice = match self.inputs {
			Inputs::Program(_) => "Check that the generator uses its first argument as its seed.",
			Inputs::BuiltIn(_) => "To try others, write a generator and add --gen.",
		};
		say(&format!("warning: {count} {advice}\n"))
	}

	fn time_used(&self) -> Duration {
		let generator = match &self.inputs {
			Inputs::Program(generator) => generator.program.time_used(),
			Inputs::BuiltIn(_) => Duration::ZERO,
		};
		generator + self.brute.program.time_used() + self.judge.time_used()
	}

	fn shorten(&self, mut best: Failure) -> Result<Failure, Stop> {
		let mut progress = Progress::default();
		let deadline = self.time_used() + FURTHER_TIME;
		let seeds = best.seed + 1..=best.seed + FURTHER_SEEDS;
		for seed in seeds.take_while(|_| self.time_used() < deadline) {
			progress.show(&format!("Seed {} fails. Looking for a shorter input...", best.seed));
			let judged = self.input(seed).and_then(|input| {
				if input.len() >= best.case.input.len() {
					return Ok(None);
				}
				self.judge(seed, &input).map(Some)
			});
			match judged {
				Ok(Some((case, outcome))) if outcome.verdict != Verdict::Accepted => {
					best = Failure { seed, case, outcome };
				}
				Ok(_) => {}
				Err(Stop::Refused(_)) => break, // a helper's fault must not lose what was found
				Err(stop) => return Err(stop),
			}
		}
		Ok(best)
	}
}
