//! Cron patterns of six fields, as nats-server reads and follows them.
//!
//! The cron crates have other rules for a change of the clocks. Here a time that is skipped does not
//! fire, and one that is repeated fires twice.

use std::ops::RangeInclusive;

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::{Offset, TimeZone};
use jiff::{Span, Timestamp};

const MONTHS: &[&str] =
    &["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const WEEKDAYS: &[&str] = &["sun", "mon", "tue", "wed", "thu", "fri", "sat"];
const YEARS_SEARCHED: i16 = 5;

#[derive(Debug, Clone, Copy)]
struct Field {
    /// A bit for each value that it takes.
    values: u64,
    is_wildcard: bool,
}

impl Field {
    /// `names` stand for the values from the least on.
    fn parse(
        text: &str,
        what: &str,
        all: RangeInclusive<u64>,
        names: &[&str],
    ) -> Result<Self, String> {
        let mut field = Self { values: 0, is_wildcard: false };
        for item in text.split(',').filter(|item| !item.is_empty()) {
            field.add(item, &all, names).ok_or_else(|| {
                let (least, most) = (all.start(), all.end());
                format!("the {what} must be *, or values, ranges or steps from {least} to {most}")
            })?;
        }
        Ok(field)
    }

    fn add(&mut self, item: &str, all: &RangeInclusive<u64>, names: &[&str]) -> Option<()> {
        let number = |text: &str| text.parse::<i64>().ok().and_then(|it| u64::try_from(it).ok());
        let value = |text: &str| match names.iter().position(|it| it.eq_ignore_ascii_case(text)) {
            Some(index) => Some(all.start() + index as u64),
            None => number(text).filter(|value| all.contains(value)),
        };
        let (range, step) = match item.split_once('/') {
            Some((range, step)) => (range, Some(number(step).filter(|step| *step > 0)?)),
            None => (item, None),
        };
        let (low, high) = range.split_once('-').map_or((range, None), |(a, b)| (a, Some(b)));
        let is_all = low == "*" || low == "?";
        let range = match high {
            _ if is_all => all.clone(),
            Some(high) if high.contains('-') => return None,
            Some(high) => value(low)?..=value(high)?,
            None if step.is_some() => value(low)?..=*all.end(),
            None => value(low)?..=value(low)?,
        };
        if range.is_empty() {
            return None;
        }
        let step = step.unwrap_or(1).min(64) as usize;
        self.values = range.step_by(step).fold(self.values, |values, value| values | 1 << value);
        self.is_wildcard |= is_all && step == 1;
        Some(())
    }

    fn has(self, value: i8) -> bool {
        self.values >> value & 1 == 1
    }
}

#[derive(Debug, Clone)]
pub struct Cron {
    second: Field,
    minute: Field,
    hour: Field,
    day: Field,
    month: Field,
    weekday: Field,
}

#[derive(Clone, Copy)]
enum Unit {
    Month,
    Day,
    Hour,
    Minute,
    Second,
}

impl Cron {
    pub fn parse(pattern: &str) -> Result<Self, String> {
        let fields: Vec<&str> = pattern.split_whitespace().take(7).collect();
        let [second, minute, hour, day, month, weekday] = fields[..] else {
            return Err(
                "a cron pattern has six fields: second, minute, hour, day, month and weekday"
                    .into(),
            );
        };
        Ok(Self {
            second: Field::parse(second, "second", 0..=59, &[])?,
            minute: Field::parse(minute, "minute", 0..=59, &[])?,
            hour: Field::parse(hour, "hour", 0..=23, &[])?,
            day: Field::parse(day, "day", 1..=31, &[])?,
            month: Field::parse(month, "month", 1..=12, MONTHS)?,
            weekday: Field::parse(weekday, "weekday", 0..=6, WEEKDAYS)?,
        })
    }

    fn matches(&self, unit: Unit, clock: DateTime) -> bool {
        match unit {
            Unit::Month => self.month.has(clock.month()),
            Unit::Day => {
                let is_day = self.day.has(clock.day());
                let is_weekday = self.weekday.has(clock.weekday().to_sunday_zero_offset());
                // A pattern that names both a day and a weekday fires on either.
                match self.day.is_wildcard || self.weekday.is_wildcard {
                    true => is_day && is_weekday,
                    false => is_day || is_weekday,
                }
            }
            Unit::Hour => self.hour.has(clock.hour()),
            Unit::Minute => self.minute.has(clock.minute()),
            Unit::Second => self.second.has(clock.second()),
        }
    }

    /// The first match after the Unix time `after`.
    ///
    /// It steps each unit on until it matches, the largest first, and starts over when one carries
    /// into the next larger. A shortcut would give other times than a server where the clocks change.
    pub fn next_second(&self, after: i64, zone: &TimeZone) -> Option<i64> {
        // With an empty field, the search would go through every second of five years.
        if [self.second, self.minute, self.hour].iter().any(|field| field.values == 0) {
            return None;
        }
        let mut moment = Moment::at(after + 1, zone)?;
        let last_year = moment.clock.year() + YEARS_SEARCHED;
        let mut has_moved = false;
        'search: while moment.clock.year() <= last_year {
            for unit in [Unit::Month, Unit::Day, Unit::Hour, Unit::Minute, Unit::Second] {
                while !self.matches(unit, moment.clock) {
                    if !std::mem::replace(&mut has_moved, true) {
                        moment = moment.start_of(unit)?;
                    }
                    moment = moment.one_later(unit)?;
                    if moment.is_first(unit) {
                        continue 'search;
                    }
                    if moment.clock.year() > last_year + 1 {
                        return None;
                    }
                }
            }
            return Some(moment.unix);
        }
        None
    }
}

