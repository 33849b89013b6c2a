//! Whatever a broker passes on, every reader takes at the first delivery, and keeps byte for byte.

use std::fs::{self, File};
use std::process::Command;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::{BareClient, Process, RawMessage, Running, World, eventually_equal};

/// A broker that other programs can reach: the world's server, or else its store, served.
struct Broker {
    address: String,
    _serving: Option<Running>,
}

impl Broker {
    fn of(world: &World) -> Self {
        if let Some(server) = &world.server {
            return Self { address: server.address.clone(), _serving: None };
        }
        let serving = world.spawn("serve --port 0");
        serving.wait_for_stdout("\n");
        let address = serving.stdout().split_once("nats://").unwrap().1.trim().into();
        Self { address, _serving: Some(serving) }
    }

    fn publish(&self, messages: &[RawMessage]) {
        let mut client = BareClient::connect(&self.address);
        messages.iter().for_each(|message| client.publish(message));
    }
}

/// The bytes that a line of JSON stands for.
fn raw(line: &Value) -> RawMessage {
    let encoded = |key: &str| line[key].as_str().map(|it| BASE64_STANDARD.decode(it).unwrap());
    let either = |key: &str| {
        encoded(&format!("{key}_base64")).or_else(|| line[key].as_str().map(Vec::from)).unwrap()
    };
    let listed = line["headers"].as_object().map(|headers| {
        let lines = headers.iter().flat_map(|(name, values)| {
            let values = values.as_array().unwrap().iter();
            values.map(move |value| format!("{name}: {}\r\n", value.as_str().unwrap()))
        });
        format!("NATS/1.0\r\n{}\r\n", lines.collect::<String>()).into_bytes()
    });
    let headers = encoded("headers_base64").or(listed).unwrap_or_default();
    RawMessage { subject: either("subject"), headers, body: either("data") }
}

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
fn assert_exact(reader: &str, text: &str, sent: &[RawMessage]) {
    let read = lines(text);
    for (line, sent) in read.iter().zip(sent) {
        assert!(raw(line) == *sent, "{reader} gave {line:.600} for {:.600}", format!("{sent:?}"));
        assert_eq!(line["deliveries"].as_u64().unwrap_or(1), 1, "{reader}");
    }
    assert_eq!(read.len(), sent.len(), "{reader}");
}

/// Where natsy adds headers of its own, they follow the message's.
#[track_caller]
fn assert_headers_kept(reader: &str, text: &str, sent: &[RawMessage]) {
    let read: Vec<_> = lines(text).iter().map(raw).collect();
    for (read, sent) in read.iter().zip(sent) {
        let own = sent.headers.strip_suffix(b"\r\n").unwrap_or(&sent.headers);
        let is_kept = own.is_empty() || read.headers.windows(own.len()).any(|it| it == own);
        assert!(is_kept, "{reader} gave {read:?} for {sent:?}");
        assert!((&read.subject, &read.body) == (&sent.subject, &sent.body), "{reader}: {sent:?}");
    }
    assert_eq!(read.len(), sent.len(), "{reader}");
}

/// These look like a server's own messages. Newer servers store them without the status.
fn status_lookalikes() -> [RawMessage; 4] {
    ["404 No Messages", "100 Idle Heartbeat", "503", "409 Consumer Deleted"]
        .map(|status| RawMessage::new("s.a", format!("NATS/1.0 {status}\r\n\r\n"), ""))
}

fn check_status_lookalikes(world: &World) {
    world.ok("stream add S --subjects s.>");
    world.ok("consumer add S pushed --target to.me --max-deliver 1");
    let (broker, sent) = (Broker::of(world), status_lookalikes());
    let live = world.subscriber("sub s.> --json --count 4");
    broker.publish(&sent);
    assert_exact("sub", &live.finish().exits(0).stdout, &sent);
    eventually_equal(4, || world.messages_in("S"));
    for flags in ["--all", "--durable pulled --ack", "--durable pushed --ack"] {
        assert_eq!(world.ok(&format!("sub s.> {flags} -T --raw")), "\n".repeat(4), "{flags}");
    }
}

#[test]
#[ignore = "needs nats-server-2.9"]
fn a_status_line_that_the_oldest_server_stores_is_a_message() {
    check_status_lookalikes(&World::with_oldest_server());
}

