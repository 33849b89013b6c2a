//! Odd frames, requests, headers and subjects, answered by `natsy serve` as by nats-server.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use regex::Regex;
use serde_json::json;

use super::socket::{Served, Socket};
use crate::support::{Server, World, eventually};

/// A client that sends and sees bytes, since not all of them are text.
struct Wire(BufReader<TcpStream>);

impl Wire {
    fn connect(address: &str, options: &str) -> Self {
        let socket = TcpStream::connect(address).unwrap();
        socket.set_nodelay(true).unwrap();
        socket.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        let mut wire = Self(BufReader::new(socket));
        wire.frame();
        wire.send(format!("CONNECT {options}\r\n"));
        wire
    }

    fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.get_mut().write_all(bytes.as_ref()).unwrap();
    }

    fn publish(&mut self, subject: &str, reply: &str, headers: &[u8], body: &str) {
        let line =
            format!("HPUB {subject} {reply} {} {}\r\n", headers.len(), headers.len() + body.len());
        self.send([line.as_bytes(), headers, body.as_bytes(), b"\r\n"].concat());
    }

    /// A line and its payload, escaped. `None` once the connection has closed.
    fn frame(&mut self) -> Option<String> {
        let mut frame = Vec::new();
        (self.0.read_until(b'\n', &mut frame).unwrap() > 0).then_some(())?;
        if frame == b"PING\r\n" {
            return self.frame();
        }
        if frame.starts_with(b"MSG") || frame.starts_with(b"HMSG") {
            let line = String::from_utf8(frame).unwrap();
            let mut words: Vec<_> = line.trim_end().split(' ').collect();
            let mut payload = vec![0; words.pop().unwrap().parse::<usize>().unwrap() + 2];
            self.0.read_exact(&mut payload).unwrap();
            // The size of the headers depends on the digits of a time.
            words.truncate(words.len() - usize::from(words[0] == "HMSG"));
            frame = [words.join(" ").as_bytes(), b" ", &payload].concat();
        }
        Some(frame.escape_ascii().to_string())
    }

    /// The frames up to the answer to a ping.
    fn flush(&mut self) -> Vec<String> {
        self.send("PING\r\n");
        std::iter::from_fn(|| self.frame()).take_while(|frame| !frame.starts_with("PONG")).collect()
    }
}

fn on_both<T: PartialEq + std::fmt::Debug>(scenario: impl Fn(&str) -> Vec<T>) {
    let world = World::local();
    let (served, server) = (Served::start(&world, ""), Server::start(""));
    let (ours, theirs) = (scenario(&served.address), scenario(&server.address));
    ours.iter().zip(&theirs).for_each(|(ours, theirs)| assert_eq!(ours, theirs));
    assert!(ours.len() == theirs.len() && !ours.is_empty(), "{ours:#?} {theirs:#?}");
}

#[test]
#[ignore = "needs nats-server"]
fn odd_frames() {
    on_both(|address| {
        let mut wire = Wire::connect(
            address,
            r#"{"Verbose":true,"pedantic":false,"HEADERS":true,"no_responders":true}"#,
        );
        wire.send("SUB a 1\r\nSUB in.q group 2\r\nSUB in.x 3\r\nSUB in.x 3b\r\nPUB a 2\r\nhi\r\n");
        wire.send("+OK\r\nINFO {\"server_id\":\"x\"}\r\nPUB nobody in.q 0\r\n\r\n");
        for reply in ["$JS.ACK.S.c.1.1.1.1.0", "$JS.API.STREAM.PURGE.S", "_R_.x", "_GR_.x", "$JS"] {
            wire.publish("a", reply, b"", "");
        }
        wire.publish("$NRG.x", "", b"", "");
        let mut frames = wire.flush();
        wire.send("PUB nobody in.x 0\r\n\r\n");
        frames.extend(wire.flush().iter().map(|frame| frame.replace("3b", "3")));
        frames
    });
}

