//! A client that has been admitted: frames in, and bytes out.

use std::convert::Infallible;
use std::future::poll_fn;
use std::io;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite};
use tokio::time::{Instant, interval_at, timeout_at};

use super::config::{MAX_PINGS, PING_INTERVAL};
use super::handshake::Peer;
use super::{Phase, Shared, Writer};
use crate::broker::{Broker, ClientId, Disruption, Login, Pressure, Privilege};
use crate::protocol::api::{Envelope, RETIRE_SUBJECT};
use crate::protocol::wire::{self, ClientOp, Connect};

/// A publisher waits for a congested subscriber only while that has taken bytes this recently.
const STALL_TIME: Duration = Duration::from_millis(50);
pub(super) const SMALLEST_READ: usize = 1024;
const LARGEST_READ: usize = 128 * 1024;
/// Frames taken from one client before commits, writes and other clients get a turn. Short turns
/// keep a pipelined publisher, the broker and the disk all busy at once.
const FRAMES_PER_TURN: usize = 256;

/// Why a connection ends: the text of a protocol error, or nothing to tell the client.
pub(super) struct End(pub Option<String>);

impl From<io::Error> for End {
    fn from(_: io::Error) -> Self {
        Self(None)
    }
}

pub(super) fn refusal(text: impl ToString) -> End {
    End(Some(text.to_string()))
}

pub(super) struct Connection<'a> {
    server: &'a Shared,
    id: ClientId,
    privilege: Privilege,
    input: Vec<u8>,
    /// How much of `input` has been handled. It is dropped once no whole frame is left.
    taken: usize,
    pressure: Pressure,
    /// Others get a turn before the next read.
    had_long_turn: bool,
    has_frames_left: bool,
    unanswered_pings: u64,
    /// What chaos has in store for it, after the frame that it sent last.
    disruption: Option<Disruption>,
}

impl<'a> Connection<'a> {
    /// `input` is what has been read so far.
    pub fn join(server: &'a Shared, options: Connect, login: Login, input: Vec<u8>) -> Self {
        let privilege = login.privilege;
        let id = server.broker.borrow_mut().router().connect(options, login);
        server
            .writers
            .borrow_mut()
            .insert(id, Writer { waker: Waker::noop().clone(), last_write: Instant::now() });
        let pressure = Pressure::default();
        Self {
            server,
            id,
            privilege,
            input,
            taken: 0,
            pressure,
            had_long_turn: false,
            has_frames_left: false,
            unanswered_pings: 0,
            disruption: None,
        }
    }

    /// Runs until the connection ends, and tells monitoring of both.
    pub async fn run(
        &mut self,
        socket: &mut (impl AsyncRead + AsyncWrite + Unpin),
        peer: &Peer,
    ) -> End {
        self.server.note_arrival(self.id, peer);
        let Err(end) = self.exchange(socket).await;
        self.server.note_departure(self.id, end.0.as_deref());
        end
    }

