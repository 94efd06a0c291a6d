//! Reads the named vertices, edges and heuristic values that `explain graph` takes.
use crate::suggest::unknown;
use crate::text::clip;
use astar_kit::scanner::Scanner;
use std::collections::HashMap;

const MAX_LINES: usize = 100_000;
/// Keeps the thousandth walk through the longest file within 64 bits.
const MAX_COST: u64 = 10_000_000_000;

/// Vertices are numbered in order of first mention.
#[derive(Default)]
pub struct GraphFile {
	/// Safe to print.
	pub names: Vec<String>,
	pub edges: Vec<(usize, usize, u64)>,
	h: HashMap<usize, u64>,
	ids: HashMap<String, usize>,
}

impl GraphFile {
	pub fn read(mut input: Scanner) -> GraphFile {
		let (mut graph, mut lines) = (GraphFile::default(), 0);
		while let Some(words) = next_line(&mut input, 3) {
			let number = |what: &str, word: &str, most: u64| {
				let value = word.parse().ok().filter(|&value| value <= most);
				value.unwrap_or_else(|| {
					input.fail(format!("expected {what} (0 to {most}), found \"{}\"", clip(word)))
				})
			};
			lines += 1;
			match &words[..] {
				_ if lines > MAX_LINES => input.fail(format!("expected at most {MAX_LINES} lines")),
				[from, to, cost] => {
					let cost = number("a whole cost", cost, MAX_COST);
					let edge = (graph.add(from), graph.add(to), cost);
					graph.edges.push(edge);
				}
				[name, h] => {
					let h = number("an edge's cost next, or here a whole h", h, u64::MAX);
					let vertex = graph.add(name);
					if graph.h.insert(vertex, h).is_some_and(|earlier| earlier != h) {
						input.fail(format!("expected one h for {}, found two", clip(name)));
					}
				}
				_ => input.fail("expected `from to cost` or `vertex h`, found one word"),
			}
		}
		if graph.names.is_empty() {
			input.fail("expected `from to cost` or `vertex h`, found the end of input");
		}
		graph
	}

	fn add(&mut self, name: &str) -> usize {
		*self.ids.entry(name.to_string()).or_insert_with(|| {
			self.names.push(clip(name));
			self.names.len() - 1
		})
	}

	pub fn vertex(&self, name: &str) -> Result<usize, String> {
		let mistake = || unknown("vertex", name, self.names.iter().map(String::as_str));
		self.ids.get(name).copied().ok_or_else(mistake)
	}

	pub fn route<'a>(&self, vertices: impl IntoIterator<Item = &'a usize>) -> String {
		vertices.into_iter().map(|&v| &*self.names[v]).collect::<Vec<_>>().join(" -> ")
	}

	pub fn h(&self, vertex: usize) -> u64 {
		self.h.get(&vertex).copied().unwrap_or(0)
	}
}

/// The words of the next line that has any, up to `most` of them.
fn next_line(input: &mut Scanner, most: usize) -> Option<Vec<String>> {
	let mut words = Vec::new();
	if input.at_end() {
		return None;
	}
	while !input.at_line_end() {
		if words.len() == most {
			input.fail(format!("expected at most {most} words on a line"));
		}
		words.push(input.word("text"));
	}
	Some(words)
}
