use super::brute_force::metres;
use crate::common::joined;
use crate::common::random::Rng;
use crate::common::textbook::bellman_ford;
use crate::problems::expected::assert_lines;
use crate::process::solve;

#[test]
fn roads_far_shorter_than_the_map_suggests() {
	let mut rng = Rng(22);
	for spread in [0.0, 1e-7, 0.01, 60.0] {
		let mut degrees = || rng.below(1000) as f64 / 1000.0 * spread;
		let places: Vec<String> = (0..30).map(|_| format!("{} {}", degrees(), degrees())).collect();
		let mut input = format!("30 70 30\n{}", joined(&places, "\n"));
		let mut roads = rng.edges(30, 70, 9999);
		for (u, v, millimetres) in &mut roads {
			*millimetres += 1000;
			input += &format!("{u} {v} {}\n", *millimetres as f64 / 1000.0);
		}
		let goal = &places[29];
		for start in &places {
			input += &format!("{start} {goal}\n");
		}

		let snap = |place: &String| places.iter().position(|other| other == place).unwrap();
		let lengths = bellman_ford(30, &roads, &[snap(goal)]);
		let output = solve("practice_road_route", input).quiet();
		assert_lines(&output, places.iter().map(|start| metres(lengths[snap(start)])));
	}
}
