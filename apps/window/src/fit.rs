//! The window's proportions.

use egui::{Rangef, Rect, Vec2, vec2};
use surefoot_play::{Scene, Settings};
use surefoot_rules::Grid;

use crate::{board, panel};

/// The least size at which menus, pages and messages read well.
pub(crate) const SMALLEST: Vec2 = vec2(440.0, 432.0);
/// The least size at which every part has room. A window manager may allow a window even less, and
/// the window's edges then cut it off.
const CRAMPED: Vec2 = vec2(200.0, 290.0);
/// The space at the sides of the footer and the banner.
pub(crate) const MARGIN: f32 = 16.0;
/// The height of the window that a page's items cannot have.
pub(crate) const AROUND_PAGE: f32 = 108.0;

const MENU_BAR: f32 = 32.0;
const HEADER: f32 = 52.0;
const LEAST_HEADER: f32 = 40.0;
/// The space above the board, for the numbers of its columns.
const ABOVE: f32 = 18.0;
/// The space below the board.
const BELOW: f32 = 8.0;
/// The least height of a footer whose figures lie above its buttons. In less they lie beside them.
pub(crate) const STACKED_FOOTER: f32 = 128.0;
/// The header and the footer shrink before the board's cells go below this size.
const COMFORTABLE_CELL: f32 = 22.0;
/// The most that a window takes before the size of its screen is known.
const FIRST_LIMIT: Vec2 = vec2(1600.0, 1000.0);
/// What a screen keeps for the window's frame and the desktop's panels.
pub(crate) const DESKTOP: Vec2 = vec2(32.0, 96.0);

/// The header of a tight window, the space around its board, and its least width.
pub(crate) const TIGHT_HEADER: f32 = 34.0;
const TIGHT_MARGIN: f32 = 6.0;
const TIGHT_WIDTH: f32 = 140.0;

/// What the window has to hold.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Plan {
    grid: Grid,
    /// Whether it goes without its menu bar and its footer.
    pub(crate) is_tight: bool,
    pub(crate) panel_rows: usize,
}

impl Plan {
    pub(crate) fn of(scene: &Scene, settings: &Settings) -> Self {
        Self {
            grid: scene.grid,
            is_tight: settings.tight && scene.is_bare,
            panel_rows: scene.panel_rows,
        }
    }

    /// The room that the panel takes, with its margin.
    fn panel(self) -> Vec2 {
        let size =
            vec2(panel::WIDTH, panel::height(self.panel_rows)) + vec2(1.0, 2.0) * TIGHT_MARGIN;
        if self.panel_rows > 0 { size } else { Vec2::ZERO }
    }

    pub(crate) fn smallest(self) -> Vec2 {
        let least = if self.is_tight { vec2(TIGHT_WIDTH, 2.0 * TIGHT_HEADER) } else { SMALLEST };
        vec2(least.x + self.panel().x, least.y.max(self.panel().y))
    }

    /// The size of window that just holds the board and a banner of this height, as far as the
    /// screen allows.
    pub(crate) fn window_size(self, cell: f32, banner: f32, screen: Option<Vec2>) -> Vec2 {
        let limit = screen.map_or(FIRST_LIMIT, |screen| screen - DESKTOP);
        let size = if self.is_tight {
            sides(self.grid) * cell + vec2(0.0, TIGHT_HEADER) + Vec2::splat(2.0 * TIGHT_MARGIN)
        } else {
            let board = framed(self.grid, cell);
            let footer = footer_heights(board.x.min(limit.x - self.panel().x)).max;
            board + vec2(0.0, MENU_BAR + HEADER + footer + banner)
        };
        (size + vec2(self.panel().x, 0.0)).min(limit).max(self.smallest()).ceil()
    }
}

/// The window's parts. None depends on what is said in it, so the board never shifts under the mouse.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Regions {
    pub(crate) menu_bar: Rect,
    pub(crate) header: Rect,
    pub(crate) board: Rect,
    pub(crate) footer: Rect,
    pub(crate) panel: Rect,
}

