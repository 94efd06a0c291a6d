//! A time or memory limit, together with where it comes from.
use std::fmt::Display;

#[derive(Clone, Copy)]
pub struct Limit<T> {
	pub amount: T,
	pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
	/// The problem's statement gives it.
	Judge,
	/// Contestants report it, but we have not seen it in the statement.
	Reported,
	/// An option gives it, or the command sets it for a program that is not being judged.
	Fixed,
	/// No limit is known.
	Default,
}

impl<T: Display> Limit<T> {
	pub const fn fixed(amount: T) -> Limit<T> {
		Limit { amount, origin: Origin::Fixed }
	}

	/// An option wins over the problem's limit, and that wins over the default.
	pub fn choose(option: Option<T>, of_problem: Option<Limit<T>>, default: T) -> Limit<T> {
		let default = Limit { amount: default, origin: Origin::Default };
		option.map(Limit::fixed).or(of_problem).unwrap_or(default)
	}

	/// Says that a program went over this limit. `option` is the one that changes the limit.
	pub fn exceeded(&self, unit: &str, option: &str) -> String {
		let origin = match self.origin {
			Origin::Judge | Origin::Fixed => String::new(),
			Origin::Reported => " This limit is only what contestants report.".to_string(),
			Origin::Default => format!(" This limit is our default, and {option} changes it."),
		};
		format!("It went over the limit of {} {unit}.{origin}", self.amount)
	}
}
