//! One cell on the screen: a solid tile where the terminal has the shades, else plain signs.

mod signs;

use ratatui::layout::Position;
use ratatui::style::Style;
use surefoot_advice::Chance;
use surefoot_play::look::Ink;
use surefoot_play::{Glyph, Tile};

use self::signs::Look;
pub(super) use self::signs::{AREA_SIGNS, Accents, SUPPOSED_MINE, SUPPOSED_SAFE};
use super::canvas::Canvas;
use super::layout::Scale;
use super::skin::Light;

pub(super) fn draw(canvas: &mut Canvas, at: Position, scale: Scale, tile: Tile, accents: Accents) {
    let (skin, small) = (canvas.skin, scale == Scale::Small);
    let mut look = Look::of(tile, scale, skin, accents);
    let signs = look.signs;
    match &mut look.signs {
        [left @ (' ' | '('), _, right @ (' ' | ')')] if accents.cursor && !small => {
            (*left, *right) = ('[', ']');
        }
        [.., badge @ (' ' | '•')] if accents.cursor && skin.is_rich() => *badge = '◂',
        [.., badge @ ' '] if accents.pointer => *badge = '◂',
        _ => {}
    }
    let colour = look.ground.filter(|&ground| ground != Ink::Tile).unwrap_or(look.ink);
    let mut style = if tile.glyph == Glyph::Hidden { Style::new() } else { skin.strong(colour) };
    // With no ground, a line tells small odds from the numbers. It also stands in for the sign of
    // a cursor that finds no room.
    let plain_odds = small && !skin.is_rich() && matches!(tile.odds, Some(Chance::Percent(_)));
    if plain_odds
        || accents.cursor && skin.is_rich() && look.ink == Ink::OnAccent && look.signs == signs
    {
        style = style.underlined();
    }
    let mut pen = Pen { canvas, at, scale, look, style, accents };
    if skin.is_rich() { pen.solid(tile) } else { pen.plain() }
}

struct Pen<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    at: Position,
    scale: Scale,
    look: Look,
    style: Style,
    accents: Accents,
}

impl Pen<'_, '_> {
    fn solid(&mut self, tile: Tile) {
        let Self { look: Look { ink, ground, .. }, accents, .. } = *self;
        let (skin, marked) = (self.canvas.skin, ink == Ink::OnAccent);
        let (writing, ground) = match accents.wave {
            Some(wave) if tile.glyph != Glyph::Exploded => (skin.ink(ink), Some(wave)),
            _ if accents.cursor && !marked => {
                let coloured = matches!(tile.glyph, Glyph::Number(_) | Glyph::Flag);
                (skin.opposite().ink(if coloured { ink } else { Ink::Text }), Some(Ink::Cursor))
            }
            _ => (skin.ink(ink), ground),
        };
        let Some(ground) = ground else { return self.write_signs(self.style.patch(writing), ' ') };
        let light = match self.scale {
            _ if accents.hovered && ground == Ink::Tile => Light::Shine,
            Scale::Small if accents.odd && !marked && ground != Ink::Cursor => Light::Dusk,
            _ => Light::Full,
        };
        self.write_signs(self.style.patch(writing).bg(skin.lit(ground, light)), ' ');
        let top = Style::new().fg(skin.lit(ground, light));
        self.write_edges(top, Style::new().fg(skin.lit(ground, Light::Shadow)));
    }

    fn plain(&mut self) {
        let Look { ink, ground, signs, tinted } = self.look;
        let skin = self.canvas.skin;
        let writing = match ground {
            _ if signs == [' '; 3] => skin.ink(Ink::Tile),
            Some(tint) if tinted => skin.ink(tint),
            Some(Ink::Tile) | None => skin.ink(ink),
            Some(ground) => skin.fill(ink, ground),
        };
        let cursor =
            if self.accents.cursor { Style::new().reversed().not_dim() } else { self.style };
        let style = self.style.patch(writing).patch(cursor);
        if self.scale == Scale::Small {
            return self.write_plain_small(style);
        }
        let blank = signs == [' '; 3] && ground.is_some();
        self.write_signs(style, if blank { '█' } else { ' ' });
        if let Some(ground) = ground {
            self.write_edges(skin.ink(ground), skin.ink(ground));
        }
    }

    /// A small cell with no badge leaves a gap, and the cursor's brackets go in the gaps.
    fn write_plain_small(&mut self, style: Style) {
        let (Position { x, y }, [_, sign, badge]) = (self.at, self.look.signs);
        self.canvas.put(x, y, String::from_iter([sign, badge]).trim_end(), style);
        for (x, bracket) in [(x - 1, "["), (x + 1, "]")] {
            let free = self.canvas.buffer.cell((x, y)).is_some_and(|cell| cell.symbol() == " ");
            if self.accents.cursor && free {
                self.canvas.put(x, y, bracket, Style::new().bold());
            }
        }
    }

    /// Writes the row that holds the signs, with `blank` wherever there is none.
    fn write_signs(&mut self, style: Style, blank: char) {
        let [left, middle, right] = self.look.signs;
        let row =
            [' ', left, middle, right, ' '].map(|sign| if sign == ' ' { blank } else { sign });
        let (signs, down) = match self.scale {
            Scale::Small => (&row[2..4], 0),
            Scale::Medium => (&row[1..4], 0),
            Scale::Large => (&row[..], 1),
        };
        self.canvas.put(self.at.x, self.at.y + down, &String::from_iter(signs), style);
    }

    /// Writes the parts of rows that make a larger tile square.
    fn write_edges(&mut self, top: Style, lip: Style) {
        let (Position { x, y }, width) = (self.at, usize::from(self.scale.width()) - 1);
        if self.scale == Scale::Large {
            self.canvas.put(x, y, &"▆".repeat(width), top);
        }
        if self.scale != Scale::Small {
            self.canvas.put(x, y + self.scale.height() - 1, &"▀".repeat(width), lip);
        }
    }
}
