//! Places are in millionths of a degree, and lengths in millimetres. Two vertices are equally near
//! a trip's end only if they coincide, so any formula for the great circle snaps alike.
use crate::parts::graphs::{self, chain, forward, lattice, ring, Graph};
use crate::parts::{decimal, lines, Draw, Recipe};
use astar_kit::seeded_rng::Rng;

pub const TINY_CASES: u64 = 100;
const DEGREE: i64 = 1_000_000;
/// The length of a millionth of a degree along the equator.
const MILLIMETRES: f64 = 111.195;

/// (latitude, longitude).
type Place = (i64, i64);

fn input(places: &[Place], roads: &Graph, trips: &[(Place, Place)]) -> String {
	let degrees = |x: i64| if x < 0 { "-" } else { "" }.to_string() + &decimal(x.unsigned_abs(), 6);
	let text = |&(lat, lon): &Place| format!("{} {}", degrees(lat), degrees(lon));
	let counts = format!("{} {} {}\n", places.len(), roads.edges.len(), trips.len());
	let roads = roads.edges.iter().map(|&(u, v, length)| format!("{u} {v} {}", decimal(length, 3)));
	let trips = trips.iter().map(|(from, to)| format!("{} {}", text(from), text(to)));
	counts + &lines(places.iter().map(text)) + &lines(roads) + &lines(trips)
}

/// Up to `spread` away on each axis, and round the globe where that passes longitude 180.
fn near(rng: &mut Rng, (lat, lon): Place, spread: i64) -> Place {
	let [lat, lon] = [lat, lon].map(|x| x + rng.range(-spread..=spread));
	(lat, (lon + 180 * DEGREE).rem_euclid(360 * DEGREE) - 180 * DEGREE)
}

/// Vertices and the ends of `q` trips, all strewn about `centre`. Some ends are on a vertex.
fn strewn(rng: &mut Rng, roads: Graph, centre: Place, spread: i64, q: usize) -> String {
	let mut places: Vec<Place> = (0..roads.n).map(|_| near(rng, centre, spread)).collect();
	if rng.chance(25) {
		places[rng.below(roads.n)] = places[0];
	}
	let mut end = || if rng.chance(30) { rng.pick(&places) } else { near(rng, centre, spread) };
	let trips: Vec<_> = (0..q).map(|_| (end(), end())).collect();
	input(&places, &roads, &trips)
}

pub fn tiny(rng: &mut Rng) -> String {
	let (mut roads, unit) = (graphs::tiny(rng, 1, 0), rng.pick(&[1, 50, 1001, 10_000, 123_457]));
	for road in &mut roads.edges {
		road.2 *= unit;
	}
	let centre = (rng.range(-80..=80) * DEGREE, rng.range(-179..=179) * DEGREE);
	strewn(rng, roads, centre, 2000, 4)
}

/// Thirty vertices, each of which reaches every other.
fn village(rng: &mut Rng, centre: Place, spread: i64) -> String {
	let roads = ring(rng, 30, 70, 1..=900_000);
	strewn(rng, roads, centre, spread, 30)
}

/// Gives each road the length of its straight line, which is right near the equator.
fn measured(mut roads: Graph, places: &[Place]) -> Graph {
	for (u, v, length) in &mut roads.edges {
		let (north, east) = (places[*u].0 - places[*v].0, places[*u].1 - places[*v].1);
		// A square root, unlike a sine, is rounded alike everywhere.
		*length = (((north * north + east * east) as f64).sqrt() * MILLIMETRES) as u64;
	}
	roads
}

/// 200 trips, each from near one vertex to near another.
fn trips(rng: &mut Rng, places: &[Place]) -> Vec<(Place, Place)> {
	let mut end = || {
		let vertex = rng.pick(places);
		near(rng, vertex, 100)
	};
	(0..200).map(|_| (end(), end())).collect()
}

/// Roads along the equator, each of them cut down to whole metres.
fn rounded(rng: &mut Rng) -> String {
	let places: Vec<Place> = (0..60).map(|v| (0, v * 1000 + rng.range(0..=500))).collect();
	let roads = chain(rng, 60, 1, 0..=0).plus(forward(rng, 60, 120, 5, 0..=0).edges).two_way();
	let mut roads = measured(roads, &places);
	for road in &mut roads.edges {
		road.2 -= road.2 % 1000;
	}
	input(&places, &roads, &trips(rng, &places))
}

