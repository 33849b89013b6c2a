//! The flags that make a published message a schedule.

use std::time::Duration;

use crate::cli::flags::values;
use crate::client::Connection;
use crate::error::{Error, Result};
use crate::output::units;
use crate::protocol::api::{SECOND, Time};
use crate::protocol::go_duration;
use crate::protocol::schedule::{self, Timing};

#[derive(clap::Args)]
#[command(next_help_heading = "Schedule (each implies -J)")]
#[command(group = clap::ArgGroup::new("when"))]
pub struct ScheduleFlags {
    /// Have the stream publish the message after this long
    #[arg(long, group = "when", value_name = "DURATION", value_parser = values::positive_duration)]
    pub schedule_after: Option<Duration>,
    /// Have the stream publish it at this time
    #[arg(long, group = "when", value_name = "TIME", value_parser = units::parse_time)]
    schedule_at: Option<Time>,
    /// Have the stream publish it again and again, at this interval
    #[arg(long, group = "when", value_name = "DURATION", value_parser = seconds_or_more)]
    schedule_every: Option<String>,
    /// Have the stream publish it by 'SECOND MINUTE HOUR DAY MONTH WEEKDAY', or @hourly, @daily, ...
    #[arg(long, group = "when", value_name = "CRON", value_parser = cron)]
    schedule_cron: Option<String>,
    /// The time zone of --schedule-cron, such as Europe/Paris, in place of UTC
    #[arg(long, value_name = "ZONE", value_parser = values::not_empty)]
    schedule_zone: Option<String>,
    /// Where to publish it then: another subject of the same stream
    #[arg(long, value_name = "SUBJECT", value_parser = values::not_empty)]
    schedule_dest: Option<String>,
    /// Publish this subject's last message instead, if it has one
    #[arg(long, value_name = "SUBJECT", value_parser = values::not_empty)]
    schedule_source: Option<String>,
    /// Remove what is published after this long, or `never`
    #[arg(long, value_name = "DURATION", value_parser = lifetime)]
    schedule_ttl: Option<String>,
    /// Let what is published replace the earlier messages of its subject
    #[arg(long)]
    schedule_rollup: bool,
}

/// A duration as a header has it.
fn seconds_or_more(text: &str) -> Result<String, String> {
    match units::parse_nanos(text)? {
        ..SECOND => Err("it must be at least 1s".into()),
        nanoseconds => Ok(go_duration::format(nanoseconds)),
    }
}

fn lifetime(text: &str) -> Result<String, String> {
    if text == "never" { Ok(text.into()) } else { seconds_or_more(text) }
}

fn cron(text: &str) -> Result<String, String> {
    let timing = Timing::parse(text, None).map_err(|why| why.to_string())?;
    let now = Time::now();
    timing
        .next(now, now)
        .map(|_| text.into())
        .ok_or("it matches no time in the next five years".into())
}

impl ScheduleFlags {
    pub fn is_given(&self) -> bool {
        self.schedule_dest.is_some()
    }

    /// All the headers but the time of --schedule-after, which differs from message to message.
    pub fn headers(&self) -> Result<Vec<(String, String)>> {
        let pattern = (self.schedule_at.map(|time| format!("@at {}", time.max(Time(1)))))
            .or(self.schedule_every.as_ref().map(|interval| format!("@every {interval}")))
            .or(self.schedule_cron.clone());
        let has_time = pattern.is_some() || self.schedule_after.is_some();
        let headers = [
            (schedule::PATTERN, pattern),
            (schedule::TIME_ZONE, self.schedule_zone.clone()),
            (schedule::TARGET, self.schedule_dest.clone()),
            (schedule::SOURCE, self.schedule_source.clone()),
            (schedule::TTL, self.schedule_ttl.clone()),
            (schedule::ROLLUP, self.schedule_rollup.then(|| "sub".into())),
        ];
        let given = headers.into_iter().filter_map(|(name, value)| Some((name.into(), value?)));
        let headers: Vec<_> = given.collect();
        if !has_time && !headers.is_empty() {
            Err(Error::usage("the schedule has no time")
                .hint("add --schedule-after, --schedule-at, --schedule-every or --schedule-cron"))
        } else if has_time && self.schedule_dest.is_none() {
            Err(Error::usage("the schedule has no destination")
                .hint("add --schedule-dest with another subject of the same stream"))
        } else if self.schedule_zone.is_some() && self.schedule_cron.is_none() {
            Err(Error::usage("--schedule-zone only goes with --schedule-cron"))
        } else {
            Ok(headers)
        }
    }

    /// An older server would store the message and ignore some or all of its schedule.
    pub fn check_server(&self, connection: &Connection) -> Result<()> {
        let newer = [
            ("--schedule-every", self.schedule_every.is_some()),
            ("--schedule-cron", self.schedule_cron.is_some()),
            ("--schedule-source", self.schedule_source.is_some()),
            ("--schedule-rollup", self.schedule_rollup),
        ];
        match newer.iter().find(|(_, is_given)| *is_given) {
            Some((flag, _)) => connection.require(14, flag),
            None if self.is_given() => connection.require(12, "a schedule"),
            None => Ok(()),
        }
    }
}
