//! What the words point at is on the screen, and can be read.

use std::collections::{HashMap, HashSet};

use crossterm::event::{Event, KeyCode};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use surefoot_advice::Chance;
use surefoot_play::look::Rgb;
use surefoot_play::{BoardSize, Glyph, Mark, Settings, Tile};
use surefoot_rules::{Cell, Grid, Level, Mines, Status};
use surefoot_text::Words;

use super::bench::Bench;
use crate::screen::abilities::{Abilities, Colours, Glyphs, Shade};
use crate::screen::canvas::Canvas;
use crate::screen::layout::Scale;
use crate::screen::skin::Skin;
use crate::screen::tiles::{self, Accents};

fn drawn(tile: Tile, scale: Scale, skin: Skin) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 7, 3));
    buffer.set_style(buffer.area, skin.paper());
    let mut canvas = Canvas { buffer: &mut buffer, skin, words: Words::english(), spots: vec![] };
    let accents = Accents { two_areas: true, ..Accents::default() };
    tiles::draw(&mut canvas, Position::new(1, 0), scale, tile, accents);
    buffer
}

fn abilities(colours: Colours, glyphs: Glyphs) -> Abilities {
    Abilities { colours, glyphs, ..Bench::plain(Level::Mini).view.abilities }
}

#[test]
fn every_part_in_a_proof_has_a_shape_of_its_own() {
    let tile = |glyph, mark, areas| Tile { glyph, mark, areas, ..Tile::default() };
    let mut parts = vec![
        tile(Glyph::Hidden, Some(Mark::SupposedMine), [false; 2]),
        tile(Glyph::Hidden, Some(Mark::SupposedSafe), [false; 2]),
        tile(Glyph::Hidden, Some(Mark::Guess), [false; 2]),
        Glyph::Number(2).into(),
    ];
    for areas in [[false; 2], [true, false], [false, true], [true; 2]] {
        parts.extend(
            [None, Some(Mark::Safe), Some(Mark::Mine)].map(|it| tile(Glyph::Hidden, it, areas)),
        );
        parts.extend([None, Some(Mark::WrongFlag)].map(|it| tile(Glyph::Flag, it, areas)));
        parts.extend([Glyph::Mine, Glyph::Exploded].map(|it| tile(it, None, areas)));
        parts.push(tile(Glyph::Number(2), Some(Mark::Clue), areas));
    }
    for scale in [Scale::Small, Scale::Medium, Scale::Large] {
        for (colours, glyphs) in [
            (Colours::True, Glyphs::All),
            (Colours::True, Glyphs::OldConsole),
            (Colours::Basic, Glyphs::All),
            (Colours::None, Glyphs::All),
            (Colours::None, Glyphs::Ascii),
        ] {
            let skin = Skin::new(abilities(colours, glyphs), &Settings::default());
            let mut seen = HashMap::new();
            for &part in &parts {
                let shape = written(&drawn(part, scale, skin), glyphs);
                assert_eq!(seen.insert(shape, part), None, "{part:?} {scale:?} {skin:?}");
            }
        }
    }
}

/// The characters that reach the terminal.
fn written(buffer: &Buffer, glyphs: Glyphs) -> String {
    let one = |it: &str| crate::screen::tty::stand_in(it, glyphs).map_or(it.into(), String::from);
    buffer.content.iter().map(|cell| one(cell.symbol())).collect()
}

#[test]
fn in_16_colours_every_number_can_be_read_on_light_and_on_dark() {
    // Xterm's palette, which bold brightens.
    let rgb = |colour, otherwise: u8| {
        let index = if let Color::Indexed(index) = colour { index } else { otherwise };
        let [r, g, b] = match index {
            4 => [0, 0, 238],
            12 => [92, 92, 255],
            _ => [1, 2, 4].map(|bit| u8::from(index & bit > 0) * if index < 8 { 205 } else { 255 }),
        };
        Rgb { r, g, b }
    };
    let mut tiles = Vec::from_iter((1..=8).map(|count| Tile::from(Glyph::Number(count))));
    tiles.extend(
        [5, 20, 40, 70].map(|it| Tile { odds: Some(Chance::Percent(it)), ..Tile::default() }),
    );
    for areas in [[false; 2], [true, false], [false, true]] {
        tiles.push(Tile { mark: Some(Mark::Clue), areas, ..Glyph::Number(2).into() });
    }
    let (light, dark) = ((15, 0), (0, 15));
    for (background, (paper, text)) in
        [(Some(Shade::Light), light), (Some(Shade::Dark), dark), (None, light), (None, dark)]
    {
        for colourful in [false, true] {
            let abilities = Abilities { background, ..abilities(Colours::Basic, Glyphs::All) };
            let mut settings = Settings::default();
            settings.colourful = colourful;
            let skin = Skin::new(abilities, &settings);
            for &tile in &tiles {
                let cell = &drawn(tile, Scale::Small, skin)[(1, 0)];
                let fg = match cell.fg {
                    Color::Indexed(it @ ..8) if cell.modifier.contains(Modifier::BOLD) => {
                        Color::Indexed(it + 8)
                    }
                    other => other,
                };
                let ratio = rgb(fg, text).contrast(rgb(cell.bg, paper));
                assert!(ratio >= 4.5, "{ratio:.2}:1 for {tile:?} on {background:?}");
            }
        }
    }
}

