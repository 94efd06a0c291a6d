//! Graphs for the generators.
