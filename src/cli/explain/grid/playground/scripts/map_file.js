// A map file has setting lines such as `moves 8`, and then the rows of the map.
import { FLOOR, WALL, WATER, isInside, nameOfCell } from "./map.js";
import { MapFileError, linesOf } from "./map_lines.js";
import { readMovingAi, readRows } from "./map_rows.js";
import { HEURISTICS, MOVES } from "./rules.js";

const SETTING_NAMES = ["moves", "heuristic", "from", "to"];
const ENDPOINTS = [
	{ endpoint: "start", letter: "S", setting: "from" },
	{ endpoint: "goal", letter: "G", setting: "to" },
];
/** The mark of a swamp is its cost. */
const MARK_OF_TERRAIN = { [FLOOR]: ".", [WALL]: "#", [WATER]: "~" };

/** Returns the value of each setting, and the lines that follow the settings. */
function splitSettings(lines) {
	const settings = {};
	let count = 0;
	for (const { number, text } of lines) {
		const [name] = text.trim().split(/\s/, 1);
		if (!SETTING_NAMES.includes(name)) {
			break;
		}
		if (name in settings) {
			throw new MapFileError(`On line ${number}, the setting "${name}" appears for the second time.`);
		}
		settings[name] = text.trim().slice(name.length).trim();
		count += 1;
	}
	return { settings, rows: lines.slice(count) };
}

function readChoice(settings, name, choices) {
	if (name in settings && !Object.hasOwn(choices, settings[name])) {
		throw new MapFileError(`The setting "${name}" must be one of ${Object.keys(choices).join(", ")}.`);
	}
	return settings[name] ?? null;
}

function readCell(settings, name, map) {
	const numbers = /^(\d+)\s*,\s*(\d+)$/.exec(settings[name]);
	if (numbers === null) {
		throw new MapFileError(`The setting "${name}" must be a row and a column, such as 0,3.`);
	}
	const row = Number(numbers[1]);
	const col = Number(numbers[2]);
	if (!isInside(map, { row, col })) {
		throw new MapFileError(`The setting "${name}" names a cell outside the map.`);
	}
	return row * map.cols + col;
}

/** A missing start goes on the first free cell, and a missing goal on the last. */
function spareCell(map, endpoint) {
	const isFree = (terrain, cell) => terrain === FLOOR && cell !== map.start && cell !== map.goal;
	if (endpoint === "start") {
		return Math.max(map.cells.findIndex(isFree), 0);
	}
	const cell = map.cells.findLastIndex(isFree);
	return cell >= 0 ? cell : map.cells.length - 1;
}

/** Returns { drawing, notes }, where the notes are sentences for the user. Throws a MapFileError. */
export function readMapFile(name, fileText) {
	if (fileText.includes("\0") || fileText.includes("\ufffd")) {
		throw new MapFileError("The file is not UTF-8 text.");
	}
	const { settings, rows } = splitSettings(linesOf(fileText));
	const isMovingAi = /^\s*type\b/.test(rows[0]?.text ?? "");
	const { map, notes } = isMovingAi ? { map: readMovingAi(rows), notes: [] } : readRows(rows);

	for (const { endpoint, setting } of ENDPOINTS) {
		if (setting in settings) {
			map[endpoint] = readCell(settings, setting, map);
		}
	}
	for (const { endpoint } of ENDPOINTS) {
		if (map[endpoint] === null) {
			map[endpoint] = spareCell(map, endpoint);
			notes.push(`The file has no ${endpoint}, so the page put it on cell ${nameOfCell(map, map[endpoint])}.`);
		}
	}
	const moves = readChoice(settings, "moves", MOVES) ?? (isMovingAi ? "octile" : "4");
	const heuristic = readChoice(settings, "heuristic", HEURISTICS);
	return { drawing: { name, map, moves, heuristic }, notes };
}

/** An automatic heuristic gets no line, because the command then chooses the same one. */
export function writeMapFile({ map, moves, heuristic }) {
	const lines = [`moves ${moves}`];
	if (heuristic !== null) {
		lines.push(`heuristic ${heuristic}`);
	}
	const marks = Array.from(map.cells, terrain => MARK_OF_TERRAIN[terrain] ?? String(terrain));
	for (const { endpoint, letter, setting } of ENDPOINTS) {
		// A letter means floor, so it would hide any other terrain or the other letter.
		if (marks[map[endpoint]] === MARK_OF_TERRAIN[FLOOR]) {
			marks[map[endpoint]] = letter;
		} else {
			lines.push(`${setting} ${nameOfCell(map, map[endpoint])}`);
		}
	}
	for (let row = 0; row < map.rows; row++) {
		lines.push(marks.slice(row * map.cols, (row + 1) * map.cols).join(""));
	}
	return lines.join("\n") + "\n";
}
