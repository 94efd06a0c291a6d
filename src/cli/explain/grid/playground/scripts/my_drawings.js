// The dialog that lists the stored works. Here the user opens one, or deletes one to make room.
import { paintCells } from "./canvas.js";
import { scrollToNewMap } from "./files.js";
import { closeWork, openWork } from "./history.js";
import { byId } from "./page.js";
import { describeSize, formatCount } from "./sentences.js";
import { currentWork } from "./state.js";
import { deleteEntry, listEntries, workOfEntry } from "./storage.js";

function describeEntry({ key, text, time, isStored }, map) {
	const facts = [describeSize(map), `${formatCount(Math.ceil(text.length / 1000))} KB`];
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
function openListed(entry) {
	byId("drawings-dialog").close();
	openWork(workOfEntry(entry), "The drawing is open.");
	scrollToNewMap();
}

function deleteListed(key, name) {
	if (window.confirm(`Delete this drawing of ${name}? You cannot undo this.`)) {
		deleteEntry(key);
		closeWork(key);
		renderList();
		byId("close-drawings").focus();
	}
}

function listItem(entry, { name, map }) {
	const item = byId("drawing-item").content.firstElementChild.cloneNode(true);
	paintCells(item.querySelector("canvas"), map, null);
	item.querySelector("b").textContent = name;
	item.querySelector(".quiet").textContent = describeEntry(entry, map);
	item.querySelector(".open").addEventListener("click", () => openListed(entry));
	item.querySelector(".delete").addEventListener("click", () => deleteListed(entry.key, name));
	return item;
}

function renderList() {
	const items = [];
	for (const entry of listEntries()) {
		const work = workOfEntry(entry);
		if (work !== null) {
			items.push(listItem(entry, work.history[work.position]));
		}
	}
	byId("drawings").replaceChildren(...items);
	byId("no-drawings").hidden = items.length > 0;
}

export function showMyDrawings() {
	renderList();
	byId("drawings-dialog").showModal();
}
