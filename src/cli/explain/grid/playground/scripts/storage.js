// Keeps every work in the browser, until the user deletes it.
//
// A work is { key, history, drawing }. Its history lists the versions of one drawing, and `drawing` is
// the present one. The key is null for the map that came with the page, until the user changes it.
//
// An entry is never overwritten. A change is stored under a new key, and only then is the entry that
// it came from removed. So two tabs that change the same work end with one entry each. A tab also
// stores the work that it shows again, if another tab has removed its entry.
import { GIVEN_DRAWING, PAGE_ID } from "./given.js";
import { decodeWork, encodeWork } from "./work_format.js";

export const MAX_UNDO_STEPS = 200;
const KEY_PREFIX = "astar-kit drawing ";
/** Version 0.1 kept one entry for each page. Such a page may still be in use, so its entry stays. */
export const OLD_KEY_PREFIX = "astar-kit playground ";
const KEY_PATTERN = new RegExp(`^(?:${KEY_PREFIX}(?<time>\\d+) \\d+ |${OLD_KEY_PREFIX})(?<pageId>.*)$`);
/** It holds the key of the work that this page showed after the user's last action. */
const LAST_USED_KEY = `astar-kit last used ${PAGE_ID}`;

/** The entries that the browser has refused so far: { text, replacedKey } for each key. */
const waiting = new Map();

/** Returns null if the action fails, because a storage can be blocked, full or damaged. */
export function tryStorage(action) {
	try {
		return action();
	} catch {
		return null;
	}
}

function newKey() {
	const [randomNumber] = crypto.getRandomValues(new Uint32Array(1));
	return `${KEY_PREFIX}${Date.now()} ${randomNumber} ${PAGE_ID}`;
}

function textOf(key) {
	return waiting.get(key)?.text ?? tryStorage(() => localStorage.getItem(key));
}

function storeWaitingEntries() {
	for (const [key, { text, replacedKey }] of waiting) {
		tryStorage(() => {
			localStorage.setItem(key, text);
			waiting.delete(key);
			if (replacedKey?.startsWith(KEY_PREFIX)) {
				localStorage.removeItem(replacedKey);
			}
		});
	}
}

/** Stores the work under a new key. */
export function storeWork(work) {
	const replacedKey = waiting.has(work.key) ? waiting.get(work.key).replacedKey : work.key;
	waiting.delete(work.key);
	work.key = newKey();
	waiting.set(work.key, { text: encodeWork(work), replacedKey });
	storeWaitingEntries();
}

/** Stores the work again if its entry is gone. */
export function keepWork(work) {
	if (work.key !== null && textOf(work.key) === null) {
		waiting.set(work.key, { text: encodeWork(work), replacedKey: null });
	}
	storeWaitingEntries();
}

/** The first snapshot of a new work. */
export function newSnapshot(drawing) {
	const key = drawing === GIVEN_DRAWING ? null : newKey();
	return { work: { key, history: [drawing], drawing }, drawing };
}

/** Makes the drawing the present version of its work. A new version replaces those that were undone. */
export function keepSnapshot({ work, drawing }) {
	if (!work.history.includes(drawing)) {
		const past = work.history.slice(0, work.history.indexOf(work.drawing) + 1);
		work.history = [...past.slice(-MAX_UNDO_STEPS), drawing];
	}
	if (work.drawing === drawing) {
		keepWork(work);
	} else {
		work.drawing = drawing;
		storeWork(work);
	}
	tryStorage(() => localStorage.setItem(LAST_USED_KEY, work.key));
}

export function deleteEntry(key) {
	waiting.delete(key);
	tryStorage(() => localStorage.removeItem(key));
	storeWaitingEntries();
}

export function hasUnstoredWork() {
	return waiting.size > 0;
}

/** Returns null if the entry is missing or damaged. */
export function readWork(key, text = textOf(key)) {
	return tryStorage(() => ({ key, ...decodeWork(text) }));
}

/** Lists { key, text, pageId, time, isStored }, with the newest first. An unknown time is 0. */
export function listEntries() {
	const storedKeys = tryStorage(() => Object.keys(localStorage)) ?? [];
	const entries = [];
	for (const key of [...waiting.keys(), ...storedKeys]) {
		const match = KEY_PATTERN.exec(key);
		if (match !== null) {
			const { pageId, time = 0 } = match.groups;
			entries.push({ key, text: textOf(key), pageId, time: Number(time), isStored: !waiting.has(key) });
		}
	}
	return entries.sort((a, b) => b.time - a.time);
}

/** The work that this page used last, or else its newest one. Returns null if neither can be read. */
export function lastWorkOfPage() {
	const newest = listEntries().find(({ pageId }) => pageId === PAGE_ID);
	return readWork(textOf(LAST_USED_KEY)) ?? readWork(newest?.key);
}
