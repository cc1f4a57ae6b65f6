//! Dates in replays. None gives a time zone, so all are taken as UTC.

const DAY_MS: u64 = 86_400_000;
/// The years in which a game can have been recorded.
const YEARS: std::ops::Range<u64> = 1990..2200;

/// Passes on a time in milliseconds since 1970, if a game can have been played then.
pub(crate) fn plausible(unix_ms: u64) -> Option<u64> {
    (days_to(YEARS.start, 1)..days_to(YEARS.end, 1))
        .contains(&(unix_ms / DAY_MS))
        .then_some(unix_ms)
}

/// Milliseconds since 1970 of a year, month, day, hour, minute and second.
pub(crate) fn from_parts([year, month, day, hour, minute, second]: [u64; 6]) -> Option<u64> {
    let valid = YEARS.contains(&year)
        && (1..=12).contains(&month)
        && (1..=31).contains(&day)
        && hour < 24
        && minute < 60
        && second <= 60;
    valid.then(|| {
        (days_to(year, month) + day - 1) * DAY_MS + ((hour * 60 + minute) * 60 + second) * 1000
    })
}

/// Reads `2021-10-16T16:06:24`, `16.10.2021.16:06:24`, or a count since 1970 in any usual unit.
pub(crate) fn read(text: &[u8]) -> Option<u64> {
    let numbers = text.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let mut numbers = numbers.map_while(|digits| str::from_utf8(digits).ok()?.parse::<u64>().ok());
    let first = numbers.next()?;
    if first >= YEARS.end {
        return [first.saturating_mul(1000), first, first / 1000].into_iter().find_map(plausible);
    }
    let mut parts = [first, 0, 0, 0, 0, 0];
    parts[1..].iter_mut().zip(numbers).for_each(|(part, number)| *part = number);
    if !YEARS.contains(&first) {
        parts.swap(0, 2);
    }
    from_parts(parts)
}

/// Writes a time as `2021-10-16T16:06:24`.
pub(crate) fn write(unix_ms: u64) -> String {
    let (days, seconds) = (unix_ms / DAY_MS, unix_ms % DAY_MS / 1000);
    let year = (1970..YEARS.end).rfind(|&year| days_to(year, 1) <= days).unwrap_or(1970);
    let month = (1..=12).rfind(|&month| days_to(year, month) <= days).unwrap_or(1);
    let day = days - days_to(year, month) + 1;
    format!(
        "{year}-{month:02}-{day:02}T{:02}:{:02}:{:02}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}

/// Days from 1970 to the first of a month. Years are counted from March, so leap days come last.
fn days_to(year: u64, month: u64) -> u64 {
    const TO_1970: u64 = 719_468;
    let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 - TO_1970
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_the_same_moment() {
        for text in [
            "2024-02-29T13:05:09",
            "29.2.2024.13:05:09:5503",
            "1709211909",
            "1709211909000",
            "1709211909000000",
        ] {
            assert_eq!(read(text.as_bytes()), Some(1_709_211_909_000), "{text}");
        }
        assert_eq!(write(1_709_211_909_000), "2024-02-29T13:05:09");
        assert_eq!(write(946_684_799_000), "1999-12-31T23:59:59");
    }

    #[test]
    fn nonsense_is_no_date() {
        for text in ["", "today", "0", "2024-13-01", "1.1.1", "99999999999999999999999"] {
            assert_eq!(read(text.as_bytes()), None, "{text}");
        }
    }
}
