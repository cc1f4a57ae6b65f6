//! Where the bot loses at Expert, and how far it is from perfect play where that can be found.
//!
//! Usage: `losses [GAMES [SEED]]`

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arg = |nth, default: &str| std::env::args().nth(nth).unwrap_or_else(|| default.into());
    let games: u64 = arg(1, "20000").parse()?;
    // The searches take most of the time.
    print!("{}", surefoot_solver::losses(arg(2, "1").parse()?, games, games / 4));
    Ok(())
}
