//! The text of `--help`.

pub const EXPLAIN: &str = "\
Usage: astar-kit explain grid FILE [OPTIONS]
       astar-kit explain graph FILE --from S --to T [OPTIONS]
       astar-kit explain puzzle BOARD [--to BOARD]
       astar-kit explain roads FILE [OPTIONS]

This command shows what the searches do on your input. Write - for FILE to read
standard input. The options --svg and --html replace only a file that they wrote.

explain grid compares BFS, Dijkstra, greedy best-first search and A*.
  FILE holds a map of at most 16,777,216 cells, in one of four forms:
  - Rows of . for floor and # for a wall. The start is S or A. The goal is G, E or B.
    A digit from 2 to 9 is a swamp, and entering it costs that much instead of 1.
  - A matrix of 0 for floor and 1 for a wall. The route goes from corner to corner.
  - A matrix of costs from 1 to 9, with at least one above 1. It has no walls, and
    the route goes from corner to corner.
  - A .map file of the Moving AI benchmarks.
  The size may come first, as `rows cols` or as one number for a square map.
  Spaces, commas and brackets are not cells.
  Water is ~, or W in a .map file. No move joins land and water, so a route stays
  on one of them. Above the map, a line such as `moves 8` or `from 0,3` can stand
  for one of the first four options.
  --from ROW,COLUMN   Start here. Rows and columns count from 0.
  --to ROW,COLUMN     End here.
  --moves M           4 is the default. 8 allows every diagonal step. 8-one-side and
                      8-both-sides need one or both cells beside the step to be free.
                      octile is like 8-both-sides, but the cost of a diagonal is
                      multiplied by the square root of 2. It is the default for a
                      .map file.
  --heuristic H       Use manhattan, euclidean, chebyshev, octile or zero. The
                      default is the largest one that never overestimates.
  --svg FILE          Draw the searches side by side.
  --html FILE         Write a page where you can edit the map and watch the
                      searches. The map can be up to 600x600.
  A map is also drawn as text if it has at most 50 rows and fits in 80 columns. The
  variable COLUMNS changes that width. BFS has no time in the table, because here it
  is run by the A* code, and a real BFS is faster.

explain graph prints each step of A*, and checks your heuristic.
  In FILE, a line `from to cost` is a directed edge. A cost is an integer from 0 to
  10^10. A line `vertex h` gives a heuristic value, which is 0 by default. The file
  has at most 100,000 lines. Leave out the line that gives the size of the graph.
  --k K               Also trace the search for the K shortest walks, up to 1000.
  --idastar           Also show each round of IDA*. Every cost must be at least 1.
  --rows N            Show at most this many rows of a table. The default is 100.

explain puzzle solves an 8-puzzle, and compares the heuristics.
  A BOARD is nine digits with 0 for the blank, such as 123406758. You can also write
  it as \"1 2 3 / 4 x 6 / 7 5 8\".
  --to BOARD          Use this goal. The default is 123456780.

explain roads compares Dijkstra and A* on a street map.
  FILE is an input of the problem practice_road_route.
  --query N           Use this query. The default is 1, the first one.
  --svg FILE          Draw the searches side by side.

Example:
  astar-kit explain grid maze.txt --moves 8 --svg maze.svg
";
