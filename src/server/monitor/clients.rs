//! Who is connected and who was, for monitoring and for the log.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::time::{Duration, Instant};

use foldhash::HashMap;

use crate::broker::{Broker, ClientId, Privilege};
use crate::protocol::api::{OWN_CONNECTION, Time};
use crate::protocol::log::{Entry, Level};
use crate::protocol::monitor::{ConnInfo, Transfer};
use crate::server::handshake::Peer;
use crate::server::{Phase, Shared};

/// As in nats-server.
const MOST_CLOSED_KEPT: usize = 10_000;
const CLIENT_CLOSED: &str = "Client Closed";
const VIOLATION: &str = "Protocol Violation";
const SHUTDOWN: &str = "Server Shutdown";
const SLOW_CONSUMER: &str = "Slow Consumer (Pending Bytes)";
const STALE: &str = "Stale Connection";

#[derive(Default)]
pub(super) struct Clients {
    /// Without the connections that `serve` makes to itself.
    pub open: HashMap<ClientId, Record>,
    pub closed: VecDeque<Rc<Record>>,
    /// By account. A refused login has none.
    departed: BTreeMap<String, Totals>,
}

#[derive(Default)]
pub(super) struct Record {
    /// While the client is connected, its counts are the broker's, and those here are out of date.
    pub info: ConnInfo,
    /// Until it answers a ping this is the time that it took to connect, as in nats-server, so a
    /// client that stalls at once has one too.
    pub round_trip: Duration,
    pub was_pinged: bool,
    /// By the machine's clock, since the broker's can jump.
    unanswered_since: Option<Instant>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub connections: u64,
    pub total_connections: u64,
    pub subscriptions: u64,
    pub transfer: Transfer,
    pub slow_consumers: u64,
    pub stale_connections: u64,
}

impl Totals {
    fn add(&mut self, other: &Self) {
        self.connections += other.connections;
        self.total_connections += other.total_connections;
        self.subscriptions += other.subscriptions;
        self.transfer.in_msgs += other.transfer.in_msgs;
        self.transfer.in_bytes += other.transfer.in_bytes;
        self.transfer.out_msgs += other.transfer.out_msgs;
        self.transfer.out_bytes += other.transfer.out_bytes;
        self.slow_consumers += other.slow_consumers;
        self.stale_connections += other.stale_connections;
    }
}

impl Record {
    /// Takes the broker's counts. A change in them is activity, which a ping is not.
    pub fn refresh(&mut self, broker: &Broker, id: ClientId, now: i64) {
        let (Some(client), info) = (broker.client(id), &mut self.info) else { return };
        let counts = (client.transfer, client.subscription_count() as u64);
        if counts != (info.transfer, info.subscriptions) {
            (info.transfer, info.subscriptions) = counts;
            info.last_activity = Time(now);
        }
        info.pending_bytes = client.pending_bytes() as u64;
    }

    fn log_entry(&self, level: Level, event: &'static str, message: &str) -> Entry {
        let ConnInfo { cid, ip, port, authorized_user, name, .. } = &self.info;
        let address =
            if ip.contains(':') { format!("[{ip}]:{port}") } else { format!("{ip}:{port}") };
        Entry::new(level, event, message)
            .with("cid", *cid)
            .with("address", address)
            .with("user", authorized_user.as_str())
            .with("name", name.as_str())
    }
}

impl Clients {
    fn close(&mut self, mut record: Record, reason: &str, now: i64) {
        (record.info.stop, record.info.reason) = (Time(now), reason.into());
        self.departed.entry(record.info.account.clone()).or_default().add(&Totals {
            total_connections: 1,
            transfer: record.info.transfer,
            slow_consumers: (reason == SLOW_CONSUMER).into(),
            stale_connections: (reason == STALE).into(),
            ..Totals::default()
        });
        if self.closed.len() == MOST_CLOSED_KEPT {
            self.closed.pop_front();
        }
        self.closed.push_back(Rc::new(record));
    }
}

/// nats-server's words for a connection's end in alphabetical order, each with how the error that
/// leads to it begins.
const REASONS: [(&str, Option<&str>); 11] = [
    ("Authentication Failure", Some("Authorization Violation")),
    ("Authentication Timeout", Some("Authentication Timeout")),
    (CLIENT_CLOSED, None),
    ("Maximum Connections Exceeded", Some("maximum connections")),
    ("Maximum Control Line Exceeded", Some("maximum control line")),
    ("Maximum Message Payload Exceeded", Some("Maximum Payload")),
    (VIOLATION, None),
    (SHUTDOWN, None),
    (SLOW_CONSUMER, Some("Slow Consumer")),
    (STALE, Some(STALE)),
    ("TLS Handshake Failure", Some("TLS")),
];

fn closing_reason(error: &str) -> &'static str {
    let found = REASONS.iter().find(|(_, start)| start.is_some_and(|it| error.starts_with(it)));
    found.map_or(VIOLATION, |(reason, _)| reason)
}

pub(super) fn rank_of(reason: &str) -> i64 {
    REASONS.iter().take_while(|(earlier, _)| *earlier < reason).count() as i64
}

