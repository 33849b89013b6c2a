//! A client on natsy's own parser, which takes any message that a server passes on.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};
use std::time::Duration;

use async_nats::ServerInfo;
use bytes::BytesMut;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::sync::{Notify, mpsc, oneshot, watch};
use tokio::task::AbortHandle;

use super::handshake::{self, Certificates, Session};
use super::{Closed, Dial, Health};
use crate::client::connect_failure::ConnectFailure;
use crate::protocol::message::Message;
use crate::protocol::subject::unique_id;
use crate::protocol::wire::client_side::{ServerOp, take_server_op, write_publish};

const READ_SIZE: usize = 128 << 10;
/// Publishing waits while this much is still to be written to the socket.
const MAX_UNWRITTEN: usize = 256 << 10;
/// Past this much in the subscriptions, messages are dropped and the command is told.
const MAX_UNREAD: usize = 256 << 20;
/// What a message counts as at least, so that small ones cannot pile up without end either.
const MIN_COST: usize = 4096;
/// A connection is given up after two of these without a byte from the server.
const PING_INTERVAL: Duration = Duration::from_secs(60);
/// The subscription that takes the replies to every request.
const REPLY_SID: u64 = 0;

#[derive(Default)]
struct State {
    server: ServerInfo,
    unwritten: Vec<u8>,
    is_closed: bool,
    last_sid: u64,
    subscriptions: HashMap<u64, mpsc::UnboundedSender<Message>>,
    /// The cost of the messages that wait in subscriptions.
    unread: usize,
    last_request: u64,
    requests: HashMap<u64, oneshot::Sender<Message>>,
    /// One for each PING that is not yet answered.
    pongs: VecDeque<oneshot::Sender<()>>,
    silent_intervals: u8,
    reads: u64,
}

struct Shared {
    state: Mutex<State>,
    has_output: Notify,
    has_room: Notify,
    health: watch::Sender<Health>,
}

pub struct Client {
    shared: Arc<Shared>,
    reply_prefix: String,
    driver: AbortHandle,
    pub certificates: Certificates,
}

impl Client {
    pub async fn connect(
        dial: &Dial<'_>,
        health: &watch::Sender<Health>,
    ) -> Result<Self, ConnectFailure> {
        let opened = tokio::time::timeout(dial.timeout, handshake::open(dial)).await;
        let Session { socket, input, server, has_tls, certificates } =
            opened.map_err(|_| ConnectFailure::TimedOut)??;
        let shared = Arc::new(Shared {
            state: Mutex::new(State { server, ..State::default() }),
            has_output: Notify::new(),
            has_room: Notify::new(),
            health: health.clone(),
        });
        let peer_scheme = match (dial.server.is_websocket(), has_tls) {
            (false, false) => "nats",
            (false, true) => "tls",
            (true, false) => "ws",
            (true, true) => "wss",
        };
        let driven = shared.clone();
        let driver = tokio::spawn(async move {
            let (reader, writer) = tokio::io::split(socket);
            tokio::select! {
                biased;
                () = driven.write(writer) => {}
                () = driven.read(reader, input) => {}
                () = driven.keep_alive() => {}
            }
            driven.close();
            let urls = driven.state().server.connect_urls.clone();
            let peers = urls.iter().filter_map(|it| format!("{peer_scheme}://{it}").parse().ok());
            driven.health.send_modify(|it| (it.lost, it.peers) = (true, peers.collect()));
        });
        let reply_prefix = format!("{}.{}.", dial.inbox_prefix, unique_id());
        Ok(Self { shared, reply_prefix, driver: driver.abort_handle(), certificates })
    }

    pub fn server(&self) -> ServerInfo {
        self.shared.state().server.clone()
    }

    pub fn max_payload(&self) -> usize {
        self.shared.state().server.max_payload
    }

    pub fn reads(&self) -> u64 {
        self.shared.state().reads
    }

    pub async fn publish(&self, message: &Message) -> Result<(), Closed> {
        loop {
            let room = {
                let mut state = self.shared.state();
                if state.is_closed {
                    return Err(Closed);
                }
                if state.unwritten.len() < MAX_UNWRITTEN {
                    write_publish(self.shared.output(&mut state), message);
                    return Ok(());
                }
                self.shared.has_room.notified()
            };
            room.await;
        }
    }

    pub async fn request(&self, mut message: Message) -> Result<Message, Closed> {
        let (sender, reply) = oneshot::channel();
        {
            let mut state = self.shared.state();
            if state.last_request == 0 {
                let line = format!("SUB {}* {REPLY_SID}\r\n", self.reply_prefix);
                self.shared.output(&mut state).extend(line.bytes());
            }
            state.last_request += 1;
            let number = state.last_request;
            message.reply = Some(format!("{}{number}", self.reply_prefix).into());
            state.requests.insert(number, sender);
        }
        self.publish(&message).await?;
        reply.await.map_err(|_| Closed)
    }

    pub fn subscribe(&self, subject: &str, queue: Option<&str>) -> Subscription {
        let (sender, messages) = mpsc::unbounded_channel();
        let mut state = self.shared.state();
        state.last_sid += 1;
        let sid = state.last_sid;
        if !state.is_closed {
            state.subscriptions.insert(sid, sender);
        }
        let queue = queue.map(|queue| format!("{queue} ")).unwrap_or_default();
        self.shared.output(&mut state).extend(format!("SUB {subject} {queue}{sid}\r\n").bytes());
        Subscription { shared: self.shared.clone(), sid, messages }
    }

