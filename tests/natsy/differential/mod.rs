//! Plays the same random operations on natsy's broker and on nats-server, and compares every
//! reply, delivery, advisory and state. `docs/serving.md` lists the differences that are meant.
//!
//! `NATSY_DIFFERENTIAL_SEEDS=0..10000 cargo test --release differential -- --ignored --nocapture`
//! is the long run.

mod batches;
mod difference;
mod faults;
mod normal;
mod schedules;
mod script;

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use difference::Difference;
use rustix::process::Signal;
use script::{Operation, STREAMS, Script};
use serde_json::{Value, json};

use crate::serving::socket::{Delivery, Served, Socket};
use crate::support::{Server, World};

const OPERATIONS_PER_SEED: usize = 30;
/// nats-server does much in the background, so it gets this long to come to the same answer.
const SETTLING: Duration = Duration::from_secs(3);
/// The share of sequences that may end in a known fault of nats-server, or need a second try.
/// About 4% do, and up to 7% of a hundred.
const MOST_EXCUSED: f64 = 0.1;

struct Pair {
    world: World,
    /// Taken out only while it restarts.
    brokers: Option<(Served, Server)>,
    /// Ours, then the real one.
    sockets: [Socket; 2],
    /// Reply subjects of the deliveries so far, on each broker, by consumer.
    acks: BTreeMap<String, Vec<[String; 2]>>,
    reached: BTreeMap<&'static str, u64>,
    error_codes: BTreeSet<u64>,
    /// The kinds of operation in this sequence so far.
    played: Vec<&'static str>,
}

fn connect(brokers: &(Served, Server)) -> [Socket; 2] {
    [&brokers.0.address, &brokers.1.address].map(|address| {
        let mut socket = Socket::connect(address);
        for subject in [
            "inbox.reply",
            "inbox.batch.>",
            "push.c",
            "push.d",
            "push.e",
            "again.>",
            "$JS.EVENT.ADVISORY.STREAM.>",
            "$JS.EVENT.ADVISORY.CONSUMER.>",
        ] {
            socket.write(&format!("SUB {subject} {subject}"));
        }
        socket
    })
}

fn differ(what: &str, [ours, theirs]: [Value; 2]) -> Result<(), Box<Difference>> {
    Difference::find(what, &ours, &theirs).map_or(Ok(()), |found| Err(found.into()))
}

impl Pair {
    fn start() -> Self {
        let world = World::local();
        let brokers = (Served::start(&world, ""), Server::start(""));
        let (acks, reached, error_codes, played) = Default::default();
        Self {
            sockets: connect(&brokers),
            brokers: Some(brokers),
            world,
            acks,
            reached,
            error_codes,
            played,
        }
    }

    fn restart(&mut self) {
        let (ours, theirs) = self.brokers.take().unwrap();
        ours.running.stop(Signal::INT).exits(0);
        let brokers = (Served::start(&self.world, ""), theirs.restart());
        (self.sockets, self.brokers) = (connect(&brokers), Some(brokers));
    }

    /// Gives the fault of nats-server that ended the sequence early, if one did.
    fn play(&mut self, seed: u64) -> Result<Option<&'static str>, String> {
        let (mut script, mut history) = (Script::new(seed), Vec::new());
        let outcome = (0..OPERATIONS_PER_SEED).try_for_each(|step| {
            let (kind, operation) = script.next(step);
            *self.reached.entry(kind).or_default() += 1;
            self.played.push(kind);
            history.push(format!("  {operation:?}").replace("\\\"", "'"));
            self.apply(&operation, &mut history)
        });
        let outcome = outcome.map(|()| None).or_else(|difference| {
            let case =
                faults::Case { difference: &difference, played: &self.played, history: &history };
            let fault = case.explain(&mut self.sockets);
            fault.inspect(|fault| {
                println!("seed {seed}: {fault} ({:.200})", difference.to_string())
            });
            fault
                .map(Some)
                .ok_or_else(|| format!("seed {seed}: {difference}\n{}", history.join("\n")))
        });
        self.sockets.iter_mut().for_each(delete_streams);
        self.acks.clear();
        self.played.clear();
        outcome
    }

    fn apply(
        &mut self,
        operation: &Operation,
        history: &mut Vec<String>,
    ) -> Result<(), Box<Difference>> {
        match operation {
            Operation::Request { subject, headers, body } => {
                for socket in &mut self.sockets {
                    socket.publish(subject, "inbox.reply", headers, body);
                }
            }
            Operation::Batch(parts) => {
                for socket in &mut self.sockets {
                    for part in parts {
                        socket.publish(part.subject, &part.reply, &part.headers, &part.body);
                    }
                }
            }
            Operation::Pull { consumer, request } => {
                let inbox = format!("inbox.pull.{}", history.len());
                for socket in &mut self.sockets {
                    socket.write(&format!("SUB {inbox} pull"));
                    socket.publish(
                        &format!("$JS.API.CONSUMER.MSG.NEXT.{consumer}"),
                        &inbox,
                        "",
                        request,
                    );
                }
            }
            Operation::Ack { consumer, nth, body } => {
                let Some(acks) = self.acks.get(consumer) else { return Ok(()) };
                let subjects = &acks[acks.len() - 1 - nth % acks.len()];
                history.push(format!("    to {}", subjects[0]));
                for (socket, subject) in self.sockets.iter_mut().zip(subjects) {
                    socket.publish(subject, "inbox.reply", "", body);
                }
            }
            Operation::Restart => self.restart(),
        }
        // Should a refusal change something after all, the next comparison shows it.
        let compared = self
            .compare_messages()
            .and_then(|was_refused| if was_refused { Ok(()) } else { self.compare_state() });
        if matches!(operation, Operation::Pull { .. }) {
            self.sockets.iter_mut().for_each(|socket| assert!(socket.write("UNSUB pull")));
        }
        compared
    }

    /// natsy has sent all that it will by its second answer, so its count says how many to wait for.
    /// Gives whether the operation was refused.
    fn compare_messages(&mut self) -> Result<bool, Box<Difference>> {
        let [ours, theirs] = &mut self.sockets;
        for _ in 0..2 {
            ours.request("$JS.API.STREAM.NAMES", "", "");
        }
        let deadline = Instant::now() + SETTLING;
        let is_compared = |message: &&Delivery| normal::is_compared(message, &self.played);
        let count = |socket: &Socket| socket.unclaimed.iter().filter(is_compared).count();
        theirs.flush();
        while count(theirs) < count(ours) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_micros(200));
            theirs.flush();
        }
        let received = self.sockets.each_mut().map(|socket| {
            let mut received: Vec<Delivery> =
                socket.unclaimed.drain(..).filter(|message| is_compared(&message)).collect();
            received.sort_by_cached_key(normal::order);
            // With filters that overlap, nats-server announces a removal once for each.
            received.dedup_by(|a, b| {
                a.body.contains("was deleted") && normal::order(a) == normal::order(b)
            });
            received
        });
        for (ours, theirs) in received[0].iter().zip(&received[1]) {
            if let ["$JS", "ACK", stream, consumer, ..] =
                ours.reply.split('.').collect::<Vec<_>>()[..]
            {
                self.acks
                    .entry(format!("{stream}.{consumer}"))
                    .or_default()
                    .push([ours.reply.clone(), theirs.reply.clone()]);
            }
        }
        let is_refusal = |only: &Delivery| {
            only.body.contains(r#""error":"#) || only.headers.starts_with("NATS/1.0 503")
        };
        let was_refused = matches!(&received[0][..], [only] if is_refusal(only));
        let messages =
            received.map(|received| Value::from_iter(received.iter().map(normal::message)));
        self.error_codes.extend(
            messages[0]
                .as_array()
                .unwrap()
                .iter()
                .filter_map(|message| message["body"]["error"]["err_code"].as_u64()),
        );
        differ("messages", messages).map(|()| was_refused)
    }

    fn compare_state(&mut self) -> Result<(), Box<Difference>> {
        let (ours, deadline) = (state(&mut self.sockets[0]), Instant::now() + SETTLING);
        loop {
            match differ("state", [ours.clone(), state(&mut self.sockets[1])]) {
                Err(_) if Instant::now() < deadline => std::thread::sleep(Duration::from_millis(2)),
                outcome => return outcome,
            }
        }
    }
}

