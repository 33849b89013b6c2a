//! No consumer is left stuck, and no client stalls another.

use std::collections::BTreeSet;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::rig::{Received, Rig, START, new_disk};
use crate::broker::Role;
use crate::broker::limits::SECOND;
use crate::protocol::subject;
use crate::protocol::wire::ClientOp;
use crate::store::Cursor;
use crate::store::simulated::Faults;

fn with_stream(settings: Value) -> Rig {
    let (mut rig, mut config) = (Rig::new(), json!({"name": "S", "subjects": ["s.*"]}));
    crate::protocol::api::merge(&mut config, settings);
    rig.add_stream(config);
    rig
}

fn bodies(received: Vec<Received>) -> Vec<String> {
    received.into_iter().filter(|it| it.delivery().is_some()).map(|it| it.body).collect()
}

fn consumer_names(rig: &mut Rig) -> Value {
    rig.api("CONSUMER.NAMES.S", Value::Null)["consumers"].take()
}

#[test]
fn a_subscriber_gets_the_backlog_and_the_advisories_of_a_stream_that_nobody_has_named() {
    let mut rig = with_stream(json!({}));
    rig.add_consumer("S", "push", json!({"deliver_subject": "target", "max_deliver": 1}));
    rig.publish("s.a", "backlog");
    let mut rig = rig.restart_as(Role::Shared);
    rig.subscribe("target");
    assert_eq!(bodies(rig.run()), ["backlog"]);
    let mut rig = rig.restart_as(Role::Shared);
    rig.subscribe("$JS.EVENT.ADVISORY.CONSUMER.MAX_DELIVERIES.>");
    assert_eq!(rig.wait(60 * SECOND)[0].json()["stream_seq"], 1);
}

#[test]
fn an_unacknowledged_message_from_an_earlier_filter_is_forgotten_when_it_goes() {
    let removals = [
        ("PURGE", json!({"filter": "s.a"})),
        ("MSG.DELETE", json!({"seq": 1})),
        ("PURGE", json!({"seq": 2})),
    ];
    for (restarts, (verb, body)) in
        [false, true].into_iter().flat_map(|it| removals.clone().map(|removal| (it, removal)))
    {
        let mut rig = with_stream(json!({}));
        let settings = |filter| json!({"filter_subject": filter, "max_ack_pending": 1});
        rig.add_consumer("S", "c", settings("s.a"));
        rig.publish("s.a", "old");
        rig.publish("s.c", "other");
        assert_eq!(bodies(rig.fetch("S.c", 1)), ["old"]);
        rig.add_consumer("S", "c", settings("s.b"));
        rig = if restarts { rig.restart_after(1) } else { rig };
        rig.api(&format!("STREAM.{verb}.S"), body);
        assert_eq!(rig.api("CONSUMER.INFO.S.c", Value::Null)["num_ack_pending"], 0);
        rig.wait(60 * SECOND);
        rig.publish("s.b", "new");
        assert_eq!(bodies(rig.fetch("S.c", 1)), ["new"]);
    }
}

/// As release 0.1.0 could leave a store.
#[test]
fn a_consumer_that_awaits_a_message_which_is_gone_goes_on() {
    let mut rig = with_stream(json!({}));
    rig.add_consumer("S", "c", json!({}));
    rig.publish("s.a", "old");
    rig.fetch("S.c", 1);
    rig.log("S").remove(1);
    let mut rig = rig.restart_after(60 * SECOND);
    rig.publish("s.a", "new");
    assert_eq!(bodies(rig.fetch("S.c", 1)), ["new"]);
}

#[test]
fn a_client_that_has_stopped_reading_stalls_only_its_own_deliveries() {
    let mut rig = with_stream(json!({}));
    rig.add_consumer("S", "pull", json!({}));
    rig.add_consumer("S", "push", json!({"deliver_subject": "push"}));
    rig.add_consumer("S", "group", json!({"deliver_subject": "group", "deliver_group": "g"}));
    let reader = rig.client;
    rig.connect();
    let stopped = rig.client;
    rig.subscribe(">");
    rig.subscribe("push");
    rig.subscribe_in("group", "g");
    rig.client = reader;
    rig.subscribe("push");
    rig.subscribe_in("group", "g");
    rig.send("other", "", &[], &"x".repeat(1 << 20));
    assert!(rig.broker.router().outbox(stopped).unwrap().is_congested());
    (0..20).for_each(|_| rig.send("s.a", "", &[], "body"));
    rig.pull("S.pull", json!({"batch": 20}));
    assert_eq!(bodies(rig.run()).len(), 60);
}

