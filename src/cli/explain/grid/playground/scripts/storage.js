// Keeps every work in the browser, until the user deletes it.
//
// An entry is never overwritten. A change is stored under a new key, and only then is the entry that
// it came from removed. So two tabs that change the same work end with one entry each. A tab also
// stores the work that it shows again, if another tab has removed its entry.
import { GIVEN_WORK, PAGE_ID } from "./given.js";
import { decodeWork, encodeWork } from "./work_format.js";

const KEY_PREFIX = "astar-kit drawing ";
/** Version 0.1 kept one entry for each page. Such a page may still be in use, so its entry stays. */
export const OLD_KEY_PREFIX = "astar-kit playground ";
const KEY_PATTERN = new RegExp(`^(?:${KEY_PREFIX}(?<time>\\d+) \\d+ |${OLD_KEY_PREFIX})(?<pageId>.*)$`);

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

export function newKey() {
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

/** `previousKey` is the key that the work had before its last change. */
export function storeChangedWork(work, previousKey) {
	const replacedKey = waiting.has(previousKey) ? waiting.get(previousKey).replacedKey : previousKey;
	waiting.delete(previousKey);
	waiting.set(work.key, { text: encodeWork(work), replacedKey });
	storeWaitingEntries();
}

/** Stores the work unless it has an entry already. */
export function keepWork(work) {
	if (work !== GIVEN_WORK && textOf(work.key) === null) {
		waiting.set(work.key, { text: encodeWork(work), replacedKey: null });
	}
	storeWaitingEntries();
}

export function deleteEntry(key) {
	waiting.delete(key);
	tryStorage(() => localStorage.removeItem(key));
	storeWaitingEntries();
}

export function hasUnstoredWork() {
	return waiting.size > 0;
}

/** Returns null if the entry is damaged. */
export function workOfEntry({ key, text }) {
	return tryStorage(() => ({ key, ...decodeWork(text) }));
}

/** Returns null if the entry is missing or damaged. */
export function readWork(key) {
	return key === GIVEN_WORK.key ? GIVEN_WORK : workOfEntry({ key, text: textOf(key) });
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
