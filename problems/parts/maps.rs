//! Grid maps for the generators.
