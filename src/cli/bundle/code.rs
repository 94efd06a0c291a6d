//! A source's tokens with their nesting: what encloses a token, and where its item starts.
//! A `usize` is the index of a token, unless it is said to be a byte.
use super::tokens::{tokens, Kind, Token};
use std::ops::Range;

/// Those that can stand right before a path or a `!`.
const KEYWORDS: [&str; 20] = [
	"as", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match", "move",
	"mut", "pub", "ref", "return", "unsafe", "use", "where", "while",
];

pub struct Code<'a> {
	pub source: &'a str,
	pub tokens: Vec<Token<'a>>,
	/// For a bracket, the other of its pair; for any other token, itself.
	partners: Vec<usize>,
	/// The bracket that opens the group in which each token stands.
	parents: Vec<Option<usize>>,
}

impl<'a> Code<'a> {
	pub fn new(source: &'a str) -> Code<'a> {
		let tokens = tokens(source);
		let mut partners: Vec<usize> = (0..tokens.len()).collect();
		let (mut parents, mut open) = (Vec::new(), Vec::new());
		for (at, token) in tokens.iter().enumerate() {
			if matches!(token.text, ")" | "]" | "}") {
				partners.swap(at, open.pop().unwrap_or(at));
			}
			parents.push(open.last().copied());
			if matches!(token.text, "(" | "[" | "{") {
				open.push(at);
			}
		}
		Code { source, tokens, partners, parents }
	}

	/// Empty past the end.
	pub fn text(&self, at: usize) -> &'a str {
		self.tokens.get(at).map_or("", |token| token.text)
	}

	/// The text `steps` tokens earlier; empty before the start.
	pub fn before(&self, at: usize, steps: usize) -> &'a str {
		at.checked_sub(steps).map_or("", |at| self.text(at))
	}

	pub fn reads(&self, at: usize, texts: &[&str]) -> bool {
		texts.iter().zip(at..).all(|(text, at)| self.text(at) == *text)
	}

	/// Each place where the tokens are `texts`.
	pub fn find<'b>(&'b self, texts: &'b [&str]) -> impl Iterator<Item = usize> + 'b {
		(0..self.tokens.len()).filter(|&at| self.reads(at, texts))
	}

	pub fn is_name(&self, at: usize) -> bool {
		let is_word = self.tokens.get(at).is_some_and(|token| token.kind == Kind::Word);
		is_word && !KEYWORDS.contains(&self.text(at))
	}

	pub fn partner(&self, at: usize) -> usize {
		self.partners.get(at).copied().unwrap_or(at)
	}

	/// The bytes from the start of `first` to the end of `last`.
	pub fn bytes(&self, first: usize, last: usize) -> Range<usize> {
		self.tokens[first].start..self.tokens[last].end()
	}

	pub fn line(&self, at: usize) -> usize {
		1 + self.source[..self.tokens[at].start].matches('\n').count()
	}

	pub fn parent(&self, at: usize) -> Option<usize> {
		self.parents[at]
	}

	/// The opening brackets around a token, from the inside out.
	pub fn enclosing(&self, at: usize) -> impl Iterator<Item = usize> + '_ {
		std::iter::successors(self.parent(at), |&open| self.parent(open))
	}

	pub fn opens_module(&self, open: usize) -> bool {
		self.before(open, 2) == "mod"
	}

	pub fn opens_macro_rules(&self, open: usize) -> bool {
		self.before(open, 3) == "macro_rules" && self.before(open, 2) == "!"
	}

	/// A macro's rules or its arguments: tokens that may end up anywhere.
	pub fn opens_macro(&self, open: usize) -> bool {
		self.opens_macro_rules(open) || open >= 2 && self.is_macro_call(open - 2)
	}

	fn is_macro_call(&self, at: usize) -> bool {
		self.is_name(at) && self.text(at + 1) == "!" && matches!(self.text(at + 2), "(" | "[" | "{")
	}

	pub fn macros_called(&self) -> impl Iterator<Item = Token<'a>> + '_ {
		(0..self.tokens.len()).filter(|&at| self.is_macro_call(at)).map(|at| self.tokens[at])
	}

	pub fn macros_defined(&self) -> impl Iterator<Item = Token<'a>> + '_ {
		self.find(&["macro_rules", "!"]).filter_map(|at| self.tokens.get(at + 2).copied())
	}

	/// Where the visibility, attributes and doc comments before an item's keyword start.
	pub fn item_start(&self, keyword: usize) -> usize {
		let mut start = keyword;
		while let Some(last) = start.checked_sub(1) {
			let (token, open) = (self.tokens[last], self.partner(last));
			start = match (self.before(open, 1), token.text) {
				("#", "]") | ("pub", ")") => open - 1,
				(_, "pub") => last,
				_ if token.kind == Kind::Doc && !token.is_inner_doc() => last,
				_ => break,
			};
		}
		start
	}

	/// The name of each attribute on the item or statement that goes on to `at`.
	pub fn attributes(&self, mut at: usize) -> Vec<usize> {
		let mut names = Vec::new();
		while !matches!(self.before(at, 1), "" | ";" | "," | "}" | "{" | "(" | "[") {
			at = self.partner(at - 1);
			if self.text(at) == "[" && self.before(at, 1) == "#" {
				names.push(at + 1);
			}
		}
		names
	}

	/// The name of each `cfg` attribute that can leave this token out of the program.
	pub fn conditions(&self, at: usize) -> Vec<usize> {
		let levels = self.enclosing(at).chain([at]);
		levels.flat_map(|at| self.attributes(at)).filter(|&at| self.text(at) == "cfg").collect()
	}

	/// Tells whether a judge skips this token. It is under `cfg(test)`, or under `cfg(not(all()))`,
	/// which is what `cfg(not(ONLINE_JUDGE))` becomes in a submission.
	pub fn is_left_out(&self, at: usize) -> bool {
		let never_holds = |at: usize| {
			self.reads(at, &["cfg", "(", "test", ")"])
				|| self.reads(at, &["cfg", "(", "not", "(", "all", "(", ")"])
		};
		self.conditions(at).into_iter().any(never_holds)
	}

	/// This condition is always true here, because only a bundle for local use keeps the name.
	pub fn is_local_condition(&self, at: usize) -> bool {
		self.reads(at, &["cfg", "(", "not", "(", "ONLINE_JUDGE", ")"])
	}

	/// The name of each module and type that is declared.
	pub fn declarations(&self) -> impl Iterator<Item = usize> + '_ {
		(0..self.tokens.len()).filter(|&at| {
			matches!(self.before(at, 1), "mod" | "struct" | "enum" | "union" | "trait" | "type")
		})
	}

	/// The tokens inside the crate's `#![...]` attributes.
	pub fn crate_attributes(&self) -> impl Iterator<Item = usize> + '_ {
		let attributes = self.find(&["#", "!", "["]).filter(|&at| self.parent(at).is_none());
		attributes.flat_map(|at| at + 3..self.partner(at + 2))
	}
}

/// Whether a `macro_rules!` named `defined` may take a call of `called`. A `$variable` may be any
/// name, and before edition 2021 `assert!` calls whichever `panic!` is in scope.
pub fn may_capture(defined: &str, called: &str) -> bool {
	defined == called || defined.starts_with('$') || defined == "panic"
}
