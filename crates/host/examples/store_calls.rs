//! Repeats one call of the store in `SUREFOOT_HOME`, for `bench/store.sh` to time.
//!
//!     store_calls save TIMES          a move of a stored game
//!     store_calls save-largest TIMES  a move on the largest board
//!     store_calls OFFSET TIMES        the page of the history that starts there

use anyhow::{Context, Result, bail, ensure};
use surefoot_host::store::Store;
use surefoot_host::{entropy, unix_ms};
use surefoot_records::{GameId, Kind, Record};
use surefoot_rules::{Action, Event, Grid, Mines, Move, Replay, Rules, Seed, Spec, StartRule};

const PAGE: usize = 30;

fn main() -> Result<()> {
    ensure!(std::env::var_os("SUREFOOT_HOME").is_some(), "name a scratch folder in SUREFOOT_HOME");
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [call, times] = &args[..] else { bail!("name a call, and how often to make it") };
    let (mut store, times) = (Store::unopened(), times.parse()?);
    match call.as_str() {
        "save" => save_stored_games(&mut store, times),
        "save-largest" => save_each_move(&mut store, largest_game(times)?, times).map(drop),
        offset => read_page(&mut store, offset.parse()?, times),
    }
}

/// Plays the newest games again, until `moves` have been saved.
fn save_stored_games(store: &mut Store, mut moves: usize) -> Result<()> {
    let mut games = store.history(0, PAGE)?.into_iter().cycle();
    while moves > 0 {
        let game = store.load(games.next().context("the store is empty")?.id)?;
        moves -= save_each_move(store, game, moves)?;
    }
    Ok(())
}

/// Saves `game` under a new name after each of its first `most` moves, and says how many it had.
fn save_each_move(store: &mut Store, mut game: Record, most: usize) -> Result<usize> {
    game.id = GameId::new(unix_ms(), entropy());
    for event in std::mem::take(&mut game.replay.events).into_iter().take(most) {
        game.replay.events.push(event);
        store.save(&game)?;
    }
    Ok(game.replay.events.len())
}

/// A first click that floods most of the largest board, and then `flags` flags.
fn largest_game(flags: usize) -> Result<Record> {
    let grid = Grid::new(Grid::MAX_SIDE, Grid::MAX_SIDE)?;
    let spec = Spec::new(grid, Mines::Chance(0.05), StartRule::Opening)?;
    let layout = spec.deal(Seed::default(), Some(grid.centre()));
    let moves = [Move::Open(grid.centre())].into_iter().chain(layout.mine_cells().map(Move::Flag));
    let event = |(at_ms, played)| Event { at_ms, action: Action::Move(played) };
    let mut replay = Replay::new(layout.clone(), Rules::default());
    replay.events = (0..).step_by(500).zip(moves).take(1 + flags).map(event).collect();
    Ok(Record::new(GameId::new(0, 0), unix_ms(), replay, Kind::of(&layout)))
}

fn read_page(store: &mut Store, offset: usize, times: usize) -> Result<()> {
    for _ in 0..times {
        ensure!(!store.history(offset, PAGE)?.is_empty(), "the history ends before {offset}");
    }
    Ok(())
}
