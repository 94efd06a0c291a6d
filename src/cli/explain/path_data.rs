//! Short SVG path data for a route.

pub type Point = (i64, i64);

/// Every `stride`-th state, and the last.
pub fn thin(states: &[usize], stride: usize) -> impl Iterator<Item = usize> + '_ {
	states.iter().step_by(stride).chain(states.last()).copied()
}

/// Path data for a line through the points, with straight stretches joined.
pub fn line(points: &[Point]) -> String {
	let Some(start) = points.first() else { return String::new() };
	let mut legs: Vec<(Point, i64)> = Vec::new();
	for step in points.windows(2).map(|pair| (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1)) {
		match legs.last_mut() {
			Some((last, repeats)) if *last == step => *repeats += 1,
			_ => legs.push((step, 1)),
		}
	}
	let leg = |&((dx, dy), repeats): &(Point, i64)| match (dx * repeats, dy * repeats) {
		(dx, 0) => format!("h{dx}"),
		(0, dy) => format!("v{dy}"),
		(dx, dy) => format!("l{dx} {dy}"),
	};
	format!("M{} {}{}", start.0, start.1, legs.iter().map(leg).collect::<String>())
}
