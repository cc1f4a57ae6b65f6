//! Plays twenty Expert games, always opening the solver's best move.

use surefoot_rules::{Game, Level, Move, Rules, Seed, StartRule};
use surefoot_solver::{Budget, best_move, first_click};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for seed in 1..=20 {
        let seed = Seed::new(seed)?;
        let spec = Level::Expert.spec(seed, StartRule::Opening);
        let mut game = Game::new(spec.deal(seed, Some(first_click(spec))), Rules::default())?;
        while !game.status().is_over()
            && let Some(position) = game.position()
            && let Some(best) = best_move(&position, spec.start(), &Budget::default())?
        {
            game.apply(Move::Open(best.cell));
        }
        println!("seed {seed}: {:?}", game.status());
    }
    Ok(())
}
