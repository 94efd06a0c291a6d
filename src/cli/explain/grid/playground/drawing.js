
// Draws a map and the state of a search, in units of one cell.
function draw(canvas, map, state, picked) {
	canvas.style.cssText = `--rows: ${map.rows}; --cols: ${map.cols}`;
	const pixel = map.cols / Math.max(canvas.clientWidth, 1), scale = Math.ceil(devicePixelRatio / pixel);
	[canvas.width, canvas.height] = [map.cols * scale, map.rows * scale];
	const pen = canvas.getContext("2d"), style = getComputedStyle(canvas);
	const colour = name => style.getPropertyValue("--" + name);
	const centre = cell => place(map, cell).reverse().map(x => x + 0.5);
	const stroke = (colour, width, trace) => {
		Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineJoin: "round" });
		pen.beginPath();
		trace();
		pen.stroke();
	};
	pen.scale(scale, scale);

	const terrain = { [FLOOR]: "floor", [WALL]: "wall", [WATER]: "water" };
	const look = cell => !state.best[cell] ? terrain[map.cells[cell]] : state.best[cell].isOpen ? "open" : "expanded";
	for (let cell = 0, end = 1; cell < map.cells.length; cell = end++) {
		while (end % map.cols && look(end) === look(cell)) end++;
		pen.fillStyle = colour(look(cell));
		pen.fillRect(...place(map, cell).reverse(), end - cell, 1);
	}
	if (pixel < 1 / 6) stroke("#00000018", pixel, () => {
		for (let r = 0; r < map.rows; r += 2) pen.rect(0, r, map.cols, 1);
		for (let c = 0; c < map.cols; c += 2) pen.rect(c, 0, 1, map.rows);
	});
	stroke(colour("path"), Math.max(2.5 * pixel, 0.16), () => {
		for (let node = state.last; node; node = node.parent) pen.lineTo(...centre(node.cell));
	});
	pen.fillStyle = colour("ends");
	map.ends.forEach((cell, end) => {
		const [x, y] = centre(cell), radius = Math.max(7 * pixel, 0.36);
		stroke("#000", 4 * pixel, () => {
			if (end === 0) pen.arc(x, y, radius, 0, 2 * Math.PI);
			else DIRECTIONS.slice(0, 4).forEach(([dx, dy]) => pen.lineTo(x + dx * radius * 1.25, y + dy * radius * 1.25));
			pen.closePath();
		});
		pen.fill();
	});
	if (picked !== null) stroke("#cc79a7", 3 * pixel, () => pen.rect(...place(map, picked).reverse(), 1, 1));
}
