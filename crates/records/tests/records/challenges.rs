//! The codes of challenges and of their results.

use surefoot_records::{
    Error, Kind, Record, challenge_code, game_code, link, read_game, result_code,
};
use surefoot_review::{Figures, Pace};
use surefoot_rules::{
    Action, Click, Cover, Event, Level, Measures, Move, Replay, Rng, Rules, Seed, StartRule, Status,
};

use crate::{ID, game, open, random_game};

fn read(text: &str) -> Result<Record, Error> {
    read_game(text.as_bytes(), ID, 0).map(|it| it.0)
}

/// As long an Expert win as there is: every mine flagged, the cells in no order, long waits, and
/// many wasted clicks.
fn scattered_expert(seed: u64) -> Record {
    let (seed, spec) =
        (Seed::new(seed).unwrap(), Level::Expert.spec(Seed::default(), StartRule::Safe));
    let (mut rng, first) = (Rng::new(seed), spec.grid().centre());
    let layout = spec.deal(seed, Some(first));
    let mut cells = Vec::from_iter(spec.grid().cells());
    cells.sort_by_cached_key(|&it| (it != first, layout.count(it) == Some(0), rng.bits()));
    let (mut replay, mut at_ms) = (Replay::new(layout.clone(), Rules::default()), 0);
    for cell in cells {
        let played = if layout.is_mine(cell) { Move::Flag(cell) } else { Move::Open(cell) };
        let actions = [Action::Miss(Click::Double), Action::Move(played)];
        replay.events.extend(actions.map(|action| Event { at_ms, action }));
        at_ms += rng.below(9000) as u64;
    }
    Record::new(ID, 0, replay, Kind::of(&layout))
}

#[test]
fn any_finished_game_arrives_as_an_untouched_board_with_the_same_game_to_beat() {
    let mut sent = 0;
    for game in (0..600).map(random_game) {
        // A game code leaves a game that was taken up part-way.
        for game in [read(&game_code(&game).unwrap()).unwrap(), game] {
            let Ok(code) = challenge_code(&game, "Zoë") else { continue };
            let (board, end) = (read(&code).unwrap(), game.replay.game().unwrap());
            let rival = board.rival.as_deref().unwrap();
            assert_eq!((board.replay.events.len(), &board.replay.layout), (0, &game.replay.layout));
            assert!(end.layout().unwrap().count(board.given_cell().unwrap()).is_some());
            assert_eq!(rival.replay.game().unwrap().covers(), end.covers());
            let mut figures = Figures::of(&game.replay).unwrap();
            figures.path = None;
            assert_eq!(Figures::of(&rival.replay), Ok(figures));
            assert_eq!(Record::from_bytes(&board.to_bytes()).as_ref(), Ok(&board));
            assert_eq!(read(&game_code(&board).unwrap()).unwrap().rival, board.rival);
            sent += 1;
        }
    }
    assert!(sent > 200, "{sent}");
}

#[test]
fn an_expert_challenge_fits_a_link_however_it_was_played() {
    for game in (0..20).map(scattered_expert) {
        let code = challenge_code(&game, &"王".repeat(99)).unwrap();
        let link = link(&format!("https://example.org/{}/", "a".repeat(170)), &code);
        assert!(link.len() <= 2000, "{}", link.len());
        let rival = read(&link).unwrap().rival.unwrap();
        assert_eq!(rival.replay.game().unwrap().status(), Status::Won);
        assert_eq!(Figures::of(&rival.replay), Figures::of(&game.replay));
    }
}

#[test]
fn a_chat_may_break_the_lines_but_any_damage_is_refused() {
    let code = challenge_code(&scattered_expert(1), "").unwrap();
    let lines = Vec::from_iter(code.as_bytes().chunks(60).map(|it| str::from_utf8(it).unwrap()));
    let quoted = format!("Beat this! https://example.org/#{} good luck", lines.join("\r\n> "));
    assert_eq!(read(&quoted), read(&code));
    for at in (10..code.len() - 1).step_by(37) {
        let other = if &code[at..=at] == "7" { "8" } else { "7" };
        let changed = [&code[..at], other, &code[at + 1..]].concat();
        assert_eq!(
            [read(&changed), read(&code[..at])],
            [Err(Error::Mistyped), Err(Error::Mistyped)]
        );
    }
}

#[test]
fn a_result_brings_both_games_back_with_their_names_as_text() {
    let ours = game(1, 700, &[open(0), open(3), open(6)]);
    let mut theirs = read(&challenge_code(&ours, "\x1b[2JAnn\n").unwrap()).unwrap();
    assert_eq!(result_code(&theirs, "Bo"), Err(Error::NotOver));
    theirs.replay.events = game(2, 500, &[open(0), open(6), open(3)]).replay.events;
    let back = read(&result_code(&theirs, "Bo").unwrap()).unwrap();
    let name = |game: &Record| game.source.clone().unwrap().player;
    let sent = back.rival.as_deref().unwrap();
    assert_eq!((name(&back), &back.replay.events), ("Bo".into(), &theirs.replay.events));
    assert!(name(sent).ends_with("Ann") && !name(sent).contains(char::is_control));
    assert_eq!(
        (&sent.replay.events, back.rivals_game().unwrap().source),
        (&ours.replay.events, None)
    );
}

#[test]
fn what_cannot_be_beaten_is_refused() {
    assert_eq!(challenge_code(&game(1, 9, &[open(0)]), ""), Err(Error::NotOver));
    assert_eq!(challenge_code(&game(1, 9, &[open(2)]), ""), Err(Error::NothingToBeat));
    assert_eq!(result_code(&game(1, 9, &[open(0), open(2)]), ""), Err(Error::NoRival));
}

#[test]
fn the_pace_counts_3bv_as_the_measures_do() {
    let replay = scattered_expert(2).replay;
    let (pace, mut game) = (Pace::of(&replay), replay.begin().unwrap());
    for moment in replay.events.chunk_by(|a, b| a.at_ms == b.at_ms) {
        moment.iter().for_each(|event| _ = event.action.apply(&mut game));
        let Measures { bbbv, bbbv_solved, .. } = Measures::of_game(&game);
        assert_eq!(pace.share_at(moment[0].at_ms), bbbv_solved as f32 / bbbv as f32);
    }
    assert!(game.covers().contains(&Cover::Flag));
}
