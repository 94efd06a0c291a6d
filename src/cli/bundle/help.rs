//! The text of `--help`.

pub const BUNDLE: &str = "\
Usage: astar-kit bundle FILE.rs [--strip]
       astar-kit bundle PROBLEM [--plain] [--strip]

Prints one file to submit: the source, with its line numbers unchanged, then
`mod astar_kit` with the snippets that it imports. The files that it brings in by
`mod NAME;`, `include!`, `include_str!` or `include_bytes!` are put in too, except
under #[cfg(test)]. Imports of other crates stay, for a judge that offers them.
What cannot be bundled is refused, with the line and the mend.
Redirect to a new file, never to FILE.rs itself.

  --plain   the problem's plain solution, in place of its fast one
  --strip   drop the snippets' comments and blank lines; yours stay

Example:
  astar-kit bundle main.rs > submit.rs
";
