//! Repeats one call of the store in `SUREFOOT_HOME`, for `bench/store.sh` to time.
//!
//!     store_calls save TIMES          a move of a stored game
//!     store_calls save-largest TIMES  a move on the largest board
//!     store_calls save-early TIMES    the first moves of a long game; save-late is after its 5,000th
//!     store_calls OFFSET TIMES        the page of the history that starts there

use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use surefoot_host::store::Store;
use surefoot_host::{entropy, unix_ms};
use surefoot_records::{GameId, Kind, Record, Sent};
use surefoot_rules::{Action, Event, Grid, Mines, Move, Replay, Rules, Seed, Spec, StartRule};

const PAGE: usize = 30;

fn main() -> Result<()> {
    ensure!(std::env::var_os("SUREFOOT_HOME").is_some(), "name a scratch folder in SUREFOOT_HOME");
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [call, times] = &args[..] else { bail!("name a call, and how often to make it") };
    let (mut store, times) = (Store::open(), times.parse()?);
    match call.as_str() {
        "save" => save_stored_games(&mut store, times),
        "save-largest" => save_flags(&mut store, Grid::MAX_SIDE, 0..times),
        "save-early" => save_flags(&mut store, 400, 0..times),
        "save-late" => save_flags(&mut store, 400, 5000..5000 + times),
        offset => read_page(&mut store, offset.parse()?, times),
    }
}

/// Plays the newest games again, until `moves` have been saved.
fn save_stored_games(store: &mut Store, mut moves: usize) -> Result<()> {
    let mut games = store.history(0, PAGE)?.into_iter().cycle();
    while moves > 0 {
        let game = store.load(games.next().context("the store is empty")?.id)?;
        moves -= save_each_move(store, game, 0..moves)?;
    }
    Ok(())
}

/// Saves `game` under a new name after each of these `moves`, and says how many it had.
fn save_each_move(store: &mut Store, mut game: Record, moves: Range<usize>) -> Result<usize> {
    game.id = GameId::new(unix_ms(), entropy());
    let blank = Replay::undealt(game.replay.grid, game.replay.rules);
    let (mut replay, mut sent) = (std::mem::replace(&mut game.replay, blank), Sent::default());
    for event in std::mem::take(&mut replay.events).into_iter().take(moves.end) {
        replay.events.push(event);
        if replay.events.len() > moves.start {
            store.save(sent.update(game.clone(), &replay))?;
        }
    }
    Ok(replay.events.len())
}

/// Saves some `moves` of a game whose first click floods most of a square board, and which then flags.
fn save_flags(store: &mut Store, side: usize, moves: Range<usize>) -> Result<()> {
    let grid = Grid::new(side, side)?;
    let spec = Spec::new(grid, Mines::Chance(0.05), StartRule::Opening)?;
    let layout = spec.deal(Seed::default(), Some(grid.centre()));
    let all = [Move::Open(grid.centre())].into_iter().chain(layout.mine_cells().map(Move::Flag));
    let event = |(at_ms, played)| Event { at_ms, action: Action::Move(played) };
    let mut replay = Replay::new(layout.clone(), Rules::default());
    replay.events = (0..).step_by(500).zip(all).take(moves.end).map(event).collect();
    let game = Record::new(GameId::new(0, 0), unix_ms(), replay, Kind::of(&layout));
    save_each_move(store, game, moves).map(drop)
}

fn read_page(store: &mut Store, offset: usize, times: usize) -> Result<()> {
    for _ in 0..times {
        ensure!(!store.history(offset, PAGE)?.is_empty(), "the history ends before {offset}");
    }
    Ok(())
}
