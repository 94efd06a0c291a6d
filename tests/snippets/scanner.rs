//! Good input only: a refusal ends the process, so `programs/input.rs` tests those.
use crate::common::random::Rng;
use astar_kit::scanner::Scanner;
use std::io::{Cursor, Read};

/// Hands over a few bytes at a time, as a pipe may.
struct Trickle(Cursor<String>, usize);

impl Read for Trickle {
	fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
		let most = self.1.min(buffer.len());
		self.0.read(&mut buffer[..most])
	}
}

#[test]
fn reads_numbers_of_every_length_across_any_break() {
	let rng = &mut Rng(15);
	for piece in [1, 7, 50, usize::MAX] {
		let numbers: Vec<u64> = (0..12_000).map(|_| rng.word() >> rng.below(64)).collect();
		let gaps = [" ", " ", "\n", "\r\n", "\t", " \n\n ", &" ".repeat(40)];
		let text = numbers
			.iter()
			.fold("\u{feff}".to_string(), |all, n| all + rng.pick(&gaps) + &n.to_string());
		let mut input = Scanner::new(Trickle(Cursor::new(text), piece));
		for number in numbers {
			let found = if rng.below(2) == 0 { input.read() } else { input.int("", 0..=u64::MAX) };
			assert_eq!(found, number);
		}
		assert!(input.at_end());
	}
}

#[test]
fn reads_each_kind_of_token() {
	let long = "ab".repeat(100_000);
	let text = format!("-9 007 -1.5e1 é {long}\n3 1\n\n4\n0\n5\n2 0 1  7 6 50 5 5 0");
	let mut input = Scanner::new(Cursor::new(text));
	assert_eq!([input.int("", -9..=9i8), input.int("", 7..=7)], [-9, 7]);
	assert_eq!((input.number("", -20.0..=0.0), input.word("")), (-15.0, "é".to_string()));
	assert!(!input.at_line_end());
	assert_eq!(input.row("", 200_000, "aba"), long.as_bytes());
	assert!(input.at_line_end());
	let size = input.grid_size();
	assert_eq!(input.matrix("", size, 0..=5), [4, 0, 5]);
	assert_eq!(input.distinct("", 3, 0..=2), [2, 0, 1]);
	assert_eq!(input.edges(2, 5..=7, 0..=50), [(2, 1, 50), (0, 0, 0)]);
}

#[test]
fn read_takes_every_type_of_integer() {
	let text = format!(" 255 -128 {} {} +7 {}", i64::MIN, u128::MAX, " ".repeat(30));
	let mut input = Scanner::new(Cursor::new(text));
	assert_eq!((input.read(), input.read(), input.read()), (255u8, -128i8, i64::MIN));
	assert_eq!((input.read(), input.read()), (u128::MAX, 7usize));
}

#[test]
fn decimals_are_exact_and_round_half_up() {
	let mut input = Scanner::new("3 3. .5 1.1 0.004 0.005 2.9949 9.999 0010.00".as_bytes());
	let expected = [300, 300, 50, 110, 0, 1, 299, 1000, 1000];
	assert_eq!(expected.map(|_| input.decimal("", 2, 0..=10)), expected);
}
