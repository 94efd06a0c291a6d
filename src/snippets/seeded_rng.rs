#[allow(dead_code)]
pub mod seeded_rng {
	//! These random numbers are for test generators. A seed gives the same numbers on every machine.
	//!
	//! - Use when: you write a generator for `astar-kit stress`. Do not use it for secrets.
	//! - Requires: a range must not be empty, and its ends must fit in an `i128`. It panics otherwise.
	//! - Time: O(1) for each number.
	//! - Memory: 8 bytes.
	//! - Solves: no problem by itself. It makes the tests for a problem.
	//! - Do not edit: the constants in `next_word`. Other constants can give poor random numbers.
	//!
	//! How it works: this is the SplitMix64 generator. It adds a fixed odd number to a counter. Then
	//! it mixes the bits of the counter with shifts and multiplications.
	//!
	//! If you paste this file by hand, remove `astar_kit::` from the example.
	//!
	//! ```
	//! use astar_kit::seeded_rng::Rng;
	//!
	//! // In a generator, write `Rng::from_args()` to take the seed from the command line.
	//! let mut rng = Rng::new(7);
	//! let n: usize = rng.range(1..=8);
	//! let mut items: Vec<i64> = (0..n).map(|_| rng.range(-5..=5)).collect();
	//! rng.shuffle(&mut items);
	//! assert!(items.iter().all(|item| item.abs() <= 5));
	//! ```
	use std::convert::{TryFrom, TryInto};
	use std::ops::RangeInclusive;

	/// A generator of random numbers.
	#[derive(Clone, Debug)]
	pub struct Rng(u64);

	impl Rng {
		/// Makes a generator. Any seed is good, even 0.
		pub fn new(seed: u64) -> Rng {
			Rng(seed)
		}

		/// Takes the seed from the program's first argument. If there is none, the seed is 1.
		#[track_caller]
		pub fn from_args() -> Rng {
			match std::env::args().nth(1) {
				Some(word) => {
					Rng(word.parse().expect("the first argument is the seed, a whole number"))
				}
				None => Rng(1),
			}
		}

		/// Returns a random integer, signed or not. Both ends of the range are included.
		#[inline]
		#[track_caller]
		pub fn range<T>(&mut self, ends: RangeInclusive<T>) -> T
		where
			T: Copy + TryInto<i128> + TryFrom<i128>,
		{
			let (low, high) = match ((*ends.start()).try_into(), (*ends.end()).try_into()) {
				(Ok(low), Ok(high)) => (low, high),
				_ => panic!("an end of the range is too large"),
			};
			assert!(low <= high, "the range {}..={} is empty", low, high);
			// The width may not fit in an `i128`, but it always fits in a `u128`.
			let width = i128::wrapping_sub(high, low) as u128;
			let mut bits = self.next_word() as u128;
			if width > u64::MAX as u128 {
				bits = (bits << 64) | self.next_word() as u128;
			}
			let offset = if width == u128::MAX { bits } else { bits % (width + 1) };
			let value = low.wrapping_add(offset as i128);
			T::try_from(value).ok().expect("the value lies between the two ends")
		}

		/// Puts the items in a random order. Every order is equally likely.
		pub fn shuffle<T>(&mut self, items: &mut [T]) {
			for last in 1..items.len() {
				items.swap(last, self.range(0..=last));
			}
		}

		#[inline]
		fn next_word(&mut self) -> u64 {
			self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
			let mut word = self.0;
			word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
			word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
			word ^ (word >> 31)
		}
	}
}
