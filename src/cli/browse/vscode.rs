//! Snippets in the form of a VS Code snippets file.
use crate::catalog::{summary, Snippet};

pub fn snippets_file(snippets: &[&Snippet]) -> String {
	let entries: Vec<String> = snippets.iter().map(|snippet| entry(snippet)).collect();
	format!("{{\n{}\n}}\n", entries.join(",\n"))
}

fn entry(snippet: &Snippet) -> String {
	// The editor reads `$` and `\` in a body as its own syntax, before JSON's escapes apply.
	let as_text = |line: &str| json(&line.replace('\\', "\\\\").replace('$', "\\$"));
	let body: Vec<String> = snippet.source.lines().map(as_text).collect();
	let fields = [
		format!("\"prefix\": {}", json(snippet.name)),
		"\"scope\": \"rust\"".to_string(),
		format!("\"description\": {}", json(&summary(snippet.source))),
		format!("\"body\": [\n      {}\n    ]", body.join(",\n      ")),
	];
	format!("  {}: {{\n    {}\n  }}", json(snippet.name), fields.join(",\n    "))
}

fn json(text: &str) -> String {
	let escape = |c: char| match c {
		'"' | '\\' => format!("\\{c}"),
		'\0'..='\x1f' => format!("\\u{:04x}", c as u32),
		_ => c.to_string(),
	};
	format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
