//! The analysis board.

use crossterm::event::{Event, KeyCode};
use surefoot_advice::Chance;
use surefoot_play::Glyph;
use surefoot_rules::{Cell, Level};

use super::bench::Bench;

fn row(bench: &Bench, row: usize) -> Vec<Glyph> {
    let scene = bench.app.scene(bench.now);
    (0..4).map(|col| scene.tile(Cell::new(row, col)).glyph).collect()
}

#[test]
fn an_empty_board_is_filled_by_keys_and_by_clicks() {
    let mut bench = Bench::plain(Level::Expert);
    bench.keys("e");
    bench.click("An empty board");
    bench.keys("01f.");
    assert_eq!(row(&bench, 0), [Glyph::Number(0), Glyph::Number(1), Glyph::Flag, Glyph::Hidden]);
    bench.click(" 7  8");
    let at = bench.view.viewport.corner(Cell::new(15, 1)).unwrap();
    bench.click_after(1000, at);
    assert_eq!(row(&bench, 15)[1], Glyph::Number(7));
    bench.keys("u");
    assert_eq!(row(&bench, 15)[1], Glyph::Hidden);
    bench.keys("b");
    assert!(bench.shows("Cut off at the top"), "{}", bench.text());
}

#[test]
fn a_pasted_position_is_explained_at_every_size_of_screen() {
    for (width, height) in [(80, 24), (40, 12), (24, 8), (160, 50)] {
        let mut bench = Bench::plain(Level::Beginner);
        bench.event(Event::Resize(width, height));
        bench.event(Event::Paste("...\n121\nmines 2\n".to_owned()));
        assert_eq!(bench.app.scene(0).tile(Cell::new(0, 1)).odds, Some(Chance::Safe));
        assert!(bench.shows("✓") && !bench.shows(":-)"), "{}", bench.text());
        bench.keys("i");
        assert!(bench.app.scene(0).message.unwrap().text.contains("row 2, column"));
        bench.key(KeyCode::Esc);
        bench.key(KeyCode::Esc);
        assert!(bench.app.scene(0).live, "{}", bench.text());
    }
}
