// Brings the user back to the works and the choices of the last visit.
import { GIVEN_WORK, PAGE_ID } from "./given.js";
import { isSameDrawing } from "./history.js";
import { SPEEDS } from "./playback.js";
import { rememberLast } from "./remember.js";
import { SEARCHES } from "./rules.js";
import { currentWork, onUpdate, state, update } from "./state.js";
import { OLD_KEY_PREFIX, hasUnstoredWork, keepWork, listEntries, newKey, readWork, tryStorage } from "./storage.js";
import { SWAMP_COSTS, TOOLS } from "./tools.js";
import { decodeWork } from "./work_format.js";

/** In the tab's own storage, so that each tab shows the same work after a reload. */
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
		if (text !== localStorage.getItem(key)) {
			keepWork({ key: newKey(), ...decodeWork(text) });
		}
		if (!hasUnstoredWork()) {
			sessionStorage.removeItem(key);
		}
	}
}

/** Returns { works, workIndex }, or null if this tab has nothing of its own to return to. */
function worksOfTab() {
	const { keys, currentKey } = JSON.parse(sessionStorage.getItem(TAB_KEY));
	const works = keys.map(readWork).filter(work => work !== null);
	const workIndex = works.findIndex(work => work.key === currentKey);
	return workIndex >= 0 && works.some(work => work !== GIVEN_WORK) ? { works, workIndex } : null;
}

function newestWorkOfPage() {
	const entry = listEntries().find(({ pageId }) => pageId === PAGE_ID);
	const work = entry === undefined ? null : readWork(entry.key);
	return work ?? GIVEN_WORK;
}

function greeting(work) {
	if (!isSameDrawing(work.history[work.position], GIVEN_WORK.history[0])) {
		return { text: "This is your drawing from last time. Press Original map for the map that came with the page." };
	}
	if (listEntries().some(({ key }) => key !== work.key)) {
		return { text: "This is the map that came with the page. Press My drawings for your earlier drawings." };
	}
	return null;
}

export function firstState() {
	tryStorage(rescueOldTabCopies);
	const { works, workIndex } = tryStorage(worksOfTab) ?? { works: [newestWorkOfPage()], workIndex: 0 };
	return { ...storedChoices(), works, workIndex, message: greeting(works[workIndex]) };
}

const storeWorksOfTab = rememberLast((works, { key }) => {
	const text = JSON.stringify({ keys: works.map(work => work.key), currentKey: key });
	tryStorage(() => sessionStorage.setItem(TAB_KEY, text));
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
		storeWorksOfTab(state.works, currentWork());
		storeChoices(JSON.stringify(state, Object.keys(CHOICES)));
	});
	window.addEventListener("storage", onStorageChanged);
	// A page that returns with the Back button has missed the changes of other tabs.
	window.addEventListener("pageshow", onStorageChanged);
	window.addEventListener("beforeunload", onLeaving);
}
