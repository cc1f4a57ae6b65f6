//! The row of things to do next. One that is pressed stays under the pointer, whatever it then says.

use egui::{Id, Rangef, Rect, Ui};
use surefoot_play::{Button, Command, Input};

use crate::controls::{self, PILL_PADDING};
use crate::pen::Pen;

const GAP: f32 = 6.0;

#[derive(Debug, Default)]
pub(super) struct Offers {
    /// The commands of the last frame's offers.
    shown: Vec<Command>,
    /// The offer that the pointer pressed last, where it lay, and the window's size then.
    pinned: Option<(Command, Rect, Rect)>,
}

impl Offers {
    pub(super) fn show(&mut self, ui: &mut Ui, pen: &mut Pen, room: Rect, offers: &[Button]) {
        let (window, pointer) = (ui.ctx().content_rect(), ui.ctx().pointer_latest_pos());
        let commands = Vec::from_iter(offers.iter().map(|offer| offer.command));
        self.pinned = self.pinned.filter(|&(command, rect, then)| {
            let is_aimed_at = pointer.is_none_or(|at| rect.contains(at));
            then == window && commands.contains(&command) && (commands == self.shown || is_aimed_at)
        });
        let pin = self.pinned.and_then(|(command, rect, _)| {
            Some((commands.iter().position(|&it| it == command)?, rect.x_range()))
        });

        let words =
            |keys| offers.iter().map(|it| controls::pill_words(ui, pen, it, keys)).collect();
        let (span, keyed): (_, Vec<f32>) = (room.x_range(), words(true));
        let place = |words: &[f32], padding| match pin {
            Some(pin) => around(pin, words, padding, span),
            None => centred(words, padding, span),
        };
        let with_keys = place(&keyed, PILL_PADDING);
        let keys = with_keys.is_some();
        let places = with_keys.unwrap_or_else(|| {
            let bare: Vec<f32> = words(false);
            let snug = || place(&bare, PILL_PADDING / 2.0);
            place(&bare, PILL_PADDING).or_else(snug).unwrap_or_else(|| squeezed(&bare, span))
        });

        for (offer, place) in offers.iter().zip(places) {
            let (rect, asked) = (Rect::from_x_y_ranges(place, room.y_range()), pen.inputs.len());
            // "Close" is another button in each row: it closes something else.
            let row = if offer.command == Command::Back { &commands[..] } else { &[] };
            let id = Id::unique(format!("offer {:?} {row:?}", offer.command));
            controls::pill_at(ui, pen, offer, id, rect, keys);
            if let Some(&Input::Command(command)) = pen.inputs.get(asked) {
                let stays = command != Command::Back && ui.input(|it| it.pointer.any_released());
                // A longer label must not widen the pin for good.
                let holds = |pin: &(_, Rect, _)| {
                    pin.0 == command && pointer.is_some_and(|at| pin.1.contains(at))
                };
                self.pinned =
                    stays.then(|| self.pinned.filter(holds).unwrap_or((command, rect, window)));
            }
        }
        self.shown = commands;
    }
}

/// Pills of these widths, side by side from `left`.
fn row(widths: impl Iterator<Item = f32>, mut left: f32) -> Vec<Rangef> {
    let next = |width| {
        left += width + GAP;
        Rangef::new(left - GAP - width, left - GAP)
    };
    widths.map(next).collect()
}

fn centred(words: &[f32], padding: f32, room: Rangef) -> Option<Vec<Rangef>> {
    let widths = words.iter().map(|words| words + padding);
    let spare = room.span() + GAP - widths.clone().map(|width| width + GAP).sum::<f32>();
    (spare >= 0.0).then(|| row(widths, (room.min + spare / 2.0).floor()))
}

/// Shares out the room, however little there is.
fn squeezed(words: &[f32], room: Rangef) -> Vec<Rangef> {
    let scale = (room.span() - GAP * (words.len() as f32 - 1.0)) / words.iter().sum::<f32>();
    row(words.iter().map(|words| (words * scale).floor()), room.min)
}

/// Keeps the pill `nth` over all of `pin`. Each of the others takes its own side if there is room,
/// and else the other.
fn around(
    (nth, pin): (usize, Rangef),
    words: &[f32],
    padding: f32,
    room: Rangef,
) -> Option<Vec<Rangef>> {
    let width = (words[nth] + padding).max(pin.span());
    let left = (pin.center() - width / 2.0).round().min(room.max - width).max(room.min);
    let mut taken = Rangef::new(left, left + width);
    let mut places = vec![taken; words.len()];
    for other in (0..nth).rev().chain(nth + 1..words.len()) {
        let width = words[other] + padding;
        let before = Rangef::new(taken.min - GAP - width, taken.min - GAP);
        let after = Rangef::new(taken.max + GAP, taken.max + GAP + width);
        let sides = if other < nth { [before, after] } else { [after, before] };
        let place = sides.into_iter().find(|it| room.min <= it.min && it.max <= room.max)?;
        (places[other], taken) =
            (place, Rangef::new(taken.min.min(place.min), taken.max.max(place.max)));
    }
    Some(places)
}
