//! The broker as a state machine. It is handed frames and the time, and gives back bytes to write,
//! commits to run and its next deadline. It has no sockets, threads or clock.

mod bus;
mod catalogue;
mod commit;
mod consumer;
mod dispatch;
mod follow;
mod go_duration;
mod handlers;
mod held;
pub mod limits;
mod refusal;
mod router;
mod stream;
#[cfg(test)]
mod tests;

use std::io;

use bus::Bus;
use catalogue::Catalogue;
pub use commit::BatchOutcome;
pub use router::ClientId;
use router::Router;
use serde_json::Value;

use crate::protocol::api::{self, Storage};
use crate::protocol::wire::{self, ClientOp, Message};
use crate::store::Store;

/// The nats-server whose behaviour the broker matches. Clients choose features by it.
pub const SERVER_VERSION: &str = "2.11.0";
pub const API_LEVEL: u64 = 1;

pub struct Options {
    /// The JetStream domain, or nothing.
    pub domain: String,
    pub max_payload: usize,
    /// Names this boot of the machine. Memory streams from any other are emptied.
    pub boot: Vec<u8>,
    /// It runs as `natsy serve`, so memory streams last only as long as it does, as on a server.
    pub is_serving: bool,
    /// Who is serving, for `store info`.
    pub identity: Value,
}

/// Why a client should not be read from for now.
#[derive(Debug, Clone, Copy, Default)]
pub struct Pressure {
    /// Its messages are waiting for the disk.
    pub stored: bool,
    /// Its messages are piling up for this subscriber.
    pub congested: Option<ClientId>,
}

#[derive(Default)]
pub struct Counters {
    pub received_messages: u64,
    pub received_bytes: u64,
    api_requests: u64,
    api_errors: u64,
}

pub struct Broker {
    options: Options,
    bus: Bus,
    store: Store,
    catalogue: Catalogue,
    commits: commit::Commits,
    pub counters: Counters,
    /// Where acknowledgements are put together.
    scratch: Vec<u8>,
}

impl Broker {
    pub fn open(store: Store, options: Options, now: i64) -> io::Result<Self> {
        let mut bus = Bus { now, domain: options.domain.clone(), ..Bus::default() };
        bus.router.max_payload = options.max_payload;
        let catalogue = Catalogue::read(&store)?;
        let (commits, counters, scratch) = Default::default();
        let mut broker = Self { options, bus, store, catalogue, commits, counters, scratch };
        if !broker.memory_streams().is_empty() {
            if broker.store.memory_tag()? != broker.options.boot {
                broker.empty_memory_streams()?;
            }
            broker.tag_memory()?;
        }
        Ok(broker)
    }

    /// Answers what is waiting, and leaves the store quick to open. No commit may be running.
    pub fn close(&mut self) -> io::Result<()> {
        let flushed = self.flush();
        self.drop_staged(|_| true);
        for stream in self.catalogue.open_streams() {
            stream
                .consumers
                .values_mut()
                .for_each(|consumer| consumer.announce_shutdown(&mut self.bus));
        }
        // With its readers gone, a consumer's inactivity counts from now.
        self.bus.router.unsubscribe_all();
        if self.options.is_serving {
            self.empty_memory_streams()?;
        }
        self.commits.closing = true;
        flushed.and(self.flush())
    }

    /// Gives the bytes that were still queued for the client.
    pub fn disconnect(&mut self, client: ClientId) -> Vec<u8> {
        self.drop_staged(|stager| stager == client);
        self.bus.router.disconnect(client)
    }

    /// The time must never go back.
    pub fn set_time(&mut self, now: i64) {
        self.bus.now = now;
    }

    pub fn domain(&self) -> &str {
        &self.bus.domain
    }

    pub fn router(&mut self) -> &mut Router {
        &mut self.bus.router
    }

    pub fn take_log(&mut self) -> Vec<String> {
        std::mem::take(&mut self.bus.log)
    }

