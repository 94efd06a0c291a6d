
// Maps as text. A map is { rows, cols, cells, ends }: its cells' marks row by row, and two cell numbers.
const FLOOR = ".", WALL = "#", WATER = "~";

// Reads what `explain grid` reads, or throws the cause. An end that the text does not give is -1.
function readMap(text, maxSide) {
	if (/[\0\ufffd]/.test(text)) throw new Error("it is not UTF-8 text");
	const lines = text.split(/\r\n?|\n/).map((raw, i) => ({ raw, number: i + 1, marks: raw.replace(/\s/g, "") }));
	let rows = lines.filter(line => line.marks), size = null, meanings;
	const first = rows[0]?.raw.trim() ?? "";
	if (/^type\b/.test(first)) {
		size = /^height(\d+)width(\d+)map$/.exec(rows.slice(1, 4).map(line => line.marks).join(""));
		if (!size) throw new Error("expected a height, a width and the word map after the type");
		rows = rows.slice(4);
		meanings = { ".": FLOOR, G: FLOOR, S: FLOOR, "@": WALL, O: WALL, T: WALL, W: WATER };
	} else {
		if (!/^[01]\s+[01]$/.test(first) || rows[1]?.marks.length === 1) size = /^(\d+)\s+(\d+)$/.exec(first);
		if (size) rows.shift();
		const isMatrix = /^[01]/.test(rows[0]?.marks);
		meanings = isMatrix ? { 0: FLOOR, 1: WALL } : { ".": FLOOR, "#": WALL, "~": WATER, S: 0, G: 1, A: 0, B: 1 };
	}
	if (!rows.length) throw new Error("it holds no map");
	const map = { rows: rows.length, cols: rows[0].marks.length, cells: [], ends: [-1, -1] };
	if (Math.max(map.rows, map.cols) > maxSide) throw new Error(`it is larger than ${maxSide}x${maxSide}`);
	const gapsMayBeFloor = text.includes(FLOOR) ? /\S\S +\S|\S +\S\S/ : / /;
	for (const { raw, number, marks } of rows) {
		const fail = cause => { throw new Error(`line ${number}: ${cause}`); };
		for (const mark of marks) {
			const meaning = meanings[mark], isEnd = typeof meaning === "number";
			if (meaning === undefined) fail(`expected a cell out of "${Object.keys(meanings).join("")}", found "${mark}"`);
			if (isEnd && map.ends[meaning] >= 0) fail(`found a second ${["start", "goal"][meaning]}`);
			if (isEnd) map.ends[meaning] = map.cells.length;
			map.cells.push(isEnd ? FLOOR : meaning);
		}
		if (!size && WALL in meanings && gapsMayBeFloor.test(raw)) fail('spaces are not cells, so write floor as "."');
		if (marks.length !== map.cols) fail(`expected a row of ${map.cols} cells, found ${marks.length}`);
	}
	if (size && (+size[1] !== map.rows || +size[2] !== map.cols)) {
		throw new Error(`expected a ${+size[1]}x${+size[2]} map, found ${map.rows}x${map.cols}`);
	}
	if ("0" in meanings) map.ends = [0, map.cells.length - 1];
	return map;
}

const place = (map, cell) => [Math.floor(cell / map.cols), cell % map.cols];

// The text, and the options that stand in for an S or a G that would hide something.
function writeMap(map) {
	const marks = [...map.cells];
	let options = "", text = "";
	map.ends.forEach((cell, end) => {
		if (marks[cell] === FLOOR) marks[cell] = "SG"[end];
		else options += ` ${["--from", "--to"][end]} ${place(map, cell)}`;
	});
	for (let cell = 0; cell < marks.length; cell += map.cols) text += marks.slice(cell, cell + map.cols).join("") + "\n";
	return { text, options };
}
