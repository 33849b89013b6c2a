//! Where nats-server 2.15 is wrong by its own lights, and natsy does not follow it. A sequence that
//! runs into one of these ends there, and is counted.
//!
//! Each excuse names the path that may differ and the direction in which it may, so that it cannot
//! cover a fault of natsy's that happens to come at the same moment.

use std::cmp::Ordering::{self, Greater, Less};

use serde_json::{Value, json};

use super::difference::Difference;
use crate::serving::socket::Socket;

const REMOVALS: [&str; 2] = ["purge", "rollup"];

/// What had been done when the brokers came to differ.
pub struct Case<'a> {
    pub difference: &'a Difference,
    /// The kinds of operation so far.
    pub played: &'a [&'static str],
    /// The operations in full.
    pub history: &'a [String],
}

/// One consumer's info, from natsy and from nats-server.
struct Infos<'a> {
    ours: &'a Value,
    theirs: &'a Value,
}

impl Infos<'_> {
    /// How nats-server's number at `pointer` compares with natsy's.
    fn theirs_is(&self, pointer: &str) -> Ordering {
        let [ours, theirs] =
            [self.ours, self.theirs].map(|info| info.pointer(pointer).and_then(Value::as_u64));
        theirs.cmp(&ours)
    }
}

impl Case<'_> {
    /// Names the fault behind the difference, if it is one.
    pub fn explain(&self, [ours, theirs]: &mut [Socket; 2]) -> Option<&'static str> {
        let [my_list, real_list] = [&mut *ours, &mut *theirs].map(|socket| {
            let list = socket.request("$JS.API.CONSUMER.LIST.A", "", "");
            list["consumers"].as_array().cloned().unwrap_or_default()
        });
        let mut pairs =
            my_list.iter().zip(&real_list).filter(|(info, _)| self.is_about(info, &my_list));
        let of_consumer = pairs
            .find_map(|(ours, real)| self.consumer_fault(&Infos { ours, theirs: real }, theirs));
        let [my_stream, real_stream] =
            [ours, theirs].map(|socket| socket.request("$JS.API.STREAM.INFO.A", "", ""));
        of_consumer
            .or_else(|| self.stream_fault(&Infos { ours: &my_stream, theirs: &real_stream }))
            .or_else(|| self.restart_fault())
    }

    fn last_is(&self, kinds: &[&str]) -> bool {
        self.played.last().is_some_and(|kind| kinds.contains(kind))
    }

    fn had(&self, first: &[&str], then: &[&str]) -> bool {
        self.played.iter().skip_while(|kind| !first.contains(kind)).any(|kind| then.contains(kind))
    }

    /// Whether the difference is in this consumer's info, or in what was sent for it.
    fn is_about(&self, info: &Value, all: &[Value]) -> bool {
        let name = info["name"].as_str().unwrap();
        match self.difference.path.strip_prefix("state.A consumers.consumers[") {
            Some(rest) => all[rest[..1].parse::<usize>().unwrap()]["name"] == name,
            None => {
                let is_named =
                    self.history.last().is_some_and(|last| last.contains(&format!("A.{name}")));
                self.difference.path.starts_with("messages")
                    && (is_named || info["config"]["deliver_subject"].is_string())
            }
        }
    }

    fn consumer_fault(&self, infos: &Infos, server: &mut Socket) -> Option<&'static str> {
        let (differs, config) = (self.difference, &infos.theirs["config"]);
        let (unread, unacked) =
            (infos.theirs_is("/num_pending"), infos.theirs_is("/num_ack_pending"));
        let deliveries = infos.theirs_is("/delivered/consumer_seq");
        let is_snapshot = config["deliver_policy"] == "last_per_subject";
        let is_push = config["deliver_subject"].is_string();
        let was_changed = self.had(&["create consumer"], &["purge", "rollup", "edit consumer"]);
        let floor = ["ack_floor.consumer_seq", "ack_floor.stream_seq"];
        // A message that one forgot and the other awaits shows first in the floor, if it is the oldest.
        let awaits_more = differs.is(Greater, &["num_ack_pending", "num_redelivered"])
            || differs.is(Less, &floor);
        let awaits_less = differs.is(Less, &["num_ack_pending", "num_redelivered"])
            || differs.is(Greater, &floor);
        let sent_fewer = deliveries == Less && differs.is_fewer_deliveries();
        let excuses = [
            (
                "its count of unread messages drifts",
                differs.is(unread, &["num_pending", "reply.pending"])
                    && infos.ours["num_pending"] == count_unread(server, infos.theirs),
            ),
            (
                "after a purge or a new filter its ack floor lags behind the first unacknowledged message",
                was_changed && unacked.is_eq() && differs.is(Less, &floor),
            ),
            (
                "a purge lifts its ack floor over an unacknowledged message",
                self.last_is(&REMOVALS)
                    && unacked.is_eq()
                    && infos.ours["num_ack_pending"] != 0
                    && differs.is(Greater, &floor),
            ),
            (
                "after a purge or a new filter it waits for the ack of a message that is gone",
                was_changed
                    && unacked == Greater
                    && (awaits_more || sent_fewer || differs.is_unannounced_removal()),
            ),
            (
                "a purge makes it forget an unacknowledged message from an earlier filter",
                self.had(&["edit consumer"], &REMOVALS) && unacked == Less && awaits_less,
            ),
            (
                "it takes the removal of one message for an ack of all before it",
                (config["ack_policy"] == "all" || config["ack_policy"] == "flow_control")
                    && !self.last_is(&["ack", "term", "fetch"])
                    && unacked == Less
                    && awaits_less,
            ),
            (
                "its ack floor stops at a message that has used up its deliveries",
                config["max_deliver"].as_i64() > Some(0)
                    && self.played.contains(&"nak")
                    && unacked.is_eq()
                    && differs.is(Less, &floor),
            ),
            (
                "a purge does not wake a push consumer that was at its max pending",
                is_push && self.last_is(&REMOVALS) && unread == Greater && sent_fewer,
            ),
            (
                "a fetch ends early at a last-per-subject message that was removed",
                is_snapshot && self.last_is(&["fetch"]) && sent_fewer,
            ),
            (
                "it loses a last-per-subject message that was too large for a pull",
                is_snapshot
                    && self.last_is(&["fetch"])
                    && self
                        .history
                        .iter()
                        .any(|it| it.contains("Pull") && it.contains("max_bytes"))
                    && (differs.is(Greater, &["reply.stream_seq", "delivered.stream_seq"])
                        || sent_fewer),
            ),
            (
                "a new filter goes back to where it last happened to have searched",
                (is_push || infos.theirs["num_waiting"] != 0)
                    && self.last_is(&["edit consumer"])
                    && (differs.is(Greater, &["num_pending", "delivered.consumer_seq"])
                        || (deliveries == Greater && differs.is(Greater, &["messages"]))),
            ),
            (
                "its position shows how far it happened to have searched",
                (self.had(&["create consumer"], &REMOVALS) || is_snapshot)
                    && !filters(infos.theirs).is_empty()
                    && (deliveries.is_eq() && unread.is_eq())
                    && differs.is(Less, &["delivered.stream_seq"]),
            ),
            (
                "a restart or a purge makes it forget a nak",
                self.last_is(&["fetch"])
                    && self.had(&["nak"], &["restart", "purge", "rollup"])
                    && (differs.is(Less, &["reply.deliveries"]) || sent_fewer),
            ),
            (
                "a restart pulls back a position past the end",
                self.last_is(&["restart"])
                    && self.played.contains(&"reset")
                    && differs.is(Less, &["delivered.stream_seq", "ack_floor.stream_seq"]),
            ),
        ];
        excuses.into_iter().find(|(_, applies)| *applies).map(|(fault, _)| fault)
    }

    fn stream_fault(&self, infos: &Infos) -> Option<&'static str> {
        let is_interest = infos.theirs["config"]["retention"] == "interest";
        let holds = |direction| {
            is_interest
                && self.difference.path.starts_with("state.A.")
                && infos.theirs_is("/state/messages") == direction
                && self.difference.is(direction, &["state.messages", "total"])
        };
        match self.played {
            [.., "edit stream"] if holds(Greater) => {
                Some("a change to interest retention leaves messages that no consumer wants")
            }
            [earlier @ .., "delete consumer" | "reset"]
                if holds(Greater) && earlier.contains(&"reset") =>
            {
                Some("after a reset past the end, a deletion or another reset leaves messages")
            }
            [.., "restart"] if holds(Less) => {
                Some("a restart drops messages from before a consumer's start")
            }
            _ => None,
        }
    }

    fn restart_fault(&self) -> Option<&'static str> {
        let Difference { path, ours, theirs } = self.difference;
        let is_limit = ["config.max_ack_pending", "config.inactive_threshold"]
            .iter()
            .any(|it| path.ends_with(it));
        match self.played {
            [.., "restart"]
                if path.starts_with("state.B.")
                    && self.difference.is(Greater, &["first_seq", "last_seq"]) =>
            {
                Some("a restart moves an empty mirror on")
            }
            [earlier @ .., "restart"]
                if earlier.contains(&"edit stream")
                    && is_limit
                    && ours.as_i64() < Some(1)
                    && !theirs.is_null() =>
            {
                Some("a restart applies new consumer limits to older consumers")
            }
            [.., "publish with id"]
                if self.had(&["publish with id"], &["restart"])
                    && self.difference.is_missed_duplicate() =>
            {
                Some("a restart makes it forget the ids of removed messages")
            }
            [earlier @ .., "edit consumer"]
                if earlier.contains(&"restart") && self.is_stale_config() =>
            {
                Some("after a restart it answers an edit with the old configuration")
            }
            _ => None,
        }
    }

    /// Whether natsy's answer has the setting that the last request gave, and nats-server's has not.
    fn is_stale_config(&self) -> bool {
        let Difference { path, ours, .. } = self.difference;
        path.split_once(".body.config.").is_some_and(|(_, field)| {
            let (request, name) = (self.history.last().unwrap(), format!("'{field}':"));
            request.contains(&format!("{name}{ours}").replace('"', "'")) || ours.is_null()
        })
    }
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
