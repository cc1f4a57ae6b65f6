//! Boards as tables: `plain`, `codes`, and layouts in any usual notation.

use surefoot_rules::{Cover, Layout};
use surefoot_words::msg;

use super::cut::{self, Found, Reading, Surroundings};
use super::lines::rows;
use super::table::{Alphabet, Blanks, Table};
use crate::legend::Meaning::{Mine, Number, Safe};
use crate::legend::{Legend, Meaning, Symbol};
use crate::{Board, Error, Format, Loaded, Place};

/// What an open cell adds to its code.
const OPEN: u8 = 10;
/// What a flagged cell adds to its code.
const FLAGGED: u8 = 20;

/// What a symbol other than a count or a code usually means, the likeliest first.
fn usual(symbol: Symbol) -> &'static [Meaning] {
    match symbol {
        Symbol::Number(-1) => &[Mine],
        Symbol::Char(c) if "*@MmXxFf¤✱✹☼●⚑💣💥🚩❌".contains(c) => &[Mine],
        Symbol::Char(c) if ".·_-~?EeHh".contains(c) => &[Safe],
        Symbol::Char('B' | 'b') => &[Mine, Number(0)],
        Symbol::Char(c) if "#+•Oo■□▢█▓▒░◻◼◽◾⬜⬛🔲🔳🟦🟩🟫🟨🟧🟪🟥".contains(c) => {
            &[Mine, Safe]
        }
        _ => &[],
    }
}

fn is_own(symbol: Symbol, meaning: Meaning) -> bool {
    matches!(
        (symbol, meaning),
        (Symbol::Char('X' | 'x' | '*'), Mine)
            | (Symbol::Char('.'), Safe)
            | (Symbol::Number(_), Number(_))
    )
}

pub(super) fn alphabet(format: Format, legend: &Legend) -> Alphabet<'_> {
    Alphabet {
        format,
        is_usual: |symbol| matches!(symbol, Symbol::Number(0..=29)) || !usual(symbol).is_empty(),
        allowed: "board",
        legend,
    }
}

pub(super) fn read(text: &str, legend: &Legend) -> Result<Loaded, Error> {
    let alphabet = alphabet(Format::Table, legend);
    let with_total = |table: &Table, Surroundings { size, .. }| {
        let reading = interpret(table, alphabet)?;
        let mines = reading.value.replay.layout.as_ref().map_or(0, Layout::mines);
        match size.and_then(|size| Some((size.line, size.mines.filter(|&it| it != mines)?))) {
            Some((line, stated)) => {
                let cause = msg!(read_other_total, stated, mines);
                Err(Format::Table.error(Place::At(line, 1), cause))
            }
            None => Ok(reading),
        }
    };
    let lines = rows(text);
    let mut found = cut::find(lines.clone(), alphabet, &with_total);
    let is_plain = |found: &Found<Loaded>| found.reading.notes.is_empty();
    if !found.as_ref().is_ok_and(|found| is_plain(found) || found.others.is_none()) {
        let mut later = lines
            .clone()
            .skip_while(|line| line.is_blank() || line.has_word(legend))
            .skip_while(|line| !line.is_empty());
        // Where the counts add up only across it, an empty line was a slip and ended nothing.
        if let Some(next) = later.find(|line| !line.is_blank() && !line.has_word(legend)) {
            let whole = cut::find(lines.filter(|line| !line.is_empty()), alphabet, &with_total);
            found = match (found, whole) {
                (Err(_), Ok(whole)) => Ok(whole),
                (Ok(_), Ok(whole)) if is_plain(&whole) => Ok(whole),
                (found, _) => found.map_err(|error| match error.remedy() {
                    Some(_) => error,
                    None => error.adding(msg!(read_another_board, line = next.number)),
                }),
            };
        }
    }
    let Found { reading, others } = found?;
    Ok(Loaded { notes: reading.notes, ..reading.value }
        .first_of(1 + others.map_or(0, |(_, count)| count)))
}

