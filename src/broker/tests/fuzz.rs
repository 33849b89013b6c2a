//! Well-formed requests with hostile values, and mangled frames, against every handler.
//!
//! `NATSY_FUZZ_SEEDS=100000 cargo test fuzz` is a long run, with overflow checks on.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::rig::Rig;
use crate::broker::Pressure;
use crate::broker::limits::SECOND;
use crate::protocol::wire;

const STREAM_FIELDS: &str = "subjects retention max_consumers max_msgs max_bytes max_age max_msgs_per_subject \
    max_msg_size discard storage num_replicas no_ack duplicate_window mirror sources first_seq subject_transform \
    republish allow_direct mirror_direct discard_new_per_subject sealed deny_delete deny_purge allow_rollup_hdrs \
    consumer_limits allow_msg_ttl subject_delete_marker_ttl";
const CONSUMER_FIELDS: &str = "deliver_policy opt_start_seq opt_start_time ack_policy ack_wait max_deliver backoff \
    filter_subject filter_subjects replay_policy rate_limit_bps sample_freq max_waiting max_ack_pending flow_control \
    headers_only max_batch max_expires max_bytes deliver_subject deliver_group idle_heartbeat inactive_threshold \
    pause_until priority_groups priority_policy priority_timeout";
const REQUESTS: [(&str, &str); 12] = [
    ("STREAM.INFO.S", "offset deleted_details subjects_filter"),
    ("STREAM.LIST", "offset subject"),
    ("STREAM.PURGE.S", "seq filter keep"),
    ("STREAM.MSG.DELETE.S", "seq no_erase"),
    ("STREAM.MSG.GET.S", "seq last_by_subj next_by_subj start_time"),
    (
        "DIRECT.GET.S",
        "seq last_by_subj next_by_subj start_time batch max_bytes multi_last up_to_seq up_to_time",
    ),
    (
        "CONSUMER.MSG.NEXT.S.C",
        "batch expires max_bytes no_wait idle_heartbeat group min_pending min_ack_pending id",
    ),
    ("CONSUMER.MSG.NEXT.S.C", "batch"),
    ("CONSUMER.PAUSE.S.C", "pause_until"),
    ("CONSUMER.RESET.S.C", "seq"),
    ("CONSUMER.UNPIN.S.C", "group"),
    ("CONSUMER.LIST.S", "offset"),
];
const HEADERS: &str = "Nats-Msg-Id Nats-TTL Nats-Rollup Nats-Expected-Last-Sequence Nats-Expected-Last-Subject-Sequence \
    Nats-Expected-Last-Subject-Sequence-Subject Nats-Expected-Last-Msg-Id Nats-Required-Api-Level";
const SUBJECTS: &str = "a.1 a.2 b.1 b.é a.* b.> > * a..b inbox.push x.{{wildcard(1)}} x.{{partition(0,1)}} \
    b.{{slicefromright(1,1)}} x.$9 x.{{split(1,1)}} $JS.EVENT.> g";

fn word<'a>(rng: &mut SmallRng, words: &'a str) -> &'a str {
    words.split_whitespace().collect::<Vec<_>>().choose(rng).unwrap()
}

fn number(rng: &mut SmallRng) -> Value {
    let edges = [
        json!(-1),
        json!(i64::MIN),
        json!(i64::MAX),
        json!(u64::MAX),
        json!(1_u64 << 62),
        json!(i32::MAX),
    ];
    match rng.random_range(0..4) {
        0 => edges.choose(rng).unwrap().clone(),
        1 => json!(rng.random_range(1..4) * SECOND),
        _ => json!(rng.random_range(0..8)),
    }
}

/// Usually of the right type for the field, so that it gets past the parser.
fn value(rng: &mut SmallRng, field: &str) -> Value {
    let list =
        |rng: &mut SmallRng, item| (0..rng.random_range(0..3)).map(|_| value(rng, item)).collect();
    let words = match field {
        _ if rng.random_bool(0.02) => return json!([null, {"": 1.5}]),
        "subjects" | "filter_subjects" | "multi_last" => return list(rng, "subject"),
        "priority_groups" => return list(rng, "group"),
        "sources" => return list(rng, "mirror"),
        "backoff" => return list(rng, "wait"),
        "subject_transforms" => return list(rng, "republish"),
        "subject_transform" | "republish" => {
            return json!({"src": value(rng, "subject"), "dest": value(rng, "subject")});
        }
        "consumer_limits" => return object(rng, json!({}), "inactive_threshold max_ack_pending"),
        "mirror" => {
            let origin = json!({"name": word(rng, "A B C")});
            return object(
                rng,
                origin,
                "opt_start_seq opt_start_time filter_subject subject_transforms",
            );
        }
        "retention" => "limits interest workqueue",
        "discard" => "old new",
        "storage" => "file memory",
        "deliver_policy" => "all last new by_start_sequence by_start_time last_per_subject",
        "ack_policy" => "none all explicit",
        "replay_policy" => "instant original",
        "priority_policy" => "overflow pinned_client",
        "sample_freq" => "100 50% -1 x",
        "group" | "id" | "deliver_group" => "g h",
        "subject" | "filter" | "filter_subject" | "deliver_subject" | "subjects_filter"
        | "last_by_subj" | "next_by_subj" => SUBJECTS,
        _ if field.ends_with("time") || field == "pause_until" => {
            "0001-01-01T00:00:00Z 1900-01-01T00:00:00Z 2027-01-15T08:00:02Z 9999-12-31T23:59:59Z"
        }
        _ if [
            "no_", "allow_", "deny_", "discard_", "sealed", "mirror_", "flow_", "headers_",
            "deleted_",
        ]
        .iter()
        .any(|flag| field.starts_with(flag)) =>
        {
            return rng.random_bool(0.7).into();
        }
        _ => return number(rng),
    };
    word(rng, words).into()
}

