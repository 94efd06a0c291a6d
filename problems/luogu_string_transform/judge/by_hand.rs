//! Five layers of breadth-first search from each end, and then the best word that both have found.
use astar_kit::plain_input::{read, try_read};
use std::collections::{HashMap, VecDeque};

fn within_five_steps(start: String, rules: &[(String, String)]) -> HashMap<String, usize> {
	let mut steps = HashMap::from([(start.clone(), 0)]);
	let mut queue = VecDeque::from([(start, 0)]);
	while let Some((word, depth @ 0..=4)) = queue.pop_front() {
		for (old, new) in rules {
			for at in (0..word.len()).filter(|&at| word[at..].starts_with(old)) {
				let mut next = word.clone();
				next.replace_range(at..at + old.len(), new);
				if !steps.contains_key(&next) {
					steps.insert(next.clone(), depth + 1);
					queue.push_back((next, depth + 1));
				}
			}
		}
	}
	steps
}

fn main() {
	let (a, b): (String, String) = (read(), read());
	let rules: Vec<(String, String)> = std::iter::from_fn(|| Some((try_read()?, read()))).collect();
	let reversed: Vec<_> = rules.iter().map(|(old, new)| (new.clone(), old.clone())).collect();
	let (from_a, to_b) = (within_five_steps(a, &rules), within_five_steps(b, &reversed));
	match from_a.iter().filter_map(|(word, steps)| Some(steps + to_b.get(word)?)).min() {
		Some(steps) => println!("{steps}"),
		None => println!("NO ANSWER!"),
	}
}
