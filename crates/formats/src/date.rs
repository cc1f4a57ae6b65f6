//! Dates in replays. None gives a time zone, so all are taken as UTC.

use jiff::civil::DateTime;
use jiff::{Timestamp, tz::Offset};

/// The years in which a game can have been recorded.
const YEARS: std::ops::Range<u64> = 1990..2200;

fn in_utc(unix_ms: u64) -> Option<DateTime> {
    Some(Offset::UTC.to_datetime(Timestamp::from_millisecond(unix_ms.try_into().ok()?).ok()?))
}

/// Passes on a time in milliseconds since 1970, if a game can have been played then.
pub(crate) fn plausible(unix_ms: u64) -> Option<u64> {
    YEARS.contains(&in_utc(unix_ms)?.year().try_into().ok()?).then_some(unix_ms)
}

/// Milliseconds since 1970 of a year, month, day, hour, minute and second.
pub(crate) fn from_parts([year, rest @ ..]: [u64; 6]) -> Option<u64> {
    let [month, day, hour, minute, second] = rest.map(|part| part.try_into().unwrap_or(-1));
    // The calendar has no leap seconds.
    let second = if second == 60 { 59 } else { second };
    let time = DateTime::new(year.try_into().ok()?, month, day, hour, minute, second, 0).ok()?;
    plausible(Offset::UTC.to_timestamp(time).ok()?.as_millisecond().try_into().ok()?)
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
pub(crate) fn write(unix_ms: u64) -> Option<String> {
    in_utc(unix_ms - unix_ms % 1000).map(|time| time.to_string())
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
        assert_eq!(write(1_709_211_909_000).unwrap(), "2024-02-29T13:05:09");
        assert_eq!(write(946_684_799_000).unwrap(), "1999-12-31T23:59:59");
    }

    #[test]
    fn nonsense_is_no_date() {
        for text in [
            "",
            "today",
            "0",
            "2024-13-01",
            "2023-02-31",
            "29.2.2023",
            "2024-04-31",
            "1.1.1",
            "99999999999999999999999",
        ] {
            assert_eq!(read(text.as_bytes()), None, "{text}");
        }
    }
}
