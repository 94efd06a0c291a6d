//! The text of `--help`.

pub const LIST: &str = "\
Usage: astar-kit list

Prints a line for each plain snippet, fast search, tool and problem. A problem's
line has the judge's time and memory limits, where they are known, and `plain` if
it has a plain solution beside its fast one.

Example:
  astar-kit list
";

pub const SHOW: &str = "\
Usage: astar-kit show NAME...
       astar-kit show PROBLEM --solution
       astar-kit show --vscode [SNIPPET...]

Prints a snippet ready to paste, or a problem's statement and first sample.

  --solution   print the problem's plain solution, or its only one
  --vscode     write the snippets (all, if none is named) as a VS Code snippets file

Example:
  astar-kit show plain_grid plain_input >> main.rs
";
