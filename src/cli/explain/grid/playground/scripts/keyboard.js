// The keys that undo, redo and pause work on the whole page. The other keys work while the map has the focus.
import { editDrawing, redo, undo } from "./history.js";
import { nearestCell, placeOf, withEndpoint, withPaint } from "./map.js";
import { byId } from "./page.js";
import { pauseAt } from "./playback.js";
import { WHOLE_MAP, activeCell, shownMap, state, update } from "./state.js";
import { TOOLS } from "./tools.js";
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
	return activeCell() ?? shownMap().start;
}

function showCursorAt(cell) {
	update({ cursor: cell, pointedCell: null, isUsingKeys: true });
	scrollToCell(cell);
}

function moveCursor(event, down, right) {
	const cells = event.shiftKey ? CELLS_WITH_SHIFT : 1;
	const { row, col } = placeOf(shownMap(), cursorCell());
	showCursorAt(nearestCell(shownMap(), { row: row + down * cells, col: col + right * cells }));
}

/** A hidden cursor is only shown, so that no key changes a cell that the user cannot see. */
function editAtCursor(edit) {
	if (activeCell() !== null) {
		editDrawing({ map: edit(shownMap(), activeCell()) });
	}
	showCursorAt(cursorCell());
}

function useTool(map, cell) {
	return withPaint(map, [cell], TOOLS[state.tool].paint);
}

/** After a click, Space may be meant for a search that has just ended. So it first shows what it does. */
function onSpace() {
	if (state.isUsingKeys) {
		editAtCursor(useTool);
	} else {
		showCursorAt(cursorCell());
	}
}

const MAP_KEYS = {
	"arrowup": event => moveCursor(event, -1, 0),
	"arrowdown": event => moveCursor(event, 1, 0),
	"arrowleft": event => moveCursor(event, 0, -1),
	"arrowright": event => moveCursor(event, 0, 1),
	" ": onSpace,
	"s": () => editAtCursor((map, cell) => withEndpoint(map, "start", cell)),
	"g": () => editAtCursor((map, cell) => withEndpoint(map, "goal", cell)),
	"escape": () => update({ cursor: null }),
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

/** A click also gives the map the focus, but then the focus is not visible. */
function onMapFocus({ target }) {
	if (target.matches(":focus-visible")) {
		showCursorAt(state.cursor ?? shownMap().start);
	}
}

function onPageKey(event) {
	// A dialog hides the map, and its fields have an undo of their own.
	if (event.altKey || document.querySelector("dialog[open]") !== null) {
		return;
	}
	const key = keyOf(event);
	const hasCtrl = event.ctrlKey || event.metaKey;
	if (key === " " && state.isPlaying && event.target !== byId("play")) {
		// The map or a button such as Undo may have the focus. Play takes it, so that the next Space plays again.
		event.preventDefault();
		event.stopPropagation();
		byId("play").focus({ preventScroll: true });
		pauseAt(state.step);
	} else if (hasCtrl && key === "z" && !event.shiftKey) {
		event.preventDefault();
		undo();
	} else if (hasCtrl && (key === "z" || key === "y")) {
		event.preventDefault();
		redo();
	}
}

export function listenToKeys() {
	byId("map").addEventListener("keydown", onMapKey);
	byId("map").addEventListener("focus", onMapFocus);
	byId("map").addEventListener("blur", () => update({ isUsingKeys: false }));
	document.addEventListener("keydown", onPageKey, { capture: true });
}
