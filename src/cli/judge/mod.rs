//! The commands that compile and run a solution.
pub mod help;
mod scratch;
pub mod test;
mod verdict;
