//! Which snippets a source imports.
use super::code::Code;
use super::paths::ItemPath;
use super::KIT;
use crate::catalog::{self, Snippet, SNIPPETS};

/// In the catalog's order.
pub fn imported_snippets(code: &Code, paths: &[ItemPath]) -> Vec<&'static Snippet> {
	let kit = kit_names(code, paths);
	let paths: Vec<Vec<&str>> = paths.iter().map(|path| path.names(code)).collect();
	let pairs = paths.iter().flat_map(|path| path.windows(2));
	let mut names: Vec<&str> = pairs.filter(|pair| kit.contains(&pair[0])).map(|p| p[1]).collect();

	let is_variable = |name: &&str| name.starts_with('$') && *name != "$crate";
	let has_glob = names.contains(&"*");
	let variable_starts_path = paths.iter().any(|path| is_variable(&path[0]));
	if names.iter().any(is_variable) || variable_starts_path && (has_glob || is_argument(code)) {
		// A macro puts the path together, so any word may be the snippet's name.
		names.extend(code.tokens.iter().map(|token| token.text));
	} else if has_glob {
		// Only a path's first such name is a module: `plain_astar::astar` is a function.
		let is_snippet = |name: &&&str| catalog::snippet(name).is_some();
		names.extend(paths.iter().filter_map(|path| path.iter().find(is_snippet)));
	}
	SNIPPETS.iter().filter(|snippet| names.contains(&snippet.name)).collect()
}

/// Whether the kit's bare name is handed to a macro.
fn is_argument(code: &Code) -> bool {
	let in_macro = |at| code.enclosing(at).any(|open| code.opens_macro(open));
	code.find(&[KIT]).any(|at| code.text(at + 1) != "::" && in_macro(at))
}

/// The crate's name, its aliases, and theirs.
fn kit_names<'a>(code: &Code<'a>, paths: &[ItemPath]) -> Vec<&'a str> {
	let renaming = |path: &ItemPath| Some((path.imported(code)?, code.text(path.alias?)));
	let renamings: Vec<(&str, &str)> = paths.iter().filter_map(renaming).collect();
	let mut names = vec![KIT];
	while let Some((_, alias)) =
		renamings.iter().find(|(name, alias)| names.contains(name) && !names.contains(alias))
	{
		names.push(alias);
	}
	names
}

/// The first name directly under the kit that is no snippet's.
pub fn first_unknown(code: &Code, paths: &[ItemPath]) -> Option<usize> {
	let pairs = paths.iter().flat_map(|path| path.segments.windows(2));
	pairs.filter(|pair| code.text(pair[0]) == KIT).map(|pair| pair[1]).find(|&at| {
		let name = code.text(at);
		!(matches!(name, "self" | "*") || name.starts_with('$') || catalog::snippet(name).is_some())
	})
}
