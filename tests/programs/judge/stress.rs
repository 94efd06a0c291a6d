//! The `stress` command.
use super::{call_in, ECHO};
use crate::process::read;
use crate::scratch::Scratch;

const CALL: &str = "stress it's.rs --brute b.rs --gen g.rs --time-limit 99";
/// Seed 1 gives 49 letters, seed 2 gives 48, and so on down to 10.
/// It fails at seed 50. That ends the search for a shorter input, and must not lose the failure.
const SHRINKING: &str = r#"fn main() {
	let seed: usize = std::env::args().nth(1).unwrap().parse().unwrap();
	assert!(seed < 50);
	print!("{}", "x".repeat(50 - seed.min(40)));
}"#;

/// Prints its input, unless its length is a multiple of 7.
fn flawed(instead: &str) -> String {
	let text = "let text = std::io::read_to_string(std::io::stdin()).unwrap();";
	format!("fn main() {{ {text} if text.len() % 7 == 0 {{ {instead} }} else {{ print!(\"{{text}}\") }} }}")
}

#[test]
#[cfg(unix)]
fn it_saves_a_short_failure_that_its_own_advice_replays() {
	let (folder, wrong) = (Scratch::new().unwrap(), flawed("print!(\"oops\")"));
	let files =
		[("it's.rs", &*wrong), ("b.rs", ECHO), ("g.rs", SHRINKING), ("failed/seed_36.ans", "mine")];
	let ran = call_in(&folder, CALL, &files);
	assert!(ran.code == Some(1) && ran.stdout.starts_with("Seed 36 fails.\nWA"), "{ran:?}");
	assert!(ran.stdout.contains("actual:\n    oops\n"));
	let saved = ["seed_36.ans", "seed_36-2.in", "seed_36-2.out"];
	assert_eq!(saved.map(|name| read(folder.path.join("failed").join(name)).len()), [4, 14, 14]);

	crate::process::write(&folder, "failed/another.in", "");
	let advice = ran.stdout.lines().last().unwrap().replacen("astar-kit", "\"$0\"", 1);
	let mut shell = std::process::Command::new("sh");
	let replayed = super::run_kit(
		shell
			.args(["-c", &advice])
			.arg(crate::process::binary("astar-kit"))
			.current_dir(&folder.path),
		"",
	);
	assert!(replayed.stdout.starts_with("WA") && replayed.stdout.ends_with("0 of 1 passed\n"));
}

#[test]
#[ignore = "compiles six programs"]
fn a_helpers_fault_is_its_own() {
	let (folder, crash) = (Scratch::new().unwrap(), flawed("panic!(\"my bug\")"));
	for (brute, generator, cause) in [
		(&*crash, SHRINKING, "error: The brute force failed on seed 1. "),
		(ECHO, &*crash, "error: The generator failed on seed 1. "),
	] {
		let ran =
			call_in(&folder, CALL, &[("it's.rs", ECHO), ("b.rs", brute), ("g.rs", generator)]);
		assert!(
			ran.code == Some(2) && ran.stderr.starts_with(cause) && ran.stderr.contains("my bug")
		);
	}
	assert!(!folder.path.join("failed").exists());
	call_in(&folder, "stress b.rs --gen g.rs", &[]).refused("--brute and --gen, or give --problem");
	call_in(&folder, "stress b.rs --brute no.rs --gen g.rs", &[])
		.refused("The brute force cannot be used. Cannot read");
}

#[test]
#[cfg(unix)]
fn a_pass_says_how_few_inputs_were_different() {
	let folder = Scratch::new().unwrap();
	super::script(&folder, "echo", "cat");
	let stress = |input: &str| {
		super::script(&folder, "gen", &format!("echo $(({input}))"));
		call_in(&folder, "stress echo --brute echo --gen gen --runs 12", &[]).quiet()
	};
	// The first is like a clock, which gives the same number several times in a row.
	for (input, warning) in [
		("$1 / 5", "warning: Only 3 of the 12 inputs were different. "),
		("$1 % 8", "warning: Only 8 of the 12 inputs were different. "),
		("7", "warning: Every input was the same. "),
	] {
		let output = stress(input);
		assert!(output.starts_with(warning) && output.ends_with("\n12 of 12 passed\n"), "{output}");
	}
	assert_eq!(stress("$1 % 9"), "12 of 12 passed\n");
}

#[test]
#[ignore = "compiles four programs that use the kit"]
fn a_problem_brings_its_cases_and_its_checker() {
	let (folder, source) =
		(Scratch::new().unwrap(), read("problems/cses_labyrinth/judge/by_hand.rs"));
	let call = "stress a.rs --problem cses_labyrinth --runs 200 --time-limit 99";
	assert_eq!(call_in(&folder, call, &[("a.rs", &source)]).quiet(), "200 of 200 passed\n");
	let ran = call_in(&folder, call, &[("a.rs", &source.replace("pop_front", "pop_back"))]);
	assert_eq!(ran.code, Some(1));
	for part in ["astar-kit test a.rs --samples failed", ".in --problem cses_labyrinth"] {
		assert!(ran.stdout.contains(part), "{ran:?}");
	}
}

#[test]
#[cfg(unix)]
fn a_pass_says_if_neither_program_ever_printed_anything() {
	let folder = Scratch::new().unwrap();
	super::script(&folder, "seed", "echo $1");
	super::script(&folder, "blank", "echo");
	super::script(&folder, "rare", "grep 2; exit 0");
	let stress = |it: &str| {
		call_in(&folder, &format!("stress {it} --brute {it} --gen seed --runs 3"), &[]).quiet()
	};
	assert!(stress("blank").starts_with("warning: Both programs printed nothing"));
	assert_eq!(stress("rare"), "3 of 3 passed\n");
}
