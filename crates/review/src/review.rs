use serde::{Deserialize, Serialize};
use surefoot_rules::{Action, Cell, Error, Game, Move, Outcome, Replay, StartRule, Status};
use surefoot_solver::Budget;

use crate::guesses::Guesses;
use crate::verdict::judge;
use crate::wording::count;
use crate::{Figures, Guess, Mistake, Verdict};

/// How many undone losses are judged. They share one budget.
const UNDONE_JUDGED: usize = 8;

/// Everything that there is to say about a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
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
    /// The moves that were not certain, in order.
    pub guesses: Vec<Guess>,
    /// Whether the budget was enough to find every guess.
    pub guesses_complete: bool,
}

/// Measures and judges a game. `start` says whether its first click was a guess.
///
/// The budget is for each part: finding the guesses, judging the loss, and judging the losses that
/// were undone.
///
/// # Errors
/// If the replay cannot be played.
pub fn review(replay: &Replay, start: StartRule, budget: &Budget) -> Result<Review, Error> {
    let end = replay.game()?;
    let mut game = replay.begin()?;
    let mut guesses = Guesses::new(start, budget);
    let mut losses = Vec::new();
    for (index, event) in replay.events.iter().enumerate() {
        let cells = targets(&game, event.action);
        guesses.consider(&game, index, &cells);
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

    let judge_event = |index: usize, budget: &Budget| {
        let before = replay.game_after(index).ok()?;
        let mut mines = targets(&before, replay.events[index].action);
        mines.retain(|&cell| is_mine(&before, cell));
        judge(&before.position()?, start, index, &mines, budget)
    };
    let fatal = losses.pop_if(|_| end.status() == Status::Lost);
    let mistake = fatal.and_then(|index| judge_event(index, budget));
    let share = budget.clone().with_work(budget.work() / UNDONE_JUDGED as u64);
    let undone = losses.iter().take(UNDONE_JUDGED).take_while(|_| !budget.is_cancelled());
    Ok(Review {
        figures: Figures::of_played(replay, &end),
        verdict: match end.status() {
            Status::Won => Verdict::Won,
            Status::Lost => mistake.map_or(Verdict::Unknown, |mistake| mistake.verdict),
            Status::Ready | Status::Playing => Verdict::Unfinished,
        },
        mistake,
        losses_undone: losses.len(),
        undone: undone.filter_map(|&index| judge_event(index, &share)).collect(),
        guesses: guesses.found,
        guesses_complete: guesses.complete,
    })
}

fn is_mine(game: &Game, cell: Cell) -> bool {
    game.layout().is_some_and(|layout| layout.is_mine(cell))
}

/// The cells that `action` would open, before any flood.
fn targets(game: &Game, action: Action) -> Vec<Cell> {
    let grid = game.grid();
    let opens = |cell: &Cell| grid.contains(*cell) && game.cover(*cell).can_open();
    match action {
        _ if game.status().is_over() => Vec::new(),
        Action::Move(Move::Open(cell)) if opens(&cell) => vec![cell],
        Action::Move(Move::Chord(cell)) if game.can_chord(cell) => {
            grid.neighbours(cell).filter(opens).collect()
        }
        _ => Vec::new(),
    }
}

impl Review {
    /// The verdict as one kind sentence, in ASCII.
    pub fn sentence(&self) -> String {
        if let Some(mistake) = &self.mistake {
            return mistake.sentence();
        }
        let undone = count(self.losses_undone, "loss", "losses");
        match (self.verdict, self.guesses.len()) {
            (Verdict::Won, _) if self.losses_undone > 0 => {
                format!("You saw it through, after taking back {undone}.")
            }
            (Verdict::Won, _) if !self.guesses_complete || self.figures.moves == 0 => {
                "Well played.".into()
            }
            (Verdict::Won, 0) => "Well played: every move was provably safe.".into(),
            (Verdict::Won, guesses) => {
                format!("Well played, with {} along the way.", count(guesses, "guess", "guesses"))
            }
            (Verdict::Unfinished, _) if self.losses_undone > 0 => {
                format!("This game is not over yet, after taking back {undone}.")
            }
            (Verdict::Unfinished, _) => "This game is not over yet.".into(),
            _ => "This game came without its losing move, so there is nothing to judge.".into(),
        }
    }
}