    async fn exchange(
        &mut self,
        socket: &mut (impl AsyncRead + AsyncWrite + Unpin),
    ) -> Result<Infallible, End> {
        let (server, id) = (self.server, self.id);
        let (mut reader, mut writer) = tokio::io::split(socket);
        let mut writing =
            pin!(poll_fn(|context| poll_write(server, id, Pin::new(&mut writer), context)));
        let mut phase = server.phase.subscribe();
        let mut closed = pin!(phase.wait_for(|phase| *phase == Phase::Closed));
        let (period, _) = self.ping_limits();
        let mut pings = interval_at(Instant::now() + period, period);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            self.take_frames()?;
            if let Some(disruption) = self.disruption.take() {
                server.suffer(disruption).await;
            }
            loop {
                tokio::select! {
                    biased;
                    end = &mut writing => return end,
                    read = self.read(&mut reader) => break read?,
                    _ = &mut closed => return Err(End(None)),
                    _ = pings.tick() => self.ping()?,
                }
            }
        }
    }

    async fn read(&mut self, reader: &mut (impl AsyncRead + Unpin)) -> Result<(), End> {
        self.wait_for_room().await;
        if *self.server.phase.borrow() != Phase::Serving {
            std::future::pending::<()>().await;
        }
        if std::mem::take(&mut self.has_frames_left) {
            return Ok(());
        }
        let room = self.input.capacity() - self.input.len();
        let count = reader.read_buf(&mut self.input).await?;
        // The buffer follows the traffic, so that a thousand idle clients cost little.
        if count >= room {
            self.input.reserve((count * 2).clamp(SMALLEST_READ, LARGEST_READ));
        }
        if count == 0 { Err(End(None)) } else { Ok(()) }
    }

    /// Slows a client to the pace of its own requests, the disk, and subscribers that are still reading.
    async fn wait_for_room(&mut self) {
        let server = self.server;
        if std::mem::take(&mut self.had_long_turn) {
            tokio::task::yield_now().await;
        }
        let must_wait = |broker: &Broker| {
            broker.is_busy_for(self.id) || (self.pressure.awaits_disk && broker.is_backlogged())
        };
        while must_wait(&server.broker.borrow()) {
            server.progress.notified().await;
        }
        while let Some(subscriber) = self.pressure.congested
            && server
                .broker
                .borrow_mut()
                .router()
                .outbox(subscriber)
                .is_some_and(|outbox| outbox.is_congested())
            && let Some(stalls_at) = server.stalls_at(subscriber)
        {
            let _ = timeout_at(stalls_at, server.progress.notified()).await;
        }
        self.pressure = Pressure::default();
    }

    fn take_frames(&mut self) -> Result<(), End> {
        let server = self.server;
        if *server.phase.borrow() != Phase::Serving {
            return Ok(());
        }
        server.last_read.set(Instant::now());
        server.work.notify_one();
        let used = server.take_turn(|broker| {
            let (mut used, mut frames, max_payload) = (0, 0, server.config.max_payload());
            let limit = |subject: &str| match self.privilege == Privilege::Owner
                && Envelope::travels_on(subject)
            {
                true => Envelope::MAX_SIZE,
                false => max_payload,
            };
            let longest_line = match self.privilege {
                Privilege::Owner => server.config.max_control_line.max(wire::MAX_CONTROL_LINE),
                _ => server.config.max_control_line,
            };
            let input = &self.input[self.taken..];
            // One test of each frame serves both, and spares other publishers a second.
            let is_watched = self.privilege == Privilege::Owner || broker.has_chaos();
            while let Some((op, length)) =
                wire::parse(&input[used..], longest_line, limit).map_err(refusal)?
            {
                match &op {
                    ClientOp::Pong => {
                        self.unanswered_pings = 0;
                        server.note_pong(self.id);
                    }
                    ClientOp::Publish(message) if is_watched => {
                        if self.privilege == Privilege::Owner && message.subject == RETIRE_SUBJECT {
                            server.retire.notify_one();
                        } else if broker.has_chaos() {
                            self.disruption = broker.disrupt(message);
                        }
                    }
                    _ => {}
                }
                broker.receive(self.id, op, &mut self.pressure);
                (used, frames) = (used + length, frames + 1);
                let is_full = self.pressure.awaits_disk && broker.is_full_of_replies();
                if is_full {
                    // It is not read from again until it has taken these answers. Otherwise they
                    // would pile up in its outbox, and it would be cut off as a slow consumer.
                    self.pressure.congested = Some(self.id);
                }
                self.has_frames_left = is_full
                    || broker.is_turn_over()
                    || broker.is_busy_for(self.id)
                    || (self.pressure.awaits_disk && frames >= FRAMES_PER_TURN);
                if self.has_frames_left {
                    break;
                }
            }
            server.note_activity(broker, self.id);
            match broker.router().outbox(self.id).is_some_and(|outbox| outbox.is_overfull(3)) {
                true => Err(refusal("Slow Consumer")),
                false => Ok(used),
            }
        })?;
        self.had_long_turn = self.has_frames_left || used > SMALLEST_READ * 16;
        self.taken += used;
        if !self.has_frames_left {
            self.input.drain(..std::mem::take(&mut self.taken));
        }

        if self.input.is_empty() {
            self.input.shrink_to(LARGEST_READ * 2);
        }
        Ok(())
    }

    /// The time between pings, and how many may go unanswered. A command that is suspended for a
    /// moment keeps its connection, whatever the configuration asks of other clients.
    fn ping_limits(&self) -> (Duration, u64) {
        match self.privilege {
            Privilege::Owner => (PING_INTERVAL, MAX_PINGS),
            _ => (self.server.config.ping_interval, self.server.config.max_pings),
        }
    }

    fn ping(&mut self) -> Result<(), End> {
        if self.unanswered_pings == self.ping_limits().1 {
            return Err(refusal("Stale Connection"));
        }
        self.unanswered_pings += 1;
        self.server.send_ping(self.id);
        Ok(())
    }

    /// Removes the client from the broker, and gives what was still queued for it.
    pub fn leave(self) -> Vec<u8> {
        self.server.writers.borrow_mut().remove(&self.id);
        self.server.work.notify_one();
        self.server.progress.notify_waiters();
        self.server.take_turn(|broker| broker.disconnect(self.id))
    }
}

impl Shared {
    /// When a congested subscriber will count as having stopped reading, unless it already does.
    fn stalls_at(&self, subscriber: ClientId) -> Option<Instant> {
        let until = self.writers.borrow().get(&subscriber)?.last_write + STALL_TIME;
        (until > Instant::now()).then_some(until)
    }
}

/// Writes whatever is queued for the client, for as long as it is connected.
fn poll_write(
    server: &Shared,
    id: ClientId,
    mut socket: Pin<&mut impl AsyncWrite>,
    context: &mut Context,
) -> Poll<Result<Infallible, End>> {
    let (mut broker, mut writers) = (server.broker.borrow_mut(), server.writers.borrow_mut());
    server.note_activity(&broker, id);
    let router = broker.router();
    while let (Some(outbox), Some(writer)) = (router.outbox(id), writers.get_mut(&id)) {
        writer.waker.clone_from(context.waker());
        if outbox.is_cut_off() {
            // It may be in the middle of a frame, where an error could be taken for a message's body.
            return Poll::Ready(Err(End(None)));
        }
        if outbox.unsent().is_empty() {
            ready!(socket.poll_flush(context))?;
            return Poll::Pending;
        }
        let count = ready!(socket.as_mut().poll_write(context, outbox.unsent()))?;
        writer.last_write = Instant::now();
        if router.mark_sent(id, count) {
            server.work.notify_one();
            server.progress.notify_waiters();
        }
    }
    Poll::Ready(Err(End(None)))
}
