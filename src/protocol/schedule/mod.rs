//! Message schedules: their headers, and the times at which nats-server fires them.

mod cron;
#[cfg(test)]
mod tests;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::api::{SECOND, Time};
use super::go_duration;
use cron::Cron;

/// When a schedule fires. A message with this header is a schedule, and the names of all the
/// headers below begin with it.
pub const PATTERN: &str = "Nats-Schedule";
pub const TIME_ZONE: &str = "Nats-Schedule-Time-Zone";
/// The subject of the messages that it fires.
pub const TARGET: &str = "Nats-Schedule-Target";
/// The subject whose last message is fired in place of the schedule's own.
pub const SOURCE: &str = "Nats-Schedule-Source";
pub const TTL: &str = "Nats-Schedule-TTL";
pub const ROLLUP: &str = "Nats-Schedule-Rollup";
/// On a fired message, the subject of its schedule.
pub const SCHEDULER: &str = "Nats-Scheduler";
/// On a fired message, when its schedule fires again, or [`PURGE`].
pub const NEXT: &str = "Nats-Schedule-Next";
pub const PURGE: &str = "purge";

const ALIASES: [(&str, &str); 7] = [
    ("@yearly", "0 0 0 1 1 *"),
    ("@annually", "0 0 0 1 1 *"),
    ("@monthly", "0 0 0 1 * *"),
    ("@weekly", "0 0 0 * * 0"),
    ("@daily", "0 0 0 * * *"),
    ("@midnight", "0 0 0 * * *"),
    ("@hourly", "0 0 * * * *"),
];

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    #[error("the time zone is not known")]
    Zone,
    #[error("{0}")]
    Pattern(String),
}

#[derive(Debug, Clone)]
pub enum Timing {
    At(Time),
    /// In nanoseconds.
    Every(i64),
    Cron(Cron, TimeZone),
}

impl Timing {
    /// Reads the values of [`PATTERN`] and [`TIME_ZONE`].
    pub fn parse(pattern: &str, zone: Option<&str>) -> Result<Self, Invalid> {
        let zone = zone.map(time_zone).transpose()?;
        let timing = if let Some(time) = pattern.strip_prefix("@at ") {
            // Go takes neither the other separators nor the leap second that RFC 3339 allows.
            let is_strict = time.get(10..11) == Some("T")
                && time.get(17..19) != Some("60")
                && !time.ends_with('z');
            let time = time.parse().ok().filter(|_| is_strict);
            time.map(Self::At).ok_or("the time is not RFC 3339".into())
        } else if let Some(interval) = pattern.strip_prefix("@every ") {
            let interval = go_duration::parse(interval).filter(|interval| *interval >= SECOND);
            interval.map(Self::Every).ok_or("the interval is not a second or more".into())
        } else {
            let alias = ALIASES.iter().find(|(alias, _)| *alias == pattern);
            let cron = Cron::parse(alias.map_or(pattern, |(_, fields)| fields));
            cron.map(|cron| Self::Cron(cron, zone.clone().unwrap_or(TimeZone::UTC)))
        };
        match timing.map_err(Invalid::Pattern)? {
            Self::At(_) | Self::Every(_) if zone.is_some() => {
                Err(Invalid::Pattern("only a cron pattern takes a time zone".into()))
            }
            timing => Ok(timing),
        }
    }

    pub fn repeats(&self) -> bool {
        !matches!(self, Self::At(_))
    }

    /// When it is due, if it was stored or last due at `previous`. Repeats that are already past
    /// at `now` are skipped. A cron pattern that matches no time in the next five years has none.
    pub fn next(&self, previous: Time, now: Time) -> Option<Time> {
        let rounded = |time: Time| time.0.saturating_add(SECOND / 2) / SECOND * SECOND;
        let after = |time: Time| match self {
            Self::At(time) => Some(*time),
            Self::Every(interval) => Some(Time(rounded(time).saturating_add(*interval))),
            Self::Cron(cron, zone) => {
                cron.next_second(time.0 / SECOND, zone)?.checked_mul(SECOND).map(Time)
            }
        };
        after(previous)
            .and_then(|next| if next < now { after(Time(rounded(now))) } else { Some(next) })
    }

    /// `time` as the header [`NEXT`] has it, which is in the schedule's own zone.
    pub fn spell(&self, time: Time) -> String {
        if let (Self::Cron(_, zone), Ok(instant)) =
            (self, Timestamp::from_nanosecond(time.0.into()))
            && !zone.to_offset(instant).is_zero()
        {
            return instant.display_with_offset(zone.to_offset(instant)).to_string();
        }
        time.to_string()
    }
}

/// Like a server, it goes by the machine's zone files. jiff has a copy for a machine without them.
pub fn time_zone(name: &str) -> Result<TimeZone, Invalid> {
    if name == "Local" {
        return Ok(TimeZone::system());
    }
    // jiff finds a name in any case, and a server only as it is spelled.
    TimeZone::get(name).ok().filter(|zone| zone.iana_name() == Some(name)).ok_or(Invalid::Zone)
}
