//! What is written on a cell. Every state has a shape of its own, so colour only adds to it.

use surefoot_advice::Chance;
use surefoot_play::look::Ink;
use surefoot_play::{Glyph, Mark, Tile};

use crate::screen::abilities::Glyphs;
use crate::screen::layout::Scale;
use crate::screen::skin::Skin;

/// For the cells of a step's first number, of its second, and of both.
pub(crate) const AREA_SIGNS: [char; 3] = ['a', 'b', '&'];
pub(crate) const SUPPOSED_MINE: [char; 2] = ['!', '?'];
pub(crate) const SUPPOSED_SAFE: [char; 2] = ['✓', '?'];

const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const LOWERED: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

/// What the terminal adds to a tile.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Accents {
    pub(crate) cursor: bool,
    pub(crate) hovered: bool,
    /// Whether the mouse in a replay is here.
    pub(crate) pointer: bool,
    /// Whether it is a dark square of the chequer that parts small tiles.
    pub(crate) odd: bool,
    pub(crate) odd_column: bool,
    /// Whether the step that shows compares two areas, which then need their letters.
    pub(crate) two_areas: bool,
    /// The colour of the wave that ends a game, as it passes.
    pub(crate) wave: Option<Ink>,
}

/// How a tile looks: a sign in the middle and one on either side. The smallest has no left one.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub(super) signs: [char; 3],
    pub(super) ink: Ink,
    /// What it is written on; an open cell is bare.
    pub(super) ground: Option<Ink>,
    /// Whether the ground is only a tint, so that a mark stands out from it.
    pub(super) tinted: bool,
}

impl Look {
    pub(super) fn of(tile: Tile, scale: Scale, skin: Skin, accents: Accents) -> Self {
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
        let mut look = Self { signs: [' ', sign, ' '], ink, ground, tinted: false };
        let blank = tile.glyph == Glyph::Hidden;
        if let Some(under) = tile.xray.filter(|_| !tile.pressed) {
            look.xray(under, blank, skin);
        }
        if let Some(odds) = tile.odds.filter(|_| !tile.pressed) {
            look.odds(odds, tile, small);
            if small {
                look.part_odds(skin, accents.odd_column);
            }
        }
        if let Some(mark) = tile.mark {
            look.mark(mark, tile, small);
        }
        if tile.areas != [false; 2] && !tile.pressed {
            look.area(tile, sign, accents.two_areas);
        }
        look
    }

    /// Writes on a blank tile, or beside what is on it already.
    fn add(&mut self, sign: char, blank: bool) {
        self.signs = if blank { [' ', sign, ' '] } else { [' ', self.signs[1], sign] };
    }

    /// Raised digits, or in ASCII a tick after them, tell what is hidden from what is open.
    fn xray(&mut self, under: Glyph, blank: bool, skin: Skin) {
        let sign = match under {
            Glyph::Number(count) if !has_small_digits(skin) => digit(count),
            Glyph::Number(count) => RAISED[usize::from(count % 10)],
            _ => '*',
        };
        self.add(sign, blank);
        if blank {
            self.ink = if skin.is_rich() { Ink::OnTile } else { Ink::Quiet };
            self.signs[2] = if has_small_digits(skin) { ' ' } else { '\'' };
        }
    }

    fn tint(&mut self, ground: Ink) {
        (self.ink, self.ground, self.tinted) = (Ink::OnTile, Some(ground), true);
    }

    fn odds(&mut self, odds: Chance, tile: Tile, small: bool) {
        let flagged = tile.glyph == Glyph::Flag;
        let (sign, percent) = match odds {
            Chance::Safe => ('✓', 0),
            Chance::Mine => ('!', 100),
            Chance::Percent(percent) => ('?', percent),
        };
        self.tint(Ink::of_odds(percent));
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

    /// Two digits fill a small tile, and would run on into the next. So they are raised and lowered
    /// in turn, or else the second gives way to a dash.
    fn part_odds(&mut self, skin: Skin, odd_column: bool) {
        let [_, Some(tens), Some(units)] = self.signs.map(|it| it.to_digit(10)) else { return };
        let digits = if odd_column { LOWERED } else { RAISED };
        self.signs = if has_small_digits(skin) {
            [' ', digits[tens as usize], digits[units as usize]]
        } else {
            [' ', self.signs[1], '_']
        };
    }

    fn mark(&mut self, mark: Mark, tile: Tile, small: bool) {
        let (sign, ground) = match mark {
            Mark::Clue => ('•', Ink::Hint),
            Mark::Safe => ('✓', Ink::Good),
            Mark::Mine => ('!', Ink::Bad),
            Mark::Guess => ('?', Ink::Guess),
            Mark::WrongFlag => ('✗', Ink::Bad),
            Mark::Doubtful => ('~', Ink::Guess),
            Mark::SupposedMine => return self.suppose(SUPPOSED_MINE, Ink::Hot),
            Mark::SupposedSafe => return self.suppose(SUPPOSED_SAFE, Ink::Cool),
        };
        let blank = tile.glyph == Glyph::Hidden;
        match (mark, tile.odds) {
            (Mark::Guess | Mark::Clue, Some(Chance::Percent(_))) => {}
            (Mark::Clue, _) if !small && !blank => self.signs = ['(', self.signs[1], ')'],
            _ => self.add(sign, blank),
        }
        if tile.glyph != Glyph::Exploded {
            (self.ink, self.ground, self.tinted) = (Ink::OnAccent, Some(ground), false);
        }
    }

    fn suppose(&mut self, [sign, doubt]: [char; 2], ground: Ink) {
        self.signs = [' ', sign, doubt];
        self.tint(ground);
    }

    /// Shows which number of a step touches the tile. `own` is its sign with nothing laid over it.
    fn area(&mut self, tile: Tile, own: char, two_areas: bool) {
        let [first, second, shared] = AREA_SIGNS;
        let (letter, ground) = match tile.areas {
            [true, true] => (shared, Ink::Guess),
            [false, true] => (second, Ink::One),
            _ => (if two_areas { first } else { '•' }, Ink::Hint),
        };
        let has_percent = matches!(tile.odds, Some(Chance::Percent(_)));
        match (tile.mark, tile.glyph) {
            (Some(Mark::SupposedMine | Mark::SupposedSafe), _) if two_areas => {
                self.signs[0] = letter
            }
            (Some(Mark::Clue), Glyph::Number(_)) => {
                (self.signs, self.ground) = ([' ', own, letter], Some(ground));
            }
            (Some(Mark::Guess | Mark::Clue), _) if has_percent => {}
            (Some(_), _) if !two_areas => {}
            (_, Glyph::Exploded) => self.signs = [' ', own, letter],
            (Some(_), Glyph::Hidden) => self.signs[2] = letter,
            // The mark moves from beside the flag or the mine to the middle.
            (Some(_), _) => self.signs = [own, self.signs[2], letter],
            (None, _) if has_percent && !two_areas => {}
            (None, glyph) => {
                self.signs =
                    if glyph == Glyph::Hidden { [' ', letter, ' '] } else { [' ', own, letter] };
                (self.ink, self.ground, self.tinted) = (Ink::OnAccent, Some(ground), true);
            }
        }
    }
}

fn has_small_digits(skin: Skin) -> bool {
    skin.abilities.glyphs == Glyphs::All
}

fn digit(value: u8) -> char {
    char::from_digit(value.into(), 10).unwrap_or('?')
}
