//! Decides each tile from the game and whatever is laid over it.

use surefoot_input::Preview;
use surefoot_review::Guess;
use surefoot_rules::{Cell, Cover, Game, Status};

use crate::advice::{Chance, Odds};
use crate::lesson::Lesson;
use crate::{Glyph, Mark, Tile};

#[derive(Debug)]
pub(crate) struct BoardView<'a> {
    pub(crate) game: &'a Game,
    pub(crate) covered: bool,
    pub(crate) xray: bool,
    pub(crate) preview: Option<Preview>,
    pub(crate) odds: Option<&'a Odds>,
    pub(crate) lesson: Option<&'a Lesson>,
    /// In the viewer: the guesses made so far, and the one about to be.
    pub(crate) guesses: &'a [Guess],
    /// While a poor guess is explained: the better one, and its chance of a mine.
    pub(crate) better: Option<(Cell, f64)>,
}

impl BoardView<'_> {
    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        if self.covered {
            return Tile::default();
        }
        let glyph = self.glyph(cell);
        let blank = matches!(glyph, Glyph::Hidden | Glyph::Question);
        let shut = blank || glyph == Glyph::Flag;
        let guess = self.guesses.iter().rfind(|guess| guess.cell == cell);
        let better = self.better.filter(|&(at, _)| at == cell).map(|(_, chance)| chance);
        let risk = better.or(guess.map(|guess| guess.mine_chance));
        let risk = risk.map(|chance| Chance::Percent(Chance::percent(chance)));
        let odds = self.odds.and_then(|odds| odds.at(cell)).or(risk);
        // A flag on a proved mine says enough; any other flag is an opinion, so its odds show.
        let odds = odds.filter(|&odds| blank || shut && odds != Chance::Mine);
        let mark = self.lesson.and_then(|lesson| lesson.mark(cell));
        Tile {
            glyph,
            pressed: blank && self.preview.is_some_and(|preview| preview.covers(cell)),
            xray: (self.xray && shut).then(|| self.content(cell)).flatten(),
            odds,
            estimated: matches!(odds, Some(Chance::Percent(_)))
                && self.odds.is_some_and(|odds| !odds.is_exact()),
            mark: mark.or(guess.map(|_| Mark::Guess)),
        }
    }

    fn content(&self, cell: Cell) -> Option<Glyph> {
        Some(self.game.layout()?.count(cell).map_or(Glyph::Mine, Glyph::Number))
    }

    fn glyph(&self, cell: Cell) -> Glyph {
        let lost = self.game.status() == Status::Lost;
        let mine = || self.content(cell) == Some(Glyph::Mine);
        match self.game.cover(cell) {
            Cover::Open if mine() => Glyph::Exploded,
            Cover::Open => self.content(cell).unwrap_or_default(),
            Cover::Flag if lost && !mine() => Glyph::WrongFlag,
            Cover::Flag => Glyph::Flag,
            Cover::Hidden | Cover::Question if lost && mine() => Glyph::Mine,
            Cover::Question => Glyph::Question,
            Cover::Hidden => Glyph::Hidden,
        }
    }
}
