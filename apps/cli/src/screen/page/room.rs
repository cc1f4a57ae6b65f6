//! The room that a page has.

use crate::screen::skin::Skin;

/// The border and the margin on each side of a page.
pub(super) const MARGIN: u16 = 3;

/// What a page is laid out for.
#[derive(Debug, Clone, Copy)]
pub(super) struct Room {
    pub(super) width: u16,
    pub(super) height: u16,
    /// Unset before the first frame, when only the controls matter.
    pub(super) skin: Option<Skin>,
}

impl Default for Room {
    fn default() -> Self {
        Self { width: 72, height: 22, skin: None }
    }
}
