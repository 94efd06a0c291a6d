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

pub const BUNDLE: &str = "\
Usage: astar-kit bundle FILE.rs
       astar-kit bundle PROBLEM

Prints the source unchanged, then `mod astar_kit` with the snippets that its code
names. Import from astar_kit at the top level; a nested module reaches those
imports through `super::`. Redirect to a new file, never to FILE.rs itself.

Example:
  astar-kit bundle main.rs > submit.rs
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

pub const EXPLAIN: &str = "\
Usage: astar-kit explain grid FILE [--from r,c] [--to r,c] [--moves M] [--heuristic H] [--svg OUT]
       astar-kit explain graph FILE --from S --to T [--k K]
       astar-kit explain roads FILE [--query N] [--svg OUT]

FILE may be - for standard input. --svg draws the searches side by side.

grid: compares BFS, Dijkstra, greedy best-first and A*. FILE is a map of . and #
with S and G, a 0/1 matrix (corner to corner), or a Moving AI .map; at most
16,777,216 cells. Maps are drawn as text where they fit $COLUMNS (or 80) by 50.
  --from, --to   the ends, as row,column from 0
  --moves        4 (the default); 8, 8-one-side or 8-both-sides (a king's moves, by
                 the side cells that must be free); octile (the default for a .map)
  --heuristic    manhattan, euclidean, chebyshev, octile or zero; by default the
                 tightest that never overestimates

graph: prints each step of A*, and checks the heuristic. A line `from to cost` is
a directed edge, and `vertex h` a heuristic value (0 if absent); at most 100,000
lines, with whole costs up to 10^10.
  --k            also the exact h, and the K shortest walk lengths (up to 1000)

roads: compares Dijkstra and A* on the input of practice_road_route.
  --query        which query, from 1 (the default)

Example:
  astar-kit explain grid maze.txt --moves 8 --svg maze.svg
";
