//! The window's proportions.

use eframe::egui::{Rect, Vec2, vec2};
use surefoot_rules::Grid;

use crate::board;

/// The least size at which menus, pages and messages read well.
pub(crate) const SMALLEST: Vec2 = vec2(440.0, 432.0);
/// The least size at which every part has room. A window manager may allow a window even less, and
/// the window's edges then cut it off.
const CRAMPED: Vec2 = vec2(200.0, 290.0);
/// The space at the sides of the footer and the banner.
pub(crate) const MARGIN: f32 = 16.0;

const MENU_BAR: f32 = 32.0;
const HEADER: f32 = 52.0;
/// The space above the board, for the numbers of its columns.
const ABOVE: f32 = 18.0;
/// The space below the board.
const BELOW: f32 = 8.0;
/// The width from which the footer has its figures and its buttons in one row.
pub(crate) const WIDE: f32 = 900.0;
/// The most that a window takes before the size of its screen is known.
const FIRST_LIMIT: Vec2 = vec2(1600.0, 1000.0);
/// What a screen keeps for the window's frame and the desktop's panels.
pub(crate) const DESKTOP: Vec2 = vec2(32.0, 96.0);

/// The window's parts. None depends on what is said in it, so the board never shifts under the mouse.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Regions {
    pub(crate) menu_bar: Rect,
    pub(crate) header: Rect,
    pub(crate) board: Rect,
    pub(crate) footer: Rect,
}

impl Regions {
    /// Shares out `window`. With height to spare, the header and the footer stay by the board.
    pub(crate) fn of(window: Rect, grid: Grid, cell: f32) -> Self {
        let window = Rect::from_min_size(window.min, window.size().max(CRAMPED));
        let (menu_bar, rest) = window.split_top_bottom_at_y(window.top() + MENU_BAR);
        let foot = footer_height(window.width());
        let spare = (rest.height() - HEADER - framed(grid, cell).y - foot).max(0.0);
        let rest = rest.shrink2(vec2(0.0, (spare / 2.0).floor()));
        let (header, rest) = rest.split_top_bottom_at_y(rest.top() + HEADER);
        let (board, footer) = rest.split_top_bottom_at_y(rest.bottom() - foot);
        let board =
            board.shrink2(framed(grid, 0.0) / 2.0).translate(vec2(0.0, ABOVE - BELOW) / 2.0);
        Self { menu_bar, header, board, footer: footer.shrink2(vec2(MARGIN, 0.0)) }
    }

    /// The largest cell, of whole pixels at this `scale`, at which `window` shows all of `grid`.
    pub(crate) fn largest_cell(window: Rect, grid: Grid, scale: f32) -> f32 {
        let room = Self::of(window, grid, f32::INFINITY).board.size();
        ((room / sides(grid)).min_elem() * scale + 0.01).floor() / scale
    }
}

fn footer_height(width: f32) -> f32 {
    if width >= WIDE { 96.0 } else { 152.0 }
}

fn sides(grid: Grid) -> Vec2 {
    vec2(grid.cols() as f32, grid.rows() as f32)
}

/// The size of a board with cells of `cell` points, and of the space for its rulers and scroll bars.
fn framed(grid: Grid, cell: f32) -> Vec2 {
    let beside = 12.0 + board::ruler_width(grid.rows());
    sides(grid) * cell + vec2(2.0 * beside, ABOVE + BELOW)
}

/// The size of window that just holds a board and a banner of this height, as far as the screen
/// allows.
pub(crate) fn window_size(grid: Grid, cell: f32, banner: f32, screen: Option<Vec2>) -> Vec2 {
    let (board, limit) =
        (framed(grid, cell), screen.map_or(FIRST_LIMIT, |screen| screen - DESKTOP));
    let width = board.x.min(limit.x).max(SMALLEST.x);
    let height = MENU_BAR + HEADER + board.y + footer_height(width) + banner;
    vec2(width, height.min(limit.y).max(SMALLEST.y)).ceil()
}
