//! Why a consumer's reader gets no messages: a function for each cause.

use super::{Facts, Finding, all_ok};
use crate::error::shell_word;
use crate::output::units::{self, counted};
use crate::protocol::api::{AckPolicy, Cluster, ConsumerInfo, Retention, StreamInfo};
use crate::protocol::subject;

const CAUSES: [fn(&Facts) -> Option<Finding>; 10] = [
    leaderless,
    paused,
    filter_matches_nothing,
    starts_past_end,
    at_max_pending,
    awaiting_acks,
    deliveries_used_up,
    removed_unread,
    no_subscriber,
    nobody_pulling,
];

/// Every cause that applies, the most telling first. With none, it says how the consumer is doing.
pub fn explain(facts: &Facts) -> Vec<Finding> {
    let mut findings: Vec<_> = CAUSES.iter().filter_map(|cause| cause(facts)).collect();
    if all_ok(&findings) {
        findings.push(match facts.consumer.num_pending {
            0 => Finding::new("caught_up", true, "It is caught up: there is nothing new for it")
                .hint(format!(
                    "to read it all again: natsy consumer reset {} --to start",
                    names(facts)
                )),
            unread => {
                let unread = counted(unread, "message");
                Finding::new("delivering", true, format!("It is being read, with {unread} to go"))
            }
        });
    }
    findings
}

pub fn no_leader(what: &str) -> Finding {
    Finding::new("no_leader", false, format!("{what} has no leader, so nothing is delivered"))
        .hint("more than half of its servers must be up and joined: start the missing ones")
}

/// As a command line takes them.
pub(super) fn names(facts: &Facts) -> String {
    format!("{} {}", shell_word(&facts.consumer.stream_name), shell_word(&facts.consumer.name))
}

fn leaderless(facts: &Facts) -> Option<Finding> {
    let not_found =
        |cluster: &Option<Cluster>| cluster.as_ref().is_some_and(|it| it.leader.is_empty());
    let stream = not_found(&facts.stream.cluster).then_some("The stream");
    stream.or(not_found(&facts.consumer.cluster).then_some("The consumer")).map(no_leader)
}

fn paused(facts: &Facts) -> Option<Finding> {
    let until = facts.consumer.config.pause_until.filter(|_| facts.consumer.paused)?;
    let message = format!("It is paused until {}", units::time(until));
    Some(
        Finding::new("paused", false, message)
            .hint(format!("natsy consumer resume {}", names(facts))),
    )
}

/// Whether the stream takes any subject that the consumer's filters select.
pub(super) fn can_ever_match(Facts { stream, consumer, .. }: &Facts) -> bool {
    let (config, filters) = (&stream.config, consumer.config.filters());
    let holds_any = config.origins().next().is_some() || config.subject_transform.is_some();
    let can_match = |filter: &String| config.subjects.iter().any(|it| subject::overlap(filter, it));
    holds_any || filters.is_empty() || filters.iter().any(can_match)
}

fn filter_matches_nothing(facts: &Facts) -> Option<Finding> {
    let (config, filters) = (&facts.stream.config, facts.consumer.config.filters());
    if facts.has_match {
        return None;
    }
    let evidence = if !can_ever_match(facts) {
        format!("the stream takes only {}", config.subjects.join(", "))
    } else if facts.consumer.delivered.consumer_seq == 0 {
        format!(
            "the stream's messages are on other subjects, such as {}",
            facts.sample_subject.as_ref()?
        )
    } else {
        return None;
    };
    let message = format!("Its filter {} matches nothing: {evidence}", filters.join(", "));
    let hint = format!("natsy consumer edit {} --filter SUBJECT", names(facts));
    Some(Finding::new("filter_matches_nothing", false, message).hint(hint))
}

fn starts_past_end(facts: &Facts) -> Option<Finding> {
    let (next, last) = (facts.consumer.delivered.stream_seq + 1, facts.stream.state.last_seq);
    let message = format!(
        "It waits for sequence {next}, and the stream ends at {last}: all before that is skipped"
    );
    let hint = format!("natsy consumer reset {} --to end", names(facts));
    (next > last + 1).then(|| Finding::new("starts_past_end", false, message).hint(hint))
}

/// What would keep a new consumer from getting the messages that its maker expects.
pub fn warnings(stream: StreamInfo, consumer: ConsumerInfo) -> Vec<Finding> {
    let facts = Facts {
        has_match: consumer.num_pending > 0 || consumer.config.filters().is_empty(),
        stream,
        consumer,
        ..Facts::default()
    };
    [filter_matches_nothing, starts_past_end].iter().filter_map(|cause| cause(&facts)).collect()
}

fn is_full(consumer: &ConsumerInfo) -> bool {
    (1..=consumer.num_ack_pending as i64).contains(&consumer.config.max_ack_pending)
}

fn at_max_pending(facts: &Facts) -> Option<Finding> {
    let consumer = Some(&facts.consumer).filter(|it| is_full(it) && it.num_pending > 0)?;
    let (held, limit) =
        (counted(consumer.num_ack_pending, "message"), consumer.num_ack_pending * 2);
    let message =
        format!("It is at its max pending acks: nothing new comes with {held} unacknowledged");
    let hint =
        format!("acknowledge them, or: natsy consumer edit {} --max-pending {limit}", names(facts));
    Some(Finding::new("max_ack_pending", false, message).hint(hint))
}

/// Whether a whole ack wait has passed since the last delivery.
pub(super) fn is_overdue(facts: &Facts) -> bool {
    let (last, wait) = (facts.consumer.delivered.last_active, facts.consumer.config.ack_wait);
    last.is_none_or(|last| facts.now.0 - last.0 >= wait)
}

