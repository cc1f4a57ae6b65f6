//! One cell in characters. Every state has a shape of its own, so colour only adds to it.

use ratatui::layout::Position;
use ratatui::style::Style;
use surefoot_play::advice::Chance;
use surefoot_play::look::Ink;
use surefoot_play::{Glyph, Mark, Tile};

use super::canvas::Canvas;
use super::layout::Scale;
use super::skin::Skin;

/// What the terminal adds to a tile.
#[derive(Debug, Clone, Copy)]
pub(super) struct Accents {
    pub(super) cursor: bool,
    pub(super) hovered: bool,
    /// Whether the mouse in a replay is here.
    pub(super) pointer: bool,
    /// Whether it is a dark square of the chequer that parts small tiles.
    pub(super) odd: bool,
    /// The colour of the wave that ends a game, as it passes.
    pub(super) wave: Option<Ink>,
}

/// A tile's face: a sign in the middle and one on either side. The smallest has no left one.
struct Face {
    signs: [char; 3],
    ink: Ink,
    ground: Option<Ink>,
}

pub(super) fn draw(canvas: &mut Canvas, at: Position, scale: Scale, tile: Tile, accents: Accents) {
    let skin = canvas.skin;
    let mut face = Face::of(tile, scale, skin);
    if accents.pointer {
        face.signs[2] = '◂';
    }
    let raised = face.ground == Some(Ink::Tile);
    if skin.is_rich() {
        face.ground = match face.ground {
            _ if accents.wave.is_some() && tile.glyph != Glyph::Exploded => accents.wave,
            Some(Ink::Tile) if accents.hovered => Some(Ink::TileShine),
            Some(Ink::Tile) if accents.odd && scale == Scale::Small => Some(Ink::TileEdge),
            ground => ground,
        };
    }
    if accents.cursor && scale != Scale::Small && face.signs[0] == ' ' && face.signs[2] == ' ' {
        (face.signs[0], face.signs[2]) = ('[', ']');
    }
    let style = face.style(skin, tile, scale, accents);
    if scale == Scale::Small {
        return draw_small(canvas, at, &face, style, accents.cursor);
    }

    // Without colour to paint it in, a hidden tile is drawn in blocks.
    let blocks = raised && !skin.is_rich();
    let block = |sign| if blocks && sign == ' ' && face.signs[1] == ' ' { '█' } else { sign };
    let blank = blocks && face.signs == [' '; 3];
    let style = if blank { skin.ink(Ink::Tile) } else { style };
    let pad = if scale == Scale::Large { block(' ').to_string() } else { String::new() };
    let signs: String = face.signs.map(block).iter().collect();
    let middle = at.y + scale.height() - 2;
    canvas.put(at.x, middle, &format!("{pad}{signs}{pad}"), style);

    let lit = accents.cursor && skin.is_rich();
    let Some(ground) = face.ground.filter(|_| !lit).or(lit.then_some(Ink::Cursor)) else { return };
    let row = |sign: &str| sign.repeat(usize::from(scale.width()) - 1);
    if scale == Scale::Large {
        let top = if skin.abilities.unicode { "▆" } else { "█" };
        canvas.put(at.x, at.y, &row(top), skin.ink(ground));
    }
    let lip = match (scale, raised) {
        (Scale::Medium, true) if skin.is_rich() && !lit => Ink::TileEdge,
        _ => ground,
    };
    canvas.put(at.x, middle + 1, &row("▀"), skin.ink(lip));
}

fn draw_small(canvas: &mut Canvas, at: Position, face: &Face, style: Style, cursor: bool) {
    let (skin, [_, sign, badge]) = (canvas.skin, face.signs);
    let rich = skin.is_rich();
    let badge = if cursor && rich && badge == ' ' { '◂' } else { badge };
    canvas.put(at.x, at.y, sign.encode_utf8(&mut [0; 4]), style);
    if rich || badge != ' ' {
        canvas.put(at.x + 1, at.y, badge.encode_utf8(&mut [0; 4]), style);
    }
    if cursor && !rich {
        for (x, bracket) in [(at.x - 1, "["), (at.x + 1, "]")] {
            if canvas.buffer.cell((x, at.y)).is_some_and(|cell| cell.symbol() == " ") {
                canvas.put(x, at.y, bracket, Style::new().bold());
            }
        }
    }
}

