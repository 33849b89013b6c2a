//! An operation costs what it touches, and a large one is done in slices. Work is counted, not timed.

use serde_json::{Value, json};

use super::rig::{Rig, START, new_disk};
use crate::broker::Role;
use crate::broker::limits::{SECOND, STEPS_PER_TURN};
use crate::protocol::wire::ClientOp;
use crate::store::work;

type Setup = fn(&mut Rig, usize);
type Operation = fn(&mut Rig, usize);

fn new_rig(settings: Value) -> Rig {
    let mut rig =
        Rig::open_with_segment_size(Role::Command, new_disk(), START, "boot", 4 << 20).unwrap();
    let mut config =
        json!({"name": "S", "subjects": ["s.>"], "allow_rollup_hdrs": true, "allow_direct": true});
    crate::protocol::api::merge(&mut config, settings);
    rig.add_stream(config);
    rig
}

fn fill(rig: &mut Rig, count: usize, subject: impl Fn(usize) -> String) {
    (0..count).for_each(|n| rig.send(&subject(n), "", &[], "body"));
    rig.run();
}

/// Fails if `operation` costs over twice as much after `setup` has made ten times as much.
#[track_caller]
fn check_cost(settings: &Value, size: usize, setup: Setup, operations: &[(&str, Operation)]) {
    let [small, large] = [size, size * 10].map(|size| {
        let mut rig = new_rig(settings.clone());
        rig.add_consumer("S", "hot", json!({"filter_subject": "s.hot"}));
        setup(&mut rig, size);
        rig.wait(SECOND);
        let cost = |(_, operation): &(&str, Operation)| {
            // The first may have to look something up that the others keep.
            operation(&mut rig, 0);
            work::take();
            (1..20).for_each(|n| operation(&mut rig, n));
            work::take()
        };
        operations.iter().map(cost).collect::<Vec<_>>()
    });
    for (((name, _), small), large) in operations.iter().zip(small).zip(large) {
        assert!(small > 0 && large <= small * 2, "{name}: {small} steps became {large}");
    }
}

const EVERYDAY: [(&str, Operation); 5] = [
    ("publish, fetch and ack", |rig, _| {
        rig.publish("s.hot", "");
        let reply = rig.fetch("S.hot", 1).remove(0).reply;
        rig.ask(&reply, &[], "");
    }),
    ("core request", |rig, n| {
        rig.subscribe(&format!("service.{n}"));
        rig.send(&format!("service.{n}"), "", &[], "");
        rig.run();
    }),
    ("add and delete a consumer", |rig, _| {
        rig.add_consumer("S", "brief", json!({"filter_subject": "s.none.*"}));
        rig.api("CONSUMER.DELETE.S.brief", Value::Null);
    }),
    ("add and delete a stream", |rig, _| {
        rig.add_stream(json!({"name": "BRIEF"}));
        rig.api("STREAM.DELETE.BRIEF", Value::Null);
    }),
    ("roll up a subject", |rig, _| drop(rig.ask("s.hot", &[("Nats-Rollup", "sub")], ""))),
];

#[test]
fn idle_consumers_cost_others_nothing() {
    let setup: Setup = |rig, count| {
        for n in 0..count {
            let (name, filter) = (format!("c{n}"), format!("s.idle.{n}"));
            if n % 2 == 0 {
                rig.add_consumer("S", &name, json!({"filter_subject": filter}));
                rig.pull(&format!("S.{name}"), json!({"batch": 1}));
            } else {
                rig.add_consumer(
                    "S",
                    &name,
                    json!({"filter_subject": filter, "deliver_subject": name}),
                );
                rig.subscribe(&name);
            }
        }
    };
    for retention in ["limits", "interest", "workqueue"] {
        check_cost(&json!({"retention": retention}), 50, setup, &EVERYDAY);
    }
}

#[test]
fn other_streams_cost_nothing() {
    let setup: Setup = |rig, count| {
        for n in 0..count {
            rig.add_stream(json!({"name": format!("S{n}"), "max_age": 3600 * SECOND}));
            rig.publish(&format!("S{n}"), "");
        }
    };
    check_cost(&json!({}), 30, setup, &EVERYDAY);
}

