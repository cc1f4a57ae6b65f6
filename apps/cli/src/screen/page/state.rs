//! The open page's focus, its scrolling and its typing.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::Rect;
use surefoot_play::{Command, Direction, Entry, Input, Item, Key, Page, Panel};
use surefoot_text::Words;

use super::editor::Editor;
use super::room::Room;
use super::sheet::{Action, Row, Sheet};
use crate::screen::canvas::Focus;
use crate::screen::keys;
use crate::text::to_u16;

#[derive(Default)]
pub(crate) struct PageView {
    page: Option<(Page, usize)>,
    /// Unset until the player moves it.
    focus: Option<Focus>,
    /// The first line that shows; unset until the page is first drawn.
    pub(super) top: Option<u16>,
    pub(super) editor: Editor,
    /// The notice that the page begins with.
    headline: Option<String>,
    /// The room that the last frame gave.
    pub(super) room: Room,
}

impl PageView {
    /// Starts afresh when another page opens.
    pub(crate) fn follow(&mut self, panel: Option<&Panel>) {
        let page = panel.map(|panel| (panel.page, panel.part));
        if page != self.page {
            *self = Self { page, room: self.room, ..Self::default() };
        }
        let headline = panel.and_then(|panel| match panel.items.first()? {
            Item::Notice(notice) => Some(notice.text.clone()),
            _ => None,
        });
        if headline.is_some() && headline != self.headline {
            self.top = Some(0);
        }
        self.headline = headline;
    }

    pub(crate) fn scroll(&mut self, lines: isize) {
        self.top = Some(to_u16(usize::from(self.top.unwrap_or(0)).saturating_add_signed(lines)));
    }

    /// Scrolls by whole screens, keeping a line of the last in view.
    pub(crate) fn turn(&mut self, screenfuls: isize) {
        self.scroll(screenfuls * self.room.height.saturating_sub(1) as isize);
    }

    /// The focus, moved to the nearest control if its own has gone.
    pub(super) fn focus(&self, sheet: &Sheet) -> Focus {
        let focus = self.focus.unwrap_or(Focus { row: sheet.first_row, column: 0 });
        let row = focus.row.min(sheet.rows.len().saturating_sub(1));
        let column = sheet.rows.get(row).map_or(0, |it| {
            it.chosen.unwrap_or(focus.column).min(it.controls.len().saturating_sub(1))
        });
        Focus { row, column }
    }

    pub(super) fn top(&self, sheet: &Sheet) -> u16 {
        let opening = sheet.opening_end.saturating_sub(self.room.height);
        self.top.unwrap_or(opening).min(sheet.height().saturating_sub(self.room.height))
    }

    fn move_to(&mut self, row: usize, sheet: &Sheet) {
        let Some(area) = sheet.rows.get(row).map(Row::area) else { return };
        self.reveal(area, sheet);
        (self.focus, self.editor) = (Some(Focus { row, column: 0 }), Editor::default());
    }

    /// Scrolls as little as it takes to show `area`, and a line on either side.
    fn reveal(&mut self, area: Rect, sheet: &Sheet) {
        let top = self.top(sheet).max((area.bottom() + 1).saturating_sub(self.room.height));
        self.top = Some(top.min(area.y.saturating_sub(1)));
    }

    /// Returns to a focus that is out of sight, and says whether it had to.
    fn return_to(&mut self, focus: Focus, sheet: &Sheet) -> bool {
        let shown = self.top(sheet)..self.top(sheet) + self.room.height;
        let drawn = sheet.control(focus).filter(|_| self.room.skin.is_some());
        let lost = drawn.map(|control| control.area).filter(|area| !shown.contains(&area.y));
        lost.inspect(|&area| self.reveal(area, sheet)).is_some()
    }

    /// Goes to the next control if it is in sight or nearly, and otherwise scrolls towards it.
    fn step(&mut self, by: isize, sheet: &Sheet) {
        let (top, row) = (self.top(sheet), self.focus(sheet).row);
        let near = top.saturating_sub(2)..top + self.room.height + 2;
        let is_near =
            |row: &usize| sheet.rows.get(*row).is_some_and(|it| near.contains(&it.area().y));
        let next = match by {
            ..0 => (0..row).rev().find(is_near),
            _ => (row + 1..sheet.rows.len()).find(is_near),
        };
        self.top = Some(top);
        match next {
            Some(next) => self.move_to(next, sheet),
            None => self.scroll(by),
        }
    }

    /// Goes round the page: each button is a stop, and a choice is one.
    fn tab(&mut self, from: Focus, by: isize, sheet: &Sheet) {
        let stops = sheet.rows.iter().enumerate().flat_map(|(row, it)| {
            let columns = it.chosen.map_or(0..it.controls.len(), |chosen| chosen..chosen + 1);
            columns.map(move |column| Focus { row, column })
        });
        let stops: Vec<Focus> = stops.collect();
        let Some(at) = stops.iter().position(|&stop| stop == from) else { return };
        let next = stops[(at + stops.len()).saturating_add_signed(by) % stops.len()];
        self.move_to(next.row, sheet);
        self.focus = Some(next);
    }

