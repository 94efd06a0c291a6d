//! The state-space problems.

table![];
