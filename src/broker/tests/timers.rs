//! Everything that depends on time, while a broker runs and while none does.

use rand::SeedableRng;
use serde_json::{Value, json};

use super::rig::{Received, Rig, START};
use crate::broker::limits::SECOND;
use crate::protocol::api::Time;

fn with_messages(stream: Value, count: usize, consumer: Value) -> Rig {
    let (mut rig, mut config) = (Rig::new(), json!({"name": "A", "subjects": ["a.*"]}));
    crate::protocol::api::merge(&mut config, stream);
    rig.add_stream(config);
    for n in 1..=count {
        rig.publish("a.1", &n.to_string());
    }
    rig.add_consumer("A", "reader", consumer);
    rig
}

/// The whole seconds, of the next `seconds`, in which something that `counts` arrives.
fn arrivals(rig: &mut Rig, seconds: i64, counts: impl Fn(&Received) -> bool) -> Vec<i64> {
    let during = |second| {
        let received = rig.wait(if second == 0 { SECOND / 2 } else { SECOND });
        std::iter::repeat_n(second, received.iter().filter(|message| counts(message)).count())
    };
    (0..seconds).flat_map(during).collect()
}

fn is_delivery(message: &Received) -> bool {
    message.delivery().is_some()
}

#[test]
fn redelivery_follows_the_backoff_and_ends_in_an_advisory() {
    let mut rig =
        with_messages(json!({}), 1, json!({"backoff": [SECOND, 3 * SECOND], "max_deliver": 4}));
    rig.subscribe("$JS.EVENT.ADVISORY.CONSUMER.MAX_DELIVERIES.A.reader");
    rig.pull("A.reader", json!({"batch": 10}));
    assert_eq!(arrivals(&mut rig, 9, is_delivery), [0, 1, 4, 7]);
    let advisory = rig.wait(60 * SECOND);
    assert_eq!((advisory.len(), &advisory[0].json()["deliveries"]), (1, &json!(4)));
}

