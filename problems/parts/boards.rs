//! Puzzle boards for the generators.
