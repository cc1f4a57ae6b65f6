//! Long work, as plain values that can cross to another thread or a Web Worker.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use surefoot_advice::{self as advice, BotMove, Diagram, Findings, Hint, Odds, Situation, Step};
use surefoot_coach::{self as coach, Due, Habits, Insights, Puzzle, Refutation, Topic};
use surefoot_deal::{BbbvRange, DealError, Dealt, NoneInRange};
use surefoot_formats::{Legend, read_position_with};
use surefoot_records::{Day, GameId, Learning, Origin, Record};
use surefoot_review::{Comparison, Mistake, Review};
use surefoot_rules::{Cell, Layout, Position, Replay, Seed, StartRule};
use surefoot_solver::Budget;
use surefoot_text::Phrase;

use crate::details::Details;

/// Work that may take too long for the UI thread.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is one call in `Job::run`")]
pub enum Job {
    Hint(Situation),
    BotMove(Situation),
    Odds(Situation),
    Explain(Situation, Mistake),
    Findings(Diagram),
    Why(Diagram, Cell),
    Layout(Diagram, Seed),
    Puzzle(Topic, Seed),
    Example(Topic),
    OwnPuzzle(Box<coach::Mistake>, usize),
    Refute(Topic, Position, Cell),
    /// The games are in their stored form. A script's count only for a script.
    Due {
        games: Vec<Vec<u8>>,
        learning: Learning,
        skipped: Vec<coach::MistakeId>,
        unix_ms: u64,
        origin: Origin,
    },
    Insights(Vec<Vec<u8>>),
    Details(Vec<Vec<u8>>),
    Deal(surefoot_deal::Request),
    /// A seed whose board has its 3BV in the range.
    Seed {
        range: BbbvRange,
        request: surefoot_deal::Request,
        no_guess: bool,
    },
    Review(Box<Replay>, StartRule),
    Compare(Box<[Replay; 2]>),
    /// It is answered as a file that holds the board would be.
    Daily {
        day: Day,
        today: Day,
        id: GameId,
        unix_ms: u64,
    },
    /// A file or a code. Reading it here also keeps the parsers out of the phone's first download.
    Read {
        bytes: Vec<u8>,
        /// Whether it is taken for a position if it can be, rather than for a game.
        to_analyse: bool,
        id: GameId,
        unix_ms: u64,
    },
}

/// What the [`Job`] of the same name found.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is one call in `Job::run`")]
pub enum Answer {
    Hint(Option<Box<Hint>>),
    BotMove(Option<Box<BotMove>>),
    Odds(Option<Odds>),
    Explain(Vec<Step>),
    Findings(Box<Findings>),
    Layout(Option<Layout>),
    Puzzle(Option<Box<Puzzle>>),
    Refute(Option<Box<Refutation>>),
    Due(Due),
    Insights(Box<Insights>),
    /// What was read is a position; with the reader's notes on it.
    Position(Position, Vec<Phrase>),
    Details(Vec<Details>),
    Deal(Result<Dealt, DealError>),
    Seed(Result<Seed, NoneInRange>),
    Review(Option<Box<Review>>),
    Compare(Option<Box<Comparison>>),
    /// The game in its stored form and the reader's notes on it, or why there is none.
    Read(Result<(Vec<u8>, Vec<Phrase>), surefoot_records::Error>),
}

