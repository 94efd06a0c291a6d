// A stroke paints cells or moves an endpoint. It changes only the draft
// until it ends, so it can be cancelled, and it is undone as a whole.
import { editDrawing } from "./history.js";
import { isInside, nearestCell, withEndpoint, withPaint } from "./map.js";
import { shownMap, state, update } from "./state.js";
import { TOOLS } from "./tools.js";
import { cellAt, placeAt } from "./view.js";

/** A quick pointer skips cells, so this lists the places on the line between two of its points. */
function placesBetween(fromPoint, toPoint) {
	const from = placeAt(fromPoint);
	const to = placeAt(toPoint);
	const parts = Math.max(1, Math.ceil(2 * Math.hypot(to.row - from.row, to.col - from.col)));
	const places = [];
	for (let part = 0; part <= parts; part++) {
		const share = part / parts;
		places.push({ row: from.row + (to.row - from.row) * share, col: from.col + (to.col - from.col) * share });
	}
	return places;
}

export class Stroke {
	/** `endpoint` is "start" or "goal" for a stroke that moves one, and otherwise null. */
	constructor(point, endpoint) {
		this.point = point;
		this.endpoint = endpoint;
		this.paint = TOOLS[state.tool].paint;
		this.extendTo(point);
	}

	extendTo(point) {
		let map = shownMap();
		const places = placesBetween(this.point, point);
		if (this.endpoint === null) {
			const cells = places.filter(place => isInside(map, place)).map(place => nearestCell(map, place));
			map = withPaint(map, cells, this.paint);
		} else {
			for (const place of places) {
				map = withEndpoint(map, this.endpoint, nearestCell(map, place));
			}
			// An endpoint that is already under the pointer needs no new search.
			if (map[this.endpoint] === shownMap()[this.endpoint]) {
				map = shownMap();
			}
		}
		this.point = point;
		update({ draft: map, pointedCell: cellAt(point) });
	}

	finish() {
		editDrawing({ map: shownMap() });
	}

	cancel() {
		update({ draft: null, pointedCell: null });
	}
}
