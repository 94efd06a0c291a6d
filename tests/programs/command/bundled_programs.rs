//! Programs that compile against the kit as a crate must compile, and do the same, as bundles.
//! Each one asserts its own results. `ASTAR_KIT_RUSTC` names another compiler.
use super::{bundle, bundle_in, Files};
use crate::process::{run, write, Ran, ROOT};
use crate::scratch::Scratch;
use std::path::Path;
use std::process::Command;

const PATHS: Files = &[(
	"main.rs",
	r#"#![deny(warnings)]
use ::astar_kit::seeded_rng::Rng;
use ::{astar_kit::kth_path::k_shortest_walks, std::mem::size_of};
macro_rules! rng { () => { astar_kit::seeded_rng::Rng::new(1) }; }
macro_rules! import { ($($name:ident),*) => { use astar_kit::{$($name),*}; }; }
mod solve {
	use astar_kit::{kth_path, seeded_rng::{self as random}};
	pub fn four() -> u64 {
		use astar_kit::seeded_rng::Rng;
		let mut rngs: [::astar_kit::seeded_rng::Rng; 3] = [Rng::new(1), rng!(), random::Rng::new(1)];
		kth_path::k_shortest_walks(2, &[(0, 1, 3)], 0, 1, 1)[0] + rngs[1].range(1..=1u64)
	}
	pub mod deeper {
		use astar_kit::{self};
		import!(yen);
		pub fn one<'a>(_: &'a ::astar_kit::seeded_rng::Rng) -> u8 {
			let _ = yen::k_simple_paths(1, &[], 0, 0, 1);
			return ::astar_kit::seeded_rng::Rng::new(1).range(1..=1);
		}
	}
}
fn main() {
	use::astar_kit::kth_path as walks;
	assert_eq!((solve::four(), solve::deeper::one(&Rng::new(1)), size_of::<Rng>()), (4, 1, 8));
	assert_eq!(k_shortest_walks(1, &[], 0, 0, 1), walks::k_shortest_walks(1, &[], 0, 0, 2));
	assert_eq!(line!(), 26);
}
"#,
)];

const EXTERN_CRATES: Files = &[(
	"main.rs",
	r#"/// The kit.
#[allow(unused_extern_crates)]
extern crate
	astar_kit;
extern crate astar_kit as kit;
use astar_kit::seeded_rng::Rng;
mod solve {
	use kit::kth_path::k_shortest_walks;
	pub fn zero() -> u64 { k_shortest_walks(1, &[], 0, 0, 1)[0] }
}
mod inner {
	pub extern crate astar_kit;
	pub fn rng() -> self::astar_kit::seeded_rng::Rng { kit::seeded_rng::Rng::new(1) }
}
fn main() {
	extern crate astar_kit as local;
	let _: [Rng; 2] = [inner::rng(), local::seeded_rng::Rng::new(1)];
	assert_eq!((solve::zero(), line!()), (0, 18));
}
"#,
)];

const ALIASES_AND_GLOBS: Files = &[(
	"main.rs",
	r#"#![deny(warnings)]
pub use astar_kit as kit;
use kit::*;
mod solve {
	use super::kit::{self as k};
	pub fn astar_kit(astar_kit: u8) -> u8 { k::seeded_rng::Rng::new(1).range(astar_kit..=7) }
}
fn main() {
	let scanner = kth_path::k_shortest_walks(1, &[], 0, 0, 1);
	assert_eq!((scanner[0], solve::astar_kit(7)), (0, 7));
}
"#,
)];

const THE_CRATE_IMPORTED: Files = &[(
	"main.rs",
	r#"use astar_kit::{self, seeded_rng::Rng};
fn main() { let _: Rng = astar_kit::seeded_rng::Rng::new(1); }
"#,
)];

const AN_UNUSED_GLOB: Files =
	&[("main.rs", "#[allow(unused_imports)]\nuse astar_kit::*;\nfn main() {} // no last newline")];

const SHADOWED_MACROS: Files = &[(
	"main.rs",
	r#"#![allow(unused_macros)]
macro_rules! vec { ($x:expr) => { $x + 1 }; }
macro_rules! assert { () => {}; }
macro_rules! panic { () => {}; }
macro_rules! format_args { () => {}; }
macro_rules! include_str { ($x:expr) => { $x }; }
use astar_kit::{kth_path::k_shortest_walks, scanner::Scanner};
fn main() {
	assert_eq!(k_shortest_walks(2, &[(0, 1, vec![2])], 0, 1, 1), [3]);
	assert_eq!(Scanner::new(include_str!("7").as_bytes()).word("a word"), "7");
}
macro_rules! format { () => {}; }
macro_rules! eprintln { () => {}; }
macro_rules! writeln { () => {}; }
"#,
)];

