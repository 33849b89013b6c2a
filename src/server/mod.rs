//! Runs a broker: sockets, the clock, the thread that syncs, and an orderly end.
//!
//! Everything but syncing happens on one thread, so the broker needs no locks.

mod auth;
mod clock;
pub mod conf;
mod config;
mod connection;
mod descriptors;
mod driver;
mod handshake;
mod listener;
mod monitor;
mod scratch;
mod settings;
mod tls;
mod websocket;

use std::cell::{Cell, RefCell};
use std::io;
use std::net::SocketAddr;
use std::rc::Rc;
use std::task::Waker;
use std::time::Duration;

use auth::Secrets;
pub use auth::{Credentials, is_hash};
use clock::Clock;
use config::WebSocket;
pub use config::{Config, LARGEST_PAYLOAD};
pub use descriptors::Descriptors;
use foldhash::HashMap;
pub use listener::ListenError;
use listener::{Listener, Socket, accept};
use monitor::Monitor;
pub use settings::{Listen, Settings};
pub use tls::load_tls;
use tokio::sync::{Notify, watch};
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, sleep, timeout};

use crate::broker::{Broker, ClientId, Host};
pub use crate::broker::{Chaos, Fault, FaultCounts, Role};
pub use crate::protocol::api::RETIRE_SUBJECT;
use crate::protocol::log::Entry;
use crate::protocol::subject::random_token;
use crate::store::Store;

/// How long a shared broker outlives its last client.
const IDLE_EXIT: Duration = Duration::from_secs(2);
/// A retiring broker ends once its clients have been silent this long, or after `LONGEST_SHUTDOWN`.
const RETIRING_SILENCE: Duration = Duration::from_millis(100);
const LONGEST_SHUTDOWN: Duration = Duration::from_secs(1);

/// A server's ports, bound and not yet accepting.
pub struct Ports {
    config: Config,
    /// The first is the one that the server is known by.
    listeners: Vec<(Socket, Listener)>,
    monitor: Option<Socket>,
}

impl Ports {
    pub fn bind(config: Config) -> Result<Self, ListenError> {
        let mut ports = Self { listeners: vec![listen(&config)?], monitor: None, config };
        if let Some(WebSocket { address, credentials, tls, upgrade }) =
            ports.config.websocket.take()
        {
            let (socket, auth_timeout) =
                (Socket::bind(address)?, upgrade.auth_timeout.or(ports.config.auth_timeout));
            let listener = Listener {
                address: socket.address,
                credentials,
                auth_timeout,
                tls,
                websocket: Some(upgrade),
            };
            ports.listeners.push((socket, listener));
        }
        ports.monitor = ports.config.monitor.map(Socket::bind).transpose()?;
        Ok(ports)
    }

    /// Adds a port on loopback with credentials of its own, and gives its address.
    pub fn add(&mut self, credentials: Credentials) -> Result<SocketAddr, ListenError> {
        self.listeners.push(listen(&Config::on_loopback(credentials))?);
        Ok(self.listeners[self.listeners.len() - 1].1.address)
    }

    pub fn address(&self) -> SocketAddr {
        self.listeners[0].1.address
    }

    pub fn url(&self) -> String {
        self.listeners[0].1.url()
    }

    pub fn websocket_url(&self) -> Option<String> {
        self.listeners.iter().find(|(_, it)| it.websocket.is_some()).map(|(_, it)| it.url())
    }

    pub fn monitor_address(&self) -> Option<SocketAddr> {
        self.monitor.as_ref().map(|socket| socket.address)
    }
}

fn listen(config: &Config) -> Result<(Socket, Listener), ListenError> {
    let socket = Socket::bind(config.address)?;
    let (address, credentials, tls) =
        (socket.address, config.credentials.clone(), config.tls.clone());
    Ok((
        socket,
        Listener { address, credentials, auth_timeout: config.auth_timeout, tls, websocket: None },
    ))
}

pub struct Server {
    pub ports: Ports,
    role: Role,
    broker: Broker,
    scratch: scratch::Scratch,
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
struct Shared {
    id: String,
    config: Config,
    role: Role,
    broker: RefCell<Broker>,
    clock: Clock,
    started: i64,
    writers: RefCell<HashMap<ClientId, Writer>>,
    /// Tells the driver that the broker has something to do.
    work: Notify,
    /// Tells clients that are not being read from that the reason may have passed.
    progress: Notify,
    retire: Notify,
    phase: watch::Sender<Phase>,
    connections: watch::Sender<u64>,
    /// What the limit on open files leaves for connections.
    max_sockets: u64,
    /// Those on any port but the owner's, and their limit.
    public_connections: Cell<u64>,
    max_connections: u64,
    /// Those that have logged in to the application account, less the owner's.
    application_connections: Cell<usize>,
    secrets: Secrets,
    total_connections: Cell<u64>,
    last_read: Cell<Instant>,
    monitor: Monitor,
    scratch: scratch::Scratch,
}

struct Writer {
    waker: Waker,
    last_write: Instant,
}

impl Server {
    /// `boot` names this boot of the machine.
    pub fn open(ports: Ports, store: Store, role: Role, boot: Vec<u8>) -> io::Result<Self> {
        let url = (role == Role::Serve).then(|| ports.url());
        let host = Host {
            role,
            name: ports.config.name.clone(),
            account: ports.config.account.clone(),
            domain: Some(ports.config.domain.clone()).filter(|domain| !domain.is_empty()),
            boot,
            identity: serde_json::json!({"role": role, "pid": std::process::id(), "url": url}),
            seed: rand::random(),
        };
        Ok(Self {
            broker: Broker::open(store, host, Clock::new().now())?,
            ports,
            role,
            scratch: Default::default(),
        })
    }

