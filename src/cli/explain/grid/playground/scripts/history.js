// Undo and redo. Every change to the map, the moves or the heuristic is one step.
import { isSameMap } from "./map.js";
import { WHOLE_MAP, currentDrawing, state, update } from "./state.js";

const MAX_UNDO_STEPS = 200;
/** These parts of the state mean nothing on another map. */
const FRESH_LOOK = { view: WHOLE_MAP, cursor: null, isCursorShown: false, step: Infinity, isPlaying: false };

export function isSameDrawing(a, b) {
	return a.name === b.name && a.moves === b.moves && a.heuristic === b.heuristic && isSameMap(a.map, b.map);
}

function historyWith(drawing) {
	if (isSameDrawing(drawing, currentDrawing())) {
		return {};
	}
	const past = state.history.slice(0, state.position + 1).slice(-MAX_UNDO_STEPS);
	return { history: [...past, drawing], position: past.length };
}

/** Changes some fields of the drawing. The view and the step of the playback stay. */
export function editDrawing(changes) {
	update({ ...historyWith({ ...currentDrawing(), ...changes }), draft: null, message: null });
}

export function replaceDrawing(drawing, message) {
	update({ ...historyWith(drawing), ...FRESH_LOOK, draft: null, message });
}

function goToPosition(position) {
	if (state.draft !== null || position < 0 || position >= state.history.length) {
		return;
	}
	const before = currentDrawing().map;
	const after = state.history[position].map;
	const isSameSize = before.rows === after.rows && before.cols === after.cols;
	update({ position, message: null, ...(isSameSize ? {} : FRESH_LOOK) });
}

export function undo() {
	goToPosition(state.position - 1);
}

export function redo() {
	goToPosition(state.position + 1);
}
