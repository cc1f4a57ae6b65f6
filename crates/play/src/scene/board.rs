//! Decides each tile from the game and whatever is laid over it.

use surefoot_advice::{Chance, Diagram, Marks, Odds};
use surefoot_input::Preview;
use surefoot_rules::{Cell, Cover, Game, Status};

use super::tile::{Glyph, Mark, Tile};

/// A game, and what lies over it.
#[derive(Debug)]
pub(crate) struct BoardView<'a> {
    pub(crate) game: &'a Game,
    /// On the analysis board, what shows in place of the game.
    pub(crate) diagram: Option<&'a Diagram>,
    pub(crate) covered: bool,
    pub(crate) xray: bool,
    pub(crate) preview: Option<Preview>,
    pub(crate) odds: Option<&'a Odds>,
    pub(crate) marks: Option<&'a Marks>,
    /// Guesses to point out, with their chance of a mine.
    pub(crate) guesses: Vec<(Cell, f64)>,
}

impl BoardView<'_> {
    pub(super) fn tile(&self, cell: Cell) -> Tile {
        if self.covered {
            return Tile::default();
        }
        let glyph =
            self.diagram.map_or_else(|| self.glyph(cell), |it| it.position.get(cell).into());
        let blank = matches!(glyph, Glyph::Hidden | Glyph::Question);
        let shut = blank || glyph == Glyph::Flag;
        let guess = self.guesses.iter().rfind(|guess| guess.0 == cell);
        let risk = guess.map(|guess| Chance::Percent(Chance::percent(guess.1)));
        let odds = self.odds.and_then(|odds| odds.at(cell)).or(risk);
        // A flag on a proved mine says enough; any other flag is an opinion, so its odds show.
        let odds = odds.filter(|&odds| blank || shut && odds != Chance::Mine);
        let wrong = (glyph == Glyph::Flag && odds == Some(Chance::Safe)).then_some(Mark::WrongFlag);
        let mark = self.marks.and_then(|marks| mark(marks, cell));
        let doubt = self.diagram.filter(|it| it.doubtful.contains(&cell)).map(|_| Mark::Doubtful);
        let mark = doubt.or(wrong).or(mark).or(guess.map(|_| Mark::Guess));
        let uncertain = self.odds.filter(|_| matches!(odds, Some(Chance::Percent(_))));
        Tile {
            glyph,
            pressed: blank && self.preview.is_some_and(|preview| preview.covers(cell)),
            xray: (self.xray && shut).then(|| self.content(cell)).flatten(),
            odds,
            estimated: uncertain.is_some_and(|odds| !odds.is_exact()),
            mark,
            areas: self.marks.map_or([false; 2], |marks| areas(marks, cell)),
            interior: blank && mark.is_none() && uncertain.is_some_and(|it| it.is_interior(cell)),
        }
    }

    /// The cover of `cell`, as it will be once a finger that holds it lifts.
    pub(super) fn cover(&self, cell: Cell) -> Cover {
        let cover = self.game.cover(cell);
        let held = self.preview == Some(Preview::Flag(cell));
        if held { cover.marked(self.game.rules().question_marks) } else { cover }
    }

    fn content(&self, cell: Cell) -> Option<Glyph> {
        Some(self.game.layout()?.count(cell).map_or(Glyph::Mine, Glyph::Number))
    }

    fn glyph(&self, cell: Cell) -> Glyph {
        let lost = self.game.status() == Status::Lost;
        let mine = || self.content(cell) == Some(Glyph::Mine);
        match self.cover(cell) {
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

fn mark(marks: &Marks, cell: Cell) -> Option<Mark> {
    let kinds = [
        (marks.guess.as_slice(), Mark::Guess),
        (&marks.wrong_flags, Mark::WrongFlag),
        (&marks.safe, Mark::Safe),
        (&marks.mines, Mark::Mine),
        (&marks.supposed.mines, Mark::SupposedMine),
        (&marks.supposed.safe, Mark::SupposedSafe),
        (&marks.clues, Mark::Clue),
    ];
    kinds.into_iter().find(|(cells, _)| cells.contains(&cell)).map(|(_, mark)| mark)
}

/// Which areas hold `cell`. The two numbers of a pair are drawn like their areas, as a key to them.
fn areas(marks: &Marks, cell: Cell) -> [bool; 2] {
    let is_pair = marks.clues.len() == 2 && marks.areas.iter().all(|area| !area.is_empty());
    [0, 1].map(|nth| marks.areas[nth].contains(&cell) || is_pair && marks.clues[nth] == cell)
}
