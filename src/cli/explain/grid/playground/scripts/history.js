// Undo and Redo walk along one list of snapshots. Everything that the user does adds one snapshot.
import { isSameDrawing, isSameSize } from "./map.js";
import { WHOLE_MAP, currentDrawing, currentWork, state, update } from "./state.js";
import { MAX_UNDO_STEPS, keepSnapshot } from "./storage.js";

/** These parts of the state mean nothing on another map. */
const FRESH_LOOK = { view: WHOLE_MAP, cursor: null, pointedCell: null, step: Infinity, isPlaying: false };

/** A change is stored before it is drawn, because the searches can be slow on a large map. */
function show(snapshots, position, message) {
	const { work, drawing } = snapshots[position];
	const isOtherMap = work !== currentWork() || !isSameSize(drawing.map, currentDrawing().map);
	// A paused search would hide the new route. A playing one goes on.
	const step = state.isPlaying ? state.step : Infinity;
	keepSnapshot(snapshots[position]);
	update({ snapshots, position, step, draft: null, message, ...(isOtherMap ? FRESH_LOOK : {}) });
}

/** An action that changes nothing adds no snapshot. */
export function record(snapshot, message) {
	if (snapshot.work === currentWork() && isSameDrawing(snapshot.drawing, currentDrawing())) {
		update({ draft: null, message });
		return;
	}
	const past = state.snapshots.slice(0, state.position + 1).slice(-MAX_UNDO_STEPS);
	show([...past, snapshot], past.length, message);
}

export function editDrawing(changes) {
	record({ work: currentWork(), drawing: { ...currentDrawing(), ...changes } }, null);
}

/** `direction` is -1 for Undo and 1 for Redo. */
export function canGo(direction) {
	return state.snapshots[state.position + direction] !== undefined;
}

function go(direction) {
	if (state.draft === null && canGo(direction)) {
		show(state.snapshots, state.position + direction, null);
	}
}

export function undo() {
	go(-1);
}

export function redo() {
	go(1);
}

/** Leaves out the snapshots of works that are gone. If two equal snapshots then meet, one of them stays. */
export function withoutWorks({ snapshots, position }, isGone) {
	const kept = { snapshots: [], position: 0 };
	for (const [index, { work, drawing }] of snapshots.entries()) {
		const last = kept.snapshots.at(-1);
		if (!isGone(work) && (work.key !== last?.work.key || drawing !== last.drawing)) {
			kept.snapshots.push({ work, drawing });
		}
		if (index === position) {
			kept.position = kept.snapshots.length - 1;
		}
	}
	return kept;
}
