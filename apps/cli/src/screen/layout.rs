//! Where everything goes. It depends on the screen and the board's size, and not on the message,
//! so the board stays put under the mouse.

use ratatui::layout::Rect;
use surefoot_rules::Grid;

use super::canvas::centred;
use crate::text::to_u16;

/// The smallest screen that the game is played on.
pub(super) const LEAST_WIDTH: u16 = 24;
pub(super) const LEAST_HEIGHT: u16 = 8;

/// The narrowest frame: it holds the counter, the face and the clock.
const LEAST_FRAME: u16 = 23;
/// The longest message that the game pages its hints to.
const MESSAGE_LENGTH: u16 = 156;
/// The fewest rows that are kept for it.
const LEAST_MESSAGE: u16 = 2;
pub(super) const BANNER_HEIGHT: u16 = 4;
const BANNER_WIDTH: u16 = 37;

/// How large a cell is. Characters are twice as tall as wide, so each of these looks square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum Scale {
    #[default]
    Small = 1,
    Medium,
    Large,
}

impl Scale {
    pub(super) const fn width(self) -> u16 {
        2 * self.height()
    }

    pub(super) const fn height(self) -> u16 {
        self as u16
    }

    pub(super) fn larger(self) -> Self {
        if self == Self::Small { Self::Medium } else { Self::Large }
    }

    pub(super) fn smaller(self) -> Self {
        if self == Self::Large { Self::Medium } else { Self::Small }
    }
}

/// The parts of the screen. One that finds no room is empty.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct Layout {
    pub(super) scale: Scale,
    pub(super) title: Rect,
    pub(super) warning: Rect,
    /// The large face, counter and clock. Without it, small ones sit on the frame.
    pub(super) banner: Rect,
    pub(super) frame: Rect,
    /// The visible cells.
    pub(super) cells: Rect,
    /// The analysis board's brushes, under the frame.
    pub(super) brushes: Rect,
    /// Everything between those and the keys.
    pub(super) status: Rect,
    /// The room to the right of the frame.
    pub(super) side: Rect,
    pub(super) keys: Rect,
}

/// What the layout is asked to make room for.
pub(super) struct Needs {
    pub(super) grid: Grid,
    /// The player's own choice of scale.
    pub(super) zoom: Option<Scale>,
    pub(super) warning_rows: u16,
    /// Whether tiles are solid, and the large face can be painted.
    pub(super) rich: bool,
    /// Whether a replay's scrubber runs along the frame.
    pub(super) timeline: bool,
    /// Whether there are brushes, in place of the face.
    pub(super) brushes: bool,
}

impl Layout {
    pub(super) fn new(screen: Rect, needs: &Needs) -> Option<Self> {
        let Rect { width, height, .. } = screen;
        if width < LEAST_WIDTH || height < LEAST_HEIGHT {
            return None;
        }
        let (rows, cols) = (to_u16(needs.grid.rows()), to_u16(needs.grid.cols()));
        let text_width = (width - 2).min(100);
        let warning = needs.warning_rows.min(height / 8);
        // The frame takes two rows and the keys one. The board shares the rest with the words.
        let brushes = u16::from(needs.brushes && height >= 12);
        let shared = height - warning - brushes - 3;
        let mut message = MESSAGE_LENGTH.div_ceil(text_width).min(height / 4).max(LEAST_MESSAGE);
        let mut title = u16::from(height >= 12);
        // The words give way where that saves scrolling: first a tall message, then the title.
        if let Some(spare) = shared.checked_sub(rows + LEAST_MESSAGE) {
            title = title.min(spare);
            message = message.min(LEAST_MESSAGE + spare - title);
        }
        let (room_x, room_y) = (width - 4, shared - title - message);

        let fits = |it: &Scale| cols * it.width() <= room_x && rows * it.height() <= room_y;
        let largest = [Scale::Large, Scale::Medium].into_iter().find(fits);
        let wanted = needs.zoom.or(largest).unwrap_or_default();
        let scale = if wanted.height() > room_y { Scale::Small } else { wanted };
        let cells_width = cols.min(room_x / scale.width()) * scale.width();
        // Where a bar has the frame's foot, the columns' numbers get a row, unless the board needs it.
        let has_bar = needs.timeline || cols * scale.width() > room_x;
        let ruler = u16::from(has_bar && room_y > 3 && room_y != rows * scale.height());
        let cells_height = rows.min((room_y - ruler) / scale.height()) * scale.height();
        // Every tile but the small solid one ends in a gap, which serves as the right margin.
        let inked_width = cells_width - u16::from(!needs.rich || scale != Scale::Small);
        let frame_width = (inked_width + 4).max(LEAST_FRAME + 1 - inked_width % 2);

        let spare = room_y - cells_height;
        let large =
            needs.rich && !needs.brushes && spare >= BANNER_HEIGHT + 2 && width >= BANNER_WIDTH;
        let banner = if large { BANNER_HEIGHT } else { 0 };
        // Two spare rows go below the board, for figures and buttons, before any go above it.
        let top = title + warning + ((spare - banner).saturating_sub(1) / 2).max(ruler);
        let across = |y, width, height| Rect::new(centred(screen, width), y, width, height);
        let frame = across(top + banner, frame_width, cells_height + 2);
        let below = frame.bottom() + brushes;
        Some(Self {
            scale,
            title: across(0, width - 2, title),
            warning: across(title, width - 2, warning),
            banner: across(top, frame_width.max(BANNER_WIDTH), banner),
            frame,
            cells: Rect::new(centred(frame, inked_width), frame.y + 1, cells_width, cells_height),
            brushes: across(frame.bottom(), width, brushes),
            status: across(below, text_width, height - 1 - below),
            side: Rect::new(frame.right(), frame.y, width - frame.right(), frame.height),
            keys: across(height - 1, width, 1),
        })
    }
}
