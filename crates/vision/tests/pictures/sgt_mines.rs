//! Real screenshots of Simon Tatham's Mines, on a display of their own.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use image::{Rgb, RgbImage};
use surefoot_rules::{Grid, Layout, Position, Seen};

use crate::read;
use crate::skins::dice::Dice;
use crate::skins::paint::{compressed, rescaled};
use crate::skins::shot::{game, position};

/// A program that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// A saved game that has reached `position`.
fn save_file(layout: &Layout, position: &Position) -> String {
    let grid = layout.grid();
    let mines = Vec::from_iter(grid.cells().map(|cell| u32::from(layout.is_mine(cell))));
    let digit = |bits: &[u32]| {
        char::from_digit(bits.iter().zip([8, 4, 2, 1]).map(|(bit, worth)| bit * worth).sum(), 16)
    };
    let description = String::from_iter(mines.chunks(4).filter_map(digit));
    let moves = Vec::from_iter(grid.cells().filter_map(|cell| match position.get(cell) {
        Seen::Hidden => None,
        Seen::Flagged => Some(format!("F{},{}", cell.col(), cell.row())),
        Seen::Open(_) => Some(format!("O{},{}", cell.col(), cell.row())),
    }));
    let size = format!("{}x{}n{}", grid.cols(), grid.rows(), layout.mines());
    let lines = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", "Mines"),
        ("PARAMS", &size),
        ("CPARAMS", &size),
        ("DESC", &format!("u{description}")),
        ("NSTATES", "2"),
        ("STATEPOS", "2"),
        ("MOVE", &moves.join(";")),
    ];
    lines.map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len())).concat()
}

/// The screen, from the XWD file in which Xvfb keeps it.
fn screenshot(folder: &Path) -> RgbImage {
    let file = std::fs::read(folder.join("Xvfb_screen0")).unwrap();
    let field = |nth: usize| u32::from_be_bytes(file.as_chunks().0[nth]);
    let (start, line) = (field(0) + 12 * field(19), field(12));
    RgbImage::from_fn(field(4), field(5), |x, y| {
        let at = (start + y * line + 4 * x) as usize;
        Rgb([file[at + 2], file[at + 1], file[at]])
    })
}

#[test]
#[ignore = "needs sgt-mines"]
fn screenshots_of_sgt_mines_are_read() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Command::new("Xvfb");
    server.args([
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-noreset",
        "-screen",
        "0",
        "1100x700x24",
        "-fbdir",
    ]);
    let mut server = Running(server.arg(folder.path()).stdout(Stdio::piped()).spawn().unwrap());
    let mut display = String::new();
    BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut display).unwrap();

    for (seed, rows, cols, side) in [(1, 9, 9, "48"), (2, 16, 16, "20"), (3, 16, 30, "30")] {
        let grid = Grid::new(rows, cols).unwrap();
        let (layout, shown) = game(&mut Dice::new(seed), grid);
        let (truth, save) = (position(grid, &shown), folder.path().join("game"));
        std::fs::write(&save, save_file(&layout, &truth)).unwrap();
        let program = ["/usr/games/sgt-mines", "sgt-mines"].into_iter().find_map(|name| {
            let mut program = Command::new(name);
            program.env("DISPLAY", format!(":{}", display.trim())).env("MINES_TILESIZE", side);
            program.env("GDK_BACKEND", "x11").env("NO_AT_BRIDGE", "1").arg(&save).spawn().ok()
        });
        let _program = Running(program.unwrap());

        // Nothing tells when the window has been drawn.
        let mut picture = screenshot(folder.path());
        for _ in 0..150 {
            if read(&picture).is_ok_and(|it| it.position == truth) {
                break;
            }
            std::thread::sleep(Duration::from_millis(200));
            picture = screenshot(folder.path());
        }
        for picture in [compressed(rescaled(&picture, 0.8), 70).unwrap(), picture] {
            let reading = read(&picture).unwrap();
            assert_eq!((reading.position, reading.doubtful), (truth.clone(), Vec::new()));
        }
    }
}
