//! What `test` says of each case.
use super::{attempt, compare, verdicts};
use crate::process::{kit, run};
use crate::scratch::Scratch;

#[test]
fn each_verdict() {
	let source = r#"fn main() {
        let mut word = String::new();
        std::io::stdin().read_line(&mut word).unwrap();
        match &*word {
            "right\n" => println!("1  2"),
            "wrong\n" => { eprintln!("my note"); println!("1\n3{}", "\x1b".repeat(5000)) }
            "crash\n" => panic!("on purpose"),
            "loop\n" => loop {},
            _ => loop { println!("{}", "y".repeat(1 << 20)) },
        }
    }"#;
	let unread = format!("right\n{}", "unread\n".repeat(300_000));
	let inputs = [
		("1", "\u{feff}right\r\n"),
		("2", "wrong\n"),
		("3", "crash\n"),
		("4", "loop\n"),
		("5", "flood\n"),
		("10", &unread),
	];
	let named = inputs.map(|(case, input)| {
		[(format!("{case}.in"), input), (format!("{case}.out"), "\u{feff}1\r\n2")]
	});
	let files: Vec<_> = named.iter().flatten().map(|(name, text)| (&**name, *text)).collect();
	let ran = attempt(source, "--time-limit 2", &files);
	// On a slow disk the flood runs out of time before it runs out of room.
	assert!(matches!(&*verdicts(&ran), "AC WA RE TLE WA AC" | "AC WA RE TLE TLE AC"), "{ran:?}");
	for part in [
		"line 2: expected \"2\", found \"3",
		"input:\n    wrong\n",
		"on purpose",
		"stderr:\n    my note\n",
		"2 of 6 passed",
	] {
		assert!(ran.stdout.contains(part), "{part:?} is not in {ran:?}");
	}
	assert!(ran.code == Some(1) && ran.stdout.len() < 3000);
}

#[test]
fn a_problems_checker_takes_another_shortest_answer() {
	let source = "fn main() { println!(\"YES 2 RD\") }";
	let files = [("a.in", "2 2\nA.\n.B\n"), ("a.out", "YES\n2\nDR\n")];
	assert!(attempt(source, "cses_labyrinth", &files).quiet().starts_with("AC"));
	assert!(attempt(source, "", &files).stdout.starts_with("WA"));
}

#[test]
fn a_compile_error_has_the_users_line() {
	let source = "use astar_kit::yen::*;\nfn main() {\n    let async = 1;\n}\n";
	let ran = attempt(source, "hdu_eight", &[]);
	assert!(
		ran.code == Some(1) && ran.stdout.is_empty() && ran.stderr.contains("-my try.rs:3:9"),
		"{ran:?}"
	);
	assert!(attempt(source, "hdu_eight --edition 2015", &[]).stdout.contains("0 of 3 passed; "));
}

#[test]
fn missing_cases_or_compiler_never_pass() {
	attempt("fn main() {}", "", &[("notes.txt", "")]).refused("no .in files");
	run(kit("test hdu_eight").env("PATH", Scratch::new().unwrap().path.clone()), "")
		.refused("not on the PATH");
}

#[test]
fn later_failures_get_one_line_each() {
	let ran = compare("", &[("1", "2"); 5]);
	assert_eq!(ran.stdout.matches("expected:").count(), 3);
	assert!(ran.stdout.ends_with("4: line 1: expected \"2\", found \"1\"\n0 of 5 passed\n"));
}

#[test]
fn a_crate_is_said_to_be_missing() {
	let ran = attempt("use proconio::input;\nfn main() {}", "hdu_eight --samples-only", &[]);
	assert!(ran.code == Some(1) && ran.stderr.contains("only `std` and the kit"), "{ran:?}");
}

#[test]
fn the_exit_code_is_the_verdict_though_nobody_reads() {
	for (solution, code) in
		[("problems/cses_swap_game/plain.rs", 0), ("tests/by_hand/hdu_eight.rs", 1)]
	{
		let (reader, writer) = std::io::pipe().unwrap();
		drop(reader);
		let mut command = kit(&format!(
			"test cses_swap_game --samples-only --time-limit 99 --solution {solution}"
		));
		assert_eq!(command.stdout(writer).status().unwrap().code(), Some(code));
	}
}
