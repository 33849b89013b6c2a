//! Instants, written as RFC 3339.

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use jiff::Timestamp;
use jiff::civil::{DateTime, date};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub const SECOND: i64 = 1_000_000_000;

/// How far the clock of this command's broker is ahead of the machine's.
static LEAD: AtomicI64 = AtomicI64::new(0);

/// Nanoseconds since 1970. Zero is "never", which servers write as the year 1.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub i64);

impl Time {
    pub fn now() -> Self {
        Self(Self::on_machine().0.saturating_add(LEAD.load(Ordering::Relaxed)))
    }

    /// Has [`Self::now`] keep the time of a broker whose clock has been moved.
    pub fn set_lead(nanoseconds: i64) {
        LEAD.store(nanoseconds, Ordering::Relaxed);
    }

    pub fn on_machine() -> Self {
        let since_epoch = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self(since_epoch.as_nanos().try_into().unwrap_or(i64::MAX))
    }

    pub fn is_never(self) -> bool {
        self.0 == 0
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_never() {
            return f.write_str("0001-01-01T00:00:00Z");
        }
        write!(f, "{}", Timestamp::from_nanosecond(self.0.into()).map_err(|_| fmt::Error)?)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("not an RFC 3339 time, such as 2026-08-10T09:30:00Z")]
pub struct InvalidTime;

impl FromStr for Time {
    type Err = InvalidTime;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse(text).ok_or(InvalidTime)
    }
}

/// jiff's own instants take many forms that are not RFC 3339, and end before 9999-12-31, which
/// people write for "never". So it is given only the date and the time of day.
fn parse(text: &str) -> Option<Time> {
    let (clock, rest) = text.split_at_checked(19)?;
    let clock: DateTime = clock.parse().ok().filter(|_| clock.matches(':').count() == 2)?;
    let (fraction, offset) = rest.split_at(rest.find(['Z', 'z', '+', '-'])?);
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let nanoseconds: i128 = match fraction.strip_prefix(['.', ',']) {
        Some(digits) if is_number(digits) => format!("{digits:0<9.9}").parse().ok()?,
        _ if fraction.is_empty() => 0,
        _ => return None,
    };
    let two_digits = |text: &str, most: i128| {
        text.parse::<i128>()
            .ok()
            .filter(|number| text.len() == 2 && is_number(text) && *number <= most)
    };
    let minutes_east = match offset.split_at(1) {
        ("Z" | "z", "") => 0,
        (sign @ ("+" | "-"), offset) => {
            let (hours, minutes) = offset.split_once(':')?;
            (two_digits(hours, 24)? * 60 + two_digits(minutes, 60)?)
                * if sign == "+" { 1 } else { -1 }
        }
        _ => return None,
    };
    let on_the_clock = clock.duration_since(date(1970, 1, 1).at(0, 0, 0, 0)).as_nanos();
    let since_epoch = on_the_clock + nanoseconds - minutes_east * 60 * i128::from(SECOND);
    // Only the year 1 means "never"; other times up to 1970 are just before every message.
    Some(Time(since_epoch.clamp(i128::from(clock.year() > 1), i64::MAX.into()) as i64))
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_rfc_3339_is_read() {
        let times = [
            ("1970-01-01T01:00:01.5+01:00", 3 * SECOND / 2),
            ("1970-01-01T00:00:00.0000000019-00:30", 1800 * SECOND + 1),
            ("9999-12-31T23:59:59Z", i64::MAX),
            ("1969-01-01T00:00:00Z", 1),
            ("0001-01-01T00:00:00Z", 0),
        ];
        for (text, nanoseconds) in times {
            assert_eq!(parse(text), Some(Time(nanoseconds)), "{text}");
        }
        for rest in
            ["", ":00", "Z", ":00+01", ":00+0100", ":00.Z", ":00Z[UTC]", "+01Z", ":00é", ":61Z"]
        {
            assert_eq!(parse(&format!("2026-08-10T09:30{rest}")), None, "{rest}");
        }
        assert_eq!(Time(3 * SECOND / 2).to_string(), "1970-01-01T00:00:01.5Z");
    }
}
