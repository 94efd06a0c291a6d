//! Code under `#[cfg(not(ONLINE_JUDGE))]`, here and on a judge.
use super::{call_in, verdicts};
use crate::process::{compile, run};
use crate::scratch::Scratch;
use std::process::Command;

const FILES: [(&str, &str); 6] = [
	(
		"a.rs",
		r#"#[cfg(not(ONLINE_JUDGE))]
		include!("macros.rs");
		#[cfg(not(ONLINE_JUDGE))]
		mod local;
		mod util;
		fn main() {
			#[cfg(not(ONLINE_JUDGE))]
			show!(local::WORD);
			#[cfg(not(ONLINE_JUDGE))]
			let _ = include_str!(concat!("a", ".rs"));
			println!("{} {}", util::PLACE, line!());
		}"#,
	),
	("macros.rs", r#"macro_rules! show { ($it:expr) => { println!("{}", $it) }; }"#),
	("local.rs", r#"pub const WORD: &str = "debugging";"#),
	("util.rs", r#"pub const PLACE: &str = if cfg!(ONLINE_JUDGE) { "judge" } else { "home" };"#),
	("1.in", ""),
	("1.out", "judge 11"),
];

#[test]
fn the_bundle_prints_what_was_judged_with_or_without_the_flag() {
	let folder = Scratch::new().unwrap();
	let ran = call_in(&folder, "test a.rs --samples .", &FILES);
	assert_eq!(verdicts(&ran), "AC", "{ran:?}");
	assert!(ran.stderr.contains("submit the file that `astar-kit bundle` makes"), "{ran:?}");
	assert_eq!(ran.stderr.lines().count(), 1, "{ran:?}");

	let bundle = call_in(&folder, "bundle a.rs", &[]).quiet();
	assert!(!bundle.contains("debugging"), "{bundle}");
	for flags in [&["-O"][..], &["-O", "--cfg", "ONLINE_JUDGE"]] {
		let judge = Scratch::new().unwrap();
		let program = compile(&judge, &bundle, flags);
		assert_eq!(run(&mut Command::new(program), "").quiet(), "judge 11\n");
	}
	assert_eq!(call_in(&folder, "bundle submit.rs", &[("submit.rs", &bundle)]).quiet(), bundle);
}

#[test]
fn debug_runs_the_local_code_of_the_solution_alone() {
	let folder = Scratch::new().unwrap();
	let ran = call_in(&folder, "run a.rs --debug", &FILES);
	assert!(ran.stdout.starts_with("debugging\nhome "), "{ran:?}");
	let ran = call_in(&folder, "stress a.rs --brute a.rs --gen a.rs --debug", &[]);
	let streams = "input:\n    judge 11\n  expected:\n    judge 11\n  actual:\n    debugging\n";
	assert!(ran.stdout.contains(streams), "{ran:?}");
}
