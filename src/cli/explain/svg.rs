//! Lays out an animated picture of several searches.
use super::markup::{escape, ENDS, EXPANDED, PATH, SWAMP, WALL, WATER};
use super::path_data::{line, Point};
use super::trace::Trace;

pub const FRAMES: usize = 24;
const SECONDS: f64 = 4.0;
const PANEL: f64 = 440.0;
const MARGIN: f64 = 20.0;

pub struct MapStyle {
	/// For the legend.
	name: &'static str,
	colour: &'static str,
	/// SVG attributes of the map, and of the expanded area.
	map: &'static str,
	area: &'static str,
}

pub const WALLS: MapStyle = MapStyle {
	name: "wall",
	colour: WALL,
	map: r#"fill="currentColor""#,
	area: r#"shape-rendering="crispEdges""#,
};
pub const ROADS: MapStyle = MapStyle {
	name: "road",
	colour: "#777",
	map: r#"stroke="currentColor" stroke-width="7""#,
	area: r#"stroke-width="50" stroke-linecap="round""#,
};

pub struct Picture<'a> {
	pub file_name: Option<&'a str>,
	pub title: &'a str,
	/// Of one panel, in the units of `ends` and of the panels' paths.
	pub size: Point,
	/// Path data, drawn over the expanded area.
	pub map: String,
	pub map_style: MapStyle,
	/// Path data in the units of `map`; most often empty.
	pub water: String,
	/// A cost from 2 to 9, and path data in the units of `map` for the cells that have it.
	pub swamps: Vec<(u8, String)>,
	/// The size of a unit of `map` and of the panels' frames.
	pub scale: usize,
	pub ends: [Point; 2],
	pub panels: Vec<Panel>,
}

pub struct Panel {
	pub name: &'static str,
	pub caption: String,
	/// Path data for the area that each frame adds.
	pub frames: Vec<String>,
	pub path: Vec<Point>,
}

/// Splits a search's expansions so that `all` run at one pace: a smaller search ends sooner.
pub fn frames<'a>(of: &'a Trace, all: &[Trace], count: usize) -> impl Iterator<Item = &'a [usize]> {
	let most = all.iter().map(|trace| trace.expanded.len()).max().unwrap_or(0);
	of.expanded.chunks(1 + most.saturating_sub(1) / count)
}

impl Picture<'_> {
	/// Everything is visible unless an animation hides it, so a still viewer shows the end.
	pub fn render(&self) -> String {
		let zoom = PANEL / self.size.0.max(self.size.1) as f64;
		let pitch = (PANEL + MARGIN, self.size.1 as f64 * zoom + 2.5 * MARGIN);
		let width = MARGIN + 2.0 * pitch.0;
		let height = (4.0 * MARGIN + (self.panels.len() / 2) as f64 * pitch.1).ceil();
		let prefix = self.file_name.map_or(String::new(), |name| format!("{name}: "));
		let (title, map, scale) = (escape(&(prefix + self.title)), &self.map, self.scale);
		let MapStyle { name: map_name, colour: map_colour, map: map_style, .. } = self.map_style;
		let mut svg = format!(
			r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="15">
<title>{title}</title>
<style>@keyframes show{{from{{opacity:0}}}}.late{{animation:show .15s backwards}}@media(prefers-reduced-motion){{.late{{animation:none}}}}</style>
<defs><path id="map" transform="scale({scale})" color="{map_colour}" {map_style} d="{map}"/></defs>
<rect width="{width}" height="{height}" fill="#fff"/>
<text x="{MARGIN}" y="28" font-size="18">{title}</text>
"##
		);
		let swatch =
			|colour| format!(r#"<path d="M-8 0h16" stroke="{colour}" stroke-width="12"/>"#);
		let mut keys = vec![
			("expanded", swatch(EXPANDED)),
			("path", swatch(PATH)),
			(map_name, swatch(map_colour)),
			("start", marker(0)),
			("goal", marker(1)),
		];
		if !self.water.is_empty() {
			let water = &self.water;
			svg += &format!(r#"<defs><path id="water" fill="{WATER}" d="{water}"/></defs>"#);
			keys.push(("water", swatch(WATER)));
		}
		if !self.swamps.is_empty() {
			svg += &format!(r#"<defs><g id="swamps" fill="{SWAMP}" stroke="none">"#);
			for (cost, data) in &self.swamps {
				// The expanded area shows through. A more expensive swamp is darker.
				let percent = 25 + 5 * cost;
				svg += &format!(r#"<path opacity="0.{percent}" d="{data}"/>"#);
			}
			svg += "</g></defs>";
			keys.push(("swamp", format!(r#"<g opacity="0.5">{}</g>"#, swatch(SWAMP))));
		}
		for (i, (name, key)) in keys.iter().enumerate() {
			let x = MARGIN + 8.0 + 120.0 * i as f64;
			svg += &format!(
				r#"<g transform="translate({x} 52)">{key}<text x="14" y="5">{name}</text></g>"#
			);
		}
		for (i, panel) in self.panels.iter().enumerate() {
			let (x, y) =
				(MARGIN + (i % 2) as f64 * pitch.0, 5.0 * MARGIN + (i / 2) as f64 * pitch.1);
			let panel = self.render_panel(panel, zoom);
			svg += &format!("\n<g transform=\"translate({x} {y:.0})\">{panel}</g>");
		}
		svg + "\n</svg>\n"
	}

	fn render_panel(&self, panel: &Panel, zoom: f64) -> String {
		let (name, caption, scale) = (panel.name, escape(&panel.caption), self.scale);
		let (width, height) = (self.size.0 as f64 * zoom, self.size.1 as f64 * zoom);
		let late = |frame: usize| {
			let delay = SECONDS * frame as f64 / panel.frames.len().max(1) as f64;
			format!(r#"class="late" style="animation-delay:{delay:.2}s""#)
		};
		let (mut area, mut frames_used, area_style) = (String::new(), 0, self.map_style.area);
		if !self.water.is_empty() {
			area += r##"<use xlink:href="#water" stroke="none"/>"##;
		}
		for (frame, data) in panel.frames.iter().enumerate().filter(|frame| !frame.1.is_empty()) {
			area += &format!("<path {} d=\"{data}\"/>\n", late(frame));
			frames_used = frame + 1;
		}
		if !self.swamps.is_empty() {
			area += r##"<use xlink:href="#swamps"/>"##;
		}
		let (path, after, thickness) = (line(&panel.path), late(frames_used), 3.0 / zoom);
		let mut svg = format!(
			r##"<text y="-8"><tspan font-weight="bold">{name}</tspan>: {caption}</text>
<g transform="scale({zoom})" fill="none"><g transform="scale({scale})" stroke="{EXPANDED}" {area_style}>
{area}</g><use xlink:href="#map"/>
<path {after} stroke="{PATH}" stroke-width="{thickness}" stroke-linejoin="round" d="{path}"/></g>
<rect width="{width:.1}" height="{height:.1}" fill="none" stroke="#999"/>"##
		);
		for (end, &(x, y)) in self.ends.iter().enumerate() {
			let (x, y) = (x as f64 * zoom, y as f64 * zoom);
			svg += &format!(r#"<g transform="translate({x:.1} {y:.1})">{}</g>"#, marker(end));
		}
		svg
	}
}

/// The start and the goal differ in shape, not in colour.
fn marker(end: usize) -> String {
	let shape = [r#"circle r="7""#, r#"path d="M0-9l9 9l-9 9l-9-9z""#][end];
	format!(r##"<{shape} fill="{ENDS}" stroke="#000" stroke-width="2"/>"##)
}
