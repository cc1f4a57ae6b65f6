//! Boards, moves, and what the rules refuse.

use surefoot_deal::{DealError, NoneInRange};
use surefoot_records::{Kind, Occasion, Record};
use surefoot_rules::{
    Cell, Cover, Error, Game, Grade, Grid, Mines, Move, Outcome, Rules, Seed, Seen,
};

use crate::records::board_name;
use crate::{Phrase, msg};

/// The most newly opened cells that are named one by one.
const NAMED: usize = 8;

/// "Expert, no-guess (hard)".
pub fn board(grid: Grid, kind: Kind) -> Phrase {
    let board = board_name(grid, kind);
    match kind.grade {
        Some(grade) => msg!(board_graded, board, grade = grade_name(grade)),
        None if kind.no_guess => msg!(board_no_guess, board),
        None => board,
    }
}

/// "hard".
pub fn grade_name(grade: Grade) -> Phrase {
    msg!(grade_name, grade = grade.name())
}

/// [`board`] for a game, which may be a daily board or a challenge.
pub fn title(record: &Record) -> Phrase {
    let board = board(record.replay.grid, record.kind);
    match record.occasion {
        None => Phrase::series([board].into_iter().chain(rule_names(record.replay.rules))),
        Some(Occasion::Daily(day, _)) => crate::daily::title(day),
        Some(Occasion::Challenge) => msg!(challenge_title, board),
    }
}

/// "fair" and "strict", where they are on.
pub fn rule_names(rules: Rules) -> impl Iterator<Item = Phrase> {
    [rules.fair.then(|| msg!(rule_fair)), rules.strict.then(|| msg!(rule_strict))]
        .into_iter()
        .flatten()
}

/// What those rules mean, a sentence each.
pub fn rule_meanings(rules: Rules) -> impl Iterator<Item = Phrase> {
    [rules.fair.then(|| msg!(help_fair)), rules.strict.then(|| msg!(help_strict))]
        .into_iter()
        .flatten()
}

/// What a move has just done to `game`, or why it did nothing.
pub fn effect(game: &Game, played: Move, outcome: Outcome) -> Phrase {
    let cell = played.cell();
    let is_flag = |near: &Cell| game.cover(*near) == Cover::Flag;
    match (outcome, played, game.seen(cell)) {
        (Outcome::Marked(Cover::Flag), ..) => msg!(moved_flag, cell),
        (Outcome::Marked(Cover::Question), ..) => msg!(moved_question, cell),
        (Outcome::Marked(_), ..) => msg!(moved_clear, cell),
        (Outcome::Opened(_), ..) => opened(game, cell),
        _ if game.status().is_over() => msg!(game_is_over),
        _ if !game.grid().contains(cell) => msg!(unmoved_off_board, cell),
        (_, Move::Chord(_), _) if !game.rules().chording => msg!(unmoved_no_chording),
        (_, Move::Chord(_), _) if game.can_chord(cell) => msg!(unmoved_nothing_left, cell),
        (_, Move::Chord(_), Seen::Open(number)) => {
            msg!(
                unmoved_flags,
                number,
                cell,
                flags = game.grid().neighbours(cell).filter(is_flag).count()
            )
        }
        (_, Move::Chord(_), _) => msg!(unmoved_not_open, cell),
        (.., Seen::Flagged) => msg!(unmoved_flagged, cell),
        _ => msg!(unmoved_open, cell),
    }
}

fn opened(game: &Game, from: Cell) -> Phrase {
    let cells = || game.last_changes().filter(|&cell| game.cover(cell) == Cover::Open);
    let shows = |cell: Cell| match game.seen(cell) {
        Seen::Open(0) => msg!(tile_blank),
        Seen::Open(count) => count.into(),
        Seen::Hidden | Seen::Flagged => msg!(a_mine),
    };
    let mut few: Vec<Cell> = cells().take(NAMED + 1).collect();
    few.sort_unstable();
    match few[..] {
        [cell] => msg!(opened_one, cell, shows = shows(cell)),
        _ if few.len() <= NAMED => {
            let each = few.iter().map(|&cell| msg!(cell_shows, cell, shows = shows(cell)));
            msg!(opened_few, count = few.len(), each = Phrase::clauses(each))
        }
        _ => {
            let (mut count, mut rows, mut cols) = (0usize, [from.row(); 2], [from.col(); 2]);
            cells().for_each(|cell| {
                count += 1;
                rows = [rows[0].min(cell.row()), rows[1].max(cell.row())];
                cols = [cols[0].min(cell.col()), cols[1].max(cell.col())];
            });
            let ([top, bottom], [left, right]) = (rows.map(|n| n + 1), cols.map(|n| n + 1));
            msg!(opened_many, count, top, bottom, left, right)
        }
    }
}

/// Why no no-guess board was dealt.
pub fn no_deal(error: &DealError) -> Phrase {
    let (DealError::Impossible { request, .. } | DealError::NotFound { request, .. }) = error
    else {
        return sentence(error);
    };
    let (grid, grade) = (request.spec.grid(), request.grade.map(grade_name).unwrap_or_default());
    let mines = match request.spec.mines() {
        Mines::Count(mines) => msg!(so_many_mines, mines),
        chance => msg!(mines_by_chance, chance = chance.to_string()),
    };
    let board = msg!(
        wanted_board,
        is_graded = request.grade.is_some(),
        grade,
        rows = grid.rows(),
        columns = grid.cols(),
        mines
    );
    match error {
        DealError::Impossible { .. } => msg!(deal_impossible, board, cell = request.first),
        _ => msg!(deal_not_found, board, cell = request.first),
    }
}

/// Why no board was dealt for a range of 3BV.
pub fn none_in_range(&NoneInRange { wanted, seen, tried }: &NoneInRange) -> Phrase {
    let (least, most, lowest, highest) = (wanted.least, wanted.most, seen.least, seen.most);
    msg!(bbbv_not_found, least, most, lowest, highest, tried)
}

/// Why the rules refuse something that was typed.
pub fn refusal(error: &Error) -> Phrase {
    match error.clone() {
        Error::Side { side, given, .. } => msg!(refused_side, side, given, most = Grid::MAX_SIDE),
        Error::Mines(given) => msg!(refused_mines, given),
        Error::AmbiguousMines(given) => msg!(refused_ambiguous_mines, given),
        Error::TooManyMines { grid, given, most, .. } => {
            let (rows, columns, safe_start) = (grid.rows(), grid.cols(), most < grid.len());
            msg!(refused_too_many_mines, rows, columns, most, given, safe_start)
        }
        Error::Seed(given) => msg!(refused_seed, given, most = Seed::MAX.to_string()),
        Error::NoSafeCell => msg!(refused_no_safe_cell),
        other => sentence(other),
    }
}

/// A clause that the catalogue has no words for, as a sentence.
pub fn sentence(clause: impl ToString) -> Phrase {
    msg!(sentence, clause = clause.to_string().trim_end_matches('.'))
}

/// `phrase`, made a sentence if it is bare text.
pub fn as_sentence(phrase: Phrase) -> Phrase {
    if let Phrase::Text(clause) = phrase { sentence(clause) } else { phrase }
}

/// Why a picture was not read, as a sentence.
pub fn picture_refusal(error: surefoot_vision::Error) -> Phrase {
    use surefoot_vision::{Error, MAX_PIXELS};
    match error {
        Error::NoBoard => msg!(picture_no_board),
        Error::TooLarge => msg!(picture_too_large, megapixels = MAX_PIXELS / 1_000_000),
        Error::Damaged => msg!(picture_damaged),
        Error::Format => msg!(picture_format),
    }
}
