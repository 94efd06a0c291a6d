//! Real mouse, touch and key events, which pass through the browser as a user's do.
use super::Browser;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// The bits of the modifier keys.
pub const CTRL: u8 = 2;
pub const SHIFT: u8 = 8;

/// In CSS pixels from the top left corner of the window.
#[derive(Clone, Copy, Debug)]
pub struct Point {
	pub x: f64,
	pub y: f64,
}

impl Point {
	pub fn moved(self, right: f64, down: f64) -> Point {
		Point { x: self.x + right, y: self.y + down }
	}
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rectangle {
	pub left: f64,
	pub top: f64,
	pub width: f64,
	pub height: f64,
}

impl Rectangle {
	/// The point at these fractions of the width and the height.
	pub fn at(self, across: f64, down: f64) -> Point {
		Point { x: self.left + across * self.width, y: self.top + down * self.height }
	}
}

impl Browser {
	pub fn rectangle(&mut self, id: &str) -> Rectangle {
		let [left, top, width, height] = ["left", "top", "width", "height"].map(|side| {
			self.property(id, &format!("getBoundingClientRect().{side}")).parse().unwrap()
		});
		Rectangle { left, top, width, height }
	}

	pub fn scroll_to(&mut self, id: &str) {
		self.property(id, "scrollIntoView({ block: 'nearest' })");
	}

	pub fn centre_of(&mut self, id: &str) -> Point {
		self.scroll_to(id);
		self.rectangle(id).at(0.5, 0.5)
	}

