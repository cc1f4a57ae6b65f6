//! Saved games, codes, exports and statistics.
#![cfg(test)]

mod challenges;
mod codes;
mod dailies;
mod forms;
mod placing;
mod statistics;
mod unsaved;

use surefoot_formats::Source;
use surefoot_records::{Entry, Error, Exposure, GameId, Help, Kind, Origin, Record, read_entries};
use surefoot_rules::{
    Action, Assist, Cell, Event, Grid, Layout, Mines, Move, Outcome, Pointer, Recorder, Replay,
    Rng, Rules, Seed, Spec, StartRule, WinRule,
};

const ID: GameId = GameId::new(1, 2);

fn entries(bytes: impl AsRef<[u8]>) -> Result<Vec<Entry>, Error> {
    read_entries(bytes.as_ref(), 0).map(|(entries, _)| entries)
}

fn open(col: usize) -> Action {
    Action::Move(Move::Open(Cell::new(0, col)))
}

/// Game `number`, on a row that is won by opening 0, 3 and 6, with an action every `step_ms`.
fn game(number: u64, step_ms: u64, actions: &[Action]) -> Record {
    let layout: Layout = "..*.*..".parse().unwrap();
    let mut replay = Replay::new(layout, Rules::default());
    let timed = (0..).map(|k| k * step_ms).zip(actions);
    replay.events = timed.map(|(at_ms, &action)| Event { at_ms, action }).collect();
    let kind = Kind::new(Mines::Count(2), StartRule::Opening);
    Record::new(GameId::new(number, 0), number, replay, kind)
}

/// The game, once the player has gone on to another.
fn left(mut record: Record) -> Record {
    record.left = true;
    record
}

fn source(texts: [&str; 3], played_unix_ms: u64) -> Source {
    let mut source = Source::default();
    [source.format, source.program, source.player] = texts.map(String::from);
    source.played_unix_ms = Some(played_unix_ms);
    source
}

/// Any game at all: undealt, under way, won or lost, with every kind of event.
fn random_game(seed: u64) -> Record {
    let seed = Seed::from_entropy(seed);
    let mut rng = Rng::new(seed);
    let grid = Grid::new(1 + rng.below(12), 1 + rng.below(12)).unwrap();
    let mines = if rng.chance(0.3) { Mines::Chance(0.15) } else { Mines::Count(grid.len() / 7) };
    let spec = Spec::new(grid, mines, StartRule::Safe).unwrap();
    let (win, chording) = (WinRule::ALL[rng.below(2)], rng.chance(0.8));
    let rules =
        Rules::default().with_win(win).with_chording(chording).with_question_marks(rng.chance(0.5));
    let mut play = Recorder::new(Replay::undealt(grid, rules), 0).unwrap();
    let mut now = 0;
    for _ in 0..rng.below(30) {
        now += rng.below(3000) as u64;
        let cell = grid.cell(rng.below(grid.len()));
        match rng.below(12) {
            0 => _ = play.undo(now),
            1 => play.assist(Assist::Hint, now),
            2 => {
                play.set_chording(rng.chance(0.5), now);
                play.set_question_marks(rng.chance(0.5), now);
            }
            3..6 => _ = play.apply(Move::Flag(cell), now),
            6..9 => _ = play.apply(Move::Chord(cell), now),
            _ if play.apply(Move::Open(cell), now) == Outcome::NeedsLayout => {
                play.deal(spec.deal(seed, Some(cell))).unwrap();
                play.apply(Move::Open(cell), now);
            }
            _ => {}
        }
    }
    let kind = Kind::new(mines, StartRule::Safe);
    let mut record =
        Record::new(GameId::new(now, rng.bits()), rng.bits(), play.replay().clone(), kind);
    (record.clock_ms, record.seed, record.left) = (play.clock_ms(now), Some(seed), rng.chance(0.3));
    if rng.chance(0.2) {
        record.source = Some(source(["AVF", "Arbiter", "王 Zoë"], now));
        let point = |at_ms| Pointer { at_ms, x: rng.bits() as i16, y: rng.bits() as i16 };
        record.replay.track = (0..9).map(point).collect();
    }
    if rng.chance(0.3) {
        record.origin = [Origin::Player, Origin::Pipe][rng.below(2)];
        record.exposure = [Exposure::Unseen, Exposure::Seen, Exposure::HandedOver][rng.below(3)];
        record.earlier_help = [None, Some(Help::None), Some(Help::Midway)][rng.below(3)];
    }
    record
}
