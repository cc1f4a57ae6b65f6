//! What both kinds of lesson do with their board.

use surefoot_rules::{Cover, Game, Move};
use surefoot_text::msg;

use crate::command::{Command, Page};
use crate::context::Context;
use crate::intent::Intent;
use crate::scene::button::Button;
use crate::stage::cursor::Cursor;

/// Moves the cursor for `intent`, and gives the move that it asks for, if any.
pub(super) fn played(intent: Intent, game: &Game, cursor: &mut Cursor) -> Option<Move> {
    let (grid, at) = (game.grid(), cursor.cell);
    match intent {
        Intent::Move(played) if grid.contains(played.cell()) => {
            cursor.cell = played.cell();
            return Some(played);
        }
        Intent::Focus(cell) => cursor.cell = cell,
        Intent::Key(command) | Intent::Command(command) => match command {
            Command::Step(way) => cursor.step(grid, way),
            Command::Skip(way) => cursor.skip(game, way),
            Command::Jump(way) => cursor.jump(grid, way),
            Command::Open if game.cover(at) == Cover::Open => return Some(Move::Chord(at)),
            Command::Open => return Some(Move::Open(at)),
            Command::Flag => return Some(Move::Flag(at)),
            _ => {}
        },
        _ => {}
    }
    None
}

/// The button for `command`, switched off if it is about a game.
pub(super) fn button(command: Command, cx: &Context) -> Button {
    use Command::*;
    let button = Button::of(cx.words, command);
    match command {
        Back => Button::new(cx.words, msg!(close), command),
        Odds | Xray | Bot => button.selected(false).enabled(false),
        Pause | Undo | Replay | Retry | Proof | Show(Page::HandOver) => button.enabled(false),
        _ => button,
    }
}
