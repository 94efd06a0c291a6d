// Turns the mouse, a pen and fingers on the map into strokes and moves of the view.
import { markerSize } from "./canvas.js";
import { byId } from "./page.js";
import { shownMap, state, update } from "./state.js";
import { isPalm, isScrollingTouch, isSecondTap, listenForStrayPresses, noteScroll } from "./stray_presses.js";
import { Stroke } from "./stroke.js";
import { cellAt, centreOf, distance, moveView } from "./view.js";

/** A press becomes a drag when it moves farther than this many CSS pixels. */
const FINGER_SLACK = 7;
const MOUSE_SLACK = 3;
/** A finger takes hold of the start or the goal from this many CSS pixels away. */
const FINGERTIP_RADIUS = 22;
/** Two fingers scroll the page until their distance has changed by this factor. */
const PINCH_THRESHOLD = 1.2;
const WHEEL_PIXELS_TO_DOUBLE = 250;
const PIXELS_PER_WHEEL_LINE = 30;

/** The last position in the window of each pointer that is down, by its id. A finger counts anywhere. */
const pointers = new Map();
/** What those pointers are doing: an object with `move`, `finish` and `cancel`, or null. */
let gesture = null;
/** The kind of those pointers, or of the last one that was down: "mouse", "pen" or "touch". */
let lastPressType = null;

function positionOf(event) {
	return { x: event.clientX, y: event.clientY };
}

function inViewport({ x, y }) {
	const box = byId("map").getBoundingClientRect();
	return { x: x - box.left, y: y - box.top };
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

/** On a map with small cells, the marker of an endpoint is larger than its cell, and so is a fingertip. */
function endpointAt(point, isTouch) {
	const map = shownMap();
	const reach = isTouch ? FINGERTIP_RADIUS : markerSize() / 2;
	const gapTo = endpoint => distance(point, centreOf(map[endpoint]));
	const nearest = gapTo("start") <= gapTo("goal") ? "start" : "goal";
	return cellAt(point) === map[nearest] || gapTo(nearest) <= reach ? nearest : null;
}

/** Pans and zooms. While the whole map is shown, fingers scroll the page instead of panning. */
class ViewGesture {
	constructor(grip, isTouch, continuesScroll = false) {
		this.grip = grip;
		this.firstSpread = grip.spread;
		this.scrollsPage = continuesScroll || (isTouch && state.view.zoom === 1);
	}

	move(event) {
		const before = this.grip;
		const now = currentGrip();
		this.grip = now;
		if (now.spread > this.firstSpread * PINCH_THRESHOLD) {
			this.scrollsPage = false;
		}
		if (this.scrollsPage) {
			window.scrollBy(0, before.middle.y - now.middle.y);
			noteScroll(event); // At the end of the page, the browser reports no scroll.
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
		this.endpoint = endpointAt(this.origin, this.isTouch);
		this.stroke = null;
		// A finger must wait, because it may be the first half of a pinch.
		if (!this.isTouch && state.tool !== "inspect" && this.endpoint === null) {
			this.stroke = new Stroke(this.origin, null);
		}
	}

	move(event) {
		const point = inViewport(currentGrip().middle);
		if (this.stroke === null && distance(point, this.origin) <= this.slack) {
			return;
		}
		if (state.tool === "inspect" && this.stroke === null) {
			gesture = new ViewGesture(this.grip, this.isTouch);
			gesture.move(event);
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
		} else if (!this.isNearMiss()) {
			new Stroke(this.origin, null).finish();
		}
	}

	/** A mouse or a pen is exact, so it can change a cell even under the marker of an endpoint. */
	isNearMiss() {
		return this.isTouch && this.endpoint !== null && cellAt(this.origin) !== shownMap()[this.endpoint];
	}

	cancel() {
		this.stroke?.cancel();
	}
}

function forgetPointers() {
	gesture?.cancel();
	gesture = null;
	pointers.clear();
}

function onPointerDown(event) {
	const isOnMap = event.target === byId("map");
	const isTouch = event.pointerType === "touch";
	const isPenOnMap = lastPressType === "pen" && pointers.size > 0;
	if (isPalm(event) || (isTouch && isPenOnMap)) {
		return;
	}
	lastPressType = event.pointerType;
	// A pointer is primary if it is a mouse, a pen or the only finger on the screen.
	if (event.isPrimary) {
		forgetPointers();
	} else {
		gesture?.cancel();
	}
	if (isOnMap || isTouch) {
		pointers.set(event.pointerId, positionOf(event));
	}
	if (isOnMap) {
		byId("map").setPointerCapture(event.pointerId);
		update({ isUsingKeys: false });
	}
	if (isOnMap && event.isPrimary && event.button === 0 && !isSecondTap(event) && !isScrollingTouch(event)) {
		gesture = new ToolGesture(event);
	} else if (isOnMap || gesture !== null) {
		gesture = new ViewGesture(currentGrip(), isTouch, event.isPrimary && isScrollingTouch(event));
	}
}

function onPointerMove(event) {
	// A palm often lands before the pen comes near.
	if (event.pointerType === "pen" && lastPressType === "touch") {
		forgetPointers();
	}
	if (pointers.has(event.pointerId)) {
		pointers.set(event.pointerId, positionOf(event));
		gesture?.move(event);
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
	listenForStrayPresses();
	const map = byId("map");
	map.addEventListener("pointerleave", () => update({ pointedCell: null }));
	map.addEventListener("wheel", onWheel, { passive: false });
	// Chromium takes a quick stroke for a scroll, even with `touch-action: none`.
	// The next tap would then only stop that scroll, and it would press no button.
	map.addEventListener("touchmove", event => event.preventDefault(), { passive: false });
	// The right button pans, and a long touch must not interrupt a stroke.
	map.addEventListener("contextmenu", event => event.preventDefault());
}
