//! Deductions, in words.

mod pair;
mod shares;
mod suppose;
mod total;

use surefoot_rules::{Cell, Position};
use surefoot_solver::proof::{Clue, Deduction, Pattern, Proof, Rule};

use super::Step;
use super::words::{LONGEST, count, counted, fitting, list_cells, number, numbers, plural};
use crate::words::capitalised;

/// The most plain mines that get a step each.
const MOST_PLAIN: usize = 3;

/// Words the deductions of one position.
#[derive(Debug, Clone, Copy)]
pub(super) struct Teller {
    total: usize,
    /// The longest text. Lists of cells give way to keep within it.
    room: usize,
}

impl Teller {
    /// For a status area, beside a board that highlights the cells.
    pub(super) fn on_screen(position: &Position) -> Self {
        Self { total: position.mines(), room: LONGEST }
    }

    /// For a page, where cells can only be named.
    pub(super) fn on_paper(position: &Position) -> Self {
        Self { total: position.mines(), room: 4 * LONGEST }
    }

    /// A whole proof, and then any long pattern that it is part of.
    pub(super) fn proof(self, proof: &Proof) -> Vec<Step> {
        let is_plain = |step: &&Deduction| {
            step.rule == Rule::AllMines && step.clues.iter().all(|clue| clue.safe.is_empty())
        };
        let (plain, rest): (Vec<_>, Vec<_>) = proof.steps.iter().partition(is_plain);
        let mut steps = if plain.len() > MOST_PLAIN {
            vec![self.plain_mines(&plain)]
        } else {
            plain.into_iter().flat_map(|step| self.deduction(step)).collect()
        };
        steps
            .extend(rest.into_iter().chain(whole_pattern(proof)).flat_map(|it| self.deduction(it)));
        steps
    }

    /// One deduction, in as many steps as it takes.
    pub(super) fn deduction(self, step: &Deduction) -> Vec<Step> {
        let text = match (&step.rule, &step.clues[..]) {
            (Rule::Satisfied, [clue]) => self.naming(satisfied(clue), &step.safe),
            (Rule::AllMines, [clue]) => self.naming(all_mines(clue), &step.mines),
            (Rule::Pair, [first, second]) => return self.pair(step, first, second),
            (Rule::Shares, [hub, others @ ..]) => return self.shares(step, hub, others),
            (Rule::Wall, _) => self.wall(step),
            (Rule::Suppose { then, but }, _) => return self.suppose(step, then, but),
            (&Rule::Total { left, tally }, _) => return self.total(step, left, tally),
            (_, clues) => self.citing(clues, |numbers| {
                format!(
                    "Try each way to place mines around {numbers}. In all that fit, {}.",
                    verdict(step)
                )
            }),
        };
        vec![concluding(text, step)]
    }

    /// One deduction in one step, which gives its source but may skip the working.
    pub(super) fn briefly(self, step: &Deduction) -> Step {
        if let Ok([only]) = <[Step; 1]>::try_from(self.deduction(step)) {
            return only;
        }
        let source = |numbers: &str| match (step.pattern(), &step.rule) {
            (Some(name), _) => format!("The {name} pattern: {numbers} show"),
            (None, Rule::Total { .. }) if step.clues.is_empty() => {
                "The total of mines shows".to_owned()
            }
            (None, Rule::Total { .. }) => format!("The total of mines and {numbers} show"),
            (None, _) => format!("Taken together, {numbers} show"),
        };
        let texts = [verdict(step), tally(step)].into_iter().flat_map(|verdict| {
            numbers(&step.clues).map(|numbers| format!("{} that {verdict}.", source(&numbers)))
        });
        concluding(fitting(self.room, texts), step)
    }

    fn wall(self, step: &Deduction) -> String {
        let reduced = step.clues.iter().any(|clue| !clue.mines.is_empty());
        let (name, mined) = match (step.pattern(), reduced) {
            (Some(name @ Pattern::OneTwoOne), false) => (name, "1s"),
            (Some(name @ Pattern::OneTwoOne), true) => (name, "outer two"),
            (_, false) => (Pattern::OneTwoTwoOne, "2s"),
            (_, true) => (Pattern::OneTwoTwoOne, "inner two"),
        };
        let line = format!("the numbers at {}", list_cells(&Vec::from_iter(step.numbers())));
        let less = if reduced { "less known mines, " } else { "" };
        let rule = format!("its mines are always right beside the {mined}, and the rest are safe");
        let texts = [&line, "the numbers in that line"]
            .map(|line| capitalised(format!("{less}{line} make the {name} pattern: {rule}.")));
        fitting(self.room, texts)
    }

