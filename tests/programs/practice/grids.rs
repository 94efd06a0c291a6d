//! The grid problems.

table![];
