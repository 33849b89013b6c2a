//! One client's socket: the handshake, then frames in and bytes out.

use std::convert::Infallible;
use std::future::poll_fn;
use std::io;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, interval_at, timeout, timeout_at};

use super::door::{Credentials, Gate};
use super::{Hub, Phase, Writer};
use crate::broker::{ClientId, Pressure};
use crate::protocol::api::{Envelope, RETIRE_SUBJECT};
use crate::protocol::wire::{self, ClientOp, Connect};

/// For TLS and credentials together.
const HANDSHAKE_TIME: Duration = Duration::from_secs(3);
/// As in nats-server, a client that leaves two pings unanswered is dropped.
const PING_INTERVAL: Duration = Duration::from_secs(120);
const UNANSWERED_PINGS: u32 = 2;
/// A publisher waits for a congested subscriber only while that has taken bytes this recently.
const SUBSCRIBER_PATIENCE: Duration = Duration::from_millis(50);
/// How long a client that is being dropped has to read why.
const LINGER: Duration = Duration::from_millis(250);
const SMALLEST_READ: usize = 1024;
const LARGEST_READ: usize = 128 * 1024;
/// Frames taken from one client before commits, writes and other clients get a turn. Short turns
/// keep a pipelined publisher, the broker and the disk all busy at once.
const FRAMES_PER_TURN: usize = 256;

/// Why a connection ends: the text of a protocol error, or nothing to tell the client.
struct End(Option<String>);

impl From<io::Error> for End {
    fn from(_: io::Error) -> Self {
        Self(None)
    }
}

fn refusal(text: impl ToString) -> End {
    End(Some(text.to_string()))
}

pub(super) fn start(hub: Rc<Hub>, gate: Arc<Gate>, socket: TcpStream) {
    hub.connections.send_modify(|count| *count += 1);
    hub.total_connections.set(hub.total_connections.get() + 1);
    hub.last_read.set(Instant::now());
    tokio::task::spawn_local(async move {
        // However it ends, there is nobody left to tell.
        let _ = greet(&hub, &gate, socket).await;
        hub.connections.send_modify(|count| *count -= 1);
    });
}

async fn greet(hub: &Hub, gate: &Gate, mut socket: TcpStream) -> io::Result<()> {
    let deadline = Instant::now() + HANDSHAKE_TIME;
    socket.set_nodelay(true)?;
    let mut info = gate.describe(hub);
    info["client_id"] = hub.total_connections.get().into();
    info["client_ip"] = socket.peer_addr()?.ip().to_string().into();
    socket.write_all(format!("INFO {info}\r\n").as_bytes()).await?;
    if *hub.connections.borrow() > hub.max_connections {
        return socket.write_all(b"-ERR 'maximum connections exceeded'\r\n").await;
    }
    match &gate.tls {
        Some(tls) => {
            converse(hub, gate, timeout_at(deadline, tls.accept(socket)).await??, deadline).await
        }
        None => converse(hub, gate, socket, deadline).await,
    }
}

async fn converse(
    hub: &Hub,
    gate: &Gate,
    mut socket: impl AsyncRead + AsyncWrite + Unpin,
    deadline: Instant,
) -> io::Result<()> {
    let (mut input, mut last_words) = (Vec::with_capacity(SMALLEST_READ), Vec::new());
    let introduction = introduce(gate, &mut socket, &mut input);
    let options = match gate.is_open() {
        true => introduction.await,
        false => timeout_at(deadline, introduction)
            .await
            .unwrap_or_else(|_| Err(refusal("Authentication Timeout"))),
    };
    let End(reason) = match options {
        Ok(options) => {
            let is_owner = matches!(gate.credentials, Credentials::Owner { .. });
            let id = hub.broker.borrow_mut().router().connect(options, is_owner);
            hub.writers
                .borrow_mut()
                .insert(id, Writer { waker: Waker::noop().clone(), last_write: Instant::now() });
            let mut connection = Connection {
                hub,
                id,
                is_owner,
                input,
                pressure: Pressure::default(),
                had_long_turn: false,
                has_frames_left: false,
                unanswered_pings: 0,
            };
            let Err(end) = connection.run(&mut socket).await;
            last_words = connection.leave();
            end
        }
        Err(end) => end,
    };
    reason.iter().for_each(|text| wire::write_error(&mut last_words, text));
    let goodbye = async {
        socket.write_all(&last_words).await?;
        socket.shutdown().await?;
        // Closing with unread input resets the connection, and the client could lose the last words.
        tokio::io::copy(&mut socket, &mut tokio::io::sink()).await
    };
    timeout(LINGER, goodbye).await?.map(drop)
}

/// Reads up to the client's first frame, which stays in `input`, and gives its options.
async fn introduce(
    gate: &Gate,
    socket: &mut (impl AsyncRead + Unpin),
    input: &mut Vec<u8>,
) -> Result<Connect, End> {
    loop {
        // No payload is allowed yet, so a stranger can make the broker hold one control line at most.
        let options = match wire::parse(input, |_| 0) {
            Ok(None) => None,
            Ok(Some((ClientOp::Connect(options), _))) => Some(*options),
            _ => Some(Connect::default()),
        };
        let Some(options) = options else {
            if socket.read_buf(input).await? == 0 {
                return Err(End(None));
            }
            continue;
        };
        if !gate.admits(&options) {
            return Err(refusal("Authorization Violation"));
        }
        if options.no_responders == Some(true) && options.headers != Some(true) {
            return Err(refusal("no responders requires headers support"));
        }
        return Ok(options);
    }
}

