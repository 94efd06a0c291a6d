//! The page that `explain grid --html` writes. In these tests, `/` separates the lines of a map.
mod comparing;
mod drawing;
mod files;
mod firefox;
mod keeping;
mod keyboard;
mod page;
mod playback;
mod random_actions;
mod touching;
mod undoing;
mod upgrading;
mod viewing;

use crate::process::{kit, read, run, write};
use crate::scratch::Scratch;

#[test]
fn the_page_needs_no_other_file() {
	let folder = Scratch::new().unwrap();
	let html = read(page::write_page(&folder, "<b>&.txt", "S.G", ""));
	assert!(html.contains("&lt;b&gt;&amp;.txt"));
	for reference in ["http", "src=", "\nimport ", "\nexport "] {
		assert!(!html.contains(reference), "the page contains {reference:?}");
	}
}

#[test]
fn the_page_is_not_written_over_a_users_file_or_for_a_huge_map() {
	let folder = Scratch::new().unwrap();
	let own_page = "<!DOCTYPE html>\n<p>My own page";
	let file = write(&folder, "mine.html", own_page);
	run(kit("explain grid - --html").arg(&file), "S.G").refused("mine.html");
	assert_eq!(read(&file), own_page);
	let wide_map = format!("S{}G", ".".repeat(599));
	run(kit("explain grid - --html").arg(folder.path.join("new.html")), wide_map).refused("600");
}
