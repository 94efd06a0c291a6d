//! The text that shows a verdict.
use super::program::Usage;
use super::verdict::{Outcome, Verdict};
use crate::cases::Case;
use crate::console::paint;
use crate::display::excerpt;

/// With no line break.
pub fn headline(verdict: Verdict, usage: Usage, name: &str) -> String {
	let label = paint(&format!("{:3}", verdict.label()), verdict == Verdict::Accepted);
	let megabytes = |bytes: u64| ((bytes.max(1) - 1) / (1 << 20) + 1).to_string();
	let peak = usage.peak.map_or("?".to_string(), megabytes);
	let time = format!("{:5} ms {:4}", usage.time.as_millis(), usage.clock.name());
	format!("{label} {time} {peak:>5} MB  {name}")
}

pub fn brief(case: &Case, outcome: &Outcome) -> String {
	let remark = outcome.remark.as_ref().map_or(String::new(), |remark| format!(": {remark}"));
	headline(outcome.verdict, outcome.run.usage, &case.name) + &remark + "\n"
}

/// With all that a person needs to find the fault.
pub fn full(case: &Case, outcome: &Outcome) -> String {
	let Outcome { verdict, remark, run } = outcome;
	let mut text = headline(*verdict, run.usage, &case.name) + "\n";
	text.extend(remark.iter().map(|remark| format!("  {}\n", remark.trim_end())));
	let stderr = run.stderr.trim();
	let streams = [
		("input", Some(&*case.input)),
		("expected", case.expected.as_deref()),
		("actual", Some(&*run.stdout)),
		("stderr", if stderr.is_empty() { None } else { Some(stderr) }),
	];
	for (title, stream) in streams {
		text.extend(stream.map(|stream| format!("  {title}:\n{}", excerpt(stream))));
	}
	text
}
