//! `explain` for every consumer, without its alarms about a reader that is merely at work.

use std::time::Duration;

use super::replicas;
use super::symptom::{NEAR_LIMIT, Progress, Show, Symptom, nearness, share};
use crate::client::Connection;
use crate::error::{Result, shell_word};
use crate::jobs::diagnose::explain::{can_ever_match, explain, is_overdue, names};
use crate::jobs::diagnose::facts::{has_match, oldest_unread};
use crate::jobs::diagnose::measures::{Usage, between, duration, or_now};
use crate::jobs::diagnose::survey::{Seen, StreamSurvey};
use crate::jobs::diagnose::{About, Facts, Finding, Severity};
use crate::output::units::{self, counted};
use crate::protocol::api::{ConsumerInfo, DeliverPolicy, Discard, SECOND, Time};

/// How long a reader may be quiet and still count as at work, whatever its ack wait.
const QUIET_READER: (Duration, Duration) = (Duration::from_secs(1), Duration::from_secs(300));
/// The ack wait that stands in for a consumer without acknowledgements.
const USUAL_ACK_WAIT: i64 = 30 * SECOND;

/// `of_stream` is what was found of the stream itself, which its consumers need not repeat.
pub async fn examine(
    connection: Option<&Connection>,
    survey: &StreamSurvey,
    of_stream: &[Symptom],
) -> Vec<Symptom> {
    let consumers = match &survey.consumers {
        _ if survey.stream.is_offline => return Vec::new(),
        Ok(consumers) => consumers,
        Err(error) => {
            let message = format!("Its consumers were not examined: {error}");
            return vec![Symptom::unseen("consumers_unseen", message).about(&survey.about())];
        }
    };
    let mut facts = Facts { stream: survey.stream.info.clone(), ..Facts::default() };
    let (mut found, mut reader) = (Vec::new(), Ok(connection));
    let is_news = |symptom: &Symptom| {
        of_stream.iter().all(|known| known.finding.about.server != symptom.finding.about.server)
    };
    for Seen { info, is_offline } in consumers {
        let about = About { consumer: Some(info.name.clone()), ..survey.about() };
        if *is_offline {
            found.push(replicas::unanswered(info.cluster.as_ref()).about(&about));
            continue;
        }
        (facts.consumer, facts.now, facts.has_match) = (info.clone(), or_now(info.ts), true);
        let mut oldest = oldest_by_counts(&facts);
        if !can_ever_match(&facts) {
            facts.has_match = info.num_pending > 0;
        } else if let Ok(Some(connection)) = reader
            && let Err(error) = look_at_messages(connection, &mut facts, &mut oldest).await
        {
            reader = Err(error);
        }
        let mut symptoms: Vec<_> =
            explain(&facts).into_iter().filter_map(|it| grade(it, &facts)).collect();
        if symptoms.iter().all(|it| it.finding.id != "removed_by_limits") {
            symptoms.extend(oldest.and_then(|oldest| about_to_drop(&facts, oldest)));
        }
        symptoms
            .extend(replicas::examine(info.cluster.as_ref(), &info.stream_name).filter(is_news));
        found.extend(symptoms.into_iter().map(|it| it.about(&about)));
    }
    found.extend(reader.err().map(|error| {
        let message =
            format!("Its consumers' filters and oldest messages were not examined: {error}");
        Symptom::unseen("messages_unseen", message).about(&survey.about())
    }));
    found
}

/// A consumer's oldest unread message.
#[derive(Clone, Copy)]
struct Oldest {
    /// How many messages the stream holds from it on.
    depth: u64,
    time: Option<Time>,
}

/// What the counts alone prove of it.
fn oldest_by_counts(Facts { stream, consumer, .. }: &Facts) -> Option<Oldest> {
    let (state, depth) = (&stream.state, consumer.num_pending);
    let is_first = depth == state.messages && consumer.delivered.stream_seq < state.first_seq;
    (depth > 0).then_some(Oldest {
        depth: depth.min(state.messages),
        time: is_first.then_some(state.first_ts),
    })
}

/// Asks for messages, but only where the counts leave a doubt.
async fn look_at_messages(
    connection: &Connection,
    facts: &mut Facts,
    oldest: &mut Option<Oldest>,
) -> Result<()> {
    let Facts { stream, consumer, .. } = &*facts;
    let state = &stream.state;
    if oldest.is_some_and(|it| it.time.is_none()) {
        let depth = |seq: u64| (state.last_seq + 1).saturating_sub(seq).min(state.messages);
        let at_worst =
            Oldest { depth: depth(consumer.delivered.stream_seq + 1), time: Some(state.first_ts) };
        if nearest_limit(facts, at_worst).is_some() {
            // Deleted messages take no room, and it is not known where they were.
            let held = |seq| depth(seq).saturating_sub(state.num_deleted).max(consumer.num_pending);
            let found = oldest_unread(connection, consumer).await?;
            *oldest = found.map(|it| Oldest { depth: held(it.seq), time: Some(it.time) });
        }
    }
    let has_had_none = consumer.num_pending == 0 && consumer.delivered.consumer_seq == 0;
    let wants_all = consumer.config.deliver_policy == DeliverPolicy::All;
    if has_had_none
        && state.messages > 0
        && consumer.config.is_durable()
        && !consumer.config.filters().is_empty()
    {
        let is_untouched = wants_all && consumer.ack_floor.stream_seq < state.first_seq;
        let has_match = !is_untouched && has_match(connection, consumer).await?;
        if !has_match && facts.sample_subject.is_none() {
            let sample = connection.last_message(&stream.config.name, ">").await?;
            facts.sample_subject = sample.map(|it| it.subject.to_string());
        }
        facts.has_match = has_match;
    }
    Ok(())
}

