//! Compares two tokens under `--tolerance`.

/// Real numbers may differ by the tolerance, absolute or relative. Integers and words may not.
pub fn are_close(wanted: &str, found: &str, tolerance: f64) -> bool {
	if wanted == found {
		return true;
	}
	// An `f64` keeps only 16 digits, so an exact comparison must look at the text.
	let is_exact = tolerance == 0.0 || !(wanted.contains('.') || found.contains('.'));
	if let (true, Some(wanted), Some(found)) = (is_exact, decimal(wanted), decimal(found)) {
		return wanted == found;
	}
	let (Some(wanted), Some(found)) = (real(wanted), real(found)) else { return false };
	// An error of exactly the tolerance must pass, however the floats round.
	(wanted - found).abs() <= tolerance * (1.0 + 1e-7) * wanted.abs().max(1.0)
}

/// A number of any length, without the zeros that do not change its value.
#[derive(PartialEq)]
struct Decimal<'a> {
	is_negative: bool,
	whole: &'a str,
	fraction: &'a str,
}

fn decimal(token: &str) -> Option<Decimal<'_>> {
	let unsigned = token.strip_prefix(['+', '-']).unwrap_or(token);
	let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
	let mut digits = whole.bytes().chain(fraction.bytes());
	if whole.len() + fraction.len() == 0 || !digits.all(|byte| byte.is_ascii_digit()) {
		return None;
	}
	let whole = whole.trim_start_matches('0');
	let fraction = fraction.trim_end_matches('0');
	let is_zero = whole.is_empty() && fraction.is_empty();
	Some(Decimal { is_negative: token.starts_with('-') && !is_zero, whole, fraction })
}

fn real(token: &str) -> Option<f64> {
	token.parse::<f64>().ok().filter(|value| value.is_finite())
}
