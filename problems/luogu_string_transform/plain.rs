//! State: the word. A backward move applies a rule from its new word to its old word.
//! Heuristic: none. Two searches of 5 steps find far fewer words than one search of 10 steps.
use astar_kit::bidirectional::Bidirectional;
use astar_kit::plain_input::{read_bytes, try_read};

type Word = Vec<u8>;

fn replace_each(word: &[u8], old: &[u8], new: &[u8], out: &mut Vec<(Word, ())>) {
	for at in 0..word.len() {
		if word[at..].starts_with(old) {
			out.push(([&word[..at], new, &word[at + old.len()..]].concat(), ()));
		}
	}
}

fn main() {
	let start = read_bytes();
	let goal = read_bytes();
	let mut rules: Vec<(Word, Word)> = Vec::new();
	while let Some(old) = try_read::<String>() {
		rules.push((old.into_bytes(), read_bytes()));
	}

	let forward = |word: &Word, out: &mut Vec<(Word, ())>| {
		for (old, new) in &rules {
			replace_each(word, old, new, out);
		}
	};
	let backward = |word: &Word, out: &mut Vec<(Word, ())>| {
		for (old, new) in &rules {
			replace_each(word, new, old, out);
		}
	};
	match Bidirectional::new(goal, forward, backward).solve(start, 10) {
		Some(path) => println!("{}", path.cost),
		None => println!("NO ANSWER!"),
	}
}
