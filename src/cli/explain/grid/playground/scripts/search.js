// A search that can stop after any number of steps and continue later.
import { Heap } from "./heap.js";
import { WALL, WATER, entryCost, placeOf } from "./map.js";
import { HEURISTICS, MOVES, SEARCHES, STEP } from "./rules.js";

// The order of the moves and the tie-breaking decide the counts, so both follow `explain grid`.
// The newest cell wins a tie, so the straight moves come last.
const DIRECTIONS = [
	{ down: -1, right: -1 },
	{ down: -1, right: 1 },
	{ down: 1, right: -1 },
	{ down: 1, right: 1 },
	{ down: -1, right: 0 },
	{ down: 0, right: -1 },
	{ down: 1, right: 0 },
	{ down: 0, right: 1 },
];

/** The smallest priority goes first. Ties go to the deeper node, and then to the newer one. */
function isPoppedBefore(a, b) {
	if (a.priority !== b.priority) {
		return a.priority < b.priority;
	}
	if (a.counted !== b.counted) {
		return a.counted > b.counted;
	}
	return a.serial > b.serial;
}

export class Search {
	/** The last three arguments are keys of SEARCHES, MOVES and HEURISTICS. */
	constructor(map, name, moves, heuristic) {
		this.map = map;
		this.kind = SEARCHES[name];
		this.moves = MOVES[moves];
		this.heuristic = HEURISTICS[heuristic];
		this.goalPlace = placeOf(map, map.goal);
		this.open = new Heap(isPoppedBefore);
		this.nodeCount = 0;
		/** For each cell, the node of the best path found to it, or null. */
		this.best = new Array(map.cells.length).fill(null);
		this.timesExpanded = new Uint32Array(map.cells.length);
		/** A step takes one cell out of the open set. Every step is an expansion, except that of the goal. */
		this.steps = 0;
		this.expansions = 0;
		this.distinctCells = 0;
		/** The node that was popped last. It is null after a search that found no path. */
		this.current = null;
		this.lastTaken = null;
		this.isFinished = false;
		if (map.cells[map.start] !== WALL) {
			this.push(map.start, { parent: null, g: 0, counted: 0, diagonals: 0 });
		}
	}

	h(cell) {
		if (!this.kind.usesH) {
			return 0;
		}
		const { row, col } = placeOf(this.map, cell);
		const down = Math.abs(row - this.goalPlace.row);
		const across = Math.abs(col - this.goalPlace.col);
		return this.heuristic(Math.max(down, across), Math.min(down, across));
	}

	/** Runs until the search finishes or has made `limit` steps in total. */
	advanceTo(limit) {
		while (!this.isFinished) {
			const node = this.open.peek();
			if (node === undefined) {
				this.current = null;
				this.isFinished = true;
			} else if (node !== this.best[node.cell]) {
				this.open.removeFirst(); // Lazy deletion: a better node has replaced this one.
			} else if (this.steps < limit) {
				this.takeStep(node);
			} else {
				break;
			}
		}
	}

	takeStep(node) {
		this.open.removeFirst();
		this.steps += 1;
		this.current = node;
		this.lastTaken = node;
		if (node.cell === this.map.goal) {
			this.isFinished = true;
		} else {
			this.expand(node);
		}
	}

	expand(node) {
		node.isOpen = false;
		this.expansions += 1;
		if (this.timesExpanded[node.cell] === 0) {
			this.distinctCells += 1;
		}
		this.timesExpanded[node.cell] += 1;

		const { row, col } = placeOf(this.map, node.cell);
		for (const { down, right } of DIRECTIONS) {
			const isDiagonal = down !== 0 && right !== 0;
			if (isDiagonal && !this.allowsDiagonal(node.cell, row, col, down, right)) {
				continue;
			}
			if (this.canEnter(node.cell, row + down, col + right)) {
				this.relax(node, node.cell + down * this.map.cols + right, isDiagonal);
			}
		}
	}

	allowsDiagonal(from, row, col, down, right) {
		if (this.moves.diagonalCost === null) {
			return false;
		}
		const sides = Number(this.canEnter(from, row + down, col)) + Number(this.canEnter(from, row, col + right));
		return sides >= this.moves.freeSides;
	}

	/** No move joins land and water. */
	canEnter(from, row, col) {
		const { rows, cols, cells } = this.map;
		if (row < 0 || row >= rows || col < 0 || col >= cols) {
			return false;
		}
		const terrain = cells[row * cols + col];
		return terrain !== WALL && (terrain === WATER) === (cells[from] === WATER);
	}

	/** `g` is the real cost of the path, and `counted` is its cost as this search counts it. */
	relax(parent, cell, isDiagonal) {
		const cost = (isDiagonal ? this.moves.diagonalCost : STEP) * entryCost(this.map.cells[cell]);
		const g = parent.g + cost;
		const counted = parent.counted + this.kind.countedCost(cost);
		const diagonals = parent.diagonals + Number(isDiagonal);
		const known = this.best[cell];
		if (known === null || counted < known.counted) {
			this.push(cell, { parent, g, counted, diagonals });
			return;
		}
		// Of two equally good paths, the straighter one is kept, because a needless zigzag looks like a bug.
		const isStraighter = counted === known.counted && diagonals < known.diagonals;
		if (isStraighter && known.isOpen && !this.kind.keepsFirstPath) {
			Object.assign(known, { parent, g, diagonals });
		}
	}

	push(cell, { parent, g, counted, diagonals }) {
		const priority = counted + this.h(cell);
		const node = { cell, parent, g, counted, diagonals, priority, serial: this.nodeCount, isOpen: true };
		this.nodeCount += 1;
		this.best[cell] = node;
		this.open.push(node);
	}
}