/// An instant, and what a zone's clocks show then.
#[derive(Clone, Copy)]
struct Moment<'a> {
    unix: i64,
    clock: DateTime,
    zone: &'a TimeZone,
}

impl<'a> Moment<'a> {
    fn at(unix: i64, zone: &'a TimeZone) -> Option<Self> {
        Some(Self { unix, clock: zone.to_datetime(Timestamp::from_second(unix).ok()?), zone })
    }

    /// Settles a skipped or repeated time as Go does: it reads the clock as UTC, corrects that by
    /// the offset there, and uses the offset at the corrected instant.
    fn showing(self, date: Date, time: Time) -> Option<Self> {
        let as_utc = Offset::UTC.to_timestamp(date.to_datetime(time)).ok()?.as_second();
        let less_offset_at = |unix: i64| {
            let offset = self.zone.to_offset(Timestamp::from_second(unix).ok()?);
            Some(as_utc - i64::from(offset.seconds()))
        };
        Self::at(less_offset_at(less_offset_at(as_utc)?)?, self.zone)
    }

    fn start_of(self, unit: Unit) -> Option<Self> {
        let date = self.clock.date();
        match unit {
            Unit::Month => self.showing(date.first_of_month(), Time::midnight()),
            Unit::Day => self.showing(date, Time::midnight()),
            Unit::Hour => self.showing(date, Time::new(self.clock.hour(), 0, 0, 0).ok()?),
            Unit::Minute => Self::at(self.unix - self.unix.rem_euclid(60), self.zone),
            Unit::Second => Some(self),
        }
    }

    fn one_later(self, unit: Unit) -> Option<Self> {
        let (date, time) = (self.clock.date(), self.clock.time());
        let later = match unit {
            Unit::Month => {
                // A day that the next month lacks runs over into the month after.
                let days = Span::new().days(date.days_in_month());
                self.showing(date.checked_add(days).ok()?, time)
            }
            Unit::Day => self.showing(date.tomorrow().ok()?, time),
            Unit::Hour => Self::at(self.unix + 3600, self.zone),
            Unit::Minute => Self::at(self.unix + 60, self.zone),
            Unit::Second => Self::at(self.unix + 1, self.zone),
        };
        // Where a zone skipped a whole day, a step can land where it began.
        later.filter(|later| later.unix > self.unix)
    }

    fn is_first(self, unit: Unit) -> bool {
        match unit {
            Unit::Month => self.clock.month() == 1,
            Unit::Day => self.clock.day() == 1,
            Unit::Hour => self.clock.hour() == 0,
            Unit::Minute => self.clock.minute() == 0,
            Unit::Second => self.clock.second() == 0,
        }
    }
}
