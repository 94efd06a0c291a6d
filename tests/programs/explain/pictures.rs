//! The pictures that `--svg` draws.
use super::{cell, map_text};
use crate::common::maps::Map;
use crate::common::random::Rng;
use crate::process::{kit, read, run, write};
use crate::scratch::Scratch;

#[test]
fn a_picture_keeps_text_as_text_and_spares_other_files() {
	let folder = Scratch::new().unwrap();
	let (map, out) = (write(&folder, "a&b.txt", "S.G"), folder.path.join("out.svg"));
	for _ in 0..2 {
		run(kit("explain grid").arg(&map).arg("--svg").arg(&out), "").quiet();
	}
	let svg = read(&out);
	assert!(
		svg.contains("a&amp;b.txt")
			&& svg.contains("cost 2, 2 expanded")
			&& !svg.contains("script")
	);
	run(kit("explain grid").arg(&map).arg("--svg").arg(&map), "").refused("exists");
	assert_eq!(read(&map), "S.G");
}

/// How the files of the release bed0887 begin.
const RELEASED_SVG: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="940" height="474" viewBox="0 0 940 474" font-family="sans-serif" font-size="15">
<title>1x3 grid, (0, 0) to (0, 2), h = manhattan</title>
<style>@keyframes show{from{opacity:0}}.late{animation:show .15s backwards}@media(prefers-reduced-motion){.late{animation:none}}</style>
<defs><path id="map" transform="scale(1)" color="#333" fill="currentColor" d=""/></defs>
"##;
const RELEASED_PAGE: &str =
	"<!DOCTYPE html>\n<!-- Written by astar-kit explain grid --html. -->\n<html lang=\"en\">\n";

#[test]
fn only_our_own_pictures_and_pages_are_replaced() {
	let folder = Scratch::new().unwrap();
	let own_svg = "<svg xmlns=\"http://www.w3.org/2000/svg\">\n<title>Mine</title>\n</svg>\n";
	let own_page = "<!DOCTYPE html>\n<html lang=\"en\">\n";
	for (option, ours, others) in [
		("--svg", RELEASED_SVG, [own_svg, "<svg", RELEASED_PAGE]),
		("--html", RELEASED_PAGE, [own_page, "<!DOCTYPE html>\n", RELEASED_SVG]),
	] {
		let draw_over = |old: &str| {
			let out = write(&folder, "out", old);
			(run(kit("explain grid -").arg(option).arg(&out), "S.G"), read(out))
		};
		for old in others {
			let (ran, now) = draw_over(old);
			ran.refused("already exists");
			assert_eq!(now, old);
		}
		let (ran, now) = draw_over(ours);
		assert!(ran.code == Some(0) && now.len() > ours.len(), "{ran:?}");
	}
}

#[test]
fn a_noisy_512_map_stays_under_two_megabytes() {
	let (folder, mut map) =
		(Scratch::new().unwrap(), Map::random(&mut Rng(24), (512, 512), 45, &[1]));
	map.0[0].fill(Some(1));
	let mut command = kit("explain grid - --moves 8 --from 0,0 --to 511,511 --svg");
	let ran = run(command.arg(folder.path.join("out.svg")), map_text(&map).replace('/', "\n"));
	assert!(cell(&ran.stdout, "BFS", 3).parse::<usize>().unwrap() > 100_000);
	assert!(read(folder.path.join("out.svg")).len() < 2_000_000);
}

#[test]
fn water_is_drawn_only_where_a_map_has_it() {
	let folder = Scratch::new().unwrap();
	let out = folder.path.join("out.svg");
	for (map, uses) in [("S.G~", 4), ("S.G#", 0)] {
		run(kit("explain grid - --svg").arg(&out), map).quiet();
		assert_eq!(read(&out).matches("\"#water\"").count(), uses);
	}
}
