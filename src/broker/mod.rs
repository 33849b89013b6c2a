//! The broker as a state machine. It is handed frames and the time, and gives back bytes to write,
//! commits to run and its next deadline. It has no sockets, threads or clock, and its random choices
//! follow from one seed.
//!
//! An operation costs what it touches: streams and consumers are found by subject, and are polled
//! only when something woke them or their deadline came. Large work is done a slice at a time.

mod account;
mod chaos;
mod clock;
mod commit;
mod consumer;
mod context;
mod dispatch;
mod errors;
mod events;
mod handlers;
mod host;
mod inspection;
mod keys;
mod levels;
pub mod limits;
mod mappings;
mod pending_replies;
mod permissions;
mod quotas;
mod registry;
mod reserved;
mod router;
mod schedule;
mod stream;
mod system_requests;
mod tasks;
#[cfg(test)]
mod tests;
mod trace;

use std::collections::VecDeque;
use std::io;

pub use account::{Account, JetStream};
pub use chaos::{Chaos, Disruption, Fault, FaultCounts};
use context::{Context, Turn};
use errors::{ApiResult, stream_not_found};
pub use host::{Host, Role};
use keys::StreamKey;
pub use keys::{ClientId, Privilege};
pub use levels::{API_LEVEL, SERVER_VERSION};
pub use mappings::Mappings;
use pending_replies::PendingReplies;
pub use permissions::{Login, Permissions, Responses, Rules};
pub use quotas::JetStreamLimits;
pub use registry::BatchOutcome;
use registry::{Deferred, Registry};
use router::Router;
use schedule::earliest;
use stream::Stream;
pub use system_requests::{Scope, SystemRequest};

use crate::protocol::go_duration;
use crate::protocol::wire::ClientOp;
use crate::store::Store;

/// Why a client should not be read from for now.
#[derive(Debug, Clone, Copy, Default)]
pub struct Pressure {
    /// It has sent something that waits for a commit.
    pub awaits_disk: bool,
    /// Its messages are piling up for this subscriber.
    pub congested: Option<ClientId>,
}

pub struct Broker {
    context: Context,
    streams: Registry,
    /// The replies that wait for the commit that is running.
    committing_replies: PendingReplies,
    tasks: VecDeque<tasks::Task>,
    backups: handlers::Backups,
    api_usage: handlers::ApiUsage,
    system_requests: system_requests::SystemRequests,
    /// The last poll ended with work left over.
    has_more_to_do: bool,
}

impl Broker {
    pub fn open(store: Store, host: Host, now: i64) -> io::Result<Self> {
        let mut context = Context::new(host, now);
        let streams = Registry::read(store, &mut context)?;
        let (committing_replies, tasks, backups, api_usage) = Default::default();
        let mut broker = Self {
            context,
            streams,
            committing_replies,
            tasks,
            backups,
            api_usage,
            system_requests: Default::default(),
            has_more_to_do: false,
        };
        if broker.streams.has_memory_streams() {
            if broker.streams.store().memory_tag()? != broker.context.host.boot {
                broker.streams.empty_memory_streams(&mut broker.context)?;
                broker.flush(false)?;
            }
            broker.streams.tag_memory(&broker.context)?;
        }
        broker.streams.measure_usage(&mut broker.context);
        Ok(broker)
    }

    /// Answers what is waiting, and leaves the store quick to open. No commit may be running.
    pub fn close(&mut self) -> io::Result<()> {
        self.streams.stop_opening();
        self.context.clock.stop();
        let flushed = self.flush(false);
        self.abandon_staged(None);
        let cx = &mut self.context;
        self.streams.for_each_open(|stream| {
            stream.consumers.for_each(|consumer| consumer.announce_shutdown(cx))
        });
        // With its readers gone, a consumer's inactivity counts from now.
        cx.router.unsubscribe_all();
        if cx.host.role == Role::Serve {
            self.streams.empty_memory_streams(cx)?;
        }
        flushed.and(self.flush(true))
    }

    /// Gives the bytes that were still queued for the client.
    pub fn disconnect(&mut self, client: ClientId) -> Vec<u8> {
        self.abandon_staged(Some(client));
        self.context.router.disconnect(client)
    }

