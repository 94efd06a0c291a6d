//! The places where a source leads to another file, by `mod NAME;` or an `include` macro, and
//! where rustc looks for that file.
use super::code::Code;
use crate::display::quoted;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
	Module,
	Items,
	Expression,
	Text,
	Bytes,
}

/// Its numbers are indices of tokens.
pub struct Reference {
	pub form: Form,
	/// The `mod`, or the macro's name.
	pub keyword: usize,
	/// The first and the last of the tokens that the file's content replaces.
	pub span: (usize, usize),
}

/// A file of code, as rustc reaches it.
#[derive(Clone)]
pub struct Location {
	pub path: PathBuf,
	/// The modules of a `util.rs` lie in `util/`; those of any other file lie beside it.
	pub subfolder: Option<String>,
}

pub fn references(code: &Code) -> Vec<Reference> {
	let own_macros: Vec<&str> = code.macros_defined().map(|name| name.text).collect();
	let reference = |keyword: usize| {
		let name = code.text(keyword);
		if name == "mod" && code.is_name(keyword + 1) && code.text(keyword + 2) == ";" {
			return Some(Reference {
				form: Form::Module,
				keyword,
				span: (keyword + 2, keyword + 2),
			});
		}
		let mut last = code.partner(keyword + 2);
		if code.text(keyword + 1) != "!" || last <= keyword + 2 || own_macros.contains(&name) {
			return None;
		}
		let mut first = macro_start(code, keyword);
		let form = match name {
			"include_str" => Form::Text,
			"include_bytes" => Form::Bytes,
			"include" if is_item(code, first) => Form::Items,
			"include" => Form::Expression,
			_ => return None,
		};
		last += usize::from(form == Form::Items && code.text(last + 1) == ";");
		// This attribute holds, so the included items can do without it.
		let is_local =
			matches!(code.attributes(first)[..], [only] if code.is_local_condition(only));
		if form == Form::Items && is_local {
			first = code.item_start(first);
		}
		Some(Reference { form, keyword, span: (first, last) })
	};
	(0..code.tokens.len()).filter_map(reference).collect()
}

/// The start of `::std::name`, `core::name` or `name`.
fn macro_start(code: &Code, name: usize) -> usize {
	match (code.before(name, 3), code.before(name, 2), code.before(name, 1)) {
		("::", "std" | "core", "::") => name - 3,
		(_, "std" | "core", "::") => name - 2,
		_ => name,
	}
}

fn is_item(code: &Code, at: usize) -> bool {
	let start = code.item_start(at);
	let follows_doc = start > 0 && code.tokens[start - 1].is_inner_doc();
	code.parent(at).map_or(true, |open| code.opens_module(open))
		&& (follows_doc || matches!(code.before(start, 1), "" | ";" | "{" | "}" | "]"))
}

impl Reference {
	/// The file that it means, which need not exist; or why that cannot be told, and what to do.
	pub fn locate(&self, code: &Code, from: &Location) -> Result<Location, String> {
		let in_rules = code.enclosing(self.keyword).any(|open| code.opens_macro_rules(open));
		let beside = from.path.parent().unwrap_or(Path::new(""));
		match self.form {
			Form::Module | Form::Expression if in_rules => Err(
				"The bundler cannot follow a macro to another file. Write this outside the macro."
					.to_string(),
			),
			Form::Module => locate_module(code, self.keyword, beside, from.subfolder.as_deref()),
			Form::Items if code.item_start(self.span.0) < self.span.0 => {
				Err("The bundler cannot put this attribute on each included item. Use `mod NAME;`."
					.to_string())
			}
			_ => {
				let close = code.partner(self.keyword + 2);
				let is_alone =
					close - self.keyword - usize::from(code.before(close, 1) == ",") == 4;
				let name = if is_alone { file_name(code, self.keyword + 3) } else { None };
				let name = name.ok_or(
					"The bundler cannot work out the name of this file. Write it as one string.",
				)?;
				Ok(Location { path: beside.join(name), subfolder: None })
			}
		}
	}
}

fn locate_module(
	code: &Code,
	keyword: usize,
	beside: &Path,
	mut subfolder: Option<&str>,
) -> Result<Location, String> {
	let name = |keyword: usize| code.text(keyword + 1).trim_start_matches("r#");
	let mut folder = beside.to_path_buf();
	for open in Vec::from_iter(code.enclosing(keyword)).into_iter().rev() {
		let subfolder = subfolder.take();
		if code.opens_module(open) {
			match path_attribute(code, open - 2)? {
				Some(path) => folder.push(path),
				None => folder.extend(subfolder.into_iter().chain([name(open - 2)])),
			}
		}
	}
	if let Some(path) = path_attribute(code, keyword)? {
		return Ok(Location { path: folder.join(path), subfolder: None });
	}
	folder.extend(subfolder);
	let name = name(keyword);
	let (flat, nested) = (folder.join(format!("{name}.rs")), folder.join(name).join("mod.rs"));
	match (flat.exists(), nested.exists()) {
		(true, true) => {
			Err(format!("Both {} and {} exist. Remove one of them.", quoted(flat), quoted(nested)))
		}
		(false, true) => Ok(Location { path: nested, subfolder: None }),
		_ => Ok(Location { path: flat, subfolder: Some(name.to_string()) }),
	}
}

fn path_attribute(code: &Code, keyword: usize) -> Result<Option<String>, String> {
	let inside = code.attributes(keyword).into_iter().flat_map(|at| at..code.partner(at - 1));
	match inside.into_iter().find(|&at| code.reads(at, &["path", "="])) {
		Some(at) if code.before(at, 1) == "[" => Ok(file_name(code, at + 2)),
		Some(_) => Err("The bundler cannot choose a path by `cfg_attr`. Write one `#[cfg(...)] \
			#[path = \"...\"] mod NAME;` for each file."
			.to_string()),
		None => Ok(None),
	}
}

fn file_name(code: &Code, at: usize) -> Option<String> {
	let (prefix, body) = code.tokens.get(at)?.string_parts()?;
	Some(if prefix.is_empty() { body.replace("\\\\", "\\") } else { body.to_string() })
}
