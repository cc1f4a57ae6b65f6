//! What each ingredient of a guess is worth at Expert, against quick play on the same boards.
//!
//! Usage: `ingredients [GAMES [SEED [START [BOT [FIRST]]]]]`. `BOT` is one row's name or `all`, and
//! `FIRST` is the number of the first game, for a long run in parts.

use std::error::Error;

use surefoot_solver::{Effort, Skill, compare};

fn main() -> Result<(), Box<dyn Error>> {
    let arg = |nth, default: &str| std::env::args().nth(nth).unwrap_or_else(|| default.into());
    let (games, first): (u64, u64) = (arg(1, "20000").parse()?, arg(5, "0").parse()?);
    let (series, start, wanted) = (arg(2, "1").parse()?, arg(3, "safe").parse()?, arg(4, "all"));
    let quick_but = |change: fn(&mut Skill)| {
        let mut skill = Skill::default();
        change(&mut skill);
        skill
    };
    let skills = [
        ("deep", Effort::Deep.into()),
        ("quick", Effort::Quick.into()),
        ("no-look-ahead", quick_but(|skill| skill.look_ahead = false)),
        ("no-endgame", quick_but(|skill| skill.endgame_layouts = 0)),
        ("no-traps", quick_but(|skill| skill.traps = false)),
        ("no-50-50s", quick_but(|skill| skill.fifty_fifties = false)),
        ("neither", quick_but(|skill| (skill.fifty_fifties, skill.traps) = (false, false))),
        ("safest", Skill::NONE),
    ];
    println!("{:<14} {:>15} {:>15} {:>15}", "bot", "won, %", "without luck", "gain");
    for (name, skill) in skills.into_iter().filter(|(name, _)| ["all", name].contains(&&*wanted)) {
        let result = compare(skill, series, first..first + games, start);
        println!("{name:<14} {} {} {}", result.won, result.expected, result.gain);
    }
    Ok(())
}
