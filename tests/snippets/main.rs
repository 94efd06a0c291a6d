//! Each snippet against brute force, known answers and extremes. One file a snippet.
#![allow(clippy::incompatible_msrv)] // tests run on stable

#[path = "../common/mod.rs"]
mod common;
mod support;

mod astar;
mod check_heuristic;
mod eight_puzzle;
mod eppstein;
mod fifteen_puzzle;
mod graph_astar;
mod grid_astar;
mod idastar;
mod jps;
mod kth_path;
mod scanner;
mod weighted_grid;
mod yen;
