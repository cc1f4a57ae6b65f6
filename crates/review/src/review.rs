use serde::{Deserialize, Serialize};
use surefoot_rules::{Action, Error, Game, Outcome, Replay, StartRule, Status};
use surefoot_solver::{Budget, analyse};

use crate::guesses::Guesses;
use crate::judge::{Attempt, is_mine, targets};
use crate::{Figures, Guess, Mistake, Tally, Verdict};

/// How many undone losses are judged. They share one budget.
const UNDONE_JUDGED: usize = 8;

/// Everything that there is to say about a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The game in numbers.
    pub figures: Figures,
    /// What it ended on.
    pub verdict: Verdict,
    /// The move that lost it. A game that was already lost when it was taken up has none.
    pub mistake: Option<Mistake>,
    /// How many losses were taken back.
    pub losses_undone: usize,
    /// The first few of those, judged.
    pub undone: Vec<Mistake>,
    /// The moves that were not certain, in order, each judged.
    pub guesses: Vec<Guess>,
    /// Whether the budget was enough to find every guess.
    pub guesses_complete: bool,
}

/// Measures and judges a game. `start` says whether its first click was a guess.
///
/// The budget is for each part: finding the guesses, each search for a better guess, judging the
/// loss, and judging the losses that were undone.
///
/// # Errors
/// If the replay cannot be played.
pub fn review(replay: &Replay, start: StartRule, budget: &Budget) -> Result<Review, Error> {
    let (end, tally) = Tally::after(replay, usize::MAX)?;
    let mut game = replay.begin()?;
    let mut guesses = Guesses::new(start, budget);
    let mut losses = Vec::new();
    for (index, event) in replay.events.iter().enumerate() {
        let cells = targets(&game, event.action);
        guesses.consider(&game, index, event.action, &cells);
        if cells.iter().any(|&cell| is_mine(&game, cell)) {
            losses.push(index);
        }
        if event.action == Action::Undo {
            guesses.forget();
        }
        if let Outcome::Opened(_) = event.action.apply(&mut game) {
            guesses.follow(&game);
        }
    }

    let fatal = losses.pop_if(|_| end.status() == Status::Lost);
    let mistake = fatal.and_then(|index| {
        let judged = guesses.last.filter(|it| it.event == index && it.verdict != Verdict::Unknown);
        judged.or_else(|| judge_event(replay, index, budget))
    });
    let share = budget.clone().with_work(budget.work() / UNDONE_JUDGED as u64);
    let undone = losses.iter().take(UNDONE_JUDGED).take_while(|_| !budget.is_cancelled());
    Ok(Review {
        figures: Figures::of_played(replay, &end, &tally),
        verdict: ending(end.status(), mistake),
        mistake,
        losses_undone: losses.len(),
        undone: undone.filter_map(|&index| judge_event(replay, index, &share)).collect(),
        guesses: guesses.found,
        guesses_complete: guesses.complete,
    })
}

/// The verdict of [`review`] alone, at a fraction of its cost, and the game that it ends.
///
/// # Errors
/// If the replay cannot be played.
pub fn verdict(replay: &Replay, budget: &Budget) -> Result<(Verdict, Game), Error> {
    let (game, fatal) = replay.game_and_fatal_event()?;
    Ok((ending(game.status(), fatal.and_then(|index| judge_event(replay, index, budget))), game))
}

fn judge_event(replay: &Replay, index: usize, budget: &Budget) -> Option<Mistake> {
    let before = replay.game_after(index).ok()?;
    let position = before.position()?;
    let analysis = analyse(&position, budget).ok();
    let attempt = Attempt::new(&before, index, replay.events[index].action);
    attempt.judge(&position, analysis.as_ref(), &mut [budget].into_iter())
}

fn ending(status: Status, mistake: Option<Mistake>) -> Verdict {
    match status {
        Status::Won => Verdict::Won,
        Status::Lost => mistake.map_or(Verdict::Unknown, |mistake| mistake.verdict),
        Status::Ready | Status::Playing => Verdict::Unfinished,
    }
}
