// The moves, the heuristics and the searches. They are the same as in `explain grid`.

/** Costs are whole billionths of a step, so that every sum is exact. */
export const STEP = 1e9;
const ROOT_TWO = 1414213563;

export const MOVES = {
	"4": {
		label: "4 directions",
		diagonalCost: null,
		about: "A move goes up, down, left or right. On floor it costs 1.",
	},
	"8": {
		label: "8 directions",
		diagonalCost: STEP,
		freeSides: 0,
		about: "On floor, every move costs 1. A diagonal move may pass between two walls.",
	},
	"8-one-side": {
		label: "8, one side free",
		diagonalCost: STEP,
		freeSides: 1,
		about: "On floor, every move costs 1. A diagonal move needs a free cell on at least one side.",
	},
	"8-both-sides": {
		label: "8, both sides free",
		diagonalCost: STEP,
		freeSides: 2,
		about: "On floor, every move costs 1. A diagonal move needs free cells on both sides.",
	},
	"octile": {
		label: "octile (a diagonal costs √2)",
		diagonalCost: ROOT_TWO,
		freeSides: 2,
		about: "A diagonal move costs √2 times as much as a straight one. It needs free cells on both sides.",
	},
};

/** Each takes the longer and the shorter gap to the goal. The largest estimate comes first. */
export const HEURISTICS = {
	manhattan: (long, short) => (long + short) * STEP,
	octile: (long, short) => (long - short) * STEP + short * ROOT_TWO,
	euclidean: (long, short) => Math.floor(Math.sqrt(long * long + short * short) * STEP),
	chebyshev: long => long * STEP,
	zero: () => 0,
};

/** One algorithm serves all four. `countedCost` is what a move adds to a cell's priority. */
export const SEARCHES = {
	"BFS": {
		countedCost: () => STEP,
		usesH: false,
		about: "BFS expands the open cell that is the fewest moves from the start.",
		priorityName: "the number of moves from the start",
	},
	"Dijkstra": {
		countedCost: cost => cost,
		usesH: false,
		about: "Dijkstra's algorithm expands the open cell with the smallest g.",
		priorityName: "g",
	},
	"greedy": {
		countedCost: () => 0,
		// All paths are equally good to greedy search, so it has no ties to break between them.
		keepsFirstPath: true,
		usesH: true,
		about: "Greedy search expands the open cell with the smallest h.",
		priorityName: "h",
	},
	"A*": {
		countedCost: cost => cost,
		usesH: true,
		about: "A* expands the open cell with the smallest f = g + h.",
		priorityName: "f",
	},
};

/** Every heuristic here is right for straight moves, so only a diagonal needs checking. */
export function canOverestimate(heuristic, moves) {
	return HEURISTICS[heuristic](1, 1) > (MOVES[moves].diagonalCost ?? 2 * STEP);
}

export function matchingHeuristic(moves) {
	return Object.keys(HEURISTICS).find(heuristic => !canOverestimate(heuristic, moves));
}

/** A drawing's heuristic is null until the user chooses one. */
export function heuristicOf(drawing) {
	return drawing.heuristic ?? matchingHeuristic(drawing.moves);
}

export function formatCost(cost, decimals = 3) {
	return cost % STEP === 0 ? String(cost / STEP) : (cost / STEP).toFixed(decimals);
}
