//! Shows on the board why a move was judged as it was.

use surefoot_advice::{Claim, Marks, Risk, Situation, Step, explain, explain_fifty_fifty};
use surefoot_rules::Cell;
use surefoot_solver::Budget;

use crate::guesses::{Guess, Quality};
use crate::verdict::{Luck, Mistake, Verdict};

impl Mistake {
    /// The cells that the verdict names.
    pub fn cells(&self) -> Marks {
        let mut marks = match self.provable() {
            Some(mine) if self.verdict == Verdict::Blunder => {
                Marks { mines: vec![mine], ..Marks::default() }
            }
            Some(safe) => safe_cell(safe, self.better_is_flagged),
            None => {
                Marks { guess: self.better.filter(|_| self.chord.is_none()), ..Marks::default() }
            }
        };
        if let Some(chord) = self.chord {
            marks.clues.push(chord.number);
            marks.wrong_flags.push(chord.flag);
            marks.wrong_flags.dedup();
        }
        marks
    }
}

impl Guess {
    /// The cells that its caption in a replay names.
    pub fn cells(&self) -> Marks {
        let better = match self.better {
            Some(safe) if self.quality == Quality::Needless => {
                safe_cell(safe, self.better_is_flagged)
            }
            _ if self.risk() > self.mine_chance => {
                Marks { clues: Vec::from_iter(self.chord.map(|it| it.flag)), ..Marks::default() }
            }
            other => Marks { clues: Vec::from_iter(other), ..Marks::default() },
        };
        Marks { guess: Some(self.cell), ..better }
    }
}

fn safe_cell(cell: Cell, is_flagged: bool) -> Marks {
    let mut marks = Marks::default();
    if is_flagged { &mut marks.wrong_flags } else { &mut marks.safe }.push(cell);
    marks
}

/// The reasons for the verdict on `mistake`, from the `situation` just before it.
pub fn explain_mistake(situation: &Situation, mistake: &Mistake, budget: &Budget) -> Vec<Step> {
    // The move opened a mine, so no start rule protected it.
    let situation = Situation::from(situation.position.clone());
    let chord = mistake.chord.and_then(|chord| {
        let chance = chord.flag_chance.filter(|&it| it > 0.0)?;
        let claim = Claim::ChordTrusts(Risk { cell: chord.flag, chance, exact: true });
        let mut step = Step::new(claim, [chord.number]);
        step.marks.wrong_flags.push(chord.flag);
        Some(step)
    });
    let mut steps = Vec::from_iter(chord);
    if mistake.luck == Some(Luck::FiftyFifty) {
        steps.extend(explain_fifty_fifty(&situation.position, mistake.cell, budget));
    } else {
        let cell = mistake.provable().or(mistake.better).unwrap_or(mistake.cell);
        steps.extend(explain(&situation, cell, budget));
    }
    if mistake.luck == Some(Luck::WorthTheRisk) {
        steps.push(Step::guessing(Claim::WorthTheRisk, mistake.cell));
    }
    steps
}
