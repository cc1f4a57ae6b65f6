use surefoot_rules::Cell;

/// What a press in progress would do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Preview {
    /// It would open this cell.
    Cell(Cell),
    /// It would chord this cell.
    Chord(Cell),
    /// It is a hold, which will change this cell's mark.
    Flag(Cell),
}

impl Preview {
    /// Whether `cell` sinks under the press.
    pub fn covers(self, cell: Cell) -> bool {
        match self {
            Self::Cell(at) => at == cell,
            Self::Chord(at) => at.distance(cell) <= 1,
            Self::Flag(_) => false,
        }
    }
}
