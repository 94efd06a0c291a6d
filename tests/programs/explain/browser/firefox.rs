//! Drives headless Firefox through its Marionette protocol. `ASTAR_KIT_FIREFOX` names another one.
use super::{field, wait_until, PATIENCE};
use crate::scratch::Scratch;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

/// Firefox chooses a free port, and it stays off the network. Marionette's recommended preferences
/// are off, because they make all local files share one storage.
const PREFERENCES: &str = r#"user_pref("marionette.port", 0);
user_pref("remote.prefs.recommended", false);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.captive-portal-service.enabled", false);"#;
/// The name that the WebDriver standard gives to a reference to an element.
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";

pub struct Firefox {
	child: Child,
	connection: BufReader<TcpStream>,
	/// It holds the profile.
	pub folder: Scratch,
}

fn launch(folder: &Scratch) -> (Child, BufReader<TcpStream>) {
	let profile = folder.path.join("profile");
	fs::create_dir_all(&profile).unwrap();
	fs::write(profile.join("user.js"), PREFERENCES).unwrap();
	let program = env::var_os("ASTAR_KIT_FIREFOX").unwrap_or("firefox-esr".into());
	let mut command = Command::new(program);
	command.args(["--headless", "--marionette", "--no-remote", "--profile"]).arg(&profile);
	let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("no Firefox");

	// Firefox removes this file when it quits.
	let port_file = profile.join("MarionetteActivePort");
	let port = || fs::read_to_string(&port_file).ok()?.trim().parse::<u16>().ok();
	wait_until(|| port().is_some());
	let connection = TcpStream::connect(("127.0.0.1", port().unwrap())).unwrap();
	connection.set_read_timeout(Some(PATIENCE)).unwrap();
	(child, BufReader::new(connection))
}

impl Firefox {
	pub fn start() -> Firefox {
		let folder = Scratch::new().unwrap();
		let (child, connection) = launch(&folder);
		let mut firefox = Firefox { child, connection, folder };
		firefox.begin_session();
		firefox
	}

	/// Quits, and starts again with the same profile.
	pub fn restart(&mut self) {
		self.call("Marionette:Quit", "");
		self.child.wait().unwrap();
		(self.child, self.connection) = launch(&self.folder);
		self.begin_session();
	}

	fn begin_session(&mut self) {
		let greeting = self.next_message();
		assert!(greeting.contains("marionetteProtocol"), "{greeting}");
		self.call("WebDriver:NewSession", "");
	}

	/// A message is its length, a colon and a JSON text.
	fn next_message(&mut self) -> String {
		let mut head = Vec::new();
		self.connection.read_until(b':', &mut head).expect("Firefox did not answer");
		let length = String::from_utf8(head).unwrap().trim_end_matches(':').parse().unwrap();
		let mut message = vec![0; length];
		self.connection.read_exact(&mut message).unwrap();
		String::from_utf8(message).unwrap()
	}

	/// A request is `[0, id, method, fields]`, and its reply is `[1, id, error, result]`.
	fn call(&mut self, method: &str, fields: &str) -> String {
		let request = format!(r#"[0,0,"{method}",{{{fields}}}]"#);
		let message = format!("{}:{request}", request.len());
		self.connection.get_mut().write_all(message.as_bytes()).unwrap();
		let reply = self.next_message();
		assert!(reply.starts_with("[1,0,null,"), "{request} gave {reply}");
		reply
	}

	pub fn open(&mut self, page: &Path) {
		self.call("WebDriver:Navigate", &format!(r#""url":"file://{}""#, page.display()));
	}

	pub fn reload(&mut self) {
		self.call("WebDriver:Refresh", "");
	}

	/// Returns the name of the new tab, which now receives the calls.
	pub fn open_in_new_tab(&mut self, page: &Path) -> String {
		let tab = field(&self.call("WebDriver:NewWindow", r#""type":"tab""#), "handle");
		self.switch_to_tab(&tab);
		self.open(page);
		tab
	}

	pub fn switch_to_tab(&mut self, tab: &str) {
		self.call("WebDriver:SwitchToWindow", &format!(r#""handle":"{tab}""#));
	}

	pub fn close_tab(&mut self) {
		self.call("WebDriver:CloseWindow", "");
	}

	/// The value of a JavaScript expression, as text.
	pub fn value(&mut self, expression: &str) -> String {
		let fields = format!("\"script\":{:?}", format!("return String({expression})"));
		field(&self.call("WebDriver:ExecuteScript", &fields), "value")
	}

	fn find(&mut self, selector: &str) -> String {
		let fields = format!(r#""using":"css selector","value":{selector:?}"#);
		field(&self.call("WebDriver:FindElement", &fields), ELEMENT)
	}

	/// The text that the user can see in an element.
	pub fn shown_text(&mut self, selector: &str) -> String {
		let fields = format!(r#""id":"{}""#, self.find(selector));
		field(&self.call("WebDriver:GetElementText", &fields), "value")
	}

	pub fn click(&mut self, selector: &str) {
		let fields = format!(r#""id":"{}""#, self.find(selector));
		self.call("WebDriver:ElementClick", &fields);
	}

	/// Gives an element the focus, and presses a key for each character.
	pub fn type_into(&mut self, selector: &str, keys: &str) {
		let fields = format!(r#""id":"{}","text":"{keys}""#, self.find(selector));
		self.call("WebDriver:ElementSendKeys", &fields);
	}

	/// Answers the question that the page has asked.
	pub fn say_yes(&mut self) {
		self.call("WebDriver:AcceptAlert", "");
	}
}

impl Drop for Firefox {
	fn drop(&mut self) {
		let _ = self.child.kill();
		let _ = self.child.wait();
	}
}