    /// Takes one frame. Call [`Self::settle`] after a run of them.
    pub fn receive(&mut self, client: ClientId, op: ClientOp, pressure: &mut Pressure) {
        let outcome = match op {
            ClientOp::Publish(message) => self.publish(client, &message, pressure),
            ClientOp::Subscribe { subject, queue, sid } => {
                self.bus.router.subscribe(client, subject, queue, sid)
            }
            ClientOp::Unsubscribe { sid, after } => {
                self.bus.router.unsubscribe(client, sid, after);
                Ok(())
            }
            ClientOp::Connect(_) => Ok(()),
            ClientOp::Ping => return self.bus.router.output(client).extend_from_slice(b"PONG\r\n"),
            ClientOp::Pong => return,
        };
        match outcome {
            Err(text) => wire::write_error(self.bus.router.output(client), text),
            Ok(()) if self.bus.router.client(client).options.verbose == Some(false) => {}
            Ok(()) => self.bus.router.output(client).extend_from_slice(b"+OK\r\n"),
        }
    }

    /// Does all that is due, and gives when to call again.
    pub fn settle(&mut self) -> i64 {
        let (mut deadline, now) = (i64::MAX, self.bus.now);
        let readers_changed = std::mem::take(&mut self.bus.router.changed);
        for at in 0..self.catalogue.order.len() {
            let key = self.catalogue.order[at];
            let slot = &mut self.catalogue.slots[key];
            let Some(stream) = &mut slot.stream else { continue };
            stream.stirred |=
                stream.deadline <= now || (readers_changed && !stream.consumers.is_empty());
            if slot.rests_until > now {
                deadline = deadline.min(slot.rests_until);
            } else {
                if stream.stirred {
                    self.serve(key);
                }
                let stream = self.catalogue.slots[key].stream.as_ref();
                deadline =
                    deadline.min(stream.map_or(i64::MAX, |stream| {
                        if stream.stirred { now } else { stream.deadline }
                    }));
            }
        }
        if !self.bus.held.is_empty() {
            self.commits.note_change(true, now);
        }
        deadline.min(self.commits.deadline())
    }

    fn serve(&mut self, key: usize) {
        self.feed(key);
        let Some(stream) = &mut self.catalogue.slots[key].stream else { return };
        stream.serve(&mut self.bus);
        let notices = stream.log.take_notices();
        if !notices.is_empty() {
            stream
                .consumers
                .values_mut()
                .for_each(|consumer| consumer.follow_purge(&mut stream.log, &[]));
            stream.stirred = true;
        }
        if stream.is_changed() {
            self.commits.note_change(stream.log.batch_size() > 0, self.bus.now);
        }
        let name = stream.config.name.clone();
        notices.iter().for_each(|notice| self.notify(format!("stream {name}: {notice}")));
    }

    /// Tells the log, and the store's owner if a command is attached.
    fn notify(&mut self, line: String) {
        let notice = Message::new(api::NOTICE_SUBJECT, &[], line.as_bytes());
        self.bus.router.send_where(notice.subject, &notice, |_, client| client.is_owner);
        self.bus.log.push(line);
    }

    fn memory_streams(&self) -> Vec<usize> {
        let slots = self.catalogue.slots.iter();
        slots
            .filter(|(_, slot)| slot.config.storage == Storage::Memory)
            .map(|(key, _)| key)
            .collect()
    }

    /// `serve` leaves no tag, so that memory streams are emptied even if it is killed.
    fn tag_memory(&self) -> io::Result<()> {
        let tag = if self.options.is_serving { &[] } else { &self.options.boot[..] };
        if self.store.memory_tag()? == tag { Ok(()) } else { self.store.set_memory_tag(tag) }
    }

    fn empty_memory_streams(&mut self) -> io::Result<()> {
        let keys = self.memory_streams();
        keys.iter().try_for_each(|key| self.load_family(*key))?;
        for key in keys {
            let Some(stream) = &mut self.catalogue.slots[key].stream else { continue };
            stream.purge("", 0, 0);
            // Whatever a reboot did to files that were never synced is no damage.
            stream.log.repair();
            stream.log.take_notices();
        }
        self.relink();
        self.flush()
    }
}
