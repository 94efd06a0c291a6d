//! The commands that compile and run a solution: `test`, `run`, `stress` and `cases`.
mod comparison;
mod export;
pub mod help;
mod options;
mod program;
mod reference;
mod report;
mod run;
mod stress;
mod test;
mod tolerance;
mod verdict;

pub use export::cases;
pub use program::obey_signal;
pub use run::run;
pub use stress::stress;
pub use test::test;
