//! Under the board: the message, a finished game's figures, the scrubber, and what to do next.

mod bars;

use eframe::egui::{
    Align, Align2, Id, Layout, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo,
    pos2, vec2,
};
use surefoot_play::look::Ink;
use surefoot_play::{Button, Scene};

use crate::controls::{self, Weight};
use crate::pen::{Pen, put};
use crate::{fit, style};

/// The height of the figures.
const FIGURES: f32 = 36.0;
/// The height of the scrubber or the progress bar.
const BAR: f32 = 26.0;

pub(crate) fn show(ui: &mut Ui, pen: &mut Pen, room: Rect, scene: &Scene) {
    let wide = room.width() + 2.0 * fit::MARGIN >= fit::WIDE;
    let size = vec2(room.width().min(1080.0), room.height() - 14.0);
    let mut words = Align2::CENTER_TOP.anchor_size(room.center_top() + vec2(0.0, 4.0), size);
    let mut offers = cut_bottom(&mut words, controls::HEIGHT);
    words.max.y -= if wide { 3.0 } else { 7.0 };
    let has_bar = scene.timeline.is_some() || scene.progress.is_some();
    let bar =
        has_bar.then(|| if wide { cut_left(&mut offers) } else { cut_bottom(&mut words, BAR) });
    let strip = (!scene.figures.is_empty()).then(|| match (wide, has_bar) {
        (true, true) => cut_left(&mut words),
        (true, false) => cut_left(&mut offers),
        (false, _) => cut_bottom(&mut words, FIGURES),
    });

    message(ui, pen, words, scene);
    if let Some(strip) = strip {
        figures(ui, pen, strip, &scene.figures);
    }
    match (bar, &scene.timeline, scene.progress) {
        (Some(bar), Some(timeline), _) => bars::scrubber(ui, pen, bar, timeline),
        (Some(bar), None, Some(done)) => bars::progress(ui, pen, bar, done),
        _ => {}
    }
    buttons(ui, pen, offers, &scene.offers);
}

fn cut_bottom(room: &mut Rect, height: f32) -> Rect {
    let (rest, cut) = room.split_top_bottom_at_y(room.bottom() - height);
    *room = rest;
    cut
}

fn cut_left(room: &mut Rect) -> Rect {
    let (cut, rest) = room.split_left_right_at_fraction(0.54);
    *room = rest;
    cut
}

fn message(ui: &mut Ui, pen: &Pen, room: Rect, scene: &Scene) {
    let (text, ink) = match &scene.message {
        Some(message) => (&message.text, Ink::of_tone(message.tone)),
        None => (&scene.title, Ink::Quiet),
    };
    let extent = |size, width| {
        ui.painter().layout(text.clone(), style::plain(size), pen.ink(ink), width).size()
    };
    // A long message is set smaller, and only a very long one scrolls.
    let fits = extent(style::TEXT, room.width()).y <= room.height();
    let size = if fits { style::TEXT } else { style::SMALL };
    let height = extent(size, room.width()).y;
    // A narrower column of as many lines leaves no word alone on the last.
    let mut narrower = [0.65, 0.8].into_iter().map(|share| share * room.width());
    let width = narrower.find(|&width| extent(size, width).y <= height).unwrap_or(room.width());
    let margin = vec2(room.width() - width, room.height() - height).max(Vec2::ZERO) / 2.0;
    let builder = UiBuilder::new().id_salt("message").max_rect(room.shrink2(margin.floor()));
    ScrollArea::vertical().min_scrolled_height(0.0).show(&mut ui.new_child(builder), |ui| {
        ui.vertical_centered(|ui| pen.say(ui, text, style::plain(size), ink));
    });
}

/// Shows as many figures as there is room for, most important first, and all of them in a tooltip.
fn figures(ui: &Ui, pen: &Pen, room: Rect, figures: &[(&str, String)]) {
    const GAP: f32 = 17.0;
    let mut width = -GAP;
    let mut columns = Vec::new();
    for (name, value) in figures {
        let brief = value.split(" (").next().unwrap_or(value);
        let below = pen.line(ui, name, style::plain(11.5), Ink::Quiet);
        let above = pen.line(ui, brief, style::bold(style::TEXT), Ink::Text);
        let column = above.size().x.max(below.size().x);
        if width + GAP + column > room.width() {
            break;
        }
        width += GAP + column;
        columns.push((above, below, column));
    }
    let mut left = room.center().x - width / 2.0;
    for (above, below, column) in columns {
        let at = pos2(left + column / 2.0, room.center().y + 2.0);
        put(ui, above, Align2::CENTER_BOTTOM, at);
        put(ui, below, Align2::CENTER_TOP, at);
        left += column + GAP;
    }
    let lines: Vec<_> = figures.iter().map(|(name, value)| format!("{name}: {value}")).collect();
    let strip = ui.interact(room, Id::unique("figures"), Sense::hover());
    strip.widget_info(|| WidgetInfo::labeled(Role::Label, true, lines.join(", ")));
    strip.on_hover_text(lines.join("\n"));
}

fn buttons(ui: &mut Ui, pen: &mut Pen, room: Rect, offers: &[Button]) {
    let gaps = ui.spacing().item_spacing.x * (offers.len() as f32 - 1.0);
    let width = |keys| {
        gaps + offers.iter().map(|offer| controls::pill_width(ui, pen, offer, keys)).sum::<f32>()
    };
    let keys = width(true) <= room.width();
    let row = room.with_min_x((room.center().x - width(keys) / 2.0).max(room.left()).floor());
    let builder = UiBuilder::new().id_salt("offers").max_rect(row);
    let mut ui = ui.new_child(builder.layout(Layout::left_to_right(Align::Center)));
    for offer in offers {
        // The focus must not pass from one offer to whichever takes its place.
        ui.push_id(&offer.label, |ui| controls::pill(ui, pen, offer, Weight::Plain, keys));
    }
}
