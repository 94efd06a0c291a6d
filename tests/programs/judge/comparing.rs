//! `--tolerance`, `--exact` and `--checker`.
use super::{call_in, compare, verdicts, ECHO};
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
fn wrong_lines_get_a_warning_and_fail_only_under_exact() {
	let pairs = [
		("1 2 \n3\n\n\n", "1 2\n3"),
		("1 2 3", "1\n2\n3"),
		("1\n\n2", "1\n2"),
		("1  2", "1 2"),
		(" 1 2", "1 2"),
	];
	let loose = compare("luogu_cow_jogging", &pairs).quiet();
	assert_eq!(loose.matches("warning: ").count(), 2, "{loose}");
	assert_eq!(verdicts(&compare("luogu_cow_jogging --exact", &pairs)), "AC WA WA WA WA");
}

#[test]
fn a_checker_gets_three_paths() {
	let checker = r#"fn main() {
		let texts: Vec<String> = std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap()).collect();
		if texts[0] == "abort" { std::process::abort() }
		assert!(texts[1] == texts[0].repeat(2) && texts[2] == "good", "not doubled");
	}"#;
	let doubling =
		"fn main() { print!(\"{0}{0}\", std::io::read_to_string(std::io::stdin()).unwrap()) }";
	let (folder, call) =
		(Scratch::new().unwrap(), "test --solution a.rs --samples . --checker c.rs");
	let files = [
		("a.rs", doubling),
		("c.rs", checker),
		("1.in", "x"),
		("1.out", "good"),
		("2.in", "x"),
		("2.out", "bad"),
	];
	let ran = call_in(&folder, call, &files);
	assert!(verdicts(&ran) == "AC WA" && ran.stdout.contains("not doubled"), "{ran:?}");
	if cfg!(unix) {
		call_in(&folder, call, &[("1.in", "abort")]).refused("the checker failed");
	}
	let broken = call_in(&folder, call, &[("a.rs", ECHO), ("c.rs", "fn")]);
	assert!(broken.code == Some(2) && broken.stderr.ends_with("the checker does not compile\n"));
	call_in(&folder, &format!("{call} --exact"), &[]).refused("do not go together");
}
