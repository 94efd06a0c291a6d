//! The `test` command.
use crate::process::{kit, read, run, write, Ran};
use crate::scratch::Scratch;

/// Judges `source` in a folder of awkward names, and checks that nothing is left or changed.
fn attempt(source: &str, arguments: &str, files: &[(&str, &str)]) -> Ran {
	let (folder, temp) = (Scratch::new().unwrap(), Scratch::new().unwrap());
	let solution = write(&folder, "解 答/-my try.rs", source);
	let mut command = kit(&format!("test {arguments}"));
	command.arg("--solution").arg(&solution).envs(["TMPDIR", "TMP"].map(|name| (name, &temp.path)));
	if !files.is_empty() {
		files
			.iter()
			.for_each(|(name, text)| drop(write(&folder, &format!("my cases/{name}"), text)));
		command.arg("--samples").arg(folder.path.join("my cases"));
	}
	let ran = run(&mut command, "");
	assert_eq!((temp.path.read_dir().unwrap().count(), &*read(&solution)), (0, source));
	assert!(!ran.stdout.contains('\x1b'), "colour is for terminals");
	ran
}

#[test]
fn the_kits_own_solution_passes() {
	assert!(run(&mut kit("test luogu_cow_jogging"), "").quiet().ends_with("3 of 3 passed\n"));
}

#[test]
fn each_verdict() {
	let source = r#"fn main() {
        let mut word = String::new();
        std::io::stdin().read_line(&mut word).unwrap();
        match &*word {
            "right\n" => println!("1  2"),
            "wrong\n" => println!("1\n3{}", "\x1b".repeat(5000)),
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
	let verdicts: Vec<_> = ran
		.stdout
		.lines()
		.filter(|line| line.contains(" ms "))
		.map(|line| line[..3].trim())
		.collect();
	// On a slow disk the flood runs out of time before it runs out of room.
	assert!(matches!(verdicts[..], ["AC", "WA", "RE", "TLE", "WA" | "TLE", "AC"]), "{ran:?}");
	for part in
		["line 2: expected \"2\", found \"3", "input:\n    wrong\n", "on purpose", "2 of 6 passed"]
	{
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
	assert!(attempt(source, "hdu_eight --edition 2015", &[]).stdout.contains("0 of 3 passed"));
}

#[test]
fn missing_cases_or_compiler_never_pass() {
	attempt("fn main() {}", "", &[("notes.txt", "")]).refused("no .in files");
	attempt("fn main() {}", "", &[("1.in", ""), ("1.out", ""), ("2.in", "")]).refused("2.out");
	run(kit("test hdu_eight").env("PATH", Scratch::new().unwrap().path.clone()), "")
		.refused("not on the PATH");
}
