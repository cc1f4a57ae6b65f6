use eframe::egui::{Event, Key, Role, Vec2, vec2};
use egui_kittest::kittest::Queryable;
use surefoot_rules::{Cell, Cover, Level};

use crate::table::{RIGHT, Table, click, wheel};

#[test]
fn the_board_is_centred_under_the_face_with_36_px_cells() {
    let table = Table::level(Level::Mini);
    let board = table.rect(Cell::new(0, 0)) | table.rect(Cell::new(4, 6));
    assert_eq!(board.size(), vec2(7.0, 5.0) * 36.0);
    assert_eq!(board.center().x, table.ui.ctx.content_rect().center().x);
    assert_eq!(board.center().x, table.ui.get_by_label_contains("face").rect().center().x);
}

#[test]
fn cells_lie_on_whole_pixels_at_any_scale_and_take_their_own_clicks() {
    let mut table = Table::level(Level::Mini);
    let cell = Cell::new(3, 5);
    for scale in [1.1, 1.25, 1.5, 1.75, 2.0] {
        table.ui.set_pixels_per_point(scale);
        table.settle();
        let rect = table.rect(cell);
        for edge in [rect.left(), rect.top(), rect.right(), rect.bottom()] {
            assert!((edge * scale - (edge * scale).round()).abs() < 0.01, "{edge} at {scale}");
        }
        for (corner, cover) in
            [(rect.shrink(1.0).min, Cover::Flag), (rect.shrink(1.0).max, Cover::Hidden)]
        {
            table.frame(click(corner, RIGHT));
            assert_eq!(table.game().cover(cell), cover, "at {scale}");
        }
    }
}

#[test]
fn cells_shrink_to_show_a_board_that_nearly_fits() {
    let mut table = Table::level(Level::Expert);
    table.ui.set_size(vec2(1024.0, 640.0));
    table.settle();
    assert_eq!(table.ui.query_all_by_role(Role::GridCell).count(), 480);
    assert!(table.rect(Cell::new(0, 0)).width() < 36.0);
}

#[test]
fn the_largest_board_pans_zooms_and_follows_the_cursor() {
    let mut table = Table::custom(2000, 2000, 800_000);
    table.ui.set_size(vec2(500.0, 500.0));
    table.settle();
    assert!(table.ui.query_all_by_role(Role::GridCell).count() < 200);

    let middle = Cell::new(1000, 1000);
    let before = table.at(middle);
    table.frame([Event::PointerMoved(before), wheel(vec2(5.0, -7.0))]);
    table.settle();
    assert_eq!(table.at(middle), before + vec2(5.0, -7.0));

    let before = table.at(middle);
    table.frame([Event::PointerMoved(before), Event::Zoom(2.0)]);
    assert_eq!(table.rect(middle).size(), Vec2::splat(72.0));
    assert!(table.at(middle).distance(before) < 1.5);

    table.key(Key::End);
    table.key(Key::PageDown);
    assert!(table.shows("row 2000, column 2000, hidden"));
    assert_eq!(table.game().open_cells(), 0);
}
