//! Games written as RAWVF and EVF, and read again.

use proptest::prelude::*;
use surefoot_formats::{Credits, Source, evf, files_in_set, is_own_evf, rawvf, read};
use surefoot_rules::{
    Action, Cell, Click, Event, Layout, Level, Move, Recorder, Replay, Rules, Seed, Start,
    StartRule,
};

use crate::fixtures::Session;
use crate::samples::figures;
use crate::seeded;

fn through_rawvf(replay: &Replay) -> Replay {
    read(rawvf(replay, None).as_bytes()).unwrap().replay
}

/// A game with undos and changes of the rules among its moves.
fn muddled(seed: u64, steps: &[(u8, usize)]) -> Recorder {
    let seed = Seed::from_entropy(seed);
    let layout = Level::Mini.spec(seed, StartRule::Any).deal(seed, None);
    let mut play = Recorder::new(Replay::new(layout.clone(), Rules::default()), 0).unwrap();
    for (&(what, index), now) in steps.iter().zip((0..).step_by(7)) {
        let cell = layout.grid().cell(index);
        match what {
            0..=2 => _ = play.apply(Move::Open(cell), now),
            3..=5 => _ = play.apply(Move::Flag(cell), now),
            6 => _ = play.apply(Move::Chord(cell), now),
            7 | 8 => _ = play.undo(now),
            _ => {
                play.set_chording(index % 2 == 0, now);
                play.set_question_marks(index % 3 == 0, now);
            }
        }
    }
    play
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn evf_keeps_a_games_figures_and_never_has_a_question_mark(seed: u64, question_marks: bool) {
        let game = Session::play(Level::Mini.spec(Seed::default(), StartRule::Safe), seed, question_marks);
        let file = evf(&game.replay, Credits::default()).unwrap();
        prop_assert_eq!(figures(&read(&file).unwrap().replay), figures(&game.replay));
    }

    #[test]
    fn a_game_keeps_its_moves_and_their_times(seed: u64, question_marks: bool) {
        let game = Session::play(Level::Mini.spec(Seed::default(), StartRule::Safe), seed, question_marks);
        let mut again = through_rawvf(&game.replay);
        again.track.clear();
        prop_assert_eq!(again, game.replay);
    }

    #[test]
    fn a_game_with_undos_ends_as_it_did(seed: u64, steps in prop::collection::vec((0..10_u8, 0..35_usize), 0..60)) {
        let play = muddled(seed, &steps);
        let again = through_rawvf(play.replay()).game().unwrap();
        prop_assert_eq!(again.covers(), play.game().covers());
    }

    #[test]
    fn a_game_taken_up_part_way_is_led_up_to(seed: u64, steps in prop::collection::vec((0..6_u8, 0..35_usize), 0..20)) {
        let play = muddled(seed, &steps);
        let mut taken_up = play.replay().clone();
        taken_up.events.clear();
        taken_up.start = Some(Start { covers: play.game().covers().to_vec(), elapsed_ms: 0 });
        let again = through_rawvf(&taken_up).game().unwrap();
        prop_assert_eq!(again.covers(), play.game().covers());
    }
}

#[test]
fn wasted_clicks_and_the_source_survive() {
    let mut replay = Replay::new("..*.".parse::<Layout>().unwrap(), Rules::default());
    let first = Cell::new(0, 0);
    let misses = [Click::Left, Click::Right, Click::Double].map(Action::Miss);
    let actions =
        [Move::Open(first), Move::Flag(first)].map(Action::Move).into_iter().chain(misses);
    replay.events = actions.zip(0..).map(|(action, at_ms)| Event { at_ms, action }).collect();
    let [format, program, player] = ["RAWVF", "Other 1", "Zoë"].map(String::from);
    let source = Source { format, program, player, played_unix_ms: Some(1_709_211_909_000) };

    let text = rawvf(&replay, Some(&source));
    assert!(text.contains("lr (-16 -16)"), "{text}");
    let again = read(text.as_bytes()).unwrap();
    assert_eq!(figures(&again.replay), figures(&replay));
    assert_eq!(again.source, Some(source));
}

fn named_evf(player: &str, seed: u64) -> Vec<u8> {
    let game = Session::play(Level::Mini.spec(Seed::default(), StartRule::Safe), seed, false);
    evf(&game.replay, Credits { player, started_unix_ms: 1_700_000_000_000, no_guess: false })
        .unwrap()
}

#[test]
fn evf_names_surefoot_and_its_player_and_has_no_checksum() {
    let file = named_evf("王\0 Häßler", 1);
    let source = read(&file).unwrap().source.unwrap();
    assert!(source.program.starts_with("Surefoot ") && is_own_evf(&file), "{source:?}");
    assert!(source.player.starts_with('王') && source.player.ends_with("Häßler"), "{source:?}");
    assert_eq!(source.played_unix_ms, Some(1_700_000_000_000));
    assert!(file.ends_with(&[0, 0, 0]));

    let wide = Replay::new(
        Layout::from_fn(surefoot_rules::Grid::new(2, 256).unwrap(), |_| false),
        Rules::default(),
    );
    assert!(evf(&wide, Credits::default()).unwrap_err().to_string().contains("255 columns"));
}

#[test]
fn a_set_gives_its_first_game_and_lists_them_all() {
    let games = [named_evf("Ann", 1), named_evf("Bo", 2)];
    for checksum in [0, 32] {
        let mut set = vec![0, 0, checksum];
        for game in &games {
            set.extend(b"game.evf\0".iter().chain(&(game.len() as u32).to_be_bytes()).chain(game));
            set.extend(vec![7; checksum.into()]);
        }
        let first = read(&set).unwrap();
        assert_eq!(first.source.unwrap().player, "Ann");
        assert!(crate::said(&first.notes).contains("holds 2 games"));
        assert_eq!(files_in_set(&set).unwrap(), games);
        assert!(read(&set[..set.len() - 40]).unwrap_err().to_string().contains("cut short"));
    }
}
