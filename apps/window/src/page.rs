//! The card that holds a page over the board.

use egui::{
    Align2, Color32, Context, Frame, Id, Key, Margin, Modal, Rect, Role, ScrollArea, Sense, Stroke,
    Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use surefoot_play::look::Ink;
use surefoot_play::{Command, Item, Page, Panel};
use surefoot_text::say;

use crate::controls::{self, INSET};
use crate::items::{self, Holder};
use crate::pen::{Pen, put};
use crate::{fit, style};

#[derive(Debug, Default)]
pub(crate) struct Pages {
    shown: Option<(Page, usize)>,
    /// Whether the page that opened has yet to start at its top and place the focus.
    fresh: bool,
    /// The height that the buttons at its foot took in the last frame.
    actions_height: f32,
}

impl Pages {
    pub(crate) fn show(&mut self, ctx: &Context, pen: &mut Pen, panel: Option<&Panel>) {
        if std::mem::replace(&mut self.shown, panel.map(|it| (it.page, it.part))) != self.shown {
            self.fresh = true;
            ctx.memory_mut(|memory| memory.stop_text_input());
        }
        let Some(panel) = panel else { return };
        let window = ctx.content_rect().size();
        let tabular = panel.items.iter().any(|it| matches!(it, Item::Table(_) | Item::Code(_)));
        let width = (window.x - 44.0).clamp(120.0, if tabular { 600.0 } else { 420.0 });
        let frame =
            Frame::popup(&ctx.global_style()).corner_radius(14).inner_margin(Margin::same(10));
        let veil = Color32::from_black_alpha(if pen.palette.is_dark() { 150 } else { 90 });
        let id = Id::unique(("page", panel.page));
        // It hangs from the top, so that nothing moves under the mouse when its content changes.
        let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, [0.0, 34.0]).fade_in(false);
        let modal = Modal::new(id).area(area).frame(frame).backdrop_color(veil).show(ctx, |ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = 0.0;
            ctx.accesskit_node_builder(ui.unique_id(), |node| {
                node.set_role(Role::Dialog);
                node.set_label(panel.title.as_str());
                node.set_modal();
            });
            let (_, head) = ui.allocate_space(vec2(width, 34.0));
            ui.add_space(6.0);
            let title = pen.cut(ui, &panel.title, style::bold(20.0), Ink::Text, width - 60.0);
            put(ui, title, Align2::LEFT_CENTER, head.left_center() + vec2(INSET, 0.0));
            let Parts { notice, body, actions } = Parts::of(&panel.items);
            let fixed = part(ui, pen, "notice", notice) + self.actions_height;
            let height = (window.y - fit::AROUND_PAGE - fixed).max(40.0);
            let mut scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            if self.fresh {
                scroll = scroll.vertical_scroll_offset(0.0);
            }
            // For one more frame the menu that opened the page is on top, and allows no focus here.
            if self.fresh && ui.memory(|memory| memory.top_modal_layer()) != Some(ui.layer_id()) {
                ctx.request_repaint();
            } else if !ui.is_sizing_pass() && std::mem::take(&mut self.fresh) {
                focus_first_entry(ui, panel);
            }
            if !only_read(panel) {
                items::step_focus(ui);
            }
            scroll.show(ui, |ui| {
                // egui panics at a press on a scroll bar that is shorter than its thumb.
                ui.set_min_height(ui.spacing().scroll.handle_min_length);
                part(ui, pen, "body", body);
                scroll_by_key(ui, panel, height);
            });
            let actions_height = part(ui, pen, "actions", actions);
            if std::mem::replace(&mut self.actions_height, actions_height) != actions_height {
                ctx.request_repaint();
            }
            close_button(
                ui,
                pen,
                id.with("close"),
                Align2::RIGHT_CENTER.anchor_size(head.right_center(), Vec2::splat(30.0)),
            );
        });
        if pen.pressed(&modal.backdrop_response) {
            pen.ask(Command::Back);
        }
    }
}

/// A page's items. Only the body scrolls, so the notice and the last buttons always show whole.
struct Parts<'a> {
    notice: &'a [Item],
    body: &'a [Item],
    actions: &'a [Item],
}

impl<'a> Parts<'a> {
    fn of(items: &'a [Item]) -> Self {
        let (notice, rest) = items.split_at(matches!(items, [Item::Notice(_), ..]).into());
        let (body, actions) =
            rest.split_at(rest.len() - usize::from(matches!(rest, [.., Item::Actions(_)])));
        Self { notice, body, actions }
    }
}

/// Draws one of the [`Parts`], and returns its height.
fn part(ui: &mut Ui, pen: &mut Pen, name: &str, items: &[Item]) -> f32 {
    let scope = UiBuilder::new().id_salt(name);
    ui.scope_builder(scope, |ui| items::show(ui, pen, items, Holder::Page)).response.rect.height()
}

/// A page that begins with a line to type in is ready for typing.
fn focus_first_entry(ui: &Ui, panel: &Panel) {
    let first = panel.items.iter().find(|it| !matches!(it, Item::Text(_) | Item::Heading(_)));
    if let Some(Item::Entry(entry)) = first {
        items::entry::focus(ui, entry);
    }
}

/// Page Up and Page Down scroll. Up and Down move the focus, or scroll a page that is only read.
fn scroll_by_key(ui: &Ui, panel: &Panel, height: f32) {
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let lines = presses(Key::ArrowUp) - presses(Key::ArrowDown);
    let pages = presses(Key::PageUp) - presses(Key::PageDown);
    let by = 0.9 * height * pages + if only_read(panel) { 60.0 * lines } else { 0.0 };
    if by != 0.0 {
        ui.scroll_with_delta(vec2(0.0, by));
    }
}

fn close_button(ui: &Ui, pen: &mut Pen, id: Id, rect: Rect) {
    let close = ui.interact(rect, id, Sense::click());
    close.widget_info(|| WidgetInfo::labeled(Role::Button, true, say!(pen.words, close)));
    controls::light(ui, pen, &close);
    for arm in [vec2(5.0, 5.0), vec2(5.0, -5.0)] {
        let stroke = Stroke::new(2.0, pen.ink(Ink::Quiet));
        ui.painter().line_segment([rect.center() - arm, rect.center() + arm], stroke);
    }
    if pen.pressed(&close) {
        pen.ask(Command::Back);
    }
}

fn only_read(panel: &Panel) -> bool {
    panel.items.iter().all(|item| match item {
        Item::Table(table) => table.rows.iter().all(|row| row.1.is_none()),
        other => matches!(other, Item::Text(_) | Item::Heading(_)),
    })
}
