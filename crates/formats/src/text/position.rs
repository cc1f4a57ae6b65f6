//! Positions as tables: what a player sees, and the total of mines.
//!
//! The solver does not trust flags, so the one doubt that changes an answer is which symbol, if any,
//! is an open zero.

use surefoot_rules::{Edges, Position};
use surefoot_solver::{Budget, analyse};
use surefoot_words::{Phrase, msg};

use super::cut::{self, Reading, Surroundings};
use super::lines::{lines, rows};
use super::table::{Alphabet, Blanks, Table};
use super::total::{self, Total, cut_in, total_in};
use crate::legend::{Legend, Meaning, Symbol};
use crate::{Error, Format, LoadedPosition, Place, Remedy};

const ZERO: Meaning = Meaning::Number(0);
/// Line mode's sign for the fatal mine. In a table with no labels it is more likely a slip.
const FATAL: Symbol = Symbol::Char('@');

/// What a symbol usually means.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Usual {
    Only(Meaning),
    OrZero(Meaning),
    /// A flag beside another symbol for hidden cells, and otherwise hidden.
    FlagOrHidden,
}

fn usual(symbol: Symbol) -> Option<Usual> {
    Some(match symbol {
        Symbol::Number(count @ 0..=8) => Usual::Only(Meaning::Number(count as u8)),
        Symbol::Number(-1) => Usual::Only(Meaning::Hidden),
        Symbol::Number(_) => return None,
        Symbol::Blank => Usual::OrZero(Meaning::Hidden),
        Symbol::Char(c) if "#?HhUu█▓▒▪▣❓❔".contains(c) => {
            Usual::Only(Meaning::Hidden)
        }
        Symbol::Char(c) if ".·•∙_-~EeOo■□▢░◻◼◽◾⬜⬛🔲🔳🟦🟩🟫🟨🟧🟪".contains(c) => {
            Usual::OrZero(Meaning::Hidden)
        }
        Symbol::Char(c) if "Ff!P@⚑⚐►▶🚩🏴⛳💣💥❌".contains(c) => {
            Usual::Only(Meaning::Flag)
        }
        Symbol::Char('B' | 'b') => Usual::OrZero(Meaning::Flag),
        Symbol::Char('X' | 'x' | '*' | 'M' | 'm' | '+') => Usual::FlagOrHidden,
        Symbol::Char(_) => return None,
    })
}

/// Whether Surefoot's own notation gives `symbol` this `meaning`.
fn is_own(symbol: Symbol, meaning: Meaning) -> bool {
    match (symbol, meaning) {
        (Symbol::Char(c), Meaning::Hidden) => ".#?Hh".contains(c),
        (Symbol::Char(c), Meaning::Flag) => "Ff".contains(c),
        (symbol, _) => matches!(symbol, Symbol::Number(0..)),
    }
}

pub(super) fn alphabet(format: Format, legend: &Legend) -> Alphabet<'_> {
    let allowed = "position";
    Alphabet { format, is_usual: |symbol| usual(symbol).is_some(), allowed, legend }
}

/// Reads the one position in `text`, which must say what its total is. `mines` overrides its total.
pub(super) fn read(
    text: &str,
    mines: Option<usize>,
    legend: &Legend,
) -> Result<LoadedPosition, Error> {
    let mut cuts = lines(text).filter_map(cut_in).peekable();
    let is_unknown = cuts.peek().is_some() && mines.is_none();
    let cut = total::edges(cuts.flat_map(Edges::names)).filter(|cut| cut.any() || is_unknown);
    read_table(text, mines, cut, legend)
}

pub(super) fn read_without_total(text: &str, legend: &Legend) -> Result<LoadedPosition, Error> {
    read_table(text, None, Some(Edges::default()), legend)
}