/// The meanings that each of a table's symbols may have.
fn options(table: &Table, legend: &Legend) -> Vec<Vec<Meaning>> {
    let has = |signs: &str| signs.chars().any(|sign| table.has(Symbol::Char(sign)));
    let highest = table
        .symbols
        .iter()
        .filter_map(|it| if let Symbol::Number(n @ 0..) = it { Some(*n) } else { None })
        .max();
    let is_binary = highest == Some(1) && table.symbols.len() == 2 && table.has(Symbol::Number(0));
    let of = |&symbol: &Symbol| match (legend.get(symbol), symbol) {
        (Some(Meaning::Flag), _) => vec![Mine],
        (Some(Meaning::Hidden), _) => vec![Safe],
        (Some(meaning), _) => vec![meaning],
        // With no other count, 0 may be any safe cell, and then 1 a mine.
        (_, Symbol::Number(0)) if highest == Some(0) => vec![Number(0), Safe],
        (_, Symbol::Number(0)) if is_binary => vec![Safe],
        (_, Symbol::Number(1)) if is_binary => vec![Mine],
        (_, Symbol::Number(code @ 0..)) => vec![Number(code as u8)],
        (_, Symbol::Blank) if table.has(Symbol::Number(0)) => vec![],
        (_, Symbol::Blank) if highest.is_some() => vec![Number(0)],
        (_, Symbol::Blank) if table.blanks == Blanks::Framed => vec![Safe],
        (_, Symbol::Blank) if table.blanks != Blanks::Ragged && table.grid.rows() > 1 => vec![Safe],
        // A lost game in line mode has x for a wrong flag.
        (_, Symbol::Char('x')) if has("@") => vec![Safe],
        // Flags among hidden cells are a position, whose other mines are unknown.
        (_, Symbol::Char('F' | 'f' | '⚑' | '🚩')) if has(".·_-~?EeHh#") && !has("*@💣💥") =>
        {
            vec![]
        }
        _ => usual(symbol).to_vec(),
    };
    table.symbols.iter().map(of).collect()
}