/// `None` if the cause is no news to someone on call.
fn grade(finding: Finding, facts: &Facts) -> Option<Symptom> {
    let consumer = &facts.consumer;
    let ack_wait = Some(consumer.config.ack_wait).filter(|it| *it > 0).unwrap_or(USUAL_ACK_WAIT);
    let patience = duration(ack_wait).clamp(QUIET_READER.0, QUIET_READER.1);
    let is_recent = |time: Option<Time>| time.is_some_and(|it| between(it, facts.now) < patience);
    let (has_delivered, has_acked) =
        (is_recent(consumer.delivered.last_active), is_recent(consumer.ack_floor.last_active));
    let severity = match finding.id {
        _ if finding.ok => return None,
        // An ephemeral consumer goes away by itself once its reader has.
        "no_subscriber" | "nobody_pulling" | "removed_by_limits" if is_ephemeral(consumer) => {
            return None;
        }
        "removed_by_limits" | "no_leader" => Severity::Critical,
        // Its subject may only be a rare one.
        "filter_matches_nothing" if can_ever_match(facts) => Severity::Advice,
        "nobody_pulling" if has_delivered || has_acked => Severity::Advice,
        "max_ack_pending" if has_acked => Severity::Advice,
        "ack_wait" if !is_overdue(facts) || consumer.num_waiting > 0 => Severity::Advice,
        _ => Severity::Problem,
    };
    // It grows with a first delivery and with an acknowledgement, but not with a redelivery.
    let position =
        2 * i128::from(consumer.delivered.stream_seq) - i128::from(consumer.num_ack_pending);
    let progress = match finding.id {
        "nobody_pulling" | "max_ack_pending" | "ack_wait" | "no_subscriber" => {
            (has_delivered || has_acked).then_some(Progress::Position(position))
        }
        "starts_past_end" | "removed_by_limits" => Some(Progress::Gone),
        _ => None,
    };
    Some(Symptom { finding: finding.graded(severity), progress })
}

fn is_ephemeral(consumer: &ConsumerInfo) -> bool {
    !consumer.config.is_durable() && duration(consumer.config.inactive_threshold) <= QUIET_READER.1
}

/// The limit that is nearest to removing `oldest`, if one is near: its flag, its use, and how it is shown.
fn nearest_limit(facts: &Facts, oldest: Oldest) -> Option<(&'static str, Usage, Show)> {
    let (config, state) = (&facts.stream.config, &facts.stream.state);
    let if_old_go = |limit| if config.discard == Discard::Old { limit } else { -1 };
    let bytes =
        u128::from(state.bytes) * u128::from(oldest.depth) / u128::from(state.messages.max(1));
    let age = oldest.time.map_or(0, |time| between(time, facts.now).as_millis() as u64);
    let milliseconds = |time| units::duration(Duration::from_millis(time));
    let limits: [(_, _, Show); 3] = [
        ("max-msgs", Usage::new(oldest.depth, if_old_go(config.max_msgs)), units::count),
        ("max-bytes", Usage::new(bytes as u64, if_old_go(config.max_bytes)), units::size),
        ("max-age", Usage::new(age, config.max_age / 1_000_000), milliseconds),
    ];
    let nearest = limits.into_iter().max_by_key(|(_, usage, _)| usage.percent());
    nearest.filter(|(_, usage, _)| usage.percent() >= NEAR_LIMIT)
}

fn about_to_drop(facts: &Facts, oldest: Oldest) -> Option<Symptom> {
    let consumer = Some(&facts.consumer).filter(|it| !is_ephemeral(it))?;
    let (flag, usage, show) = nearest_limit(facts, oldest)?;
    let message = format!(
        "The stream is about to drop the oldest of {}, at {} for --{flag}",
        counted(consumer.num_pending, "unread message"),
        share(usage, show)
    );
    let more = usage.limit?.saturating_mul(2);
    let hint = format!(
        "read faster, or keep more: natsy stream edit {} --{flag} {}\n\
         to see what holds it up: natsy consumer explain {}",
        shell_word(&consumer.stream_name),
        if flag == "max-age" { show(more) } else { more.to_string() },
        names(facts)
    );
    Some(Symptom::new("about_to_drop", nearness(usage)?, message).hint(hint))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unread_message_is_in_danger_as_it_nears_the_max_age() {
        let mut facts = Facts { now: Time(1000 * SECOND), ..Facts::default() };
        facts.stream.config.max_age = 100 * SECOND;
        facts.consumer.config.durable_name = "c".into();
        for (age, severity) in
            [(74, None), (75, Some(Severity::Advice)), (90, Some(Severity::Problem))]
        {
            let oldest = Oldest { depth: 1, time: Some(Time((1000 - age) * SECOND)) };
            assert_eq!(about_to_drop(&facts, oldest).and_then(|it| it.finding.severity), severity);
        }
    }
}