    fn plain_mines(self, steps: &[&Deduction]) -> Step {
        let mut mines: Vec<Cell> = steps.iter().flat_map(|step| step.mines.clone()).collect();
        mines.sort_unstable();
        mines.dedup();
        let text = format!(
            "{} need every hidden cell that they touch, so those {} cells are mines",
            capitalised(counted(steps.len(), "number")),
            count(mines.len()),
        );
        let clues = steps.iter().flat_map(|step| step.numbers());
        Step::new(self.naming(text, &mines), clues).showing(&mines, &[])
    }

    /// Ends a sentence, with a list of the cells that it is about if there is room.
    fn naming(self, text: String, cells: &[Cell]) -> String {
        fitting(self.room, [format!("{text}: {}.", list_cells(cells)), format!("{text}.")])
    }

    /// A sentence about some numbers, which names them as fully as there is room for.
    fn citing(self, clues: &[Clue], sentence: impl Fn(&str) -> String) -> String {
        fitting(self.room, numbers(clues).map(|numbers| sentence(&numbers)))
    }
}

/// The long pattern that settles the cell of `proof`, unless one number at a time does that.
pub(super) fn whole_pattern(proof: &Proof) -> Option<&Deduction> {
    let pairs = proof.steps.iter().filter(|step| step.rule == Rule::Pair);
    let mut wholes = pairs.filter_map(|step| step.part_of.as_deref());
    wholes.find(|whole| whole.safe.contains(&proof.cell) || whole.mines.contains(&proof.cell))
}

/// A step that shows the numbers of `step` and the mines that they lean on.
fn working(text: String, step: &Deduction) -> Step {
    let known: Vec<Cell> = step.clues.iter().flat_map(|clue| clue.mines.clone()).collect();
    Step::new(text, step.numbers()).showing(&known, &[])
}

/// A step that also shows what `step` concludes.
fn concluding(text: String, step: &Deduction) -> Step {
    working(text, step).showing(&step.mines, &step.safe)
}

/// "row 1, column 2 is a mine and row 1, columns 4 and 5 are safe".
fn verdict(step: &Deduction) -> String {
    conclusions(step, list_cells)
}

/// "one cell is a mine and two cells are safe".
fn tally(step: &Deduction) -> String {
    conclusions(step, |cells| counted(cells.len(), "cell"))
}

fn conclusions(step: &Deduction, name: fn(&[Cell]) -> String) -> String {
    let parts = [(&step.mines, "is a mine", "are mines"), (&step.safe, "is safe", "are safe")];
    let clauses = parts.into_iter().filter(|(cells, ..)| !cells.is_empty());
    let clauses = clauses
        .map(|(cells, one, many)| format!("{} {}", name(cells), plural(cells.len(), one, many)));
    Vec::from_iter(clauses).join(", and ")
}

/// "its mine", "both its mines", "all three of its mines".
fn all_its_mines(clue: &Clue) -> String {
    match clue.count {
        1 => "its mine".to_owned(),
        2 => "both its mines".to_owned(),
        many => format!("all {} of its mines", count(many.into())),
    }
}

fn satisfied(clue: &Clue) -> String {
    let rest = plural(clue.unknown.len(), "hidden neighbour is", "neighbours are");
    match clue.count {
        0 => format!("The zero at {} touches no mine, so its {rest} safe", clue.cell),
        _ => format!(
            "{} already touches {}, so its other {rest} safe",
            capitalised(number(clue)),
            all_its_mines(clue)
        ),
    }
}

fn all_mines(clue: &Clue) -> String {
    let need = clue.need();
    let so = match need {
        1 => "that cell is a mine",
        2 => "both are mines",
        _ => "they are all mines",
    };
    let (name, cells) = (capitalised(number(clue)), counted(need, "hidden cell"));
    if !clue.safe.is_empty() {
        format!("Safe cells aside, {} has only {cells} left, so {so}", number(clue))
    } else if !clue.mines.is_empty() {
        format!("{name} needs {} and has only {cells} left, so {so}", counted(need, "more mine"))
    } else {
        format!("{name} touches only {cells}, so {so}")
    }
}