fn object(rng: &mut SmallRng, mut object: Value, fields: &str) -> Value {
    for _ in 0..rng.random_range(0..5) {
        let field = word(rng, fields);
        object[field] = value(rng, field);
    }
    object
}

fn frame(rng: &mut SmallRng, ack_subjects: &[String]) -> Vec<u8> {
    let (stream, consumer) = (word(rng, "A A B C"), word(rng, "c d"));
    let mut headers = String::new();
    let (subject, body) = match rng.random_range(0..20) {
        0..3 => {
            let base = json!({"name": stream, "subjects": [format!("{}.*", stream.to_lowercase())], "allow_direct": true});
            let base = if rng.random_bool(0.3) {
                json!({"name": stream, "mirror": value(rng, "mirror")})
            } else {
                base
            };
            (
                format!("$JS.API.STREAM.{}.{stream}", word(rng, "CREATE UPDATE")),
                object(rng, base, STREAM_FIELDS).to_string(),
            )
        }
        3..6 => {
            let config = object(
                rng,
                json!({"durable_name": consumer, "ack_policy": "explicit"}),
                CONSUMER_FIELDS,
            );
            (
                format!("$JS.API.CONSUMER.CREATE.{stream}.{consumer}"),
                json!({"stream_name": stream, "config": config}).to_string(),
            )
        }
        6..12 => {
            let (path, fields) = REQUESTS.choose(rng).unwrap();
            let path = path
                .replace(".S.C", &format!(".{stream}.{consumer}"))
                .replace(".S", &format!(".{stream}"));
            (format!("$JS.API.{path}"), object(rng, json!({}), fields).to_string())
        }
        12..14 => {
            let forged = format!(
                "$JS.ACK.{stream}.{consumer}.{}.{}.{}.1.0",
                number(rng),
                number(rng),
                number(rng)
            );
            let body = format!(
                "{} {}",
                word(rng, "+ACK -NAK +WPI +TERM +NXT"),
                word(rng, "\u{b} 1s -5h 9999999h {\"delay\":9223372036854775807} 3")
            );
            (
                ack_subjects
                    .choose(rng)
                    .filter(|_| rng.random_bool(0.7))
                    .unwrap_or(&forged)
                    .clone(),
                body.trim().into(),
            )
        }
        14 if rng.random_bool(0.3) => {
            let path = if rng.random() {
                format!("STREAM.DELETE.{stream}")
            } else {
                format!("CONSUMER.DELETE.{stream}.{consumer}")
            };
            (format!("$JS.API.{path}"), String::new())
        }
        _ => {
            if rng.random() {
                let text = word(rng, "1 2 sub all never 1s 2562047h 9223372036854775807 -1 a.* é");
                headers = format!("NATS/1.0\r\n{}: {text}\r\n\r\n", word(rng, HEADERS));
            }
            (word(rng, "a.1 a.2 b.1 b.é c.1 a.*").into(), "body".into())
        }
    };
    let sizes = format!("{} {}", headers.len(), headers.len() + body.len());
    let mut frame =
        format!("HPUB {subject} inbox.reply {sizes}\r\n{headers}{body}\r\n").into_bytes();
    while rng.random_bool(0.1) {
        let at = rng.random_range(..frame.len());
        frame[at] = *[rng.random(), b'.', b' ', b'\n', b'0', b'>', b':'].choose(rng).unwrap();
    }
    frame
}

#[test]
fn no_request_panics_or_leaves_a_store_that_opens_differently() {
    for seed in super::seeds("NATSY_FUZZ_SEEDS", 60) {
        let play = || {
            let (rng, mut rig, mut ack_subjects) =
                (&mut SmallRng::seed_from_u64(seed), Rig::new(), Vec::new());
            rig.subscribe("inbox.push");
            for _ in 0..150 {
                if let Ok(Some((op, _))) =
                    wire::parse(&frame(rng, &ack_subjects), wire::MAX_CONTROL_LINE, |_| 1 << 20)
                {
                    rig.broker.receive(rig.client, op, &mut Pressure::default());
                }
                rig.now += rng.random_range(0..SECOND / 8);
                rig.broker.start_turn(rig.now);
                rig.broker.poll();
                rig.broker
                    .begin_commit()
                    .into_iter()
                    .for_each(|batch| rig.broker.end_commit(batch.run()));
                ack_subjects.extend(
                    rig.take()
                        .into_iter()
                        .filter(|message| message.delivery().is_some())
                        .map(|message| message.reply),
                );
            }
            rig.broker.close().unwrap();
            let mut reopened = Rig::open(rig.disk.copy().into(), rig.now).unwrap();
            for name in Vec::from_iter(
                rig.broker.streams.listed().map(|key| rig.broker.streams.name(key).to_owned()),
            ) {
                let (before, after) = (rig.contents(&name), reopened.contents(&name));
                assert!(
                    before == after || !rig.broker.context.pending_replies.is_empty(),
                    "{name}: {before:?} became {after:?}"
                );
            }
        };
        assert!(std::panic::catch_unwind(play).is_ok(), "seed {seed}");
    }
}
