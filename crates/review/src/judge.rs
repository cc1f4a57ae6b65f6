//! Judges a move that was not certainly safe, from what the player could see before it.

use surefoot_rules::{Action, Cell, Cover, Game, Move, Position, Rules, Seen, StartRule};
use surefoot_solver::{Analysis, Budget, Certainty, appraise};

use crate::verdict::{Chord, Luck, Mistake, Verdict};

/// Chances nearer than this differ only by rounding.
const ROUNDING: f64 = 1e-9;
/// How much safer a guess must be to be clearly better: five points.
const CLEARLY: f64 = 0.05 - ROUNDING;

/// A move that is about to open cells.
pub(crate) struct Attempt {
    event: usize,
    /// The mines that it opens, or if there are none, all its cells.
    cells: Vec<Cell>,
    /// For a chord, its number and the wrong flags around that, or if there are none, all of them.
    chord: Option<(Cell, Vec<Cell>)>,
    rules: Rules,
}

impl Attempt {
    pub(crate) fn new(game: &Game, event: usize, action: Action) -> Self {
        let preferring = |mines: bool, all: Vec<Cell>| {
            let some = Vec::from_iter(all.iter().copied().filter(|&it| is_mine(game, it) == mines));
            if some.is_empty() { all } else { some }
        };
        let chord = match action {
            Action::Move(Move::Chord(number)) => {
                let flags =
                    game.grid().neighbours(number).filter(|&it| game.cover(it) == Cover::Flag);
                Some((number, preferring(false, flags.collect())))
            }
            _ => None,
        };
        Self { event, cells: preferring(true, targets(game, action)), chord, rules: game.rules() }
    }

    /// The verdict if the move loses. Where the odds alone do not decide, the move is compared
    /// with the solver's best, which takes the next of `searches`.
    pub(crate) fn judge(
        &self,
        position: &Position,
        analysis: Option<&Analysis>,
        searches: &mut dyn Iterator<Item = &Budget>,
    ) -> Option<Mistake> {
        let unknown = Mistake {
            event: self.event,
            cell: *self.cells.first()?,
            verdict: Verdict::Unknown,
            mine_chance: None,
            better: None,
            better_chance: None,
            better_is_flagged: false,
            lowest_chance: None,
            luck: None,
            is_strict: self.rules.strict,
            chord: self.chord(analysis),
        };
        if position.codes().iter().all(|&code| code >= Position::HIDDEN) {
            let chance = Some(position.mines() as f64 / position.grid().len() as f64);
            let first = Mistake { mine_chance: chance, lowest_chance: chance, ..unknown };
            return Some(unlucky(first, Luck::FirstClick));
        }
        let Some(analysis) = analysis else { return Some(unknown) };
        let cell = riskiest(analysis, self.cells.iter().copied())?;
        let pointing = |better: Option<Cell>, mistake| Mistake {
            better,
            better_chance: better.map(|it| analysis.probability(it)),
            better_is_flagged: better.is_some_and(|it| position.get(it) == Seen::Flagged),
            ..mistake
        };
        let flag = unknown.chord.map(|it| it.flag);
        let safe = analysis.safe().min_by_key(|&safe| (Some(safe) != flag, safe.distance(cell)));
        let known = pointing(safe, Mistake { cell, ..unknown });
        if analysis.certainty(cell) == Some(Certainty::Mine) {
            return Some(Mistake { verdict: Verdict::Blunder, mine_chance: Some(1.0), ..known });
        }
        if !analysis.is_exact() {
            return Some(known);
        }

        let (chance, safest) = (analysis.probability(cell), analysis.safest()?);
        let lowest_chance = Some(analysis.probability(safest));
        let guess = Mistake { mine_chance: Some(chance), lowest_chance, ..known };
        // The solver appraises single cells, so its approval does not cover a riskier chord.
        let risk = move_risk(chance, guess.chord);
        let is_single = risk == chance;
        let clearly_safer = |other: &Cell| risk - analysis.probability(*other) >= CLEARLY;
        // Under these rules even a true 50/50 is better left until no cell is safe.
        let could_wait = safe.is_some() && self.rules.moves_mines();
        let is_even = is_single && !could_wait && (chance - 0.5).abs() < ROUNDING;
        let appraisal = if is_even || (safe.is_none() && is_single && clearly_safer(&safest)) {
            let appraise =
                |budget: &Budget| appraise(position, StartRule::Any, cell, budget).ok()?;
            // A plain 50/50 shows without a search.
            let plain =
                is_even.then(|| appraise(&Budget::new(0))).flatten().filter(|it| it.is_fifty_fifty);
            let Some(appraisal) = plain.or_else(|| appraise(searches.next()?)) else {
                return Some(guess);
            };
            Some(appraisal)
        } else {
            None
        };
        let better =
            appraisal.map(|it| it.best.cell).into_iter().chain([safest]).find(clearly_safer);
        Some(match (appraisal, better) {
            (Some(it), _) if it.is_fifty_fifty => unlucky(guess, Luck::FiftyFifty),
            _ if safe.is_some() => Mistake { verdict: Verdict::NeedlessGuess, ..guess },
            (_, None) => unlucky(guess, Luck::Forced),
            (Some(it), _) if it.is_best => unlucky(guess, Luck::WorthTheRisk),
            _ => pointing(better, Mistake { verdict: Verdict::PoorGuess, ..guess }),
        })
    }

    fn chord(&self, analysis: Option<&Analysis>) -> Option<Chord> {
        let (number, flags) = self.chord.as_ref()?;
        let chance = |flag: Cell| analysis.map_or(0.0, |it| it.probability(flag));
        let flag = flags.iter().copied().min_by(|&a, &b| chance(a).total_cmp(&chance(b)))?;
        let flag_chance = analysis.filter(|it| it.is_exact()).map(|it| it.probability(flag));
        Some(Chord { number: *number, flag, flag_chance })
    }
}

fn unlucky(guess: Mistake, luck: Luck) -> Mistake {
    let (better, better_chance, luck) = (None, None, Some(luck));
    Mistake {
        verdict: Verdict::Unlucky,
        better,
        better_chance,
        better_is_flagged: false,
        luck,
        ..guess
    }
}

/// The least risk of a move that opens a cell with this `chance` of a mine. A chord opens a mine
/// whenever one of its flags is wrong.
pub(crate) fn move_risk(chance: f64, chord: Option<Chord>) -> f64 {
    let wrong = chord.and_then(|it| it.flag_chance).map(|right| 1.0 - right);
    wrong.filter(|&it| it > chance + ROUNDING).unwrap_or(chance)
}

/// Of `cells`, the likeliest to be a mine.
pub(crate) fn riskiest(analysis: &Analysis, cells: impl Iterator<Item = Cell>) -> Option<Cell> {
    cells.reduce(|a, b| if analysis.probability(b) > analysis.probability(a) { b } else { a })
}

pub(crate) fn is_mine(game: &Game, cell: Cell) -> bool {
    game.layout().is_some_and(|layout| layout.is_mine(cell))
}

/// The cells that `action` would open, before any flood.
pub fn targets(game: &Game, action: Action) -> Vec<Cell> {
    if let Action::Move(played) = action { game.targets(played) } else { Vec::new() }
}
