//! What a hint or a proof has marked, among the cells that show.

use std::collections::BTreeSet;

use surefoot_play::{Mark, Scene};
use surefoot_text::{Phrase, msg};

use super::tiles::{AREA_SIGNS, SUPPOSED_MINE, SUPPOSED_SAFE};
use super::viewport::Viewport;

#[derive(Default)]
pub(super) struct Marked {
    pub(super) rows: BTreeSet<usize>,
    pub(super) cols: BTreeSet<usize>,
    /// Whether the step compares the cells of two numbers.
    pub(super) two_areas: bool,
    supposes: bool,
}

impl Marked {
    pub(super) fn of(scene: &Scene, viewport: &Viewport) -> Self {
        let mut marked = Self::default();
        for cell in viewport.cells().take_while(|_| scene.rulers) {
            let tile = scene.tile(cell);
            marked.rows.extend(tile.mark.map(|_| cell.row()));
            marked.cols.extend(tile.mark.map(|_| cell.col()));
            marked.two_areas |= tile.areas[1];
            marked.supposes |= matches!(tile.mark, Some(Mark::SupposedMine | Mark::SupposedSafe));
        }
        marked
    }

    /// What the less usual signs mean.
    pub(super) fn legend(&self) -> Option<Phrase> {
        let [first, second, shared] = AREA_SIGNS.map(String::from);
        let [mine, safe] = [SUPPOSED_MINE, SUPPOSED_SAFE].map(String::from_iter);
        let supposed = self.supposes.then(|| msg!(legend_supposed, mine, safe));
        supposed.or_else(|| self.two_areas.then(|| msg!(legend_areas, first, second, shared)))
    }
}
