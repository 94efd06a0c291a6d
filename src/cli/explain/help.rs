//! The text of `--help`.

pub const EXPLAIN: &str = "\
Usage: astar-kit explain grid FILE [--from r,c] [--to r,c] [--moves M] [--heuristic H] [--svg OUT]
       astar-kit explain graph FILE --from S --to T [--k K]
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

graph: prints each step of A*, and checks the heuristic. A line `from to cost` is
a directed edge, and `vertex h` a heuristic value (0 if absent); at most 100,000
lines, with whole costs up to 10^10.
  --k            also the exact h, and the K shortest walk lengths (up to 1000)

roads: compares Dijkstra and A* on the input of practice_road_route.
  --query        which query, from 1 (the default)

Example:
  astar-kit explain grid maze.txt --moves 8 --svg maze.svg
";
