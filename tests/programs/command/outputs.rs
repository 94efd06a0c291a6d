//! The files that the command writes: `--output`, `--svg` and `--html`.
use crate::process::{entries, kit, read, run, write, Ran};
use crate::scratch::Scratch;

fn call(folder: &Scratch, arguments: &str) -> Ran {
	run(kit(arguments).current_dir(&folder.path), "")
}

/// Runs a line of `sh`, in which `kit` is the command.
#[cfg(unix)]
fn shell(folder: &Scratch, line: &str) -> Ran {
	let mut shell = std::process::Command::new("sh");
	shell.args(["-c", &format!("kit() {{ \"$0\" \"$@\"; }}; {line}")]);
	run(shell.arg(kit("").get_program()).current_dir(&folder.path), "")
}

#[test]
fn an_output_holds_what_is_printed_and_replaces_an_earlier_one() {
	let folder = Scratch::new().unwrap();
	write(&folder, "main.rs", "fn main() {} // no last newline");
	for arguments in ["bundle main.rs", "bundle hdu_eight", "show yen jps", "show --vscode yen"] {
		let printed = call(&folder, arguments).quiet();
		assert_eq!(call(&folder, &format!("{arguments} --output out.rs")).succeeded(), "");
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
fn every_kind_of_file_is_replaced_only_while_it_is_unedited() {
	let folder = Scratch::new().unwrap();
	write(&folder, "map.txt", "S.G");
	write(&folder, "roads.txt", read("problems/practice_road_route/samples/1.in"));
	for command in [
		"bundle hdu_eight --output",
		"show yen --output",
		"show --vscode yen --output",
		"explain grid map.txt --svg",
		"explain grid map.txt --html",
		"explain roads roads.txt --svg",
	] {
		let out = write(&folder, "out", "");
		let arguments = format!("{command} out");
		call(&folder, &arguments).succeeded();
		call(&folder, &arguments).succeeded();
		let ours = read(&out);
		let (body, last_line) = ours.trim_end().rsplit_once('\n').unwrap();
		for edited in [format!("{ours}note\n"), format!("{body}\nnote\n{last_line}\n")] {
			write(&folder, "out", &edited);
			call(&folder, &arguments).refused("already exists");
			assert_eq!(read(&out), edited);
		}
	}
	assert_eq!(entries(&folder.path).len(), 3);
}

#[test]
#[cfg(unix)]
fn commands_that_write_one_file_at_once_leave_one_whole_bundle() {
	let folder = Scratch::new().unwrap();
	let out = folder.path.join("out.rs");
	let calls = ["bundle hdu_eight --output out.rs", "bundle practice_maze --output out.rs"];
	let wholes = calls.map(|arguments| {
		call(&folder, arguments).succeeded();
		read(&out)
	});
	std::thread::scope(|scope| {
		for arguments in calls.repeat(2) {
			scope.spawn(|| {
				for _ in 0..10 {
					call(&folder, arguments).succeeded();
					assert!(wholes.contains(&read(&out)));
				}
			});
		}
	});
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_half_way_changes_nothing() {
	let folder = Scratch::new().unwrap();
	call(&folder, "show jps --output out.rs").quiet();
	let before = read(folder.path.join("out.rs"));
	// A limit on the size of a file stands for a full disk.
	shell(&folder, "trap '' XFSZ; ulimit -f 1; kit show yen --output out.rs")
		.refused("Cannot write");
	assert_eq!(read(folder.path.join("out.rs")), before);
	assert_eq!(entries(&folder.path).len(), 1);
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link() {
	let folder = Scratch::new().unwrap();
	let link = folder.path.join("link.rs");
	std::os::unix::fs::symlink("real.rs", &link).unwrap();
	for snippet in ["yen", "jps"] {
		call(&folder, &format!("show {snippet} --output link.rs")).quiet();
		assert!(link.is_symlink());
		assert!(read(folder.path.join("real.rs")).contains(&format!("pub mod {snippet}")));
	}
}

#[test]
#[cfg(unix)]
fn a_replaced_file_keeps_its_permissions() {
	use std::os::unix::fs::{symlink, PermissionsExt};

	let folder = Scratch::new().unwrap();
	write(&folder, "map.txt", "S.G");
	symlink("out", folder.path.join("link")).unwrap();
	for (arguments, mode) in [
		("show yen --output out", 0o600),
		("bundle hdu_eight --output link", 0o755),
		("explain grid map.txt --svg out", 0o666),
	] {
		let out = write(&folder, "out", "");
		std::fs::set_permissions(&out, PermissionsExt::from_mode(mode)).unwrap();
		call(&folder, arguments).succeeded();
		assert!(!read(&out).is_empty());
		assert_eq!(out.metadata().unwrap().permissions().mode() & 0o777, mode, "{arguments}");
	}
}

#[test]
#[cfg(unix)]
fn a_stream_is_written_to_and_never_replaced() {
	let folder = Scratch::new().unwrap();
	call(&folder, "show yen --output yen.rs").quiet();
	let text = read(folder.path.join("yen.rs"));
	// The log starts with a text that we would replace in an ordinary file.
	for line in [
		"kit show yen --output /dev/stdout >> log; echo end >> log",
		"kit show yen --output /dev/stderr 2>> log; echo end >> log",
		"kit show yen --output /dev/fd/7 7>> log; echo end >> log",
		"ln -s /dev/stdout link; kit show yen --output link >> log; echo end >> log",
		"{ cat yen.rs; kit show yen --output /dev/stdout; echo end; } > log",
		"{ kit show yen --output /dev/stdout; echo end; } | cat >> log",
		"mkfifo pipe; kit show yen --output pipe & cat pipe >> log; test -p pipe && echo end >> log",
	] {
		let log = write(&folder, "log", &text);
		shell(&folder, line).quiet();
		assert!(read(log) == format!("{text}{text}end\n"), "{line}");
	}
	for line in ["/dev/fd/9 9>&-", "/dev/stdin < yen.rs", "."] {
		shell(&folder, &format!("kit show jps --output {line}")).refused("Cannot write");
	}
	assert_eq!(read(folder.path.join("yen.rs")), text);
	shell(&folder, "kit bundle yen.rs --output /dev/stdout >> yen.rs").refused("your program");
}

#[test]
fn two_outputs_are_refused_before_either_is_written() {
	let folder = Scratch::new().unwrap();
	write(&folder, "maps/map.txt", "S.G");
	let refuses = |page: &str, cause: &str| {
		call(&folder, &format!("explain grid maps/map.txt --svg x --html {page}")).refused(cause);
		assert!(!folder.path.join("x").exists(), "{page}");
	};
	for page in ["x", "./x", "maps/../x"] {
		refuses(page, "are one file");
	}
	refuses("maps/map.txt", "already exists");
	#[cfg(unix)]
	{
		shell(&folder, "ln -s ../x maps/link; ln -s .. maps/up").quiet();
		refuses("maps/link", "are one file");
		refuses("maps/up/x", "are one file");
	}
	call(&folder, "explain grid maps/map.txt --svg x --html maps/x").quiet();
}

#[test]
fn a_file_from_a_powershell_redirection_is_refused_with_advice() {
	let folder = Scratch::new().unwrap();
	let units = "\u{feff}fn f() {}".encode_utf16();
	let utf_16: Vec<u8> = units.flat_map(u16::to_le_bytes).collect();
	write(&folder, "replaced.rs", &utf_16);
	write(&folder, "main.rs", "mod replaced;");
	for file in ["replaced.rs", "main.rs"] {
		call(&folder, &format!("bundle {file}")).refused("as UTF-8, and not as UTF-16");
	}
}
