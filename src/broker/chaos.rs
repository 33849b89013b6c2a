//! Failures that NATS allows, made to happen on purpose.
//!
//! A choice follows from the seed and from what it is about, so that the same messages are hit in
//! every run, in whatever order they come.

use std::hash::{BuildHasher, Hash};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use foldhash::quality::FixedState;

use super::Broker;
use super::limits::{SECOND, STEPS_PER_TURN};
use super::registry::Registry;
use crate::protocol::api::PubAck;
use crate::protocol::wire::Message;

/// After connections are cut, clients get this long to come back and get something done. Most
/// libraries wait two seconds between attempts.
const CALM: i64 = 3 * SECOND;
const LONGEST_DELAY: Duration = Duration::from_millis(200);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fault {
    Redeliver,
    LoseAcks,
    Disconnect,
    Delay,
    Restart,
}

/// What only the server can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Disruption {
    Delay(Duration),
    Disconnect,
    Restart,
}

/// How often each fault has happened.
#[derive(Clone, Default)]
pub struct FaultCounts(Arc<[AtomicU64; 5]>);

impl FaultCounts {
    pub fn of(&self, fault: Fault) -> u64 {
        self.0[fault as usize].load(Ordering::Relaxed)
    }
}

pub struct Chaos {
    faults: Vec<Fault>,
    rate: f64,
    hasher: FixedState,
    pub counts: FaultCounts,
    /// How many messages could have led to a cut, and how many bursts to a delay.
    messages: u64,
    bursts: u64,
    /// The real time of the last burst: frames that were read together are handled at one time.
    last_burst: i64,
    calm_until: i64,
}

impl Chaos {
    /// `rate` is the chance of each of the `faults`, from 0 to 1.
    pub fn new(faults: Vec<Fault>, rate: f64, seed: u64) -> Self {
        let (counts, messages, bursts, last_burst, calm_until) = Default::default();
        let hasher = FixedState::with_seed(seed);
        Self { faults, rate, hasher, counts, messages, bursts, last_burst, calm_until }
    }

    /// From 0 up to 1.
    fn draw(&self, about: impl Hash) -> f64 {
        (self.hasher.hash_one(about) >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Decides whether `fault` happens to what `about` names, and counts it if so.
    pub(super) fn strikes(&self, fault: Fault, about: impl Hash) -> bool {
        let strikes = self.faults.contains(&fault) && self.draw((fault, about)) < self.rate;
        self.counts.0[fault as usize].fetch_add(strikes.into(), Ordering::Relaxed);
        strikes
    }

    /// Whether a publisher is not to get this answer. One that says "duplicate" always arrives, so
    /// that sending again gets somewhere at any rate.
    pub(super) fn loses(&self, answer: &Message) -> bool {
        serde_json::from_slice::<PubAck>(answer.body).is_ok_and(|ack| {
            let is_stored = ack.error.is_none() && !ack.duplicate && !ack.stream.is_empty();
            is_stored && self.strikes(Fault::LoseAcks, (&ack.stream, ack.seq))
        })
    }

    fn disrupt(&mut self, now: i64) -> Option<Disruption> {
        if now >= self.calm_until {
            self.messages += 1;
            let mut cuts = [
                (Fault::Restart, Disruption::Restart),
                (Fault::Disconnect, Disruption::Disconnect),
            ];
            // They take turns, or at a high rate the second would never get one.
            cuts.rotate_left(self.messages as usize % 2);
            let cut = cuts.into_iter().find(|(fault, _)| self.strikes(*fault, self.messages));
            if let Some((_, cut)) = cut {
                self.calm_until = now + CALM;
                return Some(cut);
            }
        }
        if std::mem::replace(&mut self.last_burst, now) == now {
            return None;
        }
        self.bursts += 1;
        let delay = || Disruption::Delay(LONGEST_DELAY.mul_f64(self.draw(self.bursts)));
        self.strikes(Fault::Delay, self.bursts).then(delay)
    }
}

impl Broker {
    /// Makes it a throw-away broker, whose clock can be moved.
    pub fn make_scratch(&mut self, chaos: Option<Chaos>) {
        self.context.clock.is_movable = true;
        self.context.chaos = chaos.map(Box::new);
    }

    pub fn has_chaos(&self) -> bool {
        self.context.chaos.is_some()
    }

    /// What is to go wrong once the broker has taken this message, which then ends the turn. Requests
    /// that manage streams or the clock are spared, since they are how a test sets itself up.
    #[cold]
    pub fn disrupt(&mut self, message: &Message) -> Option<Disruption> {
        let (subject, cx) = (message.subject, &mut self.context);
        let is_traffic = match subject.strip_prefix("$JS.") {
            Some(path) => path.starts_with("ACK.") || path.contains("API.CONSUMER.MSG.NEXT."),
            None => !subject.starts_with("$NATSY.") && !subject.starts_with("$SYS."),
        };
        let chaos = cx.chaos.as_mut().filter(|_| is_traffic && !cx.clock.is_jumping())?;
        chaos.disrupt(cx.clock.real_now).inspect(|_| cx.turn.spend(STEPS_PER_TURN))
    }

    /// Closes the store and reads it again. What is kept in memory stays, as it would with replicas.
    /// No client may be connected, and no commit running.
    pub fn restart(&mut self) -> io::Result<()> {
        self.streams.stop_opening();
        self.flush(false)?;
        self.flush(true)?;
        self.for_each_consumer(|consumer, cx| consumer.detach(cx));
        self.backups = Default::default();
        self.streams = Registry::read(self.streams.store().reopen()?, &mut self.context)?;
        Ok(())
    }
}
