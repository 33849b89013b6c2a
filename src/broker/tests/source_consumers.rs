//! Sources and mirrors that read through a consumer of their origin.

use serde_json::{Value, json};

use super::rig::Rig;
use crate::broker::limits::SECOND;
use crate::protocol::api::merge;

pub fn add_source_consumer(rig: &mut Rig, stream: &str, name: &str, settings: Value) {
    let mut config = json!({"ack_policy": "flow_control", "deliver_subject": format!("to.{name}")});
    merge(&mut config, settings);
    rig.add_consumer(stream, name, config);
}

pub fn through(stream: &str, consumer: &str) -> Value {
    json!({"name": stream, "consumer": {"name": consumer, "deliver_subject": format!("to.{consumer}")}})
}

fn add_queue(rig: &mut Rig) {
    rig.add_stream(json!({"name": "Q", "subjects": ["q.*"], "retention": "workqueue"}));
}

fn error_of(rig: &mut Rig) -> Value {
    rig.api("STREAM.INFO.M", Value::Null)["mirror"]["error"]["err_code"].take()
}

#[test]
fn a_mirror_waits_for_a_usable_consumer_and_follows_its_filter_and_pause() {
    let mut rig = Rig::new();
    add_queue(&mut rig);
    rig.add_stream(json!({"name": "M", "mirror": through("Q", "c")}));
    rig.publish("q.a", "first");
    assert_eq!(error_of(&mut rig), 10029);
    rig.add_consumer("Q", "c", json!({}));
    assert_eq!(error_of(&mut rig), 10214);
    assert_eq!(rig.fetch("Q.c", 1).len(), 1);
    rig.api("CONSUMER.DELETE.Q.c", Value::Null);

    add_source_consumer(
        &mut rig,
        "Q",
        "c",
        json!({"filter_subject": "q.a", "inactive_threshold": SECOND}),
    );
    rig.publish("q.b", "for another");
    rig.api(
        "CONSUMER.PAUSE.Q.c",
        json!({"pause_until": crate::protocol::api::Time(rig.now + 9 * SECOND)}),
    );
    rig.publish("q.a", "paused");
    assert_eq!((error_of(&mut rig), rig.bodies("M")), (Value::Null, vec!["first".into()]));
    assert_eq!(rig.api("STREAM.INFO.M", Value::Null)["mirror"]["lag"], 1);
    rig.wait(10 * SECOND);
    assert_eq!(rig.contents("M"), [(1, "first".into()), (3, "paused".into())]);
    assert_eq!(rig.bodies("Q"), ["for another"]);

    rig.api("STREAM.DELETE.M", Value::Null);
    rig.wait(2 * SECOND);
    assert_eq!(rig.state("Q")["consumer_count"], 0);
}

#[test]
fn a_reset_repeats_nothing_and_a_large_backlog_is_drained() {
    let mut rig = super::cost::new_rig(json!({}));
    super::cost::fill(&mut rig, 20_000, |_| "s.a".into());
    add_source_consumer(&mut rig, "S", "c", json!({}));
    rig.add_stream(json!({"name": "COPY", "sources": [through("S", "c")]}));
    rig.api("CONSUMER.RESET.S.c", json!({"seq": 1}));
    rig.publish("s.a", "");
    let info = rig.api("CONSUMER.INFO.S.c", Value::Null);
    assert_eq!([&info["ack_floor"]["stream_seq"], &info["num_ack_pending"]], [20_001, 0]);
    assert_eq!(rig.state("COPY")["messages"], 20_001);
}

#[test]
fn a_mirror_acknowledges_nothing_of_an_origin_that_was_made_again() {
    let mut rig = Rig::new();
    rig.add_stream(json!({"name": "M", "mirror": through("Q", "c")}));
    for body in ["old", "new"] {
        add_queue(&mut rig);
        add_source_consumer(&mut rig, "Q", "c", json!({}));
        rig.wait(SECOND);
        rig.publish("q.a", body);
        if body == "old" {
            rig.api("STREAM.DELETE.Q", Value::Null);
        }
    }
    assert_eq!([rig.bodies("M"), rig.bodies("Q")], [["old"], ["new"]]);
    assert_eq!(error_of(&mut rig), 10029);
}
