//! Keeps the second half of a double tap or click off whatever the first has put under it.

use surefoot_input::{Point, SecondPress};
use surefoot_play::{Page, Scene};

/// The buttons, the board and the page, as far as a change puts other things under a finger.
#[derive(Debug, Clone, Default, PartialEq)]
struct Arrangement {
    /// The page, its part and its length.
    page: Option<(Page, usize, usize)>,
    paused: bool,
    board_id: u64,
    /// Only one of these two is compared, since a press on the board minds no button.
    offers: String,
    origin: Point,
}

#[derive(Debug, Default)]
pub(super) struct Presses {
    shown: Arrangement,
    /// For a press around the board, and for one on it.
    guards: [SecondPress<Arrangement>; 2],
}

impl Presses {
    pub(super) fn follow(&mut self, scene: &Scene, origin: Point) {
        self.shown = Arrangement {
            page: scene.panel.as_ref().map(|it| (it.page, it.part, it.items.len())),
            paused: scene.paused,
            board_id: scene.board_id,
            offers: scene.offers.iter().map(|offer| &*offer.label).collect(),
            origin,
        };
    }

    pub(super) fn is_stray(&self, on_board: bool, at: Point, now: u64, gap_ms: u64) -> bool {
        self.guards[usize::from(on_board)].is_stray(&self.seen(on_board), at, now, gap_ms)
    }

    pub(super) fn release(&mut self, at: Point, now: u64) {
        for on_board in [false, true] {
            let seen = self.seen(on_board);
            self.guards[usize::from(on_board)].released(seen, at, now);
        }
    }

    fn seen(&self, on_board: bool) -> Arrangement {
        match on_board {
            true => Arrangement { offers: String::new(), ..self.shown.clone() },
            false => Arrangement { origin: Point::default(), ..self.shown.clone() },
        }
    }
}
