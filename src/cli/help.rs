//! The text of `--help`.

pub const MAIN: &str = "\
astar-kit: heuristic search snippets for contests, and problems to practise on

Usage: astar-kit COMMAND [ARGUMENTS]

  list      the snippets and problems
  show      a snippet to paste, or a problem's statement
  bundle    a solution and its snippets as one file to submit
  test      compile a solution and judge it
  run       compile a solution and run it on your own input
  stress    compare a solution with a brute force on random input
  cases     write a problem's generated cases to a folder
  explain   watch the searches on a grid, a graph, a puzzle or a road map

Each command takes --help. --version prints the version.
Exit code: 0 success, 1 a failed verdict, 2 a wrong call or unreadable input.

Example:
  astar-kit test cses_labyrinth
";
