//! What to do next, which a hint and the bot each put in their own words.

use surefoot_rules::{Cell, Move, Position, Seen, StartRule};
use surefoot_solver::proof::{Proof, Prover};
use surefoot_solver::{Analysis, Budget, Certainty, Choice, Reason, best_move};

use super::HintKind;

/// How many of the nearest certain cells are searched for the simplest.
const CANDIDATES: usize = 1000;
/// So few unflagged mines are worth pointing out even to a player who does not flag.
const FEW_MINES: usize = 3;

#[derive(Debug)]
pub(super) enum Plan {
    /// Follow a proof.
    Prove(HintKind, Proof),
    /// Act on a certain cell whose proof is past the budget.
    Trust(HintKind, Cell, Certainty),
    /// Every safe cell is open, so flag these.
    FlagTheRest(Vec<Cell>),
    /// A number has more flags than it counts, so lift those that are not certain.
    Unflag { number: Cell, count: u8, flags: Vec<Cell> },
    /// Open the solver's choice.
    Open(Choice),
}

/// Puts right a wrong flag first, since all else would be built on it; then opens a safe cell;
/// and guesses only when nothing more is to be learnt.
pub(super) fn plan(
    position: &Position,
    analysis: &Analysis,
    start: StartRule,
    near: Option<Cell>,
    budget: &Budget,
) -> Option<Plan> {
    let near = near.unwrap_or(position.grid().centre());
    let is_flagged = |cell: &Cell| position.get(*cell) == Seen::Flagged;
    let prover = Prover::new(position, analysis);
    let simplest = |kind, prover: Prover<'_>, cells: Vec<Cell>| {
        let &first = cells.first()?;
        Some(match prover.simplest(&cells, &mut budget.meter()) {
            Some(proof) => Plan::Prove(kind, proof),
            None => Plan::Trust(kind, first, analysis.certainty(first)?),
        })
    };

    let hidden = position.codes().iter().filter(|&&code| code >= Position::HIDDEN).count();
    let unflagged_mines = || analysis.mined().filter(|cell| !is_flagged(cell));
    if hidden == position.mines() {
        let rest = nearest(unflagged_mines(), near);
        return (!rest.is_empty()).then_some(Plan::FlagTheRest(rest));
    }
    // A player who put one flag wrong cannot be asked to take the others on trust.
    simplest(HintKind::WrongFlag, prover, nearest(analysis.safe().filter(is_flagged), near))
        .or_else(|| {
            simplest(HintKind::Safe, prover.with_right_flags(), nearest(analysis.safe(), near))
        })
        .or_else(|| overflagged(position, analysis, near))
        .or_else(|| {
            // Someone who plays without flags wants the guess, not a tour of every mine.
            let (mines, flagged) = (unflagged_mines(), analysis.mined().filter(is_flagged).count());
            let mines =
                Some(nearest(mines, near)).filter(|it| it.len() <= flagged.max(FEW_MINES))?;
            simplest(HintKind::Mine, prover.with_right_flags(), mines)
        })
        .or_else(|| {
            let choice = best_move(position, start, budget).ok()??;
            Some(match choice.reason {
                Reason::Certain => Plan::Trust(HintKind::Safe, choice.cell, Certainty::Safe),
                _ => Plan::Open(choice),
            })
        })
}

fn overflagged(position: &Position, analysis: &Analysis, near: Cell) -> Option<Plan> {
    let grid = position.grid();
    let flags = |cell| grid.neighbours(cell).filter(|&it| position.get(it) == Seen::Flagged);
    let doubtful = |cell: &Cell| analysis.certainty(*cell).is_none();
    let suspects = grid.cells().filter(|&it| position.get(it) == Seen::Flagged && doubtful(&it));
    let numbers = suspects.flat_map(|flag| grid.neighbours(flag)).filter_map(|cell| match position
        .get(cell)
    {
        Seen::Open(count) if flags(cell).count() > usize::from(count) => Some((cell, count)),
        _ => None,
    });
    let (number, count) = numbers.min_by_key(|&(cell, _)| remoteness(cell, near))?;
    Some(Plan::Unflag { number, count, flags: flags(number).filter(doubtful).collect() })
}

fn remoteness(cell: Cell, from: Cell) -> (usize, Cell) {
    let square = |a: usize, b: usize| a.abs_diff(b).saturating_pow(2);
    (square(cell.row(), from.row()).saturating_add(square(cell.col(), from.col())), cell)
}

/// The [`CANDIDATES`] that are nearest to `near`, nearest first.
pub(super) fn nearest(cells: impl Iterator<Item = Cell>, near: Cell) -> Vec<Cell> {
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
pub(super) fn moves(position: &Position, safe: &[Cell], mines: &[Cell]) -> Vec<Move> {
    let is_flagged = |cell: Cell| position.get(cell) == Seen::Flagged;
    let open = |&cell: &Cell| {
        is_flagged(cell).then_some(Move::Flag(cell)).into_iter().chain([Move::Open(cell)])
    };
    let flags = mines.iter().filter(|&&cell| !is_flagged(cell)).map(|&cell| Move::Flag(cell));
    safe.iter().flat_map(open).chain(flags).collect()
}
