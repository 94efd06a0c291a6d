//! The ways in which a user gets the kit. These need git, and see only what is committed.
use crate::process::{compile, kit, read, run, write, ROOT};
use crate::scratch::Scratch;
use std::process::Command;

fn git_url() -> String {
	format!("file://{ROOT}")
}

/// Runs Cargo with a home and a target folder of its own, so that nothing outlives the test.
fn cargo(folder: &Scratch, arguments: &[&str], stdin: &str) -> String {
	let mut command = Command::new(env!("CARGO"));
	command.args(arguments).current_dir(&folder.path).env("CARGO_HOME", folder.path.join("home"));
	let ran = run(command.env("CARGO_TARGET_DIR", folder.path.join("target")), stdin);
	assert_eq!(ran.code, Some(0), "{}", ran.stderr);
	ran.stdout
}

fn install_and_run_every_command(folder: &Scratch, from: &[&str]) {
	cargo(folder, &[&["install", "--bin", "astar-kit"], from].concat(), "");
	let empty = Scratch::new().unwrap();
	let calls = [
		("list", "hdu_eight"),
		("show astar", "pub mod astar"),
		("show poj_booksort", "Sample input"),
		("bundle hdu_eight", "mod astar_kit"),
		("test luogu_eight_puzzle", "tiny random cases"),
		("explain puzzle 123406758", "(DR)"),
		("explain grid -", "S*G"),
	];
	for (arguments, part) in calls {
		let mut command = Command::new(folder.path.join("home/bin/astar-kit"));
		assert!(run(command.args(arguments.split(' ')).current_dir(&empty.path), "S.G")
			.succeeded()
			.contains(part));
	}
	assert_eq!(empty.path.read_dir().unwrap().count(), 0);
}

#[test]
#[ignore = "builds the kit again"]
fn from_git() {
	install_and_run_every_command(&Scratch::new().unwrap(), &["--git", &git_url()]);
}

#[test]
#[ignore = "builds the kit again"]
fn from_the_packaged_crate() {
	let (folder, manifest) = (Scratch::new().unwrap(), format!("{ROOT}/Cargo.toml"));
	cargo(&folder, &["package", "--allow-dirty", "--no-verify", "--manifest-path", &manifest], "");
	let name = concat!("astar-kit-", env!("CARGO_PKG_VERSION"));
	let archive = format!("target/package/{name}.crate");
	run(Command::new("tar").args(["-xzmf", &archive]).current_dir(&folder.path), "").quiet();
	install_and_run_every_command(&folder, &["--path", name]);
}

#[test]
#[ignore = "builds the kit again"]
fn as_a_dependency_and_then_as_a_bundle() {
	let sample = |extension| read(format!("problems/poj_kth_path/samples/1.{extension}"));
	for source in [format!("path = {ROOT:?}"), format!("git = {:?}", git_url())] {
		let folder = Scratch::new().unwrap();
		let package = "[package]\nname = \"mine\"\nedition = \"2021\"\n[dependencies]\n";
		write(&folder, "Cargo.toml", format!("{package}astar-kit = {{ {source} }}\n"));
		let main = write(&folder, "src/main.rs", read("problems/poj_kth_path/main.rs"));
		assert_eq!(cargo(&folder, &["run"], &sample("in")), sample("out"));
		let program = compile(&folder, &run(kit("bundle").arg(main), "").succeeded(), &["-O"]);
		assert_eq!(run(&mut Command::new(program), sample("in")).quiet(), sample("out"));
	}
}
