//! Power loss, kills, a full disk and I/O errors at any disk operation, checked against what was acknowledged.
//!
//! `NATSY_CRASH_SEEDS=4000 cargo test --release crash` runs 100,000 crash points.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::rig::{Received, Rig};
use crate::broker::limits::SECOND;
use crate::store::simulated::Faults;

const CRASHES_PER_SEED: usize = 25;
/// LOG has a consumer and deletes. JOBS is a work queue. KEYS keeps a message per subject, and
/// HISTORY sources it. COPY mirrors LOG.
const STREAMS: [&str; 3] = ["LOG", "JOBS", "KEYS"];

/// Random requests, and what their answers promise.
pub trait Workload: Default {
    fn set_up(rig: &mut Rig);
    fn act(&mut self, rig: &mut Rig, rng: &mut SmallRng);
    fn observe(&mut self, received: Vec<Received>);
    /// What was not answered never will be.
    fn note_crash(&mut self);
    /// Checks a broker that has just recovered.
    fn check(&self, rig: &mut Rig, rng: &mut SmallRng);
}

/// What a request will have made true, once it is answered.
enum Claim {
    Stored { stream: usize, subject: String, body: String },
    Deleted(Vec<u64>),
    Acked { stream: usize, seq: u64 },
    SpareExists(bool),
}

#[derive(Default)]
struct Model {
    /// Acknowledged, by stream: subject and body.
    stored: [BTreeMap<u64, (String, String)>; 3],
    /// Asked to go, or to be acknowledged by the consumer; then confirmed.
    deleting: BTreeSet<u64>,
    deleted: BTreeSet<u64>,
    acking: [BTreeSet<u64>; 2],
    acked: [BTreeSet<u64>; 2],
    /// Seen by a consumer, which must only ever see what is synced.
    delivered: [BTreeMap<u64, String>; 2],
    /// Unknown while a request about it is unanswered.
    spare_exists: Option<bool>,
    open: HashMap<String, Claim>,
    to_ack: Vec<(usize, u64, String)>,
    requests: u64,
}

impl Model {
    fn request(
        &mut self,
        rig: &mut Rig,
        subject: &str,
        fields: &[(&str, &str)],
        body: &str,
        claim: Claim,
    ) {
        self.requests += 1;
        let reply = format!("inbox.{}", self.requests);
        rig.send(subject, &reply, fields, body);
        self.open.insert(reply, claim);
    }
}

impl Workload for Model {
    fn set_up(rig: &mut Rig) {
        let day = 86_400 * SECOND;
        rig.add_stream(json!({"name": "LOG", "subjects": ["LOG.*"], "duplicate_window": day}));
        rig.add_stream(json!({"name": "JOBS", "subjects": ["JOBS.*"], "duplicate_window": day, "retention": "workqueue"}));
        rig.add_stream(json!({"name": "KEYS", "subjects": ["KEYS.*"], "duplicate_window": day, "max_msgs_per_subject": 1}));
        rig.add_stream(json!({"name": "HISTORY", "sources": [{"name": "KEYS"}]}));
        rig.add_stream(json!({"name": "COPY", "mirror": {"name": "LOG"}}));
        STREAMS[..2]
            .iter()
            .for_each(|stream| rig.add_consumer(stream, "reader", json!({"ack_wait": 2 * SECOND})));
    }

    fn note_crash(&mut self) {
        self.open.clear();
    }

