//! What the checkers share.
