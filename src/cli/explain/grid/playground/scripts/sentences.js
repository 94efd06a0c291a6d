// The sentences that explain the present state.
import { WALL, WATER, isSwamp, nameOfCell } from "./map.js";
import { MAX_EXPANSIONS } from "./results.js";
import { MOVES, STEP, canOverestimate, formatCost, heuristicOf } from "./rules.js";

export function formatCount(count) {
	return count.toLocaleString("en-US");
}

export function countOf(count, noun) {
	return count === 1 ? `1 ${noun}` : `${formatCount(count)} ${noun}s`;
}

export function describeSize(map) {
	return `${countOf(map.rows, "row")} × ${countOf(map.cols, "column")}`;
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
	const kind = isSwamp(map.cells[cell]) ? `, a swamp of cost ${map.cells[cell]},` : "";
	const subject = `Cell ${nameOfCell(map, cell)}${kind}`;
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

/** Names the last step that is shown, and says so if the search ends with it or after it. */
export function describeStep(searchName, search) {
	const node = search.lastTaken;
	const sentences = [];
	if (node === null) {
		sentences.push("No cell has been expanded.");
	} else {
		const action = node.cell === search.map.goal ? "reaches the goal" : `expands cell ${nameOfCell(search.map, node.cell)}`;
		sentences.push(`Step ${formatCount(search.steps)} ${action}.`, describeValues(searchName, search, node));
	}
	if (search.isFinished) {
		sentences.push(search.current === null ? "No open cell is left." : "The search ends.");
	} else if (search.open.peek().cell === search.map.goal) {
		sentences.push("Next comes the goal.");
	}
	return sentences.join(" ");
}

/** Says why the chosen search may miss a cheapest path. A bad heuristic is named with every search. */
export function describeRisks(searchName, drawing) {
	const risks = [];
	const heuristic = heuristicOf(drawing);
	if (canOverestimate(heuristic, drawing.moves)) {
		risks.push(`The ${heuristic} heuristic can overestimate with these moves, so A* may miss a cheapest path.`);
	}
	if (searchName === "greedy") {
		risks.push("Greedy search ignores g, so it may miss a cheapest path with any heuristic.");
	}
	if (searchName === "BFS" && drawing.map.cells.some(isSwamp)) {
		risks.push("BFS counts only the moves and ignores swamps, so it may miss a cheapest path.");
	} else if (searchName === "BFS" && MOVES[drawing.moves].diagonalCost > STEP) {
		risks.push("BFS ignores that a diagonal move is more expensive, so it may miss a cheapest path.");
	}
	return risks.join(" ");
}

function describeMissingPath(map) {
	for (const endpoint of ["start", "goal"]) {
		if (map.cells[map[endpoint]] === WALL) {
			return `There is no path, because the ${endpoint} is on a wall.`;
		}
	}
	if ((map.cells[map.start] === WATER) !== (map.cells[map.goal] === WATER)) {
		const endpoint = map.cells[map.start] === WATER ? "start" : "goal";
		return `There is no path, because only the ${endpoint} is on water. No move joins land and water.`;
	}
	return "There is no path from the start to the goal.";
}

/** What a screen reader says after an edit. */
export function describeOutcome(results, searchName) {
	const { cost, search } = results[searchName];
	const leastCost = results.Dijkstra.cost;
	if (leastCost === null) {
		return describeMissingPath(search.map);
	}
	const cheapest = `The cheapest path costs ${formatCost(leastCost)}.`;
	if (cost === null || cost === leastCost) {
		return cheapest;
	}
	return `${cheapest} The path of ${searchName} costs ${formatCost(cost)}.`;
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