    pub(crate) fn key(&mut self, event: &KeyEvent, panel: &Panel, words: &Words) -> Option<Input> {
        let sheet = Sheet::new(panel, self.room, words);
        let focus = self.focus(&sheet);
        if let Some(entry) = sheet.entry(focus)
            && let Some(edit) = self.editor.key(event, entry)
        {
            self.return_to(focus, &sheet);
            return edit.map(|text| Input::Text(entry.field, text));
        }
        let rows = sheet.rows.len().max(1);
        self.top = Some(self.top(&sheet));
        match (event.code, keys::key(event)) {
            (KeyCode::Tab, _) => self.tab(focus, 1, &sheet),
            (KeyCode::BackTab, _) => self.tab(focus, -1, &sheet),
            (KeyCode::Backspace, _) => return Some(Input::Command(Command::Back)),
            (_, Some(Key::PageUp)) => self.turn(-1),
            (_, Some(Key::PageDown)) => self.turn(1),
            (_, Some(Key::Home)) => (self.focus, self.top) = (Some(Focus::default()), Some(0)),
            (_, Some(Key::End)) => {
                self.move_to(rows - 1, &sheet);
                self.top = Some(sheet.height());
            }
            // No key presses a button that cannot be seen.
            (_, Some(Key::Enter | Key::Char(' '))) if self.return_to(focus, &sheet) => {}
            (_, Some(key @ (Key::Enter | Key::Char(' ')))) => {
                return self.enter(key, focus, &sheet);
            }
            (_, Some(key)) => match direction(key) {
                Some(Direction::Up) => self.step(-1, &sheet),
                Some(Direction::Down) => self.step(1, &sheet),
                Some(Direction::Left) => return self.sideways(focus, -1, &sheet),
                Some(Direction::Right) => return self.sideways(focus, 1, &sheet),
                None => return Some(Input::Key(key)),
            },
            (_, None) => {}
        }
        None
    }

    fn enter(&mut self, key: Key, focus: Focus, sheet: &Sheet) -> Option<Input> {
        let Some(row) = sheet.rows.get(focus.row) else {
            return (key == Key::Enter).then_some(Input::Command(Command::Back));
        };
        let column = row.chosen.map_or(focus.column, |chosen| (chosen + 1) % row.controls.len());
        self.focus = Some(focus);
        match &row.controls.get(column)?.action {
            Action::Press(command) => command.map(Input::Command),
            Action::Type(Entry { submit: Some(command), .. }) => Some(Input::Command(*command)),
            Action::Type(_) => {
                self.move_to(focus.row + 1, sheet);
                None
            }
        }
    }

    /// Moves along a row of buttons, or picks the next option of a choice.
    fn sideways(&mut self, focus: Focus, by: isize, sheet: &Sheet) -> Option<Input> {
        let next = Focus { column: focus.column.checked_add_signed(by)?, ..focus };
        let control = sheet.control(next)?;
        self.focus = Some(next);
        match control.action {
            Action::Press(command) if sheet.rows[next.row].chosen.is_some() => {
                command.map(Input::Command)
            }
            _ => None,
        }
    }

    pub(crate) fn click(&mut self, focus: Focus, panel: &Panel, words: &Words) -> Option<Input> {
        (self.focus, self.editor) = (Some(focus), Editor::default());
        match Sheet::new(panel, self.room, words).control(focus)?.action {
            Action::Press(command) => command.map(Input::Command),
            Action::Type(_) => None,
        }
    }

    /// Whether the keyboard is in a line to type in.
    pub(crate) fn is_typing(&self, panel: &Panel, words: &Words) -> bool {
        let sheet = Sheet::new(panel, self.room, words);
        sheet.entry(self.focus(&sheet)).is_some()
    }

    pub(crate) fn paste(&mut self, text: &str, panel: &Panel, words: &Words) -> Option<Input> {
        let sheet = Sheet::new(panel, self.room, words);
        let entry = sheet.entry(self.focus(&sheet))?;
        Some(Input::Text(entry.field, self.editor.insert(text, entry)))
    }
}

fn direction(key: Key) -> Option<Direction> {
    Some(match key {
        Key::Arrow(way) | Key::ShiftArrow(way) => way,
        Key::Char('k' | 'w') => Direction::Up,
        Key::Char('j' | 's') => Direction::Down,
        Key::Char('h' | 'a') => Direction::Left,
        Key::Char('l' | 'd') => Direction::Right,
        _ => return None,
    })
}
