//! A page over the board: its focus, its scrolling and its typing.

mod editor;
mod pictures;
mod sheet;
mod table;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Position, Rect};
use surefoot_play::look::Ink;
use surefoot_play::{Command, Direction, Entry, Input, Item, Key, Page, Panel};

use self::editor::Editor;
use self::sheet::{Action, Control, Room, Row, Sheet};
use super::canvas::{Canvas, Target, centred, cut, narrow, width};
use super::keys;
use super::skin::Skin;
use super::view::Caret;

/// The border and the margin on each side of a page.
const MARGIN: u16 = 3;

/// Which control has the keyboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct Focus {
    row: usize,
    column: usize,
}

#[derive(Default)]
pub(super) struct PageView {
    page: Option<Page>,
    /// Unset until the player moves it.
    focus: Option<Focus>,
    /// The first line that shows; unset until the page is first drawn.
    top: Option<u16>,
    editor: Editor,
    /// The words that the page begins with, which is where the game puts its news.
    headline: Option<String>,
    /// The room that the last frame gave.
    room: Room,
}

impl PageView {
    /// Starts afresh when another page opens.
    pub(super) fn follow(&mut self, panel: Option<&Panel>) {
        let page = panel.map(|panel| panel.page);
        if page != self.page {
            *self = Self { page, room: self.room, ..Self::default() };
        }
        let headline = panel.and_then(|panel| match panel.items.first()? {
            Item::Text(text) | Item::Error(text) => Some(text.clone()),
            _ => None,
        });
        if headline.is_some() && headline != self.headline {
            self.top = self.top.and(Some(0));
        }
        self.headline = headline;
    }

    pub(super) fn scroll(&mut self, lines: isize) {
        self.top = Some(narrow(usize::from(self.top.unwrap_or(0)).saturating_add_signed(lines)));
    }

    /// The focus, moved to the nearest control if its own has gone.
    fn focus(&self, sheet: &Sheet) -> Focus {
        let focus = self.focus.unwrap_or(Focus { row: sheet.first_row, column: 0 });
        let row = focus.row.min(sheet.rows.len().saturating_sub(1));
        let column = sheet.rows.get(row).map_or(0, |it| {
            it.chosen.unwrap_or(focus.column).min(it.controls.len().saturating_sub(1))
        });
        Focus { row, column }
    }

    fn top(&self, sheet: &Sheet) -> u16 {
        let opening = sheet.qr_end.saturating_sub(self.room.height);
        self.top.unwrap_or(opening).min(sheet.height().saturating_sub(self.room.height))
    }

