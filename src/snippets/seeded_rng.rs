#[allow(dead_code)]
pub mod seeded_rng {
	//! Random numbers for a test generator: the same seed gives the same ones on every machine.
	//!
	//! - Use when: you write the generator for `astar-kit stress`. It is not fit for secrets.
	//! - Requires: a range that is not empty; panics otherwise.
	//! - Time: O(1) a number.
	//! - Memory: 8 bytes.
	//! - Solves: no problem itself; it makes their tests.
	//!
	//! ```
	//! use astar_kit::seeded_rng::Rng;
	//!
	//! let mut rng = Rng::new(7); // in a generator: `Rng::from_args()`
	//! let n: usize = rng.range(1..=8);
	//! let mut items: Vec<i64> = (0..n).map(|_| rng.range(-5..=5)).collect();
	//! rng.shuffle(&mut items);
	//! assert!(items.len() <= 8 && items.iter().all(|item| item.abs() <= 5));
	//! ```
	use std::convert::{TryFrom, TryInto};
	use std::ops::RangeInclusive as Ends;

	/// The SplitMix64 generator.
	#[derive(Clone, Debug)]
	pub struct Rng(u64);

	impl Rng {
		/// Any seed is good, 0 included.
		pub fn new(seed: u64) -> Rng {
			Rng(seed)
		}

		/// Seeded by the program's first argument, or by 1 if there is none.
		pub fn from_args() -> Rng {
			let seed = std::env::args().nth(1).map_or(Ok(1), |word| word.parse());
			Rng(seed.expect("the first argument is the seed, a whole number"))
		}

		/// An integer of up to 64 bits, signed or not, with both ends included.
		#[track_caller]
		pub fn range<T: Copy + TryInto<i128> + TryFrom<i128>>(&mut self, ends: Ends<T>) -> T {
			let wide = |end: T| end.try_into().ok().expect("an end of the range is too large");
			let (low, high): (i128, i128) = (wide(*ends.start()), wide(*ends.end()));
			assert!(low <= high, "the range {}..={} is empty", low, high);
			self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
			let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
			let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
			let value = low + (mixed ^ (mixed >> 31)) as i128 % (high - low + 1);
			T::try_from(value).ok().expect("it lies between the two ends")
		}

		/// Makes every order equally likely.
		pub fn shuffle<T>(&mut self, items: &mut [T]) {
			(1..items.len()).for_each(|last| items.swap(last, self.range(0..=last)));
		}
	}
}
