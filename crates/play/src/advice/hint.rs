//! A hint: where to look, why, and the move.

use surefoot_rules::{Cell, Move, Position, Seen, StartRule};
use surefoot_solver::proof::{Clue, Proof};
use surefoot_solver::{Analysis, Budget, Certainty, Choice, Reason, analyse};

use super::explain::unproved;
use super::plan::{Plan, moves, nearest, plan};
use super::tell::{Teller, whole_pattern};
use super::words::{LONGEST, counted, fitting, list_cells, number, numbers, plural};
use super::{Hint, HintKind, Step, guess};

/// The most cells that one hint opens, and the most that it flags on the way.
const MOST_MOVES: usize = 8;

/// The simplest deduction, nearest to `near`, or else the best guess. There is none if the
/// position is impossible or nothing is left to do.
pub(crate) fn hint(
    position: &Position,
    start: StartRule,
    near: Option<Cell>,
    budget: &Budget,
) -> Option<Hint> {
    let analysis = analyse(position, budget).ok()?;
    let plan = plan(position, &analysis, start, near, budget)?;
    word(position, &analysis, plan)
}

pub(super) fn word(position: &Position, analysis: &Analysis, plan: Plan) -> Option<Hint> {
    Some(match plan {
        Plan::Prove(kind, proof) => proved(position, analysis, kind, &proof)?,
        Plan::Trust(kind, cell, certainty) => {
            let (around, clues) = surroundings(position, cell);
            let look = Step::new(format!("{} Look {around}.", opening(analysis, kind)), clues);
            let why = vec![unproved(cell, certainty)];
            match certainty {
                Certainty::Safe => acting(position, kind, look, why, &[cell], &[])?,
                Certainty::Mine => acting(position, kind, look, why, &[], &[cell])?,
            }
        }
        Plan::FlagTheRest(mines) => {
            let look = Step::new("Every safe cell is open. Only flags are missing.", []);
            let why = "There are just as many hidden cells as mines, so each of them is a mine.";
            let why = vec![Step::new(why, []).showing(&mines, &[])];
            acting(position, HintKind::Mine, look, why, &[], &mines)?
        }
        Plan::Unflag { number, count, flags } => unflag(position, number, count, &flags),
        Plan::Open(choice) => chosen(position, analysis, &choice),
    })
}

/// What there is to find.
fn opening(analysis: &Analysis, kind: HintKind) -> String {
    match kind {
        HintKind::WrongFlag => "One of your flags is wrong.".to_owned(),
        HintKind::Mine if analysis.is_exact() => {
            "No cell is certainly safe, but there is a mine to find.".to_owned()
        }
        HintKind::Mine => "No safe cell was found, but there is a mine to find.".to_owned(),
        HintKind::Safe => "There is a safe cell to find.".to_owned(),
        HintKind::Guess => format!("{}, so you have to guess.", guess::nothing_safe(analysis)),
    }
}

fn proved(position: &Position, analysis: &Analysis, kind: HintKind, proof: &Proof) -> Option<Hint> {
    let last = proof.steps.last()?;
    let mut clues: Vec<Clue> = proof.steps.iter().flat_map(|step| step.clues.clone()).collect();
    let doubted = doubted_flags(position, analysis, &clues);
    if clues.len() > 2 {
        clues.clone_from(&last.clues);
    }
    let texts = numbers(&clues).map(|numbers| {
        let task = match (proof.needs_total(), &clues[..]) {
            (true, []) => "Count the mines that are left".to_owned(),
            (true, _) => format!("Count the mines that are left, and look at {numbers}"),
            (false, [_]) => format!("Look at {numbers}"),
            (false, [first, second]) if last.clues.len() == 1 => {
                format!("Look at {}, and then at {}", number(first), number(second))
            }
            (false, _) => format!("Look at {numbers} together"),
        };
        format!("{} {task}.", opening(analysis, kind))
    });
    let look = Step::new(fitting(LONGEST, texts), clues.iter().map(|clue| clue.cell));
    let why = doubted.into_iter().chain(Teller::on_screen(position).proof(proof)).collect();

    let whole = whole_pattern(proof);
    let mut safe = nearest(whole.unwrap_or(last).safe.iter().copied(), proof.cell);
    safe.truncate(if kind == HintKind::WrongFlag { 1 } else { MOST_MOVES });
    let mines = proof.steps.iter().chain(whole).flat_map(|step| step.mines.iter().copied());
    let mut mines = nearest(mines.filter(|&it| position.get(it) != Seen::Flagged), proof.cell);
    mines.dedup();
    if mines.len() > MOST_MOVES {
        mines.truncate(if safe.is_empty() { MOST_MOVES } else { 0 });
    }
    acting(position, kind, look, why, &safe, &mines)
}

