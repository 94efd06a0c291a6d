// The one object from which the page is drawn. Every change to it goes through `update`.

export const WHOLE_MAP = { zoom: 1, row: 0, col: 0 };

export const state = {
	/**
	 * What this tab has shown after each action, as { work, drawing }. `position` is the present one.
	 * The work is the item of My drawings that the drawing belongs to. `storage.js` describes it.
	 */
	snapshots: [],
	position: 0,
	/** The map as an unfinished stroke has changed it, or null. */
	draft: null,
	search: "A*",
	tool: "draw",
	swampCost: 5,
	/** Steps in one second, or null for a speed that suits the map. */
	speed: null,
	/** The number of steps to show. Infinity shows the finished search. */
	step: Infinity,
	isPlaying: false,
	/** The cell that was chosen with Inspect or with the keys, or null. It stays when the pointer leaves. */
	cursor: null,
	/** The cell under the pointer, or null. */
	pointedCell: null,
	/** Whether the map has the focus, and the user works on it with the keyboard. */
	isUsingKeys: false,
	/** The zoom, and the point of the map that is in the middle of the viewport. */
	view: WHOLE_MAP,
	/** The size of the area that shows the map, in CSS pixels. */
	viewport: { width: 1, height: 1, pixelRatio: 1 },
	/** The result of the last action: { text, command, isError }, or null. */
	message: null,
	/** Why the size in the New map dialog was refused. */
	sizeError: "",
};

const listeners = [];

export function onUpdate(listener) {
	listeners.push(listener);
}

export function update(changes) {
	Object.assign(state, changes);
	for (const listener of listeners) {
		listener();
	}
}

export function currentWork() {
	return state.snapshots[state.position].work;
}

export function currentDrawing() {
	return state.snapshots[state.position].drawing;
}

/** The cell that the line under the map describes and that the keys act on, or null. */
export function activeCell() {
	return state.pointedCell ?? state.cursor;
}

export function shownMap() {
	return state.draft ?? currentDrawing().map;
}
