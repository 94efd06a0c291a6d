// The sentences that explain the present state.
import { FLOOR, WALL, WATER, nameOfCell } from "./map.js";
import { MAX_EXPANSIONS } from "./results.js";
import { MOVES, STEP, canOverestimate, formatCost, heuristicOf } from "./rules.js";

export const TOOL_HINTS = {
	draw: "Drag to draw walls, or drag the start or the goal.",
	erase: "Drag to erase walls, or drag the start or the goal.",
	inspect: "Choose a cell to read it, or drag to move the view.",
};

export function formatCount(count) {
	return count.toLocaleString("en-US");
}

export function countOf(count, noun) {
	return count === 1 ? `1 ${noun}` : `${formatCount(count)} ${noun}s`;
}

function describeStatus(search, node) {
	const times = search.timesExpanded[node.cell];
	if (search.isFinished && node === search.current) {
		return "is the goal";
	}
	if (node.isOpen) {
		return times === 0 ? "is open" : "is open again";
	}
	return times === 1 ? "is expanded" : `was expanded ${times} times`;
}

function describeValues(searchName, search, node) {
	const g = formatCost(node.g);
	const h = formatCost(search.h(node.cell));
	switch (searchName) {
		case "BFS":
			return `It has g = ${g} after ${countOf(node.counted / STEP, "move")}.`;
		case "Dijkstra":
			return `It has g = ${g}.`;
		case "greedy":
			return `It has g = ${g} and h = ${h}.`;
		default:
			return `It has g = ${g}, h = ${h} and f = ${formatCost(node.priority)}.`;
	}
}

export function describeCell(map, searchName, search, cell) {
	const subject = `Cell ${nameOfCell(map, cell)}`;
	const node = search.best[cell];
	if (map.cells[cell] === WALL) {
		return `${subject} is a wall.`;
	}
	if (node !== null) {
		return `${subject} ${describeStatus(search, node)}. ${describeValues(searchName, search, node)}`;
	}
	const status = map.cells[cell] === WATER ? "is water, and it is not reached" : "is not reached";
	const estimate = search.kind.usesH ? ` It has h = ${formatCost(search.h(cell))}.` : "";
	return `${subject} ${status}.${estimate}`;
}

/** Says why the chosen search may miss a shortest path. It is empty if the search cannot miss one. */
export function describeRisk(searchName, drawing) {
	const heuristic = heuristicOf(drawing);
	const { diagonalCost } = MOVES[drawing.moves];
	if (searchName === "greedy") {
		return "Greedy search ignores g, so it may miss a shortest path with any heuristic.";
	}
	if (searchName === "BFS" && diagonalCost !== null && diagonalCost !== STEP) {
		return "BFS ignores that a diagonal move is more expensive, so it may miss a shortest path.";
	}
	if (searchName === "A*" && canOverestimate(heuristic, drawing.moves)) {
		return `The ${heuristic} heuristic can overestimate with these moves, so A* may miss a shortest path.`;
	}
	return "";
}

function describeMissingPath(map) {
	for (const endpoint of ["start", "goal"]) {
		if (map.cells[map[endpoint]] === WALL) {
			return `There is no path, because the ${endpoint} is on a wall.`;
		}
	}
	if (map.cells[map.start] === FLOOR && map.cells[map.goal] === WATER) {
		return "There is no path, because the goal is on water. Water cannot be entered from land.";
	}
	return "There is no path from the start to the goal.";
}

/** The notes under the table. */
export function describeResults(results) {
	const notes = [];
	if (results.Dijkstra.cost === null) {
		notes.push(describeMissingPath(results.Dijkstra.search.map));
	}
	for (const [name, { search }] of Object.entries(results)) {
		if (!search.isFinished) {
			notes.push(`The page stopped ${name} after ${formatCount(MAX_EXPANSIONS)} expansions.`);
		}
		if (search.expansions > search.distinctCells) {
			notes.push(
				`${name} expanded some cells more than once, because it found cheaper paths to them later.`,
				`Its ${formatCount(search.expansions)} expansions cover ${countOf(search.distinctCells, "different cell")}.`,
			);
		}
	}
	return notes.join(" ");
}
