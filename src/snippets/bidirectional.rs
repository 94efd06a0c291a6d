#[allow(dead_code)]
pub mod bidirectional {
	//! Bidirectional search runs a BFS from the start and a BFS from the goal, until they meet.
	//!
	//! - Use when: every move costs 1, you can list the goal states, and `bfs` finds too many states.
	//!   Small `Copy` states are the fastest. Queries with the same goals share the goal's side, which
	//!   grows until it holds about two million states. After that, only a query that needs it makes it
	//!   grow. If you want the distance of every state, one call of `distances` in `bfs` is faster.
	//! - Requires: `backward` must list the states from which a forward move leads to the given state.
	//!   Its labels are not used. So if every move can be undone, pass the same function twice. The
	//!   start or a goal may be a state that no move enters, such as a word that is not in the list.
	//!   After each search, the moves are called again, to check the path and a sample of both sides.
	//!   The first query also runs a short BFS. It panics if these checks show that the moves disagree.
	//!   A sample can miss that mistake, and then the path may be too long or missing. The search also
	//!   panics if one side holds 2^30 states.
	//! - Time: about O(b^(d/2)) for b moves from each state and a distance of d.
	//! - Memory: each state is stored once, with 20 to 54 more bytes. The start's side also stores labels.
	//! - Solves: luogu_string_transform, practice_permutation_puzzle.
	//! - Do not edit: `StateSet`, or the order in which the layers grow. Your rules go in the moves.
	//!
	//! How it works: a layer is the set of states at one distance from an end. Each step expands the
	//! last layer of one side. If the sides have depths a and b and have not met, the distance is more
	//! than a + b. So the first meeting in the next step gives a shortest path. The side that has
	//! done less work goes next. The goal's side is kept between queries. It grows by a further layer
	//! once the searches from the starts have done as much work. So hard queries make the next ones
	//! cheaper. That growth is spread over the hard queries, so an easy query stays easy.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::bidirectional::Bidirectional;
	//!
	//! // Reach 10. Move A adds one, and move D doubles.
	//! let forward = |&x: &i64, out: &mut Vec<(i64, char)>| {
	//!     out.push((x + 1, 'A')); // (next state, label of the move)
	//!     out.push((x * 2, 'D'));
	//! };
	//! let backward = |&x: &i64, out: &mut Vec<(i64, char)>| {
	//!     out.push((x - 1, 'A'));
	//!     if x % 2 == 0 {
	//!         out.push((x / 2, 'D'));
	//!     }
	//! };
	//! let mut search = Bidirectional::new(10, forward, backward);
	//!
	//! let limit = 20;
	//! let path = search.solve(2, limit).unwrap();
	//! assert_eq!(path.cost, 3);
	//! assert_eq!(path.moves, ['D', 'A', 'D']);
	//! assert_eq!(path.states, [2, 4, 5, 10]);
	//!
	//! // The result is `None` if there is no path of at most `limit` moves.
	//! assert_eq!(search.solve(11, limit), None);
	//!
	//! // With several goals, the path leads to the nearest one.
	//! let mut search = Bidirectional::with_goals([10, 12], forward, backward);
	//! assert_eq!(search.solve(3, limit).unwrap().states, [3, 6, 12]);
	//! ```
	use std::collections::hash_map::RandomState;
	use std::hash::{BuildHasher, Hash, Hasher};
	use std::ops::Range;

	/// From this size on, the goal's side grows only if one query needs it. This limits the memory.
	const SHARING_LIMIT: usize = 2_000_000;
	/// In one query, the goal's side grows by at most this many times the work of the start's side.
	const SHARING_RATE: usize = 4;

	/// A shortest path.
	#[derive(Clone, Debug, PartialEq, Eq)]
	pub struct Path<S, M> {
		/// The number of its moves.
		pub cost: u64,
		/// The labels of its forward moves, in order.
		pub moves: Vec<M>,
		/// The states from the start to the goal. Both ends are included.
		pub states: Vec<S>,
	}

	/// A search that answers queries from any number of starts.
	pub struct Bidirectional<S, F, B> {
		forward: F,
		backward: B,
		goal_side: Side<S>,
		/// The first goals of that side are *closed*: no forward move enters them.
		closed_goals: usize,
		is_first_query: bool,
		/// How many states the start's side has expanded in all the queries after the first.
		start_work: usize,
	}

