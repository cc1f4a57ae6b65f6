//! Under the board: the message, a finished game's figures, the scrubber, and what to do next.

mod bars;
mod excerpt;
mod offers;

use egui::{
    Align2, Id, Label, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};
use surefoot_play::look::Ink;
use surefoot_play::{Figure, Scene};
use surefoot_text::{Phrase, msg, say};

use self::excerpt::ExcerptView;
use self::offers::Offers;
use crate::pen::{Pen, label, put};
use crate::{controls, fit, style};

/// The height of the figures.
const FIGURES: f32 = 36.0;
/// The height of the scrubber or the progress bar.
const BAR: f32 = 26.0;
/// The height of two small lines of a message.
const TWO_LINES: f32 = 36.0;
/// The least width that a row leaves for its offers or its message.
const OFFERS: f32 = fit::SMALLEST.x - 2.0 * fit::MARGIN;

#[derive(Default)]
pub(crate) struct Footer {
    excerpt: ExcerptView,
    offers: Offers,
}

impl Footer {
    /// Draws the footer, which may be `covered` by a page or a menu.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        pen: &mut Pen,
        room: Rect,
        scene: &Scene,
        covered: bool,
    ) {
        let side_by_side = room.height() < fit::STACKED_FOOTER;
        let size = vec2(room.width().min(1080.0), room.height() - 12.0);
        let mut words = Align2::CENTER_TOP.anchor_size(room.center_top() + vec2(0.0, 4.0), size);
        let mut offers = cut_bottom(&mut words, controls::HEIGHT);
        words.max.y -= 4.0;
        if let Some(excerpt) = scene.excerpt {
            // A low footer is wide, so the picture can stand beside its buttons too.
            let side = if side_by_side { size.y } else { words.height() };
            self.excerpt.show(ui, pen, Rect::from_min_size(words.min, Vec2::splat(side)), excerpt);
            words.min.x += side + 8.0;
            offers.min.x = if side_by_side { words.min.x } else { offers.min.x };
        }
        let has_bar = scene.timeline.is_some() || scene.progress.is_some();
        let bar = has_bar.then(|| {
            if side_by_side { cut_left(&mut offers) } else { cut_bottom(&mut words, BAR) }
        });
        let has_room = side_by_side || words.height() >= FIGURES + TWO_LINES;
        let strip =
            (has_room && !scene.figures.is_empty() && scene.panel_rows == 0).then(|| {
                match (side_by_side, has_bar) {
                    (true, true) => cut_left(&mut words),
                    (true, false) => cut_left(&mut offers),
                    (false, _) => cut_bottom(&mut words, FIGURES),
                }
            });

        match &scene.race {
            Some(race) => bars::race(ui, pen, words, race),
            None => message(ui, pen, words, scene),
        }
        if let Some(strip) = strip {
            figures(ui, pen, strip, &scene.figures, covered);
        }
        match (bar, &scene.timeline, scene.progress) {
            (Some(bar), Some(timeline), _) => bars::scrubber(ui, pen, bar, timeline),
            (Some(bar), None, Some(done)) => bars::progress(ui, pen, bar, done),
            _ => {}
        }
        self.offers.show(ui, pen, offers, &scene.offers);
    }
}

fn cut_bottom(room: &mut Rect, height: f32) -> Rect {
    let (rest, cut) = room.split_top_bottom_at_y(room.bottom() - height);
    *room = rest;
    cut
}

fn cut_left(room: &mut Rect) -> Rect {
    let (cut, rest) = room.split_left_right_at_x(room.right() - OFFERS.max(0.46 * room.width()));
    *room = rest;
    cut
}

/// The message, or else the title, and under it the odds that the board leaves unwritten.
fn message(ui: &mut Ui, pen: &Pen, room: Rect, scene: &Scene) {
    let (text, ink) = match &scene.message {
        Some(message) => (&message.text, Ink::of_tone(message.tone)),
        None => (&scene.title, Ink::Quiet),
    };
    let odds = scene.other_odds().map(|text| say!(pen.words, capital, text));
    let bold = |text| pen.paragraph(ui, text, style::bold(style::SMALL), Ink::Text, room.width());
    let odds = odds.as_deref().map(|text| (bold(text), text));
    let free = room.height() - odds.as_ref().map_or(0.0, |(line, _)| line.size().y);
    let lay_out =
        |size, share| pen.paragraph(ui, text, style::plain(size), ink, share * room.width());
    // A long message is set smaller, and only a very long one scrolls.
    let size = if lay_out(style::TEXT, 1.0).size().y <= free { style::TEXT } else { style::SMALL };
    let widest = lay_out(size, 1.0);
    // A narrower column of as many lines leaves no word alone on the last.
    let mut narrower = [0.65, 0.8].into_iter().map(|share| lay_out(size, share));
    let lines = narrower.find(|it| it.rows.len() <= widest.rows.len()).unwrap_or(widest);
    let margin = Vec2::Y * ((free - lines.size().y).max(0.0) / 2.0).floor();
    let builder = UiBuilder::new().id_salt("message").max_rect(room.shrink2(margin));
    ScrollArea::vertical().min_scrolled_height(0.0).show(&mut ui.new_child(builder), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.vertical_centered(|ui| {
            label(ui, lines, text);
            odds.map(|(line, text)| label(ui, line, text))
        });
    });
}

/// Shows as many figures as there is room for, most important first, and all of them in a tooltip.
fn figures(ui: &Ui, pen: &Pen, room: Rect, figures: &[Figure], covered: bool) {
    const GAP: f32 = 17.0;
    let mut width = -GAP;
    let mut columns = Vec::new();
    for Figure { name, value, .. } in figures {
        let below = pen.line(ui, name, style::plain(11.5), Ink::Quiet);
        let above = pen.line(ui, value, style::bold(style::TEXT), Ink::Text);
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
    let all =
        || figures.iter().map(|it| msg!(window_figure, name = &*it.name, value = &*it.in_full));
    let strip = ui.interact(room, Id::unique("figures"), Sense::hover());
    strip.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, pen.words.say(&Phrase::series(all())))
    });
    if covered {
        return;
    }
    strip.on_hover_ui(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        all().for_each(|figure| _ = ui.add(Label::new(pen.words.say(&figure)).extend()));
    });
}
