/** A binary heap. `precedes(a, b)` says whether a must be popped before b. */
export class Heap {
	constructor(precedes) {
		this.precedes = precedes;
		this.items = [];
	}

	/** Returns undefined if the heap is empty. */
	peek() {
		return this.items[0];
	}

	push(item) {
		const { items, precedes } = this;
		let hole = items.length;
		while (hole > 0) {
			const parent = (hole - 1) >> 1;
			if (!precedes(item, items[parent])) {
				break;
			}
			items[hole] = items[parent];
			hole = parent;
		}
		items[hole] = item;
	}

	removeFirst() {
		const { items, precedes } = this;
		const item = items.pop();
		if (items.length === 0) {
			return;
		}
		let hole = 0;
		while (2 * hole + 1 < items.length) {
			let child = 2 * hole + 1;
			if (child + 1 < items.length && precedes(items[child + 1], items[child])) {
				child += 1;
			}
			if (!precedes(items[child], item)) {
				break;
			}
			items[hole] = items[child];
			hole = child;
		}
		items[hole] = item;
	}
}
