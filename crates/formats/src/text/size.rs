//! Bare numbers above a table: its size, its total of mines, or both.

use surefoot_rules::Grid;

use super::lines::Line;

#[derive(Debug, Clone, Copy)]
pub(super) struct Size {
    /// The number of the last line that states it.
    pub line: usize,
    /// Rows and columns, in either order.
    pub sides: Option<[usize; 2]>,
    pub mines: Option<usize>,
}

impl Size {
    /// What one, two or three `numbers` would state.
    pub(super) fn new(line: usize, numbers: &[usize]) -> Option<Self> {
        let (sides, mines) = match *numbers {
            [mines] => (None, Some(mines)),
            [one @ (1..), other @ (1..)] => (Some([one, other]), None),
            [one @ (1..), other @ (1..), mines] => (Some([one, other]), Some(mines)),
            _ => return None,
        };
        Some(Self { line, sides, mines })
    }

    pub(super) fn fits(self, grid: Grid) -> bool {
        let (rows, cols) = grid.into();
        self.sides.is_none_or(|sides| sides == [rows, cols] || sides == [cols, rows])
            && self.mines.is_none_or(|mines| mines <= grid.len())
    }
}

/// The numbers of a line such as `9 9 10` or `9x9`, which holds up to three and nothing else.
pub(super) fn numbers(line: Line) -> Option<Vec<usize>> {
    let parts = line
        .tokens()
        .filter(|&token| !token.eq_ignore_ascii_case("x") || line.tokens().nth(4).is_none());
    let parts = parts
        .flat_map(|token| token.split_terminator(['x', 'X']))
        .filter(|part| !part.is_empty())
        .take(4);
    let number =
        |part: &str| part.parse().ok().filter(|_| part == "0" || !part.starts_with(['0', '+']));
    let is_digit = |c: char| c.is_ascii_digit();
    let numbers: Vec<usize> = parts.map(number).collect::<Option<_>>()?;
    let is_bare = line.tokens().next()?.starts_with(is_digit)
        && line.tokens().next_back()?.ends_with(is_digit);
    (is_bare && numbers.len() < 4).then_some(numbers)
}
