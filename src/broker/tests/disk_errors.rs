//! A disk that is full or failing.

use serde_json::json;

use super::rig::Rig;
use crate::broker::limits::SECOND;
use crate::store::simulated::Faults;

#[test]
fn on_a_full_disk_publishing_fails_clearly_and_the_rest_still_works() {
    let mut rig = Rig::new();
    rig.add_stream(json!({"name": "A"}));
    rig.add_consumer("A", "reader", json!({}));
    rig.disk.set_faults(Faults { capacity: Some(20_000), ..Faults::default() });
    let body = "x".repeat(100);
    let answers: Vec<_> = (0..200).map(|_| rig.ask("A", &[], &body)).collect();
    let stored = answers.iter().take_while(|ack| ack["error"].is_null()).count();
    assert!((50..200).contains(&stored), "{stored}");
    for refusal in &answers[stored..] {
        assert_eq!(refusal["error"]["description"], "the store's disk failed: no storage space");
    }
    rig.wait(SECOND);
    assert_eq!(rig.state("A")["messages"], stored);
    let first = rig.fetch("A.reader", 1).remove(0);
    rig.send(&first.reply, "inbox.confirm", &[], "");
    assert_eq!(rig.run()[0].subject, "inbox.confirm");
    assert_eq!(rig.api("STREAM.PURGE.A", json!({"keep": 10}))["purged"], stored - 10);
    rig.wait(SECOND);
    assert_eq!(rig.publish("A", "room again"), stored as u64 + 1);
    assert_eq!(rig.restart_after(SECOND).contents("A").len(), 11);
}

#[test]
fn on_a_full_disk_a_work_queue_with_a_subject_for_each_job_drains() {
    let mut rig = Rig::new();
    rig.add_stream(json!({"name": "A", "subjects": ["A.*"], "retention": "workqueue"}));
    rig.add_consumer("A", "worker", json!({"max_ack_pending": -1}));
    rig.disk.set_faults(Faults { capacity: Some(100_000), ..Faults::default() });
    let stored =
        (0..).take_while(|job| rig.ask(&format!("A.{job}"), &[], "")["error"].is_null()).count();
    assert!(stored > 500, "{stored}");
    rig.wait(SECOND);
    rig.broker.take_log();
    // The worker asks for everything before it acknowledges anything.
    rig.pull("A.worker", json!({"batch": stored}));
    let (mut received, mut confirmed) = (rig.run(), 0);
    while let Some(message) = received.pop() {
        if message.delivery().is_some() {
            rig.send(&message.reply, "inbox.confirm", &[], "");
            received.extend(rig.run());
        }
        confirmed += usize::from(message.subject == "inbox.confirm");
    }
    assert_eq!((confirmed, rig.broker.take_log()), (stored, Vec::new()));
    rig.wait(SECOND);
    assert_eq!(rig.publish("A.again", ""), stored as u64 + 1);
    assert_eq!(rig.restart_after(SECOND).contents("A").len(), 1);
}

#[test]
fn publishers_cannot_take_the_room_that_a_large_checkpoint_needs() {
    let mut rig = Rig::new();
    rig.add_stream(json!({"name": "A"}));
    rig.add_consumer("A", "reader", json!({}));
    // At this size a checkpoint is several times the store's reserve.
    rig.disk.set_faults(Faults { capacity: Some(100_000), ..Faults::default() });
    let stored = (0..).take_while(|_| rig.ask("A", &[], "")["error"].is_null()).count();
    rig.wait(SECOND);
    for seq in 1..=stored {
        let reply = rig.fetch("A.reader", 1).remove(0).reply;
        rig.send(&reply, "inbox.confirm", &[], "");
        assert_eq!(rig.run().len(), 1, "{seq} of {stored}");
    }
    assert!(stored > 1000 && rig.api("STREAM.PURGE.A", json!({}))["purged"] == stored);
    rig.wait(SECOND);
    assert_eq!(rig.publish("A", ""), stored as u64 + 1);
}

#[test]
fn a_failed_write_or_sync_is_refused_and_the_next_publish_works() {
    // A commit's first two operations are its write and its sync.
    for error_after in [0, 1] {
        let mut rig = Rig::new();
        rig.add_stream(json!({"name": "A"}));
        rig.publish("A", "one");
        rig.disk.set_faults(Faults { error_after: Some(error_after), ..Faults::default() });
        assert_eq!(
            rig.ask("A", &[], "two")["error"]["description"],
            "the store's disk failed: simulated I/O error"
        );
        assert_eq!(rig.publish("A", "three"), 2);
        assert_eq!(rig.restart_after(1).bodies("A"), ["one", "three"]);
    }
}

#[test]
fn nothing_is_acknowledged_or_delivered_before_its_sync() {
    let mut rig = Rig::new();
    rig.add_stream(json!({"name": "A"}));
    rig.add_consumer("A", "reader", json!({}));
    (0..3).for_each(|_| rig.send("A", "inbox.ack", &[], "body"));
    rig.pull("A.reader", json!({"batch": 3, "no_wait": true}));
    rig.broker.poll();
    let outcome = rig.broker.begin_commit().unwrap().run();
    rig.broker.poll();
    assert_eq!(rig.take().len(), 0);
    rig.broker.end_commit(outcome);
    rig.broker.poll();
    let subjects: Vec<_> = rig.take().into_iter().map(|message| message.subject).collect();
    assert_eq!(subjects, ["inbox.ack", "inbox.ack", "inbox.ack", "A", "A", "A"]);
}
