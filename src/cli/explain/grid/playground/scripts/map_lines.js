// Splits a map file into lines, and a line into cells. A line is { number, text }.

/** Its message is a sentence for the user. */
export class MapFileError extends Error {}

/** Blank lines are left out. */
export function linesOf(fileText) {
	return fileText.split(/\r\n?|\n/)
		.map((text, index) => ({ number: index + 1, text }))
		.filter(line => line.text.trim() !== "");
}

export function wordsOf(line) {
	return line.text.split(/[\s,]+/).filter(word => word !== "");
}

/** One character for each cell. */
export function marksOf(line) {
	return wordsOf(line).join("");
}

/** Whether some cells have no gap between them. */
export function hasRuns(line) {
	return wordsOf(line).some(word => word.length > 1);
}

export function checkMarks(lines, known) {
	for (const line of lines) {
		const unknown = [...marksOf(line)].find(mark => !known.includes(mark));
		if (unknown !== undefined) {
			throw new MapFileError(`Line ${line.number} contains "${unknown}", but a cell must be one of "${known}".`);
		}
	}
}

/** Without this check, `10,1` would be three cells and `0,,1` would be two. */
export function checkCommas(line) {
	const fields = line.text.trim().replace(/,$/, "").split(",");
	if (line.text.includes(",") && fields.some(field => field.trim().length !== 1)) {
		throw new MapFileError(`Line ${line.number} has commas, so each of its cells must be one character.`);
	}
}

/** A bracket ends a row. So does a line break, unless it is inside the inner brackets of `[[..]]`. */
export function splitAtBrackets(lines) {
	const rows = [];
	let depth = 0;
	for (const { number, text } of lines) {
		if (depth < 2) {
			rows.push({ number, text: "" });
		}
		for (const piece of text.split(/([[\]{}])/)) {
			if (piece === "[" || piece === "{") {
				depth += 1;
				rows.push({ number, text: "" });
			} else if (piece === "]" || piece === "}") {
				depth -= 1;
				rows.push({ number, text: "" });
			} else {
				rows.at(-1).text += `${piece} `;
			}
			if (depth < 0 || depth > 2) {
				throw new MapFileError(`On line ${number}, the brackets must be as in [[0,0],[1,0]].`);
			}
		}
	}
	if (depth > 0) {
		throw new MapFileError("The file ends before its last bracket is closed.");
	}
	return rows;
}
