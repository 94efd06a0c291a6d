/** Wraps a function so that it runs again only when one of its arguments has changed. */
export function rememberLast(compute) {
	let lastArguments = null;
	let lastResult;
	return (...given) => {
		if (lastArguments === null || given.some((value, i) => value !== lastArguments[i])) {
			lastResult = compute(...given);
			lastArguments = given;
		}
		return lastResult;
	};
}