/// The unacknowledged messages that can come again. Until the next pull, nats-server may still
/// count those that have had their last delivery.
fn still_awaited(facts: &Facts) -> u64 {
    let ConsumerInfo { delivered, ack_floor, num_ack_pending, num_redelivered, .. } =
        &facts.consumer;
    let deliveries = delivered.consumer_seq.saturating_sub(ack_floor.consumer_seq);
    let messages = delivered.stream_seq.saturating_sub(ack_floor.stream_seq);
    let had_all = match u64::try_from(facts.consumer.config.max_deliver) {
        Ok(2) => true,
        Ok(limit @ 3..) => deliveries >= limit.saturating_mul(messages),
        _ => false,
    };
    let are_spent = had_all && num_redelivered >= num_ack_pending && is_overdue(facts);
    if are_spent { 0 } else { *num_ack_pending }
}

fn awaiting_acks(facts: &Facts) -> Option<Finding> {
    let consumer =
        Some(&facts.consumer).filter(|it| it.num_pending == 0 && still_awaited(facts) > 0)?;
    let (held, wait) = (counted(consumer.num_ack_pending, "message"), consumer.config.ack_wait);
    let fate = if consumer.config.max_deliver == 1 { "be given up" } else { "come again" };
    let message = format!(
        "It is waiting out an ack wait: {held} delivered and not acknowledged, to {fate} {} after delivery",
        units::nanos(wait)
    );
    let hint =
        format!("if no reader is still at work on them: natsy consumer reset {}", names(facts));
    Some(Finding::new("ack_wait", false, message).hint(hint))
}

fn deliveries_used_up(facts: &Facts) -> Option<Finding> {
    let consumer = &facts.consumer;
    let limit = u64::try_from(consumer.config.max_deliver).ok().filter(|limit| *limit > 0)?;
    // A server goes on counting such a message as redelivered, but no longer as pending. With one
    // delivery it counts none, and only a consumer that never acknowledged anything gives it away.
    let lost = match limit {
        _ if consumer.config.ack_policy == AckPolicy::None => 0,
        1 if consumer.ack_floor.last_active.is_none() => consumer.delivered.consumer_seq,
        _ => consumer.num_redelivered,
    };
    let lost = lost.checked_sub(still_awaited(facts)).filter(|lost| *lost > 0)?;
    let message = format!(
        "Deliveries are used up: {} reached the limit of {limit} and will not come again",
        counted(lost, "message")
    );
    let hint = format!(
        "to read them again: natsy consumer reset {0} --to start\n\
         to keep the next ones: natsy dlq collect {0} --to SUBJECT",
        names(facts)
    );
    Some(Finding::new("deliveries_used_up", false, message).hint(hint))
}

fn removed_unread(facts: &Facts) -> Option<Finding> {
    let (stream, consumer) = (&facts.stream, &facts.consumer);
    let (from, first) = (consumer.delivered.stream_seq + 1, stream.state.first_seq);
    let filters = consumer.config.filters();
    let is_covered = |taken: &String| filters.iter().any(|filter| subject::covers(filter, taken));
    let wants_all = filters.is_empty() || stream.config.subjects.iter().all(is_covered);
    // With a filter, what went may have been for others, which is sure enough when none is unread.
    let is_in_doubt = stream.config.retention != Retention::Limits || consumer.num_pending == 0;
    if first <= from || (!wants_all && is_in_doubt) {
        return None;
    }
    let message = format!(
        "Limits or a purge removed {}{} before it read them (sequences {from} to {})",
        if wants_all { "" } else { "up to " },
        counted(first - from, "message"),
        first - 1
    );
    let name = &stream.config.name;
    let hint =
        format!("read sooner, or raise one of its limits: natsy stream info {}", shell_word(name));
    Some(Finding::new("removed_by_limits", false, message).hint(hint))
}

fn no_subscriber(facts: &Facts) -> Option<Finding> {
    let consumer = Some(&facts.consumer).filter(|it| it.config.is_push() && !it.push_bound)?;
    let message =
        format!("It pushes to {}, which has no subscriber", consumer.config.deliver_subject);
    let hint = format!(
        "natsy sub --stream {} --durable {} --ack",
        shell_word(&consumer.stream_name),
        shell_word(&consumer.name)
    );
    Some(Finding::new("no_subscriber", false, message).hint(hint))
}

fn nobody_pulling(facts: &Facts) -> Option<Finding> {
    let consumer = &facts.consumer;
    // A reader that is busy with its last batch has no pull waiting either.
    let is_busy = consumer.num_ack_pending > 0 && !is_overdue(facts);
    if consumer.config.is_push() || consumer.num_pending == 0 || consumer.num_waiting > 0 || is_busy
    {
        return None;
    }
    let message =
        format!("Nobody is pulling, with {} unread", counted(consumer.num_pending, "message"));
    let hint = format!("start its reader, or take one: natsy consumer next {}", names(facts));
    Some(Finding::new("nobody_pulling", false, message).hint(hint))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_without_a_leader_is_named_first() {
        let mut facts = Facts { has_match: true, ..Facts::default() };
        facts.consumer.num_pending = 1;
        facts.consumer.cluster = Some(Cluster { name: "east".into(), ..Cluster::default() });
        let ids: Vec<_> = explain(&facts).iter().map(|finding| finding.id).collect();
        assert_eq!(ids, ["no_leader", "nobody_pulling"]);
    }
}
