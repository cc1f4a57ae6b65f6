//! What each ingredient of a guess is worth at Expert, measured on the same boards.
//!
//! Usage: `ingredients [GAMES [SEED [START]]]`

use std::error::Error;

use surefoot_rules::{Level, Position, Seed, Seen, StartRule};
use surefoot_solver::{Bot, Budget, Skill, first_click};

fn main() -> Result<(), Box<dyn Error>> {
    let arg = |nth, default: &str| std::env::args().nth(nth).unwrap_or_else(|| default.into());
    let games: u32 = arg(1, "20000").parse()?;
    let (series, start): (Seed, StartRule) = (arg(2, "1").parse()?, arg(3, "safe").parse()?);
    let without = |change: fn(&mut Skill)| {
        let mut skill = Skill::default();
        change(&mut skill);
        skill
    };
    let skills = [
        ("everything", Skill::default()),
        ("no look-ahead", without(|skill| skill.look_ahead = false)),
        ("no endgame search", without(|skill| skill.endgame_layouts = 0)),
        (
            "no 50/50s or traps",
            without(|skill| (skill.fifty_fifties, skill.traps) = (false, false)),
        ),
        ("no traps", without(|skill| skill.traps = false)),
        ("the safest cell", Skill::NONE),
    ];

    let mut baseline = None;
    for (name, skill) in skills {
        let mut bot = Bot::new(skill, Budget::default());
        let play = |k| wins(&mut bot, series.nth(k), start);
        let results = (0..games.into()).map(play).collect::<Result<Vec<bool>, _>>()?;
        let pairs = results.iter().zip(&*baseline.get_or_insert_with(|| results.clone()));
        let (gained, lost) = pairs.fold((0.0, 0.0), |(gained, lost), (&ours, &theirs)| {
            (gained + f64::from(ours && !theirs), lost + f64::from(theirs && !ours))
        });
        // Only the games that differ carry any noise.
        let won = results.iter().filter(|&&won| won).count() as f64;
        let [rate, change, margin] = [won, gained - lost, 1.96 * f64::sqrt(gained + lost)]
            .map(|it| 100.0 * it / f64::from(games));
        println!("{name:<20} {rate:.2}%  {change:+.2} ± {margin:.2}");
    }
    Ok(())
}

fn wins(bot: &mut Bot, seed: Seed, start: StartRule) -> Result<bool, Box<dyn Error>> {
    let spec = Level::Expert.spec(seed, start);
    let first = first_click(spec);
    let layout = spec.deal(seed, Some(first));
    let Some(number) = layout.count(first) else { return Ok(false) };
    let mut position = Position::hidden(layout.grid(), layout.mines());
    position.set(first, Seen::Open(number));
    Ok(bot.play(&position, |cell| layout.count(cell))?.won)
}
