//! Cells, numbers and chances, in words.

use surefoot_rules::Cell;
use surefoot_solver::proof::Clue;

/// The longest step. With a page number before it, it fills two lines of a terminal.
pub(super) const LONGEST: usize = 150;

/// Small counts are spelt out, so that they are not mistaken for the numbers on the board.
pub(super) fn count(n: usize) -> String {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(n).map_or_else(|| n.to_string(), |&word| word.to_owned())
}

/// `one` or `many`, as `n` asks.
pub(super) fn plural<'a>(n: usize, one: &'a str, many: &'a str) -> &'a str {
    if n == 1 { one } else { many }
}

/// "one mine", "two mines".
pub(super) fn counted(n: usize, noun: &str) -> String {
    format!("{} {noun}{}", count(n), plural(n, "", "s"))
}

/// "a, b and c".
fn series(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "the 1 at row 3, column 4".
pub(super) fn number(clue: &Clue) -> String {
    format!("the {} at {}", clue.count, clue.cell)
}

/// Ways to name some numbers, the fullest first.
pub(super) fn numbers(clues: &[Clue]) -> [String; 3] {
    let cells: Vec<Cell> = clues.iter().map(|clue| clue.cell).collect();
    let listed = format!("the numbers at {}", list_cells(&cells));
    let near = clues.first().map(|clue| format!(" near {}", clue.cell)).unwrap_or_default();
    let vague = format!("the {}{near}", counted(clues.len(), "number"));
    match clues {
        [_] | [_, _] | [_, _, _] => {
            [series(&Vec::from_iter(clues.iter().map(number))), listed, vague]
        }
        _ => [listed.clone(), listed, vague],
    }
}

/// Names cells briefly.
///
/// ```
/// use surefoot_play::advice::list_cells;
/// use surefoot_rules::Cell;
///
/// let cells = [(0, 3), (0, 4), (0, 5), (2, 0)].map(Cell::from);
/// assert_eq!(list_cells(&cells), "row 1, columns 4 to 6; row 3, column 1");
/// ```
pub fn list_cells(cells: &[Cell]) -> String {
    let by_row = groups(
        cells,
        |cell| (cell.row(), cell.col()),
        |row, cols| format!("row {}, {}", row + 1, runs("column", cols)),
    );
    let by_column = groups(
        cells,
        |cell| (cell.col(), cell.row()),
        |col, rows| format!("{}, column {}", runs("row", rows), col + 1),
    );
    let groups = if by_column.len() < by_row.len() { by_column } else { by_row };
    groups.join(if cells.len() == 2 { " and " } else { "; " })
}

/// One phrase for each row or column, which `key` puts first.
fn groups(
    cells: &[Cell],
    key: fn(&Cell) -> (usize, usize),
    phrase: fn(usize, &[usize]) -> String,
) -> Vec<String> {
    let mut places: Vec<(usize, usize)> = cells.iter().map(key).collect();
    places.sort_unstable();
    places.dedup();
    let lines = places.chunk_by(|a, b| a.0 == b.0);
    lines.map(|line| phrase(line[0].0, &Vec::from_iter(line.iter().map(|it| it.1)))).collect()
}

/// "columns 1, 2 and 4 to 6", from places counted from 0.
fn runs(noun: &str, places: &[usize]) -> String {
    let items = places.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{} to {}", first + 1, last + 1)],
        _ => run.iter().map(|place| (place + 1).to_string()).collect(),
    });
    format!("{noun}{} {}", plural(places.len(), "", "s"), series(&Vec::from_iter(items)))
}

/// The first of `texts` that fits in `room`, or else the last.
pub(super) fn fitting(room: usize, texts: impl IntoIterator<Item = String>) -> String {
    let mut chosen = String::new();
    for text in texts {
        chosen = text;
        if chosen.len() <= room {
            break;
        }
    }
    chosen
}
