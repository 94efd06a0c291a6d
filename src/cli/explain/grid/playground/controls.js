
// The controls, and the figures beside the map.
const $ = id => document.getElementById(id);
const canvas = $("map"), given = $("given").dataset;
let map = { ...readMap($("given").textContent, given.maxSide), ends: [+given.start, +given.goal] };
// `whole` is the finished search, and `shown` the same search as far as it has been played.
let choices, whole, shown, picked = null, player = null, drag = null;

const steps = cost => cost % STEP ? (cost / STEP).toFixed(3) : String(cost / STEP);

function tell(text, isBad = false) {
	$("message").textContent = text;
	$("message").className = isBad ? "bad" : "";
}

function searchAgain() {
	const [kind, moves, heuristic] = [SEARCHES[$("search").value], MOVES[$("moves").value], HEURISTICS[$("heuristic").value]];
	choices = { kind, moves, heuristic };
	const started = performance.now();
	whole = search(map, choices);
	$("time").textContent = `${(performance.now() - started).toFixed(1)} ms`;
	// Every heuristic here is right for straight moves, so only a diagonal can trip it.
	const overestimates = kind.usesH && heuristic(1, 1) > (moves.diagonal ?? 2 * STEP);
	const isSure = whole.cost === null || kind === SEARCHES.Dijkstra || (kind === SEARCHES["A*"] && !overestimates);
	const least = isSure ? whole.cost : search(map, { kind: SEARCHES.Dijkstra, moves }).cost;
	$("cost").textContent = whole.cost === null ? "no path" : steps(whole.cost);
	$("least").textContent = whole.cost === null ? "–" : whole.cost === least ? "yes" : `no: ${steps(least)}`;
	$("expanded").textContent = $("progress").max = whole.expanded;
	$("about").textContent = `${kind.about} ${moves.about}`;
	$("warning").textContent = overestimates ? `With these moves ${$("heuristic").value} can overestimate, so A* may miss the least cost.` : "";
	$("heuristic").disabled = !kind.usesH;
	$("water").hidden = !map.cells.includes(WATER);
	pauseAt(whole.expanded);
}

function show(expansions) {
	shown = expansions < whole.expanded ? search(map, choices, expansions) : whole;
	$("progress").value = shown.expanded;
	$("count").textContent = `${shown.expanded} of ${whole.expanded}`;
	pick(picked);
}

// With no cell picked, describes the one that was popped last.
function pick(cell) {
	picked = cell;
	draw(canvas, map, shown, picked);
	cell ??= shown.last?.cell ?? map.ends[0];
	const node = shown.best[cell], h = steps(shown.h(cell));
	const status = node?.isOpen ? (node === shown.last ? "the goal" : "open") : "expanded";
	const unreached = map.cells[cell] === WALL ? "a wall" : `h ${h}, not reached`;
	const facts = node ? `g ${steps(node.g)} + h ${h} = f ${steps(node.f)}, ${status}` : unreached;
	$("cell").textContent = `Cell ${place(map, cell)}: ${facts}`;
}

function pauseAt(expansions) {
	clearInterval(player);
	player = null;
	$("play").textContent = "Play";
	show(expansions);
}

$("play").onclick = () => {
	if (player) return pauseAt(shown.expanded);
	show(shown === whole ? 0 : shown.expanded);
	$("play").textContent = "Pause";
	const stride = Math.ceil(whole.expanded / 150); // about ten seconds at most
	player = setInterval(() => (shown === whole ? pauseAt : show)(shown.expanded + stride), 70);
};
$("step").onclick = () => pauseAt(shown === whole ? 1 : shown.expanded + 1);
$("progress").oninput = () => pauseAt($("progress").valueAsNumber);
$("search").onchange = $("moves").onchange = $("heuristic").onchange = searchAgain;
onresize = () => pick(picked);

function paint(cell, mark) {
	if (map.cells[cell] !== WATER && !map.ends.includes(cell)) map.cells[cell] = mark;
}

function moveEnd(end, cell) {
	if (map.cells[cell] !== WALL && !map.ends.includes(cell)) map.ends[end] = cell;
}

