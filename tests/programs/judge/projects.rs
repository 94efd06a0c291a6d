//! The edition and the compiler that the user's project chooses.
use super::{call_in, verdicts, ECHO};
use crate::scratch::Scratch;

#[test]
fn a_let_chain_compiles_in_a_project_of_edition_2024() {
	let source = "fn main() { if let Some(n) = Some(7) && n > 0 { println!(\"{n}\") } }";
	let manifest = "[package]\nname = \"mine\"\nedition = \"2024\"\n";
	let files = [("Cargo.toml", manifest), ("src/bin/a.rs", source), ("1.in", ""), ("1.out", "7")];
	let ran = call_in(&Scratch::new().unwrap(), "test src/bin/a.rs --samples .", &files);
	assert_eq!(verdicts(&ran), "AC", "{ran:?}");
}

#[test]
fn an_edition_that_the_compiler_lacks_is_not_the_solutions_fault() {
	let files = [("Cargo.toml", "[package]\nname = \"a\"\nedition = \"2999\""), ("a.rs", ECHO)];
	let ran = call_in(&Scratch::new().unwrap(), "run a.rs", &files);
	assert!(ran.stderr.starts_with("error: The compiler failed") && ran.stderr.contains("2999"));
	assert_eq!(ran.code, Some(2));
}

#[cfg(unix)]
mod with_a_stand_in_for_rustc {
	use crate::judge::{script, ECHO};
	use crate::process::{kit, read, run, write, Ran};
	use crate::scratch::Scratch;
	use std::process::Command;

	/// It chooses and installs a compiler as rustup does. It then logs that choice and the edition.
	const RUSTC: &str = r#"home=${0%/*}
chosen=${RUSTUP_TOOLCHAIN:-$(cat rust-toolchain.toml ../rust-toolchain.toml 2>/dev/null | head -n 1)}
if [ "$chosen" = unknown ]; then echo "no such toolchain" >&2; exit 1; fi
if [ "$chosen" = new ] && [ ! -e "$home/installed" ]; then
	echo "installing" >&2; echo "installing" >> "$home/log"; sleep 0.2; touch "$home/installed"
fi
if [ "$1" = --version ]; then echo "rustc 1.0.0"; exit 0; fi
while [ "$1" != -o ]; do [ "$1" != --edition ] || edition=$2; shift; done
echo $chosen $edition >> "$home/log"
printf '#!/bin/sh\necho $1\n' > "$2"; chmod +x "$2""#;

	fn project(files: &[(&str, &str)]) -> Scratch {
		let folder = Scratch::new().unwrap();
		script(&folder, "rustc", RUSTC);
		for name in ["a.rs", "contest/a.rs", "contest/src/bin/a.rs"] {
			write(&folder, name, ECHO);
		}
		for (name, text) in files {
			write(&folder, name, text);
		}
		folder
	}

	/// As it is run from a shell, and not by Cargo.
	fn installed_kit(folder: &Scratch, arguments: &str) -> Command {
		let path = format!("{}:{}", folder.path.display(), std::env::var("PATH").unwrap());
		let mut command = kit(arguments);
		command.current_dir(&folder.path).env("PATH", path);
		command.env_remove("CARGO").env_remove("RUSTUP_TOOLCHAIN");
		command
	}

	/// What the command did, and the lines of the log in the order of the alphabet.
	fn logged(folder: &Scratch, command: &mut Command) -> (Ran, String) {
		let file = write(folder, "log", "");
		let ran = run(command, "");
		let log = read(file);
		let mut lines = Vec::from_iter(log.lines());
		lines.sort();
		(ran, lines.join(", "))
	}

	fn log_of(folder: &Scratch, arguments: &str) -> String {
		logged(folder, &mut installed_kit(folder, arguments)).1
	}

