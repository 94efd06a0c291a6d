//! Searches in which every move costs 1. Each returns the states of its path.
use super::best_first::{best_first, Moves};
use super::{depth_limit, makes, makes_any, priority};
use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

pub trait State: Clone + Eq + Hash {}

impl<S: Clone + Eq + Hash> State for S {}

pub fn count_moves<S>(path: Option<Vec<S>>) -> Option<usize> {
	path.map(|states| states.len() - 1)
}

/// It uses A*, unless the mistake is one of breadth-first search. The goal is where h is 0.
pub fn shortest_path<S: State>(
	start: S,
	moves: impl Fn(&S) -> Vec<S>,
	h: impl Fn(&S) -> u64,
) -> Option<Vec<S>> {
	if makes_any(&["depth_first", "remembers_nothing", "marks_when_popped", "queues_on_a_tie"]) {
		return breadth_first(start, moves, |state| h(state) == 0);
	}
	let mut numbers = HashMap::from([(start.clone(), 0)]);
	let states = RefCell::new(vec![start]);
	let numbered_moves = |from: usize, _, out: &mut Moves| {
		let mut states = states.borrow_mut();
		for next in moves(&states[from]) {
			let number = *numbers.entry(next.clone()).or_insert(states.len());
			if number == states.len() {
				states.push(next);
			}
			out.push((number, 1));
		}
	};
	let numbered_h = |number: usize| h(&states.borrow()[number]);
	let tree = best_first(1, &[0], numbered_moves, numbered_h, |number| numbered_h(number) == 0);
	let states = states.into_inner();
	Some(tree.path()?.into_iter().map(|number| states[number].clone()).collect())
}

pub fn breadth_first<S: State>(
	start: S,
	moves: impl Fn(&S) -> Vec<S>,
	is_goal: impl Fn(&S) -> bool,
) -> Option<Vec<S>> {
	let mut marked_depth = HashMap::from([(start.clone(), 0)]);
	// Each visit has a state, and the number of the visit before it.
	let mut visits = vec![(start, None)];
	let mut queue = VecDeque::from([(0, 0)]);
	loop {
		let (visit, depth) =
			if makes("depth_first") { queue.pop_back() } else { queue.pop_front() }?;
		let state = visits[visit].0.clone();
		if is_goal(&state) {
			let chain = std::iter::successors(Some(visit), |&visit| visits[visit].1);
			let mut path: Vec<S> = chain.map(|visit| visits[visit].0.clone()).collect();
			path.reverse();
			return Some(path);
		}
		marked_depth.insert(state.clone(), depth);
		for next in moves(&state) {
			let is_new = match marked_depth.get(&next) {
				Some(&known) => known > depth && makes("queues_on_a_tie"),
				None => true,
			};
			if is_new || makes("remembers_nothing") {
				if !makes("marks_when_popped") {
					marked_depth.insert(next.clone(), depth + 1);
				}
				queue.push_back((visits.len(), depth + 1));
				visits.push((next, Some(visit)));
			}
		}
	}
}

/// It uses IDA*, unless the mistake is one of A*. The goal is where h is 0.
pub fn deepen<S: State>(
	start: S,
	moves: impl Fn(&S) -> Vec<S>,
	h: impl Fn(&S) -> u64,
	limit: usize,
) -> Option<Vec<S>> {
	if makes_any(&["closes_when_pushed", "queued_flag"]) {
		let path = shortest_path(start, moves, h)?;
		return (path.len() - 1 <= limit).then_some(path);
	}
	let mut path = vec![start];
	let is_solved = (0..=depth_limit(limit)).any(|bound| extend(&mut path, bound, &moves, &h));
	is_solved.then_some(path)
}

fn extend<S: State>(
	path: &mut Vec<S>,
	bound: usize,
	moves: &impl Fn(&S) -> Vec<S>,
	h: &impl Fn(&S) -> u64,
) -> bool {
	let g = path.len() - 1;
	let estimate = h(&path[g]);
	if priority(g as u64, estimate) > priority(bound as u64, 0) {
		return false;
	}
	if estimate == 0 {
		return true;
	}
	for next in moves(&path[g]) {
		if g == 0 || next != path[g - 1] {
			path.push(next);
			if extend(path, bound, moves, h) {
				return true;
			}
			path.pop();
		}
	}
	false
}
