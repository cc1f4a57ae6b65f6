//! Whether a table was cut out of its text a row short or a row long.

use surefoot_rules::Grid;
use surefoot_words::msg;

use super::Block;
use crate::text::lines::{Line, is_separator};
use crate::text::size::{Size, numbers};
use crate::text::table::{Alphabet, Table};
use crate::{Error, Place};

impl<'a> Block<'a> {
    /// Why `table` may have a row too few or too many.
    pub(in crate::text) fn doubtful_edge(
        &self,
        table: &Table,
        alphabet: Alphabet,
    ) -> Option<Error> {
        let refuse = |line, cause| alphabet.format.error(Place::Line(line), cause).made_final();
        let with_words = || {
            let mut neighbours = self.above.into_iter().chain(self.below);
            let line = neighbours.find(|&line| self.holds_row(line, table.grid, alphabet))?;
            Some(refuse(line.number, msg!(read_row_with_words)))
        };
        let spacer = || {
            let &line = self.spacers.iter().find(|line| table.lines.contains(line))?;
            Some(refuse(line, msg!(read_gap)))
        };
        self.mistyped_row(table.grid.cols(), alphabet).or_else(with_words).or_else(spacer)
    }

    /// Whether a line with words starts or ends with a row's worth of cells.
    fn holds_row(&self, line: Line<'a>, grid: Grid, alphabet: Alphabet) -> bool {
        /// Enough rows to show how wide they are written, with any labels.
        const SAMPLE: usize = 8;
        let rows = self.rows.iter().take(SAMPLE);
        let written = rows.clone().map(|&row| alphabet.split(row, false).count()).max();
        let is_width = |width: usize| width > 1 && (width == grid.cols() || Some(width) == written);
        let row_in = |parts: &mut dyn Iterator<Item = &'a str>| {
            let (mut width, mut start, mut end) = (0, usize::MAX, 0);
            while !is_width(width) {
                let part = Line { text: parts.next().filter(|_| width < grid.cols() + 2)?, ..line };
                let are_cells = !part.has_word(alphabet.legend)
                    && alphabet.split(part, false).all(|text| alphabet.is_cell(text));
                width += match alphabet.is_cell(part.text) {
                    true => 1,
                    false => are_cells.then(|| part.text.chars().count())?,
                };
                let at = line.start_of(part.text);
                (start, end) = (start.min(at), end.max(at + part.text.len()));
            }
            Some(&line.text[start..end])
        };
        // A title's size, number or ornament may be as wide as a row by chance.
        let is_title = |text: &str| {
            let mut packed = rows.clone().flat_map(|row| row.tokens()).filter(|it| it.len() > 1);
            let is_new = !packed.any(|token| token.contains(|c| text.contains(c)));
            let is_named =
                line.text[..line.start_of(text)].trim_end().ends_with(char::is_alphabetic);
            let size = numbers(Line { text, ..line }).and_then(|it| Size::new(line.number, &it));
            if text.parse::<f64>().is_ok() && !text.starts_with('0') {
                is_named || is_new && !line.text.contains(['<', '(', '/'])
            } else if text.chars().all(|c| "#*-_~+".contains(c)) {
                is_new && self.above.is_some_and(|it| it.number == line.number)
                    || line.text.matches(text).count() > 1
            } else {
                size.is_some_and(|size| size.sides.is_some() && size.fits(grid))
            }
        };
        let parts =
            line.text.split(|c| u8::try_from(c).is_ok_and(is_separator) || ":<>()/".contains(c));
        let parts = parts.filter(|part| !part.is_empty());
        // The words may also follow with no space, as in `...# why?`.
        let joined = parts.clone().next().and_then(|part| {
            let (row, rest) = part.split_at(part.char_indices().nth(grid.cols())?.0);
            let is_remark = |c: char| (c.is_alphabetic() || "#-".contains(c)) && !row.ends_with(c);
            (rest.starts_with(is_remark) && !row.contains(char::is_lowercase)).then_some(row)
        });
        let runs =
            [row_in(&mut joined.into_iter()), row_in(&mut parts.clone()), row_in(&mut parts.rev())];
        // In a spreadsheet's row, empty fields may be cells too.
        let fields = line.text.trim_start_matches('|').split([',', ';', '\t', '|']).map(str::trim);
        let cells = fields.take(grid.cols()).take_while(|text| alphabet.is_cell(text));
        runs.into_iter().flatten().any(|text| !is_title(text))
            || grid.cols() > 1
                && cells.clone().count() == grid.cols()
                && (line.text.starts_with('|') || cells.clone().any(|it| !it.is_empty()))
    }

    /// The fault in a neighbour that passed for words, but is as wide as the rows and largely cells.
    fn mistyped_row(&self, cols: usize, alphabet: Alphabet) -> Option<Error> {
        let fault = |line: Option<Line>, most_faults: usize| {
            let line = line?;
            let cells: Vec<&str> = alphabet.split(line, false).take(cols + 2).collect();
            let mut faults = cells.iter().zip(1..).filter(|(text, _)| !alphabet.is_cell(text));
            let (text, number) = faults.next()?;
            ((cols..=cols + 1).contains(&cells.len()) && faults.count() < most_faults)
                .then(|| alphabet.unknown(Place::At(line.number, number), text))
        };
        // In a spreadsheet's row, empty fields may be cells too.
        let in_fields = |line: Option<Line>| {
            let line = line?;
            let fields = line.text.split([',', ';', '\t']).map(str::trim).take(cols + 1);
            let (cells, faults): (Vec<_>, Vec<_>) =
                fields.zip(1..).partition(|(text, _)| alphabet.is_cell(text));
            let &(text, number) = faults.first()?;
            let filled = cells.iter().filter(|(text, _)| !text.is_empty()).count();
            (cells.len() + faults.len() == cols && filled > faults.len())
                .then(|| alphabet.unknown(Place::At(line.number, number), text))
        };
        fault(self.above, (cols - 1) / 3)
            .or_else(|| fault(self.below, cols / 2))
            .or_else(|| in_fields(self.above).or_else(|| in_fields(self.below)))
    }
}
