//! Snapshots and restores: what they hold, what they cost others, and what a failure leaves.

use std::sync::Arc;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::cost::{fill, new_rig};
use super::rig::{Received, Rig, START};
use crate::broker::limits::{BACKUP_STALL, MAX_BACKUPS, SECOND, STEPS_PER_TURN};
use crate::protocol::api::{StreamState, merge};
use crate::protocol::archive::{Encoder, SavedMessage};
use crate::protocol::wire::{ClientOp, Message};
use crate::store::Disk;
use crate::store::simulated::Faults;

/// The answer to a snapshot request, and the archive.
type Backup = (Value, Vec<u8>);

/// Asks for a snapshot of S in small chunks, which wait until `chunks` is subscribed to.
fn ask_for_snapshot(rig: &mut Rig) -> Value {
    let request = json!({"deliver_subject": "chunks", "chunk_size": 1, "window_size": 2048});
    let answer = rig.api("STREAM.SNAPSHOT.S", request);
    json!({"config": answer["config"], "state": answer["state"]})
}

fn chunks_in(received: Vec<Received>) -> Vec<Received> {
    received.into_iter().filter(|message| message.subject == "chunks").collect()
}

/// The archive, or the status that broke it off.
fn receive_archive(rig: &mut Rig) -> Result<Vec<u8>, String> {
    rig.subscribe("chunks");
    let mut archive = Vec::new();
    loop {
        let chunks = chunks_in(rig.run());
        assert!((1..=3).contains(&chunks.len()), "the window is two chunks and the end");
        for chunk in chunks {
            if chunk.bytes.is_empty() {
                rig.receive(ClientOp::Unsubscribe { sid: "chunks", after: None });
                return if chunk.headers.contains(" 204") {
                    Ok(archive)
                } else {
                    Err(chunk.headers)
                };
            }
            archive.extend(chunk.bytes);
            rig.send(&chunk.reply, "", &[], "");
        }
    }
}

fn back_up(rig: &mut Rig) -> Backup {
    (ask_for_snapshot(rig), receive_archive(rig).unwrap())
}

fn send_chunk(rig: &mut Rig, subject: &str, body: &[u8]) -> Value {
    rig.send_raw(Message { subject, reply: "inbox.chunk", headers: &[], body });
    rig.run().iter().find(|it| it.subject == "inbox.chunk").expect("an answer").json()
}

/// Gives the subject for the chunks, or the refusal.
fn begin_restore(rig: &mut Rig, request: &Value) -> Result<String, Value> {
    let answer = rig.ask("$JS.API.STREAM.RESTORE.S", &[], &request.to_string());
    answer["deliver_subject"].as_str().map(String::from).ok_or(answer)
}

/// The first answer that is not empty.
fn restore(rig: &mut Rig, (request, archive): &Backup) -> Value {
    let send_all = |rig: &mut Rig, subject: String| {
        let chunks = archive.chunks(700).chain([&[][..]]);
        chunks.map(|chunk| send_chunk(rig, &subject, chunk)).find(|it| !it.is_null()).unwrap()
    };
    begin_restore(rig, request).map(|subject| send_all(rig, subject)).unwrap_or_else(|it| it)
}

fn restored(backup: &Backup, now: i64) -> Rig {
    let mut rig = Rig::open(super::rig::new_disk(), now).unwrap();
    let answer = restore(&mut rig, backup);
    assert!(answer["error"].is_null(), "{answer}");
    rig
}

/// A bucket of 100 keys in many files, some of them compacted.
fn bucket() -> Rig {
    let mut rig = Rig::new();
    rig.add_stream(json!({"name": "S", "subjects": ["s.*"], "max_msgs_per_subject": 1}));
    overwrite_keys(&mut rig, 1);
    rig
}

fn overwrite_keys(rig: &mut Rig, seed: u64) {
    let rng = &mut SmallRng::seed_from_u64(seed);
    for key in (0..100).chain((0..100).step_by(3)) {
        rig.publish(&format!("s.{key}"), &format!("{:x}", rng.random::<u128>()).repeat(2));
    }
}

fn is_empty(rig: &mut Rig) -> bool {
    let has_files = rig.disk.files().iter().any(|(path, _)| path.starts_with("/store/streams"));
    rig.api("STREAM.NAMES", Value::Null)["total"] == 0 && !has_files
}

#[test]
fn a_snapshot_holds_the_stream_as_it_was_however_it_changes_meanwhile() {
    let mut rig = bucket();
    rig.send("s.unsynced", "", &[], "in the next commit");
    let (before, request) = (rig.contents("S"), ask_for_snapshot(&mut rig));
    overwrite_keys(&mut rig, 2);
    rig.api("STREAM.PURGE.S", Value::Null);
    rig.publish("s.new", "");
    let held = rig.disk.used();
    let backup = (request, receive_archive(&mut rig).unwrap());
    assert_eq!(restored(&backup, START).contents("S"), before);
    rig.wait(SECOND);
    assert!(rig.disk.used() + 8000 < held, "the files that it read stay");
}

