//! One client of a broker, with the disk and the time in its hands.

use std::io;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::broker::limits::SECOND;
use crate::broker::stream::Stream;
use crate::broker::{Broker, ClientId, Host, Pressure, Privilege, Role};
use crate::protocol::api::AckSubject;
use crate::protocol::wire::headers::Builder;
use crate::protocol::wire::{ClientOp, Connect, Message};
use crate::store::simulated::SimulatedDisk;
use crate::store::{Disk, Log, Store};

pub const START: i64 = 1_800_000_000 * SECOND;
/// Small enough that a few dozen messages cause checkpoints and compaction.
const SEGMENT_SIZE: u32 = 2048;

#[derive(Debug, Clone, Default)]
pub struct Received {
    pub subject: String,
    pub reply: String,
    pub headers: String,
    pub body: String,
    /// The body, even if it is not text.
    pub bytes: Vec<u8>,
}

impl Received {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_default()
    }

    pub fn delivery(&self) -> Option<AckSubject<'_>> {
        AckSubject::parse(&self.reply)
    }
}

pub struct Rig {
    pub broker: Broker,
    pub disk: Arc<SimulatedDisk>,
    pub now: i64,
    pub client: ClientId,
}

pub fn new_disk() -> Arc<SimulatedDisk> {
    let disk = Arc::new(SimulatedDisk::new());
    disk.create_folder(Path::new("/store")).unwrap();
    disk
}

impl Rig {
    pub fn new() -> Self {
        Self::open(new_disk(), START).unwrap()
    }

    pub fn open(disk: Arc<SimulatedDisk>, now: i64) -> io::Result<Self> {
        Self::open_after_boot(disk, now, "first boot")
    }

    pub fn open_after_boot(disk: Arc<SimulatedDisk>, now: i64, boot: &str) -> io::Result<Self> {
        Self::open_as(Role::Command, disk, now, boot)
    }

    pub fn open_as(role: Role, disk: Arc<SimulatedDisk>, now: i64, boot: &str) -> io::Result<Self> {
        Self::open_with_segment_size(role, disk, now, boot, SEGMENT_SIZE)
    }

    pub fn open_with_segment_size(
        role: Role,
        disk: Arc<SimulatedDisk>,
        now: i64,
        boot: &str,
        size: u32,
    ) -> io::Result<Self> {
        let store = Store::open(disk.clone(), Path::new("/store"))?.with_segment_size(size);
        let host = Host {
            role,
            name: "natsy".into(),
            account: Default::default(),
            domain: None,
            boot: boot.into(),
            identity: Value::Null,
            seed: now as u64,
        };
        let mut rig =
            Self { broker: Broker::open(store, host, now)?, disk, now, client: Default::default() };
        rig.connect();
        Ok(rig)
    }

    /// Connects another client, which the rig then speaks for.
    pub fn connect(&mut self) {
        let (yes, no) = (Some(true), Some(false));
        let connect = Connect {
            verbose: no,
            pedantic: no,
            echo: no,
            headers: yes,
            no_responders: yes,
            ..Connect::default()
        };
        self.client = self.broker.router().connect(connect, Privilege::Owner.into());
        self.subscribe("inbox.>");
    }

    /// Closes the broker, and opens another when `pause` has passed.
    pub fn restart_after(mut self, pause: i64) -> Self {
        self.broker.close().unwrap();
        Self::open(self.disk, self.now + pause).unwrap()
    }

    /// Closes the broker, and opens another in a new role.
    pub fn restart_as(mut self, role: Role) -> Self {
        self.broker.close().unwrap();
        Self::open_as(role, self.disk, self.now + 1, "first boot").unwrap()
    }

    pub fn receive(&mut self, op: ClientOp) {
        self.broker.receive(self.client, op, &mut Pressure::default());
    }

    pub fn subscribe(&mut self, subject: &str) {
        self.subscribe_in(subject, "");
    }

    pub fn subscribe_in(&mut self, subject: &str, queue: &str) {
        self.receive(ClientOp::Subscribe { subject, queue, sid: subject });
    }

    pub fn send(&mut self, subject: &str, reply: &str, fields: &[(&str, &str)], body: &str) {
        let headers = fields
            .iter()
            .fold(Builder::new(), |block, (name, value)| block.with(name, value))
            .finish();
        self.send_raw(Message { subject, reply, headers: &headers, body: body.as_bytes() });
    }

    pub fn send_raw(&mut self, message: Message) {
        self.receive(ClientOp::Publish(message));
    }

    /// Lets the broker do all that it can at this instant, and gives what it sent.
    pub fn run(&mut self) -> Vec<Received> {
        let mut received = Vec::new();
        for _ in 0..1000 {
            self.broker.poll();
            received.extend(self.take());
            match self.broker.begin_commit() {
                Some(batch) => self.broker.end_commit(batch.run()),
                None if self.broker.deadline().is_none_or(|due| due > self.now) => return received,
                None => {}
            }
        }
        panic!("the broker never comes to rest");
    }

