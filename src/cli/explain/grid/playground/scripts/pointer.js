// Turns the mouse, a pen and fingers on the map into strokes and moves of the view.
import { isInside, nearestCell } from "./map.js";
import { byId } from "./page.js";
import { shownMap, state, update } from "./state.js";
import { Stroke } from "./stroke.js";
import { centreOf, moveView, placeAt } from "./view.js";

/**
 * Both distances are in CSS pixels. A press becomes a drag when it moves farther than `tapSlack`.
 * A drag that begins within `reach` of an endpoint moves it, because a small cell is hard to hit.
 */
const FINGER = { tapSlack: 7, reach: 14 };
const MOUSE = { tapSlack: 3, reach: 7 };
/** Two fingers scroll the page until their distance has changed by this factor. */
const PINCH_THRESHOLD = 1.2;
const WHEEL_PIXELS_TO_DOUBLE = 250;
const PIXELS_PER_WHEEL_LINE = 30;

/** The last position in the window of each pointer that is down, by its id. */
const pointers = new Map();
/** What those pointers are doing: an object with `move`, `finish` and `cancel`, or null. */
let gesture = null;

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

function pointAtCell(point) {
	const place = placeAt(point);
	update({ cursor: nearestCell(shownMap(), place), isCursorShown: isInside(shownMap(), place) });
}

function endpointNear(point, reach) {
	const map = shownMap();
	const place = placeAt(point);
	const gapTo = endpoint => distance(point, centreOf(map[endpoint]));
	const nearest = gapTo("start") <= gapTo("goal") ? "start" : "goal";
	const isOnIt = isInside(map, place) && nearestCell(map, place) === map[nearest];
	return isOnIt || gapTo(nearest) <= reach ? nearest : null;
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
		this.distances = this.isTouch ? FINGER : MOUSE;
		this.grip = currentGrip();
		this.origin = inViewport(this.grip.middle);
		this.endpoint = endpointNear(this.origin, this.distances.reach);
		this.stroke = null;
		// A finger must wait, because it may be the first half of a pinch.
		if (!this.isTouch && state.tool !== "inspect" && this.endpoint === null) {
			this.stroke = new Stroke(this.origin, null);
		}
	}

	move() {
		const point = inViewport(currentGrip().middle);
		if (this.stroke === null && distance(point, this.origin) <= this.distances.tapSlack) {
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
			pointAtCell(this.origin);
		} else {
			// A tap changes the cell under it, even next to an endpoint.
			new Stroke(this.origin, null).finish();
		}
	}

	cancel() {
		this.stroke?.cancel();
	}
}

function onPointerDown(event) {
	byId("map").setPointerCapture(event.pointerId);
	pointers.set(event.pointerId, positionOf(event));
	gesture?.cancel();
	if (pointers.size === 1 && event.button === 0) {
		gesture = new ToolGesture(event);
	} else {
		gesture = new ViewGesture(currentGrip(), event.pointerType === "touch");
	}
}

function onPointerMove(event) {
	if (pointers.has(event.pointerId)) {
		pointers.set(event.pointerId, positionOf(event));
		gesture.move();
	} else if (pointers.size === 0) {
		pointAtCell(inViewport(positionOf(event)));
	}
}

function onPointerEnd(event) {
	if (!pointers.delete(event.pointerId)) {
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

function onPointerLeave(event) {
	if (event.pointerType === "mouse") {
		update({ isCursorShown: false });
	}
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
	const map = byId("map");
	map.addEventListener("pointerdown", onPointerDown);
	map.addEventListener("pointermove", onPointerMove);
	map.addEventListener("pointerup", onPointerEnd);
	map.addEventListener("pointercancel", onPointerEnd);
	map.addEventListener("lostpointercapture", onPointerEnd);
	map.addEventListener("pointerleave", onPointerLeave);
	map.addEventListener("wheel", onWheel, { passive: false });
	// Chromium takes a quick stroke for a scroll, even with `touch-action: none`.
	// The next tap would then only stop that scroll, and it would press no button.
	map.addEventListener("touchmove", event => event.preventDefault(), { passive: false });
	// The right button pans, and a long touch must not interrupt a stroke.
	map.addEventListener("contextmenu", event => event.preventDefault());
}
