//! What `test` says of each case.
use super::{attempt, compare, run_kit, verdicts, ECHO};
use crate::process::{compile, kit, write};
use crate::scratch::Scratch;
use std::env;

#[test]
fn each_verdict_but_those_of_the_limits() {
	let source = r#"fn main() {
        let mut word = String::new();
        std::io::stdin().read_line(&mut word).unwrap();
        match &*word {
            "right\n" => println!("1  2"),
            "wrong\n" => { eprintln!("my note"); println!("1\n3{}", "\x1b".repeat(5000)) }
            "crash\n" => panic!("on purpose"),
            _ => loop { println!("{}", "y".repeat(1 << 20)) },
        }
    }"#;
	let unread = format!("right\n{}", "unread\n".repeat(300_000));
	let inputs = [
		("1", "\u{feff}right\r\n"),
		("2", "wrong\n"),
		("3", "crash\n"),
		("5", "flood\n"),
		("10", &unread),
	];
	let named = inputs.map(|(case, input)| {
		[(format!("{case}.in"), input), (format!("{case}.out"), "\u{feff}1\r\n2")]
	});
	let files: Vec<_> = named.iter().flatten().map(|(name, text)| (&**name, *text)).collect();
	let ran = attempt(source, "--time-limit 99", &files);
	assert_eq!(verdicts(&ran), "AC WA RE WA AC");
	for part in [
		"line 2: expected \"2\", found \"3",
		"input:\n    wrong\n",
		"on purpose",
		"stderr:\n    my note\n",
		"2 of 5 passed",
	] {
		assert!(ran.stdout.contains(part), "{part:?} is not in {ran:?}");
	}
	assert!(ran.code == Some(1) && ran.stdout.len() < 3000);
}

#[test]
fn a_problems_checker_takes_another_shortest_answer() {
	let source = "fn main() { println!(\"YES 2 RD\") }";
	let files = [("a.in", "2 2\nA.\n.B\n"), ("a.out", "YES\n2\nDR\n")];
	assert!(attempt(source, "--problem cses_labyrinth", &files).quiet().starts_with("AC"));
	assert!(attempt(source, "", &files).stdout.starts_with("WA"));
}

#[test]
fn a_case_that_the_problems_checker_cannot_read_gets_no_verdict() {
	let files = [("a.in", "2 2\n..\n..\n"), ("a.out", "YES\n2\nDR\n")];
	attempt("fn main() { println!(\"YES 2 RD\") }", "--problem cses_labyrinth", &files)
		.refused("The checker failed on case a");
}

#[test]
#[ignore = "compiles a solution of the kit twice"]
fn a_compile_error_has_the_users_line() {
	let source = "use astar_kit::yen::*;\nfn main() {\n    let async = 1;\n}\n";
	let ran = attempt(source, "--problem hdu_eight", &[]);
	assert!(
		ran.code == Some(1) && ran.stdout.is_empty() && ran.stderr.contains("-my try.rs:3:9"),
		"{ran:?}"
	);
	assert!(attempt(source, "--problem hdu_eight --edition 2015", &[])
		.stdout
		.contains("0 of 3 passed; "));
}

#[test]
fn missing_cases_or_compiler_never_pass() {
	attempt("fn main() {}", "", &[("notes.txt", "")]).refused("no cases");
	let path = env::var_os("PATH").unwrap();
	let rustc = format!("rustc{}", env::consts::EXE_SUFFIX);
	let others = env::split_paths(&path).filter(|folder| !folder.join(&rustc).exists());
	let path = env::join_paths(others).unwrap();
	run_kit(kit("test hdu_eight").env("PATH", path), "").refused("not on the PATH");
}

#[test]
fn later_failures_get_one_line_each() {
	let ran = compare("", &[("1", "2"); 5]);
	assert_eq!(ran.stdout.matches("expected:").count(), 3);
	assert!(ran.stdout.ends_with("4: line 1: expected \"2\", found \"1\"\n0 of 5 passed\n"));
}

#[test]
fn the_exit_code_is_the_verdict_though_nobody_reads() {
	let folder = Scratch::new().unwrap();
	let program = compile(&folder, ECHO, &[]);
	write(&folder, "1.in", "7");
	for (answer, code) in [("7", 0), ("8", 1)] {
		write(&folder, "1.out", answer);
		let (reader, writer) = std::io::pipe().unwrap();
		drop(reader);
		let mut command = kit("test --samples .");
		command.arg(&program).current_dir(&folder.path).stdout(writer);
		assert_eq!(command.status().unwrap().code(), Some(code));
	}
}

#[test]
#[cfg(unix)]
fn the_files_that_a_solution_writes_do_not_change_its_verdict() {
	let folder = Scratch::new().unwrap();
	let litter = "for name in input output errors expected; do echo 9 > $name; done";
	super::script(&folder, "echo", &format!("cat\n{litter}"));
	super::script(&folder, "checker", r#"[ "$(cat "$@")" = 777 ]"#);
	for call in ["test echo --samples .", "test echo --samples . --checker checker"] {
		let ran = super::call_in(&folder, call, &[("1.in", "7"), ("1.out", "7")]);
		assert_eq!(verdicts(&ran), "AC");
	}
}
