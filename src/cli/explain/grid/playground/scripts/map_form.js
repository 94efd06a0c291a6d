// Decides what the digits in a map file mean: a size, the floor and walls of a maze, or costs.
import { isSameSize } from "./map.js";
import { MapFileError, checkMarks, hasRuns, marksOf, wordsOf } from "./map_lines.js";

/** Returns "maze" for a matrix of 0 and 1, "costs" for a matrix of 1 to 9, and otherwise "text". */
export function formOf(lines) {
	checkMarks(lines, ".#~SAGEB0123456789");
	checkCosts(lines);
	const firstWith = pattern => lines.find(line => pattern.test(line.text));
	if (firstWith(/[.#~SAGEB]/) !== undefined) {
		const doubtful = firstWith(/[01]/);
		if (doubtful !== undefined) {
			throw new MapFileError(`The 0 or 1 on line ${doubtful.number} may be a cell of a maze or a cost. `
				+ 'In a map that is not all digits, write floor as "." and a wall as "#".');
		}
		return "text";
	}
	const floor = firstWith(/0/);
	const swamp = firstWith(/[2-9]/);
	if (floor !== undefined && swamp !== undefined) {
		throw new MapFileError(`Line ${floor.number} has a 0, as in a maze of 0 and 1. `
			+ `Line ${swamp.number} has a digit above 1, as in a matrix of costs from 1 to 9. A matrix cannot be both.`);
	}
	return swamp === undefined ? "maze" : "costs";
}

/** Without this check, `S 23 G` would be four cells, and a heading such as `3 3 2` could be a row. */
function checkCosts(lines) {
	const spaced = lines.find(line => /[2-9]/.test(line.text) && wordsOf(line).length > 1);
	if (spaced !== undefined && lines.some(hasRuns)) {
		throw new MapFileError(`On line ${spaced.number}, a cost is one digit. In a map with costs, put gaps between all cells or none.`);
	}
}

/** One number is a row if it is as long as the next row. `found` is the size of what follows it. */
function isNumberASize(first, stated, found, notes) {
	if (found.rows === 0 || found.cols === marksOf(first).length) {
		if (stated.rows === 1 && isSameSize(stated, found)) {
			notes.push(`The 1 on line ${first.number} is read as a row. If it is the size, write "1 1".`);
		}
		return false;
	}
	if (!isSameSize(stated, found)) {
		const side = marksOf(first);
		throw new MapFileError(`If line ${first.number} is a size, the map below must be ${side} × ${side}, `
			+ `but it is ${found.rows} × ${found.cols}. If it is a row, it must have length ${found.cols}, like the next row.`);
	}
	return true;
}

/** Two numbers may also be the first row of a matrix with two columns. */
function isPairASize(lines, stated, found, notes) {
	if (/^[01]{2}$/.test(marksOf(lines[0]))) {
		return marksOf(lines[0]) === "11" && found.cols === 1;
	}
	if (!lines.every(line => /^[1-9] [1-9]$/.test(wordsOf(line).join(" ")))) {
		return true;
	}
	if (isSameSize(stated, found)) {
		notes.push(`The numbers on line ${lines[0].number} are read as the size. If they are costs, write every row without gaps.`);
	}
	return isSameSize(stated, found);
}

/** The size that the first line gives, or null if that line belongs to the map. A doubt is added to `notes`. */
export function statedSize(lines, notes) {
	const numbers = lines.length === 0 ? null : /^(\d{1,19})(?: (\d+))?$/.exec(wordsOf(lines[0]).join(" "));
	if (numbers === null) {
		return null;
	}
	const [, rows, cols] = numbers;
	const stated = { rows: Number(rows), cols: Number(cols ?? rows) };
	const found = { rows: lines.length - 1, cols: lines.length > 1 ? marksOf(lines[1]).length : 0 };
	const isSize = cols === undefined ? isNumberASize(lines[0], stated, found, notes) : isPairASize(lines, stated, found, notes);
	return isSize ? stated : null;
}
