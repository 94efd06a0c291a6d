//! The text of `--help`.

pub const BUNDLE: &str = "\
Usage: astar-kit bundle FILE.rs [--strip] [--output FILE]
       astar-kit bundle PROBLEM [--plain] [--strip] [--output FILE]

This command makes the one file that you submit. Your code comes first. The snippets
that you import come after it, in `mod astar_kit`. Some judges take only 50,000 bytes,
so a larger bundle leaves out the snippets' comments.

Few judges set the flag ONLINE_JUDGE. So the bundle replaces that name with all() in
cfg, cfg! and cfg_attr. The condition all() is always true.

Files that you use through `mod NAME;`, `include!`, `include_str!` or `include_bytes!`
are copied in too, unless they are under #[cfg(test)] or #[cfg(not(ONLINE_JUDGE))].
Other crates are not copied in. A note names them, because the judge must have them.

Your first file keeps its line numbers. The exception is a file that must be copied
into the middle of it, such as a module with macros. A note then gives the difference.

  --output FILE   Write to this file, and print its size. In PowerShell, use this
                  option and not >.
                  It replaces only a file that --output wrote and you have not edited.
                  That file keeps its permissions. A path such as /dev/stdout is
                  written to, and never replaced.
  --strip         Remove the comments and blank lines of the snippets. Yours stay.
                  Use it for a judge with a lower limit, such as PTA's 16 KB.
  --plain         Bundle the kit's plain solution, not its fast one.

Example:
  astar-kit bundle main.rs --output submit.rs
";