    /// Serves until `stop`, or until the role says to end. When it returns, all is on disk.
    pub async fn run(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        let (Ports { config, listeners, monitor }, clock) = (self.ports, Clock::new());
        let listeners = Vec::from_iter(listeners.into_iter().map(|(port, it)| (port, Rc::new(it))));
        let for_monitoring = monitor.as_ref().map_or(0, |_| monitor::http::MOST_AT_ONCE as u64);
        let max_sockets = Descriptors::claim().for_clients.saturating_sub(for_monitoring);
        let max_connections = config.max_connections.unwrap_or(u64::MAX).min(max_sockets);
        let shared = Rc::new(Shared {
            id: format!("N{}", random_token(55).to_uppercase()),
            config,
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
            max_sockets,
            public_connections: Cell::new(0),
            max_connections,
            application_connections: Cell::new(0),
            secrets: Secrets::default(),
            total_connections: Cell::new(0),
            last_read: Cell::new(Instant::now()),
            monitor: Monitor::new(&listeners, monitor.as_ref().map(|it| it.address)),
            scratch: self.scratch,
        });
        LocalSet::new().run_until(shared.run(listeners, monitor, stop)).await
    }
}

impl Shared {
    async fn run(
        self: Rc<Self>,
        listeners: Vec<(Socket, Rc<Listener>)>,
        monitor: Option<Socket>,
        stop: impl Future<Output = ()>,
    ) -> io::Result<()> {
        let mut acceptors = JoinSet::new();
        self.broker.borrow_mut().take_system_requests_for(&self.id);
        acceptors.spawn_local(monitor::system::run(self.clone()));
        if let Some(port) = monitor {
            acceptors.spawn_local(monitor::http::run(self.clone(), port.start()?));
        }
        for (socket, listener) in listeners {
            let (server, socket) = (self.clone(), socket.start()?);
            acceptors.spawn_local(async move {
                loop {
                    handshake::start(server.clone(), listener.clone(), accept(&socket).await);
                }
            });
        }
        let driver = tokio::task::spawn_local(driver::run(self.clone()));
        let is_shared = self.role == Role::Shared;
        tokio::select! {
            () = stop => {}
            () = self.retire.notified(), if is_shared => {}
            () = self.idle(), if is_shared => {}
        }
        acceptors.shutdown().await;
        if self.role != Role::Command {
            let _ = timeout(LONGEST_SHUTDOWN, self.silence()).await;
        }
        self.phase.send_replace(Phase::Finishing);
        self.work.notify_one();
        driver.await??;
        let closed = self.take_turn(Broker::close);
        self.wake_connections();
        self.phase.send_replace(Phase::Closed);
        if self.role != Role::Command {
            let mut connections = self.connections.subscribe();
            let _ = timeout(LONGEST_SHUTDOWN, connections.wait_for(|count| *count == 0)).await;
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

    /// Runs `act` on the broker, at the present time.
    fn take_turn<T>(&self, act: impl FnOnce(&mut Broker) -> T) -> T {
        let mut broker = self.broker.borrow_mut();
        broker.start_turn(self.clock.now());
        act(&mut broker)
    }

    /// Wakes the connections that have something to write or may read again, and passes on the log.
    fn wake_connections(&self) {
        let (mut broker, writers) = (self.broker.borrow_mut(), self.writers.borrow());
        let woken = broker.router().take_woken_clients();
        woken
            .filter_map(|client| writers.get(&client))
            .for_each(|writer| writer.waker.wake_by_ref());
        self.progress.notify_waiters();
        if broker.has_system_requests() {
            self.monitor.requests.notify_one();
        }
        self.pass_on_log(&mut broker);
    }

    fn pass_on_log(&self, broker: &mut Broker) {
        broker.take_log().into_iter().for_each(|line| self.log(Entry::warn("stream", line)));
        broker.take_denials().into_iter().for_each(|(client, text)| self.note_denial(client, text));
    }

    fn log(&self, entry: Entry) {
        (self.config.log)(entry);
    }
}