const flipped = cell => map.cells[cell] === WALL ? FLOOR : WALL;
const clamp = (x, count) => Math.max(0, Math.min(count - 1, Math.floor(x)));
const cellAt = (r, c) => clamp(r, map.rows) * map.cols + clamp(c, map.cols);

// [row, column], with fractions.
function pointOf(event) {
	const box = canvas.getBoundingClientRect();
	return [(event.clientY - box.top) / box.height * map.rows, (event.clientX - box.left) / box.width * map.cols];
}

canvas.onpointerdown = event => {
	if (!event.isPrimary || event.button !== 0) return;
	const point = pointOf(event), cell = cellAt(...point);
	// An end is easier to catch than a small cell, above all for a finger.
	const reach = (event.pointerType === "touch" ? 16 : 8) * map.cols / canvas.clientWidth;
	const gaps = map.ends.map(end => end === cell ? 0 : Math.hypot(...place(map, end).map((x, i) => x + 0.5 - point[i])));
	const end = gaps.findIndex(gap => gap <= Math.min(reach, ...gaps));
	drag = $("inspect").checked ? null : { point, end, mark: $("erase").checked ? FLOOR : flipped(cell) };
	canvas.setPointerCapture(event.pointerId);
	if (end < 0 || !drag) canvas.onpointermove(event);
};
canvas.onpointermove = event => {
	if (!event.isPrimary) return;
	const to = pointOf(event), cell = cellAt(...to);
	if (!drag) return void (cell !== picked && pick(cell));
	// A quick stroke skips cells, so fill in the line from the last point.
	const from = drag.point, parts = Math.ceil(2 * Math.hypot(to[0] - from[0], to[1] - from[1])) || 1;
	for (let part = 1; part <= parts; part++) {
		const between = cellAt(...from.map((x, i) => x + (to[i] - x) * part / parts));
		if (drag.end < 0) paint(between, drag.mark);
		else moveEnd(drag.end, between);
	}
	[drag.point, picked] = [to, null];
	searchAgain();
};
canvas.onpointerup = canvas.onpointercancel = event => { if (event.isPrimary) drag = null; };
canvas.onpointerleave = event => { if (event.pointerType !== "touch") pick(null); };
canvas.onkeydown = event => {
	const cell = picked ?? map.ends[0], [r, c] = place(map, cell), key = event.key.toLowerCase();
	const arrow = DIRECTIONS[["arrowup", "arrowleft", "arrowdown", "arrowright"].indexOf(key)];
	if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || [" ", "s", "g"].includes(key))) return;
	event.preventDefault();
	if (arrow) return pick(cellAt(r + arrow[0], c + arrow[1]));
	if (key === " ") paint(cell, flipped(cell));
	else moveEnd("sg".indexOf(key), cell);
	searchAgain();
};

$("clear").onclick = () => {
	map.cells = map.cells.map(mark => mark === WALL ? FLOOR : mark);
	searchAgain();
};
$("save").onclick = () => {
	const { text, options } = writeMap(map);
	const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
	Object.assign(document.createElement("a"), { href, download: "map.txt" }).click();
	tell(`To compare all four searches: astar-kit explain grid map.txt${options} --moves ${$("moves").value}`);
};
$("load").onclick = () => $("file").click();
$("file").onchange = async () => {
	const [file] = $("file").files;
	if (!file) return;
	try {
		if (file.size > 2e6) throw new Error("it is larger than 2 MB");
		map = readMap(await file.text(), given.maxSide);
	} catch (error) {
		return tell(`Cannot load ${file.name}: ${error.message}. The map is unchanged.`, true);
	} finally {
		$("file").value = ""; // so that the same file can be chosen again
	}
	const spare = [map.cells.indexOf(FLOOR), map.cells.lastIndexOf(FLOOR)], lacksAnEnd = map.ends.includes(-1);
	map.ends = map.ends.map((cell, end) => cell < 0 ? Math.max(spare[end], 0) : cell);
	$("name").textContent = file.name;
	picked = drag = null;
	searchAgain();
	tell(`Loaded a ${map.rows}x${map.cols} map.` + (lacksAnEnd ? " It lacks a start or a goal: drag them where you like." : ""));
};
searchAgain();
