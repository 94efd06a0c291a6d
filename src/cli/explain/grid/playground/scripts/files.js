// The buttons that make, clear, save and load maps.
import { GIVEN_DRAWING } from "./given.js";
import { editDrawing, record } from "./history.js";
import { emptyMap, isSameDrawing, withoutWallsAndSwamps } from "./map.js";
import { readMapFile, writeMapFile } from "./map_file.js";
import { MapFileError } from "./map_lines.js";
import { MAX_SIDE, byId, scrollToNote } from "./page.js";
import { heuristicOf } from "./rules.js";
import { countOf } from "./sentences.js";
import { currentDrawing, currentWork, update } from "./state.js";
import { newSnapshot } from "./storage.js";

const SAVED_NAME = "map.txt";
const MAX_FILE_MEGABYTES = 10;

/** On an upright phone, the buttons that change the whole map are far below it. */
function scrollToMap() {
	byId("board").scrollIntoView({ block: "nearest" });
}

/** If the window is too small for both, the message is shown with the lower part of the map. */
export function openSnapshot(snapshot, text) {
	const isLeftBehind = currentWork().key !== null && currentWork() !== snapshot.work;
	record(snapshot, { text: isLeftBehind ? `${text} Your previous drawing is under My drawings.` : text });
	scrollToMap();
	scrollToNote("status");
}

/** A drawing that is already shown does not become a second item of My drawings. */
function beginWork(drawing, text) {
	const isShown = isSameDrawing(drawing, currentDrawing());
	openSnapshot(isShown ? { work: currentWork(), drawing } : newSnapshot(drawing), text);
}

export function clearMap() {
	editDrawing({ map: withoutWallsAndSwamps(currentDrawing().map) });
	scrollToMap();
}

export function returnToGivenMap() {
	beginWork(GIVEN_DRAWING, "This is the map that came with the page.");
}

export function askForSize() {
	const { rows, cols } = currentDrawing().map;
	byId("rows").value = rows;
	byId("cols").value = cols;
	update({ sizeError: "" });
	byId("size-dialog").showModal();
	byId("rows").select();
}

function findSizeError(rows, cols) {
	if (![rows, cols].every(side => Number.isInteger(side) && side >= 1)) {
		return `The rows and the columns must be whole numbers from 1 to ${MAX_SIDE}.`;
	}
	if (Math.max(rows, cols) > MAX_SIDE) {
		return `This map is too large. A map can have at most ${MAX_SIDE} rows and ${MAX_SIDE} columns.`;
	}
	if (rows * cols < 2) {
		return "A map needs at least two cells, one for the start and one for the goal.";
	}
	return "";
}

export function createMap() {
	const rows = byId("rows").valueAsNumber;
	const cols = byId("cols").valueAsNumber;
	const sizeError = findSizeError(rows, cols);
	update({ sizeError });
	if (sizeError === "") {
		byId("size-dialog").close();
		const drawing = { ...currentDrawing(), name: "New map", map: emptyMap(rows, cols) };
		beginWork(drawing, "The new map is ready.");
	}
}

export function saveMap() {
	const drawing = currentDrawing();
	const link = document.createElement("a");
	link.href = URL.createObjectURL(new Blob([writeMapFile(drawing)], { type: "text/plain" }));
	link.download = SAVED_NAME;
	link.click();
	const text = `Look for ${SAVED_NAME} in your downloads. This command gives the same costs and counts. `
		+ "If the file got another name, use that name.";
	const command = `astar-kit explain grid ${SAVED_NAME} --moves ${drawing.moves} --heuristic ${heuristicOf(drawing)}`;
	update({ message: { text, command } });
	scrollToNote("status");
}

async function textOfFile(file) {
	if (file.size > MAX_FILE_MEGABYTES * 1e6) {
		throw new MapFileError(`The file is larger than ${MAX_FILE_MEGABYTES} MB.`);
	}
	try {
		return await file.text();
	} catch {
		throw new MapFileError("The browser could not read the file.");
	}
}

export async function loadMap(file) {
	try {
		const { drawing, notes } = readMapFile(file.name, await textOfFile(file));
		const size = `${countOf(drawing.map.rows, "row")} and ${countOf(drawing.map.cols, "column")}`;
		beginWork(drawing, [`The loaded map has ${size}.`, ...notes].join(" "));
	} catch (error) {
		if (!(error instanceof MapFileError)) {
			throw error;
		}
		const text = `The page cannot load ${file.name}. ${error.message} Your map has not changed.`;
		update({ message: { text, isError: true } });
		scrollToNote("status");
	}
}