#[test]
#[ignore = "needs nats-server"]
fn odd_requests() {
    on_both(|address| {
        let mut client = Socket::connect(address);
        let mut answers = vec![client.request("$JS.API.INFO", "", "")["api"]["total"].take()];
        let config = r#"{"Name":"S","SUBJECTS":["s"],"Max_Msgs":5,"Metadata":{"Key":"v"},"Allow_Direct":true}"#;
        let config = client.request("$JS.API.STREAM.CREATE.S", "", config)["config"].take();
        answers.push(json!([config["subjects"], config["max_msgs"], config["metadata"]["Key"]]));
        client.request("s", "", "kept");
        let consumer = r#"{"Stream_Name":"S","Config":{"Durable_Name":"c","Ack_Policy":"all"}}"#;
        answers.push(
            client.request("$JS.API.CONSUMER.CREATE.S.c", "", consumer)["config"]["ack_policy"]
                .take(),
        );
        let push = |to| json!({"stream_name": "S", "config": {"deliver_subject": to}}).to_string();
        let requests = [
            ("STREAM.LEADER.STEPDOWN.S", ""),
            ("STREAM.PEER.REMOVE.S", ""),
            ("STREAM.PEER.EVACUATE.S", ""),
            ("STREAM.CANCEL_MOVE.S", ""),
            ("CONSUMER.LEADER.STEPDOWN.S.c", ""),
            ("CONSUMER.PEER.REMOVE.S.c", ""),
            ("CONSUMER.PEER.EVACUATE.S.c", ""),
            ("CONSUMER.CREATE.S", &push("$JS.API.STREAM.PURGE.S")),
            ("CONSUMER.CREATE.S", &push("$JS.hub.API.INFO")),
        ];
        let paths = "STREAM.PURGE.S STREAM.INFO.S STREAM.NAMES STREAM.DELETE.S STREAM.MSG.GET.S STREAM.MSG.DELETE.S \
            STREAM.UPDATE.S CONSUMER.INFO.S.c CONSUMER.DELETE.S.c CONSUMER.LIST.S CONSUMER.PAUSE.S.c CONSUMER.RESET.S.c";
        let malformed =
            paths.split_whitespace().flat_map(|path| ["[]", "[1]", "{"].map(|body| (path, body)));
        let not_empty = ["STREAM.DELETE.S", "CONSUMER.INFO.S.c", "CONSUMER.DELETE.S.c"]
            .map(|path| (path, "null"));
        for (path, body) in requests.into_iter().chain(malformed).chain(not_empty) {
            let answer = client.request(&format!("$JS.API.{path}"), "", body);
            answers.push(json!([
                path,
                body,
                answer["type"],
                answer["error"]["code"],
                answer["error"]["err_code"]
            ]));
        }
        answers.push(client.request("$JS.API.DIRECT.GET.S", "", "[1]"));
        answers.push(
            client.request("$JS.API.STREAM.MSG.GET.S", "", r#"{"SEQ":1}"#)["message"]["data"]
                .take(),
        );
        answers
    });
}

const BLOCKS: [&[u8]; 15] = [
    b"",
    b"NATS/1.0\r\n\r\n",
    b"NATS/1.0\r\nOrder Id: 7\r\nName: Jos\xe9\r\n\r\n",
    b"NATS/1.0\r\nno colon\r\n\r\n",
    b"NATS/1.0\r\nA:b\r\n\r\nAfter: the end\r\n\r\n",
    b"HTTP/1.1 200 OK\r\nA: b\r\n\r\n",
    b"NATS/1.0 404 No Messages\r\n\r\n",
    b"NATS/1.0 100 Idle Heartbeat\r\nA: b\r\n\r\n",
    b"NATS/1.0\nNats-Rollup: all\n\n",
    b"NATS/1.0\r\nA: b",
    b"\xff\x00\xfe",
    b"NATS/1.0\r\nNats-Expected-Stream: S\r\n\r\n",
    b"NATS/1.0\r\nA:  b \r\nNats-Expected-Stream: S\r\nNats-Batch-Note: x\r\n\r\n",
    b"NATS/1.0\r\nNats-Request-Info: {}\r\nA: b\r\n\r\n",
    b"NATS/1.0\r\nNats-Trace-Dest: nowhere\r\nA: b\r\n\r\n",
];

fn odd_subjects() -> [String; 6] {
    let deep = |tokens| format!("s{}", ".a".repeat(tokens));
    [
        deep(253),
        deep(1500),
        format!("s.{}", "x".repeat(3900)),
        "s.山田\u{3000}太郎".into(),
        "s.a*".into(),
        "s.\u{1}\u{85}".into(),
    ]
}

#[test]
#[ignore = "needs nats-server"]
fn odd_messages_are_stored_delivered_copied_and_republished() {
    let times = Regex::new(r"(Time-Stamp: )[^\\]+|(\$JS\.ACK\.\w+\.\w+\.\d+\.\d+\.\d+)\S+|(Stream-Source: S \d+ > > \S+?)(?: \w+)?(\\r)").unwrap();
    on_both(|address| {
        let mut client = Socket::connect(address);
        for (name, settings) in [
            ("S", r#""subjects": ["s.>"], "republish": {"src": "s.>", "dest": "again.>"}"#),
            ("MIRROR", r#""mirror": {"name": "S"}"#),
            ("SOURCED", r#""sources": [{"name": "S"}]"#),
        ] {
            let config = format!(r#"{{"name": "{name}", "allow_direct": true, {settings}}}"#);
            assert!(
                client.request(&format!("$JS.API.STREAM.CREATE.{name}"), "", &config)["error"]
                    .is_null()
            );
        }
        let mut wire =
            Wire::connect(address, r#"{"verbose":false,"pedantic":false,"headers":true}"#);
        wire.send("SUB again.> 1\r\nSUB in 2\r\n");
        let (subjects, mut frames) = (odd_subjects(), Vec::new());
        let messages = BLOCKS
            .iter()
            .map(|block| ("s.a", *block))
            .chain(subjects.iter().map(|it| (&**it, BLOCKS[2])));
        for (subject, block) in messages {
            wire.publish(subject, "", block, "body");
            frames.extend(wire.frame());
        }
        let count = frames.len();
        for name in ["S", "MIRROR", "SOURCED"] {
            eventually(|| {
                let info = client.request(&format!("$JS.API.STREAM.INFO.{name}"), "", "");
                if info["state"]["messages"] == count { Ok(()) } else { Err(info.to_string()) }
            });
            for (consumer, headers_only) in [("whole", false), ("headers", true)] {
                let config = json!({"stream_name": name, "config": {"durable_name": consumer, "headers_only": headers_only}});
                let created = client.request(
                    &format!("$JS.API.CONSUMER.CREATE.{name}.{consumer}"),
                    "",
                    &config.to_string(),
                );
                assert_eq!(created["num_pending"], count, "{created}");
                wire.publish(
                    &format!("$JS.API.CONSUMER.MSG.NEXT.{name}.{consumer}"),
                    "in",
                    b"",
                    &count.to_string(),
                );
                frames.extend((0..count).filter_map(|_| wire.frame()));
            }
        }
        // Only the origin is left to answer direct gets.
        client.request("$JS.API.STREAM.DELETE.MIRROR", "", "");
        let by_seq = (1..=count).map(|seq| (String::new(), json!({"seq": seq}).to_string()));
        for (subject, body) in
            by_seq.chain(subjects.iter().map(|it| (format!(".{it}"), String::new())))
        {
            wire.publish(&format!("$JS.API.DIRECT.GET.S{subject}"), "in", b"", &body);
            frames.extend(wire.frame());
        }
        frames.iter().map(|frame| times.replace_all(frame, "$1$2$3$4").into_owned()).collect()
    });
}

#[test]
fn a_subject_that_is_not_utf8_is_refused_as_such() {
    let world = World::local();
    let served = Served::start(&world, "");
    let mut wire = Wire::connect(&served.address, r#"{"verbose":false}"#);
    wire.send(b"PUB s.Jos\xe9 0\r\n\r\n");
    assert_eq!(
        wire.frame().unwrap(),
        r"-ERR \'Invalid Subject: a control line must be UTF-8\'\r\n"
    );
    assert_eq!(wire.frame(), None);
}

#[test]
fn a_new_subscriber_gets_a_push_consumers_backlog_from_the_local_store() {
    let world = World::local();
    world.fill(2);
    world.ok("consumer add S push --target out --defaults");
    assert_eq!(world.ok("sub out --count 2 --raw"), "1\n2\n");
}
