//! Luogu P1032 String Transformation: turn one word into another with the fewest replacements.
//!
//! Task: a rule has an old word and a new word. A step replaces one occurrence of an old word with
//! its new word. Occurrences may overlap. Turn A into B.
//! Input: the first line has the words `A B`. Up to six rules `old new` follow, until the input
//! ends. Each word has 1 to 20 characters. Luogu says only that all strings have at most 20. In our
//! reading, the words on the way may be longer. No case of the practice judge depends on that.
//! Output: print the fewest steps if 10 are enough, and otherwise `NO ANSWER!`.
//!
//! State: the word. A backward move applies a rule from its new word to its old word.
//! Heuristic: none. Two searches of 5 steps find far fewer words than one search of 10 steps. Some
//! rules still lead to billions of words, and then this solution gives up.
use astar_kit::bidirectional::Bidirectional;
use astar_kit::scanner::{refuse, Scanner};
use std::cell::Cell;
use std::rc::Rc;

const MAX_STEPS: u64 = 10;
const MAX_RULES: usize = 60;
const MAX_BYTES_STORED: usize = 900_000_000;
/// This limit on the bytes that are read or written is reached within seconds.
const MAX_BYTES_HANDLED: u64 = 4_000_000_000;
/// About what the search and the allocator need for a word, besides its letters.
const BYTES_PER_WORD: usize = 70;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Word {
	letters: Box<[u8]>,
	/// All words share one `Rc`. It counts its copies, so it knows how many words are in memory.
	counter: Rc<()>,
}

struct Rule {
	old: Box<[u8]>,
	new: Box<[u8]>,
}

/// Ends the program before the search takes too much time or memory.
#[derive(Default)]
struct Limits {
	longest_word: Cell<usize>,
	bytes_handled: Cell<u64>,
}

impl Limits {
	fn check(&self, word: &Word, rules: usize, next_words: &[(Word, ())]) {
		let mut bytes = word.letters.len() * rules;
		for (next, _) in next_words {
			bytes += next.letters.len() + BYTES_PER_WORD;
			self.longest_word.set(self.longest_word.get().max(next.letters.len()));
		}
		self.bytes_handled.set(self.bytes_handled.get() + bytes as u64);
		let stored = Rc::strong_count(&word.counter) * (self.longest_word.get() + BYTES_PER_WORD);
		if stored > MAX_BYTES_STORED || self.bytes_handled.get() > MAX_BYTES_HANDLED {
			refuse("the search gave up, because these rules need too much work");
		}
	}
}

fn read_letters(input: &mut Scanner, what: &str) -> Box<[u8]> {
	let what = format!("{} of at most 200 printable characters", what);
	input.parse(what, |word| {
		if word.len() > 200 || word.contains(char::is_control) {
			return None;
		}
		Some(word.as_bytes().into())
	})
}

fn replace_each(word: &Word, old: &[u8], new: &[u8], out: &mut Vec<(Word, ())>) {
	for (at, part) in word.letters.windows(old.len()).enumerate() {
		// Most places fail at the first letter, and that test is much cheaper than the whole one.
		if part[0] == old[0] && part == old {
			let letters = [&word.letters[..at], new, &word.letters[at + old.len()..]].concat();
			out.push((Word { letters: letters.into(), counter: word.counter.clone() }, ()));
		}
	}
}

fn main() {
	let mut input = Scanner::stdin();
	let counter = Rc::new(());
	let start = Word { letters: read_letters(&mut input, "the word A"), counter: counter.clone() };
	let goal = Word { letters: read_letters(&mut input, "the word B"), counter };
	let mut rules = Vec::new();
	while !input.at_end() {
		let old = read_letters(&mut input, "a rule's old word");
		let new = read_letters(&mut input, "a rule's new word");
		rules.push(Rule { old, new });
		if rules.len() > MAX_RULES {
			input.fail(format!("expected at most {} rules, found more", MAX_RULES));
		}
	}

	let limits = Limits::default();
	let forward = |word: &Word, out: &mut Vec<(Word, ())>| {
		for rule in &rules {
			replace_each(word, &rule.old, &rule.new, out);
		}
		limits.check(word, rules.len(), out);
	};
	let backward = |word: &Word, out: &mut Vec<(Word, ())>| {
		for rule in &rules {
			replace_each(word, &rule.new, &rule.old, out);
		}
		limits.check(word, rules.len(), out);
	};
	match Bidirectional::new(goal, forward, backward).solve(start, MAX_STEPS) {
		Some(path) => println!("{}", path.cost),
		None => println!("NO ANSWER!"),
	}
}