impl Shared {
    fn record_of(&self, peer: &Peer) -> Record {
        let now = Time(self.clock.now());
        let info = ConnInfo {
            cid: peer.client_id,
            kind: "Client".into(),
            protocol: if peer.is_websocket { "websocket" } else { "nats" }.into(),
            ip: peer.address.ip().to_string(),
            port: peer.address.port().into(),
            start: now,
            last_activity: now,
            ..ConnInfo::default()
        };
        Record { info, round_trip: peer.connect_time, ..Record::default() }
    }

    /// `user` is empty unless there is such a user. Neither text may hold what the client showed,
    /// which could be a mistyped secret.
    pub(in crate::server) fn note_refusal(&self, peer: &Peer, user: &str, why: &str) {
        let mut record = self.record_of(peer);
        record.info.authorized_user = user.into();
        let entry = record.log_entry(Level::Warn, "login_refused", "Refused a login");
        self.log(entry.with("reason", why));
        self.monitor.clients.borrow_mut().close(record, closing_reason(why), self.clock.now());
    }

    pub(in crate::server) fn note_arrival(&self, id: ClientId, peer: &Peer) {
        let (broker, mut record) = (self.broker.borrow(), self.record_of(peer));
        let (Some(client), info) = (broker.client(id), &mut record.info) else { return };
        let options = &client.options;
        [info.name, info.lang, info.version] = [&options.name, &options.lang, &options.version]
            .map(|text| text.clone().unwrap_or_default());
        if client.caller.privilege == Privilege::Owner && info.name == OWN_CONNECTION {
            return;
        }
        info.account = self.config.account.name_for(client.caller.privilege).into();
        info.authorized_user = client.login.user.as_deref().unwrap_or_default().into();
        self.log(record.log_entry(Level::Debug, "connected", "A client connected"));
        self.monitor.clients.borrow_mut().open.insert(id, record);
    }

    /// After the client has been read from or written to.
    pub(in crate::server) fn note_activity(&self, broker: &Broker, id: ClientId) {
        if let Some(record) = self.monitor.clients.borrow_mut().open.get_mut(&id) {
            record.refresh(broker, id, broker.now());
        }
    }

    pub(in crate::server) fn send_ping(&self, id: ClientId) {
        self.broker.borrow_mut().router().output(id).extend_from_slice(b"PING\r\n");
        if let Some(record) = self.monitor.clients.borrow_mut().open.get_mut(&id) {
            record.was_pinged = true;
            record.unanswered_since.get_or_insert_with(Instant::now);
        }
    }

    pub(in crate::server) fn note_pong(&self, id: ClientId) {
        if let Some(record) = self.monitor.clients.borrow_mut().open.get_mut(&id)
            && let Some(sent) = record.unanswered_since.take()
        {
            record.round_trip = sent.elapsed();
        }
    }

    pub(in crate::server) fn note_denial(&self, id: ClientId, error: String) {
        if let Some(record) = self.monitor.clients.borrow().open.get(&id) {
            let entry = record.log_entry(Level::Warn, "permission_denied", "Denied a permission");
            self.log(entry.with("reason", error));
        }
    }

    /// Before the broker forgets the client. `error` is what it is being told, if anything.
    pub(in crate::server) fn note_departure(&self, id: ClientId, error: Option<&str>) {
        let (mut broker, now) = (self.broker.borrow_mut(), self.clock.now());
        self.pass_on_log(&mut broker);
        let mut clients = self.monitor.clients.borrow_mut();
        let Some(mut record) = clients.open.remove(&id) else { return };
        record.refresh(&broker, id, now);
        let is_cut_off = broker.router().outbox(id).is_some_and(|outbox| outbox.is_cut_off());
        let reason = match error {
            _ if is_cut_off => SLOW_CONSUMER,
            Some(error) => closing_reason(error),
            None if *self.phase.borrow() == Phase::Serving => CLIENT_CLOSED,
            None => SHUTDOWN,
        };
        let entry = match error {
            _ if reason == SLOW_CONSUMER => {
                record.log_entry(Level::Warn, "slow_consumer", "Cut off a slow consumer")
            }
            Some(_) => record.log_entry(Level::Warn, "client_dropped", "Dropped a client"),
            None => record.log_entry(Level::Debug, "disconnected", "A client disconnected"),
        };
        self.log(entry.with("reason", error.unwrap_or(reason)));
        clients.close(record, reason, now);
    }

    /// Since the server started, of one account's clients or of all.
    pub(super) fn client_totals(&self, account: Option<&str>) -> Totals {
        let (broker, clients) = (self.broker.borrow(), self.monitor.clients.borrow());
        let is_wanted = |name: &str| account.is_none_or(|account| account == name);
        let mut totals = Totals::default();
        let departed = clients.departed.iter().filter(|(name, _)| is_wanted(name));
        departed.for_each(|(_, departed)| totals.add(departed));
        let open = clients.open.iter().filter(|(_, record)| is_wanted(&record.info.account));
        for client in open.filter_map(|(id, _)| broker.client(*id)) {
            totals.add(&Totals {
                connections: 1,
                total_connections: 1,
                subscriptions: client.subscription_count() as u64,
                transfer: client.transfer,
                ..Totals::default()
            });
        }
        totals
    }
}
