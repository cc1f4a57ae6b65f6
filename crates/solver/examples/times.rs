//! How long a game takes at each effort, and how long a deep hint or verdict on a guess, at Expert.
//!
//! Usage: `times [GAMES]`

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use surefoot_rules::{Level, Position, Seed, Seen, StartRule};
use surefoot_solver::{Bot, Budget, Effort, analyse, appraise, best_move, first_click};

const START: StartRule = StartRule::Safe;

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = std::env::args().nth(1).as_deref().unwrap_or("2000").parse()?;
    let (budget, series) = (&Budget::default(), Seed::new(1)?);
    let spec = Level::Expert.spec(series, START);
    let first = first_click(spec);
    let starts = Vec::from_iter((0..games).map(|k| {
        let layout = spec.deal(series.nth(k), Some(first));
        let mut position = Position::hidden(layout.grid(), layout.mines());
        position.set(first, layout.count(first).map_or(Seen::Hidden, Seen::Open));
        (layout, position)
    }));

    for &effort in Effort::ALL {
        let (mut bot, clock) = (Bot::with_effort(effort, budget.clone()), Instant::now());
        for (layout, position) in &starts {
            bot.play(position, |cell| layout.count(cell))?;
        }
        println!("a {effort} game: {:.2} ms", clock.elapsed().as_secs_f64() * 1e3 / games as f64);
    }

    let (mut hints, mut verdicts) = (Vec::new(), Vec::new());
    for (layout, mut position) in starts {
        'game: loop {
            let analysis = analyse(&position, budget)?;
            let Some(safest) = analysis.safest() else { break };
            if analysis.certainty(safest).is_none() {
                hints.push(millis(|| best_move(&position, START, budget)));
                verdicts.push(millis(|| appraise(&position, START, safest, budget)));
            }
            for cell in analysis.safe().chain([safest]) {
                let Some(number) = layout.count(cell) else { break 'game };
                position.set(cell, Seen::Open(number));
            }
        }
    }
    for (name, mut times) in [("hints", hints), ("verdicts", verdicts)] {
        times.sort_by(f64::total_cmp);
        let at = |share: usize| times.get(times.len().saturating_sub(1) * share / 100);
        let [median, high, worst] = [50, 99, 100].map(|share| at(share).copied().unwrap_or(0.0));
        let (count, mean) = (times.len(), times.iter().sum::<f64>() / times.len() as f64);
        println!(
            "{count} {name}, ms: median {median:.2}, mean {mean:.1}, 99% {high:.0}, worst {worst:.0}"
        );
    }
    Ok(())
}

/// The time of one call. One that is slow is timed again, in case the machine was busy.
fn millis<T>(call: impl Fn() -> T) -> f64 {
    let once = || {
        let clock = Instant::now();
        black_box(call());
        clock.elapsed().as_secs_f64() * 1e3
    };
    let time = once();
    if time > 140.0 { time.min(once()) } else { time }
}
