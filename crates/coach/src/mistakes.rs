//! A player's blunders, needless guesses and poor guesses, as puzzles.

use serde::{Deserialize, Serialize};
use surefoot_records::{GameId, Learning, Record};
use surefoot_review::{Quality, Review, Verdict, review};
use surefoot_rules::{Cell, Layout, Position, Replay};
use surefoot_solver::{Analysis, Budget, Certainty, analyse};

use crate::cut_down::Part;
use crate::mistake_id::MistakeId;
use crate::progress::due_at;
use crate::puzzle::Puzzle;
use crate::topic::Topic;
use crate::{counting, guesses, needs};

/// The coach passes over larger boards, whose reviews are slow.
pub(crate) const MOST_CELLS: usize = 100 * 100;

/// A bad move, and the board just before it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// Its name.
    pub id: MistakeId,
    /// What kind it was, whether or not it lost.
    pub verdict: Verdict,
    cell: Cell,
    position: Position,
    layout: Layout,
}

/// The mistakes of a game, in order. One that can still set a record has none yet, since they would
/// be hints.
pub fn mistakes(record: &Record, budget: &Budget) -> Vec<Mistake> {
    let is_open = record.replay.grid.len() <= MOST_CELLS && !record.summary().has_secret_mines();
    let review = is_open.then(|| review(&record.replay, record.kind.start, budget).ok()).flatten();
    review.map_or_else(Vec::new, |review| Mistake::all(record.id, &record.replay, &review))
}

/// The event, the cell and the kind of each bad move, in order.
pub(crate) fn bad_moves(review: &Review) -> Vec<(usize, Cell, Verdict)> {
    let guesses = review.guesses.iter().filter_map(|guess| match guess.quality {
        Quality::Needless => Some((guess.event, guess.cell, Verdict::NeedlessGuess)),
        Quality::Poor => Some((guess.event, guess.cell, Verdict::PoorGuess)),
        Quality::Fair | Quality::Unknown => None,
    });
    let losses = review.undone.iter().chain(&review.mistake);
    let blunders = losses.filter(|it| it.verdict == Verdict::Blunder);
    let mut all = Vec::from_iter(blunders.map(|it| (it.event, it.cell, it.verdict)).chain(guesses));
    all.sort_by_key(|it| it.0);
    all.dedup_by_key(|it| it.0);
    all
}

impl Mistake {
    /// Whether the game with this replay and review has any.
    pub fn is_in(replay: &Replay, review: &Review) -> bool {
        replay.grid.len() <= MOST_CELLS && !bad_moves(review).is_empty()
    }

    /// Those that `review` found in the game with this id and replay.
    pub fn all(id: GameId, replay: &Replay, review: &Review) -> Vec<Self> {
        let (Ok(mut game), mut played) = (replay.begin(), 0) else { return Vec::new() };
        let mistake = |(event, cell, verdict)| {
            replay.events.get(played..event)?.iter().for_each(|it| _ = it.action.apply(&mut game));
            played = event;
            let (position, layout) = (game.position()?, game.layout()?.clone());
            Some(Self { id: MistakeId { game: id, event }, verdict, cell, position, layout })
        };
        bad_moves(review).into_iter().filter_map(mistake).collect()
    }

    /// The position before the move, with the flags that were certain: cut down where that keeps the
    /// answer, and mirrored in a way that changes with `variant`.
    pub fn puzzle(&self, variant: usize, budget: &Budget) -> Option<Puzzle> {
        let whole = analyse(&self.position, budget).ok()?;
        let position = certain_flags(&self.position, &whole);
        let counted = counting::flagged(&position);
        let Some(need) = needs::easiest(&counted, &whole, self.cell) else {
            return self.guessing_puzzle(&position, variant, budget);
        };
        let proofs = [need.cell, self.cell].map(|cell| needs::prove(&counted, &whole, cell));
        let mut needed = vec![need.cell, self.cell];
        needed.extend(proofs.iter().flatten().flat_map(|proof| proof.numbers()));

        Part::around(&needed, position.grid(), variant).into_iter().find_map(|part| {
            let (position, layout) = part.of(&position, &self.layout)?;
            let analysis = analyse(&position, budget).ok()?;
            let same = |cell| analysis.certainty(cell) == whole.certainty(part.source(cell));
            let played = position.grid().cells().find(|&it| part.source(it) == self.cell)?;
            if !same(played) || !analysis.safe().all(same) {
                return None;
            }
            let is_whole = position.grid().len() == whole.grid().len();
            let found = needs::easiest(&counting::flagged(&position), &analysis, played);
            let found = found.filter(|it| is_whole || it.topic == need.topic)?;
            let position = certain_flags(&position, &analysis);
            let answers = analysis.safe().collect();
            Some(Puzzle::new(found.topic, (position, layout), &analysis, answers, found.cell))
        })
    }

    /// The odds rest on the whole board, so nothing is cut.
    fn guessing_puzzle(
        &self,
        position: &Position,
        variant: usize,
        budget: &Budget,
    ) -> Option<Puzzle> {
        let board =
            Part::around(&[], position.grid(), variant).pop()?.of(position, &self.layout)?;
        let analysis = analyse(&board.0, budget).ok().filter(|it| it.safe().next().is_none())?;
        let answers = guesses::fair(&board.0, &analysis, budget);
        Some(Puzzle::new(Topic::BestGuess, board, &analysis, answers, analysis.safest()?))
    }
}

fn certain_flags(position: &Position, analysis: &Analysis) -> Position {
    counting::with_flags(position, |cell| analysis.certainty(cell) == Some(Certainty::Mine))
}

/// The mistakes of some games that are due to be practised.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Due {
    /// How many there are.
    pub count: usize,
    /// The first few: those that have come back and then the new, with poor guesses last.
    pub first: Vec<Mistake>,
}

impl Due {
    /// The most that are held.
    const MOST_HELD: usize = 20;

    /// Those of `games` that are due at `unix_ms`. The `skipped` are only counted.
    pub fn of(
        games: impl IntoIterator<Item = Record>,
        learning: &Learning,
        skipped: &[MistakeId],
        unix_ms: u64,
        budget: &Budget,
    ) -> Self {
        let mut due = Self::default();
        for game in games.into_iter().take_while(|_| !budget.is_cancelled()) {
            let mut found = mistakes(&game, budget);
            found.retain(|it| due_at(learning, it.id).is_some_and(|at| at <= unix_ms));
            due.count += found.len();
            due.first.extend(found.into_iter().filter(|it| !skipped.contains(&it.id)));
            let is_new = |it: &Mistake| learning.tries(&it.id.to_string()).is_empty();
            due.first.sort_by_key(|it| (is_new(it), it.verdict == Verdict::PoorGuess));
            due.first.truncate(Self::MOST_HELD);
        }
        due
    }
}
