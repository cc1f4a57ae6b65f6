//! Where to look, the move, and the odds.

use surefoot_advice::{Basis, Claim, Conclusion, Goal, Merit, Place, Risk};

use super::names::{cells, citing, drawn, named};
use super::proofs;
use crate::units::percent;
use crate::{Phrase, msg};

/// Ways to say `claim`, the fullest first.
#[inline(never)] // For apps/web/build/start.js to leave out.
pub(super) fn wordings(claim: &Claim, turned: bool) -> Vec<Phrase> {
    vec![match *claim {
        Claim::Proof(ref reasoning) => return proofs::wordings(reasoning, turned),
        Claim::Look(goal, ref place) => {
            let whole = |place| Phrase::sentences([self::goal(goal), place]);
            return self::place(place, turned).into_iter().map(whole).collect();
        }
        Claim::OnlyFlagsMissing => msg!(only_flags_missing),
        Claim::HiddenAreMines => msg!(hidden_are_mines),
        Claim::DoubtedFlags(ref flags) => {
            let named = msg!(doubted_flags, n = flags.len(), cells = cells(flags));
            return vec![named, msg!(doubted_flags_unnamed)];
        }
        Claim::TooManyFlags(number, n) => msg!(too_many_flags, number = named(number), n),
        Claim::RemoveFlags(number, ref flags) => {
            let listed = msg!(remove_flags, n = flags.len(), cells = cells(flags));
            return vec![listed, msg!(remove_flags_unnamed, number = named(number))];
        }
        Claim::Play { ref cells, unflag } => return play(cells, unflag),
        Claim::PlayGuess { risk, unflag } => Phrase::sentences([
            msg!(play_open, cells = risk.cell, unflag),
            msg!(play_guess, risk = chance(risk)),
        ]),
        Claim::FirstIsSafe => msg!(first_is_safe),
        Claim::AnyGuessIsSafe => msg!(any_guess_is_safe),
        Claim::Spared(cell) => msg!(guess_is_spared, cell),
        Claim::CertainlySafe => msg!(certainly_safe),
        Claim::Odds { risk, lowest } => {
            let others = match lowest {
                _ if lowest == risk.chance => "no_safer",
                0.0 => "safe",
                _ if percent(lowest) == percent(risk.chance) => "alike",
                _ => "safer",
            };
            msg!(cell_odds, cell = risk.cell, risk = chance(risk), others, lowest = percent(lowest))
        }
        Claim::Merit(it) => {
            let (merit, win) = merit(it);
            msg!(choice_merit, merit, win)
        }
        Claim::RoughOdds(number, cells) => {
            let (n, risk) = (number.need, percent(f64::from(number.need) / cells as f64));
            msg!(rough_odds, number = named(number), n, cells, risk)
        }
        Claim::FarOdds(risk) => msg!(far_odds, cell = risk.cell, risk = chance(risk)),
        Claim::CanWait(cell) => msg!(can_wait, cell),
        Claim::EvenOdds(cell) => msg!(even_odds, cell),
        Claim::NoWayRound { safe } => msg!(no_way_round, safe),
        Claim::WorthTheRisk => msg!(worth_the_risk),
        Claim::ChordTrusts(risk) => msg!(chord_trusts, cell = risk.cell, risk = chance(risk)),
        Claim::OnCut => msg!(proof_on_cut),
        Claim::Findings { safe, mines, guess, basis } => {
            let found = match guess {
                Some(it) => msg!(findings_guess, cell = it.cell, risk = percent(it.chance)),
                None => msg!(findings_certain, safe, mines),
            };
            Phrase::sentences([found].into_iter().chain(self::basis(basis)))
        }
        Claim::NumbersConflict(ref all) => {
            return citing(all, &|numbers| msg!(numbers_conflict, numbers, cited = all.len()));
        }
        Claim::TotalConflicts { total, fewest, most } => {
            let fault = if total < fewest {
                "low"
            } else if total > most {
                "high"
            } else {
                "missed"
            };
            msg!(total_conflicts, fault, total, fewest, most)
        }
        Claim::Doubtful(cell) => msg!(cell_is_doubtful, cell),
        Claim::RestsOnTotal(total) => msg!(proof_rests_on_total, total),
        Claim::Example { cell, mine } => msg!(example_layout, cell, mine),
        Claim::BotStart(cell) => msg!(bot_starts, cell),
        Claim::BotGuess(risk, it) => {
            let (merit, win) = merit(it);
            msg!(bot_guesses, cell = risk.cell, risk = chance(risk), merit, win)
        }
    }]
}

/// "12%", or "12% (an estimate)".
fn chance(it: Risk) -> Phrase {
    let risk = percent(it.chance);
    if it.exact { risk } else { msg!(risk_estimated, risk) }
}

/// What findings rest on, unless that is an exact count with a known total.
fn basis(basis: Basis) -> Option<Phrase> {
    Some(match basis {
        Basis::Exact => return None,
        Basis::TooLarge => msg!(basis_too_large),
        Basis::NoTotal => msg!(basis_no_total),
        Basis::Suggested { total, cells } => msg!(basis_suggested, total, cells),
        Basis::Misfit(total) => msg!(basis_misfit, total),
    })
}

fn goal(goal: Goal) -> Phrase {
    let (goal, exact) = match goal {
        Goal::Start => ("start", true),
        Goal::Safe => ("safe", true),
        Goal::WrongFlag => ("wrong_flag", true),
        Goal::Mine { exact } => ("mine", exact),
        Goal::Guess { exact } => ("guess", exact),
    };
    msg!(hint_goal, goal, exact)
}

fn place(place: &Place, turned: bool) -> Vec<Phrase> {
    match *place {
        Place::At(ref all) => citing(all, &|numbers| msg!(look_at, numbers, cited = all.len())),
        Place::Total(ref all) => {
            citing(all, &|numbers| msg!(look_at_total, numbers, cited = all.len()))
        }
        Place::InTurn(first, second) => {
            vec![msg!(look_in_turn, first = named(first), second = named(second))]
        }
        Place::Around(number) => vec![msg!(look_around, number = named(number))],
        Place::Part(part) => {
            let part = drawn(part, turned);
            vec![msg!(look_at_part, part = 3 * part.row() + part.col() + 1)]
        }
    }
}

fn play(Conclusion { mines, safe }: &Conclusion, unflag: bool) -> Vec<Phrase> {
    let open =
        [msg!(play_open, cells = cells(safe), unflag), msg!(play_open_unnamed, n = safe.len())];
    let flag = [msg!(play_flag, cells = cells(mines)), msg!(play_flag_unnamed, n = mines.len())];
    let both = |(o, f): (usize, usize)| {
        let parts = [(safe, &open[o]), (mines, &flag[f])].into_iter();
        Phrase::sentences(parts.filter(|it| !it.0.is_empty()).map(|it| it.1.clone()))
    };
    [(0, 0), (0, 1), (1, 1)].map(both).into()
}

/// The key that a message chooses by, and the chance to win.
fn merit(merit: Merit) -> (&'static str, Phrase) {
    let key = match merit {
        Merit::Endgame(win) => return ("endgame", percent(win)),
        Merit::Corner => "corner",
        Merit::NearCorner => "near_corner",
        Merit::Unavoidable { even: true } => "fifty_fifty",
        Merit::Unavoidable { even: false } => "unavoidable",
        Merit::LookAhead => "look_ahead",
        Merit::Safest => "safest",
    };
    (key, Phrase::default())
}
