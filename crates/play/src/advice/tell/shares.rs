//! One number that shares cells with several others, in words.

use surefoot_solver::proof::{Clue, Deduction};

use super::{Teller, concluding, working};
use crate::advice::Step;
use crate::advice::words::{counted, number, plural};
use crate::words::capitalised;

impl Teller {
    pub(super) fn shares(self, step: &Deduction, hub: &Clue, others: &[Clue]) -> Vec<Step> {
        let more = |clue: &Clue| if clue.mines.is_empty() { "mine" } else { "more mine" };
        let needs =
            format!("{} needs {}.", capitalised(number(hub)), counted(hub.need(), more(hub)));
        let mut steps = vec![working(needs, step)];
        steps.extend(others.iter().map(|other| {
            let share = other.share_with(hub);
            let (verb, mines) = match step.safe[..] {
                [] => ("allows only", *share.end()),
                _ => ("must have at least", *share.start()),
            };
            let (name, mines) = (capitalised(number(other)), counted(mines, more(other)));
            working(
                format!("{name} {verb} {mines} in the cells that it shares with {}.", number(hub)),
                step,
            )
        }));

        let cells = [&step.safe[..], &step.mines].concat();
        let so = match step.safe[..] {
            [] => format!(
                "That leaves {} {} short, so its unshared {}",
                number(hub),
                counted(cells.len(), "mine"),
                plural(cells.len(), "cell is a mine", "cells are mines")
            ),
            _ => format!(
                "Together they give {} all it needs, so its unshared {} safe",
                number(hub),
                plural(cells.len(), "cell is", "cells are")
            ),
        };
        steps.push(concluding(self.naming(so, &cells), step));
        steps
    }
}
