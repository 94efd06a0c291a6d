use crate::support::{on_small_stack, LONG};
use astar_kit::bfs::{bfs, distances, Distances, Path};

crate::first_path::hashed_bfs_test!();

#[test]
fn a_long_path_needs_no_deep_stack() {
	let step = |&v: &usize, out: &mut Vec<(usize, ())>| out.push((v + 1, ()));
	assert_eq!(on_small_stack(|| bfs([0], step, |&v| v == LONG - 1)).unwrap().cost, 299_999);
}