	impl<S: Clone + Eq + Hash, F, B> Bidirectional<S, F, B> {
		/// Prepares a search. `forward(state, out)` pushes (next state, label) for each move.
		/// `backward(state, out)` pushes (previous state, any label) for each move into `state`.
		pub fn new<M>(goal: S, forward: F, backward: B) -> Self
		where
			F: FnMut(&S, &mut Vec<(S, M)>),
			B: FnMut(&S, &mut Vec<(S, M)>),
		{
			Bidirectional::with_goals(Some(goal), forward, backward)
		}

		/// Does the same as `new`, for any number of goals.
		pub fn with_goals<M>(goals: impl IntoIterator<Item = S>, forward: F, backward: B) -> Self
		where
			F: FnMut(&S, &mut Vec<(S, M)>),
			B: FnMut(&S, &mut Vec<(S, M)>),
		{
			let goal_side = Side::new(goals, FoldHasher::seeded());
			Bidirectional {
				forward,
				backward,
				goal_side,
				closed_goals: 0,
				is_first_query: true,
				start_work: 0,
			}
		}

		/// Finds a shortest path from `start` to the nearest goal, if it has at most `limit` moves.
		#[track_caller]
		pub fn solve<M>(&mut self, start: S, limit: u64) -> Option<Path<S, M>>
		where
			F: FnMut(&S, &mut Vec<(S, M)>),
			B: FnMut(&S, &mut Vec<(S, M)>),
		{
			let mut start_side = Side::new(Some(start), self.goal_side.seen.hasher);
			let mut labels = Vec::new();
			let found_before = self.goal_side.seen.states.len();
			let expanded_before = self.goal_side.expanded();
			let meeting = self.meet(&mut start_side, &mut labels, limit);
			if !self.is_first_query {
				self.start_work += start_side.expanded();
				self.share_work(expanded_before + SHARING_RATE * start_side.expanded(), limit);
			}
			let path =
				meeting.as_ref().and_then(|state| self.path_through(state, &start_side, labels));
			self.check_sides(&start_side, found_before);
			if meeting.is_some() && path.is_none() {
				// The path needs a move that does not exist. That is no mistake if its goal is closed.
				let has_closed_a_goal = self.close_goals();
				assert!(has_closed_a_goal, "a backward move has no forward move");
				return self.solve(start_side.seen.states.swap_remove(0), limit);
			}
			if self.is_first_query {
				self.is_first_query = false;
				let too_many = path.as_ref().map_or(limit.saturating_add(1), |path| path.cost);
				let is_beaten = self.finds_path(&start_side.seen.states[0], too_many);
				assert!(!is_beaten, "a forward move has no backward move");
			}
			// An earlier query may have grown the goal's side beyond this query's limit.
			path.filter(|path| path.cost <= limit)
		}

		/// Grows the two sides until they share a state of a shortest path, and returns that state.
		/// `labels` gets the label of the move to each new state of the start's side.
		fn meet<M>(
			&mut self,
			start_side: &mut Side<S>,
			labels: &mut Vec<M>,
			limit: u64,
		) -> Option<S>
		where
			F: FnMut(&S, &mut Vec<(S, M)>),
			B: FnMut(&S, &mut Vec<(S, M)>),
		{
			let goal_side = &mut self.goal_side;
			let mut meeting = goal_side.nearest_of(&start_side.seen.states);
			// If no move enters the start, the goal's side never finds it. So the start goes first.
			if meeting.is_none() && limit > 0 {
				start_side.expand(&mut self.forward, 1, None, |label| labels.push(label));
				meeting = goal_side.nearest_of(&start_side.seen.states);
			}
			let expanded_before = goal_side.expanded();
			while meeting.is_none() && start_side.depth + goal_side.depth < limit {
				if start_side.layer.is_empty() || goal_side.layer.is_empty() {
					break;
				}
				// Compare the work that each side would have done in this query after its next step.
				meeting = if goal_side.layer.end - expanded_before <= start_side.layer.end {
					goal_side.expand(&mut self.backward, usize::MAX, Some(start_side), drop)
				} else {
					let keep_label = |label| labels.push(label);
					start_side.expand(&mut self.forward, usize::MAX, Some(goal_side), keep_label)
				};
			}
			meeting
		}

