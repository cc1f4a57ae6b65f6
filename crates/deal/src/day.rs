//! A day of the calendar, in no time zone.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp, tz::Offset};
use serde::{Deserialize, Serialize};

const EPOCH: Date = Date::constant(1970, 1, 1);
const HOURS: i64 = 24;

/// A day from 1970 to 9999. It prints and reads as `2026-12-31`.
///
/// ```
/// let day: surefoot_deal::Day = "2026-12-31".parse()?;
/// assert_eq!((day.weekday(), day.plus(1).to_string()), (3, "2027-01-01".into()));
/// # Ok::<(), surefoot_deal::NoSuchDay>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(u32);

/// Text that names no [`Day`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("write a day from 1970 on as year, month and day, such as 2026-12-31")]
pub struct NoSuchDay;

impl Day {
    const LAST: u32 = 2_932_896;

    /// The day so many after 1 January 1970, or the last that there is.
    pub fn numbered(number: u32) -> Self {
        Self(number.min(Self::LAST))
    }

    /// The day on which `unix_ms` falls, where clocks are `offset_seconds` ahead of UTC.
    pub fn at(unix_ms: u64, offset_seconds: i32) -> Self {
        let instant = Timestamp::from_millisecond(unix_ms.cast_signed()).unwrap_or_default();
        let offset = Offset::from_seconds(offset_seconds).unwrap_or(Offset::UTC);
        Self::of(offset.to_datetime(instant).date()).unwrap_or(Self(0))
    }

    fn of(date: Date) -> Option<Self> {
        u32::try_from(date.duration_since(EPOCH).as_hours() / HOURS).ok().map(Self)
    }

    /// How many days it is after 1 January 1970.
    pub const fn number(self) -> u32 {
        self.0
    }

    /// The day so many later, as far as the calendar goes.
    #[must_use]
    pub fn plus(self, days: i32) -> Self {
        Self::numbered(self.0.saturating_add_signed(days))
    }

    /// From 0 for Monday to 6 for Sunday.
    pub const fn weekday(self) -> usize {
        (self.0 as usize + 3) % 7
    }

    /// The year, the month from 1 and the day of the month from 1.
    pub fn parts(self) -> [u16; 3] {
        let date = EPOCH.saturating_add(SignedDuration::from_hours(HOURS * i64::from(self.0)));
        [date.year(), date.month().into(), date.day().into()].map(i16::cast_unsigned)
    }

    /// The first day of its month.
    #[must_use]
    pub fn first_of_month(self) -> Self {
        self.plus(1 - i32::from(self.parts()[2]))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [year, month, day] = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

impl FromStr for Day {
    type Err = NoSuchDay;

    fn from_str(text: &str) -> Result<Self, NoSuchDay> {
        let read = || {
            let (year, rest) = text.trim().split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Self::of(Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()?)
        };
        read().ok_or(NoSuchDay)
    }
}
