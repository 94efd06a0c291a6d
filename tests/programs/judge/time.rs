//! Which clock judges a program, and what a verdict says of the limit.
use super::{attempt_pairs, verdicts};

const SLOW: &str = r#"fn main() {
	let mut word = String::new();
	std::io::stdin().read_line(&mut word).unwrap();
	match &*word {
		"nap" => std::thread::sleep(std::time::Duration::from_millis(400)),
		"wait" => loop { std::thread::park() },
		_ => loop { std::hint::black_box(0); },
	}
}"#;

/// To the judge, a nap is the same as waiting for a busy core.
#[test]
#[cfg(unix)]
fn only_cpu_time_counts() {
	let ran = attempt_pairs(SLOW, "--time-limit 0.3", &[("nap", ""), ("loop", "")]);
	assert_eq!(verdicts(&ran), "AC TLE");
	assert_eq!(ran.stdout.matches(" ms CPU ").count(), 2, "{ran:?}");
	assert!(ran.stdout.contains("over the limit of 0.3 s of CPU time.\n"), "{ran:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn the_time_of_a_program_that_a_script_starts_counts() {
	let folder = crate::scratch::Scratch::new().unwrap();
	super::script(&folder, "wrapper", "sh -c 'while :; do :; done'\nexit 0");
	let call = "test wrapper --samples . --time-limit 0.1";
	let ran = super::call_in(&folder, call, &[("1.in", ""), ("1.out", "")]);
	assert!(verdicts(&ran) == "TLE" && ran.stdout.contains("0.1 s of CPU time"), "{ran:?}");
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
