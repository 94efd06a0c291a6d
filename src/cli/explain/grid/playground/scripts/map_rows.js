// Reads the rows of a map in the forms that `explain grid` accepts.
import { FLOOR, WALL, WATER } from "./map.js";
import { MapFileError, checkCommas, hasRuns, marksOf, splitAtBrackets, wordsOf } from "./map_lines.js";
import { MAX_SIDE } from "./page.js";

const TEXT_MARKS = {
	".": FLOOR, "#": WALL, "~": WATER, "S": FLOOR, "G": FLOOR, "A": FLOOR, "B": FLOOR, "E": FLOOR,
	"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9,
};
const TEXT_ENDPOINTS = { S: "start", A: "start", G: "goal", B: "goal", E: "goal" };
const MATRIX_MARKS = { 0: FLOOR, 1: WALL };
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
		const unknown = marks.find(mark => terrainOf[mark] === undefined);
		if (unknown !== undefined) {
			const known = Object.keys(terrainOf).join("");
			throw new MapFileError(`Line ${line.number} contains "${unknown}", but a cell must be one of "${known}".`);
		}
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
	if (size !== null && (size.rows !== map.rows || size.cols !== map.cols)) {
		throw new MapFileError(`The file gives the size ${size.rows} × ${size.cols}, but its map is ${map.rows} × ${map.cols}.${hint}`);
	}
}

export function readMovingAi(lines) {
	const header = /^height(\d+)width(\d+)map$/.exec(lines.slice(1, 4).map(marksOf).join(""));
	if (header === null) {
		throw new MapFileError('A height, a width and the word "map" must follow the type.');
	}
	const map = readCells(lines.slice(4), MOVING_AI_MARKS, {}, "");
	checkStatedSize(map, { rows: Number(header[1]), cols: Number(header[2]) }, "");
	return map;
}

/** The first line as `rows cols`, unless it is a matrix's row of two cells. */
function statedSize(lines) {
	const numbers = lines.length === 0 ? null : /^(\d+) (\d+)$/.exec(wordsOf(lines[0]).join(" "));
	if (numbers === null) {
		return null;
	}
	const isOverOneCell = lines.length > 1 && marksOf(lines[1]).length === 1;
	const isMatrixRow = /^[01]{2}$/.test(marksOf(lines[0])) && !(marksOf(lines[0]) === "11" && isOverOneCell);
	return isMatrixRow ? null : { rows: Number(numbers[1]), cols: Number(numbers[2]) };
}

/** Without this check, `S 23 G` would be four cells, and a heading such as `3 3 2` could be a row. */
function checkCosts(lines) {
	const spaced = lines.find(line => /[2-9]/.test(line.text) && wordsOf(line).length > 1);
	if (spaced !== undefined && lines.some(hasRuns)) {
		throw new MapFileError(`On line ${spaced.number}, a cost is one digit. In a map with costs, put gaps between all cells or none.`);
	}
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

/** Reads a text map or a matrix of 0 and 1. Returns { map, notes }. */
export function readRows(lines) {
	const hasBrackets = lines.some(line => /[[{]/.test(line.text));
	const allRows = (hasBrackets ? splitAtBrackets(lines) : lines).filter(line => marksOf(line) !== "");
	const size = statedSize(allRows);
	const rows = size === null ? allRows : allRows.slice(1);
	if (rows.length > 0 && /^[01]/.test(marksOf(rows[0]))) {
		const matrix = readCells(rows, MATRIX_MARKS, {}, "");
		checkStatedSize(matrix, size, "");
		return { map: { ...matrix, start: 0, goal: matrix.cells.length - 1 }, notes: [] };
	}
	// Where commas or brackets separate the cells, a space cannot mean floor.
	const hasCommas = lines.some(line => line.text.includes(","));
	const hasSpaces = !hasBrackets && !hasCommas && rows.some(line => line.text.includes(" "));
	const hint = hasSpaces ? ` ${SPACES_HINT}` : "";
	checkCosts(rows);
	const map = readCells(rows, TEXT_MARKS, TEXT_ENDPOINTS, hint);
	checkStatedSize(map, size, hint);
	return { map, notes: hasSpaces && size === null ? checkSpaces(rows) : [] };
}
