//! What differs in Firefox. Above all, it gives each local file a storage of its own.
use super::page::{open_field, write_page, FILL_STORAGE};
use super::upgrading::{ENTRY, GIVEN_MAP, KEY};
use crate::explain::browser::{wait_until, Firefox};
use std::fs;

/// The way around a wall in the top row costs 2 more, and a wall beside the goal closes it.
const MAP: &str = "S...G/....#";
/// The WebDriver standard gives this character to the key.
const ARROW_RIGHT: &str = "\u{e014}";

impl Firefox {
	/// Builds a wall in the start's row. The cursor must be new, so that it stands on the start.
	fn build_wall(&mut self, column: usize) {
		self.type_into("#map", &(ARROW_RIGHT.repeat(column) + " "));
	}

	fn cost(&mut self) -> String {
		self.shown_text(r"#result-A\* td")
	}

	fn drawing_count(&mut self) -> usize {
		self.click("#my-drawings");
		let count = self.value("document.querySelectorAll('#drawings li').length");
		self.click("#close-drawings");
		count.parse().unwrap()
	}

	/// The newest drawing has the number 1.
	fn press_in_list(&mut self, button: &str, number: usize) {
		self.click("#my-drawings");
		self.click(&format!("#drawings li:nth-child({number}) .{button}"));
	}
}

#[test]
#[ignore = "needs Firefox"]
fn the_drawings_of_two_tabs_survive_a_restart() {
	let mut firefox = Firefox::start();
	let page = write_page(&firefox.folder, "given.txt", MAP, "");
	let [looking_tab, first_tab] = [(); 2].map(|()| firefox.open_in_new_tab(&page));
	firefox.build_wall(1);
	firefox.open_in_new_tab(&page);
	assert_eq!(firefox.cost(), "6");
	firefox.build_wall(3);
	wait_until(|| firefox.drawing_count() == 2);
	firefox.reload();
	assert_eq!(firefox.cost(), "no path");
	firefox.close_tab();
	firefox.switch_to_tab(&first_tab);
	firefox.reload();
	assert_eq!(firefox.cost(), "6");
	firefox.close_tab();
	firefox.switch_to_tab(&looking_tab);
	firefox.click("#result-BFS input");
	firefox.close_tab();

	firefox.restart();
	firefox.open(&page);
	assert_eq!([firefox.cost(), firefox.drawing_count().to_string()], ["no path", "2"]);
	firefox.press_in_list("open", 2);
	assert_eq!(firefox.cost(), "6");
}

#[test]
#[ignore = "needs Firefox"]
fn a_page_that_is_written_again_offers_the_drawing_of_version_0_1() {
	let mut firefox = Firefox::start();
	let page = write_page(&firefox.folder, "given.txt", GIVEN_MAP, "");
	firefox.open(&page);
	firefox.value(&format!("localStorage.setItem({KEY}, {ENTRY:?})"));
	firefox.reload();
	assert_eq!(firefox.cost(), "5");

	write_page(&firefox.folder, "given.txt", GIVEN_MAP, "--heuristic zero");
	firefox.reload();
	assert_eq!(firefox.cost(), "3");
	assert!(firefox.shown_text("#message").contains("Press My drawings"));
	firefox.press_in_list("open", 1);
	assert_eq!(firefox.cost(), "5");
	// A new visit begins with that drawing and its own changes.
	firefox.open_in_new_tab(&page);
	firefox.click("#redo");
	assert_eq!(firefox.shown_text("#name"), "lake.txt");
}

#[test]
#[ignore = "needs Firefox"]
fn the_drawings_of_a_renamed_page_return_with_its_old_name() {
	let mut firefox = Firefox::start();
	let page = write_page(&firefox.folder, "given.txt", MAP, "");
	firefox.open(&page);
	firefox.build_wall(1);
	let renamed = page.with_file_name("renamed.html");
	fs::rename(&page, &renamed).unwrap();
	firefox.open(&renamed);
	assert_eq!(firefox.drawing_count(), 0);

	fs::rename(&renamed, &page).unwrap();
	firefox.open(&page);
	assert_eq!(firefox.cost(), "6");
}

#[test]
#[ignore = "needs Firefox"]
fn a_full_storage_is_reported_and_the_user_can_make_room() {
	let mut firefox = Firefox::start();
	let page = write_page(&firefox.folder, "given.txt", MAP, "");
	firefox.open(&page);
	firefox.click("#new");
	firefox.click("#create");
	firefox.type_into("#map", &format!("{ARROW_RIGHT} ").repeat(4));
	firefox.click("#original");
	firefox.value(FILL_STORAGE);
	firefox.build_wall(1);
	assert!(firefox.shown_text("#no-storage").contains("could not store"));

	firefox.press_in_list("delete", 2);
	firefox.say_yes();
	firefox.click("#close-drawings");
	assert_eq!(firefox.shown_text("#no-storage"), "");
	firefox.open_in_new_tab(&page);
	assert_eq!([firefox.cost(), firefox.drawing_count().to_string()], ["6", "1"]);
}

/// Play gets the focus while the key is down. The release of the key must not press it.
#[test]
#[ignore = "needs Firefox"]
fn space_on_the_map_pauses_the_search() {
	let mut firefox = Firefox::start();
	let map = open_field((1, 600), (0, 0), (0, 599));
	let page = write_page(&firefox.folder, "given.txt", &map, "");
	firefox.open(&page);
	firefox.click("#speed [value='1']");
	firefox.click("#play");
	firefox.type_into("#map", &format!("{ARROW_RIGHT} "));
	assert_eq!([firefox.shown_text("#play"), firefox.cost()], ["Play", "599"]);
}
