//! The graph problems.
mod paths;
mod roads;
mod trip;
mod walks;

use paths::*;
use roads::*;
use walks::*;

table![
	poj_kth_path,
	cses_flight_routes,
	luogu_cow_jogging,
	poj_roadblocks,
	cses_investigation,
	practice_road_queries,
	yosupo_k_shortest_walk,
	luogu_magic_pigs,
	luogu_kth_simple_path,
	yosupo_shortest_path,
	practice_road_route,
];
