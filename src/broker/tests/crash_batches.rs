//! The crashes of [`super::crash`], under batches, counters and a source with its own consumer.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::rngs::SmallRng;
use serde_json::{Value, json};

use super::crash::{Workload, survive_crashes};
use super::rig::{Received, Rig};
use super::source_consumers::{add_source_consumer, through};

/// PARTS takes both kinds of batch. COUNT has counters, which TOTAL sources. QUEUE is a work queue
/// that RELAY empties.
#[derive(Default)]
struct Model {
    next_id: u64,
    /// The open batches: each one's id, and the last of its messages that was sent.
    atomic: [Option<(u64, u64)>; 2],
    fast: Option<(u64, u64)>,
    /// For each batch, how many of its messages are promised.
    promised: BTreeMap<String, u64>,
    hits_sent: i64,
    hits_promised: i64,
    jobs_promised: BTreeSet<String>,
}

fn length_of_atomic(id: u64) -> u64 {
    2 + id % 7
}

impl Model {
    fn new_id(&mut self) -> u64 {
        self.next_id += 1;
        self.next_id
    }

    fn add_to_atomic(&mut self, rig: &mut Rig, which: usize) {
        let (id, last) = self.atomic[which].unwrap_or_else(|| (self.new_id(), 0));
        let commits = last + 1 == length_of_atomic(id);
        self.atomic[which] = (!commits).then_some((id, last + 1));
        let body = format!("a{id} {} {}", last + 1, "x".repeat(id as usize % 150));
        let commit = if commits { "1" } else { "" };
        super::batches::send_atomic(rig, "PARTS", &format!("a{id}"), last + 1, commit, &body);
    }

    fn add_to_fast(&mut self, rig: &mut Rig, commits: bool) {
        let (id, last) = self.fast.unwrap_or_else(|| (self.new_id(), 0));
        self.fast = (!commits).then_some((id, last + 1));
        let operation = if commits { 2 } else { last.min(1) };
        let reply = format!("inbox.f{id}.3.fail.{}.{operation}.$FI", last + 1);
        rig.send("PARTS", &reply, &[], &format!("f{id} {} ", last + 1));
    }

    /// Moves an amount between two counters, whose sum stays 0.
    fn transfer(&mut self, rig: &mut Rig) {
        let id = self.new_id().to_string();
        let batch = |seq| [("Nats-Batch-Id", id.as_str()), ("Nats-Batch-Sequence", seq)];
        let (debit, credit) = (format!("-{id}"), [("Nats-Incr", &*id), ("Nats-Batch-Commit", "1")]);
        rig.send("COUNT.from", "", &[&batch("1")[..], &[("Nats-Incr", &debit)]].concat(), "");
        rig.send("COUNT.to", "", &[batch("2"), credit].concat(), "");
    }
}

fn value_of(rig: &mut Rig, stream: &str, subject: &str) -> i64 {
    let log = rig.log(stream);
    let Some(state) = log.subject_state(subject) else { return 0 };
    let body: Value = serde_json::from_slice(log.read(state.last).unwrap().body).unwrap();
    body["val"].as_str().unwrap().parse().unwrap()
}

impl Workload for Model {
    fn set_up(rig: &mut Rig) {
        rig.add_stream(json!({"name": "PARTS", "allow_atomic": true, "allow_batched": true}));
        rig.add_stream(json!({"name": "COUNT", "subjects": ["COUNT.*"], "allow_msg_counter": true, "allow_atomic": true, "max_msgs_per_subject": 1}));
        rig.add_stream(json!({"name": "TOTAL", "sources": [{"name": "COUNT"}], "allow_msg_counter": true, "max_msgs_per_subject": 1}));
        rig.add_stream(json!({"name": "QUEUE", "retention": "workqueue"}));
        add_source_consumer(rig, "QUEUE", "relay", json!({}));
        rig.add_stream(json!({"name": "RELAY", "sources": [through("QUEUE", "relay")]}));
    }