/// With a `cut`, even of no edge, the total is unknown.
fn read_table(
    text: &str,
    mines: Option<usize>,
    cut: Option<Edges>,
    legend: &Legend,
) -> Result<LoadedPosition, Error> {
    let alphabet = alphabet(Format::Position, legend);
    let with_total = |table: &Table, Surroundings { size, is_labelled }| {
        let refuse = |place, cause: Phrase| Format::Position.error(place, cause);
        if let Some(at) =
            table.cells.iter().position(|&index| table.symbols[usize::from(index)] == FATAL)
            && !is_labelled
            && legend.get(FATAL).is_none()
        {
            return Err(alphabet.unknown(table.place(at), "@"));
        }
        let given = if mines.is_some() { mines } else { total::stated(text)? };
        if let Some(size) = size.filter(|size| {
            size.sides.is_none() && (cut.is_some() || given.is_some() && size.mines != given)
        }) {
            return Err(refuse(Place::At(size.line, 1), msg!(read_stray_line)));
        }
        if let Some(cut) = cut {
            return interpret(table, Total::Unknown(cut), alphabet);
        }
        let (total, line) = match given.or(size.and_then(|size| size.mines)) {
            Some(total) => (Total::All(total), None),
            None => total::mentioned(text)
                .map(|(total, line)| (total, Some(line)))
                .ok_or_else(|| refuse(table.place(0), msg!(read_no_total)))?,
        };
        let mut reading = interpret(table, total, alphabet)?;
        let mines = reading.value.mines();
        reading.notes.extend(line.map(|line| msg!(read_total_by, line, mines)));
        Ok(reading)
    };
    let rows = rows(text).filter(|&line| total_in(line).is_none() && cut_in(line).is_none());
    // Some chats put an empty line after every line.
    let filled = rows.clone().filter(|line| !line.is_blank() && !line.has_word(legend));
    let is_double_spaced = filled.clone().nth(2).is_some()
        && filled.clone().zip(filled.skip(1)).all(|(row, next)| row.number + 2 == next.number);
    let rows = rows.filter(|line| !(is_double_spaced && line.text.is_empty()));
    let found = cut::find(rows, alphabet, &with_total)?;
    if let Some((line, _)) = found.others {
        let cause = msg!(read_more_rows);
        return Err(Format::Position.error(Place::At(line, 1), cause));
    }
    Ok(found.reading.into())
}

impl From<Reading<Position>> for LoadedPosition {
    fn from(reading: Reading<Position>) -> Self {
        Self { position: reading.value, notes: reading.notes }
    }
}

/// How well a legend explains the numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Fit {
    Well,
    /// Only with a wrong flag, or with two symbols for hidden cells.
    Poorly,
    Not,
}

/// A table under one legend.
struct Candidate {
    meanings: Vec<Meaning>,
    position: Position,
    fit: Fit,
}

/// Gives each symbol the one of its usual meanings under which the numbers add up.
pub(super) fn interpret(
    table: &Table,
    total: Total,
    alphabet: Alphabet,
) -> Result<Reading<Position>, Error> {
    let Alphabet { format, legend, .. } = alphabet;
    let options = table.symbols.iter().map(|&symbol| match legend.get(symbol) {
        Some(Meaning::Mine) => Usual::Only(Meaning::Flag),
        Some(Meaning::Safe) => Usual::Only(Meaning::Hidden),
        Some(meaning) => Usual::Only(meaning),
        None if table.has(FATAL) && usual(symbol) == Some(Usual::FlagOrHidden) => {
            Usual::Only(Meaning::Flag)
        }
        None => usual(symbol).unwrap_or(Usual::Only(Meaning::Hidden)),
    });
    let options: Vec<Usual> = options.collect();
    let has_zero = options.contains(&Usual::Only(ZERO));
    let zeros =
        (0..options.len()).filter(|&index| !has_zero && matches!(options[index], Usual::OrZero(_)));
    let mut candidates: Vec<Candidate> = [None]
        .into_iter()
        .chain(zeros.map(Some))
        .filter_map(|zero| Candidate::new(table, &options, zero, total))
        .collect();
    let has_rivals = candidates.len() > 1;
    if has_rivals {
        for candidate in candidates.iter_mut().filter(|it| it.fit != Fit::Not) {
            let budget = Budget::new(Budget::default().work() / 16);
            if analyse(&candidate.position, &budget).is_err() {
                candidate.fit = Fit::Not;
            }
        }
        candidates.sort_by_key(|it| it.fit as u8);
    }
    let mut candidates = candidates.into_iter();
    let Some(Candidate { meanings, position, fit }) = candidates.next() else {
        let at = table
            .cells
            .iter()
            .position(|&index| table.symbols[usize::from(index)] == Symbol::Blank);
        return Err(format.error(table.place(at.unwrap_or(0)), msg!(read_empty_cell)));
    };
    if let Some((at, inner)) = table.inside_margin(legend) {
        // Zeros and flags have numbers beside them that bear them out.
        let mut beside = position.codes().iter().skip(1).step_by(table.grid.cols());
        let are_cells = meanings[at] != Meaning::Hidden
            && fit == Fit::Well
            && beside.any(|&code| code < Position::HIDDEN);
        if !are_cells && (0..meanings.len()).any(|it| it != at && meanings[it] == Meaning::Hidden) {
            let reading = interpret(&inner, total, alphabet)?;
            if reading.adds_up {
                return Ok(reading.inside(table.symbols[at]));
            }
        }
    }
    let is_told = |symbol, meaning| !is_own(symbol, meaning) && legend.get(symbol).is_none();
    let is_foreign =
        table.symbols.iter().zip(&meanings).any(|(&symbol, &meaning)| is_told(symbol, meaning));
    if let Some(rival) = candidates.next()
        && let Some(at) =
            (0..meanings.len()).find(|&at| (meanings[at] == ZERO) != (rival.meanings[at] == ZERO))
    {
        let symbol = table.symbols[at];
        let is_tie = fit == rival.fit && fit != Fit::Not;
        if is_tie || is_foreign && fit == Fit::Poorly && !meanings.contains(&ZERO) {
            let other = if meanings[at] == ZERO { rival.meanings[at] } else { meanings[at] };
            return Err(table.doubt(format, symbol, [ZERO, other]));
        }
        if is_foreign && fit == Fit::Not && !table.has(Symbol::Blank) {
            let cause = msg!(read_no_legend, symbol = symbol.to_string());
            return Err(format.refusal(cause).with_remedy(Remedy::Legend(format!("{symbol}=0"))));
        }
    }
    let is_signed = |symbol, meaning| {
        is_told(symbol, meaning)
            || has_rivals && matches!(symbol, Symbol::Char(_)) && legend.get(symbol).is_none()
    };
    Ok(Reading {
        value: position,
        adds_up: fit != Fit::Not,
        is_complete: meanings.contains(&ZERO) && meanings.contains(&Meaning::Hidden),
        notes: table.note(&meanings, is_signed).into_iter().collect(),
    })
}

