//! Which crates a source uses, other than the standard library and the kit.
use super::code::Code;
use super::paths::{paths, ItemPath};
use super::KIT;
use crate::catalog::SNIPPETS;
use std::collections::{BTreeSet, HashSet};

/// Keywords, the crates and tools that come with rustc, and the primitive types.
const BUILT_IN: &str = "crate self super std core alloc proc_macro test clippy diagnostic rustfmt \
	bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";
/// A path that starts with one of these comes from a glob import, or lacks its `use` line.
/// The module `num` is not here, because a popular crate has that name.
const STD_MODULES: &str = "any arch array ascii atomic binary_heap borrow boxed btree_map \
	btree_set cell clone cmp collections consts convert default env error ffi fmt fs hash \
	hash_map hash_set hint io iter linked_list marker mem mpsc ops option os panic path prelude \
	process ptr rc result slice string sync thread time vec vec_deque";

/// In the order of the alphabet. A crate is a first name of a path that nothing else explains.
pub fn outside_crates(code: &Code) -> Vec<String> {
	let paths = paths(code);
	let mut known = own_names(code, &paths);
	known.extend(BUILT_IN.split(' ').chain(STD_MODULES.split(' ')));
	known.extend(SNIPPETS.iter().map(|snippet| snippet.name).chain([KIT]));
	let first_name = |path: &ItemPath| code.text(path.segments[0]);
	let is_unexplained = |path: &&ItemPath| {
		let name = first_name(path);
		let start = path.import.unwrap_or(path.segments[0]);
		name.starts_with(char::is_lowercase) && !known.contains(name) && !code.is_left_out(start)
	};
	let mut unexplained: Vec<&ItemPath> = paths.iter().filter(is_unexplained).collect();

	// After `use mine::*;`, the path `graph::search` may well be a part of `mine`.
	if unexplained.iter().any(|path| path.imported(code) == Some("*")) {
		let is_macro_call =
			|path: &ItemPath| code.text(path.segments[path.segments.len() - 1] + 1) == "!";
		unexplained.retain(|path| path.import.is_some() || is_macro_call(path));
	}
	let names: BTreeSet<&str> = unexplained.into_iter().map(first_name).collect();
	names.into_iter().map(String::from).collect()
}

/// The modules and types that the source declares, and the names that it imports from them or
/// from any crate.
fn own_names<'a>(code: &Code<'a>, paths: &[ItemPath]) -> HashSet<&'a str> {
	let mut names: HashSet<&str> = code.declarations().map(|at| code.text(at)).collect();
	for path in paths {
		let name = path.alias.map(|at| code.text(at)).or(path.imported(code));
		// `use memoise::memoise;` does not explain its own first name.
		names.extend(name.filter(|&name| name != code.text(path.segments[0])));
	}
	names
}
