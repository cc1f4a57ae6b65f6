use surefoot_records::{
    Error, Exposure, GameId, Help, Kind, Record, game_code, is_game_code, link, read_game,
};
use surefoot_review::review;
use surefoot_rules::{
    Grid, Level, Mines, Move, Recorder, Replay, Rules, Seed, Spec, StartRule, Status,
};
use surefoot_solver::Budget;

use crate::{ID, game, open, random_game};

fn read(text: &str) -> Result<Record, Error> {
    read_game(text.as_bytes(), ID, 0).map(|(record, _)| record)
}

/// A game in which the safe cells of the upper half are open and its mines flagged.
fn half_played(spec: Spec) -> Record {
    let layout = spec.deal(Seed::default(), None);
    let mut play = Recorder::new(Replay::new(layout.clone(), Rules::default()), 0).unwrap();
    for (now, cell) in (0..).step_by(200).zip(spec.grid().cells().take(spec.grid().len() / 2)) {
        play.apply(if layout.is_mine(cell) { Move::Flag(cell) } else { Move::Open(cell) }, now);
    }
    Record::new(ID, 0, play.replay().clone(), Kind::of(&layout))
}

fn expert() -> Record {
    half_played(Level::Expert.spec(Seed::default(), StartRule::Any))
}

#[test]
fn any_game_arrives_as_it_left_but_with_its_mines_seen() {
    let mut seen = Vec::new();
    for sent in (0..600).map(random_game) {
        let code = game_code(&sent).unwrap();
        let arrived = read(&code).unwrap();
        let (before, after) = (sent.replay.game().unwrap(), arrived.replay.game().unwrap());
        assert_eq!(before.layout(), after.layout(), "{sent:?}");
        assert_eq!(before.covers(), after.covers(), "{sent:?}");
        assert_eq!((before.status(), before.rules()), (after.status(), after.rules()), "{sent:?}");
        assert_eq!((sent.kind, sent.summary().time_ms), (arrived.kind, arrived.clock_ms));
        let help = if sent.source.is_some() { Help::Throughout } else { sent.summary().help };
        assert_eq!((arrived.summary().help, arrived.exposure), (help, Exposure::HandedOver));
        let name = |it: &Record| (it.id, it.started_unix_ms, it.origin);
        assert_eq!(name(&arrived), name(&sent));
        seen.push(before.status());
    }
    let every = [Status::Ready, Status::Playing, Status::Won, Status::Lost];
    assert!(every.iter().all(|status| seen.contains(status)));
}

#[test]
fn a_loss_keeps_its_verdict() {
    let verdict = |it: &Record| {
        let mistake = review(&it.replay, it.kind.start, &Budget::default()).unwrap().mistake;
        mistake.map(|it| (it.verdict, it.cell, it.better)).unwrap()
    };
    let lost = game(1, 500, &[open(0), open(2)]);
    assert_eq!(verdict(&read(&game_code(&lost).unwrap()).unwrap()), verdict(&lost));
}

#[test]
fn an_expert_game_fits_two_lines_and_a_large_one_still_travels() {
    let code = game_code(&expert()).unwrap();
    assert!(code.len() <= 140, "{}", code.len());
    let dated = game_code(&Record { started_unix_ms: 1 << 41, ..expert() }).unwrap();
    assert!(dated.len() <= 148, "{}", dated.len());

    let spec = Spec::new(Grid::new(300, 300).unwrap(), Mines::Chance(0.2), StartRule::Any).unwrap();
    let large = half_played(spec);
    let arrived = read(&game_code(&large).unwrap()).unwrap();
    assert_eq!(arrived.replay.game().unwrap().covers(), large.replay.game().unwrap().covers());
}

#[test]
fn every_slip_and_every_cut_is_refused() {
    let code = game_code(&expert()).unwrap();
    for at in 0..code.len() {
        let (head, tail) = (&code[..at], &code[at + 1..]);
        let typed =
            "0123456789ABCDEFGHJKMNPQRSTVWXYZU!".chars().map(|c| format!("{head}{c}{tail}"));
        let slips = [head.to_owned(), format!("{head}{tail}"), format!("{head}7{}", &code[at..])];
        for wrong in typed.chain(slips).filter(|wrong| *wrong != code) {
            assert!(read(&wrong).is_err(), "{wrong}");
        }
    }
    let cut = read(&code[..40]).unwrap_err();
    assert_eq!(cut.to_string(), "the game code is mistyped or cut short");
}

#[test]
fn a_code_reads_as_people_pass_it_on() {
    let code = game_code(&expert()).unwrap();
    let wrapped = format!("\u{feff} {}\r\n  {}\r\n", &code[..60], &code[60..]);
    let read_aloud = code.to_lowercase().replace('0', "O").replace('1', "l");
    let address = link("example.org/app/", &code);
    let in_chat = [
        format!("<{address}>"),
        format!("Try this: {code}."),
        format!("Sci-fi fans, try {code} if you dare\nand tell me"),
        format!("> Hi! ({}\n> {}) Good luck", &address[..40], &address[40..]),
    ];
    for text in &in_chat {
        let damaged = text.replace(&code[70..80], "");
        assert_eq!(read(&damaged), Err(Error::Mistyped), "{damaged}");
    }
    for text in [wrapped, read_aloud].into_iter().chain(in_chat) {
        assert_eq!(read(&text).unwrap(), read(&code).unwrap(), "{text}");
    }
}

#[test]
fn a_board_whose_title_starts_like_a_code_is_a_board() {
    assert!(is_game_code("sf-12") && !is_game_code("board.txt"));
    assert_eq!(read("SF-Bay\nX 1\n1 1\n").unwrap().kind.mines, Mines::Count(1));
}

#[test]
fn a_link_holds_the_code_in_its_fragment() {
    assert_eq!(link(" 10.0.0.7:8099 ", "SF-0"), "http://10.0.0.7:8099/#SF-0");
    assert_eq!(link("https://example.org/app/#old", "SF-0"), "https://example.org/app/#SF-0");
}

#[test]
fn version_1_always_opens() {
    let record = read(include_str!("../fixtures/code-1.txt")).unwrap();
    let (arrived, sent) = (record.replay.game().unwrap(), expert().replay.game().unwrap());
    assert_eq!((arrived.layout(), arrived.covers()), (sent.layout(), sent.covers()));
    assert_eq!((record.clock_ms, record.kind.level), (expert().clock_ms, Some(Level::Expert)));
    let again =
        read_game(include_bytes!("../fixtures/code-1.txt"), GameId::new(7, 7), 7).unwrap().0;
    assert_eq!((again.id, again.summary().help), (record.id, Help::Throughout));
}
