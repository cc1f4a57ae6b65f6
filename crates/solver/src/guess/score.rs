//! What a guess is worth: its chance to win, up to a factor that all guesses in a position share.
//!
//! The score is the cell's safety, adjusted for traps and for where it lies, times the average
//! [`worth`] of the positions that its numbers lead to. The weights are a least-squares fit to
//! Expert games in which several guesses were each played out on the same layout; the `refit`
//! example checks them and suggests new ones. Traps get the weight that theory gives them.

use super::ahead::Outlook;
use super::traps::Relief;
use super::view::{Lead, View};
use super::weights::Term::{self, *};

/// The most that a cell can score: its score if every number left a position of full worth.
pub(super) fn ceiling(view: &View, lead: Lead, relief: Relief) -> f64 {
    let weight = |term: Term| view.weights[term as usize];
    let (field, site) = (&*view.field, lead.site);
    let clues = field.clues_near(site).size();
    let neighbour = |near| {
        if field.clues_near(near).is_empty() {
            weight(InteriorNeighbour)
        } else {
            weight(FrontierNeighbour)
        }
    };
    let cost = if clues == 0 { weight(Interior) } else { weight(Clue) * f64::from(clues) }
        + if field.is_on_edge(site) { weight(Edge) } else { 0.0 }
        + field.around(site, field.unknown_near(site)).map(neighbour).sum::<f64>();
    lead.safety * (1.0 + relief.inside + relief.sealing - cost) + relief.linked
}

/// A first impression of a cell's score, good only for deciding which to look ahead from.
pub(super) fn promise(lead: Lead, ceiling: f64) -> f64 {
    ceiling * (1.0 + 0.15 * lead.prospect)
}

/// The worth of the position after one number, from 0 to 1.
pub(super) fn worth(view: &View, outlook: &Outlook) -> f64 {
    let weight = |term: Term| view.weights[term as usize];
    let [first, second] = outlook.next;
    // With no live cell left, what remains is either settled or pure luck.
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
            weight(NextRisk) * next_risk
                + weight(SecondRisk) * gap
                + weight(Dull) * (weight(FairProspect) - prospect)
        }
        1 => weight(Stall) * outlook.stall + weight(OneSafe) * next_risk,
        2 => weight(Stall) * outlook.stall + weight(TwoSafe) * risk,
        3 => weight(Stall) * outlook.stall + weight(ThreeSafe) * risk,
        _ => weight(Stall) * outlook.stall,
    };
    let few_mines = weight(FewMines) * risk * f64::from(3_u32.saturating_sub(outlook.mines));
    1.0 / (1.0 + (cost + few_mines).max(0.0))
}