#[test]
fn in_progress_and_a_delayed_nak_move_the_redelivery() {
    for (answer, expected) in
        [("+WPI", 5), ("-NAK 2s", 2), (r#"-NAK {"delay": 7000000000}"#, 7), ("-NAK", 0)]
    {
        let mut rig = with_messages(json!({}), 1, json!({"ack_wait": 5 * SECOND}));
        let message = rig.fetch("A.reader", 1).remove(0);
        rig.wait(3 * SECOND);
        rig.send(&message.reply, "", &[], answer);
        rig = rig.restart_after(0);
        rig.pull("A.reader", json!({"batch": 1}));
        assert_eq!(arrivals(&mut rig, 10, is_delivery), [expected], "{answer}");
    }
}

#[test]
fn waits_run_out_while_no_broker_runs() {
    let mut rig = with_messages(
        json!({"max_age": 100 * SECOND, "duplicate_window": 20 * SECOND}),
        0,
        json!({}),
    );
    let publish = |rig: &mut Rig| rig.ask("a.1", &[("Nats-Msg-Id", "same")], "")["seq"].take();
    publish(&mut rig);
    rig.add_consumer("A", "brief", json!({"inactive_threshold": 40 * SECOND}));
    assert_eq!(rig.fetch("A.reader", 1).len(), 1);
    rig = rig.restart_after(19 * SECOND);
    assert_eq!((publish(&mut rig), rig.fetch("A.reader", 1).len()), (json!(1), 0));
    rig = rig.restart_after(12 * SECOND);
    assert_eq!(rig.fetch("A.reader", 1)[0].delivery().unwrap().deliveries, 2);
    assert_eq!((publish(&mut rig), rig.state("A")["consumer_count"].take()), (json!(2), json!(2)));
    let state = rig.restart_after(70 * SECOND).state("A");
    assert_eq!([&state["first_seq"], &state["messages"], &state["consumer_count"]], [2, 1, 1]);
}

#[test]
fn a_clock_that_was_set_back_neither_reorders_nor_wedges() {
    let mut rig = with_messages(json!({}), 1, json!({"ack_wait": 2 * SECOND}));
    let first = rig.fetch("A.reader", 1)[0].delivery().unwrap().time;
    rig = rig.restart_after(-86_400 * SECOND);
    rig.publish("a.1", "2");
    assert!(rig.fetch("A.reader", 1)[0].delivery().unwrap().time > first);
    rig.pull("A.reader", json!({"batch": 2}));
    assert_eq!(arrivals(&mut rig, 4, is_delivery), [2, 2]);
    rig.add_stream(json!({"name": "B"}));
    assert_eq!(rig.restart_after(0).api("STREAM.NAMES", Value::Null)["streams"], json!(["A", "B"]));
}

#[test]
fn messages_expire_by_their_own_ttl_and_the_last_of_a_subject_leaves_a_marker() {
    let mut rig = with_messages(
        json!({"max_age": 10 * SECOND, "subject_delete_marker_ttl": 2 * SECOND}),
        0,
        json!({}),
    );
    for (subject, ttl) in [("a.never", "never"), ("a.short", "3s")] {
        rig.ask(subject, &[("Nats-TTL", ttl)], subject);
    }
    rig.publish("a.aged", "a.aged");
    rig.wait(4 * SECOND);
    assert_eq!(rig.bodies("A"), ["a.never", "a.aged", ""]);
    let marker = String::from_utf8_lossy(rig.log("A").read(4).unwrap().headers).into_owned();
    assert_eq!(
        marker,
        "NATS/1.0\r\nNats-Marker-Reason: MaxAge\r\nNats-TTL: 2s\r\nNats-Rollup: sub\r\n\r\n"
    );
    rig.wait(2 * SECOND);
    assert_eq!(rig.bodies("A"), ["a.never", "a.aged"]);
    rig.wait(20 * SECOND);
    assert_eq!(rig.restart_after(SECOND).bodies("A"), ["a.never"]);
}

#[test]
fn a_pull_gets_heartbeats_and_then_a_timeout() {
    let mut rig = with_messages(json!({}), 0, json!({}));
    rig.pull("A.reader", json!({"batch": 5, "expires": 5 * SECOND, "idle_heartbeat": 2 * SECOND}));
    assert_eq!(
        arrivals(&mut rig, 5, |message| message.headers.starts_with("NATS/1.0 100 Idle Heartbeat")),
        [2, 4]
    );
    let timeout =
        "NATS/1.0 408 Request Timeout\r\nNats-Pending-Messages: 5\r\nNats-Pending-Bytes: 0\r\n\r\n";
    assert_eq!(
        Vec::from_iter(rig.wait(9 * SECOND).into_iter().map(|message| message.headers)),
        [timeout]
    );
}

#[test]
fn a_pause_ends_by_itself() {
    let mut rig = with_messages(json!({}), 1, json!({"pause_until": Time(START + 3 * SECOND)}));
    rig.pull("A.reader", json!({"batch": 1}));
    assert_eq!(arrivals(&mut rig, 5, is_delivery), [3]);
}

#[test]
fn replay_keeps_the_original_gaps_and_a_rate_limit_its_rate() {
    let mut rig = with_messages(json!({}), 0, json!({}));
    for gap in [2, 3, 0] {
        rig.publish("a.1", &"x".repeat(1 << 20));
        rig.wait(gap * SECOND);
    }
    for (name, mut settings, expected) in [
        ("original", json!({"replay_policy": "original"}), [0, 2, 5]),
        ("limited", json!({"rate_limit_bps": 2 << 20}), [0, 0, 4]),
    ] {
        settings["deliver_subject"] = name.into();
        rig.add_consumer("A", name, settings);
        rig.subscribe(name);
        assert_eq!(arrivals(&mut rig, 8, is_delivery), expected, "{name}");
    }
}

#[test]
fn flow_control_stalls_a_push_consumer_until_it_is_answered() {
    let settings = json!({"deliver_subject": "push", "flow_control": true, "idle_heartbeat": SECOND, "ack_policy": "none"});
    let mut rig = with_messages(json!({}), 0, settings);
    for _ in 0..30 {
        rig.publish("a.1", &"x".repeat(100_000));
    }
    rig.subscribe("push");
    let received = rig.wait(2 * SECOND);
    assert_eq!(received.iter().filter(|message| is_delivery(message)).count(), 21);
    let request = received
        .iter()
        .find(|message| message.headers.contains("100 FlowControl Request"))
        .unwrap();
    assert!(
        received
            .last()
            .unwrap()
            .headers
            .contains(&format!("Nats-Consumer-Stalled: {}", request.reply))
    );
    rig.send(&request.reply, "", &[], "");
    assert_eq!(rig.run().into_iter().filter(is_delivery).count(), 9);
}

#[test]
fn a_pin_passes_on_when_its_holder_goes_quiet() {
    let settings = json!({"priority_policy": "pinned_client", "priority_groups": ["g"], "priority_timeout": 3 * SECOND});
    let mut rig = with_messages(json!({}), 2, settings);
    let pin_of = |message: &Received| {
        crate::protocol::wire::headers::get(message.headers.as_bytes(), "Nats-Pin-Id")
            .unwrap()
            .to_vec()
    };
    (0..2).for_each(|_| rig.pull("A.reader", json!({"batch": 1, "group": "g"})));
    let first = rig.wait(2 * SECOND);
    let second = rig.wait(2 * SECOND);
    assert_eq!((first.len(), second.len()), (1, 1));
    assert_ne!(pin_of(&first[0]), pin_of(&second[0]));
    rig.pull(
        "A.reader",
        json!({"batch": 1, "group": "g", "id": String::from_utf8(pin_of(&first[0])).unwrap()}),
    );
    assert!(rig.run()[0].headers.starts_with("NATS/1.0 423"));
}

#[test]
fn a_memory_stream_lasts_between_brokers_and_is_emptied_by_a_reboot() {
    for seed in 0..50 {
        let mut rig =
            with_messages(json!({"storage": "memory"}), 60, json!({})).restart_after(SECOND);
        assert_eq!(rig.fetch("A.reader", 100).len(), 60);
        rig.wait(SECOND);
        rig.disk.lose_power(&mut rand::rngs::SmallRng::seed_from_u64(seed));
        let mut rig = Rig::open_after_boot(rig.disk, rig.now, "second boot").unwrap();
        assert_eq!(
            (rig.state("A")["messages"].take(), rig.state("A")["lost"].take()),
            (json!(0), Value::Null)
        );
        rig.add_consumer("A", "reader", json!({}));
        rig.publish("a.1", "new");
        assert_eq!(rig.fetch("A.reader", 100).len(), 1, "seed {seed}");
        assert_eq!(rig.broker.take_log(), Vec::<String>::new());
    }
}
