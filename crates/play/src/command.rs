//! Everything that a key, a button or a menu entry can ask for.

use surefoot_coach::Topic;
use surefoot_records::{Day, GameFile, GameId, Selection};
use surefoot_rules::{Edges, Grid, Level, Seen};

use crate::settings::Setting;

/// Something that the player asks for. A front end mostly passes on the one in a [`crate::Button`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Command {
    /// Moves the cursor one cell.
    Step(Direction),
    /// Moves the cursor to the next unflagged hidden cell.
    Skip(Direction),
    /// Moves the cursor to the edge.
    Jump(Direction),
    /// Opens or chords at the cursor.
    Open,
    /// Flags at the cursor.
    Flag,
    /// Switches between taps that open and taps that flag.
    FlagMode,
    /// Starts another game of the same kind.
    NewGame,
    /// Starts a game at this level.
    Level(Level),
    /// Starts a game on the ranking sites' Beginner.
    RankedBeginner,
    /// Opens the daily board of this day, or of today.
    Daily(Option<Day>),
    /// Shows the month of this day in the calendar.
    Month(Day),
    /// Copies the result of a daily board.
    CopyResult,
    /// Once a challenge is over, opens the replay of its other game.
    WatchRival,
    /// Starts a game on the custom board that was typed.
    PlayCustom,
    /// Takes back a move.
    Undo,
    /// Pauses or resumes.
    Pause,
    /// Ends a pause, if there is one.
    Resume,
    /// Shows a hint, or its next step.
    Hint,
    /// Shows or hides the odds.
    Odds,
    /// Shows or hides what lies under the tiles.
    Xray,
    /// Starts or stops the bot.
    Bot,
    /// After a loss, shows the proof of the better move, or its next step.
    Proof,
    /// After a loss, plays on from just before the mistake, as a new game.
    Retry,
    /// Opens the replay of a finished game, or closes it.
    Replay,
    /// In a replay, shows the game after this many steps.
    Seek(usize),
    /// In a replay, halves the speed.
    Slower,
    /// In a replay, doubles the speed.
    Faster,
    /// Stores the replay that was opened from a file.
    Keep,
    /// After a no-guess deal has failed, deals an ordinary one.
    DealOrdinary,
    /// After a no-guess deal has failed, tries again with this many mines.
    DealFewer(usize),
    /// Opens the analysis board.
    Analyse(Source),
    /// On the analysis board, chooses what a press puts in a cell; with nothing, a press asks why.
    Brush(Option<Seen>),
    /// Gives the analysis board this size, total of mines and cut edges.
    Reshape(Grid, Total, Edges),
    /// Chooses the cut edges for the next [`Command::Reshape`].
    Cut(Edges),
    /// On the analysis board, steps back and hides that cell.
    Erase,
    /// Hides every cell of the analysis board.
    ClearBoard,
    /// Opens what is on the clipboard.
    Paste,
    /// Begins a lesson. There, [`Command::NewGame`] is the next puzzle.
    Learn(Lesson),
    /// Works out the insights of the board in [`crate::App::records`], for [`crate::App::insights`].
    ReadInsights,
    /// Opens a page.
    Show(Page),
    /// Closes the page, or ends whatever is going on; with nothing to end, opens the menu.
    Back,
    /// Changes a setting.
    Set(Setting),
    /// Makes the cells larger.
    ZoomIn,
    /// Makes the cells smaller.
    ZoomOut,
    /// Gives the cells their usual size.
    ZoomReset,
    /// Reads the current board's records, for [`crate::App::records`].
    ReadRecords,
    /// Shows this group of the records.
    RecordsOf(usize),
    /// Shows these best times of that group.
    BestTimes(BestTimes),
    /// Lists this part of the history, and the ways to choose another; or else all, without those.
    HistoryOf(Option<Selection>),
    /// Shows this page of the history.
    HistoryPage(usize),
    /// Resumes or views a stored game.
    OpenStored(GameId),
    /// Opens the game code, or the file, whose name was typed.
    OpenCode,
    /// Opens a board or a replay from a file.
    OpenFile,
    /// Lets this game's code be shown, which holds its mines.
    ShowCode,
    /// Copies this game's code.
    CopyCode,
    /// Copies the link that opens this game in the phone app.
    CopyLink,
    /// Writes this game's code to a file.
    SaveCode,
    /// Writes the finished game that is shown to a file.
    SaveAs(GameFile),
    /// Adds games from a file to the records.
    Import,
    /// Writes every game to a file.
    Export,
    /// Accepts the file name that was typed.
    UsePath,
    /// Leaves the program.
    Quit,
}

