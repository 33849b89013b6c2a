//! Answers that differ from nats-server's on purpose, so that the differential test cannot check them.

use serde_json::{Value, json};

use super::rig::Rig;

fn with_consumer(retention: &str, subjects: &[&str], consumer: Value) -> Rig {
    let mut rig = Rig::new();
    rig.add_stream(json!({"name": "A", "subjects": ["a.*"], "retention": retention}));
    for subject in subjects {
        rig.publish(subject, subject);
    }
    rig.add_consumer("A", "reader", consumer);
    rig
}

#[test]
fn a_last_per_subject_message_that_was_too_large_for_one_pull_comes_with_the_next() {
    let consumer = json!({"deliver_policy": "last_per_subject", "filter_subject": "a.*"});
    let mut rig = with_consumer("limits", &["a.1", "a.2"], consumer);
    rig.pull("A.reader", json!({"batch": 2, "no_wait": true, "max_bytes": 5}));
    assert!(rig.run().iter().any(|status| status.headers.contains("Exceeds MaxBytes")));
    let bodies: Vec<_> = rig.fetch("A.reader", 2).into_iter().map(|it| it.body).collect();
    assert_eq!(bodies, ["a.1", "a.2"]);
}

#[test]
fn a_new_filter_does_not_go_back_over_what_a_waiting_reader_passed() {
    let settings = |filter| json!({"deliver_subject": "push", "filter_subject": filter});
    let mut rig = with_consumer("limits", &[], settings("a.1"));
    rig.subscribe("push");
    rig.publish("a.2", "passed");
    rig.add_consumer("A", "reader", settings("a.2"));
    rig.publish("a.2", "wanted");
    let info = rig.api("CONSUMER.INFO.A.reader", Value::Null);
    assert_eq!([&info["delivered"]["consumer_seq"], &info["delivered"]["stream_seq"]], [1, 2]);
}

#[test]
fn a_reset_back_from_past_the_end_drops_what_no_consumer_wants() {
    let mut rig = with_consumer("interest", &[], json!({}));
    rig.publish("a.1", "skipped");
    rig.api("CONSUMER.RESET.A.reader", json!({"seq": 3}));
    rig.publish("a.1", "wanted");
    rig.publish("a.1", "wanted");
    rig.api("CONSUMER.RESET.A.reader", json!({"seq": 2}));
    assert_eq!(rig.bodies("A"), ["wanted", "wanted"]);
}
