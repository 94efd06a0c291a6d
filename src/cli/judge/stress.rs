//! The `stress` command: looks for a small input on which a solution is wrong.
use super::options::{self, problem_named, Options};
use super::program::{compile_all, Source};
use super::reference::{generator_of, kit_solution, Reference};
use super::report;
use super::verdict::{Judge, Outcome, Verdict};
use crate::args::Args;
use crate::cases::{folder, Case};
use crate::catalog::Generator;
use crate::console::{say, Progress, Stop};
use crate::text::shell_word;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::{Duration, Instant};

const DEFAULT_RUNS: u64 = 1000;
const DEFAULT_FOLDER: &str = "failed";
/// How much further it looks for a shorter failing input: whichever ends first.
const FURTHER: (u64, Duration) = (1000, Duration::from_secs(2));
const BRUTE: &str = "the brute force";
const GENERATOR: &str = "the generator";

pub fn stress(words: &[OsString]) -> Result<(), Stop> {
	let own = ["--brute", "--gen", "--problem", "--runs", "--save"];
	let args = Args::parse(words, &[&own[..], &options::VALUED].concat(), &options::FLAGS)?;
	let file = args.only("solution file")?;
	let problem = args.get("--problem").map(problem_named).transpose()?;
	let runs = args.number("--runs", "a count", 1..=1_000_000_000)?.unwrap_or(DEFAULT_RUNS);
	let options = Options::read(&args, problem)?;
	let needed = || problem.ok_or("expected --brute and --gen, or --problem".to_string());
	let built_in = if args.get("--gen").is_none() { Some(generator_of(needed()?)?) } else { None };
	let brute = match options.helper(&args, "--brute", BRUTE)? {
		Some(source) => source,
		None => kit_solution(needed()?)?,
	};
	let sources = [
		Some(Source::of_user(Path::new(file), options.edition)?),
		Some(brute),
		options.helper(&args, "--gen", GENERATOR)?,
		options.helper(&args, "--checker", "the checker")?,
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
	say(&format!("seed {seed} fails\n{}", report::full(&case, &outcome)))?;
	let path = args.get("--save").unwrap_or(DEFAULT_FOLDER.as_ref());
	let saved = folder::save(&case, Path::new(path))?;
	say(&format!("saved as {saved:?}; to replay it:\n  {}\n", replay(&args, file, path)))?;
	Err(Stop::Failed)
}

/// The call of `test` that judges the saved case in the same way.
fn replay(args: &Args, file: &OsStr, folder: &OsStr) -> String {
	let mut words: Vec<&OsStr> = ["astar-kit", "test"].map(OsStr::new).to_vec();
	words.extend(args.get("--problem"));
	words.extend(["--solution".as_ref(), file, "--samples".as_ref(), folder]);
	for option in options::VALUED {
		words.extend(args.get(option).into_iter().flat_map(|value| [option.as_ref(), value]));
	}
	words.extend(options::FLAGS.iter().filter(|flag| args.get(flag).is_some()).map(OsStr::new));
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
		let input = Case::new("", input, None).input;
		let case = self.brute.case(&format!("seed {seed}"), &input)?;
		let case = Case { name: format!("seed_{seed}"), ..case };
		let outcome = self.judge.judge(&case)?;
		Ok((case, outcome))
	}

	/// If there is none, it says so.
	fn first_failure(&self, runs: u64) -> Result<Option<Failure>, Stop> {
		let (mut progress, mut first_input, mut varies) = (Progress::default(), None, runs == 1);
		let mut first_remark = None;
		for seed in 1..=runs {
			progress.show(&format!("seed {seed} of {runs}"));
			let (case, outcome) = self.judge(seed, &self.input(seed)?)?;
			if outcome.verdict != Verdict::Accepted {
				return Ok(Some(Failure { seed, case, outcome }));
			}
			varies |= *first_input.get_or_insert_with(|| case.input.clone()) != case.input;
			first_remark = first_remark.or(outcome.remark.map(|it| format!("seed {seed}: {it}\n")));
		}
		progress.clear();
		say(&first_remark.unwrap_or_default())?;
		if !varies {
			say("warning: every input was the same; the generator's first argument is its seed\n")?;
		}
		say(&format!("{runs} of {runs} passed\n")).map(|()| None)
	}

	fn shorten(&self, mut best: Failure) -> Result<Failure, Stop> {
		let (mut progress, started) = (Progress::default(), Instant::now());
		let seeds = best.seed + 1..=best.seed + FURTHER.0;
		for seed in seeds.take_while(|_| started.elapsed() < FURTHER.1) {
			progress.show(&format!("seed {} fails; looking for a shorter input", best.seed));
			let judged = self.input(seed).and_then(|input| {
				(input.len() < best.case.input.len()).then(|| self.judge(seed, &input)).transpose()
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
