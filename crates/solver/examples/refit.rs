//! Refits the weights of a guess's score. A weight within its margin needs no change.
//!
//! Usage: `refit [GAMES [SEED]]`

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arg = |nth, default: &str| std::env::args().nth(nth).unwrap_or_else(|| default.into());
    print!("{}", surefoot_solver::refit(arg(2, "1").parse()?, arg(1, "200000").parse()?));
    Ok(())
}
