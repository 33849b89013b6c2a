//! Finds and cancels a stream's schedules. The API has no list of them, so the stream is read: a
//! schedule is pending while its subject has no later message, other than what schedules have fired.

use std::collections::{HashMap, HashSet};

use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Serialize;

use super::read::{Start, scan};
use crate::client::{Connection, Purge};
use crate::error::Result;
use crate::output::units;
use crate::protocol::api::{StreamInfo, Time};
use crate::protocol::message::{Message, Subject};
use crate::protocol::schedule::{self, Timing};
use crate::protocol::subject;

/// Requests in flight: enough to hide a slow link, and few enough for a server's API queue.
const CONCURRENT_REQUESTS: usize = 64;

#[derive(Serialize)]
pub struct Schedule {
    pub subject: Subject,
    pub seq: u64,
    /// When it was stored.
    pub time: Time,
    pub pattern: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_zone: Option<String>,
    /// Unknown for a pattern or a zone that only the server understands.
    pub next: Option<Time>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub estimated: bool,
    pub destination: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ttl: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub rollup: bool,
}

impl Schedule {
    fn of(message: &Message) -> Option<Self> {
        let header = |name| message.header(name).filter(|it| !it.is_empty()).map(String::from);
        Some(Self {
            pattern: header(schedule::PATTERN)?,
            destination: header(schedule::TARGET)?,
            subject: message.subject.clone(),
            seq: message.seq(),
            time: message.stored.as_ref()?.time,
            time_zone: header(schedule::TIME_ZONE),
            next: None,
            estimated: false,
            source: header(schedule::SOURCE),
            ttl: header(schedule::TTL),
            rollup: header(schedule::ROLLUP).is_some(),
        })
    }

    /// `announced` is the next time that its last known firing gave.
    fn find_next(&mut self, announced: Option<Time>, now: Time) {
        let Ok(timing) = Timing::parse(&self.pattern, self.time_zone.as_deref()) else { return };
        self.next = announced.or_else(|| timing.next(self.time, self.time));
        match (&timing, self.next) {
            // It has fired since. Unless the server was down, it has kept its beat.
            (Timing::Every(interval), Some(known)) if known < now => {
                let beats = (now.0 - known.0) / interval + 1;
                self.next = Some(Time(known.0.saturating_add(beats.saturating_mul(*interval))));
                self.estimated = true;
            }
            (Timing::Cron(..), Some(known)) if known < now => self.next = timing.next(now, now),
            _ => {}
        }
    }
}

/// By the subject of its schedule, a fired message's sequence and the next time that it gives.
#[derive(Default)]
struct Firings(HashMap<String, (u64, Time)>);

impl Firings {
    fn note(&mut self, message: &Message) {
        let next = message.header(schedule::NEXT).and_then(|next| next.parse().ok());
        if let Some((scheduler, next)) = message.header(schedule::SCHEDULER).zip(next) {
            let known = self.0.entry(scheduler.into()).or_default();
            *known = (message.seq(), next).max(*known);
        }
    }

    fn announced(&self, schedule: &Schedule) -> Option<Time> {
        let (seq, next) = self.0.get(&*schedule.subject)?;
        (*seq > schedule.seq).then_some(*next)
    }
}

fn is_fired(message: &Message) -> bool {
    message.header(schedule::SCHEDULER).is_some()
}

/// The schedules whose subject is one of the `destinations` of others.
async fn behind_firings(
    connection: &Connection,
    stream: &StreamInfo,
    filter: &str,
    destinations: &HashSet<String>,
) -> Result<Vec<Schedule>> {
    let (name, mut pending) = (&stream.config.name, Vec::new());
    if destinations.is_empty() {
        return Ok(pending);
    }
    let mut counts = connection.subject_counts(name, filter).await?;
    counts.retain(|subject, count| *count > 1 && destinations.contains(subject));
    // A schedule removes what came before it, so it is the first message of its subject.
    let firsts = stream::iter(counts.keys()).map(|it| connection.next_message(name, it, 1));
    let firsts = firsts.buffer_unordered(CONCURRENT_REQUESTS);
    let found = firsts.try_filter_map(async |first| Ok(first.as_ref().and_then(Schedule::of)));
    for schedule in found.try_collect::<Vec<_>>().await? {
        let (later, mut is_cancelled) = (Start::Sequence(schedule.seq + 1), false);
        let visit = |message: Message| is_cancelled |= !is_fired(&message);
        scan(connection, stream, &schedule.subject, later, false, visit).await?;
        pending.extend((!is_cancelled).then_some(schedule));
    }
    Ok(pending)
}

/// The pending schedules under `filter`, soonest first.
pub async fn list(
    connection: &Connection,
    stream: &StreamInfo,
    filter: &str,
) -> Result<Vec<Schedule>> {
    let (mut schedules, mut firings) = (Vec::new(), Firings::default());
    // A mirror or a source holds the schedules of its origin, and fires none.
    if !stream.config.allow_msg_schedules {
        return Ok(schedules);
    }
    let name = &stream.config.name;
    let mut destinations = HashSet::new();
    let mut visit = |message: Message| match Schedule::of(&message) {
        Some(schedule) => schedules.push(schedule),
        None if is_fired(&message) => {
            firings.note(&message);
            destinations.insert(message.subject.to_string());
        }
        None => {}
    };
    if subject::is_literal(filter) {
        connection.last_message(name, filter).await?.into_iter().for_each(&mut visit);
    } else {
        scan(connection, stream, filter, Start::LastPerSubject, false, visit).await?;
    }
    schedules.extend(behind_firings(connection, stream, filter, &destinations).await?);
    let intervals = schedules.iter().filter(|it| it.pattern.starts_with("@every "));
    let mut unread: Vec<&str> = intervals.map(|it| it.destination.as_str()).collect();
    unread.retain(|destination| !subject::matches(filter, destination));
    unread.sort_unstable();
    unread.dedup();
    let gets = stream::iter(unread).map(|destination| connection.last_message(name, destination));
    let mut gets = gets.buffer_unordered(CONCURRENT_REQUESTS);
    while let Some(last) = gets.next().await {
        last?.iter().for_each(|message| firings.note(message));
    }
    drop(gets);
    let now = Time::now();
    for schedule in &mut schedules {
        schedule.find_next(firings.announced(schedule), now);
    }
    schedules.sort_by_key(|schedule| (schedule.next.is_none(), schedule.next, schedule.seq));
    Ok(schedules)
}

/// Gives how many were cancelled. One that has fired or was replaced since it was listed is spared.
pub async fn cancel(connection: &Connection, name: &str, schedules: &[Schedule]) -> Result<u64> {
    // A stream with schedules may deny deletes, but never purges.
    let purges = stream::iter(schedules).map(async |schedule| {
        let purge =
            Purge { filter: Some(&schedule.subject), seq: Some(schedule.seq + 1), keep: None };
        connection.purge_stream(name, &purge).await
    });
    let (mut purges, mut cancelled) = (purges.buffer_unordered(CONCURRENT_REQUESTS), 0);
    while let Some(purged) = purges.next().await {
        let so_far = || format!("after cancelling {}", units::counted(cancelled, "schedule"));
        cancelled += purged.map_err(|error| error.at(so_far()))?.min(1);
    }
    Ok(cancelled)
}
