//! Two numbers that share cells, in words.

use surefoot_solver::proof::{Clue, Deduction};

use super::{Teller, concluding, working};
use crate::advice::Step;
use crate::advice::words::{count, counted, number, plural};
use crate::words::capitalised;

impl Teller {
    /// `second` needs as many mines as `first`, plus one for each cell that it has to itself.
    pub(super) fn pair(self, step: &Deduction, first: &Clue, second: &Clue) -> Vec<Step> {
        let (short_first, short_second) = (short(first, second), short(second, first));
        let (need, reduced) = (first.need(), !first.mines.is_empty() || !second.mines.is_empty());
        let mut steps = Vec::new();
        let (mut a, mut b) = (number(first), number(second));
        if reduced {
            let text = format!(
                "Counting the mines already known, {a} {} and {b} {}.",
                needs(first),
                needs(second)
            );
            steps.push(working(text, step));
            (a, b) = (short_first.clone(), short_second.clone());
        }

        let claim = if step.mines.is_empty() {
            let last = if second.mines.is_empty() { "" } else { "last " };
            match need {
                1 => format!("wherever {b} has its {last}mine, {a} touches it too"),
                _ => format!(
                    "wherever {b} has its {last}{}, {a} touches them too",
                    counted(need, "mine")
                ),
            }
        } else {
            let noun = if first.mines.is_empty() { "mine" } else { "more mine" };
            format!("{a} allows only {} in the cells that it shares with {b}", counted(need, noun))
        };
        let text = match step.pattern() {
            Some(name) if reduced => format!("That makes the {name} pattern: {claim}."),
            Some(name) => format!("The {name} pattern: {claim}."),
            None => format!("{}.", capitalised(claim)),
        };
        steps.push(working(text, step));

        let mut so = "That gives".to_owned();
        if !step.mines.is_empty() {
            let text = match step.mines.len() {
                1 => "its one unshared cell is a mine".to_owned(),
                own => format!("its {} are mines", counted(own, "unshared cell")),
            };
            let text = format!("{} {}, so {text}", capitalised(&short_second), needs(second));
            steps.push(working(self.naming(text, &step.mines), step).showing(&step.mines, &[]));
            so = match need {
                1 => format!("The last mine of {short_second} is in a shared cell. {so}"),
                _ => format!("The other mines of {short_second} are in shared cells. {so}"),
            };
        }
        if !step.safe.is_empty() {
            let rest = plural(step.safe.len(), "cell is", "cells are");
            let text = format!("{so} {short_first} all it needs, so its unshared {rest} safe");
            steps.push(concluding(self.naming(text, &step.safe), step));
        }
        steps
    }
}

/// "needs two", or "needs one more".
fn needs(clue: &Clue) -> String {
    format!("needs {}{}", count(clue.need()), if clue.mines.is_empty() { "" } else { " more" })
}

/// Just enough to tell `clue` from `other`: "the 2", or "the left 2".
fn short(clue: &Clue, other: &Clue) -> String {
    let (here, there) = (clue.cell, other.cell);
    let sideways = here.col().abs_diff(there.col()) >= here.row().abs_diff(there.row());
    let which = match sideways {
        _ if clue.count != other.count => "",
        true if here.col() < there.col() => "left ",
        true => "right ",
        false if here.row() < there.row() => "upper ",
        false => "lower ",
    };
    format!("the {which}{}", clue.count)
}
