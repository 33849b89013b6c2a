//! Where nats-server 2.15 is wrong by its own lights, and natsy does not follow it. A sequence that
//! runs into one of these ends there, and is counted.

use serde_json::{Value, json};

use crate::serving::socket::Socket;

/// Names the fault behind a difference, if it is one. `played` is the kinds of operation so far,
/// and `history` the operations in full.
pub fn explain(
    difference: &str,
    played: &[&str],
    history: &[String],
    [ours, theirs]: &mut [Socket; 2],
) -> Option<&'static str> {
    let after = |first: &[&str], then: &[&str]| {
        played.iter().skip_while(|kind| !first.contains(kind)).any(|kind| then.contains(kind))
    };
    let had_byte_limit = history.iter().any(|it| it.contains("Pull") && it.contains("max_bytes"));
    let removals = ["purge", "rollup"];
    let consumers = |socket: &mut Socket| {
        socket.request("$JS.API.CONSUMER.LIST.A", "", "")["consumers"].as_array().cloned()
    };
    let (mine, real) = (consumers(ours).unwrap_or_default(), consumers(theirs).unwrap_or_default());
    for (mine, real) in mine.iter().zip(&real) {
        if mine["num_pending"] != real["num_pending"]
            && mine["num_pending"] == count_unread(theirs, real)
        {
            return Some("its count of unread messages drifts");
        }
        let [my_unacked, real_unacked] =
            [mine, real].map(|info| info["num_ack_pending"].as_u64().unwrap());
        let floors = [mine, real]
            .map(|info| ["consumer_seq", "stream_seq"].map(|field| &info["ack_floor"][field]));
        if after(&["create consumer"], &["purge", "rollup", "edit consumer"])
            && floors[0] != floors[1]
            && my_unacked == real_unacked
        {
            return Some(
                "after a purge or a new filter its ack floor is not just below the first unacknowledged message",
            );
        }
        if after(&["create consumer"], &["edit consumer", "purge", "rollup"])
            && real_unacked > my_unacked
        {
            return Some(
                "after a purge or a new filter it waits for the ack of a message that is gone",
            );
        }
        if after(&["edit consumer"], &removals) && real_unacked < my_unacked {
            return Some(
                "a purge makes it forget an unacknowledged message from an earlier filter",
            );
        }
        let config = &real["config"];
        if config["ack_policy"] == "all"
            && real_unacked < my_unacked
            && played.last() != Some(&"ack")
        {
            return Some("it takes the removal of one message for an ack of all before it");
        }
        if config["max_deliver"].as_i64() > Some(0)
            && played.contains(&"nak")
            && floors[0] != floors[1]
            && my_unacked == real_unacked
        {
            return Some("its ack floor stops at a message that has used up its deliveries");
        }
        let is_stalled = config["deliver_subject"].is_string()
            && real["num_pending"].as_u64() > mine["num_pending"].as_u64();
        if is_stalled && played.last().is_some_and(|kind| removals.contains(kind)) {
            return Some("a purge does not wake a push consumer that was at its max pending");
        }
        let is_snapshot = config["deliver_policy"] == "last_per_subject";
        if is_snapshot
            && played.last() == Some(&"fetch")
            && real["delivered"]["consumer_seq"].as_u64()
                < mine["delivered"]["consumer_seq"].as_u64()
        {
            return Some("a fetch ends early at a last-per-subject message that was removed");
        }
        let has_skipped =
            real["delivered"]["stream_seq"].as_u64() > mine["delivered"]["stream_seq"].as_u64();
        if is_snapshot && played.last() == Some(&"fetch") && has_skipped && had_byte_limit {
            return Some("it loses a last-per-subject message that was too large for a pull");
        }
        let has_reader = config["deliver_subject"].is_string() || real["num_waiting"] != 0;
        if has_reader
            && played.last() == Some(&"edit consumer")
            && real["num_pending"].as_u64() > mine["num_pending"].as_u64()
        {
            return Some("a new filter goes back to where it last happened to have searched");
        }
        let is_same_place = mine["delivered"]["consumer_seq"] == real["delivered"]["consumer_seq"]
            && mine["num_pending"] == real["num_pending"];
        let has_moved = mine["delivered"]["stream_seq"] != real["delivered"]["stream_seq"];
        if (after(&["create consumer"], &removals) || is_snapshot)
            && is_same_place
            && has_moved
            && !filters(real).is_empty()
        {
            return Some("its position shows how far it happened to have searched");
        }
    }
    let [my_stream, real_stream] =
        [ours, theirs].map(|socket| socket.request("$JS.API.STREAM.INFO.A", "", ""));
    let keeps_more =
        real_stream["state"]["messages"].as_u64() > my_stream["state"]["messages"].as_u64();
    if played.last() == Some(&"edit stream")
        && real_stream["config"]["retention"] == "interest"
        && keeps_more
    {
        return Some("a change to interest retention leaves messages that no consumer wants");
    }
    let is_interest = real_stream["config"]["retention"] == "interest";
    if is_interest
        && keeps_more
        && let [earlier @ .., "delete consumer" | "reset"] = played
        && earlier.contains(&"reset")
    {
        return Some("after a reset past the end, a deletion or another reset leaves messages");
    }
    let drops_more =
        real_stream["state"]["messages"].as_u64() < my_stream["state"]["messages"].as_u64();
    if played.last() == Some(&"restart")
        && ((is_interest && drops_more) || difference.starts_with("state.B.state."))
    {
        return Some(
            "a restart drops messages before a consumer's start, or moves an empty mirror on",
        );
    }
    let is_redelivery = difference.starts_with("messages") && played.last() == Some(&"fetch");
    if is_redelivery && after(&["nak"], &["restart", "purge", "rollup"]) {
        return Some("a restart or a purge makes it forget a nak");
    }
    if after(&["publish with id"], &["restart"]) && played.last() == Some(&"publish with id") {
        return Some("a restart makes it forget the ids of removed messages");
    }
    if played.last() == Some(&"restart")
        && ((difference.contains(".config.") && played.contains(&"edit stream"))
            || (difference.contains(".stream_seq") && played.contains(&"reset")))
    {
        return Some("a restart changes an edited configuration, or a position past the end");
    }
    let is_stale = difference.contains(".body.config.")
        && played.last() == Some(&"edit consumer")
        && played.contains(&"restart");
    is_stale.then_some("after a restart it answers an edit with the old configuration")
}

fn filters(consumer: &Value) -> Vec<Value> {
    let config = &consumer["config"];
    config["filter_subjects"]
        .as_array()
        .into_iter()
        .flatten()
        .chain(config.get("filter_subject"))
        .cloned()
        .collect()
}

/// What a consumer has yet to deliver, counted from the messages that nats-server itself holds.
fn count_unread(server: &mut Socket, consumer: &Value) -> usize {
    let filters = Some(filters(consumer)).filter(|filters| !filters.is_empty());
    let mut unread = std::collections::BTreeSet::new();
    for filter in filters.unwrap_or(vec![">".into()]) {
        let mut last = consumer["delivered"]["stream_seq"].as_u64();
        while let Some(seq) = last {
            let request = json!({"seq": seq + 1, "next_by_subj": filter}).to_string();
            last =
                server.request("$JS.API.STREAM.MSG.GET.A", "", &request)["message"]["seq"].as_u64();
            unread.extend(last);
        }
    }
    unread.len()
}
