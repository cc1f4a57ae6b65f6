//! Who needs a message. The build script shares this.

/// The parts of a catalogue, in the order in which they are needed.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Part {
    /// The phone's first game.
    Start,
    /// The rest of the phone app.
    Later,
    /// The terminal and the window alone.
    Desktop,
}
