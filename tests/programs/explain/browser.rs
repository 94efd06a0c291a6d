//! Drives headless Chromium through its debugging pipe. `ASTAR_KIT_CHROMIUM` names another one.
use crate::scratch::Scratch;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{channel, Receiver};
use std::time::Duration;

/// Chromium talks on descriptors 3 and 4, and as root it starts only without its sandbox.
const LAUNCH: &str = r#"[ "$(id -u)" = 0 ] && set -- "$@" --no-sandbox
exec "${ASTAR_KIT_CHROMIUM:-chromium}" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#;
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
	--disable-background-networking --disable-component-update --remote-debugging-pipe";

pub struct Browser {
	child: Child,
	replies: Receiver<String>,
	calls: usize,
	/// The field that sends a call to the page.
	session: String,
	pub folder: Scratch,
}

/// The text of a string field in a reply.
fn field(reply: &str, name: &str) -> String {
	let rest = reply.split_once(&format!("\"{name}\":\"")).unwrap_or_else(|| panic!("{reply}")).1;
	rest.replace("\\\"", "'").split('"').next().unwrap().to_string()
}

impl Browser {
	pub fn start() -> Browser {
		let folder = Scratch::new().unwrap();
		let mut command = Command::new("sh");
		command.args(["-c", LAUNCH, "sh"]).args(FLAGS.split_whitespace());
		command.arg(format!("--user-data-dir={}", folder.path.join("profile").display()));
		let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
		let (messages, (sender, replies)) =
			(BufReader::new(child.stdout.take().unwrap()), channel());
		std::thread::spawn(move || {
			messages.split(0).try_for_each(|it| sender.send(String::from_utf8(it.ok()?).ok()?).ok())
		});
		let mut it = Browser { child, replies, calls: 0, session: String::new(), folder };
		let downloads = format!(r#""behavior":"allow","downloadPath":{:?}"#, it.folder.path);
		it.call("Browser.setDownloadBehavior", &downloads);
		let page = field(&it.call("Target.createTarget", r#""url":"about:blank""#), "targetId");
		let session =
			it.call("Target.attachToTarget", &format!(r#""targetId":"{page}","flatten":true"#));
		it.session = format!(r#""sessionId":"{}","#, field(&session, "sessionId"));
		it.call("Runtime.enable", "");
		it
	}

	/// Panics if the call fails, or if the page has thrown an exception.
	pub fn call(&mut self, method: &str, fields: &str) -> String {
		self.calls += 1;
		let head = format!(r#"{{"id":{},"#, self.calls);
		let message =
			format!("{head}{}\"method\":\"{method}\",\"params\":{{{fields}}}}}\0", self.session);
		self.child.stdin.as_mut().unwrap().write_all(message.as_bytes()).unwrap();
		loop {
			let reply = self.replies.recv_timeout(Duration::from_secs(120)).expect("no Chromium");
			assert!(
				!reply.contains("exceptionDetails") && !reply.contains("\"error\":"),
				"{reply}"
			);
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

	pub fn wait_until(&mut self, mut is_done: impl FnMut(&mut Browser) -> bool) {
		let pause = || std::thread::sleep(Duration::from_millis(20));
		assert!((0..3000).inspect(|_| pause()).any(|_| is_done(self)), "it never happened");
	}

	pub fn open(&mut self, page: &Path, (width, height): (usize, usize)) {
		let size = format!(r#""width":{width},"height":{height},"deviceScaleFactor":1"#);
		self.call(
			"Emulation.setDeviceMetricsOverride",
			&format!("{size},\"mobile\":{}", width < 500),
		);
		self.value("window.isOld = true");
		self.call("Page.navigate", &format!("\"url\":\"file://{}\"", page.display()));
		self.wait_until(|it| it.value("!window.isOld && document.readyState") == "complete");
	}

	pub fn text(&mut self, id: &str) -> String {
		self.value(&format!("document.getElementById('{id}').textContent"))
	}

	/// Presses, moves and lets go, at (x, y) fractions of an element's box.
	pub fn drag(&mut self, id: &str, points: &[(f64, f64)], by_finger: bool) {
		let element = format!("document.getElementById('{id}')");
		self.value(&format!("{element}.scrollIntoView({{ block: 'nearest' }})"));
		let rectangle =
			self.value(&format!("Object.values({element}.getBoundingClientRect().toJSON())"));
		let sides = Vec::from_iter(rectangle.split(',').map(|side| side.parse::<f64>().unwrap()));
		for (i, (x, y)) in points.iter().chain(points.last()).enumerate() {
			let place =
				format!("\"x\":{},\"y\":{}", sides[0] + x * sides[2], sides[1] + y * sides[3]);
			let phase = usize::from(i > 0) + usize::from(i == points.len());
			if by_finger {
				let touches = if phase == 2 { String::new() } else { format!("{{{place}}}") };
				let kind = ["touchStart", "touchMove", "touchEnd"][phase];
				self.call(
					"Input.dispatchTouchEvent",
					&format!(r#""type":"{kind}","touchPoints":[{touches}]"#),
				);
			} else {
				let kind = ["mousePressed", "mouseMoved", "mouseReleased"][phase];
				let fields = format!(r#""type":"{kind}",{place},"button":"left","clickCount":1"#);
				self.call("Input.dispatchMouseEvent", &fields);
			}
		}
	}

	pub fn click(&mut self, id: &str) {
		self.drag(id, &[(0.5, 0.5)], false);
	}

	pub fn select(&mut self, id: &str, option: &str) {
		let list =
			format!("Object.assign(document.getElementById('{id}'), {{ value: '{option}' }})");
		self.value(&format!("{list}.dispatchEvent(new Event('change'))"));
	}

	pub fn choose_file(&mut self, id: &str, file: &Path) {
		let found = self.call(
			"Runtime.evaluate",
			&format!("\"expression\":\"document.getElementById('{id}')\""),
		);
		let input = field(&found, "objectId");
		self.call("DOM.setFileInputFiles", &format!(r#""objectId":"{input}","files":[{file:?}]"#));
	}
}

impl Drop for Browser {
	/// Chromium ends when its pipe closes.
	fn drop(&mut self) {
		drop(self.child.stdin.take());
		let _ = self.child.wait();
	}
}