fn known_oddities() -> Vec<RawMessage> {
    let blocks: [&[u8]; 9] = [
        b"NATS/1.0\r\nOrder Id: 7\r\n\r\n",
        b"NATS/1.0\r\nName: Jos\xe9\r\n\r\n",
        b"NATS/1.0\r\nno colon\r\nA:b\r\n\r\n",
        b"HTTP/1.1 200 OK\r\nA: b\r\n\r\n",
        b"NATS/1.0\r\n\r\n",
        b"NATS/1.0\r\nB: 1\r\nA: 2\r\nB: 3\r\n\r\n",
        b"NATS/1.0\r\nA: \x00\x1b[31m\r\n folded\r\n\r\n",
        b"NATS/1.0\nA: b\n\n",
        b"x",
    ];
    let tidy = "NATS/1.0\r\nA: b\r\n\r\n";
    let subjects = [
        "s.山田\u{3000}太郎".into(),
        format!("s.{}", "x".repeat(3058)),
        "s".to_owned() + &".t".repeat(253),
    ];
    let long_value = format!("NATS/1.0\r\nA: {}\r\n\r\n", "v".repeat(60_000));
    let with_blocks = blocks.iter().map(|block| RawMessage::new("s.a", block, ""));
    let with_subjects = subjects.iter().map(|subject| RawMessage::new(subject, tidy, "body"));
    let large = RawMessage::new("s.a", long_value, "");
    with_blocks.chain(with_subjects).chain([large]).collect()
}

fn arbitrary_message() -> impl Strategy<Value = RawMessage> {
    let bytes = |most| prop::collection::vec(any::<u8>(), 0..most);
    let line = prop_oneof![
        "[A-Za-z -]{0,6}: ?\\PC{0,8}\r\n".prop_map(String::into_bytes),
        bytes(12).prop_map(|line| [&line[..], b"\r\n"].concat()),
    ];
    let first = prop::sample::select(&["NATS/1.0\r\n", "NATS/2\r\n", ""][..]);
    let block = (first, prop::collection::vec(line, 0..4))
        .prop_map(|(first, lines)| [first.as_bytes(), &lines.concat(), b"\r\n"].concat());
    ("s(\\.[^\\x00-\\x20.*>]{1,6}){1,4}", prop_oneof![3 => block, 1 => bytes(30)], bytes(8))
        .prop_map(|(subject, headers, body)| RawMessage::new(subject, headers, body))
}

/// The known oddities and arbitrary ones, each between tidy neighbours. `PROPTEST_RNG_SEED` repeats a run.
fn odd_messages() -> Vec<RawMessage> {
    let mut runner = TestRunner::default();
    let arbitrary = (0..40).map(|_| arbitrary_message().new_tree(&mut runner).unwrap().current());
    let odd = known_oddities().into_iter().chain(arbitrary);
    odd.flat_map(|odd| [RawMessage::new("s.tidy", "", "neighbour"), odd]).collect()
}

fn filled(world: &World) -> (Broker, Vec<RawMessage>) {
    let (broker, sent) = (Broker::of(world), odd_messages());
    world.ok("stream add S --subjects s.>");
    broker.publish(&sent);
    eventually_equal(sent.len() as u64, || world.messages_in("S"));
    (broker, sent)
}