/// A warning that the reasoning sets aside some flags around `clues`, if it does.
fn doubted_flags(position: &Position, analysis: &Analysis, clues: &[Clue]) -> Option<Step> {
    let is_doubted =
        |&cell: &Cell| position.get(cell) == Seen::Flagged && analysis.certainty(cell).is_none();
    let mut flags: Vec<Cell> =
        clues.iter().flat_map(|it| it.unknown.clone()).filter(is_doubted).collect();
    flags.sort_unstable();
    flags.dedup();
    let (flag, it) = (plural(flags.len(), "flag", "flags"), plural(flags.len(), "it", "them"));
    let texts = [format!("Your {flag} at {}", list_cells(&flags)), "Some flags".to_owned()]
        .map(|flags| format!("{flags} may be wrong, so take {it} as hidden for now."));
    (!flags.is_empty()).then(|| Step::new(fitting(LONGEST, texts), flags))
}

/// Completes a hint with the move: open `safe` and flag `mines`.
fn acting(
    position: &Position,
    kind: HintKind,
    look: Step,
    why: Vec<Step>,
    safe: &[Cell],
    mines: &[Cell],
) -> Option<Hint> {
    let counting = |cells: &[Cell], noun| format!("the {}", counted(cells.len(), noun));
    let names = [
        (list_cells(safe), list_cells(mines)),
        (list_cells(safe), counting(mines, "mine")),
        (counting(safe, "safe cell"), counting(mines, "mine")),
    ];
    let texts = names.map(|(open, flag)| {
        let open = match kind {
            _ if safe.is_empty() => None,
            HintKind::WrongFlag => Some(format!("Remove the flag at {open} and open it.")),
            _ => Some(format!("Open {open}.")),
        };
        let flag = (!mines.is_empty()).then(|| format!("Flag {flag}."));
        Vec::from_iter(open.into_iter().chain(flag)).join(" ")
    });
    let act = Step::new(fitting(LONGEST, texts), []).showing(mines, safe);
    let moves = moves(position, safe, mines);
    (!moves.is_empty()).then_some(Hint { look, why, act, moves, kind })
}

fn unflag(position: &Position, number: Cell, count: u8, flags: &[Cell]) -> Hint {
    let name = format!("the {count} at {number}");
    let around = position.grid().neighbours(number).filter(|&it| position.get(it) == Seen::Flagged);
    let why = format!(
        "There are {} around {name}, which is too many. The numbers do not yet say which is wrong.",
        counted(around.count(), "flag")
    );
    let noun = plural(flags.len(), "flag", "flags");
    let acts = [format!("at {}", list_cells(flags)), format!("around {name} that are not certain")];
    let act = fitting(LONGEST, acts.map(|place| format!("Remove the {noun} {place}.")));
    Hint {
        look: Step::new(format!("One of your flags is wrong. Look at {name}."), [number]),
        why: vec![Step::new(why, [number].into_iter().chain(flags.iter().copied()))],
        act: Step::new(act, flags.iter().copied()),
        moves: flags.iter().copied().map(Move::Flag).collect(),
        kind: HintKind::WrongFlag,
    }
}

fn chosen(position: &Position, analysis: &Analysis, choice: &Choice) -> Hint {
    let cell = choice.cell;
    let is_safe = guess::is_safe(analysis, choice);
    let kind = if is_safe { HintKind::Safe } else { HintKind::Guess };
    let (around, clues) = surroundings(position, cell);
    let look = match choice.reason {
        Reason::FirstClick if is_safe => "Nothing is open yet, so any cell will do.".to_owned(),
        _ => opening(analysis, kind),
    };
    let verb = match position.get(cell) {
        Seen::Flagged => format!("Remove the flag at {cell} and open it"),
        _ => format!("Open {cell}"),
    };
    let act = if is_safe {
        Step::new(format!("{verb}."), []).showing(&[], &[cell])
    } else {
        let risk = guess::risk(analysis, cell);
        Step::new(
            format!("{verb}. It is the best guess, and the chance of a mine is {risk}."),
            [cell],
        )
    };
    Hint {
        look: Step::new(format!("{look} Look {around}."), clues),
        why: guess::explain_choice(position, analysis, choice),
        act,
        moves: moves(position, &[cell], &[]),
        kind,
    }
}

/// Where `cell` is, without naming it: by a number beside it, or else by its part of the board.
fn surroundings(position: &Position, cell: Cell) -> (String, Vec<Cell>) {
    let grid = position.grid();
    let number = |near| match position.get(near) {
        Seen::Open(count) => Some((near, count)),
        Seen::Hidden | Seen::Flagged => None,
    };
    if let Some((near, count)) = grid.neighbours(cell).find_map(number) {
        return (format!("around the {count} at {near}"), vec![near]);
    }
    let parts = [
        ["top left", "top", "top right"],
        ["left", "middle", "right"],
        ["bottom left", "bottom", "bottom right"],
    ];
    let third = |at: usize, side: usize| (6 * at + 3) / (2 * side);
    let part = parts[third(cell.row(), grid.rows())][third(cell.col(), grid.cols())];
    (format!("at the {part} of the board"), Vec::new())
}
