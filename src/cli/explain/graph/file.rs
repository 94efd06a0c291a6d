//! Reads the named vertices, edges and heuristic values that `explain graph` takes.
use crate::console::warn;
use crate::display::clip;
use crate::suggest::unknown;
use std::collections::HashMap;

const MAX_LINES: usize = 100_000;
/// Keeps the thousandth walk through the longest file within 64 bits.
const MAX_COST: u64 = 10_000_000_000;
const FORMS: &str = "A line must be `from to cost` or `vertex h`.";

/// Vertices are numbered in order of first mention.
#[derive(Default)]
pub struct GraphFile {
	/// Safe to print.
	pub names: Vec<String>,
	pub edges: Vec<(usize, usize, u64)>,
	h: HashMap<usize, u64>,
	ids: HashMap<String, usize>,
}

/// A line that is not blank.
struct Line<'a> {
	/// From 1.
	number: usize,
	/// Up to one more than a line may have.
	words: Vec<&'a str>,
}

impl Line<'_> {
	fn fault(&self, sentences: &str) -> String {
		format!("line {}: {sentences}", self.number)
	}

	fn is_edge(&self) -> bool {
		self.words.len() == 3
	}
}

impl GraphFile {
	pub fn read(text: &str) -> Result<GraphFile, String> {
		let lines = filled_lines(text)?;
		let Some(first) = lines.first() else {
			return Err(format!("The input is empty. {FORMS}"));
		};
		if is_size_line(first, &lines[1..]) {
			return Err(first.fault(
				"This looks like a size line, with the numbers of vertices and edges. Delete it. \
				 If it is an edge or a heuristic value, move it to the end of the file.",
			));
		}
		if lines.len() > 1 && lines.iter().all(|line| line.words.len() == 2) {
			return Err(first.fault(
				"No line has a cost, so the graph has no edges. Write each edge as `from to cost`. \
				 If all edges are equal, give each the cost 1.",
			));
		}
		let mut graph = GraphFile::default();
		for line in &lines {
			graph.add_line(&line.words).map_err(|cause| line.fault(&cause))?;
		}
		graph.warn_of_unused_h();
		Ok(graph)
	}

	fn add_line(&mut self, words: &[&str]) -> Result<(), String> {
		match *words {
			[from, to, cost] => {
				let Some(cost) = cost.parse().ok().filter(|&cost| cost <= MAX_COST) else {
					let found = clip(cost);
					return Err(format!(
						"A cost must be an integer from 0 to {MAX_COST}, but it is \"{found}\"."
					));
				};
				let edge = (self.add_vertex(from), self.add_vertex(to), cost);
				self.edges.push(edge);
			}
			[name, h] => {
				let Ok(h) = h.parse() else {
					return Err(format!(
						"If this is an edge, it needs a cost. If it is a heuristic value, \
						 \"{}\" must be an integer from 0 to {}.",
						clip(h),
						u64::MAX
					));
				};
				let vertex = self.add_vertex(name);
				if self.h.insert(vertex, h).is_some_and(|earlier| earlier != h) {
					return Err(format!(
						"The vertex {} already has another h. If this is an edge, it needs a cost.",
						clip(name)
					));
				}
			}
			[_] => return Err(format!("This line has only one word. {FORMS}")),
			_ => return Err(format!("This line has more than 3 words. {FORMS}")),
		}
		Ok(())
	}

	fn add_vertex(&mut self, name: &str) -> usize {
		*self.ids.entry(name.to_string()).or_insert_with(|| {
			self.names.push(clip(name));
			self.names.len() - 1
		})
	}

	/// Such a vertex is usually a mistyped name, or comes from an edge with no cost.
	fn warn_of_unused_h(&self) {
		let mut is_on_edge = vec![false; self.names.len()];
		for &(from, to, _) in &self.edges {
			is_on_edge[from] = true;
			is_on_edge[to] = true;
		}
		let mut unused = (0..self.names.len()).filter(|&vertex| !is_on_edge[vertex]);
		let Some(first) = unused.next() else { return };
		let others = match unused.count() {
			0 => String::new(),
			count => format!(" The same is true of {count} more."),
		};
		warn(&format!("The vertex {} has an h, but it is on no edge.{others}", self.names[first]));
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

fn filled_lines(text: &str) -> Result<Vec<Line<'_>>, String> {
	let mut lines = Vec::new();
	for (number, line) in (1..).zip(text.lines()) {
		let line = Line { number, words: line.split_ascii_whitespace().take(4).collect() };
		if line.words.is_empty() {
			continue;
		}
		if lines.len() == MAX_LINES {
			return Err(line.fault(&format!("The file can have at most {MAX_LINES} lines.")));
		}
		lines.push(line);
	}
	Ok(lines)
}

/// Whether the first line starts with `n m`, and m edges on vertices up to n come after it.
/// Such a line can also be read as an edge or an h, so we must not guess.
fn is_size_line(first: &Line, rest: &[Line]) -> bool {
	let numbers: Result<Vec<usize>, _> = first.words.iter().map(|word| word.parse()).collect();
	let Ok(&[n, m, ..]) = numbers.as_deref() else { return false };
	let edges: Vec<&Line> = rest.iter().filter(|line| line.is_edge()).collect();
	// After `n m` and the edges, one more line may be a query such as `s t k`.
	let has_query = !first.is_edge() && edges.len().checked_sub(1) == Some(m);
	if m == 0 || (edges.len() != m && !has_query) {
		return false;
	}
	let is_vertex = |word: &&str| word.parse::<usize>().is_ok_and(|vertex| vertex <= n);
	rest[..m].iter().all(|line| line.is_edge() && line.words[..2].iter().all(is_vertex))
}
