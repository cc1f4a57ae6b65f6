use serde::{Deserialize, Serialize};
use surefoot_input::MouseEvent;
use surefoot_rules::{
    Action, Cell, Cover, Event, Grade, Layout, Move, Pointer, Position, Replay, Rules, Seed, Start,
};
use surefoot_words::{Phrase, msg};

/// What a file held.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Loaded {
    /// The game, always with its layout. A board has no events but the opening of its first cell.
    pub replay: Replay,
    /// Who made it, if it is a replay and not just a board.
    pub source: Option<Source>,
    /// The first cell that a board came with.
    pub first: Option<Cell>,
    /// The seed that a board came with.
    pub seed: Option<Seed>,
    /// The grade that a no-guess board came with.
    pub grade: Option<Grade>,
    /// Each press and release of a replay's buttons, and where the mouse was then.
    pub buttons: Vec<(MouseEvent, Pointer)>,
    /// How many boards the file holds. This is the first.
    pub boards: usize,
    /// What to tell the player, such as that the file held several boards.
    pub notes: Vec<Phrase>,
}

impl Loaded {
    pub(crate) fn new(replay: Replay) -> Self {
        Self {
            replay,
            source: None,
            first: None,
            seed: None,
            grade: None,
            buttons: Vec::new(),
            boards: 1,
            notes: Vec::new(),
        }
    }

    /// A game taken up at `covers`.
    pub(crate) fn part_way(layout: Layout, covers: Vec<Cover>) -> Self {
        let touched = covers.iter().any(|&cover| cover != Cover::Hidden);
        let mut replay = Replay::new(layout, Rules::default());
        replay.start = touched.then_some(Start { covers, elapsed_ms: 0 });
        Self::new(replay)
    }

    /// The same board, as the first of the file's `boards`.
    pub(crate) fn first_of(mut self, boards: usize) -> Self {
        self.boards = boards;
        if boards > 1 {
            self.notes.push(msg!(read_first_board, boards));
        }
        self
    }
}

/// The position that a file held.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LoadedPosition {
    /// What the player sees.
    pub position: Position,
    /// What to tell the player, such as which symbol was taken for hidden cells.
    pub notes: Vec<Phrase>,
}

impl From<Position> for LoadedPosition {
    fn from(position: Position) -> Self {
        Self { position, notes: Vec::new() }
    }
}

impl From<Board> for Loaded {
    fn from(Board { layout, first, seed, grade }: Board) -> Self {
        let mut replay = Replay::new(layout, Rules::default());
        replay
            .events
            .extend(first.map(|cell| Event { at_ms: 0, action: Action::Move(Move::Open(cell)) }));
        Self { first, seed, grade, ..Self::new(replay) }
    }
}

/// Where a replay comes from. Its text is [`printable`](crate::printable), and may be empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Source {
    /// `AVF`, `RMV`, `MVF`, `EVF` or `RAWVF`.
    pub format: String,
    /// The program that recorded it.
    pub program: String,
    /// The player's name.
    pub player: String,
    /// When the game began, in milliseconds since 1970. A time with no zone is taken as UTC.
    pub played_unix_ms: Option<u64>,
}

impl Source {
    /// A source with no date. `program` is cut before its copyright notice.
    pub(crate) fn new(format: &str, program: &str, player: String) -> Self {
        let notices = ["Copyright", "(c)", "(C)"].map(|notice| program.find(notice));
        let program = &program[..notices.into_iter().flatten().min().unwrap_or(program.len())];
        let program = program.trim_matches([' ', '.']).into();
        Self { format: format.into(), program, player, played_unix_ms: None }
    }
}

/// A layout, with what is known of how it was dealt.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    /// Where the mines are.
    pub layout: Layout,
    /// The cell to open first.
    pub first: Option<Cell>,
    /// The seed that deals it again.
    pub seed: Option<Seed>,
    /// Its grade, if it needs no guess from the first cell.
    pub grade: Option<Grade>,
}

impl Board {
    /// A board of which only the layout is known.
    pub fn new(layout: Layout) -> Self {
        Self { layout, first: None, seed: None, grade: None }
    }
}
