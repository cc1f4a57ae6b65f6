//! The player and the ghost of a challenge, a bar each.

use ratatui::layout::Rect;
use surefoot_play::Race;
use surefoot_play::look::Ink;

use super::canvas::{Canvas, centred};
use crate::text::{cut, width};

/// The room for the lead, which is kept even so that the bars stay put.
const LEAD: u16 = 14;
const LONGEST_NAME: u16 = 10;
const WIDEST: u16 = 60;

pub(super) fn draw(canvas: &mut Canvas, race: &Race, area: Rect) {
    let names = race.names.iter().map(|name| width(name)).fold(0, u16::max).min(LONGEST_NAME) + 1;
    let whole = area.width.min(WIDEST);
    let (left, bar) = (centred(area, whole), whole.saturating_sub(names + LEAD));
    let lead = canvas.skin.ink(if race.is_behind { Ink::Bad } else { Ink::Good }).bold();
    for (nth, row) in area.rows().take(2).enumerate() {
        let done = (race.shares[nth] * f32::from(bar)) as u16;
        let ink = canvas.skin.ink([Ink::Accent, Ink::Quiet][nth]);
        canvas.put(left, row.y, &cut(&race.names[nth], names - 1), ink);
        let x = canvas.put(left + names, row.y, &"━".repeat(done.into()), ink.bold());
        let rest = "·".repeat(bar.saturating_sub(done).into());
        let x = canvas.put(x, row.y, &rest, canvas.skin.ink(Ink::Line));
        if nth == 0 {
            canvas.put(x + 1, row.y, &race.lead, lead);
        }
    }
}
