//! The text of `--help`.

pub const TEST: &str = "\
Usage: astar-kit test PROBLEM [--solution FILE.rs | --plain] [OPTIONS]
       astar-kit test --solution FILE.rs --samples DIR [OPTIONS]

Bundles a solution, compiles it with `rustc -O`, and judges it with a stack of 256 MB
or more. Each case gets AC, WA, RE, TLE or MLE, with its time and peak memory.
A PROBLEM runs its samples, then its generated cases from small to large, and stops
at the first of those that fails. The exit code is 0 only if every case passed.

  --solution FILE.rs     your attempt, in place of the kit's
  --plain                the kit's plain solution, in place of its fast one
  --samples-only         leave out the generated cases
  --samples DIR          run just these: NAME.in with NAME.ans or NAME.out, or the
                         folders in/ and out/. An input alone is shown, marked ??
  --save DIR             keep a generated case that fails
  --edition YEAR         2015, 2018, 2021 (the default) or 2024
  --time-limit SECONDS   for each case; by default the problem's own, or 2
  --memory-limit MB      by default the problem's own, or 1024

Tokens must match, unless the PROBLEM has many right answers, or you give:

  --tolerance EPS        numbers may be this far off, absolute or relative
  --exact                lines must match too, but for spaces at their ends
  --checker FILE.rs      gets the paths of the input, the output and the expected
                         output; exit code 0 accepts

Example:
  astar-kit test cses_labyrinth --solution main.rs
";

pub const RUN: &str = "\
Usage: astar-kit run FILE.rs [OPTIONS] [-- ARGUMENTS]
       astar-kit run PROBLEM [--plain] [OPTIONS]

Bundles and compiles a program as `test` does, and runs it on your own input and
output, with no time limit. The exit code is the program's.

  --plain             the problem's plain solution, in place of its fast one
  --edition YEAR      2015, 2018, 2021 (the default) or 2024
  --memory-limit MB   by default 1024

Example:
  astar-kit run main.rs < 1.in
";

pub const STRESS: &str = "\
Usage: astar-kit stress FILE.rs --brute B.rs --gen G.rs [OPTIONS]
       astar-kit stress FILE.rs --problem PROBLEM [OPTIONS]

Compares a solution with a brute force on input after input. The generator gets a
seed as its first argument, from 1 up; the `seeded_rng` snippet reads it. At a
failure it looks for two seconds for a shorter one, shows it, saves it, and exits
with 1. A fault in the generator or the brute force exits with 2; each gets five
times the time limit, and at least 10 seconds.

  --problem PROBLEM   its small cases, its solution and its checker, unless you give
                      your own
  --runs N            by default 1000
  --save DIR          by default `failed`; nothing there is overwritten

It also takes --edition, --time-limit, --memory-limit, --tolerance, --exact and
--checker, as `test` does.

Example:
  astar-kit stress main.rs --brute brute.rs --gen gen.rs
";

pub const CASES: &str = "\
Usage: astar-kit cases PROBLEM DIR

Writes all of a problem's generated cases as .in and .out files, for a solution in
another language or another tool. They are the same on every machine, and may take
100 MB. Nothing is overwritten.

Example:
  astar-kit cases cses_labyrinth cases
";
