//! What is written on a cell. Every state has a shape of its own, so colour only adds to it.

use surefoot_play::advice::Chance;
use surefoot_play::look::Ink;
use surefoot_play::{Glyph, Mark, Tile};

use crate::screen::layout::Scale;
use crate::screen::skin::Skin;

/// A tile's face: a sign in the middle and one on either side. The smallest has no left one.
#[derive(Clone, Copy)]
pub(super) struct Face {
    pub(super) signs: [char; 3],
    pub(super) ink: Ink,
    /// What it is written on; an open cell is bare.
    pub(super) ground: Option<Ink>,
}

impl Face {
    pub(super) fn of(tile: Tile, scale: Scale, skin: Skin) -> Self {
        let small = scale == Scale::Small;
        let raised = Some(Ink::Tile);
        let (sign, ink, ground) = match tile.glyph {
            _ if tile.pressed && skin.is_rich() => (' ', Ink::OnTile, Some(Ink::Pressed)),
            _ if tile.pressed => ('·', Ink::Text, None),
            Glyph::Hidden if small && skin.is_rich() => ('·', Ink::TileEdge, raised),
            Glyph::Hidden if small => ('■', Ink::Tile, raised),
            Glyph::Hidden => (' ', Ink::OnTile, raised),
            Glyph::Flag => ('⚑', Ink::Flag, raised),
            Glyph::Question => ('?', Ink::OnTile, raised),
            Glyph::Number(0) => (' ', Ink::Text, None),
            Glyph::Number(count) => (digit(count), Ink::of_number(count), None),
            Glyph::Mine => ('✱', Ink::Mine, skin.is_rich().then_some(Ink::Line)),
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

    #[warn(clippy::wildcard_enum_match_arm, reason = "a new kind must be handled")]
    fn mark(&mut self, mark: Mark, tile: Tile, small: bool) {
        let (sign, ground) = match mark {
            Mark::Clue => ('•', Ink::Hint),
            Mark::Safe => ('✓', Ink::Good),
            Mark::Mine => ('!', Ink::Bad),
            Mark::Guess => ('?', Ink::Guess),
            _ => return,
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
}

fn digit(value: u8) -> char {
    char::from_digit(value.into(), 10).unwrap_or('?')
}
