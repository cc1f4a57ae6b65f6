use surefoot_formats::rawvf;
use surefoot_records::{Entry, Error, Help, Origin, Record, Summary, read_entries, read_game};
use surefoot_rules::{
    Action, Assist, Cell, Click, Cover, Event, Grade, Level, Mines, Move, Pointer, Replay, Rng,
    Rules, Seed, Start, StartRule,
};

use crate::{ID, entries, game, left, open, random_game, source};

/// Games that between them use every field and every kind of event.
fn fixture_games() -> [Record; 4] {
    let helps =
        [Assist::Hint, Assist::Odds, Assist::Xray, Assist::Retry, Assist::Chosen, Assist::Bot];
    let mut actions = vec![open(0), Action::Move(Move::Flag(Cell::new(0, 2))), Action::Undo];
    actions.extend([Action::Move(Move::Chord(Cell::new(0, 1))), Action::Pause]);
    actions.extend([Click::Left, Click::Right, Click::Double].map(Action::Miss));
    actions
        .extend([false, true].map(|on| [Action::Chording(on), Action::QuestionMarks(on)]).concat());
    actions.extend(helps.map(Action::Assist));
    let mut busy = game(1, 700, &actions);
    (busy.seed, busy.clock_ms) = (Some(Seed::MAX), 99_999);
    (busy.kind.level, busy.kind.mines) = (Some(Level::Pocket), Mines::Chance(0.2));
    busy.replay.rules = Level::Pocket.rules();

    let mut foreign = game(2, 1500, &[open(0), open(3), open(6)]);
    foreign.source = Some(source(["EVF", "Metasweeper", "王"], 2));
    foreign.replay.track =
        vec![Pointer { at_ms: 0, x: 8, y: -3 }, Pointer { at_ms: 9, x: 2, y: 8 }];

    let mut taken_up = game(3, 100, &[open(4)]);
    let mut covers = vec![Cover::Open, Cover::Open, Cover::Flag, Cover::Question];
    covers.resize(7, Cover::Hidden);
    taken_up.replay.start = Some(Start { covers, elapsed_ms: 0 });
    (taken_up.kind.no_guess, taken_up.kind.grade) = (true, Some(Grade::Hard));
    [busy, foreign, taken_up, left(game(4, 100, &[open(0)]))]
}

fn export(records: &[Record]) -> String {
    records.iter().map(|record| Entry::of(record).export_line() + "\n").collect()
}

#[test]
fn version_1_always_opens() {
    let entries = entries(include_bytes!("../fixtures/export-1.jsonl")).unwrap();
    let [whole @ .., quick] = fixture_games();
    assert_eq!(entries.len(), 4);
    for (entry, record) in entries.iter().zip(whole) {
        assert_eq!(entry.record().unwrap(), record);
    }
    let mut expected = quick.summary();
    expected.imported = true;
    assert_eq!((entries[3].summary(), entries[3].game()), (&expected, None));
}

#[test]
fn version_1_is_still_what_is_written() {
    let fixture = include_str!("../fixtures/export-1.jsonl");
    assert!(export(&fixture_games()).lines().eq(fixture.lines()));
}

#[test]
fn any_game_comes_back_from_its_bytes() {
    for record in (0..500).map(random_game) {
        assert_eq!(Record::from_bytes(&record.to_bytes()).unwrap(), record);
        assert_eq!(Summary::from_bytes(&record.summary().to_bytes()).unwrap(), record.summary());
    }
}

#[test]
fn cut_or_changed_bytes_are_refused() {
    for bytes in fixture_games().map(|record| record.to_bytes()) {
        for at in 0..bytes.len() {
            assert!(Record::from_bytes(&bytes[..at]).is_err());
            let mut changed = bytes.clone();
            changed[at] ^= 0x10;
            assert!(Record::from_bytes(&changed).is_err());
        }
    }
}

/// The same bytes, with the checksum that they would need.
fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len() - 4);
    bytes.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
    bytes
}

#[test]
fn nonsense_behind_a_good_checksum_never_panics() {
    let (mut rng, mut accepted) = (Rng::new(Seed::default()), 0);
    for seed in 0..3000 {
        let mut bytes = random_game(seed % 50).to_bytes();
        let at = rng.below(bytes.len());
        bytes[at] = rng.bits() as u8;
        if let Ok(record) = Record::from_bytes(&sealed(bytes)) {
            _ = (record.summary(), surefoot_records::game_code(&record));
            accepted += 1;
        }
    }
    assert!((1..3000).contains(&accepted));
}

