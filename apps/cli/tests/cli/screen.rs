//! The full-screen game, through the real binary in a pseudo-terminal.

use std::io::Read;

use portable_pty::{PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::common::{Home, LAYOUT, PROGRAM, safe_cells};
use crate::pty::{Terminal, command, program, wait_for_exit};

const LEFT: u8 = 0;
const RIGHT: u8 = 2;

/// A game on [`LAYOUT`] with the smallest cells, and where each of them is.
fn small_game(home: &Home) -> (Terminal, impl Fn(u16, u16) -> (u16, u16) + use<>) {
    home.file("board.txt", LAYOUT);
    let mut terminal = Terminal::start(command(home, &["--board", "board.txt"]));
    let (x, y) = terminal.see(":-)").press("--").find("■ ■ ■ ■ ■");
    (terminal, move |row, col| (x + 2 * (col - 1), y + row - 1))
}

#[test]
fn a_game_is_won_with_the_mouse() {
    let home = Home::new();
    let (mut terminal, at) = small_game(&home);
    terminal.click(RIGHT, at(1, 1)).see("⚑ 5");
    for (row, col) in safe_cells() {
        terminal.click(LEFT, at(row, col));
    }
    terminal.see("You won").see("⚑ 0").see("3 4 ⚑ 2 1");
    let face = terminal.find(":-D");
    terminal.click(LEFT, face).see(":-)").see("⚑ 6").press("q");
    assert!(terminal.finish().success());
}

#[test]
fn a_game_is_lost_with_the_keys_and_the_loss_is_undone() {
    let home = Home::new();
    let (mut terminal, _) = small_game(&home);
    // To the top left corner, then a right flag, a wrong one, and back onto the mine.
    terminal.press("\x1b[H\x1b[5~lfdf\x1b[Dh\r");
    terminal.see("You lost").see(":-(").see("◉ ⚑ ✗ ■ ■").see("✱ ■ ■ ■ ✱");
    terminal.press("u").see("[■]⚑ ⚑ ■ ■").press("\x03");
    assert!(terminal.finish().success());
}

#[test]
fn a_game_that_was_left_comes_back_paused() {
    let home = Home::new();
    let (mut terminal, at) = small_game(&home);
    terminal.click(LEFT, at(1, 5)).see("■ ■ ■ 2 1").press("q").finish();
    let mut terminal = Terminal::start(command(&home, &[]));
    terminal.see("Paused").press("--").see("■ ■ ■");
    assert!(!terminal.screen().contents().contains("2 1"));
    terminal.press("p").see("■ ■ ■ 2 1");
}

#[test]
fn expert_fits_and_survives_any_size() {
    let home = Home::new();
    let mut terminal = Terminal::start(command(&home, &["--level", "expert"]));
    let whole = |screen: &vt100::Screen| screen.contents().matches('■').count() == 480;
    terminal.wait_until("whole board", whole).see("⚑ 99").see(":-)").see(" 0 s ").see("? Help");
    terminal.resize(20, 5).see("Too small").resize(2, 2).resize(40, 12).see("▾");
    terminal.resize(80, 24).wait_until("whole board", whole).press("q");
    assert!(terminal.finish().success());
}

#[test]
fn a_custom_board_is_typed_into_the_menu() {
    let home = Home::new();
    let mut terminal = Terminal::start(command(&home, &[]));
    let custom = terminal.see(":-)").press("m").find("Custom");
    terminal.click(LEFT, custom).see("Rows").press("2001").see("from 1 to 2000");
    terminal.press("\x7f\x7f\t\x1b[200~25\x1b[201~\t77\r").see("20x25, 77 mines");
}

#[test]
fn output_keeps_to_what_the_terminal_has() {
    let written = |name, value| {
        let home = Home::new();
        let mut command = command(&home, &["--seed", "1"]);
        command.env(name, value);
        let mut terminal = Terminal::start(command);
        terminal
            .see(":-)")
            .press(" oi")
            .see("Why?")
            .press("?")
            .see("How to play")
            .press("q")
            .finish();
        String::from_utf8(std::mem::take(&mut terminal.written)).unwrap()
    };
    let largest_attribute = |written: String| {
        let sequences = written.split("\x1b[").filter_map(|it| Some(it.split_once('m')?.0));
        let attributes = sequences.filter(|it| it.chars().all(|c| c == ';' || c.is_ascii_digit()));
        attributes.flat_map(|it| it.split(';')).filter_map(|it| it.parse::<u8>().ok()).max()
    };
    assert!(written("LC_ALL", "C").is_ascii());
    assert!(!written("TERM", "xterm-16color").contains("8;5;"));
    assert!(written("TERM", "xterm-256color").contains("8;5;"));
    assert_eq!(largest_attribute(written("NO_COLOR", "1")), Some(7));
}

#[test]
fn the_colours_follow_the_background_that_the_terminal_reports() {
    let home = Home::new();
    let mut command = command(&home, &[]);
    command.env("COLORTERM", "truecolor");
    let mut terminal = Terminal::start(command);
    let paper = |screen: &vt100::Screen| screen.cell(5, 0).unwrap().bgcolor();
    assert_ne!(paper(terminal.see(":-)").screen()), vt100::Color::Default);
    terminal.press("\x1b]11;rgb:ffff/ffff/dddd\x1b\\\x1b[1;2R");
    terminal.wait_until("bare background", |screen| paper(screen) == vt100::Color::Default);
    // Had the reply been taken for keys, they would have moved the cursor and set flags.
    terminal.see("row 5, column 5").see("⚑ 10");
}

#[test]
fn signals_restore_the_terminal() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = Home::new();
        let mut terminal = Terminal::start(command(&home, &[]));
        assert!(!terminal.see(":-)").has_its_first_modes());
        let pid = Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap();
        kill_process(pid, signal).unwrap();
        assert!(terminal.finish().signal().is_some());
    }
}

