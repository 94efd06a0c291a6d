//! The `test` command: judges a solution on samples, then on a problem's generated cases.
use super::options::{self, problem_named, Options};
use super::program::{compile_all, Source, Usage};
use super::reference::{kit_solution, Reference};
use super::report;
use super::verdict::{Judge, Outcome, Verdict};
use crate::args::Args;
use crate::cases::{self, folder, Case};
use crate::catalog::{Generator, Problem};
use crate::console::{say, Progress, Stop};
use std::ffi::OsString;
use std::path::Path;

/// Later failures get one line each.
const FAILURES_IN_FULL: usize = 3;

type Cases = Box<dyn Iterator<Item = Result<Case, String>>>;

pub fn test(words: &[OsString]) -> Result<(), Stop> {
	let valued = [&["--solution", "--samples", "--save"][..], &options::VALUED].concat();
	let flags = [&["--plain", "--samples-only"][..], &options::FLAGS].concat();
	let args = Args::parse(words, &valued, &flags)?;
	args.at_most_one_of(["--solution", "--plain"])?;
	let problem = chosen_problem(&args)?;
	let options = Options::read(&args, problem)?;
	let needed =
		|| problem.ok_or("expected a problem, or both --solution and --samples".to_string());
	let plain = args.get("--plain").is_some();
	let solution = match args.get("--solution") {
		Some(file) => Source::of_user(Path::new(file), options.edition)?,
		None => Source::of_kit(needed()?.solution(plain)?, options.edition)?,
	};
	let samples: Cases = match args.get("--samples") {
		Some(path) => Box::new(folder::find(Path::new(path))?.into_iter().map(|it| it.read())),
		None => Box::new(cases::samples_of(needed()?)?.into_iter().map(Ok)),
	};
	let stops_at_samples = args.get("--samples").or(args.get("--samples-only")).is_some();
	let generator = problem.filter(|_| !stops_at_samples).and_then(|it| it.generator.as_ref());
	let is_kits = !plain && args.get("--solution").is_none();
	let kits = problem.filter(|_| generator.is_some() && !is_kits).map(kit_solution).transpose()?;
	let checker = options.helper(&args, "--checker", "the checker")?;

	let [Some(solution), kits, checker] = compile_all([Some(solution), kits, checker])? else {
		unreachable!()
	};
	let comparison = options.comparison(checker);
	let judge = Judge { solution: &solution, comparison, limits: options.limits };
	let mut tally = Tally::default();
	for case in samples {
		let case = case?;
		tally.add(&case, &judge.judge(&case)?)?;
	}
	let mut not_run = generator.map_or(0, Generator::count);
	if let Some(generator) = generator.filter(|_| tally.passed == tally.run) {
		let (reference, samples) =
			(Reference::of_kit(kits.as_ref().unwrap_or(&solution)), tally.run);
		if let Some(case) = first_failure(generator, &reference, &judge, &mut tally)? {
			say(&match args.get("--save") {
				Some(path) => format!("  saved as {:?}\n", folder::save(&case, Path::new(path))?),
				None => "  to keep this case, add --save DIR\n".to_string(),
			})?;
		}
		not_run -= tally.run - samples;
	}
	let rest = if not_run > 0 { format!("; {not_run} more were not run") } else { String::new() };
	say(&format!("{} of {} passed{rest}\n", tally.passed, tally.run))?;
	(tally.passed == tally.run).then_some(()).ok_or(Stop::Failed)
}

fn chosen_problem(args: &Args) -> Result<Option<&'static Problem>, String> {
	if args.positional.is_empty() {
		return Ok(None);
	}
	match args.only("problem")? {
		name if name.to_string_lossy().ends_with(".rs") => {
			Err(format!("{name:?} is no problem; a file goes after --solution"))
		}
		name => problem_named(name).map(Some),
	}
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
		say(&if in_full { report::full } else { report::brief }(case, outcome))
	}
}

/// The tiny cases that pass share one line, with the most time and memory that any took.
fn first_failure(
	generator: &Generator,
	reference: &Reference,
	judge: &Judge,
	tally: &mut Tally,
) -> Result<Option<Case>, Stop> {
	let (mut progress, mut tiny_passed, mut most) = (Progress::default(), 0, None::<Usage>);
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
			say(&format!("  what this case is for: {purpose}\n"))?;
			return Ok(Some(case));
		}
		let (new, old) = (outcome.run.usage, most.unwrap_or(outcome.run.usage));
		let usage = Usage { time: new.time.max(old.time), peak: new.peak.max(old.peak), ..new };
		(most, tiny_passed) = (Some(usage), tiny_passed + 1);
		(tally.run, tally.passed) = (tally.run + 1, tally.passed + 1);
		if tiny_passed == generator.tiny_cases {
			progress.clear();
			let name = format!("{tiny_passed} tiny random cases\n");
			say(&report::headline(Verdict::Accepted, usage, &name))?;
		}
	}
	Ok(None)
}
