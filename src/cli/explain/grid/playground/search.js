
// The search. It has the rules and the costs of `explain grid`.
const STEP = 1e9, ROOT_TWO = 1414213563; // whole billionths of a step, so that sums are exact
const DIRECTIONS = [[-1, 0], [0, -1], [1, 0], [0, 1], [-1, -1], [-1, 1], [1, -1], [1, 1]];
const MOVES = {
	"4": { diagonal: null, about: "Moves go up, down, left and right." },
	"8": { diagonal: STEP, sidesFree: 0, about: "A diagonal costs 1, and may slip between walls." },
	"8-one-side": { diagonal: STEP, sidesFree: 1, about: "A diagonal costs 1, and needs one side free." },
	"8-both-sides": { diagonal: STEP, sidesFree: 2, about: "A diagonal costs 1, and needs both sides free." },
	"octile": { diagonal: ROOT_TWO, sidesFree: 2, about: "A diagonal costs √2, and needs both sides free." },
};
// Each takes the longer and the shorter gap to the goal.
const HEURISTICS = {
	manhattan: (long, short) => (long + short) * STEP,
	octile: (long, short) => (long - short) * STEP + short * ROOT_TWO,
	euclidean: (long, short) => Math.floor(Math.sqrt(long * long + short * short) * STEP),
	chebyshev: long => long * STEP,
	zero: () => 0,
};
// One A* serves all four. `counted` is what a move adds to g.
const SEARCHES = {
	"BFS": { counted: () => STEP, usesH: false, about: "BFS expands the open cell with the fewest moves." },
	"Dijkstra": { counted: cost => cost, usesH: false, about: "Dijkstra expands the open cell with the least g." },
	"greedy": { counted: () => 0, usesH: true, about: "Greedy search counts no g: it expands the least h." },
	"A*": { counted: cost => cost, usesH: true, about: "A* expands the open cell with the least f = g + h." },
};

// The open list is a binary heap: least f, then greatest g, then newest.
const precedes = (a, b) => (a.f - b.f || b.g - a.g || b.serial - a.serial) < 0;

function push(heap, node) {
	let at = heap.length;
	for (; at > 0 && precedes(node, heap[(at - 1) >> 1]); at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
	heap[at] = node;
}

function pop(heap) {
	const top = heap[0], last = heap.pop();
	for (let at = 0, child = 1; at < heap.length; at = child, child = 2 * at + 1) {
		if (child + 1 < heap.length && precedes(heap[child + 1], heap[child])) child++;
		const sinks = child < heap.length && precedes(heap[child], last);
		heap[at] = sinks ? heap[child] : last;
		if (!sinks) break;
	}
	return top;
}

function forEachMove(map, moves, cell, visit) {
	const [r, c] = place(map, cell);
	const isFree = (r, c) => {
		const mark = r >= 0 && r < map.rows && c >= 0 && c < map.cols && map.cells[r * map.cols + c];
		return mark === FLOOR || (mark === WATER && map.cells[cell] === WATER); // water is not entered from land
	};
	for (const [dr, dc] of moves.diagonal ? DIRECTIONS : DIRECTIONS.slice(0, 4)) {
		if (!isFree(r + dr, c + dc) || (dr && dc && isFree(r + dr, c) + isFree(r, c + dc) < moves.sidesFree)) continue;
		visit(cell + dr * map.cols + dc, dr && dc ? moves.diagonal : STEP);
	}
}

// Stops after `limit` expansions. `best` holds each cell's node, and `last` the node that was popped last.
function search(map, { kind, moves, heuristic }, limit = Infinity) {
	const [start, goal] = map.ends, [goalRow, goalCol] = place(map, goal), open = [];
	const h = cell => {
		const [r, c] = place(map, cell), down = Math.abs(r - goalRow), across = Math.abs(c - goalCol);
		return kind.usesH ? heuristic(Math.max(down, across), Math.min(down, across)) : 0;
	};
	const state = { best: new Array(map.cells.length), last: null, expanded: 0, cost: null, h };
	let serial = 0;
	const reach = (cell, g, cost, parent) => {
		if (state.best[cell]?.g <= g) return;
		push(open, state.best[cell] = { cell, g, f: g + h(cell), cost, parent, serial: serial++, isOpen: true });
	};
	if (map.cells[start] !== WALL) reach(start, 0, 0, null);
	while (open.length) {
		const node = pop(open);
		if (node !== state.best[node.cell]) continue; // a cheaper way was found since
		if (node.cell === goal) return { ...state, last: node, cost: node.cost };
		if (state.expanded === limit) return state;
		node.isOpen = false;
		state.last = node;
		state.expanded++;
		forEachMove(map, moves, node.cell, (next, cost) => reach(next, node.g + kind.counted(cost), node.cost + cost, node));
	}
	return { ...state, last: null };
}
