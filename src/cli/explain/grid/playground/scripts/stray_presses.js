// Recognises a press on the map that the user did not mean as a stroke.
import { byId } from "./page.js";
import { distance } from "./view.js";

/** A press so soon after a click, and so near to it, is the second half of a double tap. */
const DOUBLE_TAP = { milliseconds: 500, pixels: 30 };
/** The flicks of a user who scrolls come sooner than this after the page has moved. */
const SCROLL_MILLISECONDS = 500;
/** A hand that holds a pen is still near the screen for this long after the pen has left it. */
const PALM_MILLISECONDS = 1000;

/** The last click outside the map, or null. */
let lastClick = null;
let lastScrollTime = -Infinity;
let lastPenTime = -Infinity;

/** A button can close a dialog or scroll the page, so that a second tap on it lands on the map. */
export function isSecondTap(event) {
	return lastClick !== null
		&& event.timeStamp - lastClick.timeStamp < DOUBLE_TAP.milliseconds
		&& distance(event, lastClick) < DOUBLE_TAP.pixels;
}

/** While the user scrolls, the map can slide under the finger. */
export function isScrollingTouch(event) {
	return event.pointerType === "touch" && event.timeStamp - lastScrollTime < SCROLL_MILLISECONDS;
}

export function isPalm(event) {
	return event.pointerType === "touch" && event.timeStamp - lastPenTime < PALM_MILLISECONDS;
}

export function noteScroll(event) {
	lastScrollTime = Math.max(lastScrollTime, event.timeStamp);
}

function notePen(event) {
	if (event.pointerType === "pen") {
		lastPenTime = event.timeStamp;
	}
}

function noteClick(event) {
	if (event.target !== byId("map")) {
		lastClick = event;
	}
}

export function listenForStrayPresses() {
	document.addEventListener("click", noteClick);
	document.addEventListener("scroll", noteScroll);
	for (const type of ["pointerdown", "pointermove", "pointerup"]) {
		document.addEventListener(type, notePen);
	}
}
