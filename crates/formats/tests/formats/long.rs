//! Text so long that it is judged by its opening.

use surefoot_formats::{Board, codes, json, plain, read, read_position, tatham};
use surefoot_rules::{Game, Grid, Layout, Move, Rules};

const LONG: usize = 300_000;

fn large_layout() -> Layout {
    let grid = Grid::new(150, 2000).unwrap();
    Layout::from_fn(grid, |cell| grid.index(cell).is_multiple_of(7))
}

#[test]
fn a_board_is_not_looked_for_behind_a_long_run_of_junk() {
    for junk in [&b"some words\n"[..], b"\xe9", "扫雷".as_bytes(), b"\n", b" ", b"/"] {
        let file = [&junk.repeat(LONG / junk.len()), &b"\nmines 0\n0 0\n"[..]].concat();
        for error in [read(&file).unwrap_err(), read_position(&file, None).unwrap_err()] {
            assert!(error.to_string().ends_with("first 256 KB were searched)"), "{error}");
        }
    }
}

#[test]
fn a_fault_keeps_its_place_before_the_cut_and_after_it() {
    for line in [3, 149] {
        let mut text = plain(&large_layout());
        text.replace_range((line - 1) * 4000..=(line - 1) * 4000, "!");
        let error = read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("board, line {line}, column 1: \"!\"")), "{error}");
    }
}

#[test]
fn a_long_board_is_read_wherever_the_cut_falls() {
    let layout = large_layout();
    let one_line = layout.to_string().replace('\n', "/");
    let wide = Layout::from_fn(Grid::new(600, 2000).unwrap(), |cell| cell.row() == cell.col());
    let cases = [
        (&layout, plain(&layout)),
        (&layout, plain(&layout).replace('X', "9").replace(' ', ".0e+00,")),
        (&layout, format!("Title\n{}", json(&Board::new(layout.clone())))),
        (&layout, one_line.replace('*', "＊")),
        (&layout, format!("2000x150x{}\n{}", layout.mines(), plain(&layout).replace('X', "F"))),
        (&wide, format!("Title\n{}", tatham(&wide, None))),
    ];
    for (layout, text) in cases {
        assert!(text.len() >= LONG);
        let found = read(text.as_bytes()).unwrap().replay.layout;
        assert!(found.as_ref() == Some(layout), "{text:.40}");
    }
}

#[test]
fn a_long_position_is_read_although_its_opening_is_none() {
    let mut game = Game::new(large_layout(), Rules::default()).unwrap();
    game.apply(Move::Open(game.grid().cell(1)));
    let seen = game.position().unwrap();
    for text in [format!("{seen}\nmines {}", seen.mines()), codes(&game).unwrap()] {
        assert!(read_position(text.as_bytes(), None).unwrap() == seen, "{text:.40}");
    }
}
