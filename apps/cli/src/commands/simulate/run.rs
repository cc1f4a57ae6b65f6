//! Plays a range of games on several threads, with a progress bar, until done or interrupted.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};
use surefoot_solver::{Bot, Budget, Skill};

use super::games::Games;
use super::tally::Tally;

const TICK: Duration = Duration::from_millis(100);

/// After an interrupt, how many ticks the games under way get to finish. Lost games are short, so
/// dropping them at once would bias the result, and leave gaps for `--from` to miss.
const GRACE: u32 = 10;

/// What the threads share.
#[derive(Default)]
struct Progress {
    next: AtomicU64,
    wins: AtomicU64,
    losses: AtomicU64,
    /// Start no more games.
    stop: Arc<AtomicBool>,
    /// Drop the games under way.
    cancel: Arc<AtomicBool>,
}

impl Progress {
    fn tally(&self) -> Tally {
        let wins = self.wins.load(Relaxed);
        Tally { games: wins + self.losses.load(Relaxed), wins }
    }

    fn work(&self, games: &Games, end: u64) -> Result<()> {
        let budget = Budget::default().with_cancel(Arc::clone(&self.cancel));
        let mut bot = Bot::new(Skill::default(), budget.clone());
        let advance = |k| (k < end && !self.stop.load(Relaxed)).then(|| k + 1);
        while let Ok(k) = self.next.fetch_update(Relaxed, Relaxed, advance) {
            if let Some(won) = games.play(k, &mut bot, &budget)? {
                if won { &self.wins } else { &self.losses }.fetch_add(1, Relaxed);
            }
        }
        Ok(())
    }

    fn abort(&self) {
        self.stop.store(true, Relaxed);
        self.cancel.store(true, Relaxed);
    }
}

pub(super) fn play(games: &Games, numbers: Range<u64>, threads: usize) -> Result<Tally> {
    let progress = &Progress { next: AtomicU64::new(numbers.start), ..Progress::default() };
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&progress.stop))?;
    }
    let bar = ProgressBar::new(numbers.end - numbers.start)
        .with_style(ProgressStyle::with_template("{bar:24} {pos}/{len}, {msg} won, {eta} left")?)
        .with_finish(ProgressFinish::AndClear);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, threads) {
            let work = move || _ = sender.send(progress.work(games, numbers.end));
            let spawned = thread::Builder::new().spawn_scoped(scope, work);
            spawned.inspect_err(|_| progress.abort()).context("cannot start that many threads")?;
        }
        let mut stopping = 0;
        loop {
            match results.recv_timeout(TICK) {
                Ok(result) => result.inspect_err(|_| progress.abort())?,
                Err(RecvTimeoutError::Disconnected) => return Ok(progress.tally()),
                Err(RecvTimeoutError::Timeout) => {
                    let tally = progress.tally();
                    bar.set_message(format!("{:.2}%", 100.0 * tally.rate()));
                    bar.set_position(tally.games);
                    stopping += u32::from(progress.stop.load(Relaxed));
                    if stopping > GRACE {
                        progress.abort();
                    }
                }
            }
        }
    })
}