		/// Grows the goal's side for later queries, until it has expanded `total` states. Half a layer
		/// is of little use, so a layer begins only when `start_work` has paid for all of it.
		fn share_work<M>(&mut self, total: usize, limit: u64)
		where
			B: FnMut(&S, &mut Vec<(S, M)>),
		{
			let side = &mut self.goal_side;
			while side.expanded() < total && !side.layer.is_empty() {
				let is_paid = side.layer.end <= self.start_work;
				if !is_paid || side.depth >= limit || side.seen.states.len() >= SHARING_LIMIT {
					return;
				}
				side.expand(&mut self.backward, 1, None, drop);
			}
		}

		/// Joins the two halves of a path. The result is `None` if the second half needs a forward
		/// move that does not exist.
		fn path_through<M>(
			&mut self,
			meeting: &S,
			start_side: &Side<S>,
			mut labels: Vec<M>,
		) -> Option<Path<S, M>>
		where
			F: FnMut(&S, &mut Vec<(S, M)>),
		{
			let mut moves = Vec::new();
			let mut states = Vec::new();
			for id in start_side.ids_back_from(meeting) {
				states.push(start_side.seen.states[id].clone());
				if id > 0 {
					// The numbers fall, so this never disturbs a label that is still needed.
					moves.push(labels.swap_remove(id - 1));
				}
			}
			moves.reverse();
			states.reverse();
			for &id in &self.goal_side.ids_back_from(meeting)[1..] {
				let next = &self.goal_side.seen.states[id];
				moves.push(label_of_move(&mut self.forward, &states[states.len() - 1], next)?);
				states.push(next.clone());
			}
			Some(Path { cost: moves.len() as u64, moves, states })
		}

		/// Makes a spot check of the states that this query has found.
		#[track_caller]
		fn check_sides<M>(&mut self, start_side: &Side<S>, found_before: usize)
		where
			F: FnMut(&S, &mut Vec<(S, M)>),
			B: FnMut(&S, &mut Vec<(S, M)>),
		{
			let least_samples = if self.is_first_query { FIRST_SAMPLES } else { 1 };
			let (forward, backward) = (&mut self.forward, &mut self.backward);
			assert!(
				are_mirrored(&start_side.seen.states[1..], least_samples, forward, backward),
				"a forward move has no backward move"
			);
			assert!(
				are_mirrored(
					&self.goal_side.seen.states[found_before..],
					least_samples,
					backward,
					forward
				),
				"a backward move has no forward move"
			);
		}

		/// Tells whether a short BFS finds a path with fewer than `moves` moves.
		fn finds_path<M>(&mut self, start: &S, moves: u64) -> bool
		where
			F: FnMut(&S, &mut Vec<(S, M)>),
		{
			let mut side = Side::new(Some(start.clone()), self.goal_side.seen.hasher);
			while side.depth + 1 < moves
				&& !side.layer.is_empty()
				&& side.seen.states.len() < BFS_STATES
			{
				side.expand(&mut self.forward, 1, None, drop);
			}
			let goals = &self.goal_side.seen.states[..self.goal_side.ends];
			moves > 0 && side.nearest_of(goals).is_some()
		}

		/// Looks for goals that `backward` leads away from, although no forward move enters them. If it
		/// finds new ones, it restarts the goal's side without their moves, and returns true.
		fn close_goals<M>(&mut self) -> bool
		where
			F: FnMut(&S, &mut Vec<(S, M)>),
			B: FnMut(&S, &mut Vec<(S, M)>),
		{
			let (forward, backward) = (&mut self.forward, &mut self.backward);
			let is_closed = |goal: &S| {
				let before = successors(backward, goal);
				let enters = |(state, _): &(S, M)| label_of_move(forward, state, goal).is_some();
				!before.is_empty() && !before.iter().any(enters)
			};
			let goals = &self.goal_side.seen.states[..self.goal_side.ends];
			let (closed, open): (Vec<S>, Vec<S>) = goals.iter().cloned().partition(is_closed);
			if closed.len() <= self.closed_goals {
				return false;
			}
			self.closed_goals = closed.len();
			self.goal_side = Side::new(closed.into_iter().chain(open), self.goal_side.seen.hasher);
			self.goal_side.layer.start = self.closed_goals;
			true
		}
	}

	/// The BFS from one end. States are numbered in the order in which they are found, so each layer
	/// is a range of numbers, and no queue is needed.
	struct Side<S> {
		seen: StateSet<S>,
		/// The number of states at distance 0.
		ends: usize,
		parents: Vec<u32>,
		/// The states at distance `depth` that are not yet expanded. Any states after them are the
		/// beginning of the next layer.
		layer: Range<usize>,
		depth: u64,
	}

