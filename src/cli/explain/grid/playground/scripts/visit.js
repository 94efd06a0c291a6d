// Brings the user back to the history and the choices of the last visit.
import { GIVEN_DRAWING, PAGE_ID } from "./given.js";
import { withoutWorks } from "./history.js";
import { isSameDrawing } from "./map.js";
import { SPEEDS } from "./playback.js";
import { rememberLast } from "./remember.js";
import { SEARCHES } from "./rules.js";
import { currentWork, onUpdate, state, update } from "./state.js";
import { OLD_KEY_PREFIX, hasUnstoredWork, keepWork, lastWorkOfPage, listEntries, newSnapshot, readWork, storeWork, tryStorage } from "./storage.js";
import { SWAMP_COSTS, TOOLS } from "./tools.js";

/** In the tab's own storage, so that each tab has the same history after a reload. */
const TAB_KEY = `astar-kit tab ${PAGE_ID}`;
const CHOICES_KEY = `astar-kit choices ${PAGE_ID}`;
/** The values that each of these fields of the state can have. */
const CHOICES = { search: Object.keys(SEARCHES), tool: Object.keys(TOOLS), swampCost: SWAMP_COSTS, speed: SPEEDS };

function storedChoices() {
	const read = key => tryStorage(() => JSON.parse(localStorage.getItem(key)));
	const stored = read(CHOICES_KEY) ?? read(OLD_KEY_PREFIX + PAGE_ID) ?? {};
	const names = Object.keys(CHOICES).filter(name => CHOICES[name].includes(stored[name]));
	return Object.fromEntries(names.map(name => [name, stored[name]]));
}

/** In version 0.1 each tab had a copy of its own, which may be the only one of its drawing. */
function rescueOldTabCopies() {
	for (const key of Object.keys(sessionStorage).filter(name => name.startsWith(OLD_KEY_PREFIX))) {
		const text = sessionStorage.getItem(key);
		const work = readWork(null, text);
		if (work !== null && text !== localStorage.getItem(key)) {
			storeWork(work);
		}
		if (!hasUnstoredWork()) {
			sessionStorage.removeItem(key);
		}
	}
}

/** A new visit begins with the stored versions of one work. Returns { snapshots, position }. */
function historyOfWork(work) {
	return { snapshots: work.history.map(drawing => ({ work, drawing })), position: work.history.indexOf(work.drawing) };
}

/** The history from before a reload, or null if this tab has nothing of its own to return to. */
function historyOfTab() {
	const { versions, position, currentKey } = JSON.parse(sessionStorage.getItem(TAB_KEY));
	// Version 0.2 stored the key of the work that the tab showed.
	if (currentKey !== undefined) {
		return historyOfWork(readWork(currentKey));
	}
	const keys = new Set(versions.map(({ key }) => key).filter(key => key !== null));
	const works = new Map([...keys].map(key => [key, readWork(key)]));
	const snapshots = versions.map(({ key, index }) => {
		return key === null ? newSnapshot(GIVEN_DRAWING) : { work: works.get(key), drawing: works.get(key)?.history[index] };
	});
	if (keys.size === 0 || snapshots[position].work === null) {
		return null;
	}
	return withoutWorks({ snapshots, position }, work => work === null);
}

function greeting({ work, drawing }) {
	if (!isSameDrawing(drawing, GIVEN_DRAWING)) {
		return { text: "This is your drawing from last time. Press Original map for the map that came with the page." };
	}
	if (listEntries().some(({ key }) => key !== work.key)) {
		return { text: "This is the map that came with the page. Press My drawings for your earlier drawings." };
	}
	return null;
}

export function firstState() {
	tryStorage(rescueOldTabCopies);
	const { snapshots, position } = tryStorage(historyOfTab) ?? historyOfWork(lastWorkOfPage() ?? newSnapshot(GIVEN_DRAWING).work);
	return { ...storedChoices(), snapshots, position, message: greeting(snapshots[position]) };
}

const storeHistoryOfTab = rememberLast((snapshots, position) => {
	const versions = snapshots.map(({ work, drawing }) => ({ key: work.key, index: work.history.indexOf(drawing) }));
	tryStorage(() => sessionStorage.setItem(TAB_KEY, JSON.stringify({ versions, position })));
});

const storeChoices = rememberLast(text => tryStorage(() => localStorage.setItem(CHOICES_KEY, text)));

function onStorageChanged() {
	keepWork(currentWork());
	update({});
}

function onLeaving(event) {
	if (hasUnstoredWork()) {
		event.preventDefault(); // The browser now asks the user before it leaves.
	}
}

export function rememberVisit() {
	onUpdate(() => {
		storeHistoryOfTab(state.snapshots, state.position);
		storeChoices(JSON.stringify(state, Object.keys(CHOICES)));
	});
	window.addEventListener("storage", onStorageChanged);
	// A page that returns with the Back button has missed the changes of other tabs.
	window.addEventListener("pageshow", onStorageChanged);
	window.addEventListener("beforeunload", onLeaving);
}