const A_MACRO_MADE_BY_A_MACRO: Files = &[(
	"main.rs",
	r#"#![allow(unused_macros)]
fn main() { astar_kit::seeded_rng::Rng::new(1); }
macro_rules! define { ($name:ident) => { macro_rules! $name { () => {}; } }; }
define!(assert);
"#,
)];

const LINTS: Files = &[(
	"main.rs",
	r#"//! A strict crate.
#![deny(warnings, missing_docs, unreachable_pub, non_ascii_idents)]
#![forbid(unsafe_code)]
#![forbid(dead_code, unused_results, missing_copy_implementations,)]
#![cfg_attr(all(), deny(missing_debug_implementations, elided_lifetimes_in_paths))]
#![warn(trivial_numeric_casts, unused_qualifications, clippy::pedantic)]
pub use astar_kit::{kth_path, scanner::Scanner, seeded_rng::Rng};
#[macro_use]
pub mod documented;
fn main() { assert_eq!(one!(), documented::ONE); }
"#,
), (
	"documented.rs",
	"//! Has \"docs\".\n/** One. */\npub const ONE: u8 = 1; // so\nmacro_rules! one { () => { 1 }; }",
)];

const MODULE_FILES: Files = &[
	(
		"src/main.rs",
		r#"#!/usr/bin/env rust-script
/// Moves with its module.
pub(crate) mod util;
mod folder; mod r#loop;
#[path = "../lib/shared.rs"]
mod elsewhere;
#[cfg(any())] mod absent;
#[cfg(any())] mod broken;
#[cfg(all())] mod present;
mod inline { pub mod leaf; #[path = "other.rs"] pub mod renamed; }
#[path = "../lib"] mod library { pub mod sibling; }
fn main() {
	#[path = "present.rs"] mod local;
	assert_eq!([util::one(), util::child::N, util::near::N, util::inline::far::N], [1, 2, 3, 4]);
	assert_eq!([folder::child::N, r#loop::N, elsewhere::sibling::N, present::N], [5, 6, 7, 8]);
	assert_eq!([inline::leaf::N, inline::renamed::N, library::sibling::N, local::N], [9, 10, 7, 8]);
}
"#,
	),
	(
		"src/util.rs",
		"\u{feff}//! Helpers.\r\n#![allow(dead_code)]\r\nuse astar_kit::seeded_rng::Rng;\r\n\
		pub mod child;\r\n#[path = \"near.rs\"] pub mod near;\r\n\
		pub mod inline { #[path = \"x.rs\"] pub mod far; }\r\nfn unused() {}\r\n\
		pub fn one() -> u8 { Rng::new(1).range(1..=1) } // no last newline",
	),
	("src/util/child.rs", "#!/bin/false\npub const N: u8 = super::near::N - 1;"),
	("src/near.rs", "pub const N: u8 = 3;"),
	("src/util/inline/x.rs", "pub const N: u8 = 4;"),
	("src/folder/mod.rs", "pub mod child;"),
	("src/folder/child.rs", "pub const N: u8 = 5;"),
	("src/loop.rs", "pub const N: u8 = 6;"),
	("lib/shared.rs", "pub mod sibling;"),
	("lib/sibling.rs", "pub const N: u8 = 7;"),
	("src/broken.rs", "use no_such_crate::X; mod absent;"),
	("src/present.rs", "pub const N: u8 = 8;"),
	("src/inline/leaf.rs", "/*! Inner. */ pub const N: u8 = 9; // the end"),
	("src/inline/other.rs", "pub const N: u8 = 10;"),
];

const MACROS_ACROSS_FILES: Files = &[
	(
		"main.rs",
		"\u{feff}macro_rules! n { () => { 1 }; }\r\nmacro_rules! via { () => { n!() }; }\r\n\
		mod early;\r\n#[macro_use]\r\nmod outer;\r\nmod inner;\r\nmod late;\r\nfn main() {\r\n\
		assert_eq!([early::N, n!(), three!(), late::N], [1, 2, 3, 2]);\r\n\
		assert_eq!(outer::TEXTS, [\"a\\n b\", \"cd\\\\\\n\", \"\\\\\\n\\\"//\"]);\r\n\
		assert_eq!(outer::BYTES, b\"x\\ny\");\r\n\
		assert_eq!(astar_kit::kth_path::k_shortest_walks(1, &[], 0, 0, 1), [vec!()]);\r\n}\r\n",
	),
	("early.rs", "pub const N: u32 = via!();"),
	(
		"outer.rs",
		"// Two.\r\nmacro_rules! n { () => { 2 }; }\r\nmacro_rules! vec { () => { 0 }; }\r\n\
		pub const TEXTS: [&str; 3] = [\"a\r\n b\", \"c\\\r\n  d\\\\\r\n\", r#\"\\\r\n\"//\"#];\r\n\
		pub const BYTES: &[u8] = br\"x\ny\";",
	),
	("inner.rs", "#![macro_use]\nmacro_rules! three { () => { 3 }; }"),
	("late.rs", "pub const N: u32 = n!();"),
];

const INCLUDES: Files = &[
	(
		"main.rs",
		r#"#![deny(warnings)]
include!("parts/items.rs");
std::include! { "parts/macros.rs" }
mod nested { include!("parts/items.rs"); }
const TEXT: &str = concat!(include_str!(
	"data.txt",
), "!");
fn main() {
	let sum = include!("parts/sum.rs");
	assert_eq!((sum, 2 * include!(r"parts/sum.rs"), seven!()), (3, 6, 7));
	assert_eq!(TEXT, "\u{feff}\"é\" \\ {}\r\nmod x;\n!");
	assert_eq!(::std::include_bytes!("data.txt"), &TEXT.as_bytes()[..TEXT.len() - 1]);
	assert_eq!((name(), nested::name(), beside::N + nested::beside::N), ("in", "in", 2));
}
"#,
	),
	(
		"parts/items.rs",
		"pub mod beside;\npub fn name() -> &'static str {\n\
		astar_kit::seeded_rng::Rng::new(1);\ninclude_str!(\"name.txt\")\n}",
	),
	("parts/beside.rs", "pub const N: u8 = 1;"),
	("parts/name.txt", "in"),
	("parts/macros.rs", "macro_rules! seven { () => { 7 }; }\n"),
	("parts/sum.rs", "1 + 2 // three"),
	("data.txt", "\u{feff}\"é\" \\ {}\r\nmod x;\n"),
];

const PROGRAMS: [(&str, Files); 11] = [
	("paths", PATHS),
	("extern crates", EXTERN_CRATES),
	("aliases and globs", ALIASES_AND_GLOBS),
	("the crate imported", THE_CRATE_IMPORTED),
	("an unused glob", AN_UNUSED_GLOB),
	("shadowed macros", SHADOWED_MACROS),
	("a macro made by a macro", A_MACRO_MADE_BY_A_MACRO),
	("lints", LINTS),
	("module files", MODULE_FILES),
	("macros across files", MACROS_ACROSS_FILES),
	("includes", INCLUDES),
];

fn rustc(folder: &Scratch, file: &Path, flags: &str) -> Ran {
	let mut rustc = Command::new(std::env::var_os("ASTAR_KIT_RUSTC").unwrap_or("rustc".into()));
	run(rustc.args(flags.split(' ')).arg(file).current_dir(&folder.path), "")
}

/// Fails if the program compiles and then crashes; gives the compiler's verdict.
fn compile_and_run(folder: &Scratch, file: &Path, flags: &str) -> Ran {
	let compiled = rustc(folder, file, &format!("{flags} --crate-name program"));
	if compiled.code == Some(0) {
		run(&mut Command::new(folder.path.join("program")), "").quiet();
	}
	compiled
}

fn check_in(editions: &[&str], flags: &str) {
	let kit = Scratch::new().unwrap();
	let as_crate = "--edition=2021 --crate-type=lib --crate-name=astar_kit";
	rustc(&kit, &Path::new(ROOT).join("src/lib.rs"), as_crate).quiet();
	for (name, files) in PROGRAMS {
		let (user, judge) = (Scratch::new().unwrap(), Scratch::new().unwrap());
		let bundled = bundle_in(&user, files, flags).succeeded();
		let again = bundle(&bundled);
		if again.stdout != bundled {
			again.refused("already a bundle");
		}
		let submission = write(&judge, "main.rs", &bundled);
		for edition in editions {
			let linked = format!("--edition={edition} --extern=astar_kit=libastar_kit.rlib");
			let before = compile_and_run(&kit, &user.path.join(files[0].0), &linked);
			// In 2015 a crate needs `extern crate`, and the bundle's module does not.
			assert!(before.code == Some(0) || *edition == "2015", "{name}: {}", before.stderr);
			let after = compile_and_run(&judge, &submission, &format!("--edition={edition}"));
			let is_no_worse = after.stderr.is_empty() || !before.stderr.is_empty();
			assert!(after.code == Some(0) && is_no_worse, "{name}, {edition}: {}", after.stderr);
		}
	}
}

#[test]
#[ignore = "compiles each program twice"]
fn bundles_do_what_the_unbundled_programs_do() {
	check_in(&["2021"], "");
}

#[test]
#[ignore = "compiles each program eight times"]
fn stripped_bundles_do_so_in_every_edition() {
	let has_2024 = std::env::var_os("ASTAR_KIT_RUSTC").is_none();
	check_in(&["2015", "2018", "2021", "2024"][..3 + usize::from(has_2024)], "--strip");
}