#[test]
fn a_consumer_keeps_to_its_own_readers_pace_whoever_else_listens() {
    let mut rig = with_stream(json!({}));
    rig.add_consumer("S", "c", json!({}));
    for _ in 0..30 {
        rig.publish("s.a", &"x".repeat(100_000));
    }
    rig.pull("S.c", json!({"batch": 30}));
    let reader = rig.client;
    rig.connect();
    assert_eq!(bodies(rig.run()).len(), 6);
    rig.client = reader;
    assert_eq!(bodies(rig.run()).len(), 30);
}

#[test]
fn deleting_a_stream_during_a_commit_fails_nobody_else() {
    for (doomed, other) in [("S", "COPY"), ("COPY", "S")] {
        let mut rig = with_stream(json!({}));
        rig.add_stream(json!({"name": "COPY", "subjects": ["copy"], "sources": [{"name": "S"}]}));
        rig.send("s.a", "inbox.S", &[], "");
        rig.send("copy", "inbox.COPY", &[], "");
        rig.broker.poll();
        let batch = rig.broker.begin_commit().unwrap();
        rig.send(&format!("$JS.API.STREAM.DELETE.{doomed}"), "inbox.delete", &[], "");
        assert!(rig.broker.is_busy_for(rig.client));
        rig.broker.end_commit(batch.run());
        let errors: Vec<_> = rig.run().iter().map(|answer| answer.json()["error"].take()).collect();
        assert_eq!(errors, [Value::Null, Value::Null, Value::Null]);
        assert_eq!(rig.api("STREAM.NAMES", Value::Null)["streams"], json!([other]));
    }
}

#[test]
fn a_consumer_in_memory_lasts_between_commands_and_not_past_serve_or_a_reboot() {
    type Restart = fn(Rig) -> Rig;
    let endings: [Restart; 3] = [
        |rig| rig.restart_as(Role::Command),
        |rig| Rig::open_as(Role::Serve, rig.disk, rig.now + 1, "first boot").unwrap(),
        |rig| rig.restart_as(Role::Serve),
    ];
    let with_consumers = || {
        let mut rig = with_stream(json!({"retention": "interest"}));
        rig.add_consumer("S", "disk", json!({"filter_subject": "s.a"}));
        rig.add_consumer("S", "memory", json!({"mem_storage": true}));
        rig.publish("s.b", "only for memory");
        rig.restart_after(SECOND)
    };
    for end in endings {
        let mut rig = with_consumers().restart_as(Role::Serve);
        rig.wait(SECOND);
        assert_eq!(consumer_names(&mut rig), json!(["disk", "memory"]));
        let mut rig = end(rig);
        assert_eq!((consumer_names(&mut rig), rig.bodies("S").len()), (json!(["disk"]), 0));
    }
    let rig = with_consumers();
    let mut rig = Rig::open_after_boot(rig.disk, rig.now, "second boot").unwrap();
    assert_eq!(consumer_names(&mut rig), json!(["disk"]));
}

