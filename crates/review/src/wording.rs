//! Figures as people read them, the same on every face.

/// What stands in for a figure that does not exist, such as the speed of a game that took no time.
const NONE: &str = "-";

/// A game's time to the millisecond: `49.250 s`.
pub fn time(ms: u64) -> String {
    format!("{}.{:03} s", ms / 1000, ms % 1000)
}

/// A rate to two places: `2.58`.
pub fn rate(rate: Option<f64>) -> String {
    let hundredths = rate.map(|rate| (rate * 100.0).round() as u64);
    hundredths.map_or_else(|| NONE.to_owned(), |n| format!("{}.{:02}", n / 100, n % 100))
}

/// A share or a chance as a whole percentage: `84%`. Only exactly 0 and 1 show as `0%` and `100%`;
/// what is merely near them is `under 1%` or `over 99%`.
pub fn percent(share: impl Into<Option<f64>>) -> String {
    match share.into().map(|share| (share, (share * 100.0).round() as u64)) {
        None => NONE.to_owned(),
        Some((share, 0)) if share > 0.0 => "under 1%".to_owned(),
        Some((share, 100)) if share < 1.0 => "over 99%".to_owned(),
        Some((_, whole)) => format!("{whole}%"),
    }
}

/// A number of things: `1 game`, `2 games`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// The day in UTC: `2026-12-25`.
pub fn date(unix_ms: u64) -> String {
    // Years run from March, so that the leap day comes last, in eras of 400.
    let days = unix_ms / 86_400_000 + 719_468;
    let (era, day) = (days / 146_097, days % 146_097);
    let year = (day - day / 1460 + day / 36_524 - day / 146_096) / 365;
    let day = day - (365 * year + year / 4 - year / 100);
    let month = (5 * day + 2) / 153;
    let day = day - (153 * month + 2) / 5 + 1;
    format!("{}-{:02}-{day:02}", era * 400 + year + u64::from(month >= 10), (month + 2) % 12 + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_cross_leap_days_and_years() {
        assert_eq!(date(0), "1970-01-01");
        assert_eq!(date(951_782_400_000), "2000-02-29");
        assert_eq!(date(1_798_761_599_999), "2026-12-31");
        assert_eq!(date(4_107_542_400_000), "2100-03-01");
    }

    #[test]
    fn rounding_never_makes_a_risk_look_certain() {
        let shown = [0.0, 0.004, 0.5, 0.996, 1.0, 1.25].map(percent);
        assert_eq!(shown, ["0%", "under 1%", "50%", "over 99%", "100%", "125%"]);
    }
}
