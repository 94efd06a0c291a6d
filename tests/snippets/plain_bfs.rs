use astar_kit::plain_bfs::{bfs, distances, Path};

crate::first_path::hashed_bfs_test!();
