// Turns the mouse, a pen and fingers on the map into strokes and moves of the view.
import { markerSize } from "./canvas.js";
import { byId } from "./page.js";
import { shownMap, state, update } from "./state.js";
import { Stroke } from "./stroke.js";
import { cellAt, centreOf, moveView } from "./view.js";

/** A press becomes a drag when it moves farther than this many CSS pixels. */
const FINGER_SLACK = 7;
const MOUSE_SLACK = 3;
/** A press so soon after a click, and so near to it, is the second half of a double tap. */
const DOUBLE_TAP = { milliseconds: 500, pixels: 30 };
/** Two fingers scroll the page until their distance has changed by this factor. */
const PINCH_THRESHOLD = 1.2;
const WHEEL_PIXELS_TO_DOUBLE = 250;
const PIXELS_PER_WHEEL_LINE = 30;

/** The last position in the window of each pointer that is down, by its id. A finger counts anywhere. */
const pointers = new Map();
/** What those pointers are doing: an object with `move`, `finish` and `cancel`, or null. */
let gesture = null;
/** The last click outside the map, or null. */
let lastClick = null;

function positionOf(event) {
	return { x: event.clientX, y: event.clientY };
}

function inViewport({ x, y }) {
	const box = byId("map").getBoundingClientRect();
	return { x: x - box.left, y: y - box.top };
}

