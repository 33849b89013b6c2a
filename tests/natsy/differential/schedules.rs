//! Schedules: the same headers get the same answers, and fire the same messages at the same times.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use crate::serving::socket::{Served, Socket};
use crate::support::{Server, World, eventually};

const LATER: &str = "Nats-Schedule: @at 2200-01-01T00:00:00Z\r\nNats-Schedule-Target: a.out";

/// Runs `scenario` on both brokers at once, and compares what it saw.
fn compare(scenario: fn(&mut Socket) -> Vec<String>) {
    let (world, server) = (World::local(), Server::start(""));
    let served = Served::start(&world, "");
    let [ours, theirs] = std::thread::scope(|scope| {
        let start = |address| {
            let mut socket = Socket::connect(address);
            scope.spawn(move || scenario(&mut socket))
        };
        [&served.address, &server.address].map(|it| start(it)).map(|it| it.join().unwrap())
    });
    ours.iter().zip(&theirs).for_each(|(ours, theirs)| assert_eq!(ours, theirs));
    assert!(!ours.is_empty() && ours.len() == theirs.len());
}

fn create(socket: &mut Socket, name: &str, mut config: Value) -> Value {
    config["name"] = name.into();
    config["allow_msg_schedules"] = (config["allow_msg_schedules"] != false).into();
    socket.request(&format!("$JS.API.STREAM.CREATE.{name}"), "", &config.to_string())
}

/// The first message on `subject` from `seq` on: its sequence, time, headers and body.
fn get(
    socket: &mut Socket,
    subject: &str,
    seq: u64,
) -> Option<(u64, jiff::Timestamp, String, String)> {
    let request = json!({"seq": seq, "next_by_subj": subject}).to_string();
    let message = socket.request("$JS.API.STREAM.MSG.GET.A", "", &request)["message"].take();
    let text = |key: &str| {
        String::from_utf8(BASE64_STANDARD.decode(message[key].as_str().unwrap_or("")).unwrap())
            .unwrap()
    };
    Some((
        message["seq"].as_u64()?,
        message["time"].as_str()?.parse().unwrap(),
        text("hdrs"),
        text("data"),
    ))
}

#[test]
#[ignore = "needs nats-server"]
fn settings_and_headers_are_judged_alike() {
    compare(|socket| {
        let configs = [
            json!({"subjects": ["a.>"], "allow_msg_ttl": true, "allow_atomic": true, "deny_purge": true}),
            json!({"subjects": ["b.>"], "allow_msg_schedules": false}),
            json!({"subjects": ["c.>"]}),
            json!({"discard": "new"}),
            json!({"allow_msg_counter": true}),
            json!({"pedantic": true}),
            json!({"mirror": {"name": "A"}}),
            json!({"sources": [{"name": "A"}]}),
        ];
        let mut seen = Vec::new();
        for (name, config) in ('A'..).zip(configs) {
            let Value::Object(answer) = create(socket, &name.to_string(), config) else { panic!() };
            let config = answer.get("config").unwrap_or(&Value::Null);
            let level = &config["metadata"]["_nats.req.level"];
            seen.push(
                json!([
                    name,
                    answer.get("error"),
                    config["allow_rollup_hdrs"],
                    config["deny_purge"],
                    level
                ])
                .to_string(),
            );
        }
        let lines = [
            "Other: 1",
            "Nats-Schedule: ",
            "Nats-Schedule: soon",
            "Nats-Schedule: @every 1h",
            "Nats-Schedule: @every 1ms",
            "Nats-Schedule: @yearly",
            "Nats-Schedule: 0 0 0 30 2 *",
            "Nats-Schedule: @at 0001-01-01T00:00:00Z",
            "Nats-Schedule-Time-Zone: ",
            "Nats-Schedule-Time-Zone: Asia/Tokyo",
            "Nats-Schedule-Time-Zone: asia/tokyo",
            "Nats-Schedule-Time-Zone: Local",
            "Nats-Schedule-Target: a.*",
            "Nats-Schedule-Target: a.1",
            "Nats-Schedule-Target: c.out",
            "Nats-Schedule-Source: a.in",
            "Nats-Schedule-Source: a.out",
            "Nats-Schedule-Source: elsewhere",
            "Nats-Schedule-TTL: never",
            "Nats-Schedule-TTL: 1ms",
            "Nats-Schedule-Rollup: sub",
            "Nats-Schedule-Rollup: all",
            "Nats-Rollup: SUB",
            "Nats-Rollup: some",
            "Nats-Schedule-Next: purge",
            "Nats-Schedule-Next: 2200-01-01T00:00:00Z",
            "Nats-Scheduler: a.1",
            "Nats-Scheduler: a.2",
            "Nats-Expected-Last-Subject-Sequence: 0",
        ];
        let batch = "\r\nNats-Batch-Id: b\r\nNats-Batch-Sequence: 1\r\nNats-Batch-Commit: 1";
        let pairs =
            lines.iter().flat_map(|first| lines.map(|second| format!("{first}\r\n{second}")));
        for pair in pairs {
            let whole = format!("{pair}\r\n{LATER}");
            let own = whole.replace(": a.", ": c.");
            let in_batch = format!("{whole}{batch}");
            for (subject, fields) in
                [("a.2", &whole), ("a.1", &pair), ("a.1", &in_batch), ("b.1", &pair), ("c.1", &own)]
            {
                let ack = socket.request(subject, fields, "");
                seen.push(format!("{subject} {fields:?}: {} {}", ack["error"], ack["seq"]));
            }
            let stored =
                ["a.1", "a.2"].map(|subject| get(socket, subject, 1).map(|it| (it.0, it.2)));
            seen.push(format!("after {pair:?}: {stored:?}"));
        }
        seen
    });
}

