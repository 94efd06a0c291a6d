//! Runs each solution on its hardest inputs, and prints its time and memory beside its budget.
//! The inputs are the practice judge's, and the limits are those that `astar-kit list` gives.
#![allow(clippy::incompatible_msrv)] // benchmarks run on stable

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const KIT: &str = env!("CARGO_BIN_EXE_astar-kit");
/// Their time grows with the number or the depth of the queries, so a race measures it instead.
const RACED: [&str; 7] = [
	"aoj_fifteen_puzzle",
	"atcoder_third_avenue",
	"poj_addition_chains",
	"practice_grid_queries",
	"practice_road_queries",
	"practice_turning_maze",
	"uva_fifteen_puzzle",
];

/// Seconds and MB: a quarter of the judge's time and all of its memory, where those are known.
fn budget(listing: &[&str]) -> (f64, u64) {
	let before =
		|unit: &str| listing.windows(2).take(5).find(|pair| pair[1] == unit).map(|it| it[0]);
	match listing[0] {
		"luogu_magic_pigs" => (0.5, 128), // for two million walks
		_ => (
			before("s").map_or(0.25, |seconds| seconds.parse::<f64>().unwrap() / 4.0),
			before("MB").map_or(64, |megabytes| megabytes.parse().unwrap()),
		),
	}
}

/// Inputs within the judge's bounds that the practice judge leaves out, as they would fail the
/// textbook method or come close to that. The boards come from hill climbing.
fn beyond_the_textbook(problem: &str, cases: &Path) -> Option<String> {
	let case = |name: &str| fs::read_to_string(cases.join(name)).unwrap();
	let walled_in = |cell: &str, wall: &str| {
		let row = |r: usize| {
			String::from_iter((0..1000).map(|c| if r + c == 1995 { wall } else { cell }))
		};
		String::from_iter((0..1000).map(|r| row(r) + "\n"))
	};
	let bundle = |i: usize| format!("{} {} {}\n", i % 1000 + 1, (i + 1) % 1000 + 1, 1 + i * i % 97);
	Some(match problem {
		"cses_labyrinth" => format!("1000 1000\nA{}B", &walled_in(".", "#")[1..1_000_998]),
		"practice_maze" => format!("1000 1000\n{}", walled_in("0 ", "1 ")),
		"practice_weighted_maze" => format!("1000 1000\n{}", walled_in("7 ", "-1 ")),
		"luogu_magic_pigs" => case("many_walks.in").replacen(" 2000000\n", " 10000000\n", 1),
		"hdu_eight" => "8 6 7 2 5 4 3 x 1\n".repeat(40_000),
		"luogu_knight_spirit" => format!("10\n{}", "01111 01011 00*11 00101 00001\n".repeat(10)),
		"poj_booksort" => format!("20\n{}", "15 1 2 10 8 3 4 5 11 9 6 12 13 14 7 15\n".repeat(20)),
		"poj_kth_path" => {
			format!("1000 100000\n{}1 1000 1000", String::from_iter((0..100_000).map(bundle)))
		}
		"poj_rotation_game" => "1 3 2 1 2 1 2 2 3 2 1 1 3 3 3 1 3 3 3 1 2 2 2 1\n".repeat(30) + "0",
		_ => return None,
	})
}

/// Wall seconds, and the peak MB that Linux reports while it runs (0 elsewhere).
fn measure(problem: &str, input: &Path) -> (f64, u64) {
	let mut command = Command::new(Path::new(KIT).with_file_name(problem));
	command.stdin(File::open(input).unwrap()).stdout(Stdio::null());
	let (started, mut child, mut peak) = (Instant::now(), command.spawn().unwrap(), 0);
	while child.try_wait().unwrap().is_none() {
		let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
		let kilobytes = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
		peak = kilobytes.map_or(peak, |kilobytes| kilobytes.parse::<u64>().unwrap().div_ceil(1024));
		std::thread::sleep(Duration::from_micros(300));
	}
	assert!(child.wait().unwrap().success(), "{problem} failed");
	(started.elapsed().as_secs_f64(), peak)
}

fn kit(command: &mut Command) -> String {
	let ran = command.stderr(Stdio::inherit()).output().unwrap();
	assert!(ran.status.success());
	String::from_utf8(ran.stdout).unwrap()
}

/// All but the tiny ones, and the official ones if `ASTAR_KIT_DATA` is set.
fn inputs(problem: &str, folder: &Path) -> Vec<PathBuf> {
	kit(Command::new(KIT).args(["cases", problem]).arg(folder));
	if let Some(input) = beyond_the_textbook(problem, folder) {
		fs::write(folder.join("beyond_the_textbook.in"), input).unwrap();
	}
	let official =
		std::env::var_os("ASTAR_KIT_DATA").map(|it| Path::new(&it).join("cases").join(problem));
	let listings = official.into_iter().chain([folder.into()]).flat_map(|it| it.read_dir());
	let files = listings.flatten().map(|entry| entry.unwrap().path());
	let is_wanted = |name: &str| name.ends_with(".in") && !name.starts_with("tiny_");
	files.filter(|file| is_wanted(&file.file_name().unwrap().to_string_lossy())).collect()
}

fn main() {
	let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
	let folder =
		Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("cases-{}", std::process::id()));
	println!("| Problem | Slowest input | s | MB | Budget |\n|---|---|--:|--:|---|");
	for line in kit(Command::new(KIT).arg("list")).split("\n\n").last().unwrap().lines().skip(1) {
		let listing = Vec::from_iter(line.split_whitespace());
		let (problem, most) = (listing[0], budget(&listing));
		if RACED.contains(&problem) || !problem.contains(&filter) {
			continue;
		}
		let (mut seconds, mut slowest, mut peak) = (0.0, String::new(), 0);
		for input in inputs(problem, &folder) {
			let runs = [(); 3].map(|()| measure(problem, &input));
			let best = runs.iter().map(|run| run.0).fold(f64::MAX, f64::min);
			if best > seconds {
				(seconds, slowest) = (best, input.file_stem().unwrap().to_string_lossy().into());
			}
			peak = runs.iter().map(|run| run.1).fold(peak, u64::max);
		}
		fs::remove_dir_all(&folder).unwrap();
		let mark = if seconds > most.0 || peak > most.1 { ": over" } else { "" };
		println!(
			"| {problem} | {slowest} | {seconds:.3} | {peak} | {} s, {} MB{mark} |",
			most.0, most.1
		);
	}
}
