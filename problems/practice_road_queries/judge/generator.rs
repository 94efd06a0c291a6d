//! The problem is there to teach landmarks: a Dijkstra for each trip is too slow for the last
//! case. There every vertex reaches every other, so no choice of landmarks is wasted.
use crate::parts::graphs::{self, chain, lattice, ring, Costs, Graph};
use crate::parts::{lines, Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;
const MAX_COST: u64 = 1_000_000_000;
const MOST_TRIPS: usize = 2000;

fn input(map: Graph, trips: &[(usize, usize)]) -> String {
	let counts = format!("{} {} {}\n", map.n, map.edges.len(), trips.len());
	counts + &map.edge_lines(0) + &lines(trips.iter().map(|(s, t)| format!("{s} {t}")))
}

fn one_trip(map: Graph) -> String {
	let trip = (map.s, map.t);
	input(map, &[trip])
}

fn every_trip(map: Graph) -> String {
	let trips: Vec<_> = (0..map.n * map.n).map(|i| (i / map.n, i % map.n)).collect();
	input(map, &trips)
}

fn random_trips(map: Graph, q: usize, rng: &mut Rng) -> String {
	let trips: Vec<_> = (0..q).map(|_| (rng.below(map.n), rng.below(map.n))).collect();
	input(map, &trips)
}

pub fn tiny(rng: &mut Rng) -> String {
	let map = graphs::tiny(rng, 1, 0);
	let map = if rng.chance(50) { map.closed(rng.range(0..=9)) } else { map };
	random_trips(map.shuffled(rng), 5, rng)
}

/// A grid with fewer than three roads to a crossing. Each crossing has a two-way street to the
/// west or the north, which joins them all; its other street may be one-way or missing.
fn town(rng: &mut Rng, (rows, cols): (usize, usize), costs: Costs) -> Graph {
	let mut roads = Vec::new();
	for v in 1..rows * cols {
		let (west, north) = ((v % cols > 0).then(|| v - 1), v.checked_sub(cols));
		for (i, u) in rng.shuffled(west.into_iter().chain(north)).into_iter().enumerate() {
			let cost = rng.range(costs.clone());
			let ways = [(u, v, cost), (v, u, cost)].into_iter();
			roads.extend(ways.filter(|_| i == 0 || rng.chance(49)));
		}
	}
	Graph::new(rows * cols, rng.shuffled(roads))
}

/// Four towns of 100 crossings. The first has a one-way bridge to the second, and that to the third.
fn islands(rng: &mut Rng) -> Graph {
	let mut map = Graph::new(400, [(55, 155, 30), (199, 200, 30)]);
	for first in [0, 100, 200, 300] {
		let roads = town(rng, (10, 10), 1..=99).edges.into_iter();
		map = map.plus(roads.map(|(u, v, cost)| (first + u, first + v, cost)));
	}
	map.shuffled(rng)
}

/// A thousand villages along one road, with trips between the junctions near its two ends.
fn highway(rng: &mut Rng) -> String {
	let mut roads = Vec::new();
	for junction in (0..100_000).step_by(100) {
		let streets = town(rng, (10, 10), 100..=999).edges.into_iter();
		roads.extend(streets.map(|(u, v, cost)| (junction + u, junction + v, cost)));
		let (next, cost) = (junction + 100, rng.range(1000..=1999));
		roads.extend(
			[(junction, next, cost), (next, junction, cost)].iter().filter(|_| next < 100_000),
		);
	}
	let trip = |_| (100 * rng.below(100), 100 * rng.range(900..=999));
	let trips: Vec<_> = (0..MOST_TRIPS).map(trip).collect();
	input(Graph::new(100_000, rng.shuffled(roads)), &trips)
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "no_roads",
		purpose: "a trip that stays at its vertex costs 0, and any other has no way",
		make: |_| every_trip(Graph::new(2, [])),
	},
	Recipe {
		name: "parallel_roads",
		purpose: "the cheapest of three parallel roads is neither the first nor the last",
		make: |_| every_trip(Graph::new(2, [(0, 1, 7), (0, 0, 1), (0, 1, 3), (0, 1, 5)])),
	},
	Recipe {
		name: "detours",
		purpose: "the first way found to a vertex is not its cheapest",
		make: |_| every_trip(graphs::detours()),
	},
	Recipe {
		name: "free_cycles",
		purpose: "cycles of cost 0",
		make: |rng| every_trip(chain(rng, 4, 1, 0..=0).two_way().extended(3)),
	},
	Recipe {
		name: "expensive_roads",
		purpose: "costs that add up to more than 32 bits",
		make: |rng| every_trip(ring(rng, 12, 14, MAX_COST - 9..=MAX_COST)),
	},
	Recipe {
		name: "one_way_streets",
		purpose: "the way to a landmark is not the way back: each bound holds in one direction",
		make: |rng| every_trip(ring(rng, 40, 90, 1..=99).shuffled(rng)),
	},
	Recipe {
		name: "islands",
		purpose: "parts of the map that a landmark cannot reach, or be reached from",
		make: |rng| random_trips(islands(rng), 500, rng),
	},
	Recipe {
		name: "equal_blocks",
		purpose: "a grid of equal streets, with ties everywhere",
		make: |rng| random_trips(lattice(rng, (60, 60), 1..=1, 1..=1).two_way(), 500, rng),
	},
	Recipe {
		name: "expensive_town",
		purpose: "costs so large that a landmark's distances do not fit in 32 bits",
		make: |rng| random_trips(town(rng, (100, 100), 0..=MAX_COST), MOST_TRIPS, rng),
	},
	Recipe {
		name: "nested_detours",
		purpose: graphs::NESTED_DETOURS_PURPOSE,
		make: |_| one_trip(graphs::nested_detours(2400, MAX_COST)),
	},
	Recipe {
		name: "city",
		purpose: "a large map, as wide as it is long",
		make: |rng| random_trips(town(rng, (200, 200), 100..=999), 100, rng),
	},
	Recipe {
		name: "hub_and_decoy",
		purpose: graphs::DECOY_PURPOSE,
		make: |rng| one_trip(graphs::broom_with_decoy(rng, 200_000, MAX_COST)),
	},
	Recipe {
		name: "highway",
		purpose: "the most trips, from end to end of the largest map: too many for a Dijkstra each",
		make: highway,
	},
];