impl Face {
    fn of(tile: Tile, scale: Scale, skin: Skin) -> Self {
        let small = scale == Scale::Small;
        let raised = Some(Ink::Tile);
        let (sign, ink, ground) = match tile.glyph {
            _ if tile.pressed && skin.is_rich() => (' ', Ink::OnTile, Some(Ink::Pressed)),
            _ if tile.pressed => ('·', Ink::Text, None),
            Glyph::Hidden if small && skin.is_rich() => ('·', Ink::TileShine, raised),
            Glyph::Hidden if small => ('■', Ink::Tile, raised),
            Glyph::Hidden => (' ', Ink::OnTile, raised),
            Glyph::Flag => ('⚑', Ink::Flag, raised),
            Glyph::Question => ('?', Ink::OnTile, raised),
            Glyph::Number(0) => (' ', Ink::Text, None),
            Glyph::Number(count) => (digit(count), Ink::of_number(count), None),
            Glyph::Mine => ('✱', Ink::Mine, None),
            Glyph::Exploded => ('◉', Ink::Chalk, Some(Ink::Blast)),
            Glyph::WrongFlag => ('✗', Ink::OnTile, raised),
        };
        let mut face = Self { signs: [' ', sign, ' '], ink, ground };
        let blank = tile.glyph == Glyph::Hidden;
        if let Some(under) = tile.xray.filter(|_| !tile.pressed) {
            face.xray(under, blank, skin);
        }
        if let Some(odds) = tile.odds.filter(|_| !tile.pressed) {
            face.odds(odds, tile, small);
        }
        if let Some(mark) = tile.mark {
            face.mark(mark, tile, small);
        }
        face
    }

    /// Writes on a blank tile, or beside what is on it already.
    fn add(&mut self, sign: char, blank: bool) {
        self.signs = if blank { [' ', sign, ' '] } else { [' ', self.signs[1], sign] };
    }

    /// Raised digits, or in ASCII a tick after them, tell what is hidden from what is open.
    fn xray(&mut self, under: Glyph, blank: bool, skin: Skin) {
        let sign = match under {
            Glyph::Number(count) if !skin.abilities.unicode => digit(count),
            Glyph::Number(count) => "⁰¹²³⁴⁵⁶⁷⁸".chars().nth(count.into()).unwrap_or('?'),
            _ => '*',
        };
        self.add(sign, blank);
        if blank {
            self.ink = if skin.is_rich() { Ink::OnTile } else { Ink::Quiet };
            self.signs[2] = if skin.abilities.unicode { ' ' } else { '\'' };
        }
    }

    fn odds(&mut self, odds: Chance, tile: Tile, small: bool) {
        let flagged = tile.glyph == Glyph::Flag;
        let (sign, percent) = match odds {
            Chance::Safe => ('✓', 0),
            Chance::Mine => ('!', 100),
            Chance::Percent(percent) => ('?', percent),
        };
        (self.ink, self.ground) = (Ink::OnTile, Some(Ink::of_odds(percent)));
        let (tens, units) = (digit(percent / 10), digit(percent % 10));
        self.signs = match percent {
            0 | 100 => return self.add(sign, !flagged),
            _ if flagged && small => return self.add(sign, false),
            _ if flagged => ['⚑', tens, units],
            ..10 => [if tile.estimated { '~' } else { ' ' }, units, '%'],
            _ if small || tile.estimated => ['~', tens, units],
            _ => [tens, units, '%'],
        };
    }

    fn mark(&mut self, mark: Mark, tile: Tile, small: bool) {
        let (sign, ground) = match mark {
            Mark::Clue => ('•', Ink::Hint),
            Mark::Safe => ('✓', Ink::Good),
            Mark::Mine => ('!', Ink::Bad),
            Mark::Guess => ('?', Ink::Guess),
        };
        let blank = tile.glyph == Glyph::Hidden;
        match (mark, tile.odds) {
            (Mark::Guess | Mark::Clue, Some(Chance::Percent(_))) => {}
            (Mark::Clue, _) if !small && !blank => self.signs = ['(', self.signs[1], ')'],
            _ => self.add(sign, blank),
        }
        if tile.glyph != Glyph::Exploded {
            (self.ink, self.ground) = (Ink::OnAccent, Some(ground));
        }
    }

    fn style(&self, skin: Skin, tile: Tile, scale: Scale, accents: Accents) -> Style {
        let style = match self.ground {
            _ if accents.cursor && skin.is_rich() => {
                let keeps_ink = matches!(tile.glyph, Glyph::Number(_) | Glyph::Flag);
                let ink = if keeps_ink && self.ink != Ink::OnAccent { self.ink } else { Ink::Text };
                let ground = skin.colour(Ink::Cursor).unwrap_or_default();
                return skin.opposite().ink(ink).bg(ground).bold();
            }
            Some(Ink::Tile) if !skin.is_rich() => skin.ink(self.ink),
            // Odds on small tiles have no gap between them, so every other one is underlined.
            Some(heat @ (Ink::Cool | Ink::Mild | Ink::Warm | Ink::Hot)) => {
                let style = if skin.is_rich() { skin.fill(self.ink, heat) } else { skin.ink(heat) };
                let parted = accents.odd && self.signs[1].is_ascii_digit() && scale == Scale::Small;
                if parted && !skin.is_rich() { style.underlined() } else { style }
            }
            Some(ground) => skin.fill(self.ink, ground),
            None => skin.ink(self.ink),
        };
        let faint = tile.glyph == Glyph::Hidden && tile.mark.is_none();
        let style = if faint { style } else { style.bold() };
        if accents.cursor { style.reversed().not_dim() } else { style }
    }
}

fn digit(value: u8) -> char {
    char::from_digit(value.into(), 10).unwrap_or('?')
}