impl Regions {
    /// Shares out `window`.
    pub(crate) fn of(window: Rect, plan: Plan, cell: f32) -> Self {
        let (main, side) = window.split_left_right_at_x(window.right() - plan.panel().x);
        let panel = side.shrink2(vec2(0.0, TIGHT_MARGIN)).with_max_x(side.right() - TIGHT_MARGIN);
        if !plan.is_tight {
            let panel = panel.with_min_y(panel.top() + MENU_BAR);
            return Self { panel, ..Self::roomy(main, plan.grid, cell) };
        }
        let main = Rect::from_min_size(
            main.min,
            main.size().max(plan.smallest() - plan.panel()).max(vec2(0.0, 2.0 * TIGHT_HEADER)),
        );
        let (header, board) = main.split_top_bottom_at_y(main.top() + TIGHT_HEADER);
        let (header, board) = (header.translate(vec2(0.0, 1.0)), board.shrink(TIGHT_MARGIN));
        let board = board.with_max_y(board.bottom().min(board.top() + sides(plan.grid).y * cell));
        Self { menu_bar: Rect::NOTHING, header, board, footer: Rect::NOTHING, panel }
    }

    /// With height to spare, the header and the footer stay by the board.
    fn roomy(window: Rect, grid: Grid, cell: f32) -> Self {
        let window = Rect::from_min_size(window.min, window.size().max(CRAMPED));
        let (menu_bar, rest) = window.split_top_bottom_at_y(window.top() + MENU_BAR);
        let heights = footer_heights(window.width());
        let room = |cell| rest.height() - HEADER - framed(grid, cell).y - heights.max;
        // A board of more rows than Expert's would leave the footer small in any window.
        let comfortable = COMFORTABLE_CELL * (16.0 / sides(grid).y).min(1.0);
        let lacking = (-room(cell.min(comfortable))).max(0.0).ceil();
        let foot = heights.clamp(heights.max - lacking);
        let head = (HEADER - (lacking - heights.span()).max(0.0)).max(LEAST_HEADER);
        let rest = rest.shrink2(vec2(0.0, (room(cell).max(0.0) / 2.0).floor()));
        let (header, rest) = rest.split_top_bottom_at_y(rest.top() + head);
        let (board, footer) = rest.split_top_bottom_at_y(rest.bottom() - foot);
        let board =
            board.shrink2(framed(grid, 0.0) / 2.0).translate(vec2(0.0, ABOVE - BELOW) / 2.0);
        Self {
            menu_bar,
            header,
            board,
            footer: footer.shrink2(vec2(MARGIN, 0.0)),
            panel: Rect::NOTHING,
        }
    }

    /// The largest cell, of whole pixels at this `scale`, at which `window` shows the whole board.
    pub(crate) fn largest_cell(window: Rect, plan: Plan, scale: f32) -> f32 {
        let room = Self::of(window, plan, f32::INFINITY).board.size();
        ((room / sides(plan.grid)).min_elem() * scale + 0.01).floor() / scale
    }
}

/// The least and the usual height of a footer.
fn footer_heights(width: f32) -> Rangef {
    match width {
        900.0.. => Rangef::new(84.0, 96.0),
        620.0.. => Rangef::new(84.0, 152.0),
        _ => Rangef::new(STACKED_FOOTER, 152.0),
    }
}

fn sides(grid: Grid) -> Vec2 {
    vec2(grid.cols() as f32, grid.rows() as f32)
}

/// The size of a board with cells of `cell` points, and of the space for its rulers and scroll bars.
fn framed(grid: Grid, cell: f32) -> Vec2 {
    let beside = 12.0 + board::ruler_width(grid.rows());
    sides(grid) * cell + vec2(2.0 * beside, ABOVE + BELOW)
}
