// What the searches find on the present drawing. Nothing is computed twice for the same state.
import { rememberLast } from "./remember.js";
import { SEARCHES, heuristicOf } from "./rules.js";
import { Search } from "./search.js";
import { currentDrawing, shownMap, state } from "./state.js";

/** A map with more cells is searched when a stroke ends, so that drawing stays smooth. */
const MAX_LIVE_CELLS = 10000;
/** An overestimating heuristic can reopen cells so often that the page would freeze. */
export const MAX_EXPANSIONS = 3000000;

export function searchedMap() {
	const { map } = currentDrawing();
	return map.cells.length <= MAX_LIVE_CELLS ? shownMap() : map;
}

const runAllSearches = rememberLast((map, moves, heuristic) => {
	const results = {};
	for (const name of Object.keys(SEARCHES)) {
		const search = new Search(map, name, moves, heuristic);
		search.advanceTo(MAX_EXPANSIONS);
		const cost = search.isFinished && search.current !== null ? search.current.g : null;
		results[name] = { search, cost };
	}
	return results;
});

/** For each search's name: { search, cost }. Without a path, the cost is null. */
export function allResults() {
	const drawing = currentDrawing();
	return runAllSearches(searchedMap(), drawing.moves, heuristicOf(drawing));
}

export function totalSteps() {
	return allResults()[state.search].search.steps;
}

/** A second run of the chosen search, which playback advances step by step. */
let replay = { of: null, search: null };

/** The chosen search, as far as it has been played. */
export function shownSearch() {
	const whole = allResults()[state.search].search;
	if (state.step >= whole.steps) {
		return whole;
	}
	if (replay.of !== whole || replay.search.steps > state.step) {
		const drawing = currentDrawing();
		replay = { of: whole, search: new Search(whole.map, state.search, drawing.moves, heuristicOf(drawing)) };
	}
	replay.search.advanceTo(state.step);
	return replay.search;
}