    pub async fn round_trip(&self) -> Result<(), Closed> {
        self.shared.ping().await.map_err(|_| Closed)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.driver.abort();
        self.shared.close();
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The buffer to add frames to.
    fn output<'a>(&self, state: &'a mut State) -> &'a mut Vec<u8> {
        if state.unwritten.is_empty() {
            self.has_output.notify_one();
        }
        &mut state.unwritten
    }

    fn ping(&self) -> oneshot::Receiver<()> {
        let ((sender, pong), mut state) = (oneshot::channel(), self.state());
        if !state.is_closed {
            state.pongs.push_back(sender);
            self.output(&mut state).extend(b"PING\r\n");
        }
        pong
    }

    /// Ends every subscription and every wait.
    fn close(&self) {
        let mut state = self.state();
        state.is_closed = true;
        (state.subscriptions, state.requests, state.pongs) = Default::default();
        self.has_room.notify_waiters();
    }

    /// Never ends, so that after a failed write the server's last words are still read.
    async fn write(&self, mut writer: impl AsyncWrite + Unpin) {
        let mut bytes = Vec::new();
        loop {
            self.has_output.notified().await;
            std::mem::swap(&mut bytes, &mut self.state().unwritten);
            self.has_room.notify_waiters();
            if writer.write_all(&bytes).await.is_err() || writer.flush().await.is_err() {
                return std::future::pending().await;
            }
            bytes.clear();
        }
    }

    async fn read(&self, mut reader: impl AsyncRead + Unpin, mut input: BytesMut) {
        while self.dispatch(&mut input) {
            if input.capacity() - input.len() < READ_SIZE / 8 {
                input.reserve(READ_SIZE);
            }
            let Ok(1..) = reader.read_buf(&mut input).await else { break };
            // A fast sender would otherwise keep the command from taking what was read.
            if input.len() == input.capacity() && self.state().unread > READ_SIZE {
                tokio::task::yield_now().await;
            }
        }
    }

    /// Hands on every whole frame. Gives false if the input is not the protocol.
    fn dispatch(&self, input: &mut BytesMut) -> bool {
        let mut state = self.state();
        (state.silent_intervals, state.reads) = (0, state.reads + 1);
        loop {
            match take_server_op(input) {
                Ok(None) => return true,
                Ok(Some(ServerOp::Message { sid, message })) => {
                    self.deliver(&mut state, sid, message)
                }
                Ok(Some(ServerOp::Ping)) => self.output(&mut state).extend(b"PONG\r\n"),
                Ok(Some(ServerOp::Pong)) => drop(state.pongs.pop_front().map(|it| it.send(()))),
                Ok(Some(ServerOp::Ok)) => {}
                Ok(Some(ServerOp::Info(json))) => {
                    if let Ok(server) = serde_json::from_slice(&json) {
                        state.server = server;
                    }
                }
                Ok(Some(ServerOp::Error(text))) => {
                    self.health.send_modify(|health| health.record_error(text))
                }
                Err(_) => return false,
            }
        }
    }

    fn deliver(&self, state: &mut State, sid: u64, message: Message) {
        if sid == REPLY_SID {
            let number = message.subject.rsplit('.').next().and_then(|it| it.parse().ok());
            if let Some(request) = number.and_then(|number| state.requests.remove(&number)) {
                // Its sender may have stopped waiting.
                let _ = request.send(message);
            }
        } else if state.unread > MAX_UNREAD {
            self.health.send_modify(|health| health.dropped = true);
        } else if let Some(subscription) = state.subscriptions.get(&sid) {
            let cost = cost(&message);
            if subscription.send(message).is_ok() {
                state.unread += cost;
            }
        }
    }

    async fn keep_alive(&self) {
        while self.state().silent_intervals < 2 {
            tokio::time::sleep(PING_INTERVAL).await;
            self.state().silent_intervals += 1;
            drop(self.ping());
        }
    }
}

fn cost(message: &Message) -> usize {
    message.size().max(MIN_COST)
}

pub struct Subscription {
    shared: Arc<Shared>,
    sid: u64,
    messages: mpsc::UnboundedReceiver<Message>,
}

impl Subscription {
    pub fn poll_next(&mut self, context: &mut Context<'_>) -> Poll<Option<Message>> {
        let polled = self.messages.poll_recv(context);
        if let Poll::Ready(Some(message)) = &polled {
            self.shared.state().unread -= cost(message);
        }
        polled
    }

    pub async fn drain(&mut self) -> Result<(), Closed> {
        self.unsubscribe("");
        let pong = self.shared.ping().await;
        self.shared.state().subscriptions.remove(&self.sid);
        pong.map_err(|_| Closed)
    }

    pub fn limit_to(&self, count: u64) {
        self.unsubscribe(&format!(" {count}"));
    }

    fn unsubscribe(&self, limit: &str) {
        let line = format!("UNSUB {}{limit}\r\n", self.sid);
        self.shared.output(&mut self.shared.state()).extend(line.bytes());
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        if self.shared.state().subscriptions.remove(&self.sid).is_some() {
            self.unsubscribe("");
        }
        while let Ok(message) = self.messages.try_recv() {
            self.shared.state().unread -= cost(&message);
        }
    }
}
