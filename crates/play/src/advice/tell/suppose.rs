//! A supposition and the conflict that it leads to, in words.
//!
//! What would follow is never marked as safe or mined on the board, since it is not so.

use surefoot_rules::Cell;
use surefoot_solver::proof::{Conflict, Deduction, Rule};

use super::{Teller, all_its_mines, verdict};
use crate::advice::Step;
use crate::advice::words::{counted, fitting, list_cells, number, numbers, plural};

impl Teller {
    #[warn(clippy::wildcard_enum_match_arm, reason = "a new kind must be handled")]
    pub(super) fn suppose(self, step: &Deduction, then: &[Deduction], but: &Conflict) -> Vec<Step> {
        let cell = step.mines.iter().chain(&step.safe).copied();
        let mut steps = vec![Step::new(format!("Suppose {}.", opposite(step)), cell)];
        steps.extend(then.iter().map(|would| {
            let cells = would.mines.iter().chain(&would.safe).copied();
            Step::new(self.consequence(would), would.numbers().chain(cells))
        }));

        let (trouble, clues) = match but {
            Conflict::TooMany(clue) => {
                let mines = counted(clue.mines.len(), "mine");
                (format!("{} would touch {mines}", number(clue)), vec![clue.cell])
            }
            Conflict::TooFew(clue) => {
                let room = match clue.mines.len() + clue.unknown.len() {
                    0 => "no room for a mine".to_owned(),
                    most => format!("room for only {}", counted(most, "mine")),
                };
                (format!("{} would have {room}", number(clue)), vec![clue.cell])
            }
            Conflict::Clash(first, second) => {
                let (a, b) = (number(first), number(second));
                (
                    format!("{b} could only be satisfied by giving {a} too many"),
                    vec![first.cell, second.cell],
                )
            }
            _ => ("the numbers could not all be satisfied".to_owned(), step.numbers().collect()),
        };
        steps.push(Step::new(format!("But then {trouble}."), clues));
        let so = format!("That cannot be, so {}.", verdict(step));
        steps.push(Step::new(so, step.numbers()).showing(&step.mines, &step.safe));
        steps
    }

    fn consequence(self, would: &Deduction) -> String {
        let cause = match (&would.rule, &would.clues[..]) {
            (Rule::Satisfied, [clue]) => {
                format!("{} would have {}", number(clue), all_its_mines(clue))
            }
            (Rule::AllMines, [clue]) => format!("{} would need all it has left", number(clue)),
            (_, clues) => {
                let [both, ..] = numbers(clues);
                match would.pattern() {
                    Some(name) => format!("{both} would be a {name}"),
                    None => format!("{both} would act as a pair"),
                }
            }
        };
        let names: [fn(&[Cell]) -> String; 2] = [list_cells, |cells| counted(cells.len(), "cell")];
        let texts = names.map(|name| {
            let mines = plural(would.mines.len(), "a mine", "mines");
            let parts = [(&would.mines, mines), (&would.safe, "safe")].into_iter();
            let effects = parts.filter(|(cells, _)| !cells.is_empty());
            let effects = effects.map(|(cells, are)| format!("{} {are}", name(cells)));
            format!("Then {cause}, making {}.", Vec::from_iter(effects).join(" and "))
        });
        fitting(self.room, texts)
    }
}

/// "row 1, column 2 were a mine", of the one cell that `step` shows to be safe.
pub(super) fn opposite(step: &Deduction) -> String {
    match &step.safe[..] {
        [] => format!("{} were safe", list_cells(&step.mines)),
        safe => format!("{} were a mine", list_cells(safe)),
    }
}
