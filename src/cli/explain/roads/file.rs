//! Reads the input of `practice_road_route`. A test keeps the two readers in agreement.
use astar_kit::scanner::Scanner;

/// A point on the unit sphere.
pub type Place = [f64; 3];

pub struct RoadFile {
	pub places: Vec<Place>,
	/// (from, to, millimetres).
	pub roads: Vec<(usize, usize, u64)>,
	pub trips: Vec<[Place; 2]>,
}

impl RoadFile {
	pub fn read(mut input: Scanner) -> RoadFile {
		let n = input.int("the number of vertices", 1..=100_000);
		let m = input.int("the number of roads", 0..=1_000_000);
		let q = input.int("the number of queries", 0..=10_000);
		let places = (0..n).map(|_| read_place(&mut input)).collect();
		let road = |_| {
			let [from, to] = [(); 2].map(|()| input.int("a vertex", 0..=n - 1));
			(from, to, input.decimal("a length in metres", 3, 0..=100_000_000))
		};
		let roads = (0..m).map(road).collect();
		let trips = (0..q).map(|_| [(); 2].map(|()| read_place(&mut input))).collect();
		input.finish();
		RoadFile { places, roads, trips }
	}
}

fn read_place(input: &mut Scanner) -> Place {
	let mut angle = |what, most: f64| input.number(what, -most..=most).to_radians();
	let (north, east) = (angle("a latitude", 90.0), angle("a longitude", 180.0));
	[north.cos() * east.cos(), north.cos() * east.sin(), north.sin()]
}
