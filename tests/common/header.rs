//! What the header of a solution says.

/// The judge's limit in seconds, where it is known.
pub fn time_limit(source: &str) -> Option<f64> {
	first_word_after(source, "//! Time limit: ")?.parse().ok()
}

/// The judge's limit in MB, where it is known.
pub fn memory_limit(source: &str) -> Option<u64> {
	first_word_after(source, "//! Memory limit: ")?.parse().ok()
}

fn first_word_after<'a>(source: &'a str, label: &str) -> Option<&'a str> {
	let (_, rest) = source.split_once(label)?;
	rest.split_whitespace().next()
}
