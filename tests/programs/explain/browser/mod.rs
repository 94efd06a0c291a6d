//! Drives headless Chromium through its debugging pipe. `ASTAR_KIT_CHROMIUM` names another one.
mod firefox;
mod input;

use crate::scratch::Scratch;
pub use firefox::Firefox;
pub use input::{Point, CTRL, SHIFT};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{channel, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// Chromium talks on descriptors 3 and 4, and as root it starts only without its sandbox.
const LAUNCH: &str = r#"[ "$(id -u)" = 0 ] && set -- "$@" --no-sandbox
exec "${ASTAR_KIT_CHROMIUM:-chromium}" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#;
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
	--disable-background-networking --disable-component-update --remote-debugging-pipe";
/// Only there to turn a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy)]
pub struct Screen {
	pub width: usize,
	pub height: usize,
	pub has_touch: bool,
}

#[derive(Clone)]
pub struct Tab {
	target: String,
	session: String,
}

pub struct Browser {
	child: Child,
	replies: Receiver<String>,
	call_count: usize,
	load_count: usize,
	/// The tab that receives the calls. Without one, they go to the browser itself.
	tab: Option<Tab>,
	/// The answer to each question that a page asks.
	pub says_yes: bool,
	/// The kinds of the questions so far, such as "confirm".
	pub questions: Vec<String>,
	/// It holds the profile and the downloads.
	pub folder: Scratch,
}

/// The text of a string field in a JSON reply.
fn field(reply: &str, name: &str) -> String {
	let (_, rest) = reply.split_once(&format!("\"{name}\":\"")).expect(reply);
	let mut characters = rest.chars();
	let mut text = String::new();
	loop {
		match characters.next().unwrap() {
			'"' => return text,
			'\\' => match characters.next().unwrap() {
				'n' => text.push('\n'),
				't' => text.push('\t'),
				'u' => {
					let digits: String = characters.by_ref().take(4).collect();
					text.extend(char::from_u32(u32::from_str_radix(&digits, 16).unwrap()));
				}
				escaped => text.push(escaped),
			},
			plain => text.push(plain),
		}
	}
}

#[track_caller]
pub fn wait_until(mut is_done: impl FnMut() -> bool) {
	let started = Instant::now();
	while !is_done() {
		assert!(started.elapsed() < PATIENCE, "it never happened");
		thread::sleep(Duration::from_millis(10));
	}
}

fn launch(folder: &Scratch) -> (Child, Receiver<String>) {
	let mut command = Command::new("sh");
	command.args(["-c", LAUNCH, "sh"]).args(FLAGS.split_whitespace());
	command.arg(format!("--user-data-dir={}", folder.path.join("profile").display()));
	let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
	let messages = BufReader::new(child.stdout.take().unwrap());
	let (sender, replies) = channel();
	thread::spawn(move || {
		for message in messages.split(0).map_while(Result::ok) {
			// The receiver is gone once the test has ended.
			let _ = sender.send(String::from_utf8_lossy(&message).into_owned());
		}
	});
	(child, replies)
}

impl Browser {
	pub fn start(screen: Screen) -> Browser {
		let folder = Scratch::new().unwrap();
		let (child, replies) = launch(&folder);
		let mut browser = Browser {
			child,
			replies,
			call_count: 0,
			load_count: 0,
			tab: None,
			says_yes: true,
			questions: Vec::new(),
			folder,
		};
		browser.open_tab(screen);
		browser
	}

	/// Chromium ends when its pipe closes.
	fn quit(&mut self) {
		drop(self.child.stdin.take());
		let _ = self.child.wait();
	}

	/// Quits, and starts again with the same profile.
	pub fn restart(&mut self, screen: Screen) {
		self.quit();
		(self.child, self.replies) = launch(&self.folder);
		self.open_tab(screen);
	}

	pub fn open_tab(&mut self, screen: Screen) {
		self.tab = None;
		let downloads = format!(r#""behavior":"allow","downloadPath":{:?}"#, self.folder.path);
		self.call("Browser.setDownloadBehavior", &downloads);
		let target = field(&self.call("Target.createTarget", r#""url":"about:blank""#), "targetId");
		let attach = format!(r#""targetId":"{target}","flatten":true"#);
		let session = field(&self.call("Target.attachToTarget", &attach), "sessionId");
		self.tab = Some(Tab { target, session });
		self.call("Runtime.enable", "");
		self.call("Page.enable", "");
		self.set_screen(screen);
	}

	pub fn tab(&self) -> Tab {
		self.tab.clone().unwrap()
	}

	pub fn switch_to_tab(&mut self, tab: &Tab) {
		self.tab = Some(tab.clone());
		self.call("Page.bringToFront", "");
		self.wait_for_drawing();
	}

	pub fn close_tab(&mut self) {
		let Tab { target, .. } = self.tab.take().unwrap();
		self.call("Target.closeTarget", &format!(r#""targetId":"{target}""#));
		self.wait_until(|browser| !browser.call("Target.getTargets", "").contains(&target));
	}

	pub fn set_screen(&mut self, Screen { width, height, has_touch }: Screen) {
		let metrics = format!(
			r#""width":{width},"height":{height},"deviceScaleFactor":1,"mobile":{has_touch}"#
		);
		self.call("Emulation.setDeviceMetricsOverride", &metrics);
		self.call("Emulation.setTouchEmulationEnabled", &format!(r#""enabled":{has_touch}"#));
		self.wait_for_drawing();
	}

	/// Panics if a call has failed, or if the page has thrown an exception.
	fn next_reply(&mut self) -> String {
		let reply = self.replies.recv_timeout(PATIENCE).expect("Chromium did not answer");
		assert!(!reply.contains("exceptionDetails") && !reply.contains("\"error\":"), "{reply}");
		if reply.contains("Page.loadEventFired") {
			self.load_count += 1;
		}
		if reply.contains("Page.javascriptDialogOpening") {
			self.questions.push(field(&reply, "type"));
			self.send("Page.handleJavaScriptDialog", &format!(r#""accept":{}"#, self.says_yes));
		}
		reply
	}

	/// Returns the text with which the reply will begin.
	fn send(&mut self, method: &str, fields: &str) -> String {
		self.call_count += 1;
		let head = format!(r#"{{"id":{},"#, self.call_count);
		let tab = match &self.tab {
			Some(Tab { session, .. }) => format!(r#""sessionId":"{session}","#),
			None => String::new(),
		};
		let message = format!("{head}{tab}\"method\":\"{method}\",\"params\":{{{fields}}}}}\0");
		self.child.stdin.as_mut().unwrap().write_all(message.as_bytes()).unwrap();
		head
	}

	fn call(&mut self, method: &str, fields: &str) -> String {
		let head = self.send(method, fields);
		loop {
			let reply = self.next_reply();
			if reply.starts_with(&head) {
				return reply;
			}
		}
	}

	/// The value of a JavaScript expression, as text.
	pub fn value(&mut self, expression: &str) -> String {
		let fields = format!("\"expression\":{:?}", format!("String({expression})"));
		field(&self.call("Runtime.evaluate", &fields), "value")
	}

	/// A property of the element with this id, as text.
	pub fn property(&mut self, id: &str, property: &str) -> String {
		self.value(&format!("document.getElementById('{id}').{property}"))
	}

	pub fn text(&mut self, id: &str) -> String {
		self.property(id, "textContent")
	}

	fn object_id(&mut self, selector: &str) -> String {
		let find = format!("\"expression\":\"document.querySelector('{selector}')\"");
		field(&self.call("Runtime.evaluate", &find), "objectId")
	}

	/// What a screen reader gets for the element that a CSS selector finds, as JSON.
	pub fn accessible_node(&mut self, selector: &str) -> String {
		let element = self.object_id(selector);
		let fields = format!(r#""objectId":"{element}","fetchRelatives":false"#);
		self.call("Accessibility.getPartialAXTree", &fields)
	}

	/// The script runs in every later page of this tab, before the page's own scripts.
	pub fn prepare_pages(&mut self, script: &str) {
		self.call("Page.addScriptToEvaluateOnNewDocument", &format!("\"source\":{script:?}"));
	}

	#[track_caller]
	pub fn wait_until(&mut self, mut is_done: impl FnMut(&mut Browser) -> bool) {
		wait_until(|| is_done(self));
	}

	/// After two frames, the page has seen its new size and receives input.
	pub fn wait_for_drawing(&mut self) {
		let frames =
			"new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))";
		self.call("Runtime.evaluate", &format!(r#""expression":"{frames}","awaitPromise":true"#));
	}

	/// Returns when the next page has loaded.
	fn leave_page(&mut self, method: &str, fields: &str) {
		let loads_before = self.load_count;
		self.call(method, fields);
		while self.load_count == loads_before {
			self.next_reply();
		}
		self.wait_for_drawing();
	}

	pub fn open(&mut self, page: &Path) {
		self.leave_page("Page.navigate", &format!("\"url\":\"file://{}\"", page.display()));
	}

	pub fn reload(&mut self) {
		self.leave_page("Page.reload", "");
	}

	/// Goes from the newest page to the one before it, as the Back button does.
	/// The page cannot call `history.back()`, because it may be gone before it has replied.
	pub fn go_back(&mut self) {
		let history = self.call("Page.getNavigationHistory", "");
		let previous_entry = history.rsplit(r#"{"id":"#).nth(1).unwrap();
		let (id, _) = previous_entry.split_once(',').unwrap();
		self.leave_page("Page.navigateToHistoryEntry", &format!(r#""entryId":{id}"#));
	}
}

impl Drop for Browser {
	fn drop(&mut self) {
		self.quit();
	}
}