#[test]
fn sources_that_want_other_subjects_cost_nothing() {
    let setup: Setup = |rig, count| {
        for n in 0..count {
            let source = json!({"name": "S", "filter_subject": format!("s.{n}.>")});
            rig.add_stream(json!({"name": format!("S{n}"), "sources": [source]}));
        }
    };
    check_cost(&json!({}), 15, setup, &EVERYDAY);
}

#[test]
fn other_subjects_cost_nothing() {
    let setup: Setup = |rig, count| {
        fill(rig, count, |n| format!("s.t{}.k{n}", n / 10));
        rig.add_stream(
            json!({"name": "EU", "sources": [{"name": "S", "filter_subject": "s.eu.>"}]}),
        );
    };
    fn keys(n: usize) -> Vec<String> {
        (0..5).map(|k| format!("s.t{}.k{}", n + k, (n + k) * 10)).collect()
    }
    fn watch(rig: &mut Rig, filters: Vec<String>) {
        rig.add_consumer(
            "S",
            "w",
            json!({"deliver_policy": "last_per_subject", "filter_subjects": filters}),
        );
        assert_eq!(rig.fetch("S.w", 5).len(), 5);
        rig.api("CONSUMER.DELETE.S.w", Value::Null);
    }
    let operations: [(&str, Operation); 6] = [
        ("read exact keys", |rig, n| {
            rig.send(
                "$JS.API.DIRECT.GET.S",
                "inbox.keys",
                &[],
                &json!({"multi_last": keys(n)}).to_string(),
            );
            assert_eq!(rig.run().len(), 6);
        }),
        ("watch exact keys", |rig, n| watch(rig, keys(n))),
        ("watch a prefix", |rig, n| watch(rig, vec![format!("s.t{n}.>")])),
        ("expect a wildcard's last", |rig, n| {
            let fields = [
                ("Nats-Expected-Last-Subject-Sequence", "0"),
                ("Nats-Expected-Last-Subject-Sequence-Subject", &format!("s.new{n}.*")),
            ];
            assert!(rig.ask(&format!("s.new{n}.paid"), &fields, "")["error"].is_null());
        }),
        ("list a prefix", |rig, n| {
            assert_eq!(
                rig.api("STREAM.INFO.S", json!({"subjects_filter": format!("s.t{n}.*")}))["total"],
                10
            );
        }),
        ("purge a prefix", |rig, n| {
            assert_eq!(
                rig.api("STREAM.PURGE.S", json!({"filter": format!("s.t{}.*", 50 + n)}))["purged"],
                10
            );
        }),
    ];
    for history in [1, 2] {
        check_cost(
            &json!({"max_msgs_per_subject": history}),
            5000,
            setup,
            &[&EVERYDAY[..], &operations].concat(),
        );
    }
}

#[test]
fn pending_acks_cost_nothing_until_they_fall_due() {
    let setup: Setup = |rig, count| {
        rig.add_consumer("S", "hot", json!({"filter_subject": "s.hot", "max_ack_pending": -1}));
        fill(rig, count, |_| "s.hot".into());
        assert_eq!(rig.fetch("S.hot", count as u64).len(), count);
    };
    let nak: Operation = |rig, n| {
        rig.ask(&format!("$JS.ACK.S.hot.1.{0}.{0}.1.0", n + 1), &[], "-NAK 10ms");
        rig.wait(SECOND / 50);
        assert_eq!(rig.fetch("S.hot", 1)[0].delivery().unwrap().deliveries, 2);
    };
    check_cost(
        &json!({"retention": "workqueue"}),
        1000,
        setup,
        &[EVERYDAY[0], EVERYDAY[2], ("nak", nak)],
    );
}

#[test]
fn an_interest_streams_backlog_is_not_searched_for_a_consumer_that_had_none() {
    let setup: Setup = |rig, count| {
        rig.add_consumer("S", "slow", json!({"filter_subject": "s.slow"}));
        fill(rig, count, |_| "s.slow".into());
    };
    let unfiltered: Operation = |rig, _| {
        rig.add_consumer("S", "brief", json!({"deliver_policy": "new"}));
        rig.api("CONSUMER.DELETE.S.brief", Value::Null);
    };
    check_cost(
        &json!({"retention": "interest"}),
        1000,
        setup,
        &[EVERYDAY[0], ("unfiltered", unfiltered)],
    );
}