#[test]
fn a_newer_version_is_named_as_such() {
    let mut bytes = random_game(1).to_bytes();
    bytes[0] = 3;
    assert!(matches!(Record::from_bytes(&sealed(bytes)), Err(Error::Newer(_))));

    let with_section = |version: u8, section: &[u8]| {
        let mut bytes = game(1, 100, &[open(0)]).to_bytes();
        bytes.splice(bytes.len() - 4..bytes.len() - 4, section.iter().copied());
        bytes[0] = version;
        Record::from_bytes(&sealed(bytes)).map(|record| record.origin)
    };
    assert_eq!(with_section(2, &[1, 1, 1]), Ok(Origin::Pipe));
    for unknown in [&[9, 2, 0, 0][..], &[1, 1, 9]] {
        assert!(matches!(with_section(2, unknown), Err(Error::Newer(_))));
    }
    for (version, section) in [(0, &[][..]), (1, &[1, 1, 1]), (2, &[1, 5, 1])] {
        assert_eq!(with_section(version, section), Err(Error::Damaged));
    }
    let error = entries(br#"{"surefoot":2}"#).unwrap_err();
    assert_eq!(error.to_string(), "line 1: the export comes from a newer version of Surefoot");
}

#[test]
fn a_slow_expert_game_takes_under_4_kb_even_with_its_mouse_track() {
    let layout = Level::Expert.spec(Seed::default(), StartRule::Any).deal(Seed::default(), None);
    let mut replay = Replay::new(layout.clone(), Rules::default());
    for (at_ms, cell) in (0..).step_by(400).zip(replay.grid.cells()) {
        let played = if layout.is_mine(cell) { Move::Flag(cell) } else { Move::Open(cell) };
        replay.events.push(Event { at_ms, action: Action::Move(played) });
    }
    let point = |at_ms| Pointer { at_ms, x: (at_ms / 10 % 480) as i16, y: (at_ms / 900) as i16 };
    replay.track = (0..replay.time_ms()).step_by(10).map(point).collect();
    let entries = entries(rawvf(&replay, None)).unwrap();
    let size = entries[0].game().unwrap().len() + entries[0].summary().to_bytes().len();
    assert!(size < 4000, "{size}");
    assert!(entries[0].record().unwrap().replay.track.len() > 100);
}

#[test]
fn an_abandoned_replay_keeps_its_time_when_its_track_is_thinned() {
    let mut replay = game(1, 500, &[open(0), open(3)]).replay;
    replay.track = (1..3000).map(|at_ms| Pointer { at_ms, x: at_ms as i16 % 99, y: 8 }).collect();
    let entries = entries(rawvf(&replay, None)).unwrap();
    let kept = entries[0].record().unwrap().replay;
    assert_eq!((kept.time_ms(), kept.track.len() < 1000), (2999, true));
}

#[test]
fn an_export_reads_however_it_was_saved() {
    let text = export(&fixture_games());
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved = [
        text.replace('\n', "\r\n\r\n"),
        text.replace('\n', "\r"),
        text.replace(":1,\"id", ":1.0,\"id"),
        format!("\u{feff}{}", text.trim()),
    ];
    let unmarked = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in saved.map(String::into_bytes).into_iter().chain([utf16, unmarked]) {
        assert_eq!(entries(&bytes).unwrap(), entries(&text).unwrap());
    }
}

#[test]
fn a_bad_line_is_named() {
    let good = export(&fixture_games()[..1]);
    let error = |text: String| entries(&text).unwrap_err().to_string();
    assert_eq!(
        error(format!("{good}\n{}", &good[..20])),
        "line 3: it is not valid JSON at column 20"
    );
    assert_eq!(error(format!("oops\n{good}")), "line 1: it is not valid JSON at column 1");
    assert_eq!(error(format!("{good}{{}}")), "line 2: it is not a game that Surefoot exported");
    assert_eq!(
        error(good.replace(r#""game":"0"#, r#""game":"1"#)),
        "line 1: the saved game is damaged"
    );
}

#[test]
fn a_board_from_a_file_is_assisted_and_a_replay_keeps_one_name() {
    let (board, _) = read_game(b"X 1\n1 1\n", ID, 5).unwrap();
    assert_eq!((board.id, board.summary().help), (ID, Help::Throughout));

    let text = rawvf(&game(1, 500, &[open(0), open(3), open(6)]).replay, None);
    let (opened, _) = read_game(text.as_bytes(), ID, 5).unwrap();
    let imported = entries(text.replace('\n', "\r\n")).unwrap();
    assert_eq!(imported[0].id(), opened.id);
    assert!(imported[0].summary().program.is_some());
}

#[test]
fn an_undated_replay_stays_undated_and_several_boards_are_mentioned() {
    let replay = rawvf(&game(1, 500, &[open(0)]).replay, None);
    assert_eq!(read_entries(replay.as_bytes(), 777).unwrap().0[0].summary().date(), None);
    let (games, notes) =
        read_entries(b"{\"layout\":[\"*.\"]}\n{\"layout\":[\".*\"]}\n", 777).unwrap();
    assert_eq!((games.len(), games[0].summary().date(), notes.len()), (1, Some(777), 1));
}