    fn act(&mut self, rig: &mut Rig, rng: &mut SmallRng) {
        let stream = rng.random_range(..STREAMS.len());
        match rng.random_range(0..100) {
            0..55 => {
                let subject = format!("{}.{}", STREAMS[stream], rng.random_range(0..4));
                let body = format!("{}-{}", self.requests, "x".repeat(rng.random_range(0..120)));
                let claim = Claim::Stored { stream, subject: subject.clone(), body: body.clone() };
                self.request(rig, &subject, &[("Nats-Msg-Id", &body)], &body, claim);
            }
            55..65 => rig.pull(
                &format!("{}.reader", STREAMS[stream % 2]),
                json!({"batch": 4, "no_wait": true}),
            ),
            65..88 if !self.to_ack.is_empty() => {
                let (stream, seq, subject) =
                    self.to_ack.swap_remove(rng.random_range(..self.to_ack.len()));
                self.acking[stream].insert(seq);
                self.request(rig, &subject, &[], "", Claim::Acked { stream, seq });
            }
            88..96 => {
                let Some(&seq) = self.stored[0].keys().choose(rng) else { return };
                let (path, body, doomed) = match rng.random_bool(0.9) {
                    true => (
                        "MSG.DELETE",
                        json!({"seq": seq, "no_erase": rng.random_bool(0.8)}),
                        vec![seq],
                    ),
                    false => ("PURGE", json!({"seq": seq}), (1..seq).collect()),
                };
                self.deleting.extend(&doomed);
                self.request(
                    rig,
                    &format!("$JS.API.STREAM.{path}.LOG"),
                    &[],
                    &body.to_string(),
                    Claim::Deleted(doomed),
                );
            }
            96.. if !self.open.values().any(|claim| matches!(claim, Claim::SpareExists(_))) => {
                let creates = self.spare_exists.take() != Some(true);
                let (verb, body) =
                    if creates { ("CREATE", r#"{"name":"SPARE"}"#) } else { ("DELETE", "") };
                self.request(
                    rig,
                    &format!("$JS.API.STREAM.{verb}.SPARE"),
                    &[],
                    body,
                    Claim::SpareExists(creates),
                );
            }
            _ => {}
        }
    }

    fn observe(&mut self, received: Vec<Received>) {
        for message in received {
            if let Some(delivery) = message.delivery() {
                let (stream, seq) = (usize::from(delivery.stream == "JOBS"), delivery.stream_seq);
                let earlier = self.delivered[stream].insert(seq, message.body.clone());
                assert!(
                    earlier.is_none_or(|body| body == message.body),
                    "sequence {seq} was reused"
                );
                self.to_ack.push((stream, seq, message.reply.clone()));
            }
            let (claim, answer) = (self.open.remove(&message.subject), message.json());
            match claim.filter(|_| answer["error"].is_null() && message.headers.is_empty()) {
                Some(Claim::Stored { stream, subject, body }) => {
                    let seq = answer["seq"].as_u64().unwrap();
                    assert!(
                        self.stored[stream].keys().all(|old| *old < seq),
                        "sequence {seq} was reused"
                    );
                    self.stored[stream].insert(seq, (subject, body));
                }
                Some(Claim::Deleted(seqs)) => self.deleted.extend(seqs),
                Some(Claim::Acked { stream, seq }) => drop(self.acked[stream].insert(seq)),
                Some(Claim::SpareExists(exists)) => self.spare_exists = Some(exists),
                None => {}
            }
        }
    }

    fn check(&self, rig: &mut Rig, rng: &mut SmallRng) {
        let names = ["LOG", "JOBS", "KEYS", "HISTORY", "COPY"];
        for name in names.iter() {
            rig.log(name);
        }
        rig.run();
        let [log, jobs, keys, history, copy] =
            names.map(|name| BTreeMap::from_iter(rig.contents(name)));
        for (stream, held, leaving, gone) in
            [(0, &log, &self.deleting, &self.deleted), (1, &jobs, &self.acking[1], &self.acked[1])]
        {
            let known = self.stored[stream]
                .iter()
                .map(|(seq, (_, body))| (seq, body))
                .chain(&self.delivered[stream]);
            for (seq, body) in known.filter(|(seq, _)| !leaving.contains(seq)) {
                assert_eq!(held.get(seq), Some(body), "{} lost message {seq}", STREAMS[stream]);
            }
            assert!(
                gone.iter().all(|seq| !held.contains_key(seq)),
                "a deleted message is back in {}",
                STREAMS[stream]
            );
            let reader = rig.stream(STREAMS[stream]).consumer("reader").unwrap().0.cursor();
            let is_owed =
                |seq: &u64| *seq >= reader.progress.next_seq || reader.pending().contains_key(seq);
            assert!(!self.acked[stream].iter().any(is_owed), "a confirmed ack is forgotten");
            assert!(
                held.keys().all(|seq| is_owed(seq) || self.acking[stream].contains(seq)),
                "a message is skipped"
            );
        }
        for (seq, (subject, body)) in &self.stored[2] {
            let newest = rig.log("KEYS").subject_state(subject).expect("a key is lost").last;
            assert!(newest > *seq || keys[seq] == *body, "KEYS lost message {seq}");
        }
        let copied = BTreeSet::from_iter(history.values());
        assert_eq!(copied.len(), history.len(), "a message was sourced twice");
        assert!(
            self.stored[2]
                .values()
                .map(|(_, body)| body)
                .chain(keys.values())
                .all(|body| copied.contains(body)),
            "a source missed one"
        );
        let mut mirrored = self.stored[0].iter().map(|(seq, (_, body))| (seq, body)).chain(&log);
        assert!(mirrored.all(|(seq, body)| copy.get(seq) == Some(body)), "the mirror differs");
        assert!(
            self.spare_exists
                .is_none_or(|exists| exists == rig.broker.streams.find("SPARE").is_some())
        );
        for (name, stored) in STREAMS.iter().zip(&self.stored) {
            if let Some((seq, (subject, body))) = stored.iter().choose(rng) {
                assert_eq!(
                    rig.ask(subject, &[("Nats-Msg-Id", body)], ""),
                    json!({"stream": name, "seq": seq, "duplicate": true})
                );
            }
        }
        names.iter().for_each(|name| assert_eq!(rig.verify(name, false), Vec::<Value>::new()));
        assert_eq!(rig.broker.take_log(), Vec::<String>::new(), "a crash was taken for damage");
    }
}

/// Works until the disk stops, with requests arriving during commits too.
fn work(model: &mut impl Workload, rig: &mut Rig, rng: &mut SmallRng) {
    for _ in 0..60 {
        (0..rng.random_range(0..6)).for_each(|_| model.act(rig, rng));
        rig.now += rng.random_range(0..SECOND / 10);
        rig.broker.start_turn(rig.now);
        rig.broker.poll();
        if let Some(batch) = rig.broker.begin_commit() {
            (0..rng.random_range(0..3)).for_each(|_| model.act(rig, rng));
            rig.broker.poll();
            rig.broker.end_commit(batch.run());
        }
        model.observe(rig.take());
        if rig.disk.has_stopped() {
            return;
        }
    }
    let _ = rig.broker.close();
    model.observe(rig.take());
}

pub fn survive_crashes<W: Workload>(seed: u64, skips_sync: Option<fn(&Path) -> bool>) {
    let (rng, mut model, mut rig) = (&mut SmallRng::seed_from_u64(seed), W::default(), Rig::new());
    W::set_up(&mut rig);
    let (disk, mut now) = (rig.disk, rig.now);
    for _ in 0..CRASHES_PER_SEED {
        // Some stop early enough to land in recovery.
        let horizon = if rng.random_bool(0.3) { 120 } else { 500 };
        let error_after = rng.random_bool(0.3).then(|| rng.random_range(..horizon));
        disk.set_faults(Faults {
            stop_after: Some(rng.random_range(..horizon)),
            error_after,
            capacity: rng.random_bool(0.2).then(|| disk.used() + rng.random_range(..2000_usize)),
            skips_sync,
        });
        if let Ok(mut rig) = Rig::open(disk.clone(), now) {
            work(&mut model, &mut rig, rng);
            now = rig.now;
        }
        model.note_crash();
        disk.set_faults(Faults::default());
        // Otherwise only the process died, and the page cache lives on until a later power loss.
        if rng.random_bool(0.7) {
            disk.lose_power(rng);
        }
        // Checking recovers the store, so it gets a copy: the next broker must recover it itself.
        model.check(&mut Rig::open(disk.copy().into(), now).unwrap(), rng);
    }
}

#[test]
fn nothing_acknowledged_is_lost_in_a_crash() {
    for seed in super::seeds("NATSY_CRASH_SEEDS", 30) {
        assert!(
            std::panic::catch_unwind(|| survive_crashes::<Model>(seed, None)).is_ok(),
            "seed {seed}"
        );
    }
}

#[test]
fn the_model_notices_each_kind_of_missing_sync() {
    type Picks = fn(&Path) -> bool;
    let omissions: [(&str, Picks); 8] = [
        ("log", |path| path.to_string_lossy().ends_with("-0.log")),
        ("compacted log", |path| path.to_string_lossy().ends_with("-1.log")),
        ("checkpoint", |path| path.to_string_lossy().contains("/state.")),
        ("id table", |path| path.to_string_lossy().ends_with(".ids")),
        ("index", |path| path.to_string_lossy().ends_with(".index")),
        ("subject table", |path| path.to_string_lossy().ends_with(".subjects")),
        ("journal", |path| path.to_string_lossy().contains("/journal-")),
        ("folder", |path| {
            path.extension().is_none() && !path.to_string_lossy().contains("journal")
        }),
    ];
    for (what, skips) in omissions {
        let fails = |seed| {
            std::panic::catch_unwind(|| survive_crashes::<Model>(seed, Some(skips))).is_err()
        };
        assert!((0..20).any(fails), "the test passes without the {what} sync");
    }
}
