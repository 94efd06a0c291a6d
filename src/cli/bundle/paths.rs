//! The paths in a source, with each `use` tree spread into its leaves.
use super::code::Code;

/// Its numbers are indices of tokens.
#[derive(Clone, Default)]
pub struct ItemPath {
	/// The `use` or `extern` of the declaration that imports it.
	pub import: Option<usize>,
	/// A leading `::`.
	pub colons: Option<usize>,
	/// Never empty. The last may be `self`, `*`, or the `$` of a macro's repetition.
	pub segments: Vec<usize>,
	/// The name after `as`.
	pub alias: Option<usize>,
}

impl ItemPath {
	pub fn names<'a>(&self, code: &Code<'a>) -> Vec<&'a str> {
		self.segments.iter().map(|&at| code.text(at)).collect()
	}

	/// The own name of what it imports: `b` for `a::b as c` and for `a::b::{self}`.
	pub fn imported<'a>(&self, code: &Code<'a>) -> Option<&'a str> {
		self.import?;
		self.names(code).into_iter().rfind(|&name| name != "self")
	}
}

/// Every import, and every other path with a `::` after its first name.
pub fn paths(code: &Code) -> Vec<ItemPath> {
	let (mut paths, mut at) = (Vec::new(), 0);
	while at < code.tokens.len() {
		let import = ItemPath { import: Some(at), ..ItemPath::default() };
		at = if code.text(at) == "use" {
			read_tree(code, at + 1, import, &mut paths)
		} else if code.reads(at, &["extern", "crate"]) {
			read_tree(code, at + 2, import, &mut paths)
		} else if code.is_name(at) && goes_on(code, at) {
			let start = at - usize::from(code.before(at, 1) == "::");
			read_tree(code, start, ItemPath::default(), &mut paths)
		} else {
			at + 1
		};
	}
	paths
}

fn starts_segment(code: &Code, at: usize) -> bool {
	code.is_name(at) || matches!(code.text(at), "*" | "$")
}

/// Whether more of the path follows the segment `at`.
fn goes_on(code: &Code, at: usize) -> bool {
	let opens_list = code.text(at + 2) == "{" && code.text(at + 3) != "}";
	code.text(at + 1) == "::" && (opens_list || starts_segment(code, at + 2))
}

/// Adds the leaves of the tree that starts at `at`, and gives the token that follows it.
fn read_tree(code: &Code, mut at: usize, mut path: ItemPath, leaves: &mut Vec<ItemPath>) -> usize {
	let mut prefixes: Vec<ItemPath> = Vec::new();
	loop {
		let mut is_complete = false;
		match code.text(at) {
			"::" if path.segments.is_empty() => path.colons = Some(at),
			"::" => {}
			"{" => prefixes.push(path.clone()),
			"," | "}" => {
				let Some(prefix) = prefixes.last() else { return at };
				path = prefix.clone();
				is_complete = code.text(at) == "}" && prefixes.pop().is_some();
			}
			_ if starts_segment(code, at) => {
				path.segments.push(at);
				is_complete = !goes_on(code, at);
				if path.import.is_some() && code.text(at + 1) == "as" && code.is_name(at + 2) {
					at += 2;
					path.alias = Some(at);
				}
				leaves.extend(is_complete.then(|| path.clone()));
			}
			_ => return at,
		}
		at += 1;
		if is_complete && prefixes.is_empty() {
			return at;
		}
	}
}
