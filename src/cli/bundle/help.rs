//! The text of `--help`.

pub const BUNDLE: &str = "\
Usage: astar-kit bundle FILE.rs
       astar-kit bundle PROBLEM

Prints the source unchanged, then `mod astar_kit` with the snippets that its code
names. Import from astar_kit at the top level; a nested module reaches those
imports through `super::`. Redirect to a new file, never to FILE.rs itself.

Example:
  astar-kit bundle main.rs > submit.rs
";
