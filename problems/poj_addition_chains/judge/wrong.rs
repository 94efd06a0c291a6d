//! - `only_doubles_or_adds_1` gets WA on `not_binary`.
//! - `depth_first` gets WA on `every_n`.
#[path = "../../_shared/mistakes/mod.rs"]
mod mistakes;

use astar_kit::plain_input::read;
use mistakes::makes;
use mistakes::unit_cost::{breadth_first, deepen};

/// The largest sum comes last, so a depth-first search tries it first.
fn longer_chains(chain: &[u32], n: u32) -> Vec<Vec<u32>> {
	let last = chain[chain.len() - 1];
	let is_tried = |term: u32| term == 1 || term == last || !makes("only_doubles_or_adds_1");
	let terms = chain.iter().filter(|&&term| last + term <= n && is_tried(term));
	terms.map(|term| [chain, &[last + term]].concat()).collect()
}

fn main() {
	while let n @ 1.. = read::<u32>() {
		let moves = |chain: &Vec<u32>| longer_chains(chain, n);
		let doublings =
			|chain: &Vec<u32>| (0..).find(|i| chain[chain.len() - 1] << i >= n).unwrap();
		let path = if makes("depth_first") {
			breadth_first(vec![1], moves, |chain| doublings(chain) == 0)
		} else {
			deepen(vec![1], moves, doublings, 99)
		};
		let chain = path.unwrap().pop().unwrap();
		println!("{}", chain.iter().map(u32::to_string).collect::<Vec<_>>().join(" "));
	}
}
