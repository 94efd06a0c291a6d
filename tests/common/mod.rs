//! What the test targets and the benchmark share. None of it uses the kit.
// Each target uses a part of it.
#![allow(dead_code)]

pub mod boards;
pub mod header;
pub mod maps;
pub mod random;
pub mod textbook;

pub type Edge = (usize, usize, u64);

/// Each item, followed by `end`.
pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, end: &str) -> String {
	items.into_iter().map(|item| item.to_string() + end).collect()
}
