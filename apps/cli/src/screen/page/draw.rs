//! Painting the part of a page that shows, in its frame.

use ratatui::layout::{Position, Rect};
use surefoot_play::look::Ink;
use surefoot_play::{Command, Item, Panel};
use surefoot_text::say;

use super::room::{MARGIN, Room};
use super::sheet::{self, Action, Control, Sheet};
use super::state::PageView;
use crate::screen::canvas::{Canvas, Caret, Focus, Target, centred};
use crate::text::{cut, to_u16, width};

impl PageView {
    pub(crate) fn draw(&mut self, canvas: &mut Canvas, panel: &Panel) -> Caret {
        let (screen, skin) = (canvas.buffer.area, canvas.skin);
        let width = natural_width(panel).min(screen.width - 2 * MARGIN);
        self.room = Room { width, height: screen.height - 2, skin: Some(skin) };
        let sheet = Sheet::new(panel, self.room, canvas.words);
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
        let lit = canvas.skin.fill(Ink::OnAccent, Ink::Accent);
        let Action::Type(entry) = &control.action else {
            canvas.buffer.set_style(area, lit);
            return Caret { at: area.as_position(), visible: false };
        };
        let (text, column) = self.editor.window(entry, area.width);
        canvas.clear(area);
        canvas.buffer.set_style(area, sheet::field(canvas.skin));
        let style = if self.editor.replaces(entry) { lit } else { sheet::field(canvas.skin) };
        canvas.put(area.x, area.y, text, style);
        Caret { at: Position::new(area.x + column, area.y), visible: true }
    }
}

fn natural_width(panel: &Panel) -> u16 {
    let wanted = |item: &Item| match item {
        Item::Qr(qr) => to_u16(qr.side + 8).max(72),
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
    let end = canvas.put(key, bottom, &format!(" {} ", say!(canvas.words, back)), quiet);
    canvas.spot(
        Rect::new(outer.x + 3, bottom, end.saturating_sub(outer.x + 4), 1),
        Target::Command(Command::Back),
    );
    let down = format!(" {} ▾ ", say!(canvas.words, page_goes_on));
    for (more, y, text, way) in [(above, outer.y, " ▴ ", -1), (below, bottom, &*down, 1)] {
        if more {
            let area = Rect::new(outer.right().saturating_sub(2 + width(text)), y, width(text), 1);
            canvas.put(area.x, y, text, quiet);
            canvas.spot(area, Target::Scroll(way));
        }
    }
}
