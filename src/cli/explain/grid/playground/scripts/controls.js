// Connects the buttons and the menus to their actions.
import { askForSize, clearMap, createMap, loadMap, returnToGivenMap, saveMap } from "./files.js";
import { editDrawing, redo, undo } from "./history.js";
import { showMyDrawings } from "./my_drawings.js";
import { byId, scrollToNote } from "./page.js";
import { pauseAt, playOrPause, stepBack, stepForward } from "./playback.js";
import { WHOLE_MAP, update } from "./state.js";
import { ZOOM_FACTOR, zoomBy } from "./view.js";

const BUTTONS = {
	"undo": undo,
	"redo": redo,
	"zoom-in": () => zoomBy(ZOOM_FACTOR),
	"zoom-out": () => zoomBy(1 / ZOOM_FACTOR),
	"fit": () => update({ view: WHOLE_MAP }),
	"play": playOrPause,
	"back": stepBack,
	"step": stepForward,
	"new": askForSize,
	"cancel": () => byId("size-dialog").close(),
	"clear": clearMap,
	"original": returnToGivenMap,
	"my-drawings": showMyDrawings,
	"close-drawings": () => byId("drawings-dialog").close(),
	"save": saveMap,
	"load": () => byId("file").click(),
};

function onFileChosen({ target }) {
	const [file] = target.files;
	target.value = ""; // The same file can now be chosen again.
	if (file !== undefined) {
		loadMap(file);
	}
}

/** The whole row of the table is a target, and not only its radio button. */
function onResultClicked({ target }) {
	const row = target.closest("tr");
	if (row !== null) {
		update({ search: row.querySelector("input").value });
	}
}

function changeRules(changes) {
	editDrawing(changes);
	scrollToNote("warning");
}

function onSizeSubmitted(event) {
	event.preventDefault();
	createMap();
}

export function listenToControls() {
	for (const [id, action] of Object.entries(BUTTONS)) {
		byId(id).addEventListener("click", () => action());
	}
	byId("tools").addEventListener("change", ({ target }) => update({ tool: target.id }));
	byId("results").addEventListener("click", onResultClicked);
	byId("moves").addEventListener("change", ({ target }) => changeRules({ moves: target.value }));
	byId("heuristic").addEventListener("change", ({ target }) => changeRules({ heuristic: target.value || null }));
	byId("swamp-cost").addEventListener("change", ({ target }) => update({ tool: "swamp", swampCost: Number(target.value) }));
	byId("speed").addEventListener("change", ({ target }) => update({ speed: Number(target.value) || null }));
	byId("progress").addEventListener("input", ({ target }) => pauseAt(target.valueAsNumber));
	byId("file").addEventListener("change", onFileChosen);
	byId("size-form").addEventListener("submit", onSizeSubmitted);
	byId("size-form").addEventListener("input", () => update({ sizeError: "" }));
}