on_both_brokers! {
    fn every_reader_gives_the_bytes_at_the_first_delivery(world) {
        let (broker, sent) = filled(world);
        let count = sent.len();
        world.ok("consumer add S pushed --target to.me --max-deliver 1");
        world.ok("consumer add S next --max-deliver 1");
        for line in [
            "sub s.> --all -T".into(),
            "sub s.> --durable pulled --ack -T".into(),
            "sub --stream S --durable pushed --ack -T".into(),
            format!("consumer next S next --count {count}"),
            format!("stream view S {count}"),
            "stream search S ^".into(),
            "stream export S".into(),
        ] {
            assert_exact(&line, &world.ok(&format!("{line} --json")), &sent);
        }
        let got: String = (1..=32).map(|seq| world.ok(&format!("stream get S {seq} --json"))).collect();
        assert_exact("stream get", &got, &sent[..32]);
        assert_eq!(world.ok("sub s.> --all -T").matches("] Received on ").count(), count);

        let live = world.subscriber(&format!("sub s.> --json --count {count}"));
        broker.publish(&sent);
        assert_exact("sub", &live.finish().exits(0).stdout, &sent);
    }

    fn export_import_sync_and_backup_keep_the_bytes(world) {
        let (broker, sent) = filled(world);
        let exported = world.ok("stream export S");
        for line in ["stream import S", "pub --jsonl -J"] {
            world.ok("stream purge S -f");
            world.pipe(&exported, line).exits(0);
            assert_exact(line, &world.ok("stream export S"), &sent);
        }

        world.ok("stream sync S --to-store copy");
        assert_headers_kept("sync", &world.ok("stream export S --store copy"), &sent);

        let block = "NATS/1.0\r\nA:b\r\n\r\n";
        let largest = RawMessage::new("s.a", block, vec![b'x'; (1 << 20) - block.len()]);
        let sent = [sent, vec![largest, RawMessage::new("s.a", "", "last")]].concat();
        broker.publish(&sent[sent.len() - 2..]);
        eventually_equal(sent.len() as u64, || world.messages_in("S"));
        world.ok("stream sync S --to-store copy");
        assert_headers_kept("sync", &world.ok("stream export S --store copy"), &sent);

        world.ok("stream backup S saved");
        world.ok("stream rm S -f");
        world.ok("stream restore saved");
        assert_exact("restore", &world.ok("stream export S"), &sent);

        let laptop = World::local();
        let origin = json!({"name": "S", "external": {"api": format!("nats://{}", broker.address)}});
        laptop.ok(&format!("stream add M --mirror '{origin}'"));
        let _serving = laptop.spawn("serve --port 0");
        eventually_equal(sent.len() as u64, || laptop.messages_in("M"));
        assert_exact("mirror", &laptop.ok("stream export M"), &sent);
    }

    fn a_worker_takes_each_once_and_its_dead_letter_keeps_the_bytes(world) {
        let (_broker, sent) = filled(world);
        world.ok("stream add DEAD --subjects dead");
        let worked = world.run("work S w -T --attempts 1 --dead-letter dead --json -- /bin/false");
        let tally: Value = serde_json::from_str(&worked.exits(0).stdout).unwrap();
        assert_eq!(tally["dead_lettered"], sent.len());
        world.ok("stream purge S -f");
        world.ok("dlq retry DEAD");
        assert_headers_kept("dlq retry", &world.ok("stream export S"), &sent);
    }

    fn a_status_line_does_not_make_a_message_the_servers_own(world) {
        check_status_lookalikes(world);
    }

    fn replies_and_requests_may_be_odd(world) {
        let broker = Broker::of(world);
        let sent = known_oddities();
        let echo = world.spawn(&format!("reply s.> --echo --json --count {}", sent.len()));
        echo.wait_for_stderr("Listening");
        broker.publish(&sent);
        assert_exact("reply", &echo.finish().exits(0).stdout, &sent);

        let mut service = BareClient::connect(&broker.address);
        service.send(b"SUB ask 1\r\n");
        let asking = world.spawn("request ask ? --json");
        let to = service.line_starting("MSG").split(' ').nth(3).unwrap().to_owned();
        let reply = RawMessage::new(to, b"NATS/1.0\r\nOrder Id: \xe9\r\n\r\n", "yes");
        service.publish(&reply);
        assert_exact("request", &asking.finish().exits(0).stdout, &[reply]);
    }

    fn the_largest_message_becomes_a_dead_letter_and_comes_back(world) {
        let (broker, block) = (Broker::of(world), "NATS/1.0\r\nA:b\r\n\r\n");
        world.ok("stream add S --subjects s --retention workqueue");
        world.ok("stream add DEAD --subjects dead");
        let largest = [RawMessage::new("s", block, vec![b'x'; (1 << 20) - block.len()])];
        broker.publish(&largest);
        eventually_equal(1, || world.messages_in("S"));
        world.ok("work S w -T --attempts 1 --dead-letter dead -- /bin/false");
        assert_eq!(world.json("dlq retry DEAD")["retried"], 1);
        assert_exact("dlq retry", &world.ok("stream export S"), &largest);
        assert_eq!(world.messages_in("DEAD"), 0);
    }

    fn a_deleted_key_that_is_a_wildcard_takes_no_other_with_it(world) {
        let broker = Broker::of(world);
        world.ok("kv add B");
        world.ok("kv put B a 1");
        broker.publish(&[RawMessage::new("$KV.B.*", "NATS/1.0\r\nKV-Operation: DEL\r\n\r\n", "")]);
        eventually_equal(2, || world.messages_in("KV_B"));
        world.run("kv compact B --keep-markers 0 -f").exits(0).says("is kept");
        assert_eq!(world.ok("kv get B a --raw"), "1");
    }

    fn a_key_with_odd_headers_is_read(world) {
        let broker = Broker::of(world);
        world.ok("kv add B --history 5");
        let watch = world.spawn("kv watch B");
        broker.publish(&[RawMessage::new("$KV.B.k", b"NATS/1.0\r\nMy Name: \xe9\r\n\r\n", "odd")]);
        watch.wait_for_stdout("odd");
        assert_eq!(world.ok("kv ls B"), "k\n");
        assert_eq!(world.ok("kv get B k --raw"), "odd");
        assert_eq!(world.json("kv history B k")[0]["value"], "odd");
    }
}

