//! What the measuring tools share: Expert games that are played a guess at a time.

use surefoot_rules::{Layout, Level, Position, Seed, Seen, StartRule};

use super::{Bot, open_safe};
use crate::field::{Field, Site, State};
use crate::first_click;
use crate::guess::Guess;

/// Game `k` of a series after its first click, as `surefoot simulate` deals it.
pub(super) fn deal(series: Seed, k: u64, start: StartRule) -> Option<(Layout, Field)> {
    let spec = Level::Expert.spec(series.nth(k), start);
    let first = first_click(spec);
    let layout = spec.deal(series.nth(k), Some(first));
    let mut position = Position::hidden(layout.grid(), layout.mines());
    position.set(first, Seen::Open(layout.count(first)?));
    Some((layout, Field::new(&position).ok()?))
}

/// The usual chance to win after surviving a guess, with this much of the board to go.
pub(super) fn usual(field: &Field) -> f64 {
    0.72 - 0.22 * field.unknown() as f64 / field.grid().len() as f64
}

/// The field after a guess and the cells that follow from single clues, unless it is a mine.
pub(super) fn after(field: &Field, site: Site, layout: &Layout) -> Option<Field> {
    layout.count(field.cell(site))?;
    let mut next = field.clone();
    next.mark(site, State::Safe);
    open_safe(&mut next, field.trail().len(), |cell| layout.count(cell)).ok()?;
    Some(next)
}

impl Bot {
    /// Plays until the game is won or needs a guess.
    pub(super) fn next_guess(&mut self, field: &mut Field, layout: &Layout) -> Option<Guess> {
        let mut done = 0;
        loop {
            open_safe(field, done, |cell| layout.count(cell)).ok()?;
            done = field.trail().len();
            let guess = self.think(field, &mut self.budget.meter()).ok()?;
            if guess.is_some() || field.trail().len() == done {
                return guess;
            }
        }
    }
}
