// The keys for undo work on the whole page. The other keys work while the map has the focus.
import { editDrawing, redo, undo } from "./history.js";
import { nearestCell, oppositeTerrain, placeOf, withEndpoint, withTerrain } from "./map.js";
import { byId } from "./page.js";
import { WHOLE_MAP, shownMap, state, update } from "./state.js";
import { ZOOM_FACTOR, scrollToCell, zoomBy } from "./view.js";

const CELLS_WITH_SHIFT = 10;

/** On a keyboard without Latin letters, the position of a key stands for its letter. */
function keyOf(event) {
	if (/^\P{ASCII}$/u.test(event.key) && event.code.startsWith("Key")) {
		return event.code.slice("Key".length).toLowerCase();
	}
	return event.key.toLowerCase();
}

function cursorCell() {
	return state.cursor ?? shownMap().start;
}

function showCursorAt(cell) {
	update({ cursor: cell, isCursorShown: true });
	scrollToCell(cell);
}

function moveCursor(event, down, right) {
	const cells = event.shiftKey ? CELLS_WITH_SHIFT : 1;
	const { row, col } = placeOf(shownMap(), cursorCell());
	showCursorAt(nearestCell(shownMap(), { row: row + down * cells, col: col + right * cells }));
}

/** A hidden cursor is only shown, so that no key changes a cell that the user cannot see. */
function editAtCursor(edit) {
	if (state.isCursorShown) {
		editDrawing({ map: edit(shownMap(), state.cursor) });
	}
	showCursorAt(cursorCell());
}

const MAP_KEYS = {
	"arrowup": event => moveCursor(event, -1, 0),
	"arrowdown": event => moveCursor(event, 1, 0),
	"arrowleft": event => moveCursor(event, 0, -1),
	"arrowright": event => moveCursor(event, 0, 1),
	" ": () => editAtCursor((map, cell) => withTerrain(map, [cell], oppositeTerrain(map, cell))),
	"s": () => editAtCursor((map, cell) => withEndpoint(map, "start", cell)),
	"g": () => editAtCursor((map, cell) => withEndpoint(map, "goal", cell)),
	"+": () => zoomBy(ZOOM_FACTOR),
	"=": () => zoomBy(ZOOM_FACTOR),
	"-": () => zoomBy(1 / ZOOM_FACTOR),
	"0": () => update({ view: WHOLE_MAP }),
};

function onMapKey(event) {
	const action = MAP_KEYS[keyOf(event)];
	if (action === undefined || event.ctrlKey || event.metaKey || event.altKey || state.draft !== null) {
		return;
	}
	event.preventDefault();
	action(event);
}

function onPageKey(event) {
	// The fields of the dialog have an undo of their own.
	if (!(event.ctrlKey || event.metaKey) || event.altKey || byId("size-dialog").open) {
		return;
	}
	const key = keyOf(event);
	if (key === "z" && !event.shiftKey) {
		event.preventDefault();
		undo();
	} else if (key === "z" || key === "y") {
		event.preventDefault();
		redo();
	}
}

export function listenToKeys() {
	byId("map").addEventListener("keydown", onMapKey);
	document.addEventListener("keydown", onPageKey);
}
