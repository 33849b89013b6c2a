//! Sources and mirrors, where they must be more than eventually right.

use serde_json::{Value, json};

use super::rig::Rig;

#[test]
fn a_chain_gets_every_message_of_streams_that_keep_one() {
    let mut rig = Rig::new();
    rig.add_stream(json!({"name": "C", "sources": [{"name": "B"}]}));
    rig.add_stream(json!({"name": "B", "mirror": {"name": "A"}, "max_msgs": 1}));
    rig.add_stream(json!({"name": "A", "max_msgs": 1}));
    for round in 0..3 {
        (0..3).for_each(|n| rig.send("A", "", &[], &(round * 3 + n).to_string()));
        rig = rig.restart_after(1);
    }
    assert_eq!(rig.bodies("C").concat(), "012345678");
    assert_eq!(rig.contents("B"), [(9, "8".into())]);
}

#[test]
fn a_purge_waits_for_a_new_mirror_to_copy_a_large_backlog() {
    let mut rig = Rig::new();
    rig.add_stream(json!({"name": "A"}));
    for _ in 0..24 {
        rig.publish("A", &"x".repeat(500_000));
    }
    rig.send(
        "$JS.API.STREAM.CREATE.M",
        "inbox.create",
        &[],
        r#"{"name": "M", "mirror": {"name": "A"}}"#,
    );
    rig.send("$JS.API.STREAM.PURGE.A", "inbox.purge", &[], "");
    let answers = rig.run();
    assert!(answers[0].json()["mirror"]["lag"].as_u64().unwrap() > 0);
    assert_eq!(answers[1].json()["purged"], 24);
    assert_eq!(rig.state("M")["messages"], 24);
}

#[test]
fn on_a_recreated_origin_a_source_starts_over_and_a_mirror_goes_on_from_its_end() {
    let mut rig = Rig::new();
    rig.add_stream(json!({"name": "S", "sources": [{"name": "A"}]}));
    rig.add_stream(json!({"name": "M", "mirror": {"name": "A"}}));
    for bodies in ["ab", "xyz"] {
        assert_eq!(
            rig.api("STREAM.INFO.S", Value::Null)["sources"][0]["error"]["description"],
            "stream not found"
        );
        rig.add_stream(json!({"name": "A"}));
        for body in bodies.chars() {
            rig.publish("A", &body.to_string());
            rig = rig.restart_after(1000);
        }
        rig.api("STREAM.DELETE.A", Value::Null);
    }
    assert_eq!(
        (rig.bodies("S").concat(), rig.bodies("M").concat()),
        ("abxyz".into(), "abz".into())
    );
}

#[test]
fn a_full_source_shows_its_lag_and_resumes_when_there_is_room() {
    let mut rig = Rig::new();
    rig.add_stream(json!({"name": "A", "retention": "workqueue"}));
    rig.add_stream(
        json!({"name": "S", "sources": [{"name": "A"}], "max_msgs": 1, "discard": "new"}),
    );
    for body in ["one", "two", "three"].iter() {
        rig.publish("A", body);
    }
    assert_eq!(rig.api("STREAM.INFO.S", Value::Null)["sources"][0]["lag"], 2);
    assert_eq!(rig.bodies("A"), ["two", "three"]);
    rig.api("STREAM.PURGE.S", Value::Null);
    assert_eq!(
        (rig.bodies("S").concat(), rig.bodies("A").concat()),
        ("two".into(), "three".into())
    );
}

#[test]
fn cycles_are_refused() {
    let mut rig = Rig::new();
    rig.add_stream(json!({"name": "A", "sources": [{"name": "C"}]}));
    rig.add_stream(json!({"name": "B", "mirror": {"name": "A"}}));
    for origin in ["B", "C"] {
        let refusal = rig.ask(
            "$JS.API.STREAM.CREATE.C",
            &[],
            &json!({"name": "C", "sources": [{"name": origin}]}).to_string(),
        );
        assert!(refusal["error"]["description"].as_str().unwrap().starts_with("detected cycle"));
    }
}