	impl<S: Clone + Eq + Hash> Side<S> {
		fn new(ends: impl IntoIterator<Item = S>, hasher: FoldHasher) -> Side<S> {
			let mut seen = StateSet::new(hasher);
			for end in ends {
				let hash = seen.hash(&end);
				seen.insert(end, hash);
			}
			let ends = seen.states.len();
			Side { seen, ends, parents: vec![0; ends], layer: 0..ends, depth: 0 }
		}

		fn expanded(&self) -> usize {
			self.layer.start
		}

		/// Expands the rest of the layer, but at most `most` states. If it finds states that `other`
		/// holds, it returns the one that is nearest to the other end.
		fn expand<M>(
			&mut self,
			moves: &mut impl FnMut(&S, &mut Vec<(S, M)>),
			most: usize,
			other: Option<&Side<S>>,
			mut keep_label: impl FnMut(M),
		) -> Option<S> {
			let mut meeting = None;
			let mut successors = Vec::new();
			for parent in self.layer.clone().take(most) {
				moves(&self.seen.states[parent], &mut successors);
				for (next, label) in successors.drain(..) {
					let hash = self.seen.hash(&next);
					let stored = match self.seen.insert(next, hash) {
						Some(stored) => stored,
						None => continue,
					};
					self.parents.push(parent as u32);
					keep_label(label);
					if let Some(other) = other {
						match other.seen.find(stored, hash) {
							Some(id) if id < other.layer.end => return Some(stored.clone()),
							// This state is in an unfinished layer, which is one move further away.
							Some(_) => meeting = Some(stored.clone()),
							None => {}
						}
					}
				}
				self.layer.start += 1;
			}
			if self.layer.is_empty() {
				self.layer.end = self.seen.states.len();
				self.depth += 1;
			}
			meeting
		}

		fn id_of(&self, state: &S) -> Option<usize> {
			self.seen.find(state, self.seen.hash(state))
		}

		/// Of the given states that this side has seen, returns the one that is nearest to its end.
		fn nearest_of(&self, states: &[S]) -> Option<S> {
			let id = states.iter().filter_map(|state| self.id_of(state)).min()?;
			Some(self.seen.states[id].clone())
		}

		/// Lists the numbers of the states from one that this side has seen to the side's end.
		fn ids_back_from(&self, state: &S) -> Vec<usize> {
			let mut id = self.id_of(state).unwrap();
			let mut ids = vec![id];
			while id >= self.ends {
				id = self.parents[id] as usize;
				ids.push(id);
			}
			ids
		}
	}

	/// The spot check takes this many states of each side in the first query, and one in later ones.
	const FIRST_SAMPLES: usize = 16;
	/// It takes one more for each time that the side has found this many states.
	const STATES_PER_SAMPLE: usize = 1024;
	const MOVES_PER_SAMPLE: usize = 4;
	/// The first query also tests its answer with an ordinary BFS, which stops at this many states.
	const BFS_STATES: usize = 1000;

	/// Tests that `opposite` undoes some moves from an even sample of `states`. The sample begins with
	/// the last state, because that is where the sides met.
	fn are_mirrored<S: Eq, M>(
		states: &[S],
		least_samples: usize,
		moves: &mut impl FnMut(&S, &mut Vec<(S, M)>),
		opposite: &mut impl FnMut(&S, &mut Vec<(S, M)>),
	) -> bool {
		let samples = least_samples + states.len() / STATES_PER_SAMPLE;
		for (i, state) in states.iter().rev().step_by(states.len() / samples + 1).enumerate() {
			let all = successors(moves, state);
			let stride = all.len().saturating_sub(1) / MOVES_PER_SAMPLE + 1;
			for (next, _label) in all.iter().skip(i % stride).step_by(stride) {
				let is_undone = label_of_move(opposite, next, state).is_some();
				// A move that is offered only once, such as a teleporter, proves nothing.
				if !is_undone && label_of_move(moves, state, next).is_some() {
					return false;
				}
			}
		}
		true
	}

	fn successors<S, M>(moves: &mut impl FnMut(&S, &mut Vec<(S, M)>), state: &S) -> Vec<(S, M)> {
		let mut out = Vec::new();
		moves(state, &mut out);
		out
	}

