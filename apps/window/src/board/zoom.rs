//! How large cells show: as the player chose, unless the window's size gives a reason not to.

use surefoot_play::{CELL_SIZE, CELL_SIZES, Camera, Scene};
use surefoot_rules::Grid;

/// How small cells may become, so that a whole board shows in a small window.
const LEAST: f32 = *CELL_SIZES.start();
/// How large they may become, to fill a large one.
const MOST: f32 = 72.0;

#[derive(Debug, Default)]
pub(crate) struct Zoom {
    /// The board that these notes are about.
    grid: Option<Grid>,
    /// The size that was chosen when the window ceased to follow the board. It stands for a full
    /// window, so that zooming goes on from what shows.
    full: Option<f32>,
    /// Whether the board has been whole in this window. Then it never grows as the window shrinks.
    was_whole: bool,
    /// The shown size over the chosen one, in a window that does not follow the board.
    stretch: Option<f32>,
    /// The size last chosen by a pinch or the wheel. Their steps are small, and squeezing would
    /// undo each one.
    pinched: Option<f32>,
}

impl Zoom {
    /// The size to show, given the `largest` at which the whole board fits. The board fills a
    /// window that was `resized` by the player or the desktop.
    pub(crate) fn cell_size(&mut self, scene: &Scene, largest: f32, resized: bool) -> f32 {
        let chosen = scene.cell_size;
        if self.grid.replace(scene.grid) != self.grid || !resized {
            (self.full, self.was_whole, self.stretch) = (None, false, None);
        }
        let full = if resized { *self.full.get_or_insert(chosen) } else { chosen };
        // A player who has zoomed in wants large cells more than a whole board.
        self.was_whole |= largest >= if full > CELL_SIZE { full } else { LEAST };
        if !resized {
            let is_pinched = self.pinched == Some(chosen);
            return if is_pinched { chosen } else { Camera::squeezed(chosen, largest, LEAST) };
        }
        let filling = if self.was_whole { largest.clamp(LEAST, MOST.max(full)) } else { full };
        self.stretch = Some(filling / full);
        (filling * (chosen / full)).clamp(LEAST, *CELL_SIZES.end())
    }

    /// The size to choose, so that cells show at the size that a pinch or the wheel asks for.
    pub(crate) fn choose(&mut self, shown: f32) -> f32 {
        *self.pinched.insert(shown / self.stretch.unwrap_or(1.0))
    }
}
