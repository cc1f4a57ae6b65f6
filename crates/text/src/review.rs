//! What is said of a game afterwards.

use surefoot_records::Record;
use surefoot_review::{Chord, Guess, Luck, Mistake, Quality, Review, Verdict};
use surefoot_rules::{Action, Assist, Replay};

use crate::units::percent;
use crate::{Phrase, msg};

/// Who played a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    /// The one who is reading.
    You,
    /// The bot.
    Bot,
    /// Somebody else.
    Other,
}

impl Player {
    /// Who answers for the end of `replay`, which belongs to `record`. A replay does not say which
    /// moves were the bot's, so the bot has the credit for a win, but never the blame for a loss.
    pub fn of(record: &Record, replay: &Replay, won: bool) -> Self {
        let helped = || replay.events.iter().any(|it| it.action == Action::Assist(Assist::Bot));
        match record.source {
            Some(_) => Self::Other,
            None if won && helped() => Self::Bot,
            None => Self::You,
        }
    }
}

impl From<Player> for Phrase {
    fn from(player: Player) -> Self {
        Self::from(match player {
            Player::You => "you",
            Player::Bot => "bot",
            Player::Other => "other",
        })
    }
}

/// The verdict on a game and its guesses, in a kind sentence or two. None names a direction, so
/// they hold on a turned board too.
pub fn verdict(review: &Review, by: Player) -> Phrase {
    let losses = review.losses_undone;
    let ending = match (&review.mistake, review.verdict) {
        (Some(it), _) => mistake(it, by),
        (_, Verdict::Won) if losses > 0 => msg!(won_after_undo, by, losses),
        (_, Verdict::Won) => return win(review, by),
        (_, Verdict::Unfinished) => msg!(game_not_over, losses),
        _ => msg!(lost_without_move),
    };
    match review.guesses.iter().filter(|it| it.survived && it.quality.is_bad()).count() {
        0 => ending,
        bad => Phrase::sentences([ending, msg!(bad_guesses_survived, bad)]),
    }
}

fn win(review: &Review, by: Player) -> Phrase {
    let (guesses, bad) =
        (review.guesses.len(), review.guesses.iter().filter(|it| it.quality.is_bad()));
    let excess = |it: &Guess| it.risk() - it.better_chance.unwrap_or(0.0);
    if let Some(worst) = bad.clone().max_by(|a, b| excess(a).total_cmp(&excess(b))) {
        let flaw = match worst.quality {
            _ if worst.risk() > worst.mine_chance => "chord",
            Quality::Poor => "poor",
            _ => "needless",
        };
        let (risk, better_risk) = (percent(worst.mine_chance), percent(worst.better_chance));
        let luck = msg!(won_by_luck, flaw, risk, better_risk, chance = flag_chance(worst.chord));
        return match bad.count() {
            1 => luck,
            bad => Phrase::sentences([luck, msg!(bad_guesses_in_all, bad, guesses)]),
        };
    }
    let all_fair = review.guesses.iter().all(|it| it.quality == Quality::Fair);
    match by {
        _ if review.figures.moves == 0 => msg!(won_without_moves),
        _ if !(review.guesses_complete && all_fair) => msg!(won_unjudged),
        Player::Bot => msg!(won_by_bot, guesses),
        Player::You | Player::Other => msg!(won_with_guesses, guesses),
    }
}

/// The verdict on a move that opened a mine.
pub fn mistake(it: &Mistake, by: Player) -> Phrase {
    let by_rule = it.is_strict && it.verdict == Verdict::NeedlessGuess;
    Phrase::sentences([cause(it, by)].into_iter().chain(by_rule.then(|| msg!(lost_by_strict_rule))))
}

fn cause(it: &Mistake, by: Player) -> Phrase {
    if let Some(chord) = it.chord {
        let more = match (it.verdict, it.provable()) {
            (Verdict::Blunder, _) => msg!(chord_opened_certain_mine, cell = it.cell),
            (_, Some(better)) => msg!(chord_passed_safe_cell, better),
            (Verdict::PoorGuess, _) => {
                msg!(chord_flag_was_unproved, chance = flag_chance(it.chord))
            }
            (Verdict::Unlucky, _) => msg!(chord_was_fair),
            _ => msg!(lost_unjudged),
        };
        return Phrase::sentences([msg!(lost_by_chord, flag = chord.flag), more]);
    }
    let (risk, better_risk) = (percent(it.mine_chance), percent(it.better_chance));
    match (it.verdict, it.better, it.luck) {
        (Verdict::Blunder, ..) => msg!(lost_by_blunder, cell = it.cell),
        (Verdict::NeedlessGuess, Some(better), _) => msg!(lost_by_needless_guess, better),
        (Verdict::PoorGuess, Some(better), _) => {
            msg!(lost_by_poor_guess, by, better, better_risk, risk)
        }
        (.., Some(Luck::FirstClick)) => msg!(lost_at_first_click),
        (.., Some(Luck::FiftyFifty)) => msg!(lost_by_fifty_fifty),
        (.., Some(luck)) => {
            let lowest = percent(it.lowest_chance);
            let rank = match luck {
                Luck::WorthTheRisk => "worth_it",
                _ if lowest == risk => "lowest",
                _ => "close",
            };
            msg!(lost_by_forced_guess, by, rank, risk, lowest)
        }
        (_, Some(better), _) => msg!(lost_unjudged_beside_safe, better),
        _ => msg!(lost_unjudged),
    }
}

/// A replay's caption just before a guess. [`Guess::cells`] marks the cells that it names.
pub fn guess(it: &Guess) -> Phrase {
    let next = msg!(next_guess_risk, cell = it.cell, risk = percent(it.mine_chance));
    Phrase::sentences([next, judgement(it)])
}

/// How good a guess was.
pub fn judgement(it: &Guess) -> Phrase {
    match (it.quality, it.better) {
        (Quality::Fair, _) => msg!(guess_was_fair),
        (Quality::Needless, Some(better)) => msg!(guess_was_needless, better),
        (Quality::Poor, _) if it.risk() > it.mine_chance => {
            msg!(guess_was_poor_chord, chance = flag_chance(it.chord))
        }
        (Quality::Poor, Some(better)) => {
            msg!(guess_was_poor, better, better_risk = percent(it.better_chance))
        }
        _ => msg!(guess_was_not_judged),
    }
}

fn flag_chance(chord: Option<Chord>) -> Phrase {
    percent(chord.and_then(|it| it.flag_chance))
}