	fn label_of_move<S: Eq, M>(
		moves: &mut impl FnMut(&S, &mut Vec<(S, M)>),
		from: &S,
		to: &S,
	) -> Option<M> {
		let (_, label) = successors(moves, from).into_iter().find(|(next, _)| next == to)?;
		Some(label)
	}

	/// A hash set that numbers its states. Unlike a `HashMap` beside a `Vec`, it stores each state
	/// once, and one hash serves the look-ups in both sides.
	struct StateSet<S> {
		states: Vec<S>,
		/// A table with linear probing. Its size is a power of two, and at least half of it is empty.
		slots: Vec<Slot>,
		hasher: FoldHasher,
	}

	/// A slot keeps the hash, so that different states are almost never compared.
	#[derive(Clone, Copy, PartialEq)]
	struct Slot {
		hash: u32,
		id: u32,
	}

	const EMPTY: Slot = Slot { hash: 0, id: u32::MAX };
	const MAX_STATES: usize = 1 << 30;

	impl<S: Eq + Hash> StateSet<S> {
		fn new(hasher: FoldHasher) -> StateSet<S> {
			StateSet { states: Vec::new(), slots: vec![EMPTY; 16], hasher }
		}

		#[inline]
		fn hash(&self, state: &S) -> u32 {
			let mut hasher = self.hasher;
			state.hash(&mut hasher);
			hasher.finish() as u32
		}

		/// Returns the number of a state.
		#[inline]
		fn find(&self, state: &S, hash: u32) -> Option<usize> {
			let slot = self.slots[self.position(state, hash)];
			if slot == EMPTY {
				None
			} else {
				Some(slot.id as usize)
			}
		}

		/// Stores a new state and returns it. Returns `None` if the state was already there.
		#[inline]
		fn insert(&mut self, state: S, hash: u32) -> Option<&S> {
			let position = self.position(&state, hash);
			if self.slots[position] != EMPTY {
				return None;
			}
			self.slots[position] = Slot { hash, id: self.states.len() as u32 };
			self.states.push(state);
			if 2 * self.states.len() > self.slots.len() {
				self.grow();
			}
			self.states.last()
		}

		/// Finds the slot that holds the state, or else the empty slot where it belongs.
		#[inline]
		fn position(&self, state: &S, hash: u32) -> usize {
			let mask = self.slots.len() - 1;
			let mut position = hash as usize & mask;
			loop {
				let slot = self.slots[position];
				if slot == EMPTY || (slot.hash == hash && self.states[slot.id as usize] == *state) {
					return position;
				}
				position = (position + 1) & mask;
			}
		}

		fn grow(&mut self) {
			assert!(self.states.len() < MAX_STATES, "one side of the search has 2^30 states");
			let mut slots = vec![EMPTY; 2 * self.slots.len()];
			let mask = slots.len() - 1;
			for &slot in self.slots.iter().filter(|&&slot| slot != EMPTY) {
				let mut position = slot.hash as usize & mask;
				while slots[position] != EMPTY {
					position = (position + 1) & mask;
				}
				slots[position] = slot;
			}
			self.slots = slots;
		}
	}

	/// A hash function with one multiplication for every eight bytes. The standard one is much slower.
	/// It starts from a random seed, so nobody can prepare states that collide.
	#[derive(Clone, Copy, Debug)]
	struct FoldHasher(u64);

	impl FoldHasher {
		fn seeded() -> FoldHasher {
			FoldHasher(RandomState::new().build_hasher().finish())
		}
	}

	impl Hasher for FoldHasher {
		#[inline]
		fn write_u64(&mut self, word: u64) {
			self.0 = fold(self.0 ^ word);
		}

		#[inline]
		fn write(&mut self, bytes: &[u8]) {
			let mut chunks = bytes.chunks_exact(8);
			for chunk in &mut chunks {
				let mut word = [0; 8];
				word.copy_from_slice(chunk);
				self.write_u64(u64::from_le_bytes(word));
			}
			if !chunks.remainder().is_empty() {
				let mut word = 0;
				for &byte in chunks.remainder().iter().rev() {
					word = (word << 8) | byte as u64;
				}
				self.write_u64(word);
			}
		}

		#[inline]
		fn finish(&self) -> u64 {
			fold(self.0)
		}
	}

	/// Joins the two halves of a product, so that every bit of `word` can change every bit.
	#[inline]
	fn fold(word: u64) -> u64 {
		let product = word as u128 * 0x9E37_79B9_7F4A_7C15;
		(product >> 64) as u64 ^ product as u64
	}
}
