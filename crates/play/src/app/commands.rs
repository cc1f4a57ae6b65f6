//! What each command does.

use surefoot_rules::{Cover, Move};

use super::App;
use crate::outbox::Topic;
use crate::{Board, CELL_SIZE, Command, FileTask, Page, Request, keys};

impl App {
    /// A command that came from a key.
    pub(super) fn key(&mut self, command: Command) {
        let at_cursor = matches!(
            command,
            Command::Step(_) | Command::Skip(_) | Command::Jump(_) | Command::Open | Command::Flag
        );
        match self.pages.top() {
            _ if !keys::exists(command, self.platform) => {}
            Some(page) if command == Command::Show(page) => self.command(Command::Back),
            // The menu shows its entries' keys, so they work there.
            Some(Page::Menu) if !at_cursor => self.command(command),
            Some(_) if matches!(command, Command::Back | Command::Show(_) | Command::Quit) => {
                self.command(command);
            }
            Some(_) => {}
            None => {
                self.cursor.visible |= at_cursor || command == Command::Hint;
                self.command(command);
            }
        }
    }

    pub(super) fn command(&mut self, command: Command) {
        let dismissed = self.notice.take().is_some();
        if acts_on_the_board(command) {
            self.close_pages();
            if self.steer_viewer(command) {
                return;
            }
        }
        match command {
            Command::Step(way) => self.cursor.step(self.game().grid(), way),
            Command::Skip(_) if self.session.recorder.is_paused() => {}
            Command::Skip(way) => self.cursor.skip(self.session.game(), way),
            Command::Jump(way) => self.cursor.jump(self.game().grid(), way),
            Command::Open if self.game().cover(self.cursor.cell) == Cover::Open => {
                self.by_player(Move::Chord(self.cursor.cell));
            }
            Command::Open => self.by_player(Move::Open(self.cursor.cell)),
            Command::Flag => self.by_player(Move::Flag(self.cursor.cell)),
            Command::FlagMode => self.flag_mode = !self.flag_mode,
            Command::NewGame => {
                self.leave_viewer();
                self.new_game();
            }
            Command::Level(level) => self.pick_board(Board::Level(level), None),
            Command::PlayCustom => self.play_custom(),
            Command::Undo => self.undo(),
            Command::Pause => self.toggle_pause(),
            Command::Hint => self.hint(),
            Command::Odds => self.toggle_odds(),
            Command::Xray => self.toggle_xray(),
            Command::Bot => self.toggle_bot(),
            Command::Proof => self.proof(),
            Command::Retry => self.retry(),
            Command::Replay => self.toggle_replay(),
            Command::Seek(_) => {}
            Command::DealOrdinary => self.deal_again(false),
            Command::DealFewer => self.deal_again(true),
            Command::Show(page) => self.show(page),
            Command::Back => self.back(dismissed),
            Command::Set(setting) => self.set(setting),
            Command::ZoomIn => self.zoom_in(),
            Command::ZoomOut => self.zoom_out(),
            Command::ZoomReset => self.zoom_to(CELL_SIZE),
            Command::RecordsOf(group) => self.pages.records_group = Some(group),
            Command::HistoryPage(number) => self.ask_for_history(number),
            Command::OpenStored(id) => self.outbox.send(Request::Load(id)),
            Command::OpenCode => self.open_typed_code(),
            Command::OpenFile => self.pick_file(FileTask::Open),
            Command::CopyCode => self.copy_code(),
            Command::SaveCode => self.save_code(),
            Command::Import => self.pick_file(FileTask::Import),
            Command::Export => self.pick_file(FileTask::Export),
            Command::UsePath => self.use_path(),
            Command::Quit => {
                self.on_hidden();
                self.outbox.send(Request::Quit);
            }
        }
    }

    /// Ends the innermost thing that is going on. With nothing to end, it opens the menu.
    fn back(&mut self, dismissed_notice: bool) {
        let thinking = self.outbox.awaits(Topic::Hint);
        let busy = thinking || self.session.dealing.is_some() || self.bot.is_some();
        if self.pages.is_open() {
            self.close_page();
        } else if self.viewer.is_some() {
            self.leave_viewer();
        } else if busy || self.lesson.is_some() {
            self.bot = None;
            self.board_changed();
        } else if !dismissed_notice {
            self.show(Page::Menu);
        }
    }
}

/// Whether a command's effect is on the board, so that any page must get out of its way.
fn acts_on_the_board(command: Command) -> bool {
    use Command::*;
    matches!(
        command,
        Step(_)
            | Skip(_)
            | Jump(_)
            | Open
            | Flag
            | NewGame
            | Level(_)
            | Undo
            | Pause
            | Hint
            | Odds
            | Xray
            | Bot
            | Proof
            | Retry
            | Replay
            | Seek(_)
            | DealOrdinary
            | DealFewer
    )
}
