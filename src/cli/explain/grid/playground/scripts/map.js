// A map is { rows, cols, cells, start, goal }. Cells are numbered row by row.
// A drawing is { name, map, moves, heuristic }.
// An edit returns a new map, so the undo history can keep the old one.

// A terrain from 2 to 9 is a swamp that costs so much to enter. The browser stores these numbers.
export const WALL = 0;
export const FLOOR = 1;
export const WATER = 10;

export function isSwamp(terrain) {
	return terrain > FLOOR && terrain < WATER;
}

export function entryCost(terrain) {
	return isSwamp(terrain) ? terrain : 1;
}

export function clamp(value, least, most) {
	return Math.max(least, Math.min(most, value));
}

export function placeOf(map, cell) {
	return { row: Math.floor(cell / map.cols), col: cell % map.cols };
}

/** The cell in the form that --from and --to take. */
export function nameOfCell(map, cell) {
	const { row, col } = placeOf(map, cell);
	return `${row},${col}`;
}

export function isInside(map, { row, col }) {
	return row >= 0 && row < map.rows && col >= 0 && col < map.cols;
}

/** The row and the column may have fractions, and they may lie outside the map. */
export function nearestCell(map, { row, col }) {
	const nearestRow = clamp(Math.floor(row), 0, map.rows - 1);
	const nearestCol = clamp(Math.floor(col), 0, map.cols - 1);
	return nearestRow * map.cols + nearestCol;
}

export function emptyMap(rows, cols) {
	const middleRow = Math.floor(rows / 2) * cols;
	const margin = Math.floor(cols / 6);
	const map = { rows, cols, cells: new Uint8Array(rows * cols).fill(FLOOR) };
	if (cols < 4) {
		return { ...map, start: 0, goal: rows * cols - 1 };
	}
	return { ...map, start: middleRow + margin, goal: middleRow + cols - 1 - margin };
}

export function isSameSize(a, b) {
	return a.rows === b.rows && a.cols === b.cols;
}

function isSameMap(a, b) {
	if (!isSameSize(a, b) || a.start !== b.start || a.goal !== b.goal) {
		return false;
	}
	return a.cells === b.cells || a.cells.every((terrain, cell) => terrain === b.cells[cell]);
}

export function isSameDrawing(a, b) {
	return a.name === b.name && a.moves === b.moves && a.heuristic === b.heuristic && isSameMap(a.map, b.map);
}

function isEndpoint(map, cell) {
	return cell === map.start || cell === map.goal;
}

/** `paint` turns an old terrain into a new one. Water stays, and no wall is built on an endpoint. */
export function withPaint(map, targets, paint) {
	const changing = targets.filter(cell => {
		const terrain = paint(map.cells[cell]);
		const isProtected = map.cells[cell] === WATER || (terrain === WALL && isEndpoint(map, cell));
		return !isProtected && map.cells[cell] !== terrain;
	});
	if (changing.length === 0) {
		return map;
	}
	const cells = map.cells.slice();
	for (const cell of changing) {
		cells[cell] = paint(map.cells[cell]);
	}
	return { ...map, cells };
}

/** `endpoint` is "start" or "goal". It does not move onto a wall or onto the other endpoint. */
export function withEndpoint(map, endpoint, cell) {
	if (map.cells[cell] === WALL || isEndpoint(map, cell)) {
		return map;
	}
	return { ...map, [endpoint]: cell };
}

export function withoutWallsAndSwamps(map) {
	return { ...map, cells: map.cells.map(terrain => (terrain === WATER ? WATER : FLOOR)) };
}