#[test]
fn a_consumer_whose_settings_cannot_be_read_is_reported_and_kept() {
    let mut rig = with_stream(json!({"retention": "interest"}));
    let mut cursor = Cursor::new("odd");
    cursor.set_settings(br#"{"created": 1, "config": {"ack_policy": "from the future"}}"#.into());
    cursor.progress.next_seq = 2;
    rig.log("S").save_cursor(&mut cursor);
    rig.stream("S").consumers.unreadable.insert("odd".into(), cursor);
    let mut rig = rig.restart_after(1);
    // Enough for several checkpoints, each of which must carry it along.
    for n in 1..=100 {
        rig.publish("s.a", &format!("{n:0100}"));
    }
    let mut rig = rig.restart_after(1);
    let list = rig.api("CONSUMER.LIST.S", Value::Null);
    assert_eq!((&list["consumers"], &list["missing"]), (&json!([]), &json!(["odd"])));
    assert!(
        rig.broker.take_log()[0]
            .starts_with("stream S: consumer odd: its saved settings cannot be read")
    );
    assert_eq!(rig.ask("$JS.API.CONSUMER.INFO.S.odd", &[], "")["error"]["err_code"], 10077);
    rig.add_consumer("S", "odd", json!({}));
    assert_eq!(rig.fetch("S.odd", 1000).len(), 99);
}

#[test]
fn a_consumer_goes_once_the_reader_of_its_waiting_pull_has_left() {
    let mut rig = with_stream(json!({}));
    rig.add_consumer("S", "c", json!({"inactive_threshold": 8 * SECOND}));
    rig.subscribe("own.inbox");
    rig.send("$JS.API.CONSUMER.MSG.NEXT.S.c", "own.inbox", &[], "1");
    rig.wait(60 * SECOND);
    assert_eq!(consumer_names(&mut rig), json!(["c"]));
    rig.broker.disconnect(rig.client);
    rig.connect();
    rig.wait(10 * SECOND);
    assert_eq!(consumer_names(&mut rig), json!([]));
}

#[test]
fn an_interest_stream_drops_what_a_last_per_subject_consumer_skipped() {
    let mut rig = with_stream(json!({"retention": "interest"}));
    rig.add_consumer("S", "all", json!({"ack_policy": "none"}));
    for subject in ["s.a", "s.b", "s.b"] {
        rig.publish(subject, "");
    }
    let settings = json!({"ack_policy": "none", "deliver_policy": "last_per_subject", "filter_subject": "s.*"});
    rig.add_consumer("S", "last", settings);
    assert_eq!((rig.fetch("S.all", 9).len(), rig.fetch("S.last", 9).len()), (3, 2));
    assert_eq!(rig.state("S")["messages"], 0);
}

#[test]
fn on_a_full_disk_a_reader_acknowledges_everything_and_a_purge_then_works() {
    let mut rig =
        Rig::open_with_segment_size(Role::Command, new_disk(), START, "boot", 32 << 10).unwrap();
    rig.add_stream(json!({"name": "S", "subjects": ["s.*"]}));
    rig.add_consumer("S", "c", json!({}));
    rig.disk.set_faults(Faults { capacity: Some(400_000), ..Faults::default() });
    let stored = (0..).take_while(|_| rig.ask("s.a", &[], "")["error"].is_null()).count();
    rig.wait(SECOND);
    for seq in 1..=stored {
        let reply = rig.fetch("S.c", 1).pop().unwrap_or_else(|| panic!("{seq} of {stored}")).reply;
        rig.send(&reply, "inbox.confirm", &[], "");
        assert_eq!(rig.run().len(), 1, "{seq} of {stored}: {:?}", rig.broker.take_log());
    }
    assert!(stored > 3000 && rig.api("STREAM.PURGE.S", Value::Null)["purged"] == stored);
    rig.wait(SECOND);
    assert_eq!(rig.publish("s.a", ""), stored as u64 + 1);
}

const FILTERS: [&str; 4] = ["s.a", "s.b", "s.c", "s.*"];
const CONSUMERS: [&str; 3] = ["pull", "push", "last"];

fn consumer_settings(name: &str, rng: &mut SmallRng) -> Value {
    let mut config = json!({
        "durable_name": name,
        "ack_policy": "explicit",
        "ack_wait": 2 * SECOND,
        "filter_subject": FILTERS.choose(rng),
        "max_ack_pending": rng.random_range(1..4),
    });
    match name {
        "push" => config["deliver_subject"] = "push".into(),
        "last" => config["deliver_policy"] = "last_per_subject".into(),
        _ => {}
    }
    json!({"stream_name": "S", "config": config})
}

/// One thing that a client, the clock or the disk may do. Any of it may be refused.
fn disturb(mut rig: Rig, unanswered: &mut Vec<String>, rng: &mut SmallRng) -> Rig {
    let (name, subject, seq) = (
        CONSUMERS.choose(rng).unwrap(),
        FILTERS[..3].choose(rng).unwrap(),
        rng.random_range(1..30),
    );
    let mut api = |path: String, body: Value| {
        rig.send(&format!("$JS.API.{path}"), "inbox.api", &[], &body.to_string())
    };
    match rng.random_range(0..40) {
        0..4 => api(format!("CONSUMER.CREATE.S.{name}"), consumer_settings(name, rng)),
        4 => api(format!("CONSUMER.DELETE.S.{name}"), json!({})),
        5 => api(format!("CONSUMER.RESET.S.{name}"), json!({})),
        6 | 7 => api("STREAM.PURGE.S".into(), json!({"filter": subject, "keep": seq % 2})),
        8 => api("STREAM.MSG.DELETE.S".into(), json!({"seq": seq, "no_erase": true})),
        9..15 => api(format!("CONSUMER.MSG.NEXT.S.{name}"), json!({"batch": 2, "expires": SECOND})),
        15 => rig.send(subject, "", &[("Nats-Rollup", "sub")], ""),
        16 => rig.send(subject, "", &[("Nats-TTL", "1s")], ""),
        17 => rig
            .disk
            .set_faults(Faults { error_after: Some(rng.random_range(0..4)), ..Faults::default() }),
        18 => {
            rig.disk.set_faults(Faults::default());
            rig.disk.lose_power(rng);
            rig = Rig::open_as(Role::Shared, rig.disk, rig.now, "first boot").unwrap();
        }
        19 => {
            rig.broker.disconnect(rig.client);
            rig.connect();
        }
        20 | 21 => rig.subscribe("push"),
        22..28 => {
            let answer = ["+ACK", "+ACK", "-NAK", "-NAK 1s", "+WPI"].choose(rng).unwrap();
            unanswered.pop().into_iter().for_each(|reply| rig.send(&reply, "", &[], answer));
        }
        _ => rig.send(subject, "", &[], ""),
    }
    let received = rig.wait(rng.random_range(0..SECOND / 2));
    unanswered.extend(received.into_iter().filter(|it| it.delivery().is_some()).map(|it| it.reply));
    rig
}

/// What a consumer is owed, worked out from the messages and its saved position alone.
fn owed(rig: &mut Rig, name: &str) -> BTreeSet<u64> {
    let seqs = rig.contents("S").into_iter().map(|(seq, _)| seq);
    let Ok((consumer, log)) = rig.stream("S").consumer(name) else { return BTreeSet::new() };
    let progress = consumer.cursor().progress;
    let is_owed = |seq: &u64| {
        let is_selected =
            subject::selects(consumer.config().filters(), &log.summary(*seq).unwrap().subject);
        consumer.cursor().pending().contains_key(seq)
            || (is_selected && *seq >= progress.next_seq.max(progress.snapshot_seq + 1))
    };
    seqs.filter(is_owed).collect()
}

#[test]
fn once_the_faults_stop_every_consumer_with_a_reader_gets_all_that_it_is_owed() {
    let mut deliveries = 0;
    for seed in super::seeds("NATSY_LIVENESS_SEEDS", 150) {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let (retention, history) = (["limits", "interest"].choose(rng), [-1, 1, 3].choose(rng));
        let mut rig = with_stream(
            json!({"retention": retention, "max_msgs_per_subject": history, "allow_rollup_hdrs": true, "allow_msg_ttl": true}),
        );
        let mut unanswered = Vec::new();
        for _ in 0..80 {
            rig = disturb(rig, &mut unanswered, rng);
        }
        rig.disk.set_faults(Faults::default());
        rig.broker.disconnect(rig.client);
        rig.connect();
        rig.wait(2 * SECOND);
        for subject in &FILTERS[..3] {
            rig.publish(subject, "");
        }
        let mut left = CONSUMERS.map(|name| owed(&mut rig, name));
        rig.subscribe("push");
        ["S.pull", "S.last"].iter().for_each(|names| rig.pull(names, json!({"batch": 1000})));
        for _ in 0..100 {
            for message in rig.wait(SECOND / 4) {
                let Some(delivery) = message.delivery() else { continue };
                left[CONSUMERS.iter().position(|name| *name == delivery.consumer).unwrap()]
                    .remove(&delivery.stream_seq);
                rig.send(&message.reply, "", &[], "");
                deliveries += 1;
            }
        }
        assert!(left.iter().all(BTreeSet::is_empty), "seed {seed}: never delivered {left:?}");
        for info in rig.api("CONSUMER.LIST.S", Value::Null)["consumers"].as_array().unwrap() {
            assert_eq!(
                [&info["num_pending"], &info["num_ack_pending"]],
                [0, 0],
                "seed {seed}: {info}"
            );
        }
        assert!(
            retention == Some(&"limits") || rig.bodies("S").is_empty(),
            "seed {seed}: kept for nobody: {:?} {}",
            rig.contents("S"),
            rig.api("CONSUMER.LIST.S", Value::Null)
        );
    }
    assert!(deliveries > 500, "only {deliveries} deliveries were owed");
}

#[test]
fn the_same_seed_gives_the_same_bytes() {
    let play = || {
        let transform = json!({"src": "s.*", "dest": "s.{{random(1000)}}"});
        let mut rig = with_stream(json!({"subject_transform": transform}));
        rig.subscribe("$JS.EVENT.>");
        for sid in ["one", "two", "three"] {
            rig.receive(ClientOp::Subscribe { subject: "push", queue: "g", sid });
        }
        let config = json!({"deliver_subject": "push", "deliver_group": "g"});
        rig.send(
            "$JS.API.CONSUMER.CREATE.S",
            "",
            &[],
            &json!({"stream_name": "S", "config": config}).to_string(),
        );
        (0..20).for_each(|_| rig.send("s.a", "", &[], ""));
        let batch = rig.broker.begin_commit().unwrap();
        rig.broker.end_commit(batch.run());
        rig.broker.poll();
        String::from_utf8_lossy(rig.broker.router().outbox(rig.client).unwrap().unsent())
            .into_owned()
    };
    let first = play();
    assert!([" one ", " two ", "consumer_action"].iter().all(|it| first.contains(it)), "{first}");
    assert_eq!(first, play());
}
