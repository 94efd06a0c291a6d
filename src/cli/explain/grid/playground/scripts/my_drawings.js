// The dialog that lists the stored works. Here the user opens one, or deletes one to make room.
import { paintCells } from "./canvas.js";
import { openSnapshot } from "./files.js";
import { GIVEN_DRAWING } from "./given.js";
import { record, withoutWorks } from "./history.js";
import { byId } from "./page.js";
import { describeSize, formatCount } from "./sentences.js";
import { currentWork, state, update } from "./state.js";
import { deleteEntry, listEntries, newSnapshot, readWork } from "./storage.js";

function describeEntry({ key, text, time, isStored }, drawing) {
	const facts = drawing === undefined ? [] : [describeSize(drawing.map)];
	facts.push(`${formatCount(Math.ceil(text.length / 1000))} KB`);
	if (time > 0) {
		facts.push(new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }));
	}
	if (key === currentWork().key) {
		facts.push("open now");
	}
	if (!isStored) {
		facts.push("not stored");
	}
	return facts.join(" · ");
}

/** The list keeps only the text of each work, because the whole history of a large map takes much memory. */
function openListed({ key, text }) {
	byId("drawings-dialog").close();
	// The snapshots of one work must share one object, because its key changes.
	const work = state.snapshots.find(snapshot => snapshot.work.key === key)?.work ?? readWork(key, text);
	openSnapshot({ work, drawing: work.drawing }, "The drawing is open.");
}

/** Undo cannot bring a deleted drawing back. If it is shown, the given map takes its place. */
function deleteListed(key, name) {
	if (!window.confirm(`Delete "${name}"? You cannot undo this.`)) {
		return;
	}
	if (currentWork().key === key) {
		record(newSnapshot(GIVEN_DRAWING), null);
	}
	deleteEntry(key);
	update({ ...withoutWorks(state, work => work.key === key), message: null });
	renderList();
	byId("close-drawings").focus();
}

/** A damaged entry has no drawing, so it can only be deleted. */
function listItem(entry, index) {
	const drawing = readWork(entry.key, entry.text)?.drawing;
	const name = drawing?.name ?? "Damaged drawing";
	const facts = describeEntry(entry, drawing);
	const item = byId("drawing-item").content.firstElementChild.cloneNode(true);
	item.querySelector("b").textContent = name;
	item.querySelector(".quiet").textContent = facts;
	// Many drawings have the same name, so a screen reader also gets the number and the facts.
	for (const button of item.querySelectorAll("button")) {
		button.setAttribute("aria-label", `${button.textContent} drawing ${index + 1}, ${name}, ${facts}`);
	}
	item.querySelector(".open").addEventListener("click", () => openListed(entry));
	item.querySelector(".delete").addEventListener("click", () => deleteListed(entry.key, name));
	if (drawing === undefined) {
		item.querySelector(".open").hidden = true;
	} else {
		paintCells(item.querySelector("canvas"), drawing.map, null);
	}
	return item;
}

function renderList() {
	const items = listEntries().map(listItem);
	byId("drawings").replaceChildren(...items);
	byId("no-drawings").hidden = items.length > 0;
}

export function showMyDrawings() {
	renderList();
	byId("drawings-dialog").showModal();
}
