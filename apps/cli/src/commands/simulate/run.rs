//! Plays a range of games on several threads, with a progress bar, until done or interrupted.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};
use surefoot_records::Record;
use surefoot_review::{Verdict, verdict};
use surefoot_solver::{Bot, Budget, Effort};

use super::games::{Board, Games};
use super::guest::{Fault, Guest};
use super::table::Table;
use super::tally::Tally;

const TICK: Duration = Duration::from_millis(100);

/// After an interrupt, how many ticks the games under way get to finish. Lost games are short, so
/// dropping them at once would bias the result, and leave gaps for `--from` to miss.
const GRACE: u32 = 10;

/// The most games that a thread hands in together. Handing in each would cost more than a small one.
const BATCH: usize = 256;

/// Who plays.
#[derive(Clone, Copy)]
pub(super) struct Players<'a> {
    pub(super) effort: Effort,
    /// The command of another bot, and the time that it has for a request.
    pub(super) guest: Option<(&'a str, Duration)>,
    /// Whether our bot's games are wanted whole.
    pub(super) keeps_games: bool,
}

/// How a game went: for the guest if there is one, and else for our bot.
pub(super) struct Played {
    pub(super) number: u64,
    pub(super) won: bool,
    pub(super) ours_won: bool,
    pub(super) fault: Option<Fault>,
    pub(super) game: Option<Box<(Record, Verdict)>>,
}

/// What the threads share.
#[derive(Default)]
struct Progress {
    next: AtomicU64,
    /// Start no more games.
    stop: Arc<AtomicBool>,
    /// Drop the games under way.
    cancel: Arc<AtomicBool>,
}

impl Progress {
    fn work(
        &self,
        games: &Games,
        players: Players,
        end: u64,
        out: &SyncSender<Result<Vec<Played>>>,
    ) -> Result<()> {
        let budget = Budget::default().with_cancel(Arc::clone(&self.cancel));
        let mut bot = Bot::with_effort(players.effort, budget.clone());
        let mut guest = players.guest.map(Guest::new);
        let (mut batch, mut sent) = (Vec::new(), Instant::now());
        let advance = |k| (k < end && !self.stop.load(Relaxed)).then(|| k + 1);
        while let Ok(number) = self.next.fetch_update(Relaxed, Relaxed, advance) {
            let Some(board) = games.board(number, &budget)? else { break };
            let (ours_won, mut table) = play_ours(&board, &mut bot, players.keeps_games)?;
            let mut fault = None;
            if let Some(guest) = &mut guest {
                fault = guest.play(table.insert(Table::new(&board)?), &budget)?;
            }
            let won = table.as_ref().map_or(ours_won, Table::is_won);
            let judged = |record: Record| {
                verdict(&record.replay, &budget).map(|it| Box::new((record, it.0)))
            };
            let game = table.map(Table::into_record).map(judged).transpose()?;
            if !budget.is_cancelled() {
                batch.push(Played { number, won, ours_won, fault, game });
            }
            if batch.len() == BATCH || sent.elapsed() > TICK {
                _ = out.send(Ok(std::mem::take(&mut batch)));
                sent = Instant::now();
            }
        }
        _ = out.send(Ok(batch));
        Ok(())
    }

    fn abort(&self) {
        self.stop.store(true, Relaxed);
        self.cancel.store(true, Relaxed);
    }
}

/// Whether our bot wins, and its game if it is to be kept.
fn play_ours<'a>(board: &'a Board, bot: &mut Bot, keep: bool) -> Result<(bool, Option<Table<'a>>)> {
    if keep || board.replay.rules.moves_mines() {
        let mut table = Table::new(board)?;
        table.let_play(bot)?;
        return Ok((table.is_won(), keep.then_some(table)));
    }
    let played = board.position().map(|it| bot.play(&it, |cell| board.layout.count(cell)));
    Ok((played.transpose()?.is_some_and(|it| it.won), None))
}

/// Hands each game to `take`, in the order of their numbers. That gives the tally so far.
pub(super) fn play(
    games: &Games,
    players: Players,
    numbers: Range<u64>,
    threads: usize,
    take: &mut dyn FnMut(Played) -> Result<Tally>,
) -> Result<()> {
    let progress = &Progress { next: AtomicU64::new(numbers.start), ..Progress::default() };
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&progress.stop))?;
    }
    let bar = if players.keeps_games {
        ProgressBar::hidden()
    } else {
        ProgressBar::new(numbers.end - numbers.start)
    }
    .with_style(ProgressStyle::with_template("{bar:24} {pos}/{len}, {msg} won, {eta} left")?)
    .with_finish(ProgressFinish::AndClear);
    thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(threads);
        for sender in std::iter::repeat_n(sender, threads) {
            let work = move || {
                if let Err(error) = progress.work(games, players, numbers.end, &sender) {
                    _ = sender.send(Err(error));
                }
            };
            let spawned = thread::Builder::new().spawn_scoped(scope, work);
            spawned.inspect_err(|_| progress.abort()).context("cannot start that many threads")?;
        }
        let (mut early, mut tally) = (BTreeMap::new(), Tally::default());
        let (mut ticked, mut stopping) = (Instant::now(), 0);
        loop {
            match results.recv_timeout(TICK) {
                Ok(batch) => early.extend(
                    batch.inspect_err(|_| progress.abort())?.into_iter().map(|it| (it.number, it)),
                ),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return early.into_values().try_for_each(|played| take(played).map(drop));
                }
            }
            while let Some(played) = early.remove(&(numbers.start + tally.games)) {
                tally = take(played).inspect_err(|_| progress.abort())?;
            }
            if ticked.elapsed() >= TICK {
                ticked = Instant::now();
                bar.set_message(format!("{:.2}%", 100.0 * tally.rate()));
                bar.set_position(tally.games);
                stopping += u32::from(progress.stop.load(Relaxed));
                if stopping > GRACE {
                    progress.abort();
                }
            }
        }
    })
}
