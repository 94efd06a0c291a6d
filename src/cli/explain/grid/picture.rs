//! Draws searches on a grid, as text and as SVG.
use super::map::{Map, Terrain};
use crate::explain::path_data::thin;
use crate::explain::svg::{self, Panel, Picture, FRAMES};
use crate::explain::trace::Trace;

const MAX_TEXT_ROWS: usize = 50;
const MAX_SVG_BYTES: usize = 1_900_000;
const GAP: &str = "   ";

/// The maps side by side, as many to a row as fit the terminal.
pub fn text(grid: &Map, ends: (usize, usize), traces: &[Trace]) -> String {
	let columns = std::env::var("COLUMNS").ok().and_then(|width| width.parse::<u16>().ok());
	let width = grid.cols.max("Dijkstra".len());
	let abreast = (usize::from(columns.unwrap_or(80)) + GAP.len()) / (width + GAP.len());
	if abreast == 0 || grid.rows() > MAX_TEXT_ROWS {
		return "\nThe map is too large to draw here. Use --svg FILE to draw it.\n".to_string();
	}
	let draw = |trace: &Trace| {
		let mut cells: Vec<char> = grid.cells.iter().map(|cell| cell.mark()).collect();
		for &cell in &trace.expanded {
			// A swamp keeps its digit, which explains the route.
			if grid.cells[cell].entry_cost() == 1 {
				cells[cell] = 'o';
			}
		}
		for &cell in trace.states() {
			cells[cell] = '*';
		}
		(cells[ends.0], cells[ends.1]) = ('S', 'G');
		let rows = cells.chunks(grid.cols).map(String::from_iter);
		[trace.name.to_string()].into_iter().chain(rows).collect::<Vec<_>>()
	};
	let mut text = String::new();
	for maps in traces.iter().map(draw).collect::<Vec<_>>().chunks(abreast) {
		text.push('\n');
		for row in 0..=grid.rows() {
			let parts: Vec<_> = maps.iter().map(|map| format!("{:width$}", map[row])).collect();
			text = text + parts.join(GAP).trim_end() + "\n";
		}
	}
	text += "\no expanded, * path, # wall";
	if grid.has_water() {
		text += ", ~ water";
	}
	if !grid.swamp_costs().is_empty() {
		text += ", 2-9 the cost of a swamp, expanded or not";
	}
	text + "\n"
}

/// As fine as the size allows: a busy picture gets fewer frames, and then coarser cells.
pub fn svg(
	file_name: Option<&str>,
	title: &str,
	grid: &Map,
	ends: (usize, usize),
	traces: &[Trace],
	captions: &[String],
) -> String {
	let side = grid.rows().max(grid.cols);
	let centre = |cell| (grid.place(cell).1 as i64 * 2 + 1, grid.place(cell).0 as i64 * 2 + 1);
	let (mut block, mut frames) = (1 + (side - 1) / 1024, FRAMES);
	loop {
		let blocks = Blocks::new(grid, block);
		let panels = traces.iter().zip(captions).map(|(trace, caption)| {
			let mut first_frame = vec![None; blocks.is_wall.len()];
			for (frame, cells) in svg::frames(trace, traces, frames).enumerate() {
				for &cell in cells {
					first_frame[blocks.of(cell)].get_or_insert(frame);
				}
			}
			// Walls are drawn on top, so a run may pass under them.
			let frames = blocks.runs(frames, false, |at| first_frame[at], |at| blocks.is_wall[at]);
			let path = thin(trace.states(), block).map(centre).collect();
			Panel { name: trace.name, caption: caption.clone(), frames, path }
		});
		let swamp = |cost: u8| (cost, blocks.outline(&blocks.mostly(Terrain::Swamp(cost))));
		let picture = Picture {
			file_name,
			title,
			size: (grid.cols as i64 * 2, grid.rows() as i64 * 2),
			map: blocks.outline(&blocks.is_wall),
			map_style: svg::WALLS,
			water: match grid.has_water() {
				true => blocks.outline(&blocks.mostly(Terrain::Water)),
				false => String::new(),
			},
			swamps: grid.swamp_costs().into_iter().map(swamp).collect(),
			scale: 2 * block,
			ends: [centre(ends.0), centre(ends.1)],
			panels: panels.collect(),
		};
		let text = picture.render();
		if text.len() <= MAX_SVG_BYTES {
			return text;
		}
		(block, frames) =
			if frames > FRAMES / 4 { (block, frames / 2) } else { (block * 2, FRAMES) };
	}
}

/// The grid in squares of `size` cells a side.
struct Blocks<'a> {
	grid: &'a Map,
	size: usize,
	across: usize,
	is_wall: Vec<bool>,
}

impl Blocks<'_> {
	fn new(grid: &Map, size: usize) -> Blocks<'_> {
		let across = 1 + (grid.cols - 1) / size;
		let mut blocks = Blocks { grid, size, across, is_wall: Vec::new() };
		blocks.is_wall = blocks.mostly(Terrain::Wall);
		blocks
	}

	/// For each block, whether over half of its cells are of this kind.
	fn mostly(&self, kind: Terrain) -> Vec<bool> {
		let mut lead = vec![0i32; self.of(self.grid.cells.len() - 1) + 1];
		for (cell, &terrain) in self.grid.cells.iter().enumerate() {
			lead[self.of(cell)] += if terrain == kind { 1 } else { -1 };
		}
		lead.iter().map(|&ahead| ahead > 0).collect()
	}

	/// To be filled, because strokes thinner than a pixel would let the runs show through.
	fn outline(&self, chosen: &[bool]) -> String {
		self.runs(1, true, |at| chosen[at].then_some(0), |_| false).concat()
	}

	fn of(&self, cell: usize) -> usize {
		let (r, c) = self.grid.place(cell);
		r / self.size * self.across + c / self.size
	}

	/// Path data for each layer: its blocks in horizontal runs, each placed from the last. A run is
	/// a stroke, or if `filled` an outline.
	fn runs(
		&self,
		layers: usize,
		filled: bool,
		layer_of: impl Fn(usize) -> Option<usize>,
		is_hidden: impl Fn(usize) -> bool,
	) -> Vec<String> {
		let (mut paths, mut pens) = (vec![String::new(); layers], vec![(0, 0.0); layers]);
		let mut at = 0;
		while at < self.is_wall.len() {
			let (start, layer) = (at, layer_of(at));
			at += 1;
			let Some(layer) = layer else { continue };
			while at % self.across != 0 && (layer_of(at) == Some(layer) || is_hidden(at)) {
				at += 1;
			}
			let (x, length) = ((start % self.across) as i64, (at - start) as i64);
			let y = (start / self.across) as f64 + if filled { 0.0 } else { 0.5 };
			let end = if filled { (x, y + 1.0) } else { (x + length, y) };
			let (pen_x, pen_y) = std::mem::replace(&mut pens[layer], end);
			paths[layer] += &format!("m{} {}h{length}", x - pen_x, y - pen_y);
			if filled {
				paths[layer] += &format!("v1h-{length}");
			}
		}
		paths
	}
}
