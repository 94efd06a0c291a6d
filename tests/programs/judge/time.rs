//! Which clock judges a program, and what a verdict says of the limit.
use super::{attempt_pairs, verdicts};

const SLOW: &str = r#"fn main() {
	let mut word = String::new();
	std::io::stdin().read_line(&mut word).unwrap();
	match &*word {
		"nap" => std::thread::sleep(std::time::Duration::from_millis(700)),
		"wait" => loop { std::thread::park() },
		_ => loop { std::hint::black_box(0); },
	}
}"#;

/// To the judge, a nap is the same as waiting for a busy core.
#[test]
#[cfg(unix)]
fn only_cpu_time_counts() {
	let ran = attempt_pairs(SLOW, "--time-limit 0.6", &[("nap", ""), ("loop", "")]);
	assert_eq!(verdicts(&ran), "AC TLE");
	assert_eq!(ran.stdout.matches(" ms CPU ").count(), 2, "{ran:?}");
	assert!(ran.stdout.contains("over the limit of 0.6 s of CPU time.\n"), "{ran:?}");
}

#[test]
#[ignore = "waits for five seconds"]
fn a_program_that_waits_is_stopped_by_real_time() {
	let ran = attempt_pairs(SLOW, "--time-limit 0.1", &[("wait", "")]);
	assert_eq!(verdicts(&ran), "TLE");
	assert!(ran.stdout.contains(" ms real ") && ran.stdout.contains("s of real time"), "{ran:?}");
}

#[test]
#[ignore = "runs past the default limit"]
fn a_default_limit_is_said_to_be_ours() {
	let unknown = crate::catalog::PROBLEMS.iter().find(|it| !it.source.contains("Time limit: "));
	let ran = attempt_pairs(SLOW, &format!("--problem {}", unknown.unwrap().name), &[("loop", "")]);
	assert_eq!(verdicts(&ran), "TLE");
	assert!(
		ran.stdout.contains("limit of 2 s") && ran.stdout.contains("is our default"),
		"{ran:?}"
	);
}
