//! The text of `--help`.

pub const EXPLAIN: &str = "\
Usage: astar-kit explain grid FILE [--from r,c] [--to r,c] [--moves M] [--heuristic H]
                                   [--svg OUT] [--html OUT]
       astar-kit explain graph FILE --from S --to T [--k K] [--idastar] [--rows N]
       astar-kit explain puzzle BOARD [--to BOARD]
       astar-kit explain roads FILE [--query N] [--svg OUT]

FILE may be - for standard input. --svg draws the searches side by side.

grid: compares BFS, Dijkstra, greedy best-first and A*. FILE is a map of . and #
with S and G (or A and B), a 0/1 matrix (corner to corner), or a Moving AI .map;
at most 16,777,216 cells. A line `rows cols` may come first. Spaces are not cells.
Water (~, or W in a .map) can be crossed and left, but not entered from land.
Maps are drawn as text where they fit $COLUMNS (or 80) by 50.
  --from, --to   the ends, as row,column from 0
  --moves        4 (the default); 8, 8-one-side or 8-both-sides (a king's moves, by
                 the side cells that must be free); octile (the default for a .map)
  --heuristic    manhattan, euclidean, chebyshev, octile or zero; by default the
                 tightest that never overestimates
  --html         writes a page on which to draw on the map and watch the searches;
                 it opens from disk, and takes maps up to 600x600

graph: prints each step of A*, and checks the heuristic. A line `from to cost` is
a directed edge, and `vertex h` a heuristic value (0 if absent); at most 100,000
lines, with whole costs up to 10^10.
  --k            also traces the search for the K shortest walks (up to 1000)
  --idastar      also shows each round of IDA*; costs must be 1 or more
  --rows         a longer table is cut, with a count; by default 100

puzzle: solves a 3x3 sliding puzzle, and compares the heuristics. A BOARD is nine
digits with 0 for the blank, such as 123406758, or \"1 2 3 / 4 x 6 / 7 5 8\".
  --to           the goal; by default 123456780

roads: compares Dijkstra and A* on the input of practice_road_route.
  --query        which query, from 1 (the default)

Example:
  astar-kit explain grid maze.txt --moves 8 --svg maze.svg
";
