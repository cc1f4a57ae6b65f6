//! What can be certain about a cell.

/// What is certain about a hidden cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Certainty {
    /// No layout has a mine there.
    Safe,
    /// Every layout has a mine there.
    Mine,
}
