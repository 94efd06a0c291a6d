// Shows the chosen search one step after another.
import { allResults, totalSteps } from "./results.js";
import { state, update } from "./state.js";

/** The choices for `state.speed`. */
export const SPEEDS = [null, 1, 5, 20, 100, 1000, 10000];
const TICKS_PER_SECOND = 20;
/** The automatic speed plays the longest of the four searches in this time, but never slower than the minimum. */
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

/** All four searches get the same speed, so a search that does less work ends sooner. */
function automaticSpeed() {
	const mostSteps = Math.max(...Object.values(allResults()).map(({ search }) => search.steps));
	return Math.max(MIN_AUTOMATIC_SPEED, mostSteps / AUTOMATIC_SECONDS);
}

function tick() {
	if (!state.isPlaying) {
		clearInterval(timer);
		return;
	}
	if (state.draft !== null) {
		return; // The search waits while the user draws.
	}
	leftover += state.speed ?? automaticSpeed();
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
