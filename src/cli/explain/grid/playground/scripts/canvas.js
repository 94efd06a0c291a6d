// Draws the map and the search. The markers and the cursor are elements above the canvas,
// so moving the pointer does not redraw the canvas.
import { WALL, WATER, isSwamp, nearestCell, placeOf } from "./map.js";
import { byId } from "./page.js";
import { rememberLast } from "./remember.js";
import { shownSearch } from "./results.js";
import { formatCost } from "./rules.js";
import { shownMap, state } from "./state.js";
import { SWAMP_COSTS } from "./tools.js";
import { centreOf, currentLayout, placeAt } from "./view.js";

const MIN_CELL_FOR_LINES = 6;
const MIN_CELL_FOR_SWAMP_COSTS = 12;
export const MIN_CELL_FOR_NUMBERS = 30;
const MIN_MARKER_SIZE = 14;
const MIN_CURSOR_SIZE = 8;

const pen = byId("canvas").getContext("2d");

function colourOf(name) {
	return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/** The colour under a swamp of this cost, as one 32-bit pixel of an ImageData. Cost 0 adds no swamp. */
function pixelOf(name, swampCost) {
	const sample = document.createElement("canvas").getContext("2d");
	sample.fillStyle = colourOf(name);
	sample.fillRect(0, 0, 1, 1);
	if (swampCost > 0) {
		// The search shows through. A more expensive swamp is darker.
		sample.globalAlpha = 0.25 + 0.05 * swampCost;
		sample.fillStyle = colourOf("swamp");
		sample.fillRect(0, 0, 1, 1);
	}
	return new Uint32Array(sample.getImageData(0, 0, 1, 1).data.buffer)[0];
}

/** The pixel of each terrain, for cells that have this colour on floor. */
function paletteOf(name) {
	const palette = new Uint32Array(WATER + 1).fill(pixelOf(name, 0));
	palette[WALL] = pixelOf("wall", 0);
	for (const cost of SWAMP_COSTS) {
		palette[cost] = pixelOf(name, cost);
	}
	return palette;
}

const UNREACHED_PALETTE = paletteOf("floor").with(WATER, pixelOf("water", 0));
const OPEN_PALETTE = paletteOf("open");
const EXPANDED_PALETTE = paletteOf("expanded");

/** Paints one pixel for each cell. The search may be null. */
export function paintCells(canvas, map, search) {
	const image = new ImageData(map.cols, map.rows);
	const pixels = new Uint32Array(image.data.buffer);
	for (let cell = 0; cell < pixels.length; cell++) {
		const node = search?.best[cell] ?? null;
		let palette = UNREACHED_PALETTE;
		if (node !== null) {
			palette = node.isOpen ? OPEN_PALETTE : EXPANDED_PALETTE;
		}
		pixels[cell] = palette[map.cells[cell]];
	}
	canvas.width = map.cols;
	canvas.height = map.rows;
	canvas.getContext("2d").putImageData(image, 0, 0);
}

const cellPicture = document.createElement("canvas");
/** A replay changes in place, so its count is an argument too. */
const paintCellPicture = rememberLast((map, search, _steps) => paintCells(cellPicture, map, search));

/** The first and the last place that the viewport shows. */
function visibleRange(map, viewport) {
	const first = nearestCell(map, placeAt({ x: 0, y: 0 }));
	const last = nearestCell(map, placeAt({ x: viewport.width, y: viewport.height }));
	return { first: placeOf(map, first), last: placeOf(map, last) };
}

function drawGridLines(layout, { first, last }) {
	pen.fillStyle = "#00000018";
	for (let row = first.row + 1; row <= last.row; row++) {
		pen.fillRect(layout.left, layout.top + row * layout.cellHeight - 0.5, layout.width, 1);
	}
	for (let col = first.col + 1; col <= last.col; col++) {
		pen.fillRect(layout.left + col * layout.cellWidth - 0.5, layout.top, 1, layout.height);
	}
}

function drawPath(layout, lastNode) {
	pen.strokeStyle = colourOf("path");
	pen.lineWidth = Math.max(2.5, Math.min(5, layout.cellSize * 0.16));
	pen.lineJoin = "round";
	pen.beginPath();
	for (let node = lastNode; node !== null; node = node.parent) {
		const { x, y } = centreOf(node.cell);
		pen.lineTo(x, y);
	}
	pen.stroke();
}

/** Writes `textOf(cell)` into each visible cell, at this offset from its top left corner. */
function writeInCells(map, layout, { first, last }, offset, textOf) {
	for (let row = first.row; row <= last.row; row++) {
		for (let col = first.col; col <= last.col; col++) {
			const text = textOf(row * map.cols + col);
			if (text !== "") {
				const x = layout.left + col * layout.cellWidth + offset.x;
				const y = layout.top + row * layout.cellHeight + offset.y;
				pen.fillText(text, x, y, layout.cellWidth - 4);
			}
		}
	}
}

/** The numbers stand in the corners, so that the path and the markers do not hide them. */
function drawNumbers(map, search, layout, range) {
	pen.fillStyle = "#111";
	const font = `${Math.max(10, Math.round(layout.cellSize * 0.25))}px system-ui, sans-serif`;
	if (layout.cellSize >= MIN_CELL_FOR_NUMBERS) {
		pen.font = font;
		pen.textAlign = "left";
		pen.textBaseline = "top";
		const priorityOf = cell => (search.best[cell] === null ? "" : formatCost(search.best[cell].priority, 1));
		writeInCells(map, layout, range, { x: 2, y: 2 }, priorityOf);
	}
	if (layout.cellSize >= MIN_CELL_FOR_SWAMP_COSTS) {
		pen.font = `bold ${font}`;
		pen.textAlign = "right";
		pen.textBaseline = "bottom";
		const costOf = cell => (isSwamp(map.cells[cell]) ? String(map.cells[cell]) : "");
		writeInCells(map, layout, range, { x: layout.cellWidth - 3, y: layout.cellHeight }, costOf);
	}
}

const drawCanvas = rememberLast((map, search, steps, layout, viewport) => {
	paintCellPicture(map, search, steps);
	// Setting the size also clears the canvas.
	pen.canvas.width = Math.round(viewport.width * viewport.pixelRatio);
	pen.canvas.height = Math.round(viewport.height * viewport.pixelRatio);
	pen.scale(viewport.pixelRatio, viewport.pixelRatio);
	// Without smoothing, a wall that is thinner than one pixel could disappear.
	pen.imageSmoothingEnabled = layout.cellSize * viewport.pixelRatio < 1;
	pen.drawImage(cellPicture, layout.left, layout.top, layout.width, layout.height);

	const range = visibleRange(map, viewport);
	if (layout.cellSize >= MIN_CELL_FOR_LINES) {
		drawGridLines(layout, range);
	}
	drawPath(layout, search.current);
	drawNumbers(map, search, layout, range);
});

function positionElement(id, centre, width, height) {
	const { style } = byId(id);
	style.width = `${width}px`;
	style.height = `${height}px`;
	style.translate = `${centre.x - width / 2}px ${centre.y - height / 2}px`;
}

export function markerSize() {
	const { cellSize } = currentLayout();
	const share = cellSize >= MIN_CELL_FOR_NUMBERS ? 0.5 : 0.8;
	return Math.max(MIN_MARKER_SIZE, cellSize * share);
}

/** A null cell hides the outline. */
function outlineCell(id, cell) {
	const { cellWidth, cellHeight } = currentLayout();
	byId(id).hidden = cell === null;
	if (cell !== null) {
		positionElement(id, centreOf(cell), Math.max(MIN_CURSOR_SIZE, cellWidth), Math.max(MIN_CURSOR_SIZE, cellHeight));
	}
}

export function renderMap() {
	const map = shownMap();
	const layout = currentLayout();
	const search = shownSearch();
	drawCanvas(map, search, search.steps, layout, state.viewport);

	const middle = { x: layout.left + layout.width / 2, y: layout.top + layout.height / 2 };
	positionElement("frame", middle, layout.width, layout.height);
	positionElement("start", centreOf(map.start), markerSize(), markerSize());
	positionElement("goal", centreOf(map.goal), markerSize(), markerSize());
	outlineCell("cursor", state.cursor);
	outlineCell("pointed", state.pointedCell);
}
