//! What each key asks for.

use crate::bindings::BINDINGS;
use crate::command::{Command, Direction, Page};
use crate::input::Key;

/// What `key` asks for. On a `turned` board, directions are those of the screen.
pub(crate) fn command(key: Key, turned: bool) -> Option<Command> {
    use Direction::{Down, Left, Right, Up};
    let turn = |way| match way {
        _ if !turned => way,
        Up => Left,
        Left => Up,
        Down => Right,
        Right => Down,
    };
    Some(match key {
        Key::Arrow(way) => Command::Step(turn(way)),
        Key::ShiftArrow(way) => Command::Skip(turn(way)),
        Key::Home => Command::Jump(turn(Left)),
        Key::End => Command::Jump(turn(Right)),
        Key::PageUp => Command::Jump(turn(Up)),
        Key::PageDown => Command::Jump(turn(Down)),
        Key::Enter => Command::Open,
        Key::Escape => Command::Back,
        Key::F(1) => Command::Show(Page::Help),
        Key::F(2) => Command::NewGame,
        Key::F(_) | Key::Backspace => return None,
        Key::Char(typed) => match typed.to_ascii_uppercase() {
            ' ' => Command::Open,
            '=' => Command::ZoomIn,
            'K' | 'W' => Command::Step(turn(Up)),
            'J' | 'S' => Command::Step(turn(Down)),
            'H' | 'A' => Command::Step(turn(Left)),
            'L' | 'D' => Command::Step(turn(Right)),
            other => BINDINGS.iter().find(|it| is_named(other, it.1))?.0,
        },
    })
}

/// Whether `name`, as a button shows it, is the key that types `typed`.
pub(crate) fn is_named(typed: char, name: Option<&str>) -> bool {
    name.is_some_and(|name| name.chars().eq([typed.to_ascii_uppercase()]))
}

impl Key {
    /// Whether the key does anything on a terminal's board.
    pub fn is_bound(self) -> bool {
        command(self, false)
            .is_some_and(|it| !matches!(it, Command::Level(_) | Command::RankedBeginner))
    }

    /// Whether holding the key down should press it again. A flag or a pause that repeated would
    /// flicker, and a new game would deal board after board.
    pub fn repeats(self) -> bool {
        use Command::{Skip, Step, Undo, ZoomIn, ZoomOut};
        matches!(command(self, false), Some(Step(_) | Skip(_) | Undo | ZoomIn | ZoomOut))
    }
}