    fn move_to(&mut self, row: usize, sheet: &Sheet) {
        let Some(area) = sheet.rows.get(row).map(Row::area) else { return };
        let top = self.top(sheet).max((area.bottom() + 1).saturating_sub(self.room.height));
        self.top = Some(top.min(area.y.saturating_sub(1)));
        (self.focus, self.editor) = (Some(Focus { row, column: 0 }), Editor::default());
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

    pub(super) fn key(&mut self, event: &KeyEvent, panel: &Panel) -> Option<Input> {
        let sheet = Sheet::new(panel, self.room);
        let focus = self.focus(&sheet);
        if let Some(entry) = sheet.entry(focus)
            && let Some(edit) = self.editor.key(event, entry)
        {
            return edit.map(|text| Input::Text(entry.field, text));
        }
        let rows = sheet.rows.len().max(1);
        let screenful = self.room.height.saturating_sub(1) as isize;
        self.top = Some(self.top(&sheet));
        match (event.code, keys::key(event)) {
            (KeyCode::Tab, _) => self.tab(focus, 1, &sheet),
            (KeyCode::BackTab, _) => self.tab(focus, -1, &sheet),
            (KeyCode::Backspace, _) => return Some(Input::Command(Command::Back)),
            (_, Some(Key::PageUp)) => self.scroll(-screenful),
            (_, Some(Key::PageDown)) => self.scroll(screenful),
            (_, Some(Key::Home)) => (self.focus, self.top) = (Some(Focus::default()), Some(0)),
            (_, Some(Key::End)) => {
                self.move_to(rows - 1, &sheet);
                self.top = Some(sheet.height());
            }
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

    pub(super) fn click(&mut self, focus: Focus, panel: &Panel) -> Option<Input> {
        (self.focus, self.editor) = (Some(focus), Editor::default());
        match Sheet::new(panel, self.room).control(focus)?.action {
            Action::Press(command) => command.map(Input::Command),
            Action::Type(_) => None,
        }
    }

    pub(super) fn paste(&mut self, text: &str, panel: &Panel) -> Option<Input> {
        let sheet = Sheet::new(panel, self.room);
        let entry = sheet.entry(self.focus(&sheet))?;
        Some(Input::Text(entry.field, self.editor.insert(text, entry)))
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, panel: &Panel) -> Caret {
        let (screen, skin) = (canvas.buffer.area, canvas.skin);
        let width = natural_width(panel).min(screen.width - 2 * MARGIN);
        self.room = Room { width, height: screen.height - 2, skin: Some(skin) };
        let sheet = Sheet::new(panel, self.room);
        let (top, focus) = (self.top(&sheet), self.focus(&sheet));
        self.top = Some(top);

        let height = sheet.height().min(self.room.height);
        let padding = u16::from(height + 2 <= self.room.height);
        let outer = Rect::new(0, 0, width + 2 * MARGIN, height + 2 + 2 * padding);
        let outer = Rect {
            x: centred(screen, outer.width),
            y: (screen.height - outer.height) / 2,
            ..outer
        };
        let body = Rect::new(outer.x + MARGIN, outer.y + 1 + padding, width, height);
        draw_frame(canvas, outer, panel, top > 0, top + height < sheet.height());
        for (area, line) in body.rows().zip(&sheet.lines[top.into()..]) {
            canvas.line(area, line);
        }
        // With nothing beside it, a code can be selected cleanly with the mouse.
        for y in sheet.code_lines.iter().filter_map(|y| y.checked_sub(top)).filter(|&y| y < height)
        {
            canvas.put(outer.x, body.y + y, " ", skin.paper());
            canvas.put(outer.right() - 1, body.y + y, " ", skin.paper());
        }

        let mut caret = Caret { at: body.as_position(), visible: false };
        for (row, controls) in sheet.rows.iter().map(|it| &it.controls).enumerate() {
            for (column, control) in controls.iter().enumerate() {
                let Some(y) = control.area.y.checked_sub(top).filter(|&y| y < height) else {
                    continue;
                };
                let area = Rect { x: body.x + control.area.x, y: body.y + y, ..control.area };
                let (area, here) = (area.intersection(body), Focus { row, column });
                canvas.spot(area, Target::Control(here));
                if here == focus {
                    canvas.put(body.x - 2, area.y, "▸", skin.ink(Ink::Accent).bold());
                    caret = self.draw_focus(canvas, area, control);
                }
            }
        }
        caret
    }

    fn draw_focus(&self, canvas: &mut Canvas, area: Rect, control: &Control) -> Caret {
        let lit = lit(canvas.skin);
        let Action::Type(entry) = &control.action else {
            canvas.buffer.set_style(area, lit);
            return Caret { at: area.as_position(), visible: false };
        };
        let (text, column) = self.editor.window(entry, area.width);
        canvas.clear(area);
        canvas.buffer.set_style(area, sheet::field(canvas.skin));
        let style = if self.editor.replaces(entry) { lit } else { sheet::field(canvas.skin) };
        canvas.put(area.x, area.y, &text, style);
        Caret { at: Position::new(area.x + column, area.y), visible: true }
    }
}

fn lit(skin: Skin) -> ratatui::style::Style {
    skin.fill(Ink::OnAccent, Ink::Accent)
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

fn natural_width(panel: &Panel) -> u16 {
    let wanted = |item: &Item| match item {
        Item::Qr(qr) => narrow(qr.side + 8).max(72),
        Item::Choice(..) | Item::Table(_) | Item::Chart(_) | Item::Code(_) => 72,
        _ => 56,
    };
    panel.items.iter().map(wanted).max().unwrap_or(56)
}

fn draw_frame(canvas: &mut Canvas, outer: Rect, panel: &Panel, above: bool, below: bool) {
    let skin = canvas.skin;
    canvas.border(outer);
    let (quiet, bottom) = (skin.ink(Ink::Quiet), outer.bottom() - 1);
    let title = format!(" {} ", cut(&panel.title, outer.width - 9));
    canvas.put(outer.x + 2, outer.y, &title, skin.ink(Ink::Accent).not_dim().bold());
    let key = canvas.put(outer.x + 2, bottom, " Esc", skin.ink(Ink::Accent).not_dim().bold());
    let end = canvas.put(key, bottom, " Back ", quiet);
    canvas
        .spot(Rect::new(outer.x + 3, bottom, end - outer.x - 4, 1), Target::Command(Command::Back));
    for (more, y, text) in [(above, outer.y, " ▴ "), (below, bottom, " more ▾ ")] {
        if more {
            canvas.put(outer.right() - 2 - width(text), y, text, quiet);
        }
    }
}
