//! Where Expert games are lost, and how many of them perfect play would win.

use surefoot_rules::{Seed, StartRule};

use super::Bot;
use super::compare::Mean;
use super::trial::{after, deal};
use crate::endgame::Endgame;
use crate::field::Field;
use crate::guess::Guess;
use crate::{Budget, Effort, Reason};

const KINDS: [&str; 5] = [
    "an unavoidable risk",
    "searched to the end",
    "under a tenth of the board known",
    "over 100 cells unknown",
    "any other guess",
];

/// The most layouts, and the most work, for finding the perfect move.
const LAYOUTS: f64 = 10_000.0;
const WORK: u64 = 200_000_000;

/// Plays `games` games at [`Effort::Quick`], and returns a table of the losses by their guess.
/// Where the first `searched` games have a guess that a long search can check, it adds how far
/// each effort falls short of perfect play.
pub fn losses(series: Seed, games: u64, searched: u64) -> String {
    let mut bots = [Effort::Quick, Effort::Deep].map(|it| Bot::with_effort(it, Budget::default()));
    let (mut lost, mut shortfalls) = ([Mean::default(); KINDS.len()], [Mean::default(); 2]);
    let (mut endgame, mut tried, mut checked) = (Endgame::default(), 0, 0);
    for k in 0..games {
        let Some((layout, field)) = deal(series, k, StartRule::Safe) else { continue };
        let (mut line, mut risks) = (Some(field), [0.0; KINDS.len()]);
        while let Some(mut field) = line
            && let Some(guess) = bots[0].next_guess(&mut field, &layout)
        {
            risks[kind(&field, guess)] += bots[0].guesser.chance(guess.site);
            let (census, meter) = (&mut bots[0].census, &mut Budget::new(WORK).meter());
            if k < searched
                && guess.reason == Reason::LookAhead
                && census.count(&field, meter).is_ok_and(|it| it.layouts <= LAYOUTS)
            {
                tried += 1;
                if let Ok(solved) = endgame.solve(&mut field, census, None, meter) {
                    checked += 1;
                    for (bot, shortfall) in bots.iter_mut().zip(&mut shortfalls) {
                        let site = bot.next_guess(&mut field, &layout).unwrap_or(guess).site;
                        let wins = endgame.wins(site, 0, &mut Budget::new(u64::MAX).meter());
                        let missed = solved.wins - wins.unwrap_or(solved.wins);
                        shortfall.add(f64::from(missed) / f64::from(solved.layouts));
                    }
                }
            }
            line = after(&field, guess.site, &layout);
        }
        lost.iter_mut().zip(risks).for_each(|(lost, risk)| lost.add(risk));
    }
    let mut report = String::from("Games lost, in per cent:\n");
    for (kind, lost) in KINDS.iter().zip(lost) {
        report += &format!("{kind:<34}{lost}\n");
    }
    let [quick, deep] = shortfalls;
    report
        + &format!("Points short of perfect play, in {checked} of {tried} guesses:\n")
        + &format!("{:<34}{quick}\n{:<34}{deep}\n", Effort::Quick, Effort::Deep)
}

/// The index in [`KINDS`].
fn kind(field: &Field, guess: Guess) -> usize {
    match guess.reason {
        Reason::FiftyFifty => 0,
        Reason::Endgame => 1,
        _ if field.unknown() * 10 > field.grid().len() * 9 => 2,
        _ if field.unknown() > 100 => 3,
        _ => 4,
    }
}
