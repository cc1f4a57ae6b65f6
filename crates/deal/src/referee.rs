//! The fair and the strict rule, which move hidden mines so that luck has no say.

use surefoot_rules::{Cell, Game, Layout, Move, Position, Recorder, Rng, Seed, StartRule};
use surefoot_solver::{Analysis, Budget, Certainty, analyse, sample};

/// Each move costs a pass over the board, which on a larger one would be felt.
const MOST_CELLS: usize = 250_000;

/// What the rules make of a move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ruling {
    /// It is played on the mines as they lie.
    Stay,
    /// It is played on these.
    MoveTo(Layout),
    /// It is played on the mines as they lie, since the position is too large to judge.
    TooLarge,
}

/// Judges the moves of one game.
#[derive(Debug, Clone, Copy)]
pub struct Referee {
    /// The start rule, which alone decides the first click.
    pub start: StartRule,
    /// Fixes every layout that is drawn.
    pub seed: Seed,
}

/// Whether a guess in `game` is safe, should no cell be certainly so.
pub fn spares_guesses(game: &Game, start: StartRule) -> bool {
    game.rules().fair && game.grid().len() <= MOST_CELLS && !is_left_to_luck(game, start)
}

fn is_left_to_luck(game: &Game, start: StartRule) -> bool {
    game.open_cells() == 0 && start == StartRule::Any
}

impl Referee {
    /// Moves the mines as the rules of `play` demand for a move that is about to be made. Says
    /// whether the position could be judged.
    #[inline(never)] // For apps/web/build/start.js to leave out.
    pub fn prepare(self, play: &mut Recorder, played: Move, now: u64) -> bool {
        // No stream of a deal has so high a number.
        let rng = &mut Rng::stream(self.seed, !(play.replay().events.len() as u64));
        match self.rule(play.game(), played, rng) {
            Ruling::Stay => true,
            Ruling::MoveTo(layout) => play.move_mines(layout, now).is_ok(),
            Ruling::TooLarge => false,
        }
    }

    /// Judges a move as a whole, on the position before it. A new layout is drawn uniformly from all
    /// that fit the numbers and the total, and that give the move its due.
    pub fn rule(self, game: &Game, played: Move, rng: &mut Rng) -> Ruling {
        let (cells, rules, budget) = (game.targets(played), game.rules(), Budget::default());
        let is_judged = rules.moves_mines() && !cells.is_empty();
        let Some(layout) = game.layout().filter(|_| is_judged) else { return Ruling::Stay };
        let hits_mine = cells.iter().any(|&cell| layout.is_mine(cell));
        if is_left_to_luck(game, self.start) || game.open_cells() == 0 && !hits_mine {
            return Ruling::Stay;
        }
        let position = (game.grid().len() <= MOST_CELLS).then(|| game.position()).flatten();
        let analysed = position.and_then(|it| Some((analyse(&it, &budget).ok()?, it)));
        let Some((analysis, position)) = analysed else { return Ruling::TooLarge };

        let is = |certainty, cell: &Cell| analysis.certainty(*cell) == Some(certainty);
        let is_certain = cells.iter().all(|cell| is(Certainty::Safe, cell))
            || cells.iter().any(|cell| is(Certainty::Mine, cell));
        let is_needless = analysis.safe().next().is_some();
        if is_certain || is_needless && !rules.strict {
            return Ruling::Stay;
        } else if !analysis.is_exact() {
            return Ruling::TooLarge;
        } else if !is_needless && !rules.fair {
            return Ruling::Stay;
        }
        // It is drawn whether or not it is needed, so that the delay tells nothing.
        let drawn = if is_needless {
            with_a_mine_among(&cells, &position, &analysis, rng, &budget)
        } else {
            let safe = Vec::from_iter(cells.iter().map(|&cell| (cell, Certainty::Safe)));
            sample(&position, &safe, rng, &budget)
        };
        match drawn {
            Some(layout) if hits_mine != is_needless => Ruling::MoveTo(layout),
            // The cells of a chord may each be safe, and yet never all of them.
            None if is_needless || cells.len() == 1 => Ruling::TooLarge,
            _ => Ruling::Stay,
        }
    }
}

/// A layout with a mine in at least one of `cells`, each as likely as any other (Karp and Luby).
fn with_a_mine_among(
    cells: &[Cell],
    position: &Position,
    analysis: &Analysis,
    rng: &mut Rng,
    budget: &Budget,
) -> Option<Layout> {
    let highest = cells.iter().map(|&cell| analysis.probability(cell)).fold(0.0, f64::max);
    loop {
        let cell = cells[rng.below(cells.len())];
        let chance = analysis.probability(cell);
        if chance >= highest || rng.chance(chance / highest) {
            let layout = sample(position, &[(cell, Certainty::Mine)], rng, budget)?;
            // One with several mines there could have been drawn for each of them.
            if rng.below(cells.iter().filter(|&&it| layout.is_mine(it)).count()) == 0 {
                return Some(layout);
            }
        }
    }
}