/// A grid of `side` by `side` crossings whose streets wind a little. A quarter of them are missing
/// in each direction.
fn town(rng: &mut Rng, side: usize) -> (Vec<Place>, Graph) {
	let crossing = |v: usize| ((v / side * 1000) as i64, (v % side * 1000) as i64);
	let places: Vec<Place> = (0..side * side).map(|v| near(rng, crossing(v), 300)).collect();
	let mut roads = measured(lattice(rng, (side, side), 0..=0, 0..=0).two_way(), &places);
	roads.edges = rng.shuffled(roads.edges);
	roads.edges.truncate(3 * side * side);
	for road in &mut roads.edges {
		road.2 += rng.range(100..=20_000);
	}
	(places, roads)
}

/// A town with one more road, from corner to corner.
fn tunnel(rng: &mut Rng, length: u64) -> String {
	let (places, roads) = town(rng, 12);
	input(&places, &roads.plus([(13, 130, length)]), &trips(rng, &places))
}

/// The graph's own trip, 200 times. Its vertices stand in rows, whatever the lengths of its roads.
fn repeated_trip(roads: Graph) -> String {
	let places: Vec<Place> = (0..roads.n as i64).map(|v| (v / 70 * 1000, v % 70 * 1000)).collect();
	input(&places, &roads, &[(places[roads.s], places[roads.t]); 200])
}

pub const RECIPES: &[Recipe] = &[
	Recipe {
		name: "no_roads",
		purpose: "a trip that stays at its vertex is 0.000 long, and any other has no way",
		make: |_| {
			input(&[(0, 0), (0, 900)], &Graph::new(2, []), &[((5, 5), (9, 9)), ((5, 5), (0, 800))])
		},
	},
	Recipe {
		name: "same_place",
		purpose: "two vertices coincide: a trip snaps to the lower number",
		make: |_| {
			input(
				&[(0, 0), (0, 0), (0, 900)],
				&Graph::new(3, [(0, 1, 7005), (1, 2, 100_050)]),
				&[((5, 5), (0, 900))],
			)
		},
	},
	Recipe {
		name: "far_north",
		purpose: "at latitude 75 a degree of longitude is short: snap by great circle",
		make: |rng| village(rng, (75 * DEGREE, 20 * DEGREE), 5000),
	},
	Recipe {
		name: "date_line",
		purpose: "longitudes 180 and -180 are neighbours",
		make: |rng| village(rng, (-17 * DEGREE, 180 * DEGREE), 5000),
	},
	Recipe {
		name: "pole",
		purpose: "round the pole, where no flat map gives the nearest vertex",
		make: |rng| {
			let mut place =
				|_| (rng.range(85 * DEGREE..=90 * DEGREE), rng.range(-180..=180) * DEGREE);
			let places: Vec<Place> = (0..72).map(&mut place).collect();
			let trips: Vec<_> = places[12..].chunks(2).map(|ends| (ends[0], ends[1])).collect();
			input(&places[..12], &ring(rng, 12, 30, 1..=900_000_000), &trips)
		},
	},
	Recipe {
		name: "continents",
		purpose: "drives of more millimetres than 32 bits or an f32 can hold",
		make: |rng| {
			let roads = ring(rng, 40, 60, 1_000_000_000..=9_000_000_000);
			strewn(rng, roads, (0, 0), 60 * DEGREE, 30)
		},
	},
	Recipe {
		name: "rounded_lengths",
		purpose: "roads a little shorter than the great circle, which so overestimates",
		make: rounded,
	},
	Recipe {
		name: "tunnel",
		purpose: "one road is far shorter than the map suggests: h needs the least ratio",
		make: |rng| tunnel(rng, 50_000),
	},
	Recipe {
		name: "free_road",
		purpose: "one road has length 0, so only h = 0 is admissible",
		make: |rng| tunnel(rng, 0),
	},
	Recipe {
		name: "nested_detours",
		purpose: graphs::NESTED_DETOURS_PURPOSE,
		make: |_| repeated_trip(graphs::nested_detours(2400, 1_000_000_000)),
	},
	Recipe {
		name: "city",
		purpose: "a street map of nearly the largest size",
		make: |rng| {
			let (places, roads) = town(rng, 70);
			input(&places, &roads, &trips(rng, &places))
		},
	},
	Recipe {
		name: "hub_and_decoy",
		purpose: graphs::DECOY_PURPOSE,
		make: |rng| {
			repeated_trip(graphs::broom_with_decoy(rng, 10_000, 1_000_000_000).shuffled(rng))
		},
	},
	Recipe {
		name: "out_of_reach",
		purpose: "no road leads to the goal, so each trip searches the largest map",
		make: |rng| {
			let places: Vec<Place> = (0..5000).map(|v| (v / 70 * 1000, v % 70 * 1000)).collect();
			let trips: Vec<_> = (0..200).map(|v| (places[v], places[4999])).collect();
			input(&places, &ring(rng, 4999, 15_000, 1..=9_999_000), &trips)
		},
	},
];