#[test]
fn erasing_does_not_wait_for_a_snapshot() {
    let mut rig = new_rig(json!({}));
    fill(&mut rig, 3, |_| "s.a".into());
    let request = ask_for_snapshot(&mut rig);
    rig.api("STREAM.MSG.DELETE.S", json!({"seq": 2}));
    let backup = (request, receive_archive(&mut rig).unwrap());
    assert_eq!(restored(&backup, START).contents("S"), [(1, "body".into()), (3, "body".into())]);

    let mut rig = bucket();
    ask_for_snapshot(&mut rig);
    overwrite_keys(&mut rig, 2);
    let last = rig.log("S").totals().last_seq;
    rig.api("STREAM.MSG.DELETE.S", json!({"seq": last}));
    assert!(receive_archive(&mut rig).unwrap_err().contains("try again"));
}

#[test]
fn damage_ends_a_snapshot_and_the_next_holds_what_is_left() {
    let mut rig = Rig::new();
    rig.add_stream(json!({"name": "S"}));
    for n in 0..100 {
        rig.publish("S", &n.to_string().repeat(40));
    }
    let mut rig = rig.restart_after(1);
    let files = rig.disk.files();
    let (file, size) = files.iter().find(|(path, _)| path.ends_with("00000001-0.log")).unwrap();
    rig.disk.write_at(file, *size as u64 / 2, &[0xff; 40]).unwrap();
    ask_for_snapshot(&mut rig);
    assert!(receive_archive(&mut rig).unwrap_err().contains("500 the stream is damaged"));
    let checked =
        rig.ask("$JS.API.STREAM.SNAPSHOT.S", &[], r#"{"deliver_subject":"x","jsck":true}"#);
    assert_eq!(checked["error"]["err_code"], 10064);
    let left = rig.contents("S");
    assert!((97..100).contains(&left.len()));
    assert_eq!(restored(&back_up(&mut rig), START).contents("S"), left);
}

#[test]
fn a_snapshot_that_cannot_go_on_says_why() {
    type Ending = fn(&mut Rig) -> Vec<Received>;
    let endings: [(Ending, &str); 2] = [
        (|rig| rig.wait(BACKUP_STALL + 1), "408 No Flow Response"),
        (
            |rig| {
                rig.send("$JS.API.STREAM.DELETE.S", "", &[], "");
                rig.run()
            },
            "500 stream not found",
        ),
    ];
    for (end, status) in endings {
        let mut rig = bucket();
        ask_for_snapshot(&mut rig);
        rig.subscribe("chunks");
        assert_eq!(chunks_in(rig.run()).len(), 2);
        assert!(chunks_in(end(&mut rig))[0].headers.contains(status));
        assert_eq!(rig.broker.backups.deadline(), None);
    }
    let mut rig = bucket();
    let mut ask =
        |to| rig.ask("$JS.API.STREAM.SNAPSHOT.S", &[], &json!({"deliver_subject": to}).to_string());
    for subject in ["", "a.*", "$JS.API.STREAM.DELETE.S"] {
        assert_eq!(ask(subject)["error"]["err_code"], 10015);
    }
    assert_eq!(
        (0..=MAX_BACKUPS).position(|_| !ask("nobody")["error"].is_null()),
        Some(MAX_BACKUPS)
    );
    rig.wait(3 * SECOND);
    assert_eq!(rig.broker.backups.deadline(), None);
}

#[test]
fn a_consumer_goes_on_where_it_was() {
    let mut rig = new_rig(json!({}));
    rig.add_consumer("S", "c", json!({"max_deliver": 2, "ack_wait": 10 * SECOND}));
    fill(&mut rig, 6, |n| format!("s.{}", n % 2));
    rig.add_consumer(
        "S",
        "watcher",
        json!({"deliver_policy": "last_per_subject", "filter_subject": "s.*"}),
    );
    let first = rig.fetch("S.c", 4);
    let nak = format!("-NAK {{\"delay\": {}}}", 60 * SECOND);
    for (message, answer) in first.iter().zip(["+ACK", &nak, "-NAK"]) {
        rig.ask(&message.reply, &[], answer);
    }
    let again = rig.fetch("S.c", 1);
    rig.ask(&again[0].reply, &[], "-NAK");
    let next = rig.fetch("S.c", 1);
    rig.ask(&next[0].reply, &[], "+ACK");
    let mut copy = restored(&back_up(&mut rig), START);
    let history = |rig: &mut Rig| {
        let mut info = rig.api("CONSUMER.INFO.S.c", Value::Null);
        info["created"].take();
        let deliveries = [0, 11, 50].map(|seconds| {
            rig.wait(seconds * SECOND);
            let fetched = [rig.fetch("S.c", 9), rig.fetch("S.watcher", 9)].concat();
            fetched.iter().for_each(|message| rig.send(&message.reply, "", &[], ""));
            Vec::from_iter(fetched.into_iter().map(|message| message.reply))
        });
        (info, deliveries)
    };
    let expected = history(&mut rig);
    assert_eq!(expected.1.each_ref().map(Vec::len), [3, 1, 1]);
    assert_eq!(history(&mut copy), expected);
}

fn archive_of(messages: &[SavedMessage], last_seq: u64) -> Vec<u8> {
    let mut encoder = Encoder::new(&StreamState { first_seq: 1, last_seq, ..Default::default() });
    messages.iter().for_each(|message| encoder.add_message(message));
    encoder.finish();
    encoder.next_chunk(usize::MAX / 2).unwrap().into()
}

const PLAIN: SavedMessage =
    SavedMessage { seq: 1, time: START, subject: b"S", headers: b"", body: b"" };

#[test]
fn a_message_is_restored_exactly_and_its_headers_give_no_orders() {
    let blocks: [&[u8]; 4] = [
        b"x",
        b"NATS/1.0 404\r\nName: Jos\xe9\r\n\r\n",
        b"NATS/1.0\r\nNats-TTL: soon\r\nNats-Rollup: all\r\nNats-Expected-Stream: T\r\n\r\n",
        b"NATS/1.0\r\nNats-TTL: 1\r\n\r\n",
    ];
    let (deep, body) = (["a"; 3000].join("."), &vec![7; 2 << 20]);
    let message =
        |(seq, headers)| SavedMessage { seq, subject: deep.as_bytes(), headers, body, ..PLAIN };
    let messages = Vec::from_iter((2..).step_by(2).zip(blocks).map(message));
    let config =
        json!({"allow_msg_ttl": true, "allow_rollup_hdrs": true, "discard": "new", "max_msgs": 1});
    let mut rig =
        restored(&(json!({"config": config}), archive_of(&messages, 20)), START + 2 * SECOND);
    for SavedMessage { seq, time, headers, .. } in &messages[..3] {
        let stored = rig.log("S").read(*seq).unwrap();
        assert!(
            (stored.time, stored.subject, stored.headers, stored.body)
                == (*time, &deep, headers, body)
        );
    }
    assert_eq!([&rig.state("S")["messages"], &rig.state("S")["last_seq"]], [3, 20]);
}

#[test]
fn an_archive_that_cannot_be_stored_is_refused_with_its_cause_and_leaves_nothing() {
    let (request, good) = back_up(&mut bucket());
    let of = |message| archive_of(&[message], 1);
    let mut rig = Rig::new();
    for (archive, cause) in [
        (good[..good.len() - 1].to_vec(), "cannot read the archive: it is cut short"),
        ([&good[..500], &good[501..], b"x"].concat(), "cannot read the archive: a block"),
        (of(SavedMessage { subject: b"a b", ..PLAIN }), "message 1: the subject contains ' '"),
        (of(SavedMessage { subject: b"\xff", ..PLAIN }), "message 1: the subject is not UTF-8"),
        (of(SavedMessage { seq: u64::MAX, ..PLAIN }), "sequence or time is out of range"),
        (of(SavedMessage { time: i64::MAX, ..PLAIN }), "sequence or time is out of range"),
        (archive_of(&[], u64::MAX), "last sequence or time is out of range"),
    ] {
        let error = restore(&mut rig, &(request.clone(), archive))["error"].take();
        assert!(error["description"].as_str().unwrap().contains(cause), "{error}");
        assert!(error["err_code"] == 10062 && is_empty(&mut rig));
    }
    assert_eq!(restore(&mut rig, &(request.clone(), good))["state"]["messages"], 100);
    assert_eq!(begin_restore(&mut rig, &request).unwrap_err()["error"]["err_code"], 10130);
}

#[test]
fn a_stream_is_hidden_until_it_is_whole_and_goes_with_its_client_or_its_broker() {
    let endings: [fn(Rig) -> Rig; 4] = [
        |mut rig| {
            rig.broker.disconnect(rig.client);
            rig.connect();
            rig
        },
        |mut rig| {
            rig.wait(BACKUP_STALL + 1);
            rig
        },
        |rig| rig.restart_after(1),
        |rig| Rig::open(rig.disk, rig.now + 1).unwrap(),
    ];
    let backup = back_up(&mut bucket());
    for end in endings {
        let mut rig = Rig::new();
        let subject = begin_restore(&mut rig, &backup.0).unwrap();
        assert!(send_chunk(&mut rig, &subject, &backup.1).is_null());
        assert_eq!(rig.log("S").totals().messages, 100);
        assert_eq!(rig.ask("$JS.API.STREAM.INFO.S", &[], "")["error"]["err_code"], 10059);
        rig.send("s.1", "inbox.answer", &[], "");
        assert!(rig.run()[0].headers.starts_with("NATS/1.0 503"));
        let mut rig = end(rig);
        assert!(is_empty(&mut rig));
        assert_eq!(restore(&mut rig, &backup)["state"]["messages"], 100);
    }
}

#[test]
fn after_a_power_loss_or_a_disk_error_a_restored_stream_is_whole_or_absent() {
    let mut origin = bucket();
    origin.add_consumer("S", "c", json!({}));
    origin.fetch("S.c", 3);
    let (contents, backup) = (origin.contents("S"), back_up(&mut origin));
    let rng = &mut SmallRng::seed_from_u64(1);
    let stops = |operations| Faults { stop_after: Some(operations), ..Faults::default() };
    let fails = |operations| Faults { error_after: Some(operations), ..Faults::default() };
    let mut outcomes = [0; 2];
    for faults in (0..120).flat_map(|operations| [stops(operations), fails(operations)]) {
        let mut rig = Rig::new();
        rig.disk.set_faults(faults);
        let is_acknowledged = restore(&mut rig, &backup)["error"].is_null();
        let disk = Arc::new(rig.disk.copy());
        disk.lose_power(rng);
        disk.set_faults(Faults::default());
        let mut rig = Rig::open(disk, START + 1).unwrap();
        if is_acknowledged || rig.api("STREAM.NAMES", Value::Null)["total"] == 1 {
            assert_eq!(rig.contents("S"), contents);
            assert_eq!(rig.api("CONSUMER.INFO.S.c", Value::Null)["num_ack_pending"], 3);
        }
        outcomes[usize::from(is_acknowledged)] += 1;
    }
    assert!(outcomes.iter().all(|count| *count > 20), "{outcomes:?}");
}

#[test]
fn a_large_snapshot_and_restore_take_many_turns() {
    let many = 10 * STEPS_PER_TURN;
    let mut rig = new_rig(json!({}));
    fill(&mut rig, many, |n| format!("s.{}", n % 100));
    rig.subscribe("chunks");
    rig.send("$JS.API.STREAM.SNAPSHOT.S", "", &[], r#"{"deliver_subject": "chunks"}"#);
    let (mut turns, mut chunks) = (0, Vec::new());
    while chunks.last().is_none_or(|chunk: &Received| !chunk.bytes.is_empty()) {
        rig.broker.poll();
        chunks.extend(chunks_in(rig.take()));
        turns += 1;
    }
    assert!(turns >= 10, "{turns}");

    rig.api("STREAM.DELETE.S", Value::Null);
    let subject = &begin_restore(&mut rig, &json!({"config": {"name": "S"}})).unwrap();
    let body = &Vec::from_iter(chunks.into_iter().flat_map(|chunk| chunk.bytes));
    let mut held = 0;
    rig.send_raw(Message { subject, reply: "inbox.chunk", headers: &[], body });
    while rig.broker.is_busy_for(rig.client) {
        let before = std::mem::replace(&mut held, rig.log("S").totals().messages);
        assert!(held - before <= STEPS_PER_TURN as u64);
        rig.broker.poll();
    }
    rig.run();
    assert_eq!(send_chunk(&mut rig, subject, &[])["state"]["messages"], many);
}

#[test]
fn a_restored_stream_copies_only_what_it_lacks_from_its_origin() {
    for (link, is_origin_first) in [
        (json!({"sources": [{"name": "O", "filter_subject": "O"}]}), true),
        (json!({"sources": [{"name": "O"}]}), false),
        (json!({"mirror": {"name": "O"}}), true),
    ] {
        let add_origin = |rig: &mut Rig| {
            rig.add_stream(json!({"name": "O"}));
            rig.publish("O", "1");
            rig.publish("O", "2");
        };
        let (mut rig, mut config) = (Rig::new(), json!({"name": "S"}));
        add_origin(&mut rig);
        merge(&mut config, link);
        rig.add_stream(config);
        let backup = back_up(&mut rig);
        let mut rig = Rig::new();
        if is_origin_first {
            add_origin(&mut rig);
        }
        assert_eq!(restore(&mut rig, &backup)["state"]["messages"], 2);
        let mut rig = rig.restart_after(1);
        if !is_origin_first {
            rig.add_stream(json!({"name": "O", "first_seq": 3}));
        }
        rig.publish("O", "3");
        assert_eq!(rig.bodies("S"), ["1", "2", "3"]);
    }
}