impl Command {
    /// Whether it acts at the keyboard's cursor.
    pub(crate) fn is_at_cursor(self) -> bool {
        matches!(self, Self::Step(_) | Self::Skip(_) | Self::Jump(_) | Self::Open | Self::Flag)
    }
}

/// A list of best times.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BestTimes {
    /// Of all wins.
    All,
    /// Of those with no flags.
    Flagless,
    /// One for each 3BV.
    ByBbbv,
}

/// Something to learn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lesson {
    /// How to play, by doing.
    FirstSteps,
    /// A worked example, and then puzzles.
    Topic(Topic),
    /// Puzzles that get harder until the third miss.
    Mixed,
    /// The player's own mistakes that are due.
    Mistakes,
    /// Those of the game that is shown.
    ThisGame,
}

impl Lesson {
    /// Those that can be asked for by name, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::FirstSteps]
            .into_iter()
            .chain(Topic::ALL.map(Self::Topic))
            .chain([Self::Mixed, Self::Mistakes])
    }

    /// What to type for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::FirstSteps => "first-steps",
            Self::Topic(topic) => topic.name(),
            Self::Mixed => "mixed",
            Self::Mistakes => "mistakes",
            Self::ThisGame => "this",
        }
    }

    /// The one with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().chain([Self::ThisGame]).find(|it| it.name().eq_ignore_ascii_case(name))
    }
}

/// What the analysis board starts from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// The game or the step of a replay that is shown.
    Shown,
    /// Nothing, at the size that is shown.
    Empty,
    /// The board that was last analysed.
    Last,
}

/// What the player says of an analysis board's total of mines.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Total {
    /// Nothing, so a standard size suggests its usual one.
    Usual,
    /// That it could be any.
    Unknown,
    /// That it is this.
    Given(usize),
}

/// A page that can lie over the board. A running game is paused while one does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Page {
    /// Levels, and the way to every other page.
    Menu,
    /// A custom board.
    Custom,
    /// Rules, controls and look.
    Settings,
    /// The settings for playing against the clock.
    Speed,
    /// The languages to choose from.
    Language,
    /// Which key does what.
    Keys,
    /// The formats that a replay can be saved in.
    SaveReplay,
    /// How to play, and every key.
    Help,
    /// The version and the licence.
    About,
    /// Best times and statistics.
    Records,
    /// Past and unfinished games.
    History,
    /// This game as a code and a QR code.
    HandOver,
    /// This game as a challenge to a friend.
    Challenge,
    /// The answer to a challenge, to send back.
    SendResult,
    /// The two games of a challenge, side by side.
    Compare,
    /// The daily board and its calendar.
    Daily,
    /// A game from a code or a file.
    Open,
    /// The lessons, and how far each has come.
    Learn,
    /// What one board's latest games show.
    Insights,
    /// The ways onto the analysis board.
    Analyse,
    /// The analysis board's size, total and copies.
    Position,
    /// The name of a file, where there is no file dialog.
    Path,
}

/// A way across the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

/// A line that the player can type in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Field {
    /// A custom board's rows.
    Rows,
    /// A custom board's columns.
    Cols,
    /// A custom board's mines.
    Mines,
    /// A custom board's seed.
    Seed,
    /// A custom board's range of 3BV.
    Bbbv,
    /// The key for the command that has this place among those with one.
    Key(u8),
    /// A game code to open.
    Code,
    /// Where the phone app is hosted.
    Address,
    /// The player's name, for challenges.
    Name,
    /// The name of a file.
    Path,
}
