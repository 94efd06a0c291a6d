//! The text of `--help`.

pub const LIST: &str = "\
Usage: astar-kit list

This command lists the snippets in three groups: the four main searches, other common
needs, and special cases. A snippet whose name starts with plain_ is for reading and
editing. The other searches are faster, and you call them as they are.

Then it lists the problems, with the judge's time and memory limits where we know them.

Example:
  astar-kit list
";

pub const SHOW: &str = "\
Usage: astar-kit show NAME... [--output FILE]
       astar-kit show PROBLEM --solution [--output FILE]
       astar-kit show --vscode [SNIPPET...] [--output FILE]

For a snippet, this command prints the code, ready to paste. For a problem, it prints
the statement and the first sample.

  --solution      Print the problem's plain solution, or its only solution.
  --vscode        Print the snippets as a snippets file for VS Code. If you name
                  no snippet, the file contains all of them.
  --output FILE   Write to this file. In PowerShell, use this option and not >.
                  It replaces only a file that --output wrote and you have not edited.
                  That file keeps its permissions. A path such as /dev/stdout is
                  written to, and never replaced.

Example:
  astar-kit show plain_grid plain_input --output snippets.rs
";
