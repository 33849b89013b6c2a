//! Message traces, beside nats-server's.

use serde_json::{Value, json};

use super::levels::{add_stream, on_both};
use super::socket::Socket;

/// The next trace, less what must differ between two servers.
fn next_trace(tracer: &mut Socket) -> Value {
    let message = std::iter::from_fn(|| tracer.next()).find(|it| it.subject == "trace");
    let mut trace: Value = serde_json::from_str(&message.unwrap().body).unwrap();
    let events = trace["events"].as_array_mut().unwrap();
    for event in events.iter_mut().filter_map(Value::as_object_mut) {
        event.retain(|key, _| key != "ts" && key != "cid");
    }
    events[1..].sort_by_key(|event| [&event["type"], &event["sub"]].map(Value::to_string));
    json!({"request": trace["request"], "events": trace["events"]})
}

#[test]
#[ignore = "needs nats-server"]
fn a_trace_says_what_nats_servers_does_and_a_probe_reaches_nobody() {
    let [theirs, ours] = on_both(|address| {
        let [client, tracer, reader] = &mut [(); 3].map(|()| Socket::connect(address));
        let transform = json!({"src": "s.old", "dest": "s.new"});
        add_stream(
            client,
            json!({"name": "S", "subjects": ["s.*"], "subject_transform": transform}),
        );
        add_stream(client, json!({"name": "I", "retention": "interest"}));
        tracer.write("SUB trace 1");
        reader.write("SUB s.* 1\r\nSUB s.a workers 2\r\nSUB plain 3");
        [&mut *tracer, &mut *reader].into_iter().for_each(|socket| drop(socket.flush()));
        let mut traces = Vec::new();
        for only in ["true", "false"] {
            for (subject, more) in [
                ("nowhere", "Twice: 1\r\nTwice: 2"),
                ("plain", "Empty:"),
                ("s.a", "Nats-Msg-Id: once"),
                ("s.a", "Nats-Msg-Id: once"),
                ("s.old", "A: b"),
                ("s.a", "Nats-Expected-Stream: T"),
                ("I", "A: b"),
            ] {
                let fields = format!("Nats-Trace-Dest: trace\r\nNats-Trace-Only: {only}\r\n{more}");
                client.publish(subject, "", &fields, "body");
                traces.push(next_trace(tracer));
            }
            reader.flush();
            let stored =
                client.request("$JS.API.STREAM.INFO.S", "", "")["state"]["messages"].take();
            let expected = if only == "true" { (0, 0) } else { (8, 2) };
            let delivered = reader.unclaimed.iter().filter(|it| it.body == "body").count();
            assert_eq!(json!((delivered, stored)), json!(expected));
        }
        client.publish(
            "$JS.API.STREAM.DELETE.S",
            "",
            "Nats-Trace-Dest: trace\r\nNats-Trace-Only: 1",
            "",
        );
        next_trace(tracer);
        assert_eq!(client.request("$JS.API.STREAM.INFO.S", "", "")["error"], Value::Null);
        traces
    });
    ours.iter().zip(&theirs).for_each(|(ours, theirs)| assert_eq!(ours, theirs));
}
