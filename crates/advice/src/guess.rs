//! The solver's choice of a cell, and a cell's odds.

use surefoot_rules::{Cell, Position};
use surefoot_solver::{Analysis, Certainty, Choice, Reason};

use crate::claim::{Claim, Merit, Risk};
use crate::reasoning::Number;
use crate::step::Step;

/// Chances nearer than this differ only by rounding.
const SAME_CHANCE: f64 = 1e-9;

/// Why `choice` is the move to make: its risk, and what makes it worth that.
pub fn explain_choice(position: &Position, analysis: &Analysis, choice: &Choice) -> Vec<Step> {
    let cell = choice.cell;
    let first = match (is_safe(analysis, choice), choice.reason) {
        (true, Reason::FirstClick) => Step::new(Claim::FirstIsSafe, [cell]),
        (true, _) => Step::new(Claim::CertainlySafe, [cell]),
        (false, _) => odds_of(analysis, cell),
    };
    match merit(position, choice) {
        Merit::Safest => vec![first],
        merit => vec![first.clone(), Step { claim: Claim::Merit(merit), ..first }],
    }
}

/// How a player would weigh the uncertain `cell`: by its neediest number, against a cell that no
/// number touches, and then exactly.
pub fn explain_odds(position: &Position, analysis: &Analysis, cell: Cell) -> Vec<Step> {
    let grid = position.grid();
    let is_uncertain = |&it: &Cell| !position.get(it).is_open() && analysis.certainty(it).is_none();
    let is_mine = |&it: &Cell| analysis.certainty(it) == Some(Certainty::Mine);
    let numbers = grid.neighbours(cell).filter_map(|it| Number::at(position, it)).map(|number| {
        let known = grid.neighbours(number.cell).filter(is_mine).count() as u8;
        let area = Vec::from_iter(grid.neighbours(number.cell).filter(is_uncertain));
        (Number { need: number.count.saturating_sub(known), ..number }, area)
    });
    let neediest = numbers.max_by_key(|(it, area)| 1000 * usize::from(it.need) / area.len().max(1));
    let rough = neediest.map(|(number, area)| {
        let mut step = Step::new(Claim::RoughOdds(number, area.len()), [number.cell]);
        step.marks.areas[0] = area;
        step
    });
    let is_far = |&it: &Cell| grid.block(it).all(|near| !position.get(near).is_open());
    let far = grid.cells().filter(is_far).find(is_uncertain);
    let far = far.map(|far| Step::guessing(Claim::FarOdds(risk(analysis, far)), far));
    rough.into_iter().chain(far).chain([odds_of(analysis, cell)]).collect()
}

/// Whether the choice runs no risk, by the numbers or by the start rule.
pub(crate) fn is_safe(analysis: &Analysis, choice: &Choice) -> bool {
    match choice.reason {
        Reason::Certain => true,
        Reason::FirstClick => choice.mine_chance == 0.0,
        _ => analysis.certainty(choice.cell) == Some(Certainty::Safe),
    }
}

pub(crate) fn merit(position: &Position, choice: &Choice) -> Merit {
    let is_corner = position.grid().neighbours(choice.cell).count() <= 3;
    match (choice.reason, choice.win) {
        (Reason::FirstClick, _) if is_corner => Merit::Corner,
        (Reason::FirstClick, _) => Merit::NearCorner,
        (Reason::FiftyFifty, _) => {
            Merit::Unavoidable { even: (choice.mine_chance - 0.5).abs() < SAME_CHANCE }
        }
        (Reason::Endgame, Some(win)) => Merit::Endgame(win),
        (Reason::LookAhead, _) => Merit::LookAhead,
        _ => Merit::Safest,
    }
}

/// The chance of a mine at an uncertain cell, beside the lowest on the board.
pub(crate) fn odds_of(analysis: &Analysis, cell: Cell) -> Step {
    odds_beside(analysis, cell, analysis.safest())
}

pub(crate) fn odds_beside(analysis: &Analysis, cell: Cell, safest: Option<Cell>) -> Step {
    let risk = risk(analysis, cell);
    let lowest = safest.map(|safest| analysis.probability(safest));
    let lowest = lowest.filter(|it| it + SAME_CHANCE < risk.chance).unwrap_or(risk.chance);
    Step::guessing(Claim::Odds { risk, lowest }, cell)
}

pub(crate) fn risk(analysis: &Analysis, cell: Cell) -> Risk {
    Risk { cell, chance: analysis.probability(cell), exact: analysis.is_exact() }
}
