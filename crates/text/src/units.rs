//! Times, rates, shares and dates.

use surefoot_deal::Day;

use crate::{Phrase, msg};

/// A game's time to the millisecond: `49.250 s`.
pub fn time(ms: u64) -> Phrase {
    msg!(seconds, seconds = decimal(ms, 3))
}

/// A time to the tenth of a second: `49.2 s`.
pub(crate) fn tenths(ms: u64) -> Phrase {
    msg!(seconds, seconds = decimal(ms / 100, 1))
}

/// A rate to two places: `2.58`.
pub fn rate(rate: Option<f64>) -> Phrase {
    rate.map_or_else(|| msg!(no_figure), |rate| decimal((rate * 100.0).round() as u64, 2))
}

/// A count of hundredths, with no more places than it needs: `0.25`, `0.5`, `2`.
pub fn shortest(hundredths: u64) -> Phrase {
    match (hundredths % 100, hundredths % 10) {
        (0, _) => (hundredths / 100).into(),
        (_, 0) => decimal(hundredths / 10, 1),
        _ => decimal(hundredths, 2),
    }
}

/// A share or a chance as a whole percentage: `84%`. Only exactly 0 and 1 show as `0%` and `100%`;
/// what is merely near them is `under 1%` or `over 99%`.
pub fn percent(share: impl Into<Option<f64>>) -> Phrase {
    match share.into().map(|share| (share, (share * 100.0).round() as u64)) {
        None => msg!(no_figure),
        Some((share, 0)) if share > 0.0 => msg!(percent_near_none),
        Some((share, 100)) if share < 1.0 => msg!(percent_near_all),
        Some((_, percent)) => msg!(percent, percent),
    }
}

/// The day on which `unix_ms` falls, where clocks are `offset_seconds` ahead of UTC: `2026-12-25`.
pub fn date(unix_ms: u64, offset_seconds: i32) -> Phrase {
    const YEAR_9999_MS: u64 = 253_370_764_800_000;
    if unix_ms < YEAR_9999_MS { day(Day::at(unix_ms, offset_seconds)) } else { msg!(no_figure) }
}

/// `2026-12-25`.
pub fn day(day: Day) -> Phrase {
    let [year, month, day] = day.parts();
    msg!(date, year, month = format!("{month:02}"), day = format!("{day:02}"))
}

/// `units` with its last digits as a fraction.
fn decimal(units: u64, places: usize) -> Phrase {
    let one = 10u64.pow(places as u32);
    msg!(decimal, whole = units / one, fraction = format!("{:0places$}", units % one))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_cross_leap_days_and_years() {
        let day = |unix_ms| date(unix_ms, 0).to_string();
        assert_eq!(day(0), "1970-01-01");
        assert_eq!(day(951_782_400_000), "2000-02-29");
        assert_eq!(day(1_798_761_599_999), "2026-12-31");
        assert_eq!(day(4_107_542_400_000), "2100-03-01");
        assert_eq!(day(u64::MAX), "-");
    }

    #[test]
    fn a_date_is_the_local_one() {
        assert_eq!(date(1_798_761_599_999, 3600).to_string(), "2027-01-01");
        assert_eq!(date(1_798_761_600_000, -5 * 3600).to_string(), "2026-12-31");
    }

    #[test]
    fn rounding_never_makes_a_risk_look_certain() {
        let shown = [0.0, 0.004, 0.5, 0.996, 1.0, 1.25].map(|share| percent(share).to_string());
        assert_eq!(shown, ["0%", "under 1%", "50%", "over 99%", "100%", "125%"]);
    }
}
