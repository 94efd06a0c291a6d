//! What the pictures and the playground share: their colours, and text kept as text.
use crate::display::printable;

// From the Okabe-Ito palette, which stays distinct under colour blindness.
pub const EXPANDED: &str = "#56b4e9";
pub const PATH: &str = "#d55e00";
pub const ENDS: &str = "#f0e442";
pub const WATER: &str = "#0072b2";
pub const WALL: &str = "#333";
pub const SWAMP: &str = "#6b6400";

/// For the content of an element, not for an attribute.
pub fn escape(text: &str) -> String {
	printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
