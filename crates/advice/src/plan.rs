//! What to do next, which a hint and the bot each tell in their own way.

use surefoot_rules::{Cell, Move, Position, Seen};
use surefoot_solver::proof::{Proof, Prover};
use surefoot_solver::{Analysis, Budget, Certainty, Choice, Reason, best_move};

use crate::claim::Goal;
use crate::reasoning::Number;
use crate::situation::Situation;

/// How many of the nearest certain cells are searched for the simplest.
const CANDIDATES: usize = 1000;
/// So few unflagged mines are worth pointing out even to a player who does not flag.
const FEW_MINES: usize = 3;

#[derive(Debug)]
pub(crate) enum Plan {
    /// Follow a proof.
    Prove(Goal, Proof),
    /// Act on a certain cell whose proof is past the budget.
    Trust(Goal, Cell, Certainty),
    /// Every safe cell is open, so flag these.
    FlagTheRest(Vec<Cell>),
    /// A number has more flags than it counts, so lift those that are not certain.
    Unflag { number: Number, flagged: usize, doubtful: Vec<Cell> },
    /// Open the solver's choice.
    Open(Choice),
    /// Open a cell that the fair rule makes safe.
    OpenSpared(Cell),
}

/// Corrects wrong flags first, since the player's next moves would rely on them. Then it opens a
/// safe cell, and it guesses only when there is none.
pub(crate) fn plan(situation: &Situation, analysis: &Analysis, budget: &Budget) -> Option<Plan> {
    let position = &situation.position;
    let near = situation.last_move.unwrap_or(position.grid().centre());
    let is_flagged = |cell: &Cell| position.get(*cell) == Seen::Flagged;
    let prover = Prover::new(position, analysis);
    let simplest = |goal, prover: Prover<'_>, cells: Vec<Cell>| {
        let &first = cells.first()?;
        Some(match prover.simplest(&cells, &mut budget.meter()) {
            Some(proof) => Plan::Prove(goal, proof),
            None => Plan::Trust(goal, first, analysis.certainty(first)?),
        })
    };

    let hidden = position.codes().iter().filter(|&&code| code >= Position::HIDDEN).count();
    let unflagged_mines = || analysis.mined().filter(|cell| !is_flagged(cell));
    if Some(hidden) == position.total() {
        let rest = nearest(unflagged_mines(), near);
        return (!rest.is_empty()).then_some(Plan::FlagTheRest(rest));
    }
    // The proof of a wrong flag relies on no other flag, since the player may doubt those too.
    simplest(Goal::WrongFlag, prover, nearest(analysis.safe().filter(is_flagged), near))
        .or_else(|| overflagged(position, analysis, near))
        .or_else(|| simplest(Goal::Safe, prover.with_right_flags(), nearest(analysis.safe(), near)))
        .or_else(|| {
            analysis.safest().filter(|_| situation.spares_guess(analysis)).map(Plan::OpenSpared)
        })
        .or_else(|| {
            // Someone who plays without flags wants the guess, not a tour of every mine.
            let (mines, flagged) = (unflagged_mines(), analysis.mined().filter(is_flagged).count());
            let mines =
                Some(nearest(mines, near)).filter(|it| it.len() <= flagged.max(FEW_MINES))?;
            simplest(Goal::Mine { exact: analysis.is_complete() }, prover.with_right_flags(), mines)
        })
        .or_else(|| {
            let choice = best_move(position, situation.start, budget).ok()??;
            Some(match choice.reason {
                Reason::Certain => Plan::Trust(Goal::Safe, choice.cell, Certainty::Safe),
                _ => Plan::Open(choice),
            })
        })
}

/// The nearest number with more flags around it than it counts.
fn overflagged(position: &Position, analysis: &Analysis, near: Cell) -> Option<Plan> {
    let grid = position.grid();
    let flags = |cell| grid.neighbours(cell).filter(|&it| position.get(it) == Seen::Flagged);
    let doubtful = |cell: &Cell| analysis.certainty(*cell).is_none();
    let suspects = grid.cells().filter(|&it| position.get(it) == Seen::Flagged && doubtful(&it));
    let number = suspects
        .flat_map(|flag| grid.neighbours(flag))
        .filter_map(|cell| Number::at(position, cell))
        .filter(|it| flags(it.cell).count() > it.count.into())
        .min_by_key(|it| remoteness(it.cell, near))?;
    let doubtful = flags(number.cell).filter(doubtful).collect();
    Some(Plan::Unflag { number, flagged: flags(number.cell).count(), doubtful })
}

fn remoteness(cell: Cell, from: Cell) -> (usize, Cell) {
    let square = |a: usize, b: usize| a.abs_diff(b).saturating_pow(2);
    (square(cell.row(), from.row()).saturating_add(square(cell.col(), from.col())), cell)
}

/// The [`CANDIDATES`] that are nearest to `near`, nearest first.
pub(crate) fn nearest(cells: impl Iterator<Item = Cell>, near: Cell) -> Vec<Cell> {
    let mut kept = std::collections::BinaryHeap::new();
    for key in cells.map(|cell| remoteness(cell, near)) {
        if kept.len() < CANDIDATES {
            kept.push(key);
        } else if let Some(mut farthest) = kept.peek_mut().filter(|farthest| key < **farthest) {
            *farthest = key;
        }
    }
    kept.into_sorted_vec().into_iter().map(|(_, cell)| cell).collect()
}

/// The moves that open `safe`, lifting any flag in the way, and then flag what `mines` lack.
pub(crate) fn moves(position: &Position, safe: &[Cell], mines: &[Cell]) -> Vec<Move> {
    let is_flagged = |cell: Cell| position.get(cell) == Seen::Flagged;
    let open = |&cell: &Cell| {
        is_flagged(cell).then_some(Move::Flag(cell)).into_iter().chain([Move::Open(cell)])
    };
    let flags = mines.iter().filter(|&&cell| !is_flagged(cell)).map(|&cell| Move::Flag(cell));
    let moves = safe.iter().flat_map(open).chain(flags);
    moves.filter(|it| position.grid().contains(it.cell())).collect()
}
