// The one object from which the page is drawn. Every change to it goes through `update`.

export const WHOLE_MAP = { zoom: 1, row: 0, col: 0 };

export const state = {
	/** Each entry is a drawing: { name, map, moves, heuristic }. */
	history: [],
	/** The index of the present drawing. Later entries can be redone. */
	position: 0,
	/** The map as an unfinished stroke has changed it, or null. */
	draft: null,
	search: "A*",
	tool: "draw",
	/** The number of expansions to show. Infinity shows the finished search. */
	step: Infinity,
	isPlaying: false,
	/** The cell that the pointer or the arrow keys chose last, or null. */
	cursor: null,
	isCursorShown: false,
	/** The zoom, and the point of the map that is in the middle of the viewport. */
	view: WHOLE_MAP,
	/** The size of the area that shows the map, in CSS pixels. */
	viewport: { width: 1, height: 1, pixelRatio: 1 },
	/** The result of the last action: { text, command, isError }, or null. */
	message: null,
	/** Why the size in the New map dialog was refused. */
	sizeError: "",
	canStore: true,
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

export function currentDrawing() {
	return state.history[state.position];
}

export function shownMap() {
	return state.draft ?? currentDrawing().map;
}
