//! What the controls and the pages tell a stage.

use surefoot_rules::{Assist, Cell, Click, Move};

use crate::command::Command;

/// What the player means, whatever it was said with.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Intent {
    /// From a button or a menu.
    Command(Command),
    /// From a key, which is easier to press by mistake.
    Key(Command),
    Move(Move),
    /// The mouse was dragged from one cell to another, with its button down.
    Drag(Cell, Cell),
    /// A click that is no move, but counts among the clicks.
    Miss(Click),
    /// A screen reader's focus has reached this cell.
    Focus(Cell),
    /// The front end has shown this help by itself.
    Helped(Assist),
    /// A page now covers the stage.
    PageOpened,
    /// The last page has closed.
    PagesClosed,
    /// The player has gone away.
    Leave,
}
