use crate::common::random::Rng;
use crate::common::textbook::{adjacency, bellman_ford, k_simple};
use crate::common::Edge;
use crate::support::*;
use astar_kit::idastar::{idastar, idastar_batched, Path, Puzzle};

/// A move is (to, cost).
struct Walker {
	lists: Vec<Vec<(usize, u64)>>,
	h: Vec<u64>,
	made: Vec<(usize, u64)>,
	goal: usize,
	pruning: Pruning,
}

/// Whether `moves_within` leaves out the moves that its budget rules out, and whether it says so.
#[derive(PartialEq)]
enum Pruning {
	Off,
	Reported,
	Secret,
}

impl Walker {
	fn at(&self) -> usize {
		self.made.last().map_or(0, |step| step.0)
	}
}

impl Puzzle for Walker {
	type Move = (usize, u64);

	fn h(&self) -> u64 {
		self.h[self.at()]
	}

	fn is_goal(&self) -> bool {
		self.at() == self.goal
	}

	fn moves(&self, last: Option<Self::Move>, out: &mut Vec<Self::Move>) {
		assert_eq!(last, self.made.last().copied());
		out.extend(&self.lists[self.at()]);
	}

	fn moves_within(&self, last: Option<Self::Move>, left: u64, out: &mut Vec<Self::Move>) -> bool {
		assert_eq!(*out, []);
		self.moves(last, out);
		if self.pruning != Pruning::Off {
			out.retain(|&(to, cost)| self.h[to].saturating_add(cost) <= left);
		}
		self.pruning == Pruning::Reported && out.len() < self.lists[self.at()].len()
	}

	fn make(&mut self, step: Self::Move) -> u64 {
		self.made.push(step);
		step.1
	}

	fn unmake(&mut self, step: Self::Move) {
		assert_eq!(self.made.pop(), Some(step));
	}
}

/// The same walk as a `Copy` state.
#[derive(Clone, Copy)]
struct Token<'a> {
	lists: &'a [Vec<(usize, u64)>],
	h: &'a [u64],
	at: usize,
}

impl Puzzle for Token<'_> {
	type Move = (usize, u64);

	fn h(&self) -> u64 {
		self.h[self.at]
	}

	fn is_goal(&self) -> bool {
		self.at == self.h.len() - 1
	}

	fn moves(&self, _: Option<Self::Move>, out: &mut Vec<Self::Move>) {
		out.extend(&self.lists[self.at]);
	}

	fn make(&mut self, step: Self::Move) -> u64 {
		self.at = step.0;
		step.1
	}

	fn unmake(&mut self, _: Self::Move) {
		unreachable!("a batch holds copies");
	}
}

/// As `solve`, for at most N edges out of a vertex.
fn solve_batched<const N: usize>(
	edges: &[Edge],
	h: &[u64],
	limit: u64,
) -> Option<Path<(usize, u64)>> {
	let lists = adjacency(h.len(), edges);
	assert!(lists[1..].iter().all(|list| list.len() <= N));
	idastar_batched(Token { lists: &lists, h, at: 0 }, limit, |token, last| {
		assert_eq!(last.0, token.at);
		std::array::from_fn::<_, N, _>(|i| *lists[token.at].get(i).unwrap_or(&(0, MAX)))
	})
}

/// From vertex 0 to the last.
fn solve(edges: &[Edge], h: &[u64], limit: u64) -> Option<Path<(usize, u64)>> {
	solve_by(Pruning::Off, edges, h, limit)
}

fn solve_by(pruning: Pruning, edges: &[Edge], h: &[u64], limit: u64) -> Option<Path<(usize, u64)>> {
	let (lists, goal) = (adjacency(h.len(), edges), h.len() - 1);
	let mut walker = Walker { lists, h: h.to_vec(), made: Vec::new(), goal, pruning };
	let plan = idastar(&mut walker, limit);
	assert_eq!(walker.made, [], "the state is not as it was found");
	plan
}

