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
fn water_and_swamps_are_drawn_only_where_a_map_has_them() {
	let folder = Scratch::new().unwrap();
	let out = folder.path.join("out.svg");
	for (map, uses) in [("S.G~", [4, 0]), ("S2G9", [0, 4]), ("S.G#", [0, 0])] {
		run(kit("explain grid - --svg").arg(&out), map).quiet();
		assert_eq!(["\"#water\"", "\"#swamps\""].map(|id| read(&out).matches(id).count()), uses);
	}
}
