//! A game's figures, in words.

/// One of a game's figures.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Figure {
    /// What it measures.
    pub name: String,
    /// Its value.
    pub value: String,
    /// Its value with the parts that make it up, for where there is room.
    pub in_full: String,
}