/// Gives each symbol the one of its usual meanings under which the counts add up. Of several such
/// legends, that with the fewest symbols of one meaning is taken.
pub(super) fn interpret(table: &Table, alphabet: Alphabet) -> Result<Reading<Loaded>, Error> {
    /// More legends than this come only from a jumble of symbols.
    const MOST_LEGENDS: usize = 16;
    let Alphabet { format, legend, .. } = alphabet;
    if let Some((at, inner)) = table.inside_margin(legend)
        && table.symbols[at] != Symbol::Char('*')
        && let Ok(reading) = interpret(&inner, alphabet)
        && reading.is_complete
        && reading.value.replay.layout.as_ref().is_some_and(|layout| layout.mines() > 0)
    {
        return Ok(reading.inside(table.symbols[at]));
    }
    let options = options(table, legend);
    let place_of = |index: usize| {
        table.place(table.cells.iter().position(|&it| usize::from(it) == index).unwrap_or(0))
    };
    let refuse = |index: usize| match table.symbols[index] {
        Symbol::Blank => format.error(place_of(index), msg!(read_empty_cell)),
        symbol => alphabet.unknown(place_of(index), &symbol.to_string()).made_tentative(),
    };
    let mut legends: Vec<Vec<Meaning>> = vec![Vec::new()];
    for (index, meanings) in options.iter().enumerate() {
        let longer = legends
            .iter()
            .flat_map(|start| meanings.iter().map(|&meaning| [&start[..], &[meaning]].concat()));
        legends = longer.collect();
        if legends.is_empty() || legends.len() > MOST_LEGENDS {
            return Err(refuse(index));
        }
    }
    let is_told = |symbol, meaning| !is_own(symbol, meaning) && legend.get(symbol).is_none();
    let first_told = |meanings: &[Meaning]| {
        (0..meanings.len()).find(|&at| is_told(table.symbols[at], meanings[at]))
    };
    let is_mine = |meaning: &Meaning| matches!(meaning, Mine | Number(9 | 19 | 29));
    let repeats = |meanings: &[Meaning]| {
        (0..meanings.len()).filter(|&at| meanings[..at].contains(&meanings[at])).count()
    };
    legends.sort_by_key(|meanings| (first_told(meanings).is_some(), repeats(meanings)));

    let (mut best, mut first_error) = (None::<(Vec<Meaning>, Loaded)>, None);
    for meanings in legends {
        if best.as_ref().is_some_and(|(best, _)| {
            first_told(best).is_none() || repeats(best) < repeats(&meanings)
        }) {
            break;
        }
        let blank = table
            .symbols
            .iter()
            .position(|&symbol| symbol == Symbol::Blank && legend.get(symbol).is_none());
        let spare_blank = blank.filter(|&blank| {
            meanings.iter().filter(|it| matches!(it, Safe | Number(0))).count() > 1
                && !is_mine(&meanings[blank])
        });
        // Symbols that are all mines or all safe are more likely a position, or no board at all.
        let is_mixed = meanings.iter().any(is_mine) && !meanings.iter().all(is_mine);
        let loaded = match spare_blank.or(first_told(&meanings).filter(|_| !is_mixed)) {
            Some(index) => Err(refuse(index)),
            None => load(table, &meanings, format),
        };
        match (loaded, &best) {
            (Ok(loaded), None) => best = Some((meanings, loaded)),
            (Ok(loaded), Some((other, earlier)))
                if loaded.replay.layout != earlier.replay.layout =>
            {
                let at = (0..meanings.len()).find(|&at| meanings[at] != other[at]).unwrap_or(0);
                return Err(table.doubt(format, table.symbols[at], [other[at], meanings[at]]));
            }
            (Ok(_), Some(_)) => {}
            (Err(error), _) => _ = first_error.get_or_insert(error),
        }
    }
    let (meanings, value) =
        best.ok_or_else(|| first_error.unwrap_or_else(|| alphabet.no_rows()))?;
    Ok(Reading {
        value,
        adds_up: !meanings.iter().all(is_mine),
        is_complete: meanings.iter().any(|it| matches!(it, Safe | Number(0 | OPEN..))),
        notes: table.note(&meanings, is_told).into_iter().collect(),
    })
}

/// The game that `table` shows under `meanings`, if its counts add up.
pub(super) fn load(table: &Table, meanings: &[Meaning], format: Format) -> Result<Loaded, Error> {
    let code = |meaning: &Meaning| match *meaning {
        Number(code) => Some(code),
        Mine => Some(Layout::MINE),
        _ => None,
    };
    let codes: Vec<Option<u8>> = meanings.iter().map(code).collect();
    let counts: Vec<Option<u8>> = codes.iter().map(|code| code.map(|code| code % OPEN)).collect();
    let count = |index: usize| counts[usize::from(table.cells[index])];
    let layout =
        Layout::from_fn(table.grid, |cell| count(table.grid.index(cell)) == Some(Layout::MINE));
    for (index, &actual) in layout.codes().iter().enumerate() {
        if let Some(given) = count(index).filter(|&given| given != actual) {
            let cause = msg!(read_wrong_count, given, mines = actual);
            return Err(format.error(table.place(index), cause));
        }
    }
    if codes.iter().flatten().all(|&code| code < OPEN) {
        return Ok(Board::new(layout).into());
    }
    let cover = |&index: &u8| match codes[usize::from(index)].unwrap_or(0) {
        ..OPEN => Cover::Hidden,
        OPEN..FLAGGED => Cover::Open,
        FLAGGED.. => Cover::Flag,
    };
    Ok(Loaded::part_way(layout, table.cells.iter().map(cover).collect()))
}