    fn act(&mut self, rig: &mut Rig, rng: &mut SmallRng) {
        match rng.random_range(0..10) {
            choice @ 0..4 => self.add_to_atomic(rig, choice % 2),
            4..6 => self.add_to_fast(rig, rng.random_bool(0.1)),
            6 => self.transfer(rig),
            7 => {
                self.hits_sent += 1;
                rig.send("COUNT.hits", "inbox.hits", &[("Nats-Incr", "+1")], "");
            }
            _ => {
                let job = self.new_id().to_string();
                rig.send("QUEUE", &format!("inbox.job.{job}"), &[], &job);
            }
        }
    }

    fn observe(&mut self, received: Vec<Received>) {
        for message in received {
            let (answer, name) = (message.json(), message.subject.split('.').nth(1).unwrap());
            if let Some(id) = answer["batch"].as_str() {
                self.promised.insert(id.into(), answer["count"].as_u64().unwrap());
            } else if answer["type"] == "ack" {
                self.promised.insert(name.into(), answer["seq"].as_u64().unwrap());
            } else if let Some(total) = answer["val"].as_str() {
                let before = std::mem::replace(&mut self.hits_promised, total.parse().unwrap());
                assert!(self.hits_promised > before, "a counter went back");
            } else if answer["stream"] == "QUEUE" && answer["error"].is_null() {
                self.jobs_promised.insert(message.subject["inbox.job.".len()..].into());
            }
        }
    }

    /// Its open batches go on, and must be refused.
    fn note_crash(&mut self) {}

    fn check(&self, rig: &mut Rig, _: &mut SmallRng) {
        let mut lengths = BTreeMap::<String, u64>::new();
        let mut previous = String::new();
        for body in rig.bodies("PARTS") {
            let [id, seq, _] = body.split(' ').collect::<Vec<_>>()[..] else { panic!("{body}") };
            let length = lengths.entry(id.into()).or_default();
            *length += 1;
            assert_eq!(seq, length.to_string(), "batch {id} has a gap");
            assert!(id.starts_with('f') || seq == "1" || previous == id, "batch {id} is split");
            previous = id.into();
        }
        for (id, length) in &lengths {
            let whole = id.strip_prefix('a').map(|id| length_of_atomic(id.parse().unwrap()));
            assert!(whole.is_none_or(|whole| whole == *length), "part of batch {id} is stored");
        }
        for (id, count) in &self.promised {
            assert!(lengths.get(id).unwrap_or(&0) >= count, "batch {id} lost a message");
        }
        // Opening them lets them finish copying.
        ["TOTAL", "RELAY"].into_iter().for_each(|name| _ = rig.log(name));
        rig.run();
        let counters = ["COUNT.hits", "COUNT.from", "COUNT.to"];
        let [hits, from, to] = counters.map(|subject| value_of(rig, "COUNT", subject));
        assert!((self.hits_promised..=self.hits_sent).contains(&hits), "a counter is wrong");
        assert_eq!(from + to, 0, "half of a transfer is stored");
        assert_eq!(counters.map(|subject| value_of(rig, "TOTAL", subject)), [hits, from, to]);

        let relayed = rig.bodies("RELAY");
        let distinct = BTreeSet::from_iter(relayed.iter().cloned());
        assert_eq!(distinct.len(), relayed.len(), "a job was relayed twice");
        assert!(distinct.is_superset(&self.jobs_promised), "a job was lost");
        assert_eq!(rig.bodies("QUEUE"), [""; 0], "a relayed job is still in its queue");
    }
}

#[test]
fn a_crash_leaves_batches_whole_and_counters_and_relayed_jobs_exact() {
    for seed in super::seeds("NATSY_CRASH_SEEDS", 10) {
        let run = || survive_crashes::<Model>(seed, None);
        assert!(std::panic::catch_unwind(run).is_ok(), "seed {seed}");
    }
}
