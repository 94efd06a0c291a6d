//! What may stand for a program, and how a `.rs` file is built.
use super::{attempt, attempt_pairs, call_in, verdicts, ECHO};
use crate::process::compile;
use crate::scratch::Scratch;

#[test]
fn a_built_program_serves_in_every_role() {
	let folder = Scratch::new().unwrap();
	let program = compile(&folder, ECHO, &[]);
	let it = program.file_name().unwrap().to_str().unwrap();
	let files = [("1.in", "7"), ("1.out", "7"), ("2.in", "7"), ("2.out", "8")];
	assert_eq!(verdicts(&call_in(&folder, &format!("test {it} --samples ."), &files)), "AC WA");
	// As a checker, this program accepts everything.
	let checked = call_in(&folder, &format!("test {it} --samples . --checker {it}"), &[]);
	assert_eq!(verdicts(&checked), "AC AC");
	assert_eq!(call_in(&folder, &format!("run {it} --input 1.in"), &[]).quiet(), "7");
	let stress = format!("stress {it} --brute {it} --gen {it} --runs 1");
	assert!(call_in(&folder, &stress, &[]).quiet().ends_with("1 of 1 passed\n"));
	let debug = call_in(&folder, &format!("run {it} --debug"), &[]);
	assert!(debug.stderr.contains("--debug cannot change a program"), "{debug:?}");
}

#[test]
#[cfg(unix)]
fn a_script_is_a_program() {
	let folder = Scratch::new().unwrap();
	super::script(&folder, "double.sh", "read n; echo $((2 * n))");
	super::script(&folder, "lost.sh", "./no_such_checker");
	let call = "test double.sh --samples .";
	assert_eq!(verdicts(&call_in(&folder, call, &[("1.in", "4\n"), ("1.out", "8")])), "AC");
	call_in(&folder, &format!("{call} --checker lost.sh"), &[]).refused("The checker failed");
	let with_crlf = [("double.sh", "#!/bin/sh\r\ncat\r\n")];
	call_in(&folder, call, &with_crlf).refused("Unix line endings");
	call_in(&folder, call, &[("double.sh", "print(8)")]).refused("needs a first line");
}

#[test]
#[cfg(windows)]
fn a_batch_file_is_a_program() {
	let files = [("seven.bat", "@echo 7\r\n"), ("1.in", ""), ("1.out", "7")];
	let ran = call_in(&Scratch::new().unwrap(), "test seven.bat --samples .", &files);
	assert_eq!(verdicts(&ran), "AC", "{ran:?}");
}

#[test]
fn another_file_is_refused() {
	let folder = Scratch::new().unwrap();
	let files = [("a.txt", ECHO), ("a.cpp", "int main() {}"), ("1.in", "7"), ("1.out", "7")];
	call_in(&folder, "test a.txt --samples .", &files).refused("neither a .rs file nor");
	call_in(&folder, "test a.cpp --samples .", &[]).refused("build it first");
	call_in(&folder, "run b.py", &[]).refused("Cannot read \"b.py\"");
	call_in(&folder, "run .", &[]).refused("is a folder");
}

#[test]
fn a_missing_crate_is_named_in_a_few_lines() {
	let source = "use proconio::input;\nfn main() { input! { n: u8 } num::integer::gcd(n, 2); }";
	let ran = attempt(source, "--problem hdu_eight --samples-only", &[]);
	for part in ["the crates `num` and `proconio`", "cargo build", "pass the program"] {
		assert!(ran.stderr.contains(part), "{ran:?}");
	}
	assert!(ran.code == Some(1) && ran.stderr.lines().count() <= 4, "{ran:?}");
	let forgotten_import = attempt("fn main() { io::stdin(); }", "", &[("1.in", "")]);
	assert!(forgotten_import.stderr.contains("use std::io"), "{forgotten_import:?}");
}

#[test]
fn debug_names_an_overflow() {
	let source = r#"fn main() {
		let text = std::io::read_to_string(std::io::stdin()).unwrap();
		debug_assert!(!text.is_empty(), "my assertion");
		let mut sum: i32 = 0;
		for cost in text.split_whitespace() { sum += cost.parse::<i32>().unwrap(); }
		println!("{}", sum);
	}"#;
	let folder = Scratch::new().unwrap();
	let costs = "1000000000 1000000000 1000000000";
	let files =
		[("a.rs", source), ("1.in", costs), ("1.out", "3000000000"), ("2.in", ""), ("2.out", "0")];
	assert_eq!(verdicts(&call_in(&folder, "test a.rs --samples .", &files)), "WA AC");
	let ran = call_in(&folder, "test a.rs --samples . --debug", &[]);
	assert_eq!(verdicts(&ran), "RE RE");
	assert!(ran.stdout.contains("add with overflow") && ran.stdout.contains("my assertion"));
	assert!(call_in(&folder, "run a.rs --input 1.in --debug", &[]).stderr.contains("overflow"));
}

/// It takes over 12 MB. That is more than the usual default, and less than the most on macOS.
#[test]
fn a_recursion_may_go_100_000_deep() {
	let source = r#"use std::hint::black_box;
	fn dive(left: u32) -> u32 {
		let frame = black_box([1u8; 120]);
		if left == 0 { 0 } else { dive(left - 1) + u32::from(black_box(&frame)[0]) }
	}
	fn main() { println!("{}", dive(100_000)) }"#;
	assert_eq!(verdicts(&attempt_pairs(source, "", &[("", "100000")])), "AC");
}

#[test]
fn a_location_names_the_users_file() {
	let source = "fn main() {\nprintln!(\"{}:{}\", file!(), line!());\n}";
	assert_eq!(verdicts(&attempt_pairs(source, "", &[("", "-my try.rs:2")])), "AC");
}
