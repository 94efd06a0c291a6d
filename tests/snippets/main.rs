//! Each snippet against brute force, known answers and extremes. One file a snippet.
#![allow(clippy::incompatible_msrv)] // tests run on stable

mod any_start;
mod both_ends;
#[path = "../common/mod.rs"]
mod common;
mod first_path;
mod hashing;
mod slips;
mod support;

mod astar;
mod bfs;
mod bidirectional;
mod check_heuristic;
mod dense_astar;
mod dense_bfs;
mod eight_puzzle;
mod eppstein;
mod fifteen_puzzle;
mod graph_astar;
mod grid_astar;
mod idastar;
mod jps;
mod kth_path;
mod landmarks;
mod pattern_table;
mod plain_astar;
mod plain_bfs;
mod plain_deepening;
mod plain_eight;
mod plain_grid;
mod plain_idastar;
mod plain_kth;
mod scanner;
mod seeded_rng;
mod yen;
