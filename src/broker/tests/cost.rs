//! An operation costs what it touches. Work is counted, not timed.

use serde_json::{Value, json};

use super::rig::{Rig, START, new_disk};
use super::source_consumers::{add_source_consumer, through};
use crate::broker::Role;
use crate::broker::limits::SECOND;
use crate::protocol::wire::ClientOp;
use crate::store::work;

type Setup = fn(&mut Rig, usize);
type Operation = fn(&mut Rig, usize);

pub fn new_rig(settings: Value) -> Rig {
    let mut rig =
        Rig::open_with_segment_size(Role::Command, new_disk(), START, "boot", 4 << 20).unwrap();
    let mut config =
        json!({"name": "S", "subjects": ["s.>"], "allow_rollup_hdrs": true, "allow_direct": true});
    crate::protocol::api::merge(&mut config, settings);
    rig.add_stream(config);
    rig
}

pub fn fill(rig: &mut Rig, count: usize, subject: impl Fn(usize) -> String) {
    (0..count).for_each(|n| rig.send(&subject(n), "", &[], "body"));
    rig.run();
}

/// Fails if `operation` costs over twice as much after `setup` has made ten times as much.
#[track_caller]
pub fn check_cost(settings: &Value, size: usize, setup: Setup, operations: &[(&str, Operation)]) {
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

pub const EVERYDAY: [(&str, Operation); 5] = [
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
fn a_counter_costs_no_more_among_many() {
    let setup: Setup = |rig, count| {
        (0..count).for_each(|n| rig.send(&format!("s.k{n}"), "", &[("Nats-Incr", "1")], ""));
        rig.run();
    };
    let increment: Operation =
        |rig, n| assert_eq!(super::counters::add(rig, &format!("s.k{}", n * 199), "+2"), "3");
    for history in [-1, 1] {
        let settings = json!({"allow_msg_counter": true, "max_msgs_per_subject": history});
        check_cost(&settings, 5000, setup, &[("increment", increment)]);
    }
}

#[test]
fn sources_whose_consumers_want_other_subjects_cost_nothing() {
    let setup: Setup = |rig, count| {
        for name in (0..count).map(|n| format!("c{n}")) {
            add_source_consumer(rig, "S", &name, json!({"filter_subject": format!("s.{name}")}));
            rig.add_stream(json!({"name": name, "sources": [through("S", &name)]}));
        }
    };
    check_cost(&json!({}), 15, setup, &EVERYDAY);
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