#[test]
#[ignore = "needs nats-server"]
fn a_subject_that_is_not_utf8_is_read_and_sent_back_as_it_was() {
    let world = World::with_server("");
    world.ok("stream add S --subjects s.>");
    let sent = [&b"s.Jos\xe9"[..], b"s.a\rb", b"s.\x0c"].map(|it| RawMessage::new(it, "", "x"));
    Broker::of(&world).publish(&sent);
    eventually_equal(3, || world.messages_in("S"));
    assert_exact("stream get", &world.ok("stream get S 1 --json"), &sent[..1]);
    let exported = world.ok("stream export S");
    world.ok("stream purge S -f");
    world.pipe(&exported, "stream import S").exits(0);
    assert_exact("sub", &world.ok("sub s.> --durable d --ack -T --json"), &sent);
    world.run("stream sync S --to-store copy").exits(2).says("not UTF-8");
}

#[test]
fn a_header_too_large_for_a_variable_does_not_stop_a_command() {
    let world = World::local();
    let command = "echo $NATS_HEADER_SMALL $NATS_OMITTED_HEADERS ${#NATS_HEADER_BIG}";
    let responder = world.spawn(&format!("reply s --quiet --command '{command}'"));
    responder.wait_for_stderr("Listening");
    let replies = world.subscriber("sub r --raw --count 1");
    let headers = json!({"Big": "v".repeat(200_000), "Small": "kept"});
    let request = json!({"subject": "s", "reply": "r", "headers": headers});
    world.pipe(request.to_string(), "pub --jsonl").exits(0);
    assert_eq!(replies.finish().exits(0).stdout, "kept 1 0\n\n");
}

#[test]
fn a_killed_restore_leaves_no_stream() {
    let world = World::local();
    // About a chunk and a half, so the kill comes with one stored and the next still being read.
    world.fill(75_000);
    world.ok("stream backup S saved");
    world.ok("stream rm S -f");
    // The archive comes through a pipe that stays open, so the restore cannot finish first.
    let (archive, whole) = (world.path("saved/stream.arc.s2"), world.path("whole"));
    fs::rename(&archive, &whole).unwrap();
    assert!(Command::new("mkfifo").arg(&archive).status().unwrap().success());
    let pipe = File::options().read(true).write(true).open(&archive).unwrap();
    let restoring = world.spawn("stream restore saved --trace");
    restoring.wait_for_stderr("deliver_subject");
    let feeding = Command::new("cat").arg(&whole).stdout(pipe.try_clone().unwrap()).spawn();
    assert_eq!(Process(feeding.unwrap()).wait(), Some(0));
    assert_eq!(restoring.stop(Signal::KILL).code, None);
    assert_eq!(world.json("stream ls"), json!([]));
    fs::rename(whole, archive).unwrap();
    world.ok("stream restore saved");
    assert_eq!(world.messages_in("S"), 75_000);
}
