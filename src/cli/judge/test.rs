//! The `test` command: judges a solution on samples, then on a problem's generated cases.
use super::options::{self, problem_named, Options};
use super::program::{compile_all, Usage};
use super::reference::{kit_solution, Reference};
use super::report;
use super::verdict::{Judge, Outcome, Verdict};
use crate::args::Args;
use crate::cases::{self, folder, save, Case};
use crate::catalog::{Generator, Problem};
use crate::console::{note, say, Progress, Stop};
use crate::display::quoted;
use crate::target::Target;
use std::ffi::OsString;
use std::path::Path;

/// Later failures get one line each.
const FAILURES_IN_FULL: usize = 3;

type Cases = Box<dyn Iterator<Item = Result<Case, String>>>;

pub fn test(words: &[OsString]) -> Result<(), Stop> {
	let own = ["--samples", "--problem", "--save"];
	let valued = [&own[..], &options::VALUED].concat();
	let flags = [&["--plain", "--samples-only"][..], &options::FLAGS].concat();
	let args = Args::parse(words, &valued, &flags)?;
	let (target, problem) = target_and_problem(&args)?;
	let options = Options::read(&args, problem)?;
	let (samples, skipped) = samples(&args, problem)?;
	let solution = options.solution(&target)?;
	let uses_online_judge = solution.bundle().is_some_and(|bundle| bundle.uses_online_judge);
	let stops_at_samples = args.has("--samples") || args.has("--samples-only");
	let generator = match problem {
		Some(problem) if !stops_at_samples => problem.generator.as_ref(),
		_ => None,
	};
	// The kit's fast solution gives the answers of the generated cases.
	let is_fast_solution = matches!(target, Target::Kit(..)) && !args.has("--plain");
	let reference = match problem {
		Some(problem) if generator.is_some() && !is_fast_solution => Some(kit_solution(problem)?),
		_ => None,
	};
	let checker = options.helper(&args, "--checker", "checker")?;
	let [solution, reference, checker] = compile_all([Some(solution), reference, checker])?;
	let solution = solution.expect("a source gives a program");

	let comparison = options.comparison(checker);
	let judge = Judge { solution: &solution, comparison, limits: options.limits };
	let mut tally = Tally::default();
	for case in samples {
		let case = case?;
		tally.add(&case, &judge.judge(&case)?)?;
	}
	let total = tally.run + generator.map_or(0, Generator::count);
	if let (Some(generator), true) = (generator, tally.passed == tally.run) {
		let reference = Reference::of_kit(reference.as_ref().unwrap_or(&solution));
		if let Some(case) = first_failure(generator, &reference, &judge, &mut tally)? {
			offer_to_save(&case, &args)?;
		}
	}
	for sentence in skipped {
		say(&format!("warning: {sentence} It was skipped.\n"))?;
	}
	if uses_online_judge {
		note("note: Few judges set ONLINE_JUDGE, so submit the file that `astar-kit bundle` makes.\n");
	}
	let rest = match total - tally.run {
		0 => String::new(),
		not_run => format!("; {not_run} more were not run"),
	};
	say(&format!("{} of {} passed{rest}\n", tally.passed, tally.run))?;
	if tally.passed < tally.run {
		return Err(Stop::Failed);
	}
	Ok(())
}

fn target_and_problem(args: &Args) -> Result<(Target<'_>, Option<&'static Problem>), String> {
	let problem = args.get("--problem").map(problem_named).transpose()?;
	let word = args.only("file or problem")?;
	if problem.is_some() {
		return Ok((Target::file(word, args)?, problem));
	}
	match Target::read(word, args)? {
		Target::Kit(problem, code) => Ok((Target::Kit(problem, code), Some(problem))),
		file => Ok((file, None)),
	}
}

/// The samples, and a sentence for each file that is skipped.
fn samples(args: &Args, problem: Option<&Problem>) -> Result<(Cases, Vec<String>), String> {
	if args.has("--samples") {
		let found = folder::find(&args.all("--samples"))?;
		return Ok((Box::new(found.cases.into_iter().map(|files| files.read())), found.skipped));
	}
	let problem = problem.ok_or("Say which cases to run: add --samples DIR or --problem NAME.")?;
	Ok((Box::new(cases::samples_of(problem)?.into_iter().map(Ok)), Vec::new()))
}

fn offer_to_save(case: &Case, args: &Args) -> Result<(), Stop> {
	let Some(folder) = args.get("--save") else {
		return say("  To keep this case, add --save DIR.\n");
	};
	say(&format!("  The case is saved as {}.\n", quoted(save(case, Path::new(folder))?)))
}

#[derive(Default)]
struct Tally {
	run: usize,
	passed: usize,
	failed: usize,
}

impl Tally {
	/// Counts the case, and shows it.
	fn add(&mut self, case: &Case, outcome: &Outcome) -> Result<(), Stop> {
		self.run += 1;
		match outcome.verdict {
			Verdict::Accepted => self.passed += 1,
			Verdict::Unjudged => return say(&report::full(case, outcome)),
			_ => self.failed += 1,
		}
		let in_full = outcome.verdict != Verdict::Accepted && self.failed <= FAILURES_IN_FULL;
		let report = if in_full { report::full } else { report::brief };
		say(&report(case, outcome))
	}
}

/// The tiny cases that pass share one line, with the most time and memory that any took.
fn first_failure(
	generator: &Generator,
	reference: &Reference,
	judge: &Judge,
	tally: &mut Tally,
) -> Result<Option<Case>, Stop> {
	let mut progress = Progress::default();
	let mut tiny_passed = 0;
	let mut most: Option<Usage> = None;
	for (done, made) in generator.inputs().enumerate() {
		progress.show(&format!("case {} of {}: {}", done + 1, generator.count(), made.name));
		let case = reference.case(&made.name, &made.input)?;
		let outcome = judge.judge(&case)?;
		if outcome.verdict != Verdict::Accepted || made.purpose.is_some() {
			progress.clear();
			tally.add(&case, &outcome)?;
			if outcome.verdict == Verdict::Accepted {
				continue;
			}
			let purpose = made.purpose.unwrap_or("a small random input, to work through by hand");
			say(&format!("  What this case is for: {purpose}\n"))?;
			return Ok(Some(case));
		}
		let (new, old) = (outcome.run.usage, most.unwrap_or(outcome.run.usage));
		let usage = Usage { time: new.time.max(old.time), peak: new.peak.max(old.peak), ..new };
		most = Some(usage);
		tiny_passed += 1;
		tally.run += 1;
		tally.passed += 1;
		if tiny_passed == generator.tiny_cases {
			progress.clear();
			let name = format!("{tiny_passed} tiny random cases\n");
			say(&report::headline(Verdict::Accepted, usage, &name))?;
		}
	}
	Ok(None)
}
