//! What the test targets and the benchmark share. None of it uses the kit.
// Each target uses a part of it.
#![allow(dead_code)]

pub mod boards;
pub mod maps;
pub mod puzzles;
pub mod random;
pub mod textbook;

pub type Edge = (usize, usize, u64);
