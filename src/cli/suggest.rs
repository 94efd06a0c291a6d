//! Messages for a name that is mistyped or unknown.
use crate::display::quoted;

/// This search has no snippet of its own name.
const DIJKSTRA: &str = "Dijkstra's algorithm is A* with h = 0, so use plain_astar. The faster \
	choices are graph_astar for a list of edges, dense_astar for numbered states, and astar for \
	any state. For the distance to every state, call `distances` in graph_astar or dense_astar.";

/// Says that there is no `kind` of this name, and offers the nearest of `known`.
pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
	let advice = nearest(name, known).map(|it| format!(" Did you mean \"{it}\"?"));
	format!("There is no {kind} named {}.{}", quoted(name), advice.unwrap_or_default())
}

/// Like `unknown`, for a name that may stand for a snippet.
pub fn unknown_snippet<'a>(
	kind: &str,
	name: &str,
	known: impl IntoIterator<Item = &'a str>,
) -> String {
	if name.eq_ignore_ascii_case("dijkstra") {
		return format!("{} {DIJKSTRA}", unknown(kind, name, []));
	}
	unknown(kind, name, known)
}

/// A name that has little in common with the typed one would only mislead.
fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
	let typed = typed.to_lowercase();
	let mut candidates = Vec::new();
	for name in known {
		let lowercase = name.to_lowercase();
		// A part of a name, such as `labyrinth`, beats any number of edits.
		let is_part = lowercase.contains(&typed);
		let edits = edit_distance(&typed, &lowercase);
		let length = typed.chars().count().max(lowercase.chars().count());
		if is_part || 3 * edits < 2 * length {
			candidates.push(((!is_part, edits), name));
		}
	}
	candidates.into_iter().min_by_key(|&(distance, _)| distance).map(|(_, name)| name)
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
