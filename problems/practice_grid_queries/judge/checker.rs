//! An octile length may be off by one in its sixth decimal, as a sum of floats can be.
use crate::parts::checking::{tokens_agree, Checked};

pub fn check(_input: &str, expected: &str, actual: &str) -> Checked {
	tokens_agree(expected, actual, |wanted, found| {
		match (wanted.parse::<f64>(), found.parse::<f64>()) {
			(Ok(a), Ok(b)) if wanted.contains('.') => (a - b).abs() < 1.5e-6,
			_ => wanted == found,
		}
	})
}
