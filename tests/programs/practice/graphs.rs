//! The graph problems.

table![];
