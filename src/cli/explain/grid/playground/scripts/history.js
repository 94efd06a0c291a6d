// Undo and redo. Every change to the map, the moves or the heuristic is one step of the present work.
// From the first step of a work, Undo returns to the work that was open before it.
import { GIVEN_WORK } from "./given.js";
import { isSameMap, isSameSize } from "./map.js";
import { WHOLE_MAP, currentDrawing, currentWork, state, update } from "./state.js";
import { keepWork, newKey, storeChangedWork } from "./storage.js";

const MAX_UNDO_STEPS = 200;
/** Undo goes back through this many works. The older ones are still under My drawings. */
const MAX_EARLIER_WORKS = 10;
/** These parts of the state mean nothing on another map. */
const FRESH_LOOK = { view: WHOLE_MAP, cursor: null, pointedCell: null, step: Infinity, isPlaying: false };

export function isSameDrawing(a, b) {
	return a.name === b.name && a.moves === b.moves && a.heuristic === b.heuristic && isSameMap(a.map, b.map);
}

/** A change is stored before it is drawn, because the searches can be slow on a large map. */
function changedWork(history, position) {
	const work = { key: newKey(), history, position };
	storeChangedWork(work, currentWork().key);
	return work;
}

/** Changes some fields of the drawing. The view and the step of the playback stay. */
export function editDrawing(changes) {
	const drawing = { ...currentDrawing(), ...changes };
	let { works } = state;
	if (!isSameDrawing(drawing, currentDrawing())) {
		const { history, position } = currentWork();
		const past = history.slice(0, position + 1).slice(-MAX_UNDO_STEPS);
		works = [...works.slice(0, state.workIndex), changedWork([...past, drawing], past.length)];
	}
	update({ works, draft: null, message: null });
}

function showWork(works, workIndex, message) {
	keepWork(works[workIndex]);
	update({ works, workIndex, ...FRESH_LOOK, draft: null, message });
}

/** The present work stays in the storage as it is. */
export function openWork(work, text) {
	const isLeftBehind = currentWork() !== GIVEN_WORK && currentWork().key !== work.key;
	const hint = isLeftBehind ? " Your previous drawing is under My drawings." : "";
	const earlier = state.works.slice(0, state.workIndex + 1)
		.filter(other => other.key !== work.key)
		.slice(-MAX_EARLIER_WORKS);
	showWork([...earlier, work], earlier.length, { text: text + hint });
}

export function beginWork(drawing, text) {
	const isShown = isSameDrawing(drawing, currentDrawing());
	openWork(isShown ? currentWork() : { key: newKey(), history: [drawing], position: 0 }, text);
}

/** Takes a work out of the reach of Undo and Redo. If it is shown, the given map takes its place. */
export function closeWork(key) {
	if (currentWork().key === key) {
		openWork(GIVEN_WORK, "");
	}
	const works = state.works.filter(work => work.key !== key);
	update({ works, workIndex: works.indexOf(currentWork()), message: null });
}

/** `direction` is -1 for Undo and 1 for Redo. */
export function canGo(direction) {
	const { history, position } = currentWork();
	return history[position + direction] !== undefined || state.works[state.workIndex + direction] !== undefined;
}

function go(direction) {
	if (state.draft !== null || !canGo(direction)) {
		return;
	}
	const { history, position } = currentWork();
	const after = history[position + direction]?.map;
	if (after === undefined) {
		showWork(state.works, state.workIndex + direction, null);
		return;
	}
	const works = state.works.with(state.workIndex, changedWork(history, position + direction));
	update({ works, message: null, ...(isSameSize(currentDrawing().map, after) ? {} : FRESH_LOOK) });
}

export function undo() {
	go(-1);
}

export function redo() {
	go(1);
}