#[test]
#[ignore = "needs nats-server"]
fn the_same_messages_are_fired_at_the_same_times() {
    compare(|socket| {
        create(socket, "A", json!({"subjects": ["a.>"], "allow_msg_ttl": true}));
        socket.request("a.in", "Nats-Msg-Id: in\r\nFrom: source\r\nNats-TTL: 1h", "reading");
        let due = jiff::Timestamp::now() + jiff::SignedDuration::from_millis(1500);
        let schedules = [
            (
                "once",
                format!(
                    "@at {due}\r\nNats-Msg-Id: 1\r\nOwn: 1\r\nNats-Expected-Stream: A\r\nNats-Schedule-TTL: 1h"
                ),
                1,
            ),
            ("past", "@at 2020-01-01T00:00:00+02:00\r\nNats-Schedule-Rollup: sub".into(), 1),
            ("every", "@every 2s\r\nNats-Schedule-Source: a.in".into(), 2),
            ("cron", "*/2 * * * * *\r\nNats-Schedule-Time-Zone: Asia/Kathmandu".into(), 2),
        ];
        for (name, rest, _) in &schedules {
            let fields = format!("Nats-Schedule-Target: a.out.{name}\r\nNats-Schedule: {rest}");
            assert!(socket.request(&format!("a.{name}"), &fields, name)["error"].is_null());
        }
        let mut seen = Vec::new();
        for (name, _, firings) in schedules {
            let (mut from, mut announced) = (1, Some(due).filter(|_| name == "once"));
            for _ in 0..firings {
                let (seq, time, mut headers, body) = eventually(|| {
                    get(socket, &format!("a.out.{name}"), from)
                        .ok_or(format!("{name} has not fired"))
                });
                assert!(announced.is_none_or(|due| time >= due), "{name} fired early");
                let next =
                    headers.lines().find_map(|line| line.strip_prefix("Nats-Schedule-Next: "));
                let next = next.unwrap().to_owned();
                (from, announced) = (seq + 1, next.parse().ok());
                if let Some(announced) = announced {
                    let ahead = announced.duration_since(time).as_millis();
                    assert!((-500..=2500).contains(&ahead), "{name} is next due in {ahead} ms");
                    // Only the date and the time of day may differ.
                    headers = headers.replace(&next[..19], "");
                }
                seen.push(format!("{name}: {headers:?} {body}"));
            }
        }
        assert_eq!(["a.once", "a.past"].map(|subject| get(socket, subject, 1)), [None, None]);
        seen
    });
}