	fn mouse(&mut self, kind: &str, Point { x, y }: Point, details: &str) {
		let fields = format!(r#""type":"{kind}","x":{x},"y":{y},{details}"#);
		self.call("Input.dispatchMouseEvent", &fields);
	}

	pub fn hover(&mut self, point: Point) {
		self.mouse("mouseMoved", point, r#""button":"none""#);
	}

	/// Presses the "left" or the "right" button at the first point, and lets go at the last.
	pub fn drag_mouse(&mut self, button: &str, points: &[Point]) {
		let details = format!(r#""button":"{button}","clickCount":1"#);
		self.mouse("mousePressed", points[0], &details);
		for &point in &points[1..] {
			self.mouse("mouseMoved", point, &details);
		}
		self.mouse("mouseReleased", points[points.len() - 1], &details);
	}

	/// `kind` is "mousePressed", "mouseMoved" or "mouseReleased".
	pub fn pen(&mut self, kind: &str, point: Point, is_down: bool) {
		let button = if is_down || kind == "mouseReleased" { "left" } else { "none" };
		let buttons = u8::from(is_down);
		let details = format!(r#""pointerType":"pen","button":"{button}","buttons":{buttons}"#);
		self.mouse(kind, point, &details);
		self.wait_for_drawing();
	}

	pub fn click(&mut self, id: &str) {
		let centre = self.centre_of(id);
		self.drag_mouse("left", &[centre]);
	}

	pub fn turn_wheel(&mut self, point: Point, pixels_down: f64) {
		self.mouse("mouseWheel", point, &format!(r#""deltaX":0,"deltaY":{pixels_down}"#));
		self.wait_for_drawing();
	}

	/// `fingers` lists every finger that is on the screen after the event.
	/// `time` is when the event happened, and Chromium works out a finger's speed from it.
	fn touch_at(&mut self, time: SystemTime, kind: &str, fingers: &[Point]) {
		let describe =
			|(id, Point { x, y }): (usize, &Point)| format!(r#"{{"id":{id},"x":{x},"y":{y}}}"#);
		let fingers: Vec<String> = fingers.iter().enumerate().map(describe).collect();
		let fingers = fingers.join(",");
		let seconds = time.duration_since(UNIX_EPOCH).unwrap().as_secs_f64();
		let fields = format!(r#""type":"{kind}","touchPoints":[{fingers}],"timestamp":{seconds}"#);
		self.call("Input.dispatchTouchEvent", &fields);
	}

	pub fn touch(&mut self, kind: &str, fingers: &[Point]) {
		self.touch_at(SystemTime::now(), kind, fingers);
		self.wait_for_drawing();
	}

	/// The finger is still moving quickly when it leaves the screen.
	pub fn swipe(&mut self, mut time: SystemTime, points: &[Point]) {
		self.touch_at(time, "touchStart", &points[..1]);
		for &point in &points[1..] {
			time += Duration::from_millis(10);
			self.touch_at(time, "touchMove", &[point]);
		}
		self.touch_at(time, "touchEnd", &[]);
		self.wait_for_drawing();
	}

	pub fn drag_finger(&mut self, points: &[Point]) {
		self.touch("touchStart", &points[..1]);
		for &point in &points[1..] {
			self.touch("touchMove", &[point]);
		}
		self.touch("touchEnd", &[]);
	}

	/// Returns when the browser has turned the touch into a click.
	fn tap_at(&mut self, time: SystemTime, point: Point) {
		self.value("window.wasClicked = false, onclick = () => { window.wasClicked = true; }");
		// The finger leaves at once, because a long touch is not a click.
		self.touch_at(time, "touchStart", &[point]);
		self.touch_at(time, "touchEnd", &[]);
		self.wait_until(|browser| browser.value("window.wasClicked") == "true");
		self.wait_for_drawing();
	}

	pub fn tap(&mut self, id: &str) {
		let centre = self.centre_of(id);
		self.tap_at(SystemTime::now(), centre);
	}

	/// The page is told that the taps were 200 ms apart, however slow the machine is.
	pub fn double_tap(&mut self, point: Point) {
		let time = SystemTime::now();
		self.tap_at(time, point);
		let time = time + Duration::from_millis(200);
		self.touch_at(time, "touchStart", &[point]);
		self.touch_at(time, "touchEnd", &[]);
		self.wait_for_drawing();
	}

	/// `key` is a name such as "ArrowUp" or "z". `position` is a name such as "KeyZ".
	pub fn press_at_position(&mut self, key: &str, position: &str, modifiers: u8) {
		let number = match key {
			"Tab" => 9,
			" " => 32,
			"ArrowLeft" => 37,
			"ArrowUp" => 38,
			"ArrowRight" => 39,
			"ArrowDown" => 40,
			_ => 0, // The browser's own controls need a number only for the keys above.
		};
		for kind in ["keyDown", "keyUp"] {
			let fields = format!(
				r#""type":"{kind}","key":"{key}","code":"{position}","modifiers":{modifiers},
				"windowsVirtualKeyCode":{number}"#
			);
			self.call("Input.dispatchKeyEvent", &fields);
		}
	}

	pub fn press(&mut self, key: &str, modifiers: u8) {
		self.press_at_position(key, "", modifiers);
	}

	pub fn focus(&mut self, id: &str) {
		self.property(id, "focus()");
	}

	/// Replaces the text of a field.
	pub fn fill(&mut self, id: &str, text: &str) {
		self.focus(id);
		self.property(id, "select()");
		self.call("Input.insertText", &format!("\"text\":{text:?}"));
	}

	/// Moves through a menu with the arrow keys.
	pub fn select(&mut self, id: &str, value: &str) {
		let option = format!("querySelector('[value=\"{value}\"]').index");
		let wanted: usize = self.property(id, &option).parse().unwrap();
		let present: usize = self.property(id, "selectedIndex").parse().unwrap();
		self.focus(id);
		for _ in 0..wanted.abs_diff(present) {
			self.press(if wanted > present { "ArrowDown" } else { "ArrowUp" }, 0);
		}
		assert_eq!(self.property(id, "value"), value);
	}

	pub fn choose_file(&mut self, id: &str, file: &Path) {
		let input = self.object_id(&format!("#{id}"));
		self.call("DOM.setFileInputFiles", &format!(r#""objectId":"{input}","files":[{file:?}]"#));
	}
}
