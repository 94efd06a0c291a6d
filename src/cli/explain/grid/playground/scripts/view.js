// Zoom and pan. A point { x, y } is in CSS pixels from the viewport's top left corner.
// A place { row, col } is in cells, and it may have fractions.
import { clamp, isInside, nearestCell, placeOf } from "./map.js";
import { rememberLast } from "./remember.js";
import { activeCell, shownMap, state, update } from "./state.js";

export const ZOOM_FACTOR = 1.5;
const MAX_CELL_SIZE = 72;
/** The cells of a very thin map are stretched, so that the map is at least this thick. */
const MIN_THICKNESS = 28;
/** The room around the map, which the markers on its edge need. */
const MAP_MARGIN = 8;

export function distance(a, b) {
	return Math.hypot(a.x - b.x, a.y - b.y);
}

function fittingCellSize(rows, cols, viewport) {
	const byWidth = Math.max(viewport.width - 2 * MAP_MARGIN, 1) / cols;
	const byHeight = Math.max(viewport.height - 2 * MAP_MARGIN, 1) / rows;
	return Math.min(byWidth, byHeight, MAX_CELL_SIZE);
}

export function maxZoom() {
	const { rows, cols } = shownMap();
	return MAX_CELL_SIZE / fittingCellSize(rows, cols, state.viewport);
}

/**
 * Where the map begins along one axis. The whole map is centred, and a zoomed map covers at least the same area.
 * A zoom into any point of the map obeys this, so that point can stay under the pointer.
 */
function offsetAlong(room, wholeLength, length, centre) {
	const gap = (room - wholeLength) / 2;
	return clamp(room / 2 - centre, room - length - gap, gap);
}

function computeLayout(rows, cols, view, viewport) {
	const fittingSize = fittingCellSize(rows, cols, viewport);
	const size = Math.min(fittingSize * view.zoom, MAX_CELL_SIZE);
	const lengthOf = (cellCount, cellSize) => Math.max(cellCount * cellSize, MIN_THICKNESS);
	const width = lengthOf(cols, size);
	const height = lengthOf(rows, size);
	const cellWidth = width / cols;
	const cellHeight = height / rows;
	const left = offsetAlong(viewport.width, lengthOf(cols, fittingSize), width, view.col * cellWidth);
	const top = offsetAlong(viewport.height, lengthOf(rows, fittingSize), height, view.row * cellHeight);
	return { left, top, width, height, cellWidth, cellHeight, cellSize: Math.min(cellWidth, cellHeight) };
}

const rememberedLayout = rememberLast(computeLayout);

/** The rectangle of the map in the viewport, and the size of its cells. */
export function currentLayout() {
	const { rows, cols } = shownMap();
	return rememberedLayout(rows, cols, state.view, state.viewport);
}

export function placeAt({ x, y }) {
	const layout = currentLayout();
	return { row: (y - layout.top) / layout.cellHeight, col: (x - layout.left) / layout.cellWidth };
}

/** Returns null for a point outside the map. */
export function cellAt(point) {
	const place = placeAt(point);
	return isInside(shownMap(), place) ? nearestCell(shownMap(), place) : null;
}

export function centreOf(cell) {
	const layout = currentLayout();
	const { row, col } = placeOf(shownMap(), cell);
	return { x: layout.left + (col + 0.5) * layout.cellWidth, y: layout.top + (row + 0.5) * layout.cellHeight };
}

function viewportCentre() {
	return { x: state.viewport.width / 2, y: state.viewport.height / 2 };
}

/** Zooms by `factor`, and brings the place that is at the point `from` to the point `to`. */
export function moveView(from, to, factor = 1) {
	const { rows, cols } = shownMap();
	const zoom = clamp(Math.min(state.view.zoom, maxZoom()) * factor, 1, maxZoom());
	const { cellWidth, cellHeight } = computeLayout(rows, cols, { ...state.view, zoom }, state.viewport);
	const place = placeAt(from);
	const centre = viewportCentre();
	const row = place.row + (centre.y - to.y) / cellHeight;
	const col = place.col + (centre.x - to.x) / cellWidth;
	update({ view: { zoom, row, col } });
}

function nearestVisiblePoint({ x, y }) {
	const { cellWidth, cellHeight } = currentLayout();
	const marginX = cellWidth / 2 + MAP_MARGIN;
	const marginY = cellHeight / 2 + MAP_MARGIN;
	return {
		x: clamp(x, marginX, state.viewport.width - marginX),
		y: clamp(y, marginY, state.viewport.height - marginY),
	};
}

export function scrollToCell(cell) {
	const point = centreOf(cell);
	const visible = nearestVisiblePoint(point);
	if (distance(point, visible) >= 1) {
		moveView(point, visible);
	}
}

/** The active cell stays where it is on the screen. Without one, the middle of the view does. */
export function zoomBy(factor) {
	const anchor = activeCell() === null ? viewportCentre() : nearestVisiblePoint(centreOf(activeCell()));
	moveView(anchor, anchor, factor);
}
