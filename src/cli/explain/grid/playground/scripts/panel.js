// Writes the state into the table, the texts and the controls.
import { MIN_CELL_FOR_NUMBERS } from "./canvas.js";
import { canGo } from "./history.js";
import { WATER } from "./map.js";
import { byId, scrollToNote, setText } from "./page.js";
import { SPEEDS } from "./playback.js";
import { rememberLast } from "./remember.js";
import { allResults, searchedMap, shownSearch, totalSteps } from "./results.js";
import { HEURISTICS, MOVES, SEARCHES, formatCost, matchingHeuristic } from "./rules.js";
import { countOf, describeCell, describeOutcome, describeResults, describeRisks, describeSize, describeStep, formatCount } from "./sentences.js";
import { activeCell, currentDrawing, shownMap, state } from "./state.js";
import { hasUnstoredWork } from "./storage.js";
import { SWAMP_COSTS, TOOLS } from "./tools.js";
import { currentLayout, maxZoom } from "./view.js";

const STORAGE_WARNING = "The browser could not store a drawing, so you will lose it when you leave this page. "
	+ "Press Save map to keep it in a file, or delete other drawings under My drawings to make room.";

/** Adds the menu entries and the table rows that come from the rules. */
export function buildPanel() {
	for (const [name, { label }] of Object.entries(MOVES)) {
		byId("moves").add(new Option(label, name));
	}
	for (const name of Object.keys(HEURISTICS)) {
		byId("heuristic").add(new Option(name, name));
	}
	for (const cost of SWAMP_COSTS) {
		byId("swamp-cost").add(new Option(`${cost} to enter a cell`, cost));
	}
	for (const speed of SPEEDS) {
		byId("speed").add(new Option(speed === null ? "automatic" : `${countOf(speed, "step")} a second`, speed ?? ""));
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
		const [, costCell, cheapestCell, expandedCell] = byId(`result-${name}`).cells;
		if (cost === null) {
			setText(costCell, search.isFinished ? "no path" : "stopped");
			setText(cheapestCell, "–");
		} else {
			setText(costCell, formatCost(cost));
			setText(cheapestCell, cost === results.Dijkstra.cost ? "yes" : "no");
		}
		cheapestCell.classList.toggle("bad", cost !== null && cost !== results.Dijkstra.cost);
		setText(expandedCell, formatCount(search.expansions));
	}
	setText(byId("notes"), describeResults(results));
});

const renderDrawing = rememberLast(({ name, map }) => {
	setText(byId("name"), name);
	setText(byId("size"), describeSize(map));
	byId("water").hidden = !map.cells.includes(WATER);
});

const renderRisks = rememberLast((searchName, drawing) => {
	setText(byId("warning"), describeRisks(searchName, drawing));
});

function renderChoices() {
	const drawing = currentDrawing();
	const { about, priorityName } = SEARCHES[state.search];
	byId(`result-${state.search}`).querySelector("input").checked = true;
	const menus = { "moves": drawing.moves, "heuristic": drawing.heuristic, "swamp-cost": state.swampCost, "speed": state.speed };
	// Writing the value of an open menu would disturb the user's choice in it.
	for (const [id, choice] of Object.entries(menus)) {
		const value = String(choice ?? "");
		if (byId(id).value !== value) {
			byId(id).value = value;
		}
	}
	setText(byId("automatic"), `automatic (${matchingHeuristic(drawing.moves)})`);
	setText(byId("about"), `${about}\n${MOVES[drawing.moves].about}`);
	renderRisks(state.search, drawing);
	const hasNumbers = currentLayout().cellSize >= MIN_CELL_FOR_NUMBERS;
	const numbers = hasNumbers ? `The number at the top of a cell is ${priorityName}.` : `Zoom in to see ${priorityName} in each cell.`;
	setText(byId("numbers"), numbers);
}

/** A button with the `disabled` attribute would lose the focus of a keyboard user. */
function setEnabled(id, isEnabled) {
	byId(id).setAttribute("aria-disabled", String(!isEnabled));
}

function renderToolbar() {
	byId(state.tool).checked = true;
	byId("map").dataset.tool = state.tool;
	setText(byId("hint"), TOOLS[state.tool].hint);
	setEnabled("undo", canGo(-1));
	setEnabled("redo", canGo(1));
	setEnabled("zoom-in", state.view.zoom < maxZoom());
	setEnabled("zoom-out", state.view.zoom > 1);
	setEnabled("fit", state.view.zoom > 1);
}

/** A screen reader reads a live text whenever it changes. */
function setLiveText(id, isLive, text) {
	byId(id).setAttribute("aria-live", isLive ? "polite" : "off");
	setText(byId(id), text);
}

function renderLines() {
	const search = shownSearch();
	const cell = activeCell();
	const isStepping = !state.isPlaying && byId("playback").contains(document.activeElement);
	setLiveText("last-step", isStepping, describeStep(state.search, search));
	byId("last-step").hidden = state.isUsingKeys;
	byId("key-hint").hidden = !state.isUsingKeys;
	setText(byId("key-hint"), `Arrow keys choose a cell. ${TOOLS[state.tool].keyHint} S and G place the start and the goal.`);
	setLiveText("cell", !state.isPlaying, cell === null ? "" : describeCell(shownMap(), state.search, search, cell));
	if (state.draft === null) {
		setText(byId("outcome"), describeOutcome(allResults(), state.search));
	}
}

function renderPlayback() {
	const search = shownSearch();
	setText(byId("play"), state.isPlaying ? "Pause" : "Play");
	setText(byId("count"), `${formatCount(search.steps)} of ${formatCount(totalSteps())}`);
	setEnabled("back", search.steps > 0);
	byId("progress").max = totalSteps();
	byId("progress").value = search.steps;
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

const renderStorageWarning = rememberLast(isShown => {
	setText(byId("no-storage"), isShown ? STORAGE_WARNING : "");
	scrollToNote("no-storage");
});

function renderMessages() {
	setText(byId("message"), state.message?.text ?? "");
	renderCommand(state.message?.command ?? "");
	byId("status").classList.toggle("bad", state.message?.isError === true);
	setText(byId("size-error"), state.sizeError);
	renderStorageWarning(hasUnstoredWork());
}

export function renderPanel() {
	renderResults(allResults());
	byId("results").classList.toggle("waiting", searchedMap() !== shownMap());
	renderDrawing(currentDrawing());
	renderChoices();
	renderToolbar();
	renderLines();
	renderPlayback();
	renderMessages();
}
