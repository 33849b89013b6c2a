//! Messages that the store's owner brings in from another server, in envelopes.

use serde_json::{Value, json};

use super::rig::Rig;
use crate::protocol::api::{Envelope, Time};
use crate::protocol::wire::Message;

const PLAIN: Envelope =
    Envelope { seq: 1, time: Time(1000), subject: "a", headers: b"", body: b"x" };

fn with_mirror() -> Rig {
    let mut rig = Rig::new();
    rig.add_stream(
        json!({"name": "M", "mirror": {"name": "A", "external": {"api": "nats://hub"}}}),
    );
    assert_eq!(report(&mut rig), 0);
    rig
}

/// Says that the origin is there, and gives the last sequence that has been copied.
fn report(rig: &mut Rig) -> Value {
    let report = r#"{"origin_created": "2026-01-01T00:00:00Z"}"#;
    rig.ask("$NATSY.STORE.LINK.M.0", &[], report)["seq"].take()
}

fn copy(rig: &mut Rig, envelope: &Envelope) -> Value {
    let body = &envelope.encode();
    rig.send_raw(Message { subject: "$NATSY.COPY.M.0", reply: "inbox.answer", headers: &[], body });
    rig.run()[0].json()
}

#[test]
fn an_envelope_is_stored_exactly_whatever_its_subject_and_headers() {
    let mut rig = with_mirror();
    let (deep, body) = (["a"; 3000].join("."), vec![7; 2 << 20]);
    let blocks: [&[u8]; 4] =
        [b"x", b"HTTP/1.1\nno colon", b"NATS/1.0 404\r\nName: Jos\xe9\r\n\r\n", b""];
    for (seq, headers) in (1..).zip(blocks) {
        let envelope = Envelope { seq, subject: &deep, headers, body: &body, ..PLAIN };
        assert_eq!(copy(&mut rig, &envelope)["seq"], seq);
        let stored = rig.log("M").read(seq).unwrap();
        assert!((stored.subject, stored.headers, stored.body) == (&deep, headers, &body));
    }
}

#[test]
fn a_bad_envelope_is_refused_with_its_cause() {
    let mut rig = with_mirror();
    for (envelope, cause) in [
        (Envelope { seq: 0, ..PLAIN }, "the message's sequence or time is out of range"),
        (Envelope { subject: "a b", ..PLAIN }, "the subject contains ' '"),
    ] {
        assert_eq!(copy(&mut rig, &envelope)["error"]["description"], cause);
    }
    assert_eq!(rig.ask("$NATSY.COPY.M.0", &[], &"z".repeat(40))["error"]["err_code"], 10003);
}

#[test]
fn a_copy_never_jumps_over_a_refused_message() {
    let mut rig = with_mirror();
    let mut config = json!(rig.stream("M").config());
    config["max_msg_size"] = 4.into();
    rig.api("STREAM.UPDATE.M", config);
    for (seq, body) in [(1, "one"), (2, "too large"), (3, "six")] {
        copy(&mut rig, &Envelope { seq, body: body.as_bytes(), ..PLAIN });
    }
    assert_eq!((report(&mut rig), rig.bodies("M").concat()), (json!(1), "one".into()));
}
