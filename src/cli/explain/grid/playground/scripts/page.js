// Access to the elements of the page.

export function byId(id) {
	return document.getElementById(id);
}

/** Leaves an equal text alone, so that the browser does no work and a screen reader does not repeat it. */
export function setText(element, text) {
	if (element.textContent !== text) {
		element.textContent = text;
	}
}

/** In a small window, a note may lie out of sight. An empty one does not move the page. */
export function scrollToNote(id) {
	if (byId(id).textContent.trim() !== "") {
		byId(id).scrollIntoView({ block: "nearest" });
	}
}

/** The command writes this limit into the page, because --html has the same one. */
export const MAX_SIDE = Number(byId("given").dataset.maxSide);
