//! Runs a broker: sockets, the clock, the thread that syncs, and an orderly end.
//!
//! Everything but syncing happens on one thread, so the broker needs no locks.

mod clock;
mod connection;
mod door;
mod monitor;

use std::cell::{Cell, RefCell};
use std::io;
use std::rc::Rc;
use std::task::Waker;
use std::time::Duration;

use clock::Clock;
pub use door::{Credentials, Door, load_tls};
use foldhash::HashMap;
use tokio::net::TcpListener;
use tokio::sync::{Notify, watch};
use tokio::task::{JoinHandle, JoinSet, LocalSet};
use tokio::time::{Instant, sleep, timeout};

use crate::broker::limits::DEFAULT_MAX_PAYLOAD;
use crate::broker::{BatchOutcome, Broker, ClientId, Options};
pub use crate::protocol::api::RETIRE_SUBJECT;
use crate::protocol::subject::random_token;
use crate::store::Store;

/// As in nats-server. The open-file limit may allow fewer.
const MAX_CONNECTIONS: u64 = 65_536;
/// Descriptors kept back from clients, for the store and the process itself.
const OWN_FILES: u64 = 20;
/// How long a shared broker outlives its last client.
const IDLE_EXIT: Duration = Duration::from_secs(2);
/// A retiring broker ends once its clients have been silent this long, or after `LONGEST_GOODBYE`.
const RETIRING_SILENCE: Duration = Duration::from_millis(100);
const LONGEST_GOODBYE: Duration = Duration::from_secs(1);

/// Who the broker runs for, which decides when it ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// One command, in whose process it runs.
    Command,
    /// Whichever commands attach to it, until they are gone or `serve` takes over.
    Shared,
    Serve,
}

pub struct Setup {
    pub role: Role,
    pub domain: String,
    pub max_payload: usize,
    /// See [`Options`].
    pub boot: Vec<u8>,
    pub identity: serde_json::Value,
    /// Where to answer `/healthz` and `/varz`.
    pub monitor: Option<std::net::TcpListener>,
    pub log: Box<dyn Fn(&str) + Send>,
}

impl Setup {
    pub fn new(role: Role) -> Self {
        let (domain, boot, identity) = Default::default();
        Self {
            role,
            domain,
            max_payload: DEFAULT_MAX_PAYLOAD,
            boot,
            identity,
            monitor: None,
            log: Box::new(|_| {}),
        }
    }
}

pub struct Server {
    broker: Broker,
    role: Role,
    doors: Vec<Door>,
    monitor: Option<std::net::TcpListener>,
    log: Box<dyn Fn(&str) + Send>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    Serving,
    /// No more is read, while the broker finishes what it has.
    Finishing,
    /// Connections write what is queued for them, and close.
    Closed,
}

/// What the tasks of one server share.
struct Hub {
    id: String,
    role: Role,
    broker: RefCell<Broker>,
    clock: Clock,
    started: i64,
    writers: RefCell<HashMap<ClientId, Writer>>,
    /// Tells the driver that the broker has something to do.
    work: Notify,
    /// Tells waiting publishers that a commit ended or a subscriber caught up.
    progress: Notify,
    retire: Notify,
    phase: watch::Sender<Phase>,
    connections: watch::Sender<u64>,
    max_connections: u64,
    total_connections: Cell<u64>,
    last_read: Cell<Instant>,
    log: Box<dyn Fn(&str) + Send>,
}

struct Writer {
    waker: Waker,
    last_write: Instant,
}

impl Server {
    /// The first door is the one that the server is known by.
    pub fn open(store: Store, setup: Setup, doors: Vec<Door>) -> io::Result<Self> {
        let Setup { role, domain, max_payload, boot, identity, monitor, log } = setup;
        let options =
            Options { domain, max_payload, boot, is_serving: role == Role::Serve, identity };
        Ok(Self {
            broker: Broker::open(store, options, Clock::new().now())?,
            role,
            doors,
            monitor,
            log,
        })
    }

    pub fn url(&self) -> String {
        self.doors.first().map(Door::url).unwrap_or_default()
    }

    pub fn monitor_address(&self) -> Option<std::net::SocketAddr> {
        self.monitor.as_ref()?.local_addr().ok()
    }

    /// Serves until `stop`, or until the role says to end. When it returns, all is on disk.
    pub async fn run(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        let clock = Clock::new();
        let hub = Rc::new(Hub {
            id: format!("N{}", random_token(55).to_uppercase()),
            role: self.role,
            broker: RefCell::new(self.broker),
            started: clock.now(),
            clock,
            writers: RefCell::default(),
            work: Notify::new(),
            progress: Notify::new(),
            retire: Notify::new(),
            phase: watch::Sender::new(Phase::Serving),
            connections: watch::Sender::new(0),
            max_connections: raise_file_limit().saturating_sub(OWN_FILES).min(MAX_CONNECTIONS),
            total_connections: Cell::new(0),
            last_read: Cell::new(Instant::now()),
            log: self.log,
        });
        LocalSet::new().run_until(hub.run(self.doors, self.monitor, stop)).await
    }
}

