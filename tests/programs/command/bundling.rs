//! The text that `bundle` prints, and what it refuses.
use super::{bundle, bundle_in, call, Files};
use crate::catalog::{snippet, PROBLEMS, SNIPPETS};
use crate::process::{kit, read, run, write, Ran};
use crate::scratch::Scratch;
use std::fs::File;

const CREDIT: &str =
	concat!("// These snippets are from astar-kit ", env!("CARGO_PKG_VERSION"), ".");

/// In bytes, after it is saved with CRLF.
fn size(text: &str) -> usize {
	text.replace("\r\n", "\n").replace('\n', "\r\n").len()
}

fn bundle_files(files: Files) -> Ran {
	bundle_in(&Scratch::new().unwrap(), files, "")
}

#[test]
fn a_bundle_starts_with_the_source_and_passes_through_unchanged() {
	for problem in PROBLEMS.iter() {
		let bundled = call(&format!("bundle {}", problem.name)).succeeded();
		assert!(bundled.starts_with(problem.source), "{}", problem.name);
		assert_eq!(bundle(&bundled).quiet(), bundled);
	}
}

#[test]
fn plain_bundles_the_plain_solution() {
	for problem in PROBLEMS.iter() {
		let ran = call(&format!("bundle {} --plain", problem.name));
		match problem.plain {
			Some(source) => assert_eq!(ran.succeeded(), bundle(source).stdout),
			None => ran.refused("has no plain solution"),
		}
	}
}

#[test]
fn every_problems_bundle_fits_in_50_000_bytes() {
	let folder = Scratch::new().unwrap();
	let out = folder.path.join("out.rs");
	let plain = PROBLEMS.iter().filter(|it| it.plain.is_some()).map(|it| (it.name, "--plain"));
	for (name, flag) in PROBLEMS.iter().map(|it| (it.name, "")).chain(plain) {
		run(kit(&format!("bundle {name} {flag} --output")).arg(&out), "").succeeded();
		assert!(size(&read(&out)) <= 50_000, "{name} {flag}");
	}
}

#[test]
fn a_written_bundle_has_its_size_printed() {
	let folder = Scratch::new().unwrap();
	let out = folder.path.join("out.rs");
	for (flag, remedy) in [("", " If your judge takes less, add --strip."), ("--strip", "")] {
		let ran = run(kit(&format!("bundle practice_maze --plain {flag} --output")).arg(&out), "");
		let (bytes, with_crlf) = (read(&out).len(), size(&read(&out)));
		let sizes = format!("{bytes} bytes, or {with_crlf} with Windows line endings");
		assert_eq!(ran.stderr, format!("note: The bundle has {sizes}.{remedy}\n"));
	}
}

#[test]
fn four_large_snippets_fit_without_their_comments() {
	let source = "// Mine.\nuse astar_kit::{eppstein, graph_astar, scanner, yen};";
	let ran = bundle(source);
	assert!(ran.stderr.starts_with("note: ") && ran.stderr.lines().count() == 1, "{}", ran.stderr);
	assert!(ran.stdout.starts_with(source) && ran.stdout.contains(CREDIT));
	assert!(size(&ran.stdout) <= 50_000);
}

#[test]
fn comments_go_at_the_first_byte_past_the_limit() {
	let folder = Scratch::new().unwrap();
	let out = folder.path.join("out.rs");
	let padded = |bytes: usize| {
		let source = format!("use astar_kit::jps;\r\n//{}", "x".repeat(bytes));
		let file = write(&folder, "main.rs", source);
		let ran = run(kit("bundle").arg(file).arg("--output").arg(&out), "");
		assert_eq!(ran.code, Some(0));
		(size(&read(&out)), ran.stderr)
	};
	let room = 50_000 - padded(0).0;
	let (size, said) = padded(room);
	assert!(size == 50_000 && !said.contains("left out") && !said.contains("warning"), "{said}");
	let (size, said) = padded(room + 1);
	assert!(size < 50_000 && said.contains("comments are left out") && !said.contains("warning"));
	let (size, said) = padded(50_000);
	assert!(said.contains(&format!("or {size} with")) && said.contains("only 50000"), "{said}");
}

