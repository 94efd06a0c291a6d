// Shows the chosen search one expansion after another.
import { totalSteps } from "./results.js";
import { state, update } from "./state.js";

/** The choices for `state.speed`. */
export const SPEEDS = [null, 1, 5, 20, 100, 1000, 10000];
const TICKS_PER_SECOND = 20;
/** The automatic speed plays a search in this time, but a short search is not played slower than the minimum. */
const AUTOMATIC_SECONDS = 10;
const MIN_AUTOMATIC_SPEED = 2;

let timer = null;
/** The part of a step that the earlier ticks have left over, multiplied by TICKS_PER_SECOND. */
let leftover = 0;

function shownStep() {
	return Math.min(state.step, totalSteps());
}

export function pauseAt(step) {
	clearInterval(timer);
	const isAtEnd = step >= totalSteps();
	update({ step: isAtEnd ? Infinity : Math.max(step, 0), isPlaying: false });
}

function tick() {
	if (!state.isPlaying) {
		clearInterval(timer);
		return;
	}
	if (state.draft !== null) {
		return; // The search waits while the user draws.
	}
	leftover += state.speed ?? Math.max(MIN_AUTOMATIC_SPEED, totalSteps() / AUTOMATIC_SECONDS);
	const step = state.step + Math.floor(leftover / TICKS_PER_SECOND);
	leftover %= TICKS_PER_SECOND;
	if (step >= totalSteps()) {
		pauseAt(step);
	} else {
		update({ step });
	}
}

/** A finished search starts again from the beginning. */
function stepToContinueFrom() {
	return state.step < totalSteps() ? state.step : 0;
}

export function playOrPause() {
	if (state.isPlaying) {
		pauseAt(state.step);
		return;
	}
	clearInterval(timer);
	leftover = 0;
	timer = setInterval(tick, 1000 / TICKS_PER_SECOND);
	update({ step: stepToContinueFrom(), isPlaying: true });
}

export function stepForward() {
	pauseAt(stepToContinueFrom() + 1);
}

export function stepBack() {
	pauseAt(shownStep() - 1);
}
