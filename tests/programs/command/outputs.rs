//! `--output`, for `bundle` and `show`.
use crate::process::{kit, read, run, write, Ran};
use crate::scratch::Scratch;

fn call(folder: &Scratch, arguments: &str) -> Ran {
	run(kit(arguments).current_dir(&folder.path), "")
}

#[test]
fn an_output_holds_what_is_printed_and_replaces_an_earlier_one() {
	let folder = Scratch::new().unwrap();
	write(&folder, "main.rs", "fn main() {} // no last newline");
	for arguments in ["bundle main.rs", "bundle hdu_eight", "show yen jps", "show --vscode yen"] {
		let printed = call(&folder, arguments).quiet();
		assert_eq!(call(&folder, &format!("{arguments} --output out.rs")).quiet(), "");
		let written = read(folder.path.join("out.rs"));
		let (body, last_line) = written.trim_end().rsplit_once('\n').unwrap();
		assert_eq!(body, printed.trim_end());
		assert!(last_line.starts_with("// Written by astar-kit"));
	}
}

#[test]
fn no_source_file_is_replaced() {
	let folder = Scratch::new().unwrap();
	write(&folder, "main.rs", "mod yen; mod empty; const A: &str = include_str!(\"jps.rs\");");
	write(&folder, "empty.rs", "");
	write(&folder, "other.rs", "fn main() {}");
	for (snippet, file) in [("yen", "yen.rs"), ("jps", "jps.rs"), ("yen", "edited.rs")] {
		call(&folder, &format!("show {snippet} --output {file}")).quiet();
	}
	let edited = format!("fn main() {{}}\n{}", read(folder.path.join("edited.rs")));
	write(&folder, "edited.rs", edited);
	let calls = [
		("bundle main.rs", "./main.rs", "part of your program"),
		("bundle main.rs", "yen.rs", "part of your program"),
		("bundle main.rs", "jps.rs", "part of your program"),
		("bundle main.rs", "empty.rs", "part of your program"),
		("bundle main.rs", "other.rs", "already exists"),
		("show yen", "main.rs", "already exists"),
		("show yen", "edited.rs", "already exists"),
	];
	for (arguments, file, cause) in calls {
		let before = read(folder.path.join(file));
		call(&folder, &format!("{arguments} --output {file}")).refused(cause);
		assert_eq!(read(folder.path.join(file)), before);
	}
}

#[test]
fn a_file_from_a_powershell_redirection_is_named_as_utf_16() {
	let folder = Scratch::new().unwrap();
	let units = "\u{feff}fn f() {}".encode_utf16();
	let utf_16: Vec<u8> = units.flat_map(u16::to_le_bytes).collect();
	write(&folder, "replaced.rs", &utf_16);
	write(&folder, "extended.rs", [b"fn main() {}\n", &utf_16[2..]].concat());
	write(&folder, "main.rs", "mod extended;");
	for file in ["replaced.rs", "extended.rs", "main.rs"] {
		let ran = call(&folder, &format!("bundle {file}"));
		ran.refused("UTF-16");
		ran.refused("--output");
	}
}
