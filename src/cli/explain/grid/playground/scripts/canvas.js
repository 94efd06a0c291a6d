// Draws the map and the search. The markers and the cursor are elements above the canvas,
// so moving the pointer does not redraw the canvas.
import { FLOOR, WALL, WATER, nearestCell, placeOf } from "./map.js";
import { byId } from "./page.js";
import { rememberLast } from "./remember.js";
import { shownSearch } from "./results.js";
import { formatCost } from "./rules.js";
import { shownMap, state } from "./state.js";
import { centreOf, currentLayout, placeAt } from "./view.js";

const MIN_CELL_FOR_LINES = 6;
export const MIN_CELL_FOR_NUMBERS = 30;
const MIN_MARKER_SIZE = 14;
const MIN_CURSOR_SIZE = 8;

const pen = byId("canvas").getContext("2d");

function colourOf(name) {
	return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/** The colour as one 32-bit pixel of an ImageData. */
function pixelOf(name) {
	const sample = document.createElement("canvas").getContext("2d");
	sample.fillStyle = colourOf(name);
	sample.fillRect(0, 0, 1, 1);
	return new Uint32Array(sample.getImageData(0, 0, 1, 1).data.buffer)[0];
}

const TERRAIN_PIXELS = { [FLOOR]: pixelOf("floor"), [WALL]: pixelOf("wall"), [WATER]: pixelOf("water") };
const OPEN_PIXEL = pixelOf("open");
const EXPANDED_PIXEL = pixelOf("expanded");
const cellPicture = document.createElement("canvas");

/** Paints one pixel for each cell. A replay changes in place, so its count is an argument too. */
const paintCellPicture = rememberLast((map, search, _expansions) => {
	const image = new ImageData(map.cols, map.rows);
	const pixels = new Uint32Array(image.data.buffer);
	for (let cell = 0; cell < pixels.length; cell++) {
		const node = search.best[cell];
		if (node === null || map.cells[cell] === WALL) {
			pixels[cell] = TERRAIN_PIXELS[map.cells[cell]];
		} else {
			pixels[cell] = node.isOpen ? OPEN_PIXEL : EXPANDED_PIXEL;
		}
	}
	cellPicture.width = map.cols;
	cellPicture.height = map.rows;
	cellPicture.getContext("2d").putImageData(image, 0, 0);
});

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

/** The numbers stand in the top left corners, so that the path and the markers do not hide them. */
function drawPriorities(map, search, layout, { first, last }) {
	pen.fillStyle = "#111";
	pen.font = `${Math.max(10, Math.round(layout.cellSize * 0.25))}px system-ui, sans-serif`;
	pen.textBaseline = "top";
	for (let row = first.row; row <= last.row; row++) {
		for (let col = first.col; col <= last.col; col++) {
			const node = search.best[row * map.cols + col];
			if (node !== null) {
				const x = layout.left + col * layout.cellWidth + 2;
				const y = layout.top + row * layout.cellHeight + 2;
				pen.fillText(formatCost(node.priority, 1), x, y, layout.cellWidth - 4);
			}
		}
	}
}

const drawCanvas = rememberLast((map, search, expansions, layout, viewport) => {
	paintCellPicture(map, search, expansions);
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
	if (layout.cellSize >= MIN_CELL_FOR_NUMBERS) {
		drawPriorities(map, search, layout, range);
	}
});

function positionElement(id, centre, width, height) {
	const { style } = byId(id);
	style.width = `${width}px`;
	style.height = `${height}px`;
	style.translate = `${centre.x - width / 2}px ${centre.y - height / 2}px`;
}

export function renderMap() {
	const map = shownMap();
	const layout = currentLayout();
	const search = shownSearch();
	drawCanvas(map, search, search.expansions, layout, state.viewport);

	const middle = { x: layout.left + layout.width / 2, y: layout.top + layout.height / 2 };
	positionElement("frame", middle, layout.width, layout.height);
	const markerShare = layout.cellSize >= MIN_CELL_FOR_NUMBERS ? 0.5 : 0.8;
	const markerSize = Math.max(MIN_MARKER_SIZE, layout.cellSize * markerShare);
	positionElement("start", centreOf(map.start), markerSize, markerSize);
	positionElement("goal", centreOf(map.goal), markerSize, markerSize);

	byId("cursor").hidden = !state.isCursorShown;
	if (state.isCursorShown) {
		const width = Math.max(MIN_CURSOR_SIZE, layout.cellWidth);
		const height = Math.max(MIN_CURSOR_SIZE, layout.cellHeight);
		positionElement("cursor", centreOf(state.cursor), width, height);
	}
}
