//! The solver's choice of a cell, and a cell's odds, in words.

use surefoot_review::wording::percent;
use surefoot_rules::{Cell, Position};
use surefoot_solver::{Analysis, Certainty, Choice, Reason};

use super::Step;

/// Chances nearer than this differ only by rounding.
const SAME_CHANCE: f64 = 1e-9;

/// Why `choice` is the move to make: its risk, and what makes it worth that.
pub fn explain_choice(position: &Position, analysis: &Analysis, choice: &Choice) -> Vec<Step> {
    let cell = choice.cell;
    let first = if is_safe(analysis, choice) {
        let text = match choice.reason {
            Reason::FirstClick => "The first cell that you open is never a mine.".to_owned(),
            _ => "It is certainly safe.".to_owned(),
        };
        Step::new(text, [cell])
    } else {
        odds_of(analysis, cell)
    };
    let merit = merit(position, choice).map(|text| Step::new(text, [cell]));
    [first].into_iter().chain(merit).collect()
}

/// Whether the choice runs no risk, by the numbers or by the start rule.
pub(super) fn is_safe(analysis: &Analysis, choice: &Choice) -> bool {
    match choice.reason {
        Reason::Certain => true,
        Reason::FirstClick => choice.mine_chance == 0.0,
        _ => analysis.certainty(choice.cell) == Some(Certainty::Safe),
    }
}

/// What speaks for a choice besides its own risk.
fn merit(position: &Position, choice: &Choice) -> Option<String> {
    Some(match (choice.reason, choice.win) {
        (Reason::FirstClick, _) if position.grid().neighbours(choice.cell).count() <= 3 => {
            "A corner has the fewest neighbours, so it is the likeliest to open an area.".to_owned()
        }
        (Reason::FirstClick, _) => {
            "A start near a corner opens an area that is quick to build on.".to_owned()
        }
        (Reason::FiftyFifty, _) if (choice.mine_chance - 0.5).abs() < SAME_CHANCE => {
            "It is a 50/50 that no other move can ever settle, so it is best taken now.".to_owned()
        }
        (Reason::FiftyFifty, _) => {
            "No other move can ever settle it, so the risk is best taken now.".to_owned()
        }
        (Reason::Endgame, Some(win)) => format!(
            "Of all the ways the game could go, it wins the most: {} with perfect play.",
            percent(win)
        ),
        (Reason::LookAhead, _) => {
            "It has the best odds of surviving both this move and the next.".to_owned()
        }
        _ => return None,
    })
}

/// The chance of a mine at an uncertain cell, beside the lowest on the board.
pub(super) fn odds_of(analysis: &Analysis, cell: Cell) -> Step {
    let chance = analysis.probability(cell);
    let lowest = analysis.safest().map_or(chance, |safest| analysis.probability(safest));
    let beside = if chance <= lowest + SAME_CHANCE {
        ", and no cell is safer".to_owned()
    } else if analysis.safe().next().is_some() {
        ", while another cell is certainly safe".to_owned()
    } else if percent(lowest) == percent(chance) {
        ", about as low as any".to_owned()
    } else {
        format!("; the lowest on the board is {}", percent(lowest))
    };
    Step::new(
        format!("The chance of a mine at {cell} is {}{beside}.", risk(analysis, cell)),
        [cell],
    )
}

/// "12%", or "12% (an estimate)".
pub(super) fn risk(analysis: &Analysis, cell: Cell) -> String {
    let note = if analysis.is_exact() { "" } else { " (an estimate)" };
    format!("{}{note}", percent(analysis.probability(cell)))
}

/// That there is no safe cell, as far as is known.
pub(super) fn nothing_safe(analysis: &Analysis) -> &'static str {
    if analysis.is_exact() {
        "No cell is certainly safe"
    } else {
        "This position is too large to solve in full, and no safe cell was found"
    }
}

/// The bot's reason for a choice, in one sentence.
pub(super) fn briefly(analysis: &Analysis, choice: &Choice) -> String {
    let cell = choice.cell;
    if is_safe(analysis, choice) {
        return format!("The first cell is never a mine, and {cell} is a good place to start.");
    }
    let why = match (choice.reason, choice.win) {
        (Reason::FirstClick, _) => "it is the best place to start".to_owned(),
        (Reason::FiftyFifty, _) => "no other move can ever settle it".to_owned(),
        (Reason::Endgame, Some(win)) => format!("no move wins more often ({})", percent(win)),
        (Reason::LookAhead, _) => "it has the best odds over two moves".to_owned(),
        _ => "no cell is safer".to_owned(),
    };
    format!("A guess at {cell}, where the chance of a mine is {}: {why}.", risk(analysis, cell))
}
