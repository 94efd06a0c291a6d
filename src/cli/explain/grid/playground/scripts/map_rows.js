// Reads the rows of a map in the forms that `explain grid` accepts.
import { FLOOR, WALL, WATER, isSameSize } from "./map.js";
import { formOf, statedSize } from "./map_form.js";
import { MapFileError, checkCommas, checkMarks, hasRuns, marksOf, splitAtBrackets } from "./map_lines.js";
import { MAX_SIDE } from "./page.js";

const SWAMP_MARKS = { 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9 };
const MARKS_OF_FORM = {
	text: { ".": FLOOR, "#": WALL, "~": WATER, "S": FLOOR, "G": FLOOR, "A": FLOOR, "B": FLOOR, "E": FLOOR, ...SWAMP_MARKS },
	maze: { 0: FLOOR, 1: WALL },
	costs: { 1: FLOOR, ...SWAMP_MARKS },
};
const TEXT_ENDPOINTS = { S: "start", A: "start", G: "goal", B: "goal", E: "goal" };
const MOVING_AI_MARKS = { ".": FLOOR, "G": FLOOR, "S": FLOOR, "@": WALL, "O": WALL, "T": WALL, "W": WATER };
const SPACES_HINT = 'Spaces are not cells, so write floor as ".".';

/** An endpoint that the rows do not mark is null. */
function readCells(lines, terrainOf, endpointOf, hint) {
	if (lines.length === 0) {
		throw new MapFileError("The file contains no map.");
	}
	const rows = lines.length;
	const cols = marksOf(lines[0]).length;
	if (Math.max(rows, cols) > MAX_SIDE) {
		throw new MapFileError(`The map is ${rows} × ${cols}, but the limit is ${MAX_SIDE} rows and ${MAX_SIDE} columns.`);
	}
	const map = { rows, cols, cells: new Uint8Array(rows * cols), start: null, goal: null };
	for (const [row, line] of lines.entries()) {
		checkCommas(line);
		const marks = [...marksOf(line)];
		if (marks.length !== cols) {
			throw new MapFileError(`The row on line ${line.number} has length ${marks.length}, but the first row has length ${cols}.${hint}`);
		}
		for (const [col, mark] of marks.entries()) {
			map.cells[row * cols + col] = terrainOf[mark];
			const endpoint = endpointOf[mark];
			if (endpoint !== undefined) {
				if (map[endpoint] !== null) {
					throw new MapFileError(`Line ${line.number} contains a second ${endpoint}.`);
				}
				map[endpoint] = row * cols + col;
			}
		}
	}
	return map;
}

function checkStatedSize(map, size, hint) {
	if (size !== null && !isSameSize(size, map)) {
		throw new MapFileError(`The file gives the size ${size.rows} × ${size.cols}, but its map is ${map.rows} × ${map.cols}.${hint}`);
	}
}

export function readMovingAi(lines) {
	const header = /^height(\d+)width(\d+)map$/.exec(lines.slice(1, 4).map(marksOf).join(""));
	if (header === null) {
		throw new MapFileError('A height, a width and the word "map" must follow the type.');
	}
	checkMarks(lines.slice(4), Object.keys(MOVING_AI_MARKS).join(""));
	const map = readCells(lines.slice(4), MOVING_AI_MARKS, {}, "");
	checkStatedSize(map, { rows: Number(header[1]), cols: Number(header[2]) }, "");
	return map;
}

/** Spaces were skipped, but in a map without dots they may have been meant as floor. Returns warnings. */
function checkSpaces(lines) {
	const isSplit = line => line.text.trim().includes(" ");
	if (lines.some(line => line.text.includes("."))) {
		return lines.some(line => isSplit(line) && hasRuns(line)) ? [SPACES_HINT] : [];
	}
	const indentOf = line => line.text.search(/\S/);
	const margin = Math.min(...lines.map(indentOf));
	const doubtful = lines.find(line => isSplit(line) || indentOf(line) !== margin);
	if (doubtful !== undefined) {
		throw new MapFileError(`Line ${doubtful.number} contains spaces that may mean floor. ${SPACES_HINT}`);
	}
	return [SPACES_HINT];
}

/** Reads a text map or a matrix. Returns { map, notes }. */
export function readRows(lines) {
	const hasBrackets = lines.some(line => /[[{]/.test(line.text));
	const allRows = (hasBrackets ? splitAtBrackets(lines) : lines).filter(line => marksOf(line) !== "");
	const notes = [];
	const size = statedSize(allRows, notes);
	const rows = size === null ? allRows : allRows.slice(1);
	const form = formOf(rows);
	// Where commas or brackets separate the cells, a space cannot mean floor.
	const hasCommas = lines.some(line => line.text.includes(","));
	const hasSpaces = form === "text" && !hasBrackets && !hasCommas && rows.some(line => line.text.includes(" "));
	const hint = hasSpaces ? ` ${SPACES_HINT}` : "";
	const map = readCells(rows, MARKS_OF_FORM[form], TEXT_ENDPOINTS, hint);
	checkStatedSize(map, size, hint);
	if (hasSpaces && size === null) {
		notes.push(...checkSpaces(rows));
	}
	if (form === "maze" && !map.cells.includes(FLOOR)) {
		notes.push("Each 1 is read as a wall, and not as a cost. For floor that costs 1, write 0.");
	}
	return { map: form === "text" ? map : { ...map, start: 0, goal: map.cells.length - 1 }, notes };
}