	#[test]
	fn the_edition_is_the_one_that_cargo_would_use() {
		let workspace = "[workspace]\n[workspace.package]\nedition = \"2018\"\n";
		let elsewhere = "[workspace]\npackage.edition = \"2024\"\n";
		let folder = project(&[("Cargo.toml", workspace), ("my root/Cargo.toml", elsewhere)]);
		for (settings, edition) in [
			("edition = \"2024\"", "2024"),
			("\t'edition'='2024' # \"2018\"\r\n", "2024"),
			("# edition = \"2024\"", "2015"),
			("[package.metadata]\nedition = \"2024\"", "2015"),
			("description = \"\"\"\n[a]\nedition = \"2018\"\n\"\"\"\nedition = \"2024\"", "2024"),
			("edition = \"2024\"\n[workspace.package]\nedition = \"2018\"", "2024"),
			("edition.workspace = true", "2018"),
			("edition = { workspace = true }", "2018"),
			("[package.edition]\nworkspace = true", "2018"),
			("edition.workspace = true\n[workspace.package]\nedition = \"2024\"", "2024"),
			("edition.workspace = true\nworkspace = \"../my root\"", "2024"),
		] {
			let manifest = format!("\u{feff}[ package ] # Mine.\r\nname = \"mine\"\n{settings}");
			write(&folder, "contest/Cargo.toml", manifest);
			assert_eq!(log_of(&folder, "run contest/src/bin/a.rs"), edition, "{settings}");
		}
	}

	#[test]
	fn each_source_has_the_edition_of_its_own_folder_unless_one_is_given() {
		let manifest = "[package]\nname = \"mine\"\nedition = \"2024\"\n";
		let folder = project(&[("contest/Cargo.toml", manifest)]);
		std::os::unix::fs::symlink("contest/src/bin", folder.path.join("link")).unwrap();
		let stress = "stress link/a.rs --brute contest/../a.rs --gen contest/a.rs --runs 1";
		assert_eq!(log_of(&folder, stress), "2021, 2024, 2024");
		assert_eq!(log_of(&folder, &format!("{stress} --edition 2018")), "2018, 2018, 2018");
		for (arguments, edition) in [("run a.rs", "2024"), ("run hdu_eight", "2021")] {
			let mut command = installed_kit(&folder, arguments);
			command.current_dir(folder.path.join("contest/src/bin"));
			assert_eq!(logged(&folder, &mut command).1, edition);
		}
	}

	#[test]
	fn an_edition_that_no_workspace_gives_must_be_given() {
		let folder =
			project(&[("Cargo.toml", "[package]\nname = \"a\"\nedition.workspace = true")]);
		run(&mut installed_kit(&folder, "run a.rs"), "").refused("Add --edition");
		assert_eq!(log_of(&folder, "run a.rs --edition 2018"), "2018");
	}

	#[test]
	fn a_pinned_compiler_beats_that_of_cargo_run_but_not_the_users_variable() {
		let folder = project(&[("contest/rust-toolchain.toml", "pinned\n")]);
		let stress = "stress contest/a.rs --brute a.rs --gen contest/a.rs --runs 1";
		let mut command = installed_kit(&folder, stress);
		assert_eq!(logged(&folder, &mut command).1, "2021, pinned 2021, pinned 2021");
		command.env("RUSTUP_TOOLCHAIN", "other");
		assert_eq!(logged(&folder, &mut command).1, "other 2021, other 2021, other 2021");
		command.env("CARGO", "cargo");
		assert_eq!(logged(&folder, &mut command).1, "other 2021, pinned 2021, pinned 2021");
	}

	#[test]
	fn a_compiler_is_installed_once_and_in_view() {
		let folder = project(&[("rust-toolchain.toml", "new\n")]);
		let stress = "stress a.rs --brute contest/a.rs --gen a.rs --runs 1";
		let (ran, log) = logged(&folder, &mut installed_kit(&folder, stress));
		assert_eq!(log, "installing, new 2021, new 2021, new 2021");
		assert_eq!((ran.code, &*ran.stderr), (Some(0), "installing\n"));
		assert!(!ran.stdout.contains("rustc"), "{ran:?}");
	}

	#[test]
	fn a_compiler_that_cannot_be_installed_is_not_the_solutions_fault() {
		let folder = project(&[("rust-toolchain.toml", "unknown\n")]);
		let ran = run(&mut installed_kit(&folder, "stress a.rs --brute a.rs --gen a.rs"), "");
		assert!(ran.stderr.starts_with("no such toolchain\nerror: The compiler "), "{ran:?}");
		assert_eq!((ran.code, ran.stderr.lines().count()), (Some(2), 2));
	}
}
