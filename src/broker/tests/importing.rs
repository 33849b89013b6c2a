//! What the store's owner brings in: messages in envelopes, and staged streams.

use serde_json::{Value, json};

use super::rig::Rig;
use crate::protocol::api::{Envelope, Time};
use crate::protocol::wire::Message;

const PLAIN: Envelope =
    Envelope { seq: 1, time: Time(1000), subject: "a", headers: b"", body: b"x" };

fn import(rig: &mut Rig, subject: &str, envelope: &Envelope) -> Value {
    let body = &envelope.encode();
    rig.send_raw(Message { subject, reply: "inbox.answer", headers: &[], body });
    rig.run()[0].json()
}

fn names(rig: &mut Rig) -> Value {
    rig.api("STREAM.NAMES", Value::Null)["streams"].take()
}

fn with_staged_stream() -> Rig {
    let mut rig = Rig::new();
    rig.add_stream(json!({"name": "M", "mirror": {"name": "A"}}));
    let staged = rig.ask("$NATSY.STORE.STAGE.A", &[], r#"{"name": "A"}"#);
    assert_eq!(staged["config"]["name"], "A");
    assert_eq!(import(&mut rig, "$NATSY.IMPORT.A", &PLAIN)["seq"], 1);
    rig.add_consumer("A", "reader", json!({}));
    assert_eq!(rig.ask("$NATSY.STORE.CURSOR.A.reader", &[], r#"{"next_seq": 2}"#)["next_seq"], 2);
    assert_eq!(rig.ask("$NATSY.STORE.SKIP.A", &[], r#"{"seq": 5}"#)["success"], true);
    rig.api("STREAM.UPDATE.A", json!({"name": "A", "subjects": ["a"]}));
    rig
}

#[test]
fn an_envelope_is_stored_exactly_whatever_its_subject_and_headers() {
    let mut rig = Rig::new();
    rig.add_stream(json!({"name": "A", "allow_msg_ttl": true, "allow_rollup_hdrs": true}));
    rig.add_stream(
        json!({"name": "M", "mirror": {"name": "A", "external": {"api": "nats://hub"}}}),
    );
    rig.ask("$NATSY.STORE.LINK.M.0", &[], r#"{"origin_created": "2026-01-01T00:00:00Z"}"#);
    let (deep, body) = (["a"; 3000].join("."), vec![7; 2 << 20]);
    let blocks: [&[u8]; 4] =
        [b"x", b"HTTP/1.1\nno colon", b"NATS/1.0 404\r\nName: Jos\xe9\r\n\r\n", b""];
    for (seq, headers) in (1..).zip(blocks) {
        let envelope = Envelope { seq, subject: &deep, headers, body: &body, ..PLAIN };
        for (subject, stream) in [("$NATSY.IMPORT.A", "A"), ("$NATSY.COPY.M.0", "M")] {
            assert_eq!(import(&mut rig, subject, &envelope)["seq"], seq);
            let stored = rig.log(stream).read(seq).unwrap();
            assert!((stored.subject, stored.headers, stored.body) == (&deep, headers, &body));
        }
    }
    let headers = b"NATS/1.0\r\nNats-TTL: soon\r\nNats-Rollup: all\r\n\r\n";
    import(&mut rig, "$NATSY.IMPORT.A", &Envelope { seq: 9, headers, ..PLAIN });
    assert_eq!(rig.state("A")["messages"], 5);
}

#[test]
fn a_bad_envelope_is_refused_with_its_cause() {
    let mut rig = Rig::new();
    rig.add_stream(json!({"name": "A"}));
    for (envelope, cause) in [
        (Envelope { seq: 0, ..PLAIN }, "the message's sequence or time is out of range"),
        (Envelope { subject: "a b", ..PLAIN }, "the subject contains ' '"),
    ] {
        assert_eq!(import(&mut rig, "$NATSY.IMPORT.A", &envelope)["error"]["description"], cause);
    }
    assert_eq!(rig.ask("$NATSY.IMPORT.A", &[], &"z".repeat(40))["error"]["err_code"], 10003);
}

#[test]
fn a_staged_stream_is_hidden_until_it_is_kept() {
    let mut rig = with_staged_stream();
    assert_eq!((names(&mut rig), rig.bodies("M").len()), (json!(["M"]), 0));
    rig.send("a", "inbox.answer", &[], "");
    assert!(rig.run()[0].headers.starts_with("NATS/1.0 503"));
    let stager = rig.client;
    rig.connect();
    assert_eq!(rig.ask("$JS.API.STREAM.INFO.A", &[], "")["error"]["err_code"], 10059);
    assert_eq!(
        rig.ask("$NATSY.STORE.STAGE.A", &[], r#"{"name": "A"}"#)["error"]["err_code"],
        10058
    );
    rig.broker.disconnect(std::mem::replace(&mut rig.client, stager));
    rig.take();
    assert_eq!(rig.ask("$NATSY.STORE.KEEP.A", &[], "")["state"]["last_seq"], 5);
    rig.broker.disconnect(stager);
    let mut rig = Rig::open(rig.disk, rig.now).unwrap();
    assert_eq!((names(&mut rig), rig.bodies("M").len()), (json!(["A", "M"]), 1));
    assert_eq!((rig.publish("a", ""), rig.fetch("A.reader", 9).len()), (6, 1));
}

#[test]
fn a_staged_stream_goes_with_its_connection_or_its_broker() {
    let endings: [fn(Rig) -> Rig; 3] = [
        |mut rig| {
            rig.broker.disconnect(rig.client);
            rig.connect();
            rig
        },
        |rig| rig.restart_after(1),
        |rig| Rig::open(rig.disk, rig.now + 1).unwrap(),
    ];
    for end in endings {
        let mut rig = end(with_staged_stream());
        assert_eq!(names(&mut rig), json!(["M"]));
        assert_eq!(
            rig.ask("$NATSY.STORE.STAGE.A", &[], r#"{"name": "A"}"#)["state"]["last_seq"],
            0
        );
    }
}