#[test]
fn a_bundle_holds_only_what_is_imported() {
	let sources: &[(&str, &[&str])] = &[
		("use astar_kit::grid_astar::Grid; // no last newline, no yen", &["grid_astar"]),
		("\u{feff}use astar_kit::{\r\n yen::{self, X},\r\n {jps as j},\r\n};", &["jps", "yen"]),
		("use astar_kit::*; fn f<'a>() { '\"'; '\\''; yen::x(\"jps \\\" jps\") }", &["yen"]),
		(
			"/* /* jps */ mod astar_kit */ r#\"\" astar_kit::no \"#; astar_kit :: yen::f(a)",
			&["yen"],
		),
		("use astar_kit::plain_astar::astar; fn f() { let scanner = astar(); }", &["plain_astar"]),
		(
			"use astar_kit::*; use plain_astar::{astar}; fn f(yen: u8) { astar::<u8>(yen) }",
			&["plain_astar"],
		),
		("use astar_kit::*; use jps as j; fn f() { yen::astar(); m!(scanner) }", &["jps", "yen"]),
		("use astar_kit as kit; use kit::{self as k}; fn f() { k::yen::f(jps) }", &["yen"]),
		("use astar_kit as kit; use kit::*; mod a { use crate::jps::X; }", &["jps"]),
		("use astar_kit::yen::*; mod jps {} fn f() { jps::f() }", &["yen"]),
		("use proconio::input; use astar_kit::yen; extern crate itertools;", &["yen"]),
		("use astar_kit::*;", &[]),
	];
	for (source, names) in sources {
		let snippets: String = names.iter().map(|name| snippet(name).unwrap().source).collect();
		let expected = format!("{source}\n{CREDIT}\nmod astar_kit {{\n{snippets}}}\n");
		let ran = bundle(source);
		assert!(ran.code == Some(0) && ran.stdout == expected, "{source}");
	}
}

#[test]
fn a_source_that_needs_nothing_is_unchanged() {
	for source in [
		"fn astar() {} // astar_kit::yen",
		"fn main() { let (scanner, astar_kit) = (\"é\", 1); }",
		"use proconio::input;\r\n#[cfg(feature = \"local\")]\r\nmod debug;",
		"#[cfg(test)] mod tests { const A: &str = include_str!(concat!(\"a\", \".in\")); }",
		"fn f() { ) \"never closed",
	] {
		let ran = bundle(source);
		assert_eq!((ran.code, &*ran.stdout), (Some(0), source));
	}
}

#[test]
fn online_judge_is_settled_only_where_it_is_a_condition() {
	// The name stands at each @, which is a condition, and at each %, which is not.
	for pattern in [
		"#![cfg(@)] #[cfg(not(@))] fn f() {} #[cfg(@,)] fn g() {}",
		"\u{feff}# [ cfg ( /* % */ not(\r\n@\r\n) ) ] // cfg!(%)\r\nfn f() {}",
		"#[cfg(all(unix, any(@, not(not(@))), feature = \"%\"))] fn f() {}",
		"fn f() { cfg!(@); std::cfg![not(@)]; assert!(cfg! { any(test, @) }); }",
		"#![cfg_attr(@, allow(%), %, any(%))] #[cfg_attr(not(@), derive(Debug))] struct S;",
		"#[cfg_attr(unix, cfg(@), cfg_attr(any(@), cfg(not(@)), %))] fn f() {}",
		"macro_rules! show { ($x:expr) => { #[cfg(not(@))] dbg!($x); }; }",
		"fn f() { cfg_select! { @ => %, not(@) => { match 1 { % => 1 } } } }",
		"#[cfg(any(% = \"x\", NOT_%, %_2))] fn f() {}",
		"const %: bool = cfg!(@); fn f() { not(%); x.any(%); cfg(%); cfg_attr(%, 1); }",
		"fn f() { option_env!(\"%\"); r#\"#[cfg(%)]\"#; } /// #[cfg(%)]",
		"#[cfg(not(@))] use local_crate::show; #[cfg(not(@))] include!(\"absent.rs\");",
	] {
		let pattern = pattern.replace('%', "ONLINE_JUDGE");
		let bundled = bundle(&pattern.replace('@', "ONLINE_JUDGE")).quiet();
		assert_eq!(bundled, pattern.replace('@', "all()"));
	}
}

