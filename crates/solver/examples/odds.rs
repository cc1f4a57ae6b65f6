//! How many tangled 200×200 positions get exact odds, and how wrong the estimates would be.
//!
//! Usage: `odds [POSITIONS [WORK]]`, where `WORK` is a budget too small for a count.

use std::error::Error;
use std::time::Instant;

use surefoot_rules::{Grid, Mines, Position, Rng, Seed, Seen, Spec, StartRule};
use surefoot_solver::{Budget, analyse};

fn main() -> Result<(), Box<dyn Error>> {
    let arg = |nth, default: &str| std::env::args().nth(nth).unwrap_or_else(|| default.into());
    let (positions, starved) = (arg(1, "20").parse()?, Budget::new(arg(2, "2000000").parse()?));
    let grid = Grid::new(200, 200)?;
    let spec = Spec::new(grid, Mines::usual(grid), StartRule::Any)?;
    println!("open  exact  median ms  slowest | error in points: mean   99%  worst  certain found");
    for open in [10, 20, 25, 30, 35, 40, 50] {
        let (mut times, mut errors, mut exact, mut certain) = (vec![], vec![], 0, [0; 2]);
        for seed in (0..positions).map(|k| Seed::default().nth(k)) {
            let (layout, mut rng) = (spec.deal(seed, None), Rng::stream(seed, 1));
            let mut position = Position::hidden(grid, layout.mines());
            for cell in grid.cells().filter(|_| rng.chance(f64::from(open) / 100.0)) {
                position.set(cell, layout.count(cell).map_or(Seen::Hidden, Seen::Open));
            }
            let clock = Instant::now();
            let truth = analyse(&position, &Budget::default())?;
            times.push(clock.elapsed().as_secs_f64() * 1e3);
            exact += u32::from(truth.is_exact());
            let rough = analyse(&position, &starved)?;
            if truth.is_exact() && !rough.is_exact() {
                let unsure = |&it: &_| !position.get(it).is_open() && rough.certainty(it).is_none();
                let error = |it| 100.0 * (rough.probability(it) - truth.probability(it)).abs();
                errors.extend(grid.cells().filter(unsure).map(error));
                for (count, analysis) in certain.iter_mut().zip([rough, truth]) {
                    *count += analysis.safe().chain(analysis.mined()).count();
                }
            }
        }
        let [median, slowest] = percentiles(&mut times, [50, 100]);
        print!("{open:3}% {exact:6} {median:10.0} {slowest:8.0} |");
        if !errors.is_empty() {
            let mean = errors.iter().sum::<f64>() / errors.len() as f64;
            let [high, worst] = percentiles(&mut errors, [99, 100]);
            let found = 100.0 * certain[0] as f64 / certain[1] as f64;
            print!("{mean:22.2} {high:5.1} {worst:6.1} {found:13.2}%");
        }
        println!();
    }
    Ok(())
}

fn percentiles(values: &mut [f64], shares: [usize; 2]) -> [f64; 2] {
    values.sort_by(f64::total_cmp);
    let last = values.len().saturating_sub(1);
    shares.map(|share| values.get(last * share / 100).copied().unwrap_or(0.0))
}