function distance(a, b) {
	return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The middle of the first two pointers, and the distance between them. */
function currentGrip() {
	const [first, second = first] = pointers.values();
	const middle = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
	return { middle, spread: distance(first, second) };
}

/** Choosing the chosen cell again lets go of it. */
function chooseCell(cell) {
	update({ cursor: cell === state.cursor ? null : cell });
}

/** On a map with small cells, the marker of an endpoint is larger than its cell. */
function endpointAt(point) {
	const map = shownMap();
	const gapTo = endpoint => distance(point, centreOf(map[endpoint]));
	const nearest = gapTo("start") <= gapTo("goal") ? "start" : "goal";
	return cellAt(point) === map[nearest] || gapTo(nearest) <= markerSize() / 2 ? nearest : null;
}

/** Pans and zooms. While the whole map is shown, fingers scroll the page instead of panning. */
class ViewGesture {
	constructor(grip, isTouch) {
		this.grip = grip;
		this.firstSpread = grip.spread;
		this.scrollsPage = isTouch && state.view.zoom === 1;
	}

	move() {
		const before = this.grip;
		const now = currentGrip();
		this.grip = now;
		if (now.spread > this.firstSpread * PINCH_THRESHOLD) {
			this.scrollsPage = false;
		}
		if (this.scrollsPage) {
			window.scrollBy(0, before.middle.y - now.middle.y);
		} else {
			const factor = before.spread > 0 && now.spread > 0 ? now.spread / before.spread : 1;
			moveView(inViewport(before.middle), inViewport(now.middle), factor);
		}
	}

	finish() {}

	cancel() {}
}

/** One pointer with the chosen tool. It may turn out to be a tap or a drag. */
class ToolGesture {
	constructor(event) {
		this.isTouch = event.pointerType === "touch";
		this.slack = this.isTouch ? FINGER_SLACK : MOUSE_SLACK;
		this.grip = currentGrip();
		this.origin = inViewport(this.grip.middle);
		this.endpoint = endpointAt(this.origin);
		this.stroke = null;
		// A finger must wait, because it may be the first half of a pinch.
		if (!this.isTouch && state.tool !== "inspect" && this.endpoint === null) {
			this.stroke = new Stroke(this.origin, null);
		}
	}

	move() {
		const point = inViewport(currentGrip().middle);
		if (this.stroke === null && distance(point, this.origin) <= this.slack) {
			return;
		}
		if (state.tool === "inspect" && this.stroke === null) {
			gesture = new ViewGesture(this.grip, this.isTouch);
			gesture.move();
			return;
		}
		this.stroke ??= new Stroke(this.origin, this.endpoint);
		this.stroke.extendTo(point);
	}

	finish() {
		if (this.stroke !== null) {
			this.stroke.finish();
		} else if (state.tool === "inspect") {
			chooseCell(cellAt(this.origin));
		} else {
			// A tap changes the cell under it, even under the marker of an endpoint.
			new Stroke(this.origin, null).finish();
		}
	}

	cancel() {
		this.stroke?.cancel();
	}
}

/** A button can close a dialog or scroll the page, so that a second tap on it lands on the map. */
function isSecondTap(event) {
	return lastClick !== null
		&& event.timeStamp - lastClick.timeStamp < DOUBLE_TAP.milliseconds
		&& distance(positionOf(event), positionOf(lastClick)) < DOUBLE_TAP.pixels;
}

function onClick(event) {
	if (event.target !== byId("map")) {
		lastClick = event;
	}
}

function onPointerDown(event) {
	const isOnMap = event.target === byId("map");
	const isTouch = event.pointerType === "touch";
	gesture?.cancel();
	// A pointer is primary if it is a mouse, a pen or the only finger on the screen.
	if (event.isPrimary) {
		pointers.clear();
		gesture = null;
	}
	if (isOnMap || isTouch) {
		pointers.set(event.pointerId, positionOf(event));
	}
	if (isOnMap) {
		byId("map").setPointerCapture(event.pointerId);
		update({ isUsingKeys: false });
	}
	if (isOnMap && event.isPrimary && event.button === 0 && !isSecondTap(event)) {
		gesture = new ToolGesture(event);
	} else if (isOnMap || gesture !== null) {
		gesture = new ViewGesture(currentGrip(), isTouch);
	}
}

function onPointerMove(event) {
	if (pointers.has(event.pointerId)) {
		pointers.set(event.pointerId, positionOf(event));
		gesture?.move();
	} else if (pointers.size === 0 && event.target === byId("map")) {
		update({ pointedCell: cellAt(inViewport(positionOf(event))) });
	}
}

function onPointerEnd(event) {
	if (!pointers.delete(event.pointerId) || gesture === null) {
		return;
	}
	if (event.type === "pointerup") {
		gesture.finish();
	} else {
		gesture.cancel();
	}
	// A finger that stays after a pinch goes on panning. It never draws.
	gesture = pointers.size > 0 ? new ViewGesture(currentGrip(), true) : null;
}

/** Where the page can scroll, the wheel zooms only with Ctrl. A pinch on a touchpad also sets `ctrlKey`. */
function onWheel(event) {
	const canPageScroll = document.documentElement.scrollHeight > window.innerHeight;
	if (canPageScroll && !event.ctrlKey) {
		return;
	}
	event.preventDefault();
	const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
	const point = inViewport(positionOf(event));
	moveView(point, point, 2 ** (-event.deltaY * unit / WHEEL_PIXELS_TO_DOUBLE));
}

export function listenToPointers() {
	// One finger of a pinch may land outside the map, so the whole page listens.
	document.addEventListener("pointerdown", onPointerDown);
	document.addEventListener("pointermove", onPointerMove);
	document.addEventListener("pointerup", onPointerEnd);
	document.addEventListener("pointercancel", onPointerEnd);
	document.addEventListener("lostpointercapture", onPointerEnd);
	document.addEventListener("click", onClick);
	const map = byId("map");
	map.addEventListener("pointerleave", () => update({ pointedCell: null }));
	map.addEventListener("wheel", onWheel, { passive: false });
	// Chromium takes a quick stroke for a scroll, even with `touch-action: none`.
	// The next tap would then only stop that scroll, and it would press no button.
	map.addEventListener("touchmove", event => event.preventDefault(), { passive: false });
	// The right button pans, and a long touch must not interrupt a stroke.
	map.addEventListener("contextmenu", event => event.preventDefault());
}
