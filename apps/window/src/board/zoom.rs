//! How large cells show: as the player chose, unless the window's size gives a reason not to.

use surefoot_play::{CELL_SIZES, Camera, Scene};
use surefoot_rules::Grid;

/// How small cells may become, so that a whole board shows in a small window.
const SQUEEZED: f32 = 22.0;
/// How large they may become, to fill a maximised one.
const STRETCHED: f32 = 72.0;

#[derive(Debug)]
pub(crate) struct Zoom {
    /// A board, and the size that was chosen when it first showed in a window that fills the
    /// screen. That size stands for a full window, so that zooming goes on from what shows.
    filling: Option<(Grid, f32)>,
    /// What the chosen size is multiplied by.
    stretch: f32,
    /// The size last chosen by a pinch or the wheel. Their steps are small, and squeezing would
    /// undo each one.
    pinched: Option<f32>,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { filling: None, stretch: 1.0, pinched: None }
    }
}

impl Zoom {
    /// The size to show, given the `largest` at which the whole board fits.
    pub(crate) fn cell_size(&mut self, scene: &Scene, largest: f32, fills_screen: bool) -> f32 {
        let chosen = scene.cell_size;
        let known = self.filling.filter(|&(grid, _)| grid == scene.grid);
        self.filling = fills_screen.then(|| known.unwrap_or((scene.grid, chosen)));
        self.stretch = self.filling.map_or(1.0, |(_, full)| largest.min(STRETCHED) / full).max(1.0);
        let is_pinched = self.pinched == Some(chosen);
        let squeezed =
            if is_pinched { chosen } else { Camera::squeezed(chosen, largest, SQUEEZED) };
        (squeezed * self.stretch).min(*CELL_SIZES.end())
    }

    /// The size to choose, so that cells show at the size that a pinch or the wheel asks for.
    pub(crate) fn choose(&mut self, shown: f32) -> f32 {
        *self.pinched.insert(shown / self.stretch)
    }
}
