//! What a guess is worth: its chance to win, up to a factor that all guesses in a position share.
//!
//! The score is the cell's safety, adjusted for traps and for where it lies, times the average
//! [`worth`] of the positions that its numbers lead to. The weights are a least-squares fit to
//! Expert games in which several guesses were each played out on the same layout. Traps get the
//! weight that theory gives them, which the fit confirms.

use super::ahead::Outlook;
use super::traps::Relief;
use super::view::{Lead, View};

/// The cost of a cell that touches no clue.
const INTERIOR: f64 = 0.0113;
/// The cost of a cell on the edge of the board.
const EDGE: f64 = 0.0087;
/// The cost of each clue that a cell touches.
const CLUE: f64 = 0.0020;
/// The cost of each unknown neighbour on the frontier.
const FRONTIER_NEIGHBOUR: f64 = 0.0028;
/// The cost of each unknown neighbour in the interior.
const INTERIOR_NEIGHBOUR: f64 = 0.0014;

/// With no safe cell to follow: the cost of the next guess's risk.
const NEXT_RISK: f64 = 1.446;
/// The cost of the second choice being riskier than that.
const SECOND_RISK: f64 = 0.615;
/// The cost of those two having poor prospects, and the prospect at which that is nothing.
const DULL: f64 = 0.0575;
const FAIR_PROSPECT: f64 = 0.468;
/// With safe cells to follow: the cost of their leading nowhere.
const STALL: f64 = 0.0452;
/// The cost of the next guess's risk, with just one, two or three of them.
const FEW_SAFE: [f64; 3] = [0.455, 0.212, 0.070];
/// The cost of the present risk, for each mine short of three that a number uncovers.
const FEW_MINES: f64 = 0.0726;

/// The most that a cell can score: its score if every number left a position of full worth.
pub(super) fn ceiling(view: &View, lead: Lead, relief: Relief) -> f64 {
    let (field, site) = (&*view.field, lead.site);
    let clues = field.clues_near(site).size();
    let neighbour = |near| {
        if field.clues_near(near).is_empty() { INTERIOR_NEIGHBOUR } else { FRONTIER_NEIGHBOUR }
    };
    let cost = if clues == 0 { INTERIOR } else { CLUE * f64::from(clues) }
        + if field.is_on_edge(site) { EDGE } else { 0.0 }
        + field.around(site, field.unknown_near(site)).map(neighbour).sum::<f64>();
    lead.safety * (1.0 + relief.inside + relief.sealing - cost) + relief.linked
}

/// A first impression of a cell's score, good only for deciding which to look ahead from.
pub(super) fn promise(lead: Lead, ceiling: f64) -> f64 {
    ceiling * (1.0 + 0.15 * lead.prospect)
}

/// The worth of the position after one number, from 0 to 1.
pub(super) fn worth(view: &View, outlook: &Outlook) -> f64 {
    let [first, second] = outlook.next;
    // With no live cell left, what remains is either settled or a toss-up.
    let toss_up = outlook.live + outlook.dead == 0;
    let safety = if first.safety > 0.0 {
        first.safety
    } else if toss_up {
        0.5
    } else {
        1.0
    };
    let (risk, next_risk) = (1.0 - view.safety, 1.0 - safety);
    let cost = match outlook.live {
        0 => {
            let gap = if second.safety > 0.0 { safety - second.safety } else { 0.0 };
            let prospect = (first.prospect + second.prospect) / 2.0;
            NEXT_RISK * next_risk + SECOND_RISK * gap + DULL * (FAIR_PROSPECT - prospect)
        }
        1 => STALL * outlook.stall + FEW_SAFE[0] * next_risk,
        live @ 2..=3 => STALL * outlook.stall + FEW_SAFE[live as usize - 1] * risk,
        _ => STALL * outlook.stall,
    };
    let few_mines = FEW_MINES * risk * f64::from(3_u32.saturating_sub(outlook.mines));
    1.0 / (1.0 + (cost + few_mines).max(0.0))
}
