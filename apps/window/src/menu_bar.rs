//! The menu bar. A menu opens on the press, and while one is open nothing under it can be clicked.

use egui::{
    Align2, Area, Color32, Event, FocusDirection, Frame, Id, Key, Modal, Order, PointerButton,
    Pos2, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2, vec2,
};
use surefoot_play::look::Ink;
use surefoot_play::{App, Item, Menu};

use crate::controls;
use crate::items::{self, Holder};
use crate::pen::{Pen, put};
use crate::style;

#[derive(Debug, Default)]
pub(crate) struct MenuBar {
    open: Option<usize>,
    /// Where the titles were last drawn, and the open menu.
    titles: Vec<Rect>,
    card: Option<Rect>,
    /// Whether the keyboard opened the menu, which has yet to focus its first entry.
    wants_focus: bool,
}

impl MenuBar {
    pub(crate) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Opens, changes and closes menus. The bar is not `reachable` under a page.
    pub(crate) fn take(&mut self, event: &Event, reachable: bool) {
        let (count, before) = (self.titles.len().max(1), self.open);
        self.open = match (event, self.open) {
            _ if !reachable => None,
            (&Event::PointerButton { pos, pressed: true, button, .. }, open) => match open {
                Some(_) => open.filter(|_| self.card.is_some_and(|card| card.contains(pos))),
                None => self.title_at(pos).filter(|_| button == PointerButton::Primary),
            },
            (&Event::PointerMoved(pos), Some(open)) => self.title_at(pos).or(Some(open)),
            (Event::WindowFocused(false), _) => None,
            // The entries show their keys, so those close the menu and go to the game.
            (Event::Text(text), _) if text != " " => None,
            (Event::Key { key, pressed: true, .. }, open) => match (key, open) {
                (Key::F10, None) => Some(0),
                (Key::F10 | Key::Escape, Some(_)) => None,
                (Key::ArrowRight, Some(open)) => Some((open + 1) % count),
                (Key::ArrowLeft, Some(open)) => Some((open + count - 1) % count),
                _ => open,
            },
            (_, open) => open,
        };
        if self.open != before {
            self.wants_focus = matches!(event, Event::Key { .. });
        }
    }

    fn title_at(&self, at: Pos2) -> Option<usize> {
        self.titles.iter().position(|title| title.contains(at))
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, pen: &mut Pen, bar: Rect, app: &App) {
        self.titles.clear();
        let mut corner = bar.min + vec2(6.0, 4.0);
        for (nth, menu) in Menu::ALL.into_iter().enumerate() {
            let label = menu.title(pen.words);
            let name = pen.line(ui, &label, style::plain(14.0), Ink::Text);
            let rect =
                Rect::from_min_size(corner, vec2(name.size().x.ceil() + 20.0, bar.height() - 6.0));
            let title = ui.interact(rect, Id::unique(("menu title", nth)), Sense::click());
            title.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
            if title.clicked() && !title.clicked_by(PointerButton::Primary) {
                (self.open, self.wants_focus) = (Some(nth), true);
                ui.ctx().request_repaint();
            }
            if self.open == Some(nth) {
                ui.painter().rect_filled(rect, 8, pen.ink(Ink::Well));
            }
            controls::light(ui, pen, &title);
            put(ui, name, Align2::CENTER_CENTER, rect.center());
            self.titles.push(rect);
            corner.x = rect.right();
        }
        self.open = self.open.filter(|&open| open < Menu::ALL.len());
        self.card =
            self.open.map(|open| self.drop_down(ui, pen, Menu::ALL[open], app, self.titles[open]));
    }

    fn drop_down(&mut self, ui: &Ui, pen: &mut Pen, menu: Menu, app: &App, title: Rect) -> Rect {
        let entries = app.menu(menu);
        let (window, width) = (ui.ctx().content_rect(), width(ui, pen, &entries));
        let left = title.left().min(window.right() - width - 20.0).max(0.0);
        let id = Id::unique(("menu", menu));
        let area = Area::new(id).order(Order::Foreground).fade_in(false).constrain(false);
        let modal = Modal::new(id)
            .area(area.fixed_pos(pos2(left, title.bottom() + 2.0)))
            .frame(Frame::popup(ui.style()))
            .backdrop_color(Color32::TRANSPARENT);
        let asked = pen.inputs.len();
        let shown = modal.show(ui.ctx(), |ui| {
            ui.set_width(width);
            ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
                node.set_role(Role::Menu);
                node.set_label(menu.title(pen.words));
            });
            if !ui.input(|input| input.key_pressed(Key::Tab)) {
                // Left and Right change menus, not the focus.
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
            items::step_focus(ui);
            if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
                ui.memory_mut(|memory| {
                    memory.stop_text_input();
                    memory.move_focus(FocusDirection::Next);
                });
            }
            let height = (window.bottom() - title.bottom() - 24.0).max(40.0);
            let scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            scroll.show(ui, |ui| items::show(ui, pen, &entries, Holder::Menu));
            ui.min_rect().expand(7.0)
        });
        if pen.inputs.len() > asked {
            self.open = None;
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        shown.inner
    }
}

/// A menu of bare names is narrow, so that it hangs under its title even in a small window. It
/// grows for names that need it.
fn width(ui: &Ui, pen: &Pen, entries: &[Item]) -> f32 {
    /// The room for a key or a switch, and the margins.
    const BESIDE: f32 = 72.0;
    let needs = |item: &Item| match item {
        Item::Button(button) | Item::Toggle(button) => {
            let words = format!("{} {}", button.label, button.detail);
            let least: f32 = if button.detail.is_empty() { 190.0 } else { 300.0 };
            least.max(pen.line(ui, &words, style::plain(style::TEXT), Ink::Text).size().x + BESIDE)
        }
        Item::Heading(_) => 0.0,
        _ => 300.0,
    };
    entries
        .iter()
        .map(needs)
        .fold(0.0, f32::max)
        .min((ui.ctx().content_rect().width() - 20.0).max(190.0))
}