    /// Sets the time, which must never go back, and starts counting the work of a new turn.
    pub fn start_turn(&mut self, now: i64) {
        (self.context.now, self.context.turn) = (self.context.clock.set(now), Turn::default());
        self.context.router.now = self.context.now;
    }

    /// Whether so much work has been done that other clients should be served.
    pub fn is_turn_over(&self) -> bool {
        self.context.turn.is_over()
    }

    /// Whether the client's next frames must wait for its earlier ones to be handled.
    pub fn is_busy_for(&self, client: ClientId) -> bool {
        self.context.router.client(client).is_some_and(|client| {
            client.unfinished_requests > 0 || client.deferred_bytes > limits::MAX_UNCOMMITTED
        })
    }

    pub fn router(&mut self) -> &mut Router {
        &mut self.context.router
    }

    pub fn client(&self, id: ClientId) -> Option<&router::Client> {
        self.context.router.client(id)
    }

    /// The time of the last turn.
    pub fn now(&self) -> i64 {
        self.context.now
    }

    pub fn take_log(&mut self) -> Vec<String> {
        std::mem::take(&mut self.context.log)
    }

    pub fn take_denials(&mut self) -> Vec<(ClientId, String)> {
        std::mem::take(&mut self.context.denials)
    }

    /// Takes one frame. Call [`Self::poll`] after a run of them.
    pub fn receive(&mut self, client: ClientId, op: ClientOp, pressure: &mut Pressure) {
        self.context.turn.spend(1);
        let router = &mut self.context.router;
        match op {
            ClientOp::Publish(message) => self.publish(client, &message, pressure),
            ClientOp::Subscribe { subject, queue, sid } => {
                self.subscribe(client, subject, queue, sid)
            }
            ClientOp::Unsubscribe { sid, after } => {
                router.unsubscribe(client, sid, after);
                self.confirm(client);
            }
            ClientOp::Connect(_) => self.confirm(client),
            ClientOp::Ping => router.output(client).extend_from_slice(b"PONG\r\n"),
            ClientOp::Pong | ClientOp::Ignored => {}
        }
    }

    /// Tells a verbose client that its frame was accepted.
    fn confirm(&mut self, id: ClientId) {
        let router = &mut self.context.router;
        if router.client(id).is_some_and(|client| client.options.verbose != Some(false)) {
            router.output(id).extend_from_slice(b"+OK\r\n");
        }
    }

    /// Does one turn of what is due, and gives when to call again.
    pub fn poll(&mut self) -> Option<i64> {
        self.context.turn = Turn::default();
        let has_orphans = self.context.router.remove_orphans();
        self.streams.poll(&mut self.context);
        self.poll_tasks();
        self.poll_backups();
        while let Some(large) = self.context.discarded.pop() {
            self.streams.store().drop_in_background(large);
        }
        let mut has_resumed = false;
        while let Some((key, deferred)) = self.streams.next_resumed() {
            self.resume(Some(key), deferred);
            has_resumed = true;
            if self.is_turn_over() {
                break;
            }
        }
        if self.context.clock.is_jumping() {
            self.poll_clock();
        }
        self.has_more_to_do = has_orphans || has_resumed || self.is_turn_over();
        self.deadline()
    }

    /// When to poll again, if no frame comes first.
    pub fn deadline(&self) -> Option<i64> {
        let now = self.context.now;
        let is_due = self.has_more_to_do || self.context.router.has_woken_consumers();
        let due =
            earliest([is_due.then_some(now), self.streams.deadline(now), self.commit_deadline()]);
        earliest([self.context.clock.next_poll(due), self.backups.deadline()])
    }

    /// The stream, opened if need be.
    fn stream(&mut self, key: StreamKey) -> ApiResult<(&mut Stream, &mut Context)> {
        Ok((self.streams.open(key, &mut self.context)?, &mut self.context))
    }

    fn abandon_staged(&mut self, client: Option<ClientId>) {
        for key in self.streams.staged_by(client) {
            let id = self.streams.id(key);
            let deferred = self.streams.abandon(key, &mut self.context);
            self.answer_for_deleted(id, deferred);
        }
    }

    /// Answers all that was waiting for a stream that has been deleted.
    fn answer_for_deleted(&mut self, stream: u64, deferred: VecDeque<Deferred>) {
        self.fail_tasks(stream, &stream_not_found());
        deferred.into_iter().for_each(|deferred| self.resume(None, deferred));
    }
}