#[test]
fn a_watcher_is_not_counted_again_for_each_key_that_goes() {
    let setup: Setup = |rig, count| {
        fill(rig, count * 2, |n| format!("s.key.{}", n / 2));
        rig.add_consumer(
            "S",
            "watcher",
            json!({"deliver_policy": "last_per_subject", "filter_subject": "s.>"}),
        );
    };
    let purge: Operation = |rig, n| {
        rig.ask(&format!("s.key.{}", 100 + n), &[("Nats-Rollup", "sub")], "");
        assert_eq!(rig.fetch("S.watcher", 1).len(), 1);
    };
    check_cost(&json!({"max_msgs_per_subject": 5}), 500, setup, &[("purge a key", purge)]);
}

#[test]
fn a_queue_groups_size_does_not_matter() {
    let setup: Setup = |rig, count| {
        for sid in 0..count {
            rig.receive(ClientOp::Subscribe { subject: "q", queue: "g", sid: &sid.to_string() });
        }
    };
    let publish: Operation = |rig, n| {
        let members = rig.client;
        rig.connect();
        rig.send("q", "", &[], "");
        rig.broker.disconnect(std::mem::replace(&mut rig.client, members));
        rig.receive(ClientOp::Unsubscribe { sid: &n.to_string(), after: None });
        assert_eq!(rig.run().len(), 1);
    };
    check_cost(&json!({}), 200, setup, &[("publish and unsubscribe", publish)]);
}

const MANY: usize = 30_000;

/// Sends a request, and gives its answer. Fails unless it takes several turns, of which none changes
/// the stream by more than a turn's worth, and another client's request is answered meanwhile.
#[track_caller]
fn ask_in_slices(rig: &mut Rig, subject: &str, fields: &[(&str, &str)], body: &Value) -> Value {
    let (asker, mut held) = (rig.client, rig.log("S").totals().messages);
    rig.send(subject, "inbox.large", fields, &body.to_string());
    rig.connect();
    rig.send("$JS.API.STREAM.NAMES", "inbox.small", &[], "");
    let mut was_other_served = false;
    while rig.broker.is_busy_for(asker) {
        was_other_served |= rig.take().iter().any(|answer| answer.subject == "inbox.small");
        rig.broker.poll();
        if let Some(batch) = rig.broker.begin_commit() {
            rig.broker.end_commit(batch.run());
        }
        let before = std::mem::replace(&mut held, rig.log("S").totals().messages);
        assert!(
            before.abs_diff(held) <= STEPS_PER_TURN as u64,
            "{subject}: {before} became {held}"
        );
    }
    assert!(was_other_served, "{subject} kept another client waiting");
    rig.broker.disconnect(std::mem::replace(&mut rig.client, asker));
    rig.run().into_iter().rfind(|answer| answer.subject == "inbox.large").unwrap().json()
}

#[test]
fn large_removals_are_done_in_slices_and_answered_when_they_are_whole() {
    let config = |name: &str, value: Value| json!({"name": "S", "subjects": ["s.>"], name: value});
    let rollup = [("Nats-Rollup", "all")];
    for (subject, fields, body, left) in [
        ("$JS.API.STREAM.PURGE.S", &[][..], json!({"filter": "s.*", "keep": 7}), 7),
        ("$JS.API.STREAM.UPDATE.S", &[], config("max_msgs", json!(5)), 5),
        ("$JS.API.STREAM.UPDATE.S", &[], config("max_msgs_per_subject", json!(2)), 6),
        ("$JS.API.STREAM.UPDATE.S", &[], config("retention", json!("interest")), MANY / 3),
        ("s.0", &rollup, json!("all"), 1),
    ] {
        let mut rig = new_rig(json!({}));
        rig.add_consumer("S", "c", json!({"filter_subject": "s.0"}));
        fill(&mut rig, MANY, |n| format!("s.{}", n % 3));
        let answer = ask_in_slices(&mut rig, subject, fields, &body);
        assert!(
            answer["error"].is_null() && answer.get("purged").is_none_or(|n| *n == MANY - left),
            "{answer}"
        );
        assert_eq!(rig.log("S").totals().messages, left as u64, "{body}");
        let unread = rig.api("CONSUMER.INFO.S.c", Value::Null)["num_pending"].take();
        assert_eq!(unread, rig.log("S").count_from(0, &["s.0".into()]), "{body}");
    }
}

