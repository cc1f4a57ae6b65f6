//! Games written as RAWVF, and read again.

use proptest::prelude::*;
use surefoot_formats::{Source, rawvf, read};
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
    let mut source = Source::default();
    [source.format, source.program, source.player] = ["RAWVF", "Other 1", "Zoë"].map(String::from);
    source.played_unix_ms = Some(1_709_211_909_000);

    let again = read(rawvf(&replay, Some(&source)).as_bytes()).unwrap();
    assert_eq!(figures(&again.replay), figures(&replay));
    assert_eq!(again.source, Some(source));
}
