//! The limit on memory, on Linux.
use super::{attempt_pairs, call_in, script, verdicts};
use crate::judging::reports;
use crate::process::compile;
use crate::scratch::Scratch;

const HUNGRY: &str = r#"use std::hint::black_box;
fn dive(left: u32) -> u8 { let frame = black_box([1u8; 1000]); if left > 0 { dive(left - 1); } black_box(&frame)[0] }
fn main() {
	let mut word = String::new();
	std::io::stdin().read_line(&mut word).unwrap();
	match word.trim() {
		"deep" => drop(dive(40_000)),
		"forty" => drop(black_box(vec![1u8; 40 << 20])),
		"untouched" => drop(black_box(vec![0u8; 1 << 30])),
		"runaway" => loop { black_box(vec![1u8; 1 << 20]).leak(); },
		"impossible" => drop(black_box(vec![1u8; 1 << 60])),
		_ => {}
	}
}"#;

#[test]
#[ignore = "fills hundreds of megabytes"]
fn a_large_stack_and_a_limit_on_the_memory_in_use() {
	// The judge holds this large input, and that must not count against the solution.
	let large = "\n".repeat(60 << 20);
	let inputs = ["deep", "forty", "untouched", "runaway", "impossible", &large];
	let ran =
		attempt_pairs(HUNGRY, "--memory-limit 300 --time-limit 99", &inputs.map(|it| (it, "")));
	assert_eq!(verdicts(&ran), "AC AC AC MLE MLE AC");
	let peak = |report: &String| report.split_whitespace().nth(4).unwrap().parse().unwrap();
	let peaks: Vec<u32> = reports(&ran).iter().map(peak).collect();
	assert!((40..50).contains(&peaks[1]) && peaks[3] > 300 && peaks[5] < 10, "{peaks:?}");
	let ran = attempt_pairs(HUNGRY, "--problem hdu_eight", &[("forty", "")]);
	assert!(ran.stdout.contains("over the limit of 32 MB"), "{ran:?}");
}

#[test]
fn the_limit_holds_for_a_program_that_a_script_starts() {
	let folder = Scratch::new().unwrap();
	let program = compile(&folder, HUNGRY, &[]);
	script(&folder, "wrapper", &format!("{program:?}\nexit 0"));
	let call = "test wrapper --samples . --memory-limit 30 --time-limit 99";
	let ran = call_in(&folder, call, &[("1.in", "forty"), ("1.out", "")]);
	assert_eq!(verdicts(&ran), "MLE");
}