#[test]
fn finds_the_first_cheapest_plan_within_the_limit() {
	let rng = &mut Rng(9);
	for _ in 0..4000 {
		let (n, limit) = (1 + rng.below(8), rng.up_to(9));
		let mut edges: Vec<Edge> =
			rng.edges(n, 2 * n, 2).iter().map(|e| (e.0, e.1, e.2 + 1)).collect();
		edges.sort(); // so that the move order is the order of the vertices
		let h = admissible(rng, &bellman_ford(n, &edges, &[n - 1]));
		let expected = k_simple(n, &edges, 0, n - 1, 1).pop().filter(|p| p.0 <= limit as u128);
		let found = solve(&edges, &h, limit).map(|plan| {
			(plan.cost as u128, [0].into_iter().chain(plan.moves.iter().map(|m| m.0)).collect())
		});
		assert_eq!(found, expected, "{edges:?} {h:?} {limit}");
		assert_eq!(
			solve_by(Pruning::Reported, &edges, &h, limit).map(|it| it.moves),
			solve(&edges, &h, limit).map(|it| it.moves)
		);

		let batched = solve_batched::<16>(&edges, &h, limit);
		assert_eq!(batched.as_ref().map(|plan| plan.cost as u128), expected.map(|path| path.0));
		if let Some(Path { cost, moves, .. }) = batched {
			let take = |at, &(to, cost): &_| edges.contains(&(at, to, cost)).then_some(to);
			assert_eq!(moves.iter().try_fold(0, take), Some(n - 1));
			assert_eq!(moves.iter().map(|step| step.1).sum::<u64>(), cost);
		}
	}
}

#[test]
fn batches_keep_the_move_order_at_equal_costs() {
	check_move_order(4);
}

#[test]
#[ignore = "runs Bellman-Ford on forty large graphs"]
fn batches_keep_the_move_order_on_many_graphs() {
	check_move_order(40);
}

fn check_move_order(graphs: usize) {
	// With h = 0, a depth holds thousands of states: many batches, each with many below it.
	let rng = &mut Rng(10);
	for _ in 0..graphs {
		let mut edges: Vec<Edge> = (0..9000).map(|i| (i / 3, rng.below(3000), 2)).collect();
		edges.sort();
		let to_goal = bellman_ford(3000, &edges, &[2999]);
		let expected = to_goal[0].filter(|&cost| cost <= 18).map(|cost| {
			let onward = |&(at, _): &(usize, u64)| {
				let is_nearer = |edge: &&Edge| to_goal[edge.1].map(|cost| cost + 2) == to_goal[at];
				edges[3 * at..][..3].iter().find(is_nearer).map(|edge| (edge.1, 2))
			};
			let moves = std::iter::successors(Some((0, 0)), onward).skip(1);
			(cost as u64, moves.collect::<Vec<_>>())
		});
		let found = solve_batched::<3>(&edges, &[0; 3000], 18);
		assert_eq!(found.map(|plan| (plan.cost, plan.moves)), expected);
	}
}

type Solver = fn(&[Edge], &[u64], u64) -> Option<Path<(usize, u64)>>;
const BOTH: [Solver; 2] = [solve, solve_batched::<1>];

#[test]
fn takes_no_goal_above_its_bound() {
	for solve in BOTH {
		let plan = solve(&[(0, 2, 10), (0, 1, 1), (1, 2, 1)], &[0; 3], 99).unwrap();
		// The bounds 0, 1 and 2 expand S, then S and A twice.
		assert_eq!((plan.cost, plan.expanded), (2, 5));
		// The bound leaps to the least f cut off: 0, 500, 1000.
		assert_eq!(solve(&[(0, 1, 500), (1, 2, 500)], &[0; 3], MAX).unwrap().expanded, 5);
	}
}

#[test]
fn the_cost_is_the_plans_own_even_if_h_overestimates() {
	for solve in BOTH {
		assert_eq!(solve(&[(0, 1, 1)], &[5, 0], 9).unwrap().cost, 1);
	}
}

#[test]
fn always_ends() {
	let cycle = |cost| [(0, 1, cost), (1, 2, cost), (2, 0, cost)];
	for solve in BOTH {
		assert_eq!(solve(&cycle(1), &[0; 4], 100), None);
		assert_refuses("zero-cost move (1, 0)", || solve(&cycle(0), &[0; 4], 100));
		assert_eq!(solve(&[], &[0; 2], MAX), None);
		assert_eq!(solve(&cycle(1), &[MAX; 4], MAX), None);
		assert_eq!(solve(&cycle(1), &[0, MAX, MAX, 0], MAX), None);
		assert_eq!(solve(&[(0, 1, 1), (1, 2, 1)], &[0, MAX, 0], MAX), None);
	}
	assert_eq!(solve(&[(0, 1, 1)], &[0; 3], MAX), None);
	assert_eq!(solve_batched::<0>(&[(0, 1, 1)], &[0; 3], MAX), None);
}