struct Connection<'a> {
    hub: &'a Hub,
    id: ClientId,
    is_owner: bool,
    input: Vec<u8>,
    pressure: Pressure,
    /// Others get a turn before the next read.
    had_long_turn: bool,
    has_frames_left: bool,
    unanswered_pings: u32,
}

impl Connection<'_> {
    async fn run(
        &mut self,
        socket: &mut (impl AsyncRead + AsyncWrite + Unpin),
    ) -> Result<Infallible, End> {
        let (hub, id) = (self.hub, self.id);
        let (mut reader, mut writer) = tokio::io::split(socket);
        let mut writing =
            pin!(poll_fn(|context| poll_write(hub, id, Pin::new(&mut writer), context)));
        let mut phase = hub.phase.subscribe();
        let mut closed = pin!(phase.wait_for(|phase| *phase == Phase::Closed));
        let mut pings = interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            self.take_frames()?;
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
        if *self.hub.phase.borrow() != Phase::Serving {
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

    /// Slows a publisher to the pace of the disk and of subscribers that are still reading.
    async fn wait_for_room(&mut self) {
        let hub = self.hub;
        if std::mem::take(&mut self.had_long_turn) {
            tokio::task::yield_now().await;
        }
        while self.pressure.stored && hub.broker.borrow_mut().is_backlogged() {
            hub.progress.notified().await;
        }
        while let Some(subscriber) = self.pressure.congested
            && hub
                .broker
                .borrow_mut()
                .router()
                .outbox(subscriber)
                .is_some_and(|outbox| outbox.is_congested())
            && let Some(patience) = hub.patience_with(subscriber)
        {
            let _ = timeout_at(patience, hub.progress.notified()).await;
        }
        self.pressure = Pressure::default();
    }

    fn take_frames(&mut self) -> Result<(), End> {
        let hub = self.hub;
        if *hub.phase.borrow() != Phase::Serving {
            return Ok(());
        }
        hub.last_read.set(Instant::now());
        hub.work.notify_one();
        let used = hub.with_broker(|broker| {
            let (mut used, mut frames, max_payload) = (0, 0, broker.router().max_payload);
            let limit = |subject: &str| match self.is_owner && Envelope::travels_on(subject) {
                true => Envelope::MAX_SIZE,
                false => max_payload,
            };
            while let Some((op, length)) =
                wire::parse(&self.input[used..], limit).map_err(refusal)?
            {
                match &op {
                    ClientOp::Pong => self.unanswered_pings = 0,
                    ClientOp::Publish(message)
                        if self.is_owner && message.subject == RETIRE_SUBJECT =>
                    {
                        hub.retire.notify_one()
                    }
                    _ => {}
                }
                broker.receive(self.id, op, &mut self.pressure);
                (used, frames) = (used + length, frames + 1);
                let is_full = self.pressure.stored && broker.is_full_of_replies();
                if is_full {
                    // Its own answers, then, are what it must not outrun.
                    self.pressure.congested = Some(self.id);
                }
                self.has_frames_left =
                    is_full || (self.pressure.stored && frames >= FRAMES_PER_TURN);
                if self.has_frames_left {
                    break;
                }
            }
            match broker.router().outbox(self.id).is_some_and(|outbox| outbox.is_overfull(3)) {
                true => Err(refusal("Slow Consumer")),
                false => Ok(used),
            }
        })?;
        self.had_long_turn = self.has_frames_left || used > SMALLEST_READ * 16;
        self.input.drain(..used);
        if self.input.is_empty() {
            self.input.shrink_to(LARGEST_READ * 2);
        }
        Ok(())
    }

    fn ping(&mut self) -> Result<(), End> {
        if self.unanswered_pings == UNANSWERED_PINGS {
            return Err(refusal("Stale Connection"));
        }
        self.unanswered_pings += 1;
        self.hub.broker.borrow_mut().router().output(self.id).extend_from_slice(b"PING\r\n");
        Ok(())
    }

    /// Removes the client from the broker, and gives what was still queued for it.
    fn leave(self) -> Vec<u8> {
        self.hub.writers.borrow_mut().remove(&self.id);
        self.hub.work.notify_one();
        self.hub.progress.notify_waiters();
        self.hub.with_broker(|broker| broker.disconnect(self.id))
    }
}

impl Hub {
    /// Until when a congested subscriber counts as still reading.
    fn patience_with(&self, subscriber: ClientId) -> Option<Instant> {
        let until = self.writers.borrow().get(&subscriber)?.last_write + SUBSCRIBER_PATIENCE;
        (until > Instant::now()).then_some(until)
    }
}

/// Writes whatever is queued for the client, for as long as it is connected.
fn poll_write(
    hub: &Hub,
    id: ClientId,
    mut socket: Pin<&mut impl AsyncWrite>,
    context: &mut Context,
) -> Poll<Result<Infallible, End>> {
    let (mut broker, mut writers) = (hub.broker.borrow_mut(), hub.writers.borrow_mut());
    let router = broker.router();
    while let (Some(outbox), Some(writer)) = (router.outbox(id), writers.get_mut(&id)) {
        writer.waker.clone_from(context.waker());
        if outbox.is_cut_off {
            (hub.log)("a client stopped reading and was cut off as a slow consumer");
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
            hub.work.notify_one();
            hub.progress.notify_waiters();
        }
    }
    Poll::Ready(Err(End(None)))
}