#[test]
fn online_judge_is_settled_in_every_file_of_code_and_in_no_data() {
	let main = "use astar_kit::jps; mod a; const T: &str = include_str!(\"b.rs\");";
	let module = "#![cfg(r#ONLINE_JUDGE)] const B: bool = include!(\"b.rs\");";
	let files = [("main.rs", main), ("a.rs", module), ("b.rs", "cfg!(ONLINE_JUDGE)")];
	let bundled = bundle_files(&files).quiet();
	for part in ["\"cfg!(ONLINE_JUDGE)\";", "#![cfg(all())] const B: bool = (cfg!(all())"] {
		assert!(bundled.contains(part), "{bundled}");
	}
}

#[test]
fn each_outside_crate_is_named() {
	let sources = [
		("use mine::*;\nfn main() { graph::search() }", "the crate `mine`."),
		("use memoise::memoise; extern crate rand as r; use r::X;", "crates `memoise` and `rand`."),
		("use std::collections::*; fn f() { ::num::gcd(); hash_map::f() }", "the crate `num`."),
		("use mine::*; fn f() { proconio::input! {} }", "the crates `mine` and `proconio`."),
		("#[proconio::fastout] fn f() {} #[cfg(test)] mod t { use rand::X; }", "crate `proconio`."),
	];
	for (source, crates) in sources {
		let ran = bundle(source);
		assert_eq!((ran.code, &*ran.stdout), (Some(0), source));
		assert!(ran.stderr.starts_with("note: ") && ran.stderr.contains(crates), "{ran:?}");
	}
	for source in [
		"use std::{io::{self, Read}, num as n}; fn f() { io::stdin(); n::f(); u64::MAX; Vec::new() }",
		"mod a { pub mod b {} } use a::*; use b::X; type int = u8; fn f() { int::MAX }",
		"#![allow(clippy::all)] #[rustfmt::skip] fn f() { x.sum::<u8>(); \"rand::f\" } // rand::f",
	] {
		bundle(source).quiet();
	}
}

#[test]
fn a_module_keeps_its_layout_below_the_solution() {
	let files =
		[("a.rs", "/// Sums.\npub mod util;\nfn main() {}\n"), ("util.rs", "// A\nfn f() {}\n")];
	let expected =
		"/* moved below */\n\nfn main() {}\n\n/// Sums.\npub mod util {\n// A\nfn f() {}\n}\n";
	assert_eq!(bundle_files(&files).quiet(), expected);
}

#[test]
fn a_file_that_must_stay_in_its_place_keeps_its_lines() {
	let library = "// A\nmacro_rules! one {\n\t() => { 1 };\n}\n";
	for reference in ["#[macro_use] mod lib;", "include!(\"lib.rs\");"] {
		let main = format!("{reference}\nfn main() {{}}\n");
		let ran = bundle_files(&[("a.rs", &main), ("lib.rs", library)]);
		assert!(ran.stdout.contains(library), "{ran:?}");
		let shift = ran.stdout.lines().position(|line| line == "fn main() {}").unwrap() - 1;
		assert!(ran.stderr.contains(&format!("are {shift} too high")), "{ran:?}");
	}
}

#[test]
fn strip_leaves_the_snippets_code_and_all_of_the_users_text() {
	for snippet in SNIPPETS.iter() {
		let source = format!("// Mine.\n\nuse astar_kit::{};\n", snippet.name);
		let bundled = bundle_in(&Scratch::new().unwrap(), &[("a.rs", &source)], "--strip").quiet();
		let code = snippet.source.lines().map(|line| line.split("//").next().unwrap().trim_end());
		let code: Vec<&str> = code.filter(|line| !line.is_empty()).collect();
		assert_eq!(
			bundled,
			format!("{source}\n{CREDIT}\nmod astar_kit {{\n{}\n}}\n", code.join("\n"))
		);
	}
}

