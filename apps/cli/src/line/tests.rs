//! Seeded random lines, with the real worker and store.

use surefoot_play::Launch;
use surefoot_rules::{Rng, Seed, Status};

use super::Dialogue;
use super::reader::Reader;
use crate::testing::isolated::check_no_growth;
use crate::testing::{events, pick};

const WORDS: &str = "hint|hint|hint|odds|odds 2 2|undo|undo|pause|resume|xray|proof|retry|codes|\
    share|records|status|board|board 5 1|look 1 1|row 2|fewer|ordinary|help|quit|new|new mini|\
    daily|challenge|learn 1-2|next|back|insights|\
    new pocket|new beginner|new expert|new nonsense||f 1|1e9 -3|\x1b[A|雷 ３，４";

fn random_line(rng: &mut Rng) -> String {
    let (row, col) = (rng.below(10), rng.below(10));
    match rng.below(10) {
        0..5 => format!("{}\n", pick(rng, &Vec::from_iter(WORDS.split('|')))),
        5..7 => "bot\r\n".to_owned(),
        _ => format!("{} {row} {col}\n", pick(rng, &["", "f", "c"])),
    }
}

/// Answers all of `lines`, going on wherever the program would have ended.
fn answer(dialogue: &mut Dialogue, lines: &str) {
    let mut reader = Reader::new(lines.as_bytes());
    dialogue.converse(&mut reader).unwrap();
    while reader.has_line() {
        dialogue.converse(&mut reader).unwrap();
    }
    dialogue.release().unwrap();
}

#[test]
fn random_lines_leave_no_stuck_state_and_no_growth_in_memory() {
    let start = || {
        let dialogue = Dialogue { typed: false, ..Dialogue::start(Launch::default(), false) };
        (dialogue, Rng::new(Seed::default()))
    };
    check_no_growth(events(3000), start, |(dialogue, rng), lines| {
        let random: String = (0..lines).map(|_| random_line(rng)).collect();
        answer(dialogue, &(random + "back\nnew mini\nf 1 1\n"));
        let game = dialogue.driver.app().game();
        assert_eq!((game.status(), game.grid().len(), game.flags()), (Status::Ready, 35, 1));
    });
}
