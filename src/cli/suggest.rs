//! Messages for a mistyped name.

/// Says that `name` is no `kind`, and offers the nearest of `known`.
pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
	let typed = name.to_lowercase();
	// A part of a name, such as `labyrinth`, beats any number of edits.
	let distance = |known: &&str| {
		let known = known.to_lowercase();
		(!known.contains(&typed), edit_distance(&typed, &known))
	};
	match known.into_iter().min_by_key(distance) {
		Some(nearest) => format!("no {kind} named {name:?}; did you mean {nearest:?}?"),
		None => format!("no {kind} named {name:?}"),
	}
}

/// Over the first 64 characters, which bounds the work.
fn edit_distance(a: &str, b: &str) -> usize {
	let b: Vec<char> = b.chars().take(64).collect();
	let mut row: Vec<usize> = (0..=b.len()).collect();
	for (i, x) in a.chars().take(64).enumerate() {
		let mut diagonal = std::mem::replace(&mut row[0], i + 1);
		for (j, &y) in b.iter().enumerate() {
			let best = (diagonal + usize::from(x != y)).min(row[j].min(row[j + 1]) + 1);
			diagonal = std::mem::replace(&mut row[j + 1], best);
		}
	}
	row[b.len()]
}