#[test]
fn long_answers_are_made_in_slices() {
    let mut rig = new_rig(json!({}));
    fill(&mut rig, MANY, |n| format!("s.{n:05}"));
    let info = ask_in_slices(
        &mut rig,
        "$JS.API.STREAM.INFO.S",
        &[],
        &json!({"subjects_filter": ">", "offset": 10}),
    );
    let subjects = info["state"]["subjects"].as_object().unwrap();
    assert_eq!((&info["total"], subjects.len()), (&json!(MANY), MANY - 10));
    assert_eq!(subjects.keys().next().unwrap(), "s.00010");
    ask_in_slices(&mut rig, "$JS.API.DIRECT.GET.S", &[], &json!({"seq": 1, "batch": MANY}));
}

#[test]
fn a_watcher_of_many_keys_with_history_starts_in_slices() {
    let mut rig = new_rig(json!({}));
    fill(&mut rig, MANY, |n| format!("s.{}.{}", n % 2, n % (MANY / 2)));
    let config = json!({"durable_name": "w", "deliver_policy": "last_per_subject", "filter_subjects": ["s.0.*", "s.1.*"]});
    let info = ask_in_slices(
        &mut rig,
        "$JS.API.CONSUMER.CREATE.S.w",
        &[],
        &json!({"stream_name": "S", "config": config}),
    );
    assert_eq!([&info["num_pending"], &info["delivered"]["stream_seq"]], [MANY / 2; 2]);
    rig.publish("s.0.14998", "newer");
    let mut rig = rig.restart_after(1);
    rig.pull("S.w", json!({"batch": MANY}));
    let seqs: Vec<_> =
        rig.run().iter().map(|it| it.delivery().unwrap().stream_seq as usize).collect();
    assert!(seqs.into_iter().eq(MANY / 2 + 1..=MANY + 1));
}

#[test]
fn an_ack_of_very_many_is_confirmed_only_once_all_of_it_is_on_disk() {
    let mut rig = new_rig(json!({}));
    rig.add_consumer("S", "c", json!({"ack_policy": "all", "max_ack_pending": -1}));
    fill(&mut rig, MANY, |_| "s.a".into());
    let reply = rig.fetch("S.c", MANY as u64).swap_remove(MANY - 3).reply;
    work::take();
    rig.send(&reply, "inbox.confirm", &[], "");
    assert!(work::take() < 2 * STEPS_PER_TURN as u64);
    while rig.take().is_empty() {
        rig.broker.poll();
        rig.broker.begin_commit().into_iter().for_each(|batch| rig.broker.end_commit(batch.run()));
    }
    let info = Rig::open(rig.disk, rig.now).unwrap().api("CONSUMER.INFO.S.c", Value::Null);
    assert_eq!([&info["num_ack_pending"], &info["ack_floor"]["stream_seq"]], [2, MANY - 2]);
}

#[test]
fn a_purge_in_slices_keeps_what_it_should_while_other_messages_go() {
    let mut rig = new_rig(json!({}));
    fill(&mut rig, MANY, |_| "s.a".into());
    rig.send("$JS.API.STREAM.PURGE.S", "", &[], r#"{"keep": 3}"#);
    rig.send("$JS.API.STREAM.MSG.DELETE.S", "", &[], r#"{"seq": 20000, "no_erase": true}"#);
    rig.send("s.a", "", &[], "new");
    rig.run();
    assert_eq!(rig.bodies("S"), ["body", "body", "body", "new"]);
}

#[test]
fn what_expired_while_closed_is_never_seen_however_much_it_is() {
    let mut rig = new_rig(json!({"max_age": 10 * SECOND}));
    fill(&mut rig, MANY, |_| "s.a".into());
    assert_eq!(rig.restart_after(11 * SECOND).state("S")["messages"], 0);
}

#[test]
fn a_crash_among_the_slices_leaves_an_interest_stream_nothing_that_nobody_wants() {
    let mut rig = new_rig(json!({"retention": "interest"}));
    rig.add_consumer("S", "gone", json!({}));
    rig.add_consumer("S", "other", json!({"filter_subject": "s.other"}));
    fill(&mut rig, MANY, |_| "s.a".into());
    rig.send("$JS.API.CONSUMER.DELETE.S.gone", "", &[], "");
    rig.broker.poll();
    let batch = rig.broker.begin_commit().unwrap();
    rig.broker.end_commit(batch.run());
    assert!(rig.log("S").totals().messages > 0);
    assert_eq!(Rig::open(rig.disk, rig.now).unwrap().state("S")["messages"], 0);
}
