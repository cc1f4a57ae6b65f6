//! Long work, as plain questions and answers that can cross to another thread or a Web Worker.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use surefoot_deal::{DealError, Dealt};
use surefoot_records::GameId;
use surefoot_review::Review;
use surefoot_rules::{Cell, Position, Replay, StartRule};
use surefoot_solver::Budget;

use crate::advice::{self, BotMove, Hint, Odds, Step};

/// A question that may take too long for the UI thread.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Job(pub(crate) Question);

/// What [`Job::run`] found.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Answer(pub(crate) Finding);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Question {
    Hint(Sight),
    BotMove(Sight),
    Odds(Position),
    Explain(Position, Cell),
    Deal(surefoot_deal::Request),
    Review(Box<Replay>, StartRule),
    /// A file or a code. Reading it here also keeps the parsers out of the phone's first download.
    Read {
        bytes: Vec<u8>,
        id: GameId,
        unix_ms: u64,
    },
}

/// What an adviser may know: no more than the player does.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Sight {
    pub(crate) position: Position,
    pub(crate) start: StartRule,
    pub(crate) last_move: Option<Cell>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Finding {
    Hint(Option<Box<Hint>>),
    BotMove(Option<BotMove>),
    Odds(Option<Odds>),
    Explain(Vec<Step>),
    Deal(Result<Dealt, DealError>),
    Review(Option<Box<Review>>),
    /// The game, or why there is none.
    Read(Result<Arrival, String>),
}

/// A game that has been read from a file or a code.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Arrival {
    /// The record, in its stored form.
    pub(crate) record: Vec<u8>,
    pub(crate) notes: Vec<String>,
}

impl Job {
    /// Does the work. A deal tells `progress` how far it has come, from 0 to 1. The answer to a
    /// job whose budget was cancelled is of no use.
    pub fn run(&self, budget: &Budget, mut progress: impl FnMut(f32)) -> Answer {
        Answer(match &self.0 {
            Question::Hint(Sight { position, start, last_move }) => {
                Finding::Hint(advice::hint(position, *start, *last_move, budget).map(Box::new))
            }
            Question::BotMove(Sight { position, start, last_move }) => {
                Finding::BotMove(advice::bot_move(position, *start, *last_move, budget))
            }
            Question::Odds(position) => Finding::Odds(advice::odds(position, budget)),
            Question::Explain(position, cell) => {
                Finding::Explain(advice::explain(position, *cell, budget))
            }
            Question::Deal(request) => Finding::Deal(surefoot_deal::deal(request, &mut |done| {
                progress(done);
                if budget.is_cancelled() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            })),
            Question::Review(replay, start) => {
                Finding::Review(surefoot_review::review(replay, *start, budget).ok().map(Box::new))
            }
            Question::Read { bytes, id, unix_ms } => Finding::Read(
                surefoot_records::read_game(bytes, *id, *unix_ms)
                    .map(|(record, notes)| Arrival { record: record.to_bytes(), notes })
                    .map_err(|error| error.to_string()),
            ),
        })
    }
}
