//! Saving, opening, importing and exporting games.

use surefoot_records::{Error, Exported, Form, Recovered, Remark, Report};

use crate::{Phrase, msg};

/// Why a game cannot be read, as a sentence.
pub fn error(error: &Error) -> Phrase {
    msg!(store_sentence, clause = cause(error))
}

/// Why a game cannot be read, as a clause.
pub fn cause(error: &Error) -> Phrase {
    match error {
        Error::Damaged => msg!(unreadable_damaged),
        Error::Newer(Form::SavedGame) => msg!(unreadable_newer, form = "game"),
        Error::Newer(Form::GameCode) => msg!(unreadable_newer, form = "code"),
        Error::Newer(Form::Export) => msg!(unreadable_newer, form = "export"),
        Error::Mistyped => msg!(unreadable_mistyped),
        Error::CodeSymbol(symbol) => msg!(unreadable_symbol, symbol = symbol.to_string()),
        Error::NotKept => msg!(unreadable_not_kept),
        Error::NotOver => msg!(challenge_refused, why = "not_over"),
        Error::NothingToBeat => msg!(challenge_refused, why = "first_cell"),
        Error::TooManyMoves => msg!(challenge_refused, why = "too_long"),
        Error::NoRival => msg!(challenge_refused, why = "no_rival"),
        Error::Json(column) => msg!(unreadable_json, column = *column),
        Error::NotExported => msg!(unreadable_not_exported),
        Error::Line { number, cause: why } => {
            msg!(unreadable_line, line = *number, cause = cause(why))
        }
        Error::InSet { number, cause: why } => {
            msg!(unreadable_in_set, game = *number, cause = cause(why))
        }
        Error::NoSafeCell => msg!(read_no_safe_cell),
        Error::Invalid(cause) | Error::NeedsLegend { cause, .. } => cause.clone(),
    }
}

/// The counts of an import, as a sentence.
pub fn import_counts(report: &Report<Phrase>) -> Phrase {
    let clauses = [
        Some(msg!(import_added, games = report.added)),
        (report.updated > 0).then(|| msg!(import_updated, games = report.updated)),
        (report.known > 0).then(|| msg!(import_known, games = report.known)),
        (!report.skipped.is_empty()).then(|| msg!(import_skipped, files = report.skipped.len())),
    ];
    let clauses = clauses.into_iter().flatten().collect();
    let clause = Phrase::joined(clauses, |first, second| msg!(import_clauses, first, second));
    let learning = report.has_learning.then(|| msg!(import_learning));
    Phrase::sentences([msg!(store_sentence, clause)].into_iter().chain(learning))
}

/// What an import did, with the first few files that there is something to say about. It is an
/// error if it took no game.
///
/// # Errors
/// The sentences that say why.
pub fn imported(report: &Report<Phrase>) -> Result<Phrase, Phrase> {
    const NAMED: usize = 3;
    let about = |it: &Remark<Phrase>| {
        msg!(store_file_and_clause, file = &*it.file, clause = it.text.clone())
    };
    let skipped =
        |it: &Remark<Phrase>| msg!(import_skipped_file, file = &*it.file, cause = it.text.clone());
    let (opening, others) = match &report.skipped[..] {
        others if !report.found_nothing() => (import_counts(report), others),
        [first, others @ ..] => (msg!(import_nothing, cause = about(first)), others),
        [] => (msg!(import_nothing, cause = msg!(import_no_games)), &[][..]),
    };
    let named = others.iter().map(skipped).chain(report.notes.iter().map(about)).take(NAMED);
    let files = (others.len() + report.notes.len()).saturating_sub(NAMED);
    let more = (files > 0).then(|| msg!(import_more_files, files));
    let told = Phrase::sentences([opening].into_iter().chain(named).chain(more));
    if report.found_nothing() { Err(told) } else { Ok(told) }
}

/// What an export to `file` did.
pub fn exported(Exported { games, shown }: Exported, file: &str) -> Phrase {
    let shown = (shown > 0).then(|| msg!(export_shows_mines, games = shown));
    Phrase::sentences([msg!(export_done, games, file)].into_iter().chain(shown))
}

/// How many games came out of a damaged store, and how many did not.
pub fn recovered(&Recovered { games, lost, .. }: &Recovered) -> Phrase {
    let lost = (lost > 0).then(|| msg!(store_lost, games = lost));
    Phrase::sentences([msg!(store_recovered, games)].into_iter().chain(lost))
}

/// That one game is now in `file`.
pub fn written(format: surefoot_records::GameFile, file: &str) -> Phrase {
    match format {
        surefoot_records::GameFile::Code => msg!(code_written, file),
        _ => msg!(replay_written, file),
    }
}
