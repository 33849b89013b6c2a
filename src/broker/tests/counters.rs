//! Counters across restarts and sources.

use serde_json::{Value, json};

use super::rig::Rig;

pub fn add(rig: &mut Rig, subject: &str, increment: &str) -> Value {
    rig.ask(subject, &[("Nats-Incr", increment)], "")["val"].take()
}

fn add_counters(rig: &mut Rig, name: &str, sources: Value) {
    let subjects = [format!("{name}.*")];
    rig.add_stream(
        json!({"name": name, "subjects": subjects, "allow_msg_counter": true, "sources": sources}),
    );
}

#[test]
fn a_counter_has_any_size_and_outlasts_a_restart() {
    let mut rig = Rig::new();
    add_counters(&mut rig, "C", Value::Null);
    assert_eq!(add(&mut rig, "C.a", &i64::MAX.to_string()), i64::MAX.to_string());
    assert_eq!(add(&mut rig, "C.a", "+1"), "9223372036854775808");
    assert_eq!(add(&mut rig, "C.b", &"9".repeat(5000)), "9".repeat(5000));
    let mut rig = rig.restart_after(1);
    assert_eq!(add(&mut rig, "C.b", "1"), format!("1{}", "0".repeat(5000)));
    assert_eq!(add(&mut rig, "C.a", "-9223372036854775810"), "-2");
}

#[test]
fn a_counter_sums_its_sources_totals_though_it_missed_their_history() {
    let mut rig = Rig::new();
    for (name, total) in [("EU", "10"), ("US", "5")] {
        add_counters(&mut rig, name, Value::Null);
        add(&mut rig, &format!("{name}.hits"), total);
        rig.api(&format!("STREAM.UPDATE.{name}"), json!({"name": name, "subjects": [format!("{name}.*")], "allow_msg_counter": true, "max_msgs_per_subject": 1}));
        add(&mut rig, &format!("{name}.hits"), "+1");
    }
    let source = |name| json!({"name": name, "subject_transforms": [{"src": format!("{name}.*"), "dest": "ALL.$1"}]});
    add_counters(&mut rig, "ALL", json!([source("EU"), source("US")]));
    assert_eq!(add(&mut rig, "ALL.hits", "100"), "117");
    let mut rig = rig.restart_after(1);
    assert_eq!(add(&mut rig, "EU.hits", "-4"), "7");
    let log = rig.log("ALL");
    let last = log.read(log.totals().last_seq).unwrap();
    assert_eq!(last.body, br#"{"val":"113"}"#);
    let headers = String::from_utf8_lossy(last.headers);
    assert!(headers.contains("Nats-Incr: -4\r\n"), "{headers}");
    assert!(
        headers.contains(r#"Nats-Counter-Sources: {"EU":{"EU.hits":"7"},"US":{"US.hits":"6"}}"#),
        "{headers}"
    );
}
