//! `--tolerance`, `--exact` and `--checker`.
use super::{call_in, compare, run_kit, verdicts, ECHO};
use crate::process::{compile, kit, write};
use crate::scratch::Scratch;

#[test]
fn a_tolerance_is_absolute_or_relative() {
	let pairs = [
		("0.100001 YES", "0.1 YES"),
		("0.1000011", "0.1"),
		("-1000000999", "-1e9"),
		("1000001001", "1e9"),
		("yes", "YES"),
		("NaN", "0"),
		("5", "inf"),
		("1 1", "1"),
	];
	assert_eq!(verdicts(&compare("--tolerance 1e-6", &pairs)), "AC WA AC WA WA WA WA WA");
}

#[test]
fn integers_are_compared_exactly_whatever_the_tolerance() {
	let pairs = [
		("90000000000000001", "90000000000000000"),
		("1000001", "1000000"),
		("+007 -0", "7 0"),
		("2.000 1e3", "2 1000"),
		("2.0000001", "2"),
		("90000000000000001.0", "90000000000000000"),
	];
	assert_eq!(verdicts(&compare("--tolerance 0", &pairs)), "WA WA AC AC WA WA");
	assert_eq!(verdicts(&compare("--tolerance 0.1", &pairs)), "WA WA AC AC AC AC");
}

#[test]
fn wrong_lines_get_a_warning_and_fail_only_under_exact() {
	let pairs = [
		("1 2 \n3\n\n\n", "1 2\n3"),
		("1 2 3", "1\n2\n3"),
		("1\n\n2", "1\n2"),
		("1  2", "1 2"),
		(" 1 2", "1 2"),
	];
	let loose = compare("--problem luogu_cow_jogging", &pairs).quiet();
	assert_eq!(loose.matches("warning: ").count(), 2, "{loose}");
	assert_eq!(verdicts(&compare("--problem luogu_cow_jogging --exact", &pairs)), "AC WA WA WA WA");
}

#[test]
fn a_checker_gets_three_paths() {
	let checker = r#"fn main() {
		let texts: Vec<String> = std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap()).collect();
		if texts[0] == "abort" { std::process::abort() }
		if let Ok(code) = texts[0].parse() { eprintln!("my reason"); std::process::exit(code) }
		assert!(texts[1] == texts[0].repeat(2) && texts[2] == "good", "not doubled");
	}"#;
	let doubling =
		"fn main() { print!(\"{0}{0}\", std::io::read_to_string(std::io::stdin()).unwrap()) }";
	let folder = Scratch::new().unwrap();
	let builds = [Scratch::new().unwrap(), Scratch::new().unwrap()];
	let solution = compile(&builds[0], doubling, &[]);
	let checker = compile(&builds[1], checker, &[]);
	let judge = |files: &[(&str, &str)]| {
		for (name, text) in files {
			write(&folder, name, text);
		}
		let mut command = kit("test --samples . --checker");
		run_kit(command.arg(&checker).arg(&solution).current_dir(&folder.path), "")
	};
	let ran = judge(&[("1.in", "x"), ("1.out", "good"), ("2.in", "x"), ("2.out", "bad")]);
	assert!(verdicts(&ran) == "AC WA" && ran.stdout.contains("not doubled"), "{ran:?}");
	judge(&[("1.in", "abort")]).refused("The checker failed on case 1");
	let own_failure = judge(&[("1.in", "3")]);
	own_failure.refused("The checker failed on case 1");
	own_failure.refused("my reason");
	let as_on_kattis = judge(&[("1.in", "42")]);
	as_on_kattis.refused("The checker failed on case 1");
	as_on_kattis.refused("Kattis");
	let ran = judge(&[("1.in", "43")]);
	assert!(verdicts(&ran) == "WA WA" && ran.stdout.contains("Kattis"), "{ran:?}");
	// These are testlib's codes for a wrong answer and for a presentation error.
	assert_eq!(verdicts(&judge(&[("1.in", "1"), ("2.in", "2")])), "WA WA");
	let call = "test a.rs --samples . --checker c.rs";
	let broken = call_in(&folder, call, &[("a.rs", ECHO), ("c.rs", "fn")]);
	assert!(broken.code == Some(2) && broken.stderr.ends_with("The checker does not compile.\n"));
	call_in(&folder, &format!("{call} --exact"), &[]).refused("together");
}

#[test]
fn spaces_from_a_web_page_are_spaces_and_other_invisible_characters_are_shown() {
	let pairs = [
		("4 7", "4\u{a0}7"),
		("4\u{a0}7", "4 7"),
		("4 7 1", "4\u{2003}7\u{3000}1\u{202f}"),
		("47", "4\u{200b}7"),
		("да", "д\u{ad}а"),
	];
	let ran = compare("--exact", &pairs);
	assert_eq!(verdicts(&ran), "AC AC AC WA WA");
	assert!(ran.stdout.contains(r"4\u{200b}7") && ran.stdout.contains(r"д\u{ad}а"), "{ran:?}");
}

/// A judge would reject this output.
#[test]
#[cfg(unix)]
fn a_solution_may_not_print_a_no_break_space() {
	let folder = Scratch::new().unwrap();
	super::script(&folder, "pasted", "echo '4\u{a0}7'");
	let ran = call_in(&folder, "test pasted --samples .", &[("1.in", ""), ("1.out", "4 7")]);
	assert!(verdicts(&ran) == "WA" && ran.stdout.contains(r"4\u{a0}7"), "{ran:?}");
}