#[test]
fn refusals_name_the_line_and_the_fix() {
	let sources = [
		(
			"\nuse astar_kit::epstein::Walks;",
			".rs:2: There is no snippet named \"epstein\". Did you mean",
		),
		("use astar_kit::{yen::{a, b},\nGrid};", ".rs:2: There is no snippet named \"Grid\""),
		(
			"use ::astar_kit::yen;\nstruct astar_kit;",
			".rs:2: This `astar_kit` hides the kit. Rename",
		),
		("mod astar_kit { pub mod jps {} }\nuse astar_kit::yen;", "already a bundle"),
		("mod astar_kit { pub mod yen {} }\nmod a { use astar_kit::yen; }", "already a bundle"),
		("use astar_kit::yen;\nmod a { mod astar_kit { mod yen {} } }", ".rs:2: This `astar_kit`"),
		(
			"#![no_std]\nuse astar_kit::yen;",
			".rs:1: The snippets need the standard prelude. Remove",
		),
		("\n\nmod util;", ".rs:3: Cannot read"),
		("#[cfg(unix)] fn f() {}\nconst A: &str = include_str!(\"a\");", ".rs:2: Cannot read"),
		(
			"include!(concat!(\"a\", \".rs\"));",
			".rs:1: The bundler cannot work out the name of this file. Write",
		),
		("#[cfg(unix)]\ninclude!(\"a.rs\");", ".rs:2: The bundler cannot put this attribute"),
		("#[cfg_attr(unix, path = \"u.rs\")]\nmod os;", ".rs:2: The bundler cannot choose a path"),
		(
			"macro_rules! m { ($n:ident) => {\nmod $n; } }",
			".rs:2: The bundler cannot follow a macro",
		),
		("include!(\"моё решение.rs\");", "would contain itself"),
	];
	for (source, cause) in &sources {
		bundle(source).refused(cause);
	}

	let main = ("main.rs", "mod util;");
	bundle_files(&[main, ("util.rs", "\n\nuse astar_kit::yan;")])
		.refused("util.rs:3: There is no snippet");
	bundle_files(&[main, ("util.rs", "\nmod deep;")]).refused("util.rs:2: Cannot read");
	bundle_files(&[main, ("util.rs", ""), ("util/mod.rs", "")]).refused("main.rs:1: Both");
	let folder = Scratch::new().unwrap();
	write(&folder, "util.rs", b"// caf\xe9");
	bundle_in(&folder, &[main], "").refused("is not UTF-8");
}

#[test]
fn too_much_is_refused() {
	let (large, many) = ("x".repeat(9 << 20), "include!(\"b\");".repeat(50));
	let twice = "include_str!(\"a\"); include_str!(\"a\");";
	bundle_files(&[("main.rs", twice), ("a", &large)]).refused("past 16 MiB");
	let main = many.replace('b', "a");
	bundle_files(&[("main.rs", &main), ("a", &many), ("b", "")]).refused("2000 files");
	let link = |i: usize| (format!("{i}.rs"), format!("include!(\"{}.rs\");", i + 1));
	let chain: Vec<(String, String)> = (0..70).map(link).collect();
	let chain: Vec<(&str, &str)> = chain.iter().map(|(name, text)| (&**name, &**text)).collect();
	bundle_files(&chain).refused("more than 64 deep");
}

#[test]
fn bundling_onto_the_source_says_what_the_shell_did() {
	let folder = Scratch::new().unwrap();
	let path = write(&folder, "main.rs", "fn main() {}");
	let redirected = File::create(&path).unwrap();
	let output = kit("bundle").arg(&path).stdout(redirected).output().unwrap();
	assert_eq!(output.status.code(), Some(2));
	assert!(String::from_utf8(output.stderr).unwrap().contains("the shell has emptied it"));
}

#[test]
fn bundling_onto_a_module_warns_that_it_is_empty() {
	let folder = Scratch::new().unwrap();
	let main = write(&folder, "main.rs", "mod util;");
	let redirected = File::create(write(&folder, "util.rs", "fn f() {}")).unwrap();
	let output = kit("bundle").arg(main).stdout(redirected).output().unwrap();
	let said = String::from_utf8(output.stderr).unwrap();
	assert!(said.starts_with("warning: ") && said.contains("util.rs\" is empty"), "{said}");
}
