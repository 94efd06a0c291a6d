// The text in which the browser stores a work. Each undo step holds only the cells that it changed,
// so the whole history of a large map is small enough to store.
import { readMapFile } from "./map_file.js";
import { MAX_SIDE } from "./page.js";
import { HEURISTICS, MOVES } from "./rules.js";

/** The letter at index t stands for terrain t. A number before a letter repeats it. */
const CELL_LETTERS = "abcdefghijk";
const UNCHANGED_LETTER = "z";

function encodeCells(cells, previous) {
	const letterAt = cell => (cells[cell] === previous[cell] ? UNCHANGED_LETTER : CELL_LETTERS[cells[cell]]);
	const runs = [];
	let first = 0;
	for (let next = 1; next <= cells.length; next++) {
		if (next === cells.length || letterAt(next) !== letterAt(first)) {
			const count = next - first;
			runs.push(count === 1 ? letterAt(first) : `${count}${letterAt(first)}`);
			first = next;
		}
	}
	return runs.join("");
}

function decodeCells(text, length, previous) {
	const cells = new Uint8Array(length);
	cells.set(previous.subarray(0, length));
	let first = 0;
	for (const [, count, letter] of text.matchAll(/(\d*)([a-z])/g)) {
		const next = first + Number(count || 1);
		if (letter !== UNCHANGED_LETTER) {
			cells.fill(CELL_LETTERS.indexOf(letter), first, next);
		}
		first = next;
	}
	return cells;
}

const NO_CELLS = new Uint8Array(0);
/** For each drawing: { previous, step }. With this, a change does not encode the older steps again. */
const encodedSteps = new WeakMap();

function encodeStep(drawing, previous) {
	if (encodedSteps.get(drawing)?.previous !== previous) {
		const map = { ...drawing.map, cells: encodeCells(drawing.map.cells, previous) };
		encodedSteps.set(drawing, { previous, step: { ...drawing, map } });
	}
	return encodedSteps.get(drawing).step;
}

export function encodeWork({ history, drawing }) {
	const steps = history.map((version, i) => encodeStep(version, history[i - 1]?.map.cells ?? NO_CELLS));
	return JSON.stringify({ steps, position: history.indexOf(drawing) });
}

/** Whether the page can show this step. */
function isSound({ map, moves, heuristic }) {
	const isBelow = (number, limit) => Number.isInteger(number) && number >= 0 && number < limit;
	return [map.rows, map.cols].every(side => isBelow(side, MAX_SIDE + 1))
		&& [map.start, map.goal].every(cell => isBelow(cell, map.rows * map.cols))
		&& !/[^\da-kz]/.test(map.cells)
		&& Object.hasOwn(MOVES, moves)
		&& (heuristic === null || Object.hasOwn(HEURISTICS, heuristic));
}

function decodeSteps(steps) {
	const history = [];
	for (const step of steps) {
		if (!isSound(step)) {
			throw new Error("A stored step is damaged.");
		}
		const { rows, cols } = step.map;
		const previous = history.at(-1)?.map.cells ?? NO_CELLS;
		const drawing = { ...step, map: { ...step.map, cells: decodeCells(step.map.cells, rows * cols, previous) } };
		encodedSteps.set(drawing, { previous, step });
		history.push(drawing);
	}
	return history;
}

/** Returns { history, drawing }. It throws an error if the text is damaged. */
export function decodeWork(text) {
	// Version 0.1 stored `files`, with a whole map file for each step.
	const { steps, files, position } = JSON.parse(text);
	const history = files?.map(file => readMapFile(file.name, file.text).drawing) ?? decodeSteps(steps);
	if (history[position] === undefined) {
		throw new Error("The stored drawing is damaged.");
	}
	return { history, drawing: history[position] };
}
