//! - `must_move` gets WA on `same_word`.
//! - `moves_both_ways` gets WA on `one_way`.
//! - `no_inverse` gets WA on `tiny`.
//! - `replaces_only_the_first` gets WA on `tiny`.
//! - `replaces_only_the_first+one_end_only` gets WA on `second_place`.
//! - `misses_overlaps+one_end_only` gets WA on `overlap`.
//! - `keeps_one_rule_a_word` gets WA on `same_old_word`.
//! - `stops_before_the_limit` gets WA on `ten_steps`.
//! - `passes_the_limit` gets WA on `eleven_steps`.
//! - `one_state_a_turn` gets WA on `two_meetings`.
//! - `one_end_only` gets TLE on `many_words`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::{read, try_read};
use mistakes::both_ends::both_ends;
use mistakes::{makes, print_or};

fn places(word: &str, old: &str) -> Vec<usize> {
	if makes("replaces_only_the_first") {
		word.find(old).into_iter().collect()
	} else if makes("misses_overlaps") {
		word.match_indices(old).map(|(at, _)| at).collect()
	} else {
		(0..word.len()).filter(|&at| word[at..].starts_with(old)).collect()
	}
}

fn main() {
	let ends: [String; 2] = [read(), read()];
	let mut rules: Vec<[String; 2]> = Vec::new();
	while let Some(old) = try_read() {
		if makes("keeps_one_rule_a_word") {
			rules.retain(|rule| rule[0] != old);
		}
		rules.push([old, read()]);
	}
	let steps = |word: &String, side: usize| {
		let mut words = Vec::new();
		for (old, new) in rules.iter().map(|rule| (&rule[side], &rule[1 - side])) {
			let replace = |at: usize| [&word[..at], new, &word[at + old.len()..]].concat();
			words.extend(places(word, old).into_iter().map(replace));
		}
		words
	};
	print_or(both_ends(ends, 10, steps), "NO ANSWER!");
}
