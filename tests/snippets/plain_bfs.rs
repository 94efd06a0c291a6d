use astar_kit::plain_bfs::{bfs, distances, Distances, Path};

crate::first_path::hashed_bfs_test!();