/// Also waits for the advisories of that, so that they do not turn up in the next sequence.
fn delete_streams(socket: &mut Socket) {
    for name in STREAMS.iter().rev() {
        if socket.request(&format!("$JS.API.STREAM.DELETE.{name}"), "", "")["success"] == true {
            let advisory = format!("$JS.EVENT.ADVISORY.STREAM.DELETED.{name}");
            let deadline = Instant::now() + SETTLING;
            while !socket.unclaimed.iter().any(|it| it.subject == advisory)
                && Instant::now() < deadline
            {
                socket.flush();
            }
        }
    }
    socket.request("$JS.API.INFO", "", "");
    socket.unclaimed.clear();
}

fn state(socket: &mut Socket) -> Value {
    let mut state = json!({});
    for name in STREAMS {
        let info = socket.request(
            &format!("$JS.API.STREAM.INFO.{name}"),
            "",
            r#"{"subjects_filter": ">", "deleted_details": true}"#,
        );
        if info["state"]["consumer_count"].as_u64() > Some(0) {
            state[format!("{name} consumers")] =
                socket.request(&format!("$JS.API.CONSUMER.LIST.{name}"), "", "");
        }
        let is_copy = name == "B" && info["state"]["messages"].as_u64() > Some(0);
        state[name] = info;
        if !is_copy {
            continue;
        }
        state[format!("{name} last")] = socket.request(
            &format!("$JS.API.STREAM.MSG.GET.{name}"),
            "",
            r#"{"last_by_subj": "*.>"}"#,
        );
    }
    normal::document(state)
}

#[test]
#[ignore = "needs nats-server"]
fn both_brokers_answer_alike() {
    let range = std::env::var("NATSY_DIFFERENTIAL_SEEDS").unwrap_or("0..100".into());
    let (first, end) = range.split_once("..").unwrap();
    let (mut pair, mut differences) = (Pair::start(), Vec::new());
    let seeds = first.parse().unwrap()..end.parse::<u64>().unwrap();
    let mut excused = BTreeMap::<_, Vec<u64>>::new();
    for seed in seeds.clone() {
        let outcome = pair.play(seed).or_else(|first| {
            println!("once, {}", first.lines().next().unwrap());
            pair.play(seed).map(|_| Some("a difference did not come again on a second try"))
        });
        match outcome {
            Ok(None) => {}
            Ok(Some(excuse)) => excused.entry(excuse).or_default().push(seed),
            Err(difference) => {
                println!("{difference}\n");
                differences.push(seed);
            }
        }
    }
    println!("operations: {:?}\nerror codes: {:?}", pair.reached, pair.error_codes);
    println!("excused: {excused:?}");
    assert_eq!(differences, [0; 0], "seeds on which the brokers differ");
    let (count, total) = (excused.values().flatten().count(), seeds.count());
    assert!(
        count as f64 <= total as f64 * MOST_EXCUSED,
        "{count} of {total} sequences were excused"
    );
    assert!(pair.error_codes.len() > 15, "the script no longer reaches the error paths");
}
