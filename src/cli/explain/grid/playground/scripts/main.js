// Starts the page.
import { renderMap } from "./canvas.js";
import { listenToControls } from "./controls.js";
import { listenToKeys } from "./keyboard.js";
import { byId } from "./page.js";
import { buildPanel, renderPanel } from "./panel.js";
import { listenToPointers } from "./pointer.js";
import { onUpdate, update } from "./state.js";
import { firstState, rememberVisit } from "./visit.js";

function measureViewport() {
	const { width, height } = byId("map").getBoundingClientRect();
	update({ viewport: { width, height, pixelRatio: window.devicePixelRatio } });
}

update(firstState());
buildPanel();
rememberVisit();
onUpdate(renderMap);
onUpdate(renderPanel);
measureViewport();
new ResizeObserver(measureViewport).observe(byId("map"));
listenToControls();
listenToPointers();
listenToKeys();
