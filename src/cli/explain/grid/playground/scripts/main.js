// Starts the page.
import { renderMap } from "./canvas.js";
import { listenToControls } from "./controls.js";
import { GIVEN_DRAWING } from "./files.js";
import { isSameDrawing } from "./history.js";
import { listenToKeys } from "./keyboard.js";
import { byId } from "./page.js";
import { buildPanel, renderPanel } from "./panel.js";
import { listenToPointers } from "./pointer.js";
import { onUpdate, update } from "./state.js";
import { storeEveryChange, storedWork } from "./storage.js";

function measureViewport() {
	const { width, height } = byId("map").getBoundingClientRect();
	update({ viewport: { width, height, pixelRatio: window.devicePixelRatio } });
}

function firstState() {
	const stored = storedWork();
	if (stored === null) {
		return { history: [GIVEN_DRAWING] };
	}
	if (isSameDrawing(stored.history[stored.position], GIVEN_DRAWING)) {
		return stored;
	}
	const text = "This is your drawing from last time. Press Original map for the map that came with the page.";
	return { ...stored, message: { text } };
}

update(firstState());
buildPanel();
// A change is stored before it is drawn, because the searches can be slow on a large map.
storeEveryChange();
onUpdate(renderMap);
onUpdate(renderPanel);
measureViewport();
new ResizeObserver(measureViewport).observe(byId("map"));
listenToControls();
listenToPointers();
listenToKeys();
