//! What the differential test cannot reach of batches: their bounds, their time and their syncs.

use serde_json::{Value, json};

use super::rig::{Received, Rig};
use crate::broker::limits::*;
use crate::store::simulated::Faults;

fn new_rig(settings: Value) -> Rig {
    super::cost::new_rig(with_batches(settings))
}

fn with_batches(mut config: Value) -> Value {
    (config["allow_atomic"], config["allow_batched"]) = (true.into(), true.into());
    config
}

/// Sends message number `seq` of an atomic batch, which `commit` may end.
pub fn send_atomic(rig: &mut Rig, subject: &str, id: &str, seq: u64, commit: &str, body: &str) {
    let seq = seq.to_string();
    let fields =
        [("Nats-Batch-Id", id), ("Nats-Batch-Sequence", &seq), ("Nats-Batch-Commit", commit)];
    rig.send(subject, "inbox.batch", &fields[..if commit.is_empty() { 2 } else { 3 }], body);
}

fn send_fast(rig: &mut Rig, id: &str, seq: u64, operation: u8) {
    rig.send("s.fast", &format!("inbox.{id}.2.fail.{seq}.{operation}.$FI"), &[], "body");
}

fn bodies(received: Vec<Received>) -> Vec<Value> {
    received.iter().map(Received::json).collect()
}

/// The number of the first error among the answers so far, or 0.
fn first_error(rig: &mut Rig) -> u64 {
    bodies(rig.run()).iter().find_map(|it| it["error"]["err_code"].as_u64()).unwrap_or(0)
}

#[test]
fn a_batch_is_abandoned_ten_seconds_after_its_last_message() {
    let mut rig = new_rig(json!({}));
    rig.subscribe("$JS.EVENT.ADVISORY.STREAM.BATCH_ABANDONED.S");
    for seq in 1..=3 {
        send_atomic(&mut rig, "s.a", "slow", seq, "", "");
        send_fast(&mut rig, "slow", seq, (seq > 1).into());
        assert!(rig.wait(BATCH_TIMEOUT - 1).iter().all(|it| it.json()["error"].is_null()));
    }
    let [advisory] = &bodies(rig.wait(1))[..] else { panic!("no advisory") };
    assert_eq!((&advisory["batch"], &advisory["reason"]), (&json!("slow"), &json!("timeout")));
    send_atomic(&mut rig, "s.a", "slow", 4, "1", "");
    assert_eq!(first_error(&mut rig), 10176);
    send_fast(&mut rig, "slow", 4, 2);
    assert_eq!(first_error(&mut rig), 10208);
    assert_eq!(rig.bodies("S"), ["body"; 3]);
}

#[test]
fn open_batches_are_bounded_for_each_stream_and_for_all() {
    let mut rig = new_rig(json!({}));
    for n in 0..MAX_ATOMIC_BATCHES / MAX_ATOMIC_BATCHES_PER_STREAM {
        let name = format!("T{n}");
        rig.add_stream(with_batches(json!({"name": name})));
        for id in 0..=MAX_ATOMIC_BATCHES_PER_STREAM {
            send_atomic(&mut rig, &name, &id.to_string(), 1, "", "");
            let expected = if id < MAX_ATOMIC_BATCHES_PER_STREAM { 0 } else { 10210 };
            assert_eq!(first_error(&mut rig), expected);
        }
    }
    send_atomic(&mut rig, "s.a", "one more", 1, "", "");
    assert_eq!(first_error(&mut rig), 10210);
    rig.api("STREAM.DELETE.T0", Value::Null);
    send_atomic(&mut rig, "s.a", "one more", 1, "", "");
    assert_eq!(first_error(&mut rig), 0);

    (0..MAX_FAST_BATCHES_PER_STREAM).for_each(|id| send_fast(&mut rig, &id.to_string(), 1, 0));
    assert_eq!(first_error(&mut rig), 0);
    send_fast(&mut rig, "more", 1, 0);
    assert_eq!(first_error(&mut rig), 10211);
}

#[test]
fn an_atomic_batch_is_bounded_in_messages_and_bytes() {
    let mut rig = new_rig(json!({}));
    for (commit, expected) in [("1", 10199), ("eob", 0)] {
        (1..=MAX_ATOMIC_BATCH).for_each(|seq| send_atomic(&mut rig, "s.a", "b", seq, "", ""));
        send_atomic(&mut rig, "s.a", "b", MAX_ATOMIC_BATCH + 1, commit, "");
        assert_eq!(first_error(&mut rig), expected);
    }
    assert_eq!(rig.state("S")["messages"], MAX_ATOMIC_BATCH);

    let half = "x".repeat(MAX_ATOMIC_BATCH_BYTES / 2);
    (1..=2).for_each(|seq| send_atomic(&mut rig, "s.a", "b", seq, "", &half));
    assert_eq!(first_error(&mut rig), 10199);
    for id in 0..=MAX_ATOMIC_BYTES / half.len() {
        send_atomic(&mut rig, "s.a", &id.to_string(), 1, "", &half);
        let expected = if id < MAX_ATOMIC_BYTES / half.len() { 0 } else { 10210 };
        assert_eq!(first_error(&mut rig), expected);
    }
    rig.wait(BATCH_TIMEOUT);
    send_atomic(&mut rig, "s.a", "b", 1, "", &half);
    assert_eq!(first_error(&mut rig), 0);
}

#[test]
fn a_mirror_gets_all_of_a_batch_that_is_larger_than_its_origin() {
    for limit in ["max_msgs", "max_msgs_per_subject"] {
        let mut rig = new_rig(json!({limit: 2}));
        rig.add_stream(json!({"name": "COPY", "mirror": {"name": "S"}}));
        // Together they are more than a follower copies in one commit.
        let body = "x".repeat(MAX_UNCOMMITTED / 2);
        (1..=9).for_each(|seq| send_atomic(&mut rig, "s.a", "b", seq, "", &body));
        send_atomic(&mut rig, "s.a", "b", 10, "eob", "");
        assert_eq!(first_error(&mut rig), 0);
        assert_eq!(
            [rig.state("S")["messages"].take(), rig.state("COPY")["messages"].take()],
            [2, 9]
        );
    }
}

#[test]
fn a_fast_batch_is_acknowledged_only_as_far_as_it_is_synced() {
    let mut rig = new_rig(json!({}));
    let ack = |seq| json!({"type": "ack", "seq": seq, "msgs": 2});
    (1..=3).for_each(|seq| send_fast(&mut rig, "b", seq, (seq > 1).into()));
    rig.broker.poll();
    assert_eq!(bodies(rig.take()), [ack(0)]);
    assert_eq!(bodies(rig.run()), [ack(2)]);

    // Nobody waits for the message that this commit loses, so the batch must not go on without it.
    send_fast(&mut rig, "b", 4, 1);
    rig.run();
    send_fast(&mut rig, "b", 5, 1);
    rig.disk.set_faults(Faults { error_after: Some(0), ..Faults::default() });
    rig.wait(SECOND);
    send_fast(&mut rig, "b", 6, 2);
    assert_eq!(first_error(&mut rig), 10208);
    assert_eq!(rig.state("S")["messages"], 4);
}