#[test]
fn ctrl_z_goes_to_the_shell_and_fg_comes_back_paused() {
    let home = Home::new();
    let mut terminal = Terminal::start(program(&home, "/bin/sh", &["-i"]));
    terminal.press(&format!("'{PROGRAM}' --seed 1\n")).see(":-)").press(" f\x1a").see("Stopped");
    assert!(Terminal::is_restored(terminal.screen()));
    terminal.press("fg; exit\n").see("Paused").press("q");
    assert!(terminal.finish().success());
}

#[test]
fn ctrl_z_with_no_shell_to_go_to_waits_for_enter() {
    let home = Home::new();
    let mut terminal = Terminal::start(command(&home, &[]));
    assert!(terminal.see(":-)").press("\x1a").see("Press Enter").has_its_first_modes());
    terminal.press("\n").see(":-)").press("q");
    assert!(terminal.finish().success());
}

#[test]
fn a_closed_terminal_ends_the_process_with_or_without_a_signal() {
    for signalled in [true, false] {
        let home = Home::new();
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = command(&home, &[]);
        command.set_controlling_tty(signalled);
        let mut child = pty.slave.spawn_command(command).unwrap();
        pty.master.try_clone_reader().unwrap().read_exact(&mut [0; 500]).unwrap();
        drop(pty);
        let status = wait_for_exit(&mut *child);
        assert!(status.success() || status.signal().is_some(), "{status}");
    }
}

#[test]
fn line_mode_in_a_terminal_fits_expert_and_its_words_to_the_width() {
    let home = Home::new();
    let mut terminal = Terminal::start(command(&home, &["--line", "--level", "expert"]));
    terminal.see("Your move").press("f 16 30\n").see(&format!("16 {} F", " .".repeat(29)));
    terminal.resize(40, 24).press("status\n");
    terminal
        .see("Expert: 16 rows and 30 columns. Mines\nleft: 98. The game has not begun, with 0\n");
    assert!(terminal.press("\x04").finish().success());
}

#[test]
fn a_path_typed_into_open_a_game_opens_its_file() {
    let home = Home::new();
    home.file("board.txt", LAYOUT);
    let mut terminal = Terminal::start(command(&home, &[]));
    let entry = terminal.see(":-)").press("m").find("Open a game");
    terminal.click(LEFT, entry).see("or file").press("board.txt\r").see("4x5");
}

#[test]
fn a_code_that_comes_as_keys_opens_and_none_of_them_is_played() {
    let home = Home::new();
    let (mut giver, at) = small_game(&home);
    giver.click(LEFT, at(1, 5)).resize(80, 50).press("g").see("SF-");
    let text = giver.screen().contents();
    let code = text.split_whitespace().find(|word| word.starts_with("SF-")).unwrap();

    let home = Home::new();
    let mut taker = Terminal::start(command(&home, &[]));
    taker
        .see(":-)")
        .press("Quit quietly, or go on?\r")
        .wait_until("refusal", |it| !it.contents().contains("Click to open"));
    taker.see("row 5, column 5").see("⚑ 10").press(code).see("4x5");
}

#[test]
fn a_terminal_that_draws_ambiguous_glyphs_wide_gets_ascii_signs() {
    for (column, flag) in [(2, "⚑ 9"), (3, "F 9")] {
        let home = Home::new();
        let mut terminal = Terminal::start(command(&home, &[]));
        terminal.see(":-)").press("\x1b]11;rgb:00/00/00\x07");
        terminal.wait_until("trial", |it| it.cell(0, 0).is_some_and(|it| it.contents() == "■"));
        terminal.press(&format!("\x1b[1;{column}Rf")).see(flag);
        assert_eq!(terminal.screen().contents().is_ascii(), column == 3);
    }
}

#[test]
fn a_copy_that_cannot_be_checked_is_not_called_done() {
    let home = Home::new();
    let mut command = command(&home, &[]);
    command.env("SSH_CONNECTION", "1");
    let mut terminal = Terminal::start(command);
    terminal.see(":-)").press("g\r").see("Copy the code").press("\r").see("was asked to copy");
    assert!(String::from_utf8_lossy(&terminal.written).contains("\x1b]52;c;U0Yt"));
}
