//! A hint: where to look, why, and the move.

use serde::{Deserialize, Serialize};
use surefoot_rules::{Cell, Move, Position, Seen};
use surefoot_solver::proof::{Clue, Proof};
use surefoot_solver::{Analysis, Budget, Choice, Reason, analyse};

use crate::claim::{Claim, Goal, Place};
use crate::plan::{Plan, moves, nearest, plan};
use crate::reasoning::{Conclusion, Number};
use crate::situation::Situation;
use crate::step::Step;
use crate::{explain, guess, proof};

/// The most cells that one hint opens, and the most that it flags on the way.
const MOST_MOVES: usize = 8;

/// A hint in three parts.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// Where to look, without giving the answer away.
    pub look: Step,
    /// The reasoning, in one step or more.
    pub why: Vec<Step>,
    /// The move.
    pub act: Step,
    /// The moves that carry it out, the main one first.
    pub moves: Vec<Move>,
}

/// The simplest deduction, nearest to the last move, or else the best guess. There is none if the
/// position is impossible or nothing is left to do.
pub fn hint(situation: &Situation, budget: &Budget) -> Option<Hint> {
    let analysis = analyse(&situation.position, budget).ok()?;
    from_plan(&situation.position, &analysis, plan(situation, &analysis, budget)?)
}

pub(crate) fn from_plan(position: &Position, analysis: &Analysis, plan: Plan) -> Option<Hint> {
    match plan {
        Plan::Prove(goal, found) => proved(position, analysis, goal, &found),
        Plan::Trust(goal, cell, certainty) => {
            let found = explain::only(cell, certainty);
            let why = vec![explain::unproved(position, found.clone())];
            acting(position, look_around(position, goal, cell), why, found)
        }
        Plan::FlagTheRest(mines) => {
            let why = vec![Step::new(Claim::HiddenAreMines, []).showing(position, &mines, &[])];
            let found = Conclusion { mines, safe: Vec::new() };
            acting(position, Step::new(Claim::OnlyFlagsMissing, []), why, found)
        }
        Plan::Unflag { number, flagged, doubtful } => Some(Hint {
            look: Step::new(Claim::Look(Goal::WrongFlag, Place::At(vec![number])), [number.cell]),
            why: vec![Step::new(
                Claim::TooManyFlags(number, flagged),
                [number.cell].into_iter().chain(doubtful.clone()),
            )],
            moves: doubtful.iter().copied().map(Move::Flag).collect(),
            act: Step::new(Claim::RemoveFlags(number, doubtful.clone()), doubtful),
        }),
        Plan::Open(choice) => chosen(position, analysis, &choice),
        Plan::OpenSpared(cell) => {
            let why = vec![Step::guessing(Claim::Spared(cell), cell)];
            let cells = Conclusion { mines: Vec::new(), safe: vec![cell] };
            acting(position, Step::new(Claim::AnyGuessIsSafe, []), why, cells)
        }
    }
}

fn proved(position: &Position, analysis: &Analysis, goal: Goal, found: &Proof) -> Option<Hint> {
    let last = found.steps.last()?;
    let all: Vec<Clue> = found.steps.iter().flat_map(|step| step.clues.clone()).collect();
    let clues = if all.len() > 2 { &last.clues } else { &all };
    let place = match &clues[..] {
        _ if found.needs_total() => Place::Total(Number::all(clues)),
        [first, second] if last.clues.len() == 1 => Place::InTurn(first.into(), second.into()),
        _ => Place::At(Number::all(clues)),
    };
    let look = Step::new(Claim::Look(goal, place), clues.iter().map(|clue| clue.cell));
    let mut why = Vec::from_iter(doubted_flags(position, analysis, &all));
    why.extend(proof::steps(position, found));

    let whole = proof::whole_pattern(found);
    let on_board = |cell: &Cell| position.grid().contains(*cell);
    let mut safe = nearest(whole.unwrap_or(last).safe.iter().copied().filter(on_board), found.cell);
    safe.truncate(if goal == Goal::WrongFlag { 1 } else { MOST_MOVES });
    let mines = found
        .steps
        .iter()
        .chain(whole)
        .flat_map(|step| step.mines.iter().copied())
        .filter(on_board);
    let mut mines = nearest(mines.filter(|&it| position.get(it) != Seen::Flagged), found.cell);
    mines.dedup();
    if mines.len() > MOST_MOVES {
        mines.truncate(if safe.is_empty() { MOST_MOVES } else { 0 });
    }
    acting(position, look, why, Conclusion { mines, safe })
}

/// A warning that the reasoning sets aside some flags around `clues`, if it does.
fn doubted_flags(position: &Position, analysis: &Analysis, clues: &[Clue]) -> Option<Step> {
    let mut flags = proof::area(clues);
    flags.retain(|&cell| position.get(cell) == Seen::Flagged && analysis.certainty(cell).is_none());
    (!flags.is_empty()).then(|| Step::new(Claim::DoubtedFlags(flags.clone()), flags))
}

/// Completes a hint with the move: open the safe `cells` and flag the mines.
fn acting(position: &Position, look: Step, why: Vec<Step>, cells: Conclusion) -> Option<Hint> {
    let moves = moves(position, &cells.safe, &cells.mines);
    let unflag = matches!(cells.safe[..], [cell] if position.get(cell) == Seen::Flagged);
    let act = Step::new(Claim::Play { cells: cells.clone(), unflag }, []);
    let act = act.showing(position, &cells.mines, &cells.safe);
    (!moves.is_empty()).then_some(Hint { look, why, act, moves })
}

fn chosen(position: &Position, analysis: &Analysis, choice: &Choice) -> Option<Hint> {
    let (cell, why) = (choice.cell, guess::explain_choice(position, analysis, choice));
    if guess::is_safe(analysis, choice) {
        let goal = if choice.reason == Reason::FirstClick { Goal::Start } else { Goal::Safe };
        let cells = Conclusion { mines: Vec::new(), safe: vec![cell] };
        return acting(position, look_around(position, goal, cell), why, cells);
    }
    let (risk, unflag) = (guess::risk(analysis, cell), position.get(cell) == Seen::Flagged);
    Some(Hint {
        look: look_around(position, Goal::Guess { exact: analysis.is_complete() }, cell),
        why,
        act: Step::guessing(Claim::PlayGuess { risk, unflag }, cell),
        moves: moves(position, &[cell], &[]),
    })
}

/// Points to `cell` without naming it: by a number beside it, or else by its part of the board.
fn look_around(position: &Position, goal: Goal, cell: Cell) -> Step {
    let grid = position.grid();
    let number = grid.neighbours(cell).find_map(|near| Number::at(position, near));
    let third = |at: usize, side: usize| (6 * at + 3) / (2 * side);
    let part = Cell::new(third(cell.row(), grid.rows()), third(cell.col(), grid.cols()));
    let place = number.map_or(Place::Part(part), Place::Around);
    Step::new(Claim::Look(goal, place), number.map(|it| it.cell))
}
