//! The text of `--help`.

pub const LIST: &str = "\
Usage: astar-kit list

Prints the snippets and problems, a line each.

Example:
  astar-kit list
";

pub const SHOW: &str = "\
Usage: astar-kit show [--vscode] NAME...

Prints a snippet ready to paste, or a problem's statement and first sample.

  --vscode   write the snippets (all, if none is named) as a VS Code snippets file

Example:
  astar-kit show grid_astar scanner >> main.rs
";
