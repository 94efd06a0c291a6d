//! Luogu P1032 String Transformation: turn one word into another with the fewest replacements.
//!
//! Task: a rule has an old word and a new word. A step replaces one occurrence of an old word with
//! its new word. Occurrences may overlap. Turn A into B.
//! Input: the first line has the words `A B`. Up to six rules `old new` follow, until the input
//! ends. Each word has 1 to 20 characters, but the words on the way may be longer.
//! Output: print the fewest steps if 10 are enough, and otherwise `NO ANSWER!`.
//!
//! State: the word. A backward move applies a rule from its new word to its old word.
//! Heuristic: none. Two searches of 5 steps find far fewer words than one search of 10 steps.
use astar_kit::bidirectional::Bidirectional;
use astar_kit::scanner::Scanner;
use std::cell::Cell;

const MAX_STEPS: u64 = 10;
const MAX_RULES: usize = 60;
/// A few short rules can lead to billions of words. This limit keeps the memory below about 1 GB.
const MAX_BYTES_MADE: usize = 1 << 30;
/// About what the search and the allocator need for a word, besides its letters.
const BYTES_PER_WORD: usize = 64;

type Word = Vec<u8>;

struct Rule {
	old: Word,
	new: Word,
}

fn read_word(input: &mut Scanner, what: &str) -> Word {
	let what = format!("{} of at most 200 characters", what);
	input.parse(what, |word| {
		// A zero byte is not a character of any word. It shows that the file is not UTF-8 text.
		if word.len() > 200 || word.contains('\0') {
			return None;
		}
		Some(word.as_bytes().to_vec())
	})
}

fn replace_each(word: &[u8], old: &[u8], new: &[u8], out: &mut Vec<(Word, ())>) {
	for (at, part) in word.windows(old.len()).enumerate() {
		// Most places fail at the first letter, and that test is much cheaper than the whole one.
		if part[0] == old[0] && part == old {
			out.push(([&word[..at], new, &word[at + old.len()..]].concat(), ()));
		}
	}
}

fn main() {
	let mut input = Scanner::stdin();
	let start = read_word(&mut input, "the word A");
	let goal = read_word(&mut input, "the word B");
	let mut rules = Vec::new();
	while !input.at_end() {
		let old = read_word(&mut input, "a rule's old word");
		let new = read_word(&mut input, "a rule's new word");
		rules.push(Rule { old, new });
		if rules.len() > MAX_RULES {
			input.fail(format!("expected at most {} rules, found more", MAX_RULES));
		}
	}

	let bytes_made = Cell::new(0);
	let count_bytes = |words: &[(Word, ())]| {
		let bytes: usize = words.iter().map(|(word, _)| word.len() + BYTES_PER_WORD).sum();
		bytes_made.set(bytes_made.get() + bytes);
		if bytes_made.get() > MAX_BYTES_MADE {
			input.fail("these rules lead to too many words: they need more than 1 GB");
		}
	};
	let forward = |word: &Word, out: &mut Vec<(Word, ())>| {
		for rule in &rules {
			replace_each(word, &rule.old, &rule.new, out);
		}
		count_bytes(out);
	};
	let backward = |word: &Word, out: &mut Vec<(Word, ())>| {
		for rule in &rules {
			replace_each(word, &rule.new, &rule.old, out);
		}
		count_bytes(out);
	};
	match Bidirectional::new(goal, forward, backward).solve(start, MAX_STEPS) {
		Some(path) => println!("{}", path.cost),
		None => println!("NO ANSWER!"),
	}
}