    /// Moves the clock, stopping only at the deadlines that the broker asks for.
    pub fn wait(&mut self, duration: i64) -> Vec<Received> {
        let (end, mut received) = (self.now + duration, self.run());
        while self.now < end {
            let deadline = self.broker.poll().unwrap_or(i64::MAX);
            self.now = deadline.clamp(self.now + 1, end);
            self.broker.start_turn(self.now);
            if deadline <= end {
                received.extend(self.run());
            }
        }
        received
    }

    pub fn take(&mut self) -> Vec<Received> {
        let router = self.broker.router();
        let bytes = router.outbox(self.client).unwrap().unsent().to_vec();
        router.mark_sent(self.client, bytes.len());
        router.take_woken_clients().for_each(drop);
        let (mut rest, mut received) = (&bytes[..], Vec::new());
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        while let Some(end) = memchr::memmem::find(rest, b"\r\n") {
            let line = text(&rest[..end]);
            let mut words: Vec<&str> = line.split(' ').collect();
            rest = &rest[end + 2..];
            if words[0].ends_with("MSG") {
                let total: usize = words.pop().unwrap().parse().unwrap();
                let split =
                    if words[0] == "HMSG" { words.pop().unwrap().parse().unwrap() } else { 0 };
                let (subject, reply) =
                    (words[1].into(), words.get(3).copied().unwrap_or_default().into());
                received.push(Received {
                    subject,
                    reply,
                    headers: text(&rest[..split]),
                    body: text(&rest[split..total]),
                    bytes: rest[split..total].into(),
                });
                assert_eq!(&rest[total..total + 2], b"\r\n");
                rest = &rest[total + 2..];
            }
        }
        received
    }

    pub fn ask(&mut self, subject: &str, fields: &[(&str, &str)], body: &str) -> Value {
        self.send(subject, "inbox.answer", fields, body);
        self.run()
            .iter()
            .find(|message| message.subject == "inbox.answer")
            .expect("an answer")
            .json()
    }

    /// An API request that must succeed.
    pub fn api(&mut self, path: &str, body: Value) -> Value {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let answer = self.ask(&format!("$JS.API.{path}"), &[], &body);
        assert!(answer["error"].is_null(), "{path}: {answer}");
        answer
    }

    pub fn add_stream(&mut self, config: Value) {
        self.api(&format!("STREAM.CREATE.{}", config["name"].as_str().unwrap()), config);
    }

    /// A durable consumer with explicit acks, unless `settings` say otherwise.
    pub fn add_consumer(&mut self, stream: &str, name: &str, settings: Value) {
        let mut config = json!({"durable_name": name, "ack_policy": "explicit"});
        crate::protocol::api::merge(&mut config, settings);
        self.api(
            &format!("CONSUMER.CREATE.{stream}.{name}"),
            json!({"stream_name": stream, "config": config}),
        );
    }

    pub fn publish(&mut self, subject: &str, body: &str) -> u64 {
        let ack = self.ask(subject, &[], body);
        assert!(ack["error"].is_null(), "{ack}");
        ack["seq"].as_u64().unwrap()
    }

    pub fn pull(&mut self, names: &str, request: Value) {
        self.send(
            &format!("$JS.API.CONSUMER.MSG.NEXT.{names}"),
            "inbox.pull",
            &[],
            &request.to_string(),
        );
    }

    /// What the consumer `STREAM.NAME` has right now, up to `batch` messages.
    pub fn fetch(&mut self, names: &str, batch: u64) -> Vec<Received> {
        self.pull(names, json!({"batch": batch, "no_wait": true}));
        self.run().into_iter().filter(|message| message.delivery().is_some()).collect()
    }

    pub fn state(&mut self, stream: &str) -> Value {
        self.api(&format!("STREAM.INFO.{stream}"), Value::Null)["state"].take()
    }

    pub fn stream(&mut self, name: &str) -> &mut Stream {
        let key = self.broker.streams.find(name).unwrap();
        self.broker.stream(key).unwrap().0
    }

    pub fn log(&mut self, stream: &str) -> &mut Log {
        &mut self.stream(stream).log
    }

    /// The sequence and body of every message in a stream.
    pub fn contents(&mut self, stream: &str) -> Vec<(u64, String)> {
        let (log, mut found, mut from) = (self.log(stream), Vec::new(), 0);
        while let Some(seq) = log.next(from, &[]) {
            found.extend(
                log.read(seq).map(|message| (seq, String::from_utf8_lossy(message.body).into())),
            );
            from = seq + 1;
        }
        found
    }

    pub fn bodies(&mut self, stream: &str) -> Vec<String> {
        self.contents(stream).into_iter().map(|(_, body)| body).collect()
    }

    /// Runs `store verify` on a stream, and gives the damage that it reports.
    pub fn verify(&mut self, stream: &str, repair: bool) -> Vec<Value> {
        let mut from = json!(0);
        loop {
            let mut step = self.ask(
                &format!("$NATSY.STORE.VERIFY.{stream}"),
                &[],
                &json!({"from": from, "repair": repair}).to_string(),
            );
            from = step["next"].take();
            if from.is_null() {
                return step["damage"].as_array().unwrap_or_else(|| panic!("{step}")).clone();
            }
        }
    }
}
