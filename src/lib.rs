//! This crate holds heuristic searches for competitive programmers. Each module is one file under
//! `src/snippets/`, and you can paste it into a submission by itself. Its header says when to use
//! it, and its example shows the whole usage. Start with the modules whose names begin with `plain_`.

#[allow(clippy::module_inception)]
mod snippets;

pub use snippets::astar::astar;
pub use snippets::bfs::bfs;
pub use snippets::bidirectional::bidirectional;
pub use snippets::check_heuristic::check_heuristic;
pub use snippets::dense_astar::dense_astar;
pub use snippets::dense_bfs::dense_bfs;
pub use snippets::eight_puzzle::eight_puzzle;
pub use snippets::eppstein::eppstein;
pub use snippets::fifteen_puzzle::fifteen_puzzle;
pub use snippets::graph_astar::graph_astar;
pub use snippets::grid_astar::grid_astar;
pub use snippets::idastar::idastar;
pub use snippets::jps::jps;
pub use snippets::kth_path::kth_path;
pub use snippets::landmarks::landmarks;
pub use snippets::pattern_table::pattern_table;
pub use snippets::plain_astar::plain_astar;
pub use snippets::plain_bfs::plain_bfs;
pub use snippets::plain_deepening::plain_deepening;
pub use snippets::plain_eight::plain_eight;
pub use snippets::plain_grid::plain_grid;
pub use snippets::plain_idastar::plain_idastar;
pub use snippets::plain_input::plain_input;
pub use snippets::plain_kth::plain_kth;
pub use snippets::scanner::scanner;
pub use snippets::seeded_rng::seeded_rng;
pub use snippets::yen::yen;
