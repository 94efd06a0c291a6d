// Keeps the drawing and its settings in the browser between visits.
import { readMapFile, writeMapFile } from "./map_file.js";
import { byId } from "./page.js";
import { SEARCHES } from "./rules.js";
import { TOOL_HINTS } from "./sentences.js";
import { currentDrawing, onUpdate, state, update } from "./state.js";

/** One undo step and one redo step are always stored. More are stored until their maps have this many cells. */
const MAX_STORED_UNDO_CELLS = 40000;

/** The 32-bit FNV-1a hash. */
function hashOf(text) {
	let hash = 0x811c9dc5;
	for (let i = 0; i < text.length; i++) {
		hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
	}
	return hash >>> 0;
}

/** Pages on a disk may share one storage. Each file, and each map written to it, has its own key. */
const STORAGE_KEY = `astar-kit playground ${location.pathname} ${hashOf(byId("given").textContent)}`;
/** The tab's own copy is read first, so that two open tabs each keep their drawing on a reload. */
const STORAGE_NAMES = ["sessionStorage", "localStorage"];

function takeWhileSmall(drawings) {
	const taken = [];
	let cells = 0;
	for (const drawing of drawings) {
		cells += drawing.map.cells.length;
		if (taken.length > 0 && cells > MAX_STORED_UNDO_CELLS) {
			break;
		}
		taken.push(drawing);
	}
	return taken;
}

function encodeWork() {
	const past = takeWhileSmall(state.history.slice(0, state.position).reverse()).reverse();
	const future = takeWhileSmall(state.history.slice(state.position + 1));
	const files = [...past, currentDrawing(), ...future].map(drawing => {
		return { name: drawing.name, text: writeMapFile(drawing) };
	});
	return JSON.stringify({ files, position: past.length, search: state.search, tool: state.tool });
}

function decodeWork(stored) {
	const { files, position, search, tool } = JSON.parse(stored);
	const history = files.map(({ name, text }) => readMapFile(name, text).drawing);
	if (history[position] === undefined || !Object.hasOwn(SEARCHES, search) || !Object.hasOwn(TOOL_HINTS, tool)) {
		throw new Error("The stored drawing is damaged.");
	}
	return { history, position, search, tool };
}

/** Returns the stored part of the state, or null. */
export function storedWork() {
	for (const name of STORAGE_NAMES) {
		try {
			const stored = window[name].getItem(STORAGE_KEY);
			if (stored !== null) {
				return decodeWork(stored);
			}
		} catch {
			// This storage is blocked or its entry is damaged, so the next one is tried.
		}
	}
	return null;
}

function tryToStore(name, text) {
	try {
		window[name].setItem(STORAGE_KEY, text);
		return true;
	} catch {
		return false; // The storage is blocked or full.
	}
}

function storedFields() {
	return [state.history, state.position, state.search, state.tool];
}

export function storeEveryChange() {
	let lastStored = storedFields();
	onUpdate(() => {
		if (storedFields().every((value, i) => value === lastStored[i])) {
			return;
		}
		lastStored = storedFields();
		const text = encodeWork();
		const outcomes = STORAGE_NAMES.map(name => tryToStore(name, text));
		update({ canStore: !outcomes.includes(false) });
	});
}