impl Candidate {
    /// The table with the symbol at index `zero` as an open zero, unless that is no usual legend.
    fn new(table: &Table, options: &[Usual], zero: Option<usize>, total: Total) -> Option<Self> {
        let meaning = |(index, option): (usize, &Usual)| match *option {
            _ if Some(index) == zero => ZERO,
            Usual::Only(meaning) | Usual::OrZero(meaning) => meaning,
            Usual::FlagOrHidden => Meaning::Flag,
        };
        let mut meanings: Vec<Meaning> = options.iter().enumerate().map(meaning).collect();
        let count =
            |index: usize| table.cells.iter().filter(|&&cell| usize::from(cell) == index).count();
        if !meanings.contains(&Meaning::Hidden) {
            let covers = (0..options.len()).filter(|&index| options[index] == Usual::FlagOrHidden);
            if let Some(commonest) = covers.max_by_key(|&index| count(index)) {
                meanings[commonest] = Meaning::Hidden;
            }
        }
        // A question mark may stand beside any other symbol for hidden cells.
        let hidden = (0..options.len()).filter(|&index| meanings[index] == Meaning::Hidden);
        let kinds =
            hidden.clone().filter(|&index| table.symbols[index] != Symbol::Char('?')).count();
        let is_blank = |index: usize| {
            table.symbols[index] == Symbol::Blank && options[index] != Usual::Only(Meaning::Hidden)
        };
        let may_hide =
            matches!(table.blanks, Blanks::Fields | Blanks::Framed) && hidden.clone().count() == 1;
        if hidden.clone().any(is_blank) && !may_hide
            || zero.is_some_and(|zero| !is_blank(zero)) && hidden.count() == 0
        {
            return None;
        }
        let code = |&index: &u8| match meanings[usize::from(index)] {
            Meaning::Number(count) => count,
            Meaning::Flag => Position::FLAGGED,
            _ => Position::HIDDEN,
        };
        let codes: Vec<u8> = table.cells.iter().map(code).collect();
        let flags = codes.iter().filter(|&&code| code == Position::FLAGGED).count();
        let position = total.give(Position::from_codes(table.grid, 0, codes).ok()?, flags);
        let fit = match fit(&position, zero.is_some()) {
            Fit::Well if kinds > 1 || position.total().is_some_and(|total| flags > total) => {
                Fit::Poorly
            }
            fit => fit,
        };
        Some(Self { meanings, position, fit })
    }
}

/// Checks each number against its own neighbours. A zero that is only `guessed` must also have
/// opened them all, as it does in play.
fn fit(position: &Position, guessed: bool) -> Fit {
    let (grid, codes) = (position.grid(), position.codes());
    let mut fit = Fit::Well;
    let mut covered = 0;
    for (index, &count) in codes.iter().enumerate() {
        if count >= Position::HIDDEN {
            covered += 1;
            continue;
        }
        let (mut hidden, mut flags) = (0, 0);
        grid.neighbours(grid.cell(index)).for_each(|cell| {
            hidden += u8::from(codes[grid.index(cell)] == Position::HIDDEN);
            flags += u8::from(codes[grid.index(cell)] == Position::FLAGGED);
        });
        let is_on_cut = position.cut().any() && position.is_on_cut(grid.cell(index));
        if count > hidden + flags && !is_on_cut || guessed && count == 0 && hidden + flags > 0 {
            return Fit::Not;
        }
        fit = if flags > count { Fit::Poorly } else { fit };
    }
    if position.mines() > covered { Fit::Not } else { fit }
}
