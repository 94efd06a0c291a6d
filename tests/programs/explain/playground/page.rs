//! What a user does in the playground, and what the user sees there.
use crate::common::maps::Cell;
use crate::explain::browser::{Browser, Point, Screen};
use crate::process::{kit, read, run, write};
use crate::scratch::Scratch;
use std::fs;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

pub const DESKTOP: Screen = Screen { width: 1200, height: 900, has_touch: false };
pub const UPRIGHT: Screen = Screen { width: 360, height: 640, has_touch: true };
pub const SIDEWAYS: Screen = Screen { width: 640, height: 320, has_touch: true };
pub const SEARCHES: [&str; 4] = ["BFS", "Dijkstra", "greedy", "A*"];
pub const FILL_STORAGE: &str = "(() => { for (let size = 1 << 23; size >= 1; size >>= 1) \
	try { localStorage.setItem(size, 'x'.repeat(size)); } catch {} })()";
/// Chromium silently drops a page's eleventh download in one second. A test can click that fast.
const PAUSE_BEFORE_SAVING: Duration = Duration::from_millis(150);
/// The page takes an earlier press for the second half of a double tap, or for a part of a scroll.
const PAUSE_BEFORE_DRAWING: Duration = Duration::from_millis(500);

pub type Action = fn(&mut Browser);

/// Writes `page.html` in the folder.
pub fn write_page(folder: &Scratch, map_name: &str, map: &str, options: &str) -> PathBuf {
	let file = write(folder, map_name, map.replace('/', "\n"));
	let page = folder.path.join("page.html");
	let ran = run(kit(&format!("explain grid {options} --html")).arg(&page).arg(file), "");
	assert_eq!(ran.code, Some(0), "{ran:?}");
	page
}

/// A map with no walls.
pub fn open_field((rows, cols): Cell, start: Cell, goal: Cell) -> String {
	let mut marks = vec![vec!["."; cols]; rows];
	marks[start.0][start.1] = "S";
	marks[goal.0][goal.1] = "G";
	marks.iter().map(|row| row.concat()).collect::<Vec<String>>().join("/")
}

pub fn playground(screen: Screen, map: &str) -> Browser {
	let mut browser = Browser::start(screen);
	browser.open_map(map, "");
	browser
}

impl Browser {
	pub fn open_map(&mut self, map: &str, options: &str) {
		let page = write_page(&self.folder, "given.txt", map, options);
		self.open(&page);
	}

	/// Opens the page that was written last in another tab.
	pub fn open_again(&mut self, screen: Screen) {
		self.open_tab(screen);
		self.open(&self.folder.path.join("page.html"));
	}

	/// The centre of a cell on the screen, at the present zoom.
	pub fn point_of(&mut self, (row, col): Cell) -> Point {
		let size = self.text("size");
		let numbers: Vec<f64> = size.split(' ').filter_map(|word| word.parse().ok()).collect();
		self.scroll_to("map");
		self.rectangle("frame").at((col as f64 + 0.5) / numbers[1], (row as f64 + 0.5) / numbers[0])
	}

	/// Drags through the cells, with a finger if the screen has touch. One cell makes a tap.
	pub fn stroke(&mut self, cells: &[Cell]) {
		let points: Vec<Point> = cells.iter().map(|&cell| self.point_of(cell)).collect();
		if self.value("navigator.maxTouchPoints") == "0" {
			self.drag_mouse("left", &points);
		} else {
			self.rest();
			self.drag_finger(&points);
		}
	}

	/// Waits until a press on the map counts as a new action.
	pub fn rest(&mut self) {
		self.wait_for_drawing();
		thread::sleep(PAUSE_BEFORE_DRAWING);
	}

	/// The cost, whether it is the least, and the number of expansions.
	pub fn result(&mut self, search: &str) -> [String; 3] {
		let row = format!("result-{search}");
		[1, 2, 3].map(|column| self.property(&row, &format!("cells[{column}].textContent")))
	}

	pub fn cost(&mut self) -> String {
		let [cost, _, _] = self.result("A*");
		cost
	}

	pub fn show_search(&mut self, search: &str) {
		self.click(&format!("result-{search}"));
	}

	pub fn is_shown(&mut self, id: &str) -> bool {
		self.rectangle(id).height > 0.0
	}

	pub fn is_inside_the_window(&mut self, id: &str) -> bool {
		let rectangle = self.rectangle(id);
		let corner = rectangle.at(1.0, 1.0);
		let [width, height]: [f64; 2] =
			["innerWidth", "innerHeight"].map(|side| self.value(side).parse().unwrap());
		let is_inside = rectangle.left >= 0.0
			&& rectangle.top >= 0.0
			&& corner.x <= width
			&& corner.y <= height;
		is_inside && self.is_shown(id)
	}

	pub fn new_map(&mut self, rows: &str, cols: &str) {
		self.click("new");
		self.fill("rows", rows);
		self.fill("cols", cols);
		self.click("create");
		self.rest();
	}

	/// The names under My drawings, with the newest first.
	pub fn drawing_names(&mut self) -> Vec<String> {
		self.click("my-drawings");
		let names =
			self.value("[...document.querySelectorAll('#drawings b')].map(b => b.textContent)");
		self.click("close-drawings");
		names.split_terminator(',').map(String::from).collect()
	}

	/// A change in another tab takes a moment to arrive.
	#[track_caller]
	pub fn wait_for_drawings(&mut self, count: usize) {
		self.wait_until(|browser| browser.drawing_names().len() == count);
	}

	/// Presses the "open" or the "delete" button of an item under My drawings.
	fn press_in_list(&mut self, button: &str, index: usize) {
		self.click("my-drawings");
		self.value(&format!(
			"document.querySelectorAll('#drawings .{button}')[{index}].id = 'wanted'"
		));
		self.click("wanted");
	}

	pub fn open_drawing(&mut self, index: usize) {
		self.press_in_list("open", index);
		self.rest();
	}

	pub fn delete_drawing(&mut self, index: usize) {
		self.press_in_list("delete", index);
		self.click("close-drawings");
		self.rest();
	}

	/// Opens and saves each item under My drawings. The files are sorted.
	pub fn all_drawings(&mut self) -> Vec<String> {
		let mut files = Vec::new();
		for index in 0..self.drawing_names().len() {
			self.open_drawing(index);
			files.push(self.saved_file());
		}
		files.sort();
		files
	}

	/// The file that Save map writes.
	pub fn saved_file(&mut self) -> String {
		let file = self.folder.path.join("map.txt");
		thread::sleep(PAUSE_BEFORE_SAVING);
		self.click("save");
		self.wait_until(|_| file.metadata().is_ok_and(|metadata| metadata.len() > 0));
		let text = read(&file).trim_end().replace('\n', "/");
		fs::remove_file(file).unwrap();
		text
	}

	/// The saved file without its setting lines.
	pub fn saved_rows(&mut self) -> String {
		let file = self.saved_file();
		file.split('/').filter(|line| !line.contains(' ')).collect::<Vec<&str>>().join("/")
	}

	/// Returns the page's message about the file.
	pub fn load(&mut self, name: &str, content: &str) -> String {
		// Among the downloads, the file could be mistaken for a saved map.
		let folder = Scratch::new().unwrap();
		let file = write(&folder, name, content.replace('/', "\n"));
		self.property("message", "textContent = ''");
		self.choose_file("file", &file);
		self.wait_until(|browser| !browser.text("message").is_empty());
		self.text("message")
	}
}