/// Raises the soft limit on open files as far as it goes, and gives it.
fn raise_file_limit() -> u64 {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Resource::Nofile);
    let wanted = limit.maximum.unwrap_or(u64::MAX).min(MAX_CONNECTIONS + OWN_FILES);
    let current = limit.current.unwrap_or(u64::MAX);
    let is_raised = current < wanted
        && setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), ..limit }).is_ok();
    if is_raised { wanted } else { current }
}

fn listen(listener: std::net::TcpListener) -> io::Result<TcpListener> {
    listener.set_nonblocking(true)?;
    TcpListener::from_std(listener)
}

async fn accept(listener: &TcpListener) -> tokio::net::TcpStream {
    loop {
        match listener.accept().await {
            Ok((socket, _)) => return socket,
            // Out of descriptors, or a client that left already.
            Err(_) => sleep(Duration::from_millis(20)).await,
        }
    }
}

impl Hub {
    async fn run(
        self: Rc<Self>,
        doors: Vec<Door>,
        monitor: Option<std::net::TcpListener>,
        stop: impl Future<Output = ()>,
    ) -> io::Result<()> {
        let mut acceptors = JoinSet::new();
        if let Some((listener, door)) = monitor.zip(doors.first()) {
            acceptors.spawn_local(monitor::answer(
                self.clone(),
                listen(listener)?,
                door.gate.clone(),
            ));
        }
        for Door { listener, gate } in doors {
            let (hub, listener) = (self.clone(), listen(listener)?);
            acceptors.spawn_local(async move {
                loop {
                    connection::start(hub.clone(), gate.clone(), accept(&listener).await);
                }
            });
        }
        let driver = tokio::task::spawn_local(self.clone().drive());
        let is_shared = self.role == Role::Shared;
        tokio::select! {
            () = stop => {}
            () = self.retire.notified(), if is_shared => {}
            () = self.idle(), if is_shared => {}
        }
        acceptors.shutdown().await;
        if self.role != Role::Command {
            let _ = timeout(LONGEST_GOODBYE, self.silence()).await;
        }
        self.phase.send_replace(Phase::Finishing);
        self.work.notify_one();
        driver.await??;
        let closed = self.with_broker(Broker::close);
        self.pass_on();
        self.phase.send_replace(Phase::Closed);
        if self.role != Role::Command {
            let _ = timeout(
                LONGEST_GOODBYE,
                self.connections.subscribe().wait_for(|count| *count == 0),
            )
            .await;
        }
        closed
    }

    async fn idle(&self) {
        let mut connections = self.connections.subscribe();
        loop {
            let _ = connections.wait_for(|count| *count == 0).await;
            if timeout(IDLE_EXIT, connections.changed()).await.is_err() {
                return;
            }
        }
    }

    /// Lets a command that is in the middle of its requests finish them.
    async fn silence(&self) {
        while *self.connections.borrow() > 0 && self.last_read.get().elapsed() < RETIRING_SILENCE {
            sleep(RETIRING_SILENCE / 10).await;
        }
    }

    fn with_broker<T>(&self, act: impl FnOnce(&mut Broker) -> T) -> T {
        let mut broker = self.broker.borrow_mut();
        broker.set_time(self.clock.now());
        act(&mut broker)
    }

    /// Wakes the connections that have something to write, and passes on the log.
    fn pass_on(&self) {
        let (mut broker, writers) = (self.broker.borrow_mut(), self.writers.borrow());
        let woken = broker.router().woken.drain(..);
        woken
            .filter_map(|client| writers.get(&client))
            .for_each(|writer| writer.waker.wake_by_ref());
        broker.take_log().iter().for_each(|line| (self.log)(line));
    }

    fn end_commit(&self, outcome: BatchOutcome) {
        self.with_broker(|broker| broker.end_commit(outcome));
        self.progress.notify_waiters();
    }

    fn has_lone_client(&self) -> bool {
        // `natsy serve` keeps a connection of its own, which waits for streams to come and go.
        *self.connections.borrow() <= 1 + u64::from(self.role == Role::Serve)
    }

    /// Keeps the broker's timers and commits going.
    async fn drive(self: Rc<Self>) -> io::Result<()> {
        let mut running: Option<JoinHandle<BatchOutcome>> = None;
        while running.is_some() || *self.phase.borrow() == Phase::Serving {
            let mut deadline = self.with_broker(Broker::settle);
            if let Some(batch) = self.with_broker(Broker::begin_commit) {
                // With one client nobody is kept waiting, and handing over would only add latency.
                if batch.is_empty() || (batch.is_small() && self.has_lone_client()) {
                    self.end_commit(batch.run());
                } else {
                    running = Some(tokio::task::spawn_blocking(|| batch.run()));
                }
                deadline = self.with_broker(Broker::settle);
            }
            self.pass_on();
            tokio::select! {
                biased;
                outcome = async { Some(running.as_mut()?.await) }, if running.is_some() => {
                    running = None;
                    outcome.transpose()?.into_iter().for_each(|outcome| self.end_commit(outcome));
                }
                () = self.work.notified() => {}
                () = self.clock.sleep_until(deadline) => {}
            }
        }
        Ok(())
    }
}
