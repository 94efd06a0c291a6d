//! Draws searches on a grid, as text and as SVG.
use super::grid_file::GridFile;
use super::svg::{self, Panel, Picture, FRAMES};
use super::trace::Trace;

const MAX_TEXT_ROWS: usize = 50;
const MAX_SVG_BYTES: usize = 1_900_000;
const GAP: &str = "   ";

/// The maps side by side, as many to a row as fit the terminal.
pub fn text(grid: &GridFile, ends: (usize, usize), traces: &[Trace]) -> String {
	let columns = std::env::var("COLUMNS").ok().and_then(|width| width.parse::<u16>().ok());
	let width = grid.cols.max("Dijkstra".len());
	let abreast = (usize::from(columns.unwrap_or(80)) + GAP.len()) / (width + GAP.len());
	if abreast == 0 || grid.rows() > MAX_TEXT_ROWS {
		return "\nThe map is too large to draw here; --svg OUT draws it.\n".to_string();
	}
	let draw = |trace: &Trace| {
		let mut cells: Vec<char> = grid.free.iter().map(|&f| if f { '.' } else { '#' }).collect();
		trace.expanded.iter().for_each(|&cell| cells[cell] = 'o');
		trace.states().iter().for_each(|&cell| cells[cell] = '*');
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
	text + "\no expanded, * path, # wall\n"
}

/// As fine as the size allows: a busy picture gets fewer frames, and then coarser cells.
pub fn svg(
	title: &str,
	grid: &GridFile,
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
			let path = svg::thin(trace.states(), block).map(centre).collect();
			Panel { name: trace.name, caption: caption.clone(), frames, path }
		});
		let picture = Picture {
			title,
			size: (grid.cols as i64 * 2, grid.rows() as i64 * 2),
			// Filled, because strokes thinner than a pixel would let the runs show through.
			map: blocks.runs(1, true, |at| blocks.is_wall[at].then_some(0), |_| false).concat(),
			map_style: svg::WALLS,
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
	grid: &'a GridFile,
	size: usize,
	across: usize,
	is_wall: Vec<bool>,
}

impl Blocks<'_> {
	fn new(grid: &GridFile, size: usize) -> Blocks<'_> {
		let count = |cells: usize| 1 + (cells - 1) / size;
		let mut blocks = Blocks { grid, size, across: count(grid.cols), is_wall: Vec::new() };
		let mut lead = vec![0i32; count(grid.rows()) * blocks.across];
		for (cell, &free) in grid.free.iter().enumerate() {
			lead[blocks.of(cell)] += if free { -1 } else { 1 };
		}
		blocks.is_wall = lead.iter().map(|&walls_ahead| walls_ahead > 0).collect();
		blocks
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
