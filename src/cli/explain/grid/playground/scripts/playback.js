// Shows the chosen search one expansion after another.
import { totalSteps } from "./results.js";
import { state, update } from "./state.js";

const TICK_MILLISECONDS = 70;
/** A long search takes several steps in each tick, so that it plays in about ten seconds. */
const MAX_TICKS = 150;

let timer = null;

function shownStep() {
	return Math.min(state.step, totalSteps());
}

/** The cursor is hidden, so that the line under the map follows the search. */
export function pauseAt(step) {
	clearInterval(timer);
	const isAtEnd = step >= totalSteps();
	update({ step: isAtEnd ? Infinity : Math.max(step, 0), isPlaying: false, isCursorShown: false });
}

function tick() {
	if (!state.isPlaying) {
		clearInterval(timer);
		return;
	}
	if (state.draft !== null) {
		return; // The search waits while the user draws.
	}
	const step = state.step + Math.ceil(totalSteps() / MAX_TICKS);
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
	timer = setInterval(tick, TICK_MILLISECONDS);
	update({ step: stepToContinueFrom(), isPlaying: true, isCursorShown: false });
}

export function stepForward() {
	pauseAt(stepToContinueFrom() + 1);
}

export function stepBack() {
	pauseAt(shownStep() - 1);
}