/// The numbers on the line of the columns' ruler.
fn numbered_columns(bench: &Bench) -> HashSet<usize> {
    let text = bench.text();
    let is_ruler = |line: &&str| {
        !line.contains(char::is_alphabetic) && !line.contains(['│', ':', '┃', '▴', '▾'])
    };
    let numbers =
        text.lines().filter(is_ruler).flat_map(|it| it.split(|c: char| !c.is_ascii_digit()));
    numbers.filter_map(|it| it.parse().ok()).collect()
}

#[test]
fn a_hints_cells_are_in_view_with_their_columns_numbered() {
    let mut pairs = 0;
    for (width, height, overlay) in [(80, 24, ""), (80, 24, "o"), (40, 18, "")] {
        let mut bench = Bench::plain(Level::Expert);
        bench.event(Event::Resize(width, height));
        bench.keys(" ");
        bench.keys(overlay);
        for _ in 0..90 {
            bench.keys("i");
            let (scene, text) = (bench.app.scene(0), bench.text());
            let [first, last] = scene.focus;
            if scene.status != Status::Playing || !scene.rulers {
                continue;
            }
            let view = &bench.view.viewport;
            if last.row() - first.row() < view.rows.shown
                && last.col() - first.col() < view.cols.shown
            {
                assert!(view.corner(first).and(view.corner(last)).is_some(), "{text}");
            }
            let marked = scene.grid.cells().filter(|&cell| scene.tile(cell).mark.is_some());
            let mut cited = HashSet::from_iter(marked.map(|cell| cell.col() + 1));
            // More than three side by side have no room.
            cited.retain(|&col| last.col() - first.col() < 3 || col == scene.cursor.col() + 1);
            assert!(numbered_columns(&bench).is_superset(&cited), "{text}");
            if overlay.is_empty()
                && scene.grid.cells().any(|cell| scene.tile(cell).areas == [true; 2])
            {
                assert!(text.matches('&').count() >= 2 && bench.shows("&: shared"), "{text}");
                pairs += 1;
            }
        }
    }
    assert!(pairs > 0, "no hint compared two numbers");
}

#[test]
fn show_why_keeps_the_columns_numbers_in_a_game_and_in_its_replay() {
    for keys in ["y", "v"] {
        let mut bench = Bench::plain(Level::Expert);
        bench.lose();
        bench.keys(keys);
        if keys == "v" {
            bench.key(KeyCode::End);
            bench.keys("y");
        }
        let cited = bench.app.scene(0).cursor.col() + 1;
        let numbered = numbered_columns(&bench);
        assert!(numbered.contains(&cited) && numbered.len() >= 5, "{}", bench.text());
        assert!(bench.shows("Expert"), "{}", bench.text());
    }
}

#[test]
fn next_guess_scrolls_to_the_guess() {
    let board = BoardSize::Custom(Grid::new(90, 90).unwrap(), Mines::Count(1500));
    let mut bench = Bench::new(board, Colours::None, true);
    bench.lose();
    bench.keys("v");
    bench.key(KeyCode::Home);
    let layout = bench.app.game().layout().unwrap();
    let guess: Cell = layout.grid().cells().find(|&cell| layout.is_mine(cell)).unwrap();
    (0..30)
        .for_each(|_| bench.mouse(crossterm::event::MouseEventKind::ScrollDown, Position::ORIGIN));
    assert_eq!(bench.view.viewport.corner(guess), None);
    bench.click("Next guess");
    assert!(bench.view.viewport.corner(guess).is_some(), "{}", bench.text());
}
