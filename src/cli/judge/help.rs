//! The text of `--help`.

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
