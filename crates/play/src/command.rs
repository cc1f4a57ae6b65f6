//! Everything that a key, a button or a menu entry can ask for.

use surefoot_records::GameId;
use surefoot_rules::Level;

use crate::{Direction, Page, Setting};

/// Something that the player asks for. A face mostly passes on the one in a [`crate::Button`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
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
    /// Starts a game on the custom board that was typed.
    PlayCustom,
    /// Takes back a move.
    Undo,
    /// Pauses or resumes.
    Pause,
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
    /// Opens the replay viewer on a finished game.
    Replay,
    /// In the viewer, shows the game after this many steps.
    Seek(usize),
    /// After no no-guess board was found, deals an ordinary one.
    DealOrdinary,
    /// After no no-guess board was found, tries again with fewer mines.
    DealFewer,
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
    /// Shows this group of the records.
    RecordsOf(usize),
    /// Shows this page of the history.
    HistoryPage(usize),
    /// Resumes or views a stored game.
    OpenStored(GameId),
    /// Opens the game code that was typed.
    OpenCode,
    /// Opens a board or a replay from a file.
    OpenFile,
    /// Copies this game's code.
    CopyCode,
    /// Writes this game's code to a file.
    SaveCode,
    /// Adds games from a file to the records.
    Import,
    /// Writes every game to a file.
    Export,
    /// Accepts the file name that was typed.
    UsePath,
    /// Leaves the program.
    Quit,
}