#[test]
fn extremes() {
	let wraps = [(0, 1, MAX / 2 + 1), (1, 3, MAX / 2 + 1), (0, 2, 1), (0, 3, MAX - 1)];
	let exact: Vec<u64> = (0..LONG as u64).rev().collect();
	for solve in BOTH {
		assert_eq!(solve(&wraps, &[0, 0, MAX, 0], MAX).unwrap().moves, [(3, MAX - 1)]);
		assert_eq!(solve(&wraps[..3], &[0; 4], MAX - 1), None);
		assert_refuses("does not fit", || solve(&wraps[..3], &[0; 4], MAX));
		assert_eq!(on_small_stack(|| solve(&chain(), &exact, MAX)).unwrap().cost, 299_999);
	}
}

/// Climbs to stair 5, and has no `moves_within` of its own.
struct Climber(u64);

impl Puzzle for Climber {
	type Move = u64;

	fn h(&self) -> u64 {
		0
	}

	fn is_goal(&self) -> bool {
		self.0 == 5
	}

	fn moves(&self, _: Option<u64>, out: &mut Vec<u64>) {
		out.extend([1, 2]);
	}

	fn make(&mut self, stairs: u64) -> u64 {
		self.0 += stairs;
		(stairs + 1) << 40
	}

	fn unmake(&mut self, stairs: u64) {
		self.0 -= stairs;
	}
}

#[test]
fn a_puzzle_that_ignores_the_budget_keeps_its_moves_and_its_jumps_of_the_bound() {
	// Two double steps and a single one. A bound that rose by 1 would never get there.
	assert_eq!(idastar(&mut Climber(0), MAX - 1).map(|plan| plan.cost), Some(8 << 40));
}

/// The frog of the header. It hops 5 forward or 3 back, and wants to be at 4.
#[derive(Clone, Copy)]
struct Frog {
	x: i64,
	/// What it does to `out` after it has pushed its moves.
	tidy: fn(&mut Vec<i64>),
	undoes_hops: bool,
}

impl Puzzle for Frog {
	type Move = i64;

	fn h(&self) -> u64 {
		self.x.abs_diff(4) / 5
	}

	fn is_goal(&self) -> bool {
		self.x == 4
	}

	fn moves(&self, _: Option<i64>, out: &mut Vec<i64>) {
		assert_eq!(*out, []);
		out.extend([5, -3]);
		(self.tidy)(out);
	}

	fn make(&mut self, hop: i64) -> u64 {
		self.x += hop;
		1
	}

	fn unmake(&mut self, hop: i64) {
		if self.undoes_hops {
			self.x -= hop;
		}
	}
}

#[test]
fn moves_may_sort_filter_or_clear_out() {
	let tidies: [fn(&mut Vec<i64>); 3] = [
		|out| out.sort(),
		|out| out.retain(|&hop| hop != 0),
		|out| {
			out.clear();
			out.extend([-3, 5]);
		},
	];
	for tidy in tidies {
		let mut frog = Frog { x: 0, tidy, undoes_hops: true };
		assert_eq!(idastar(&mut frog, 10).unwrap().cost, 4);
		assert_eq!(idastar_batched(frog, 10, |_, _| [5, -3]).unwrap().cost, 4);
	}
}

#[test]
fn an_unmake_that_does_not_undo_is_loud() {
	let mut frog = Frog { x: 8, tidy: |_| {}, undoes_hops: false };
	assert_refuses("unmake does not undo make", || idastar(&mut frog, 10));
}

#[test]
fn a_move_that_is_left_out_in_secret_is_loud() {
	let lists = adjacency(2, &[(0, 1, 3)]);
	let mut walker =
		Walker { lists, h: vec![0; 2], made: Vec::new(), goal: 1, pruning: Pruning::Secret };
	assert_refuses("moves_within left out a move", || idastar(&mut walker, 10));
}
