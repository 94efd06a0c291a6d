// The map that `explain grid --html` wrote into this page.
import { readMapFile } from "./map_file.js";
import { byId } from "./page.js";
import { matchingHeuristic } from "./rules.js";

/** The 32-bit FNV-1a hash. */
function hashOf(text) {
	let hash = 0x811c9dc5;
	for (let i = 0; i < text.length; i++) {
		hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
	}
	return hash >>> 0;
}

/** Pages on a disk may share one storage. Each file, and each map written to it, has its own id. */
export const PAGE_ID = `${location.pathname} ${hashOf(byId("given").textContent)}`;

function readGivenDrawing() {
	const { drawing } = readMapFile(byId("name").textContent, byId("given").textContent);
	// The command always names a heuristic. The matching one is not taken as the user's choice.
	const isAutomatic = drawing.heuristic === matchingHeuristic(drawing.moves);
	return isAutomatic ? { ...drawing, heuristic: null } : drawing;
}

export const GIVEN_DRAWING = readGivenDrawing();
