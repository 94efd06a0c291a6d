//! The page that `explain grid --html` writes.
use super::browser::Browser;
use super::{cell, explain, map_text};
use crate::common::maps::{Cell, Map};
use crate::common::random::Rng;
use crate::process::{kit, read, run, write};
use crate::scratch::Scratch;
use std::path::PathBuf;

const WIDE: (usize, usize) = (1200, 900);
const PHONE: (usize, usize) = (360, 740);

fn page(folder: &Scratch, name: &str, map: &str) -> PathBuf {
	let (file, out) = (write(folder, name, map.replace('/', "\n")), folder.path.join("page.html"));
	run(kit("explain grid --html").arg(&out).arg(file), "").quiet();
	out
}

/// The map as the Save button writes it, with `/` between rows.
fn saved(browser: &mut Browser) -> String {
	let file = browser.folder.path.join("map.txt");
	browser.click("save");
	browser.wait_until(|_| file.metadata().is_ok_and(|it| it.len() > 0));
	let text = read(&file).trim_end().replace('\n', "/");
	std::fs::remove_file(file).unwrap();
	text
}

fn stroke(browser: &mut Browser, (rows, cols): Cell, cells: &[Cell], by_finger: bool) {
	let centre = |&(r, c): &Cell| ((c as f64 + 0.5) / cols as f64, (r as f64 + 0.5) / rows as f64);
	browser.drag("map", &Vec::from_iter(cells.iter().map(centre)), by_finger);
}

#[test]
fn the_page_needs_nothing_and_overwrites_nothing() {
	let folder = Scratch::new().unwrap();
	let html = read(page(&folder, "<b>&.txt", "S.G"));
	assert!(
		html.contains("&lt;b&gt;&amp;.txt") && !html.contains("http") && !html.contains("src=")
	);
	let mine = write(&folder, "mine.html", "<!DOCTYPE html>\n<p>My own page");
	run(kit("explain grid - --html").arg(&mine), "S.G").refused("not one of our pages");
	run(kit("explain grid - --html").arg(&mine), "S".to_string() + &".".repeat(600))
		.refused("600x600");
}

#[test]
#[ignore = "needs Chromium"]
fn a_mouse_or_a_finger_draws_erases_and_drags() {
	let (mut browser, folder) = (Browser::start(), Scratch::new().unwrap());
	for (window, by_finger) in [(WIDE, false), (PHONE, true)] {
		browser.open(&page(&folder, "map.txt", "S....G/....../....../......"), window);
		assert_eq!(browser.value("document.documentElement.scrollWidth"), window.0.to_string());
		let steps: [(&[Cell], &str, &str); 5] = [
			(&[(0, 2), (2, 2)], "11", "S.#..G/..#.../..#.../......"),
			(&[(3, 2)], "no path", "S.#..G/..#.../..#.../..#..."),
			(&[(1, 2)], "7", "S.#..G/....../..#.../..#..."),
			(&[(0, 0), (1, 0)], "6", "..#..G/S...../..#.../..#..."),
			(&[(0, 5), (3, 5), (3, 3)], "5", "..#.../S...../..#.../..#G.."),
		];
		for (cells, cost, map) in steps {
			stroke(&mut browser, (4, 6), cells, by_finger);
			assert_eq!((&*browser.text("cost"), &*saved(&mut browser)), (cost, map));
		}
	}
}

#[test]
#[ignore = "needs Chromium"]
fn it_agrees_with_explain_grid_on_seeded_maps() {
	let (mut browser, folder, rng) = (Browser::start(), Scratch::new().unwrap(), &mut Rng(33));
	for wall_percent in [0, 10, 15, 20, 25, 30, 35, 40] {
		let map = Map::random(rng, (14, 17), wall_percent, &[1]);
		let text = map_text(&map);
		browser.open(&page(&folder, "map.txt", &format!("S{}G", &text[1..text.len() - 1])), WIDE);
		stroke(&mut browser, map.size(), &[(7, 8), map.any_cell(rng)], false);
		let drawn = saved(&mut browser);
		for moves in ["4", "8", "8-one-side", "8-both-sides", "octile"] {
			let h = rng.pick(&["manhattan", "octile", "euclidean", "chebyshev", "zero"]);
			let told = explain(&format!("grid - --moves {moves} --heuristic {h}"), &drawn);
			browser.select("moves", moves);
			browser.select("heuristic", h);
			for search in ["BFS", "Dijkstra", "greedy", "A*"] {
				browser.select("search", search);
				let cost = browser.text("cost").replace("no path", "none");
				let expected = cell(&told.stdout, search, 1).trim_end_matches(".000");
				assert_eq!(cost, expected, "{search} {moves} {h} {drawn}");
				let is_least = cell(&told.stdout, search, 2) == "yes";
				assert_eq!(browser.text("least") == "yes", is_least);
			}
			assert_eq!(browser.text("warning").is_empty(), told.stderr.is_empty());
		}
	}
}

#[test]
#[ignore = "needs Chromium"]
fn it_plays_pauses_and_steps() {
	let (mut browser, folder) = (Browser::start(), Scratch::new().unwrap());
	browser.open(&page(&folder, "map.txt", &format!("S{}G", ".".repeat(499))), WIDE);
	browser.click("step");
	browser.click("step");
	assert_eq!(browser.text("count"), "2 of 500");
	assert_eq!(browser.text("cell"), "Cell 0,1: g 1 + h 499 = f 500, expanded");
	browser.click("play");
	browser.wait_until(|it| it.text("count") != "2 of 500");
	browser.click("play");
	assert_eq!(browser.text("play"), "Play");
}

#[test]
#[ignore = "needs Chromium"]
fn a_file_stays_text_and_a_bad_one_loses_nothing() {
	let (mut browser, folder) = (Browser::start(), Scratch::new().unwrap());
	browser.open(&page(&folder, "<img src=x>.txt", "S#G/..."), WIDE);
	let (wide, huge) = (".".repeat(601), ".\n".repeat(1_100_000));
	let files = [
		("S.\n<img src=x>", "line 2: expected a cell", "S#G/..."),
		("S..\n.G", "a row of 3 cells", "S#G/..."),
		("S #\n# #\n# G", "spaces are not cells", "S#G/..."),
		("", "no map", "S#G/..."),
		(&wide, "larger than 600x600", "S#G/..."),
		(&huge, "larger than 2 MB", "S#G/..."),
		("\u{feff}2 2\r\n\r\nA#\r\n.B", "Loaded a 2x2 map", "S#/.G"),
		("0 0 1\n1 0 0\n", "Loaded a 2x3 map", "S.#/#.G"),
	];
	for (content, message, map) in files {
		browser.choose_file("file", &write(&folder, "<img src=y>.txt", content));
		browser.wait_until(|it| it.text("message").contains(message));
		assert_eq!((&*browser.value("document.images.length"), &*saved(&mut browser)), ("0", map));
	}
}
