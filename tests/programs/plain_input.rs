//! `plain_input`, which reads only standard input, in a program of its own.
use crate::catalog::snippet;
use crate::process::{compile, run};
use crate::scratch::Scratch;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const USER: &str = r#"use plain_input::*;
fn pair() -> (usize, f64) { (read(), read()) }
fn main() {
	let (n, x) = pair();
	println!("{} {}", n, x);
	println!("{:?} {:?}", read_vec::<i64>(n), read_bytes());
	let mut own = String::new();
	std::io::stdin().read_line(&mut own).unwrap();
	println!("{:?} {:?} {}", own.trim_end(), read_line(), read::<char>());
	while let Some(line) = try_read_line() {
		print!("{:?} ", line);
	}
	println!("{:?}", try_read::<u8>());
}
"#;
const CLEAN: &str = "2 1.5\n-7 8\n#.\nmy line\n two  words\né\na b\n\nc\n";
const ANSWER: &str =
	"2 1.5\n[-7, 8] [35, 46]\n\"my line\" \" two  words\" é\n\"a b\" \"\" \"c\" None\n";

#[test]
fn it_reads_messy_input_names_bad_input_and_never_waits() {
	let folder = Scratch::new().unwrap();
	let program =
		compile(&folder, &format!("{USER}{}", snippet("plain_input").unwrap().source), &[]);
	let feed = |input: &str| run(&mut Command::new(&program), input);
	let messy = [
		CLEAN.replace('\n', "\r\n"),
		format!("\u{feff}{}", CLEAN.trim_end()),
		format!("\u{feff}\n{CLEAN}"),
		CLEAN.replace("1.5\n-7 ", "1.5 \n\n\t-7\t").replace("#.", "#. \t"),
		// This puts a token across the end of the reader's buffer.
		" ".repeat(8189) + CLEAN,
	];
	for input in &messy {
		assert_eq!(feed(input).quiet(), ANSWER, "{input:?}");
	}
	for (input, cause) in
		[("2 x1", "expected f64, found \"x1\""), ("-2", "\"-2\""), ("2", "the end of input")]
	{
		let ran = feed(input);
		assert!(ran.code == Some(101) && ran.stderr.contains(cause), "{ran:?}");
	}

	let mut child =
		Command::new(&program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
	let (first, rest) = CLEAN.split_at("2 1.5\n".len());
	let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
	child.stdin.as_mut().unwrap().write_all(first.as_bytes()).unwrap();
	assert_eq!(replies.next().unwrap().unwrap(), "2 1.5");
	child.stdin.take().unwrap().write_all(rest.as_bytes()).unwrap();
	assert!(replies.count() == 3 && child.wait().unwrap().success());
}
