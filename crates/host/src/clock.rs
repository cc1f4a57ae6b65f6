//! The time of day, and random bits.

use surefoot_records::Day;

/// Random bits from the system, or from the time where it has none to give.
pub fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| unix_ms() ^ u64::from(std::process::id()) << 40)
}

/// Milliseconds since 1970.
pub fn unix_ms() -> u64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

/// How far the local clocks were ahead of UTC at `unix_ms`.
pub fn utc_offset_seconds(unix_ms: u64) -> i32 {
    let instant = jiff::Timestamp::from_millisecond(unix_ms.cast_signed());
    instant.map_or(0, |instant| jiff::tz::TimeZone::system().to_offset(instant).seconds())
}

/// The day that it is by the local clocks.
pub fn today() -> Day {
    let now = unix_ms();
    Day::at(now, utc_offset_seconds(now))
}
