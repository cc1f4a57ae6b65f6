//! Wins out of games, and what they say about the true rate.

use std::fmt;

/// The standard deviations either side of the mean that hold 95% of a normal distribution.
const Z: f64 = 1.959_963_984_540_054;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub(super) games: u64,
    pub(super) wins: u64,
}

/// Two players' results on the same boards.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Paired {
    games: u64,
    only_first: u64,
    only_second: u64,
}

impl Paired {
    pub(super) fn add(&mut self, first_won: bool, second_won: bool) {
        self.games += 1;
        self.only_first += u64::from(first_won && !second_won);
        self.only_second += u64::from(second_won && !first_won);
    }

    /// How much more often the first wins, and the ends of its 95% interval. That is Agresti and
    /// Min's, which adds half a game of each kind, so that it is sound with few games.
    pub(super) fn difference(self) -> [f64; 3] {
        let [games, first, second] =
            [self.games, self.only_first, self.only_second].map(|it| it as f64);
        let (padded, lead) = (games + 2.0, first - second);
        let spread = Z * (first + second + 1.0 - lead * lead / padded).sqrt();
        let mean = lead / games.max(1.0);
        [
            mean,
            ((lead - spread) / padded).clamp(-1.0, mean),
            ((lead + spread) / padded).clamp(mean, 1.0),
        ]
    }
}

impl Tally {
    pub(super) fn add(&mut self, won: bool) {
        self.games += 1;
        self.wins += u64::from(won);
    }

    pub(super) fn rate(self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// Wilson's 95% interval, which stays sound with few games or a rate near 0 or 1.
    pub(super) fn interval(self) -> (f64, f64) {
        let (games, wins) = (self.games as f64, self.wins as f64);
        let centre = wins + Z * Z / 2.0;
        let spread = Z * (wins * (1.0 - self.rate()) + Z * Z / 4.0).sqrt();
        let low = if self.wins == 0 { 0.0 } else { (centre - spread) / (games + Z * Z) };
        let high = if self.wins == self.games { 1.0 } else { (centre + spread) / (games + Z * Z) };
        (low, high)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { games, wins } = *self;
        if games == 0 {
            return write!(f, "finished no game");
        }
        let (plural, (low, high)) = (if games == 1 { "" } else { "s" }, self.interval());
        let [rate, low, high] = [self.rate(), low, high].map(|share| 100.0 * share);
        write!(
            f,
            "won {wins} of {games} game{plural}: {rate:.2}% (95% interval {low:.2}% to {high:.2}%)"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let text = |games, wins| Tally { games, wins }.to_string();
        assert_eq!(text(100, 50), "won 50 of 100 games: 50.00% (95% interval 40.38% to 59.62%)");
        assert_eq!(text(10, 0), "won 0 of 10 games: 0.00% (95% interval 0.00% to 27.75%)");
        assert_eq!(text(1, 1), "won 1 of 1 game: 100.00% (95% interval 20.65% to 100.00%)");
        assert_eq!(Tally::default().interval(), (0.0, 1.0));
    }

    #[test]
    fn a_paired_difference_rests_on_the_games_that_went_differently() {
        let difference = Paired { games: 1600, only_first: 150, only_second: 86 }.difference();
        assert_eq!(difference.map(|it| format!("{it:.4}")), ["0.0400", "0.0212", "0.0587"]);
    }
}
