//! The text of `--help`.

pub const MAIN: &str = "\
astar-kit: heuristic search snippets for contests, and problems to practise on

Usage: astar-kit COMMAND [ARGUMENTS]

  list      the snippets and problems
  show      a snippet to paste, or a problem's statement
  bundle    a solution and its snippets as one file to submit
  test      compile a solution and judge it on samples
  explain   watch the searches on a grid, a graph or a road map

Each command takes --help. --version prints the version.
Exit code: 0 success, 1 a failed verdict, 2 a wrong call or unreadable input.

Example:
  astar-kit test cses_labyrinth
";

pub const TEST: &str = "\
Usage: astar-kit test PROBLEM [--solution FILE.rs] [--samples DIR]
       astar-kit test --solution FILE.rs --samples DIR

Bundles a solution, compiles it with `rustc -O`, and prints AC, WA, RE or TLE for
each case. A PROBLEM's checker takes any right answer; otherwise tokens must match.

  --solution FILE.rs     your attempt, in place of the kit's
  --samples DIR          pairs of .in and .out files, in place of the kit's
  --edition YEAR         2015, 2018, 2021 (the default) or 2024
  --time-limit SECONDS   for each case; by default the problem's own, or 2

Example:
  astar-kit test cses_labyrinth --solution main.rs
";
