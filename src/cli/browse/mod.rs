//! The commands that print what the tool carries: `list` and `show`.
pub mod help;
mod list;
mod show;
mod vscode;

pub use list::list;
pub use show::show;
