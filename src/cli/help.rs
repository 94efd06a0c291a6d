//! The text of `--help`.

pub const MAIN: &str = "\
astar-kit gives you heuristic search snippets for contests, and problems to practise on.

Usage: astar-kit COMMAND [ARGUMENTS]

  list      List the snippets and the problems.
  show      Print a snippet to paste, or the statement of a problem.
  bundle    Join your solution and its snippets into one file to submit.
  test      Judge your solution on samples, or on one of the problems.
  run       Run your solution on your own input.
  stress    Compare your solution with a brute force on random inputs.
  cases     Write the test cases of a problem to a folder.
  explain   Watch the searches on a grid, a graph, a puzzle or a road map.

Add --help to any command to read more. Use --version to print the version.

The exit code is 0 for success, and 1 if your solution failed. It is 2 if something
else is wrong, such as an option, a file or a checker.

Example:
  astar-kit test main.rs --problem cses_labyrinth
";
