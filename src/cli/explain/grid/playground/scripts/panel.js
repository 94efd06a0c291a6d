// Writes the state into the table, the texts and the controls.
import { MIN_CELL_FOR_NUMBERS } from "./canvas.js";
import { WATER } from "./map.js";
import { byId, setText } from "./page.js";
import { rememberLast } from "./remember.js";
import { allResults, searchedMap, shownSearch, totalSteps } from "./results.js";
import { HEURISTICS, MOVES, SEARCHES, formatCost, matchingHeuristic } from "./rules.js";
import { TOOL_HINTS, countOf, describeCell, describeResults, describeRisk, formatCount } from "./sentences.js";
import { currentDrawing, shownMap, state } from "./state.js";
import { currentLayout, maxZoom } from "./view.js";

/** Adds the menu entries and the table rows that come from the rules. */
export function buildPanel() {
	for (const [name, { label }] of Object.entries(MOVES)) {
		byId("moves").add(new Option(label, name));
	}
	for (const name of Object.keys(HEURISTICS)) {
		byId("heuristic").add(new Option(name, name));
	}
	for (const name of Object.keys(SEARCHES)) {
		const row = byId("result-row").content.firstElementChild.cloneNode(true);
		row.id = `result-${name}`;
		row.querySelector("input").value = name;
		row.querySelector("span").textContent = name;
		byId("results").append(row);
	}
}

const renderResults = rememberLast(results => {
	for (const [name, { search, cost }] of Object.entries(results)) {
		const [, costCell, shortestCell, expandedCell] = byId(`result-${name}`).cells;
		if (cost === null) {
			setText(costCell, search.isFinished ? "no path" : "stopped");
			setText(shortestCell, "–");
		} else {
			setText(costCell, formatCost(cost));
			setText(shortestCell, cost === results.Dijkstra.cost ? "yes" : "no");
		}
		shortestCell.classList.toggle("bad", cost !== null && cost !== results.Dijkstra.cost);
		setText(expandedCell, formatCount(search.expansions));
	}
	setText(byId("notes"), describeResults(results));
});

const renderDrawing = rememberLast(({ name, map }) => {
	setText(byId("name"), name);
	setText(byId("size"), `${countOf(map.rows, "row")} × ${countOf(map.cols, "column")}`);
	byId("water").hidden = !map.cells.includes(WATER);
});

function renderChoices() {
	const drawing = currentDrawing();
	const { about, priorityName } = SEARCHES[state.search];
	byId(`result-${state.search}`).querySelector("input").checked = true;
	// Writing the value of an open menu would disturb the user's choice in it.
	for (const [id, value] of [["moves", drawing.moves], ["heuristic", drawing.heuristic ?? ""]]) {
		if (byId(id).value !== value) {
			byId(id).value = value;
		}
	}
	setText(byId("automatic"), `automatic (${matchingHeuristic(drawing.moves)})`);
	setText(byId("about"), `${about}\n${MOVES[drawing.moves].about}`);
	setText(byId("warning"), describeRisk(state.search, drawing));
	const hasNumbers = currentLayout().cellSize >= MIN_CELL_FOR_NUMBERS;
	const numbers = hasNumbers ? `The number in a cell is ${priorityName}.` : `Zoom in to see ${priorityName} in each cell.`;
	setText(byId("numbers"), numbers);
}

/** A button with the `disabled` attribute would lose the focus of a keyboard user. */
function setEnabled(id, isEnabled) {
	byId(id).setAttribute("aria-disabled", String(!isEnabled));
}

function renderToolbar() {
	byId(state.tool).checked = true;
	byId("map").dataset.tool = state.tool;
	setText(byId("hint"), TOOL_HINTS[state.tool]);
	setEnabled("undo", state.position > 0);
	setEnabled("redo", state.position < state.history.length - 1);
	setEnabled("zoom-in", state.view.zoom < maxZoom());
	setEnabled("zoom-out", state.view.zoom > 1);
	setEnabled("fit", state.view.zoom > 1);
}

function renderPlayback() {
	const map = shownMap();
	const search = shownSearch();
	const cell = state.isCursorShown ? state.cursor : search.current?.cell ?? map.start;
	byId("cell").setAttribute("aria-live", state.isPlaying ? "off" : "polite");
	setText(byId("cell"), describeCell(map, state.search, search, cell));
	setText(byId("play"), state.isPlaying ? "Pause" : "Play");
	setText(byId("count"), `${formatCount(search.expansions)} of ${formatCount(totalSteps())}`);
	setEnabled("back", search.expansions > 0);
	byId("progress").max = totalSteps();
	byId("progress").value = search.expansions;
}

/** Each option gets an element of its own, so that no line ends in the middle of one. */
const renderCommand = rememberLast(command => {
	const [beginning, ...options] = command.split(/ (?=--)/);
	byId("command").replaceChildren(beginning);
	for (const option of options) {
		const span = document.createElement("span");
		span.textContent = option;
		byId("command").append(" ", span);
	}
	byId("command").hidden = command === "";
});

function renderMessages() {
	setText(byId("message"), state.message?.text ?? "");
	renderCommand(state.message?.command ?? "");
	byId("status").hidden = state.message === null;
	byId("status").classList.toggle("bad", state.message?.isError === true);
	setText(byId("size-error"), state.sizeError);
	byId("no-storage").hidden = state.canStore;
}

export function renderPanel() {
	renderResults(allResults());
	byId("results").classList.toggle("waiting", searchedMap() !== shownMap());
	renderDrawing(currentDrawing());
	renderChoices();
	renderToolbar();
	renderPlayback();
	renderMessages();
}
