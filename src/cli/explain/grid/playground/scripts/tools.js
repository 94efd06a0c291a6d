// What each tool does to a cell. The pointer and the keyboard both use this.
import { FLOOR, WALL } from "./map.js";
import { state } from "./state.js";

export const SWAMP_COSTS = [2, 3, 4, 5, 6, 7, 8, 9];

/** `paint(terrain)` gives the new terrain of a cell that a stroke crosses. */
export const TOOLS = {
	draw: {
		hint: "Drag to draw walls, or drag the start or the goal.",
		keyHint: "Space builds a wall.",
		paint: () => WALL,
	},
	swamp: {
		hint: "Drag to paint cells that cost more to enter.",
		keyHint: "Space paints a swamp.",
		paint: terrain => (terrain === WALL ? WALL : state.swampCost),
	},
	erase: {
		hint: "Drag to erase walls and swamps.",
		keyHint: "Space erases.",
		paint: () => FLOOR,
	},
	inspect: {
		hint: "Choose a cell to watch it, or drag to move the view.",
		keyHint: "Escape forgets the cell.",
		paint: terrain => terrain,
	},
};
