//! Seeded random actions in the page, compared with a plain list of snapshots.
use super::page::{playground, DESKTOP};
use crate::common::random::Rng;
use crate::explain::browser::{Browser, CTRL};

/// Every map here is one row, with the start and the goal at its ends.
const GIVEN_ROW: &str = "S..G";

#[derive(Clone, Debug, PartialEq)]
struct Snapshot {
	/// The number of its item under My drawings, or of the item that its first change will make.
	item: usize,
	name: String,
	row: String,
}

struct Model {
	snapshots: Vec<Snapshot>,
	position: usize,
	/// What My drawings holds, with the last change first.
	stored: Vec<Snapshot>,
	item_count: usize,
}

impl Model {
	fn new() -> Model {
		let given = Snapshot { item: 0, name: "given.txt".into(), row: GIVEN_ROW.into() };
		Model { snapshots: vec![given], position: 0, stored: Vec::new(), item_count: 1 }
	}

	fn shown(&self) -> Snapshot {
		self.snapshots[self.position].clone()
	}

	fn store_shown(&mut self) {
		let shown = self.shown();
		self.stored.retain(|stored| stored.item != shown.item);
		self.stored.insert(0, shown);
	}

	fn go_to(&mut self, position: usize) {
		let item_before = self.shown().item;
		self.position = position;
		if self.shown().item == item_before {
			self.store_shown();
		}
	}

	fn add(&mut self, snapshot: Snapshot) {
		if snapshot != self.shown() {
			self.snapshots.truncate(self.position + 1);
			self.snapshots.push(snapshot);
			self.go_to(self.position + 1);
		}
	}

	fn add_item(&mut self, name: &str, row: &str) {
		self.add(Snapshot { item: self.item_count, name: name.into(), row: row.into() });
		self.item_count += 1;
		if name != "given.txt" {
			self.store_shown();
		}
	}

	fn begin(&mut self, name: &str, row: &str) {
		if self.shown().name != name || self.shown().row != row {
			self.add_item(name, row);
		}
	}

	fn delete(&mut self, index: usize) {
		let item = self.stored.remove(index).item;
		if self.shown().item == item {
			self.add_item("given.txt", GIVEN_ROW);
		}
		let is_stored = |item| self.stored.iter().any(|stored| stored.item == item);
		let tidy = |snapshots: &[Snapshot]| {
			let mut kept = snapshots.to_vec();
			kept.retain(|snapshot| snapshot.item != item);
			kept.dedup_by(|a, b| a == b || !(is_stored(a.item) || is_stored(b.item)));
			kept
		};
		self.position = tidy(&self.snapshots[..=self.position]).len() - 1;
		self.snapshots = tidy(&self.snapshots);
	}
}

/// Does one action in both the page and the model, and returns its name.
fn act(page: &mut Browser, model: &mut Model, rng: &mut Rng) -> &'static str {
	let action = rng.pick(&[
		"wall", "wall", "wall", "clear", "undo", "undo", "undo", "undo", "redo", "redo", "new",
		"load", "original", "open", "open", "delete", "reload",
	]);
	let mut shown = model.shown();
	match action {
		"wall" => {
			let col = 1 + rng.below(shown.row.len() - 2);
			page.stroke(&[(0, col)]);
			shown.row.replace_range(col..=col, "#");
			model.add(shown);
		}
		"clear" => {
			page.click("clear");
			shown.row = shown.row.replace('#', ".");
			model.add(shown);
		}
		"undo" => {
			page.press("z", CTRL);
			if model.position > 0 {
				model.go_to(model.position - 1);
			}
		}
		"redo" => {
			page.press("y", CTRL);
			if model.position + 1 < model.snapshots.len() {
				model.go_to(model.position + 1);
			}
		}
		"new" => {
			page.new_map("1", "5");
			model.begin("New map", "S...G");
		}
		"load" => {
			page.load("a.txt", "S.#..G");
			model.begin("a.txt", "S.#..G");
		}
		"original" => {
			page.click("original");
			model.begin("given.txt", GIVEN_ROW);
		}
		"open" if !model.stored.is_empty() => {
			let index = rng.below(model.stored.len());
			page.open_drawing(index);
			model.add(model.stored[index].clone());
		}
		"delete" if !model.stored.is_empty() => {
			let index = rng.below(model.stored.len());
			page.delete_drawing(index);
			model.delete(index);
		}
		// A tab that holds only the given map begins a new visit when it is reloaded.
		"reload" if model.snapshots.len() > 1 => page.reload(),
		_ => return "nothing",
	}
	action
}

#[test]
#[ignore = "needs Chromium"]
fn undo_and_redo_follow_a_plain_list_of_snapshots() {
	for seed in 0..4 {
		let mut rng = Rng(seed);
		let mut page = playground(DESKTOP, GIVEN_ROW);
		let mut model = Model::new();
		let mut actions = Vec::new();
		for _ in 0..70 {
			actions.push(act(&mut page, &mut model, &mut rng));
			let Snapshot { name, row, .. } = model.shown();
			assert_eq!([page.text("name"), page.saved_rows()], [name, row], "{actions:?}");
			let can_go = ["undo", "redo"].map(|id| page.property(id, "ariaDisabled") == "false");
			let expected = [model.position > 0, model.position + 1 < model.snapshots.len()];
			assert_eq!(can_go, expected, "{actions:?}");
		}
		let mut stored: Vec<String> =
			model.stored.iter().map(|snapshot| format!("moves 4/{}", snapshot.row)).collect();
		stored.sort();
		page.reload();
		assert_eq!(page.all_drawings(), stored, "{actions:?}");
	}
}