impl Job {
    /// Does the work. A deal tells `progress` how far it has come, from 0 to 1. The answer to a
    /// job whose budget was cancelled is of no use.
    pub fn run(&self, budget: &Budget, mut progress: impl FnMut(f32)) -> Answer {
        let mut go_on = |done| {
            progress(done);
            if budget.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        match self {
            Self::Hint(situation) => Answer::Hint(advice::hint(situation, budget).map(Box::new)),
            Self::BotMove(situation) => {
                Answer::BotMove(advice::bot_move(situation, budget).map(Box::new))
            }
            Self::Odds(situation) => Answer::Odds(advice::odds(situation, budget)),
            Self::Explain(situation, mistake) => {
                Answer::Explain(surefoot_review::explain_mistake(situation, mistake, budget))
            }
            Self::Findings(it) => Answer::Findings(Box::new(advice::findings(it, budget))),
            Self::Why(diagram, cell) => Answer::Explain(advice::why(diagram, *cell, budget)),
            Self::Layout(diagram, seed) => Answer::Layout(advice::layout(diagram, *seed, budget)),
            Self::Puzzle(topic, seed) => {
                Answer::Puzzle(Some(Box::new(coach::puzzle(*topic, *seed))))
            }
            Self::Example(topic) => Answer::Puzzle(Some(Box::new(coach::example(*topic)))),
            Self::OwnPuzzle(it, variant) => {
                Answer::Puzzle(it.puzzle(*variant, budget).map(Box::new))
            }
            Self::Refute(topic, position, cell) => {
                Answer::Refute(coach::refute(*topic, position, *cell, budget).map(Box::new))
            }
            Self::Due { games, learning, skipped, unix_ms, origin } => {
                let games =
                    records(games).filter(|it| [Origin::Player, *origin].contains(&it.origin));
                Answer::Due(Due::of(games, learning, skipped, *unix_ms, budget))
            }
            Self::Insights(games) => {
                let games = records(games).take_while(|_| !budget.is_cancelled());
                let habits = Vec::from_iter(games.filter_map(|game| Habits::of(&game, budget)));
                Answer::Insights(Box::new(Insights::of(&habits)))
            }
            Self::Details(games) => {
                Answer::Details(records(games).filter_map(|it| Details::of(&it, budget)).collect())
            }
            Self::Deal(request) => Answer::Deal(surefoot_deal::deal(request, &mut go_on)),
            Self::Seed { range, request, no_guess } => {
                Answer::Seed(range.find_seed(request, *no_guess, &mut go_on))
            }
            Self::Review(replay, start) => {
                Answer::Review(surefoot_review::review(replay, *start, budget).ok().map(Box::new))
            }
            Self::Compare(games) => {
                Answer::Compare(Comparison::of(games.each_ref(), budget).ok().map(Box::new))
            }
            &Self::Daily { day, today, id, unix_ms } => {
                let board =
                    Record::daily(day, today, id, unix_ms).map(|it| (it.to_bytes(), Vec::new()));
                Answer::Read(board.ok_or(surefoot_records::Error::NoSafeCell))
            }
            Self::Read { bytes, to_analyse, id, unix_ms } => {
                read(bytes, *to_analyse, *id, *unix_ms)
            }
        }
    }
}

fn records(games: &[Vec<u8>]) -> impl Iterator<Item = Record> {
    games.iter().filter_map(|bytes| Record::from_bytes(bytes).ok())
}

fn read(bytes: &[u8], to_analyse: bool, id: GameId, unix_ms: u64) -> Answer {
    let game = surefoot_records::read_game(bytes, id, unix_ms);
    // A stray word or number reads as a position of one row, which nobody meant.
    let is_meant = |position: &Position| to_analyse || position.grid().rows() > 1;
    // What a player sees can pass for a layout with no mines.
    let has_no_mines =
        |game: &Record| game.replay.layout.as_ref().is_some_and(|it| it.mines() == 0);
    let is_game = game.as_ref().is_ok_and(|(game, _)| !has_no_mines(game));
    match (to_analyse || !is_game).then(|| read_position_with(bytes, None, &Legend::default())) {
        Some(Ok(read)) if is_meant(&read.position) => Answer::Position(read.position, read.notes),
        Some(Err(error)) if to_analyse && game.is_err() => Answer::Read(Err(error.into())),
        _ => Answer::Read(game.map(|(record, notes)| (record.to_bytes(), notes))),
    }
}
