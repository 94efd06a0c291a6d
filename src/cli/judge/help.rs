//! The text of `--help`.

pub const TEST: &str = "\
Usage: astar-kit test FILE --samples PATH... [OPTIONS]
       astar-kit test FILE --problem NAME [OPTIONS]
       astar-kit test PROBLEM [--plain] [OPTIONS]

This command judges your solution. With a PROBLEM in place of a FILE, it judges the
kit's own solution. The exit code is 0 only if every case passed.

FILE is a .rs file, a built program or an executable script. A .rs file is bundled,
compiled with `rustc -O`, and given a large stack. To use your judge's version of
Rust, put a rust-toolchain.toml beside it. If that version is missing, rustup installs
it first. If your file needs a crate such as proconio, build it with cargo and pass
the program.

A bundle never runs the code under #[cfg(not(ONLINE_JUDGE))]. If you have such code,
submit the bundle and not your own file, because few judges set that flag.

Each case gets one verdict:
  AC    accepted         TLE   time limit exceeded     RE   runtime error
  WA    wrong answer     MLE   memory limit exceeded   ??   no answer to compare with

Time is CPU time where the system reports it, and real time elsewhere. Each line
says which. A program that sleeps or waits is stopped after 5 times the time limit
plus 5 seconds.

Which cases to run:
  --samples PATH...      Run the cases in these folders and in their subfolders.
                         A case is a pair such as 1.in and 1.out, a.in1 and a.ans1,
                         01 and 01.a, A.INP and A.OUT, I.1 and O.1, input1.txt and
                         output1.txt, or in/1.txt and out/1.txt.
                         To run only some cases, name their input files, as in
                         --samples 7.in or --samples A.in1 A.in2.
  --problem NAME         Use the limits and the checker of this problem. Without
                         --samples, run its samples and then its generated cases,
                         from small to large, until one of those fails.
  --samples-only         Leave out the generated cases.
  --save DIR             Save the generated case that fails.

How to build and run:
  --plain                Judge the kit's plain solution, not its fast one.
  --debug                Build with overflow checks and debug assertions. Also run
                         your solution's code under #[cfg(not(ONLINE_JUDGE))].
                         Use eprintln! there, because stdout is still judged.
  --edition YEAR         Use Rust 2015, 2018, 2021 or 2024. The default is the
                         edition of the nearest Cargo.toml, or else 2021.
  --time-limit SECONDS   The default is the problem's limit, or else 2.
  --memory-limit MB      The default is the problem's limit, or else 1024.

How to compare (by default, the words and numbers must be the same):
  --tolerance EPS        Allow this absolute or relative error in real numbers.
                         Two integers must still be equal.
  --exact                Also compare the line breaks and the spaces inside lines.
  --checker FILE         Let this program decide. It gets three paths: the input,
                         your output and the answer. Exit code 0 accepts. Exit
                         code 3 or 42, or a crash, means that the checker itself
                         failed. Another exit code or a Rust panic rejects.

Example:
  astar-kit test main.rs --problem cses_labyrinth
";

pub const RUN: &str = "\
Usage: astar-kit run FILE [OPTIONS] [-- ARGUMENTS]
       astar-kit run PROBLEM [--plain] [OPTIONS]

This command runs your solution once, with no time limit. With a PROBLEM in place of
a FILE, it runs the kit's own solution. The exit code is that of the program.

FILE is a .rs file, a built program or an executable script. A .rs file is compiled
in the same way as for `test`.

  --input FILE        Read the input from this file, not from the keyboard.
  --plain             Run the kit's plain solution, not its fast one.
  --debug             Build with overflow checks and debug assertions. Also run
                      the code under #[cfg(not(ONLINE_JUDGE))].
  --edition YEAR      Use Rust 2015, 2018, 2021 or 2024. The default is the
                      edition of the nearest Cargo.toml, or else 2021.
  --memory-limit MB   The default is 1024.

Example:
  astar-kit run main.rs --input 1.in
";

pub const STRESS: &str = "\
Usage: astar-kit stress FILE --brute FILE --gen FILE [OPTIONS]
       astar-kit stress FILE --problem NAME [OPTIONS]

This command compares your solution with a brute force on many small inputs. When
your solution fails, it looks briefly for a shorter input that also fails. Then it
shows that input, saves it, and exits with code 1. If every input passes but more
than a quarter of them are repeats, it says how many were different.

Each FILE is a .rs file, a built program or an executable script. The generator and
the brute force get 5 times the time limit, and at least 10 seconds. If one of them
fails, the exit code is 2.

  --brute FILE     This program prints the right answer.
  --gen FILE       This program prints an input. Its first argument is a seed: 1, 2,
                   3 and so on. The snippet seeded_rng can read the seed.
  --problem NAME   Use the generator, the solution and the checker of this problem,
                   where you do not give your own.
  --runs N         Try this many inputs. The default is 1000.
  --save DIR       Save the failing case here. The default is the folder `failed`.
                   No file is overwritten.

The options --debug, --edition, --time-limit, --memory-limit, --tolerance, --exact
and --checker work as they do for `test`.

Example:
  astar-kit stress main.rs --brute brute.rs --gen gen.rs
";

pub const CASES: &str = "\
Usage: astar-kit cases PROBLEM DIR

This command writes the generated cases of a problem as .in and .out files, so that
another tool can use them. The cases are the same on every machine, and they may take
100 MB. No file is overwritten.

Example:
  astar-kit cases cses_labyrinth cases
";
