//! The last case needs a search from both ends. A search from A alone passes the others.
use crate::parts::{lines, Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;

/// A `/` stands for a line break.
fn input(text: &str) -> String {
	lines(text.split('/'))
}

fn word(rng: &mut Rng, length: usize) -> String {
	(0..length).map(|_| rng.pick(&['a', 'b'])).collect()
}

/// Where up to `steps` random replacements lead.
fn rewritten(rng: &mut Rng, start: &str, rules: &[(String, String)], steps: usize) -> String {
	let mut word = start.to_string();
	for _ in 0..steps {
		let mut choices = Vec::new();
		for (old, new) in rules {
			for at in (0..word.len()).filter(|&at| word[at..].starts_with(old)) {
				choices.push([&word[..at], new, &word[at + old.len()..]].concat());
			}
		}
		if !choices.is_empty() {
			word = rng.pick(&choices);
		}
	}
	word
}

/// A rule adds at most one letter, so that brute force can list every word within ten steps.
pub fn tiny(rng: &mut Rng) -> String {
	let mut rules = Vec::new();
	for _ in 0..rng.range(2..=4) {
		let old_length = rng.range(1..=2);
		let new_length = rng.range(1..=old_length + 1);
		rules.push((word(rng, old_length), word(rng, new_length)));
	}
	let (length, steps) = (rng.range(2..=5), rng.range(2..=12));
	let start = word(rng, length);
	let goal = if rng.chance(25) { word(rng, 4) } else { rewritten(rng, &start, &rules, steps) };
	format!("{start} {goal}\n{}", lines(rules.iter().map(|(old, new)| format!("{old} {new}"))))
}

pub const RECIPES: &[Recipe] = &[
	Recipe { name: "no_rules", purpose: "there is no rule at all", make: |_| input("a b") },
	Recipe {
		name: "same_word",
		purpose: "A is B, so no step is needed",
		make: |_| input("ab ab/a c/c a"),
	},
	Recipe {
		name: "one_way",
		purpose: "a rule cannot be used from right to left",
		make: |_| input("a b/b a"),
	},
	Recipe {
		name: "second_place",
		purpose: "the step replaces only the second occurrence",
		make: |_| input("aca acb/a b"),
	},
	Recipe {
		name: "overlap",
		purpose: "two occurrences overlap, and the later one is needed",
		make: |_| input("aaa ab/aa b"),
	},
	Recipe {
		name: "same_old_word",
		purpose: "two rules have the same old word, and both are needed",
		make: |_| input("aa bc/a b/a c"),
	},
	Recipe {
		name: "ten_steps",
		purpose: "exactly 10 steps, the most that count",
		make: |_| input("aaaaaaaaaa bbbbbbbbbb/a b"),
	},
	Recipe {
		name: "eleven_steps",
		purpose: "11 steps are one too many",
		make: |_| input("aaaaaaaaaaa bbbbbbbbbbb/a b"),
	},
	Recipe {
		name: "two_meetings",
		purpose: "two searches that take turns after each word first meet on a longer way",
		make: |_| input("a z/a b/a c/b d/d e/c e/e z"),
	},
	Recipe {
		name: "many_words",
		purpose:
			"millions of words are within 10 steps of A, so the search must start at both ends",
		make: |_| input("aaaaaaaaaaaaaaaaa abcabcacbabacabca/a b/a c"),
	},
];
