//! The server's settings, its traffic, and what its process uses.

use std::cell::Cell;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use serde_json::{Value, json};

use super::accounts::system_account;
use super::{jetstream, span};
use crate::broker::limits::MAX_QUEUED_PER_CLIENT;
use crate::protocol::api::{Time, merge};
use crate::protocol::monitor::{ByConnectionKind, JetStreamVarz, Statsz, Varz};
use crate::server::Shared;
use crate::server::listener::Listener;

/// Over a shorter time, the request's own work would be most of what is measured.
const SHORTEST_CPU_SPAN: Duration = Duration::from_secs(1);

/// Holds when it last measured, the CPU time by then, and the percentage that it found.
pub(super) struct CpuMeter(Cell<(Instant, Duration, f64)>);

pub(super) fn cpu_time() -> Duration {
    ProcessTime::try_now().map(|time| time.as_duration()).unwrap_or_default()
}

impl CpuMeter {
    pub fn start() -> Self {
        Self(Cell::new((Instant::now(), cpu_time(), 0.0)))
    }

    /// Of one core, since it was last asked.
    fn percent(&self) -> f64 {
        let (then, used_then, _) = self.0.get();
        if then.elapsed() >= SHORTEST_CPU_SPAN {
            let used = cpu_time();
            let share = used.saturating_sub(used_then).div_duration_f64(then.elapsed());
            self.0.set((Instant::now(), used, (share * 1000.0).round() / 10.0));
        }
        self.0.get().2
    }
}

pub(super) fn resident_memory() -> u64 {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem as u64)
}

pub(super) async fn statsz(server: &Shared) -> Statsz {
    let (jsz, totals) = (jetstream::totals(server).await, server.client_totals(None));
    let slow = ByConnectionKind { clients: totals.slow_consumers, ..Default::default() };
    let has_system_clients = server.client_totals(Some(system_account(server))).connections > 0;
    Statsz {
        start: Time(server.started),
        mem: resident_memory(),
        cores: std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64),
        cpu: server.monitor.cpu.percent(),
        connections: totals.connections,
        total_connections: totals.total_connections,
        active_accounts: 1 + u64::from(has_system_clients),
        subscriptions: totals.subscriptions,
        sent: totals.transfer.sent(),
        received: totals.transfer.received(),
        slow_consumers: totals.slow_consumers,
        slow_consumer_stats: Some(slow),
        stale_connections: totals.stale_connections,
        active_servers: 1,
        jetstream: JetStreamVarz { config: Some(jsz.config), stats: jsz.usage, meta: None },
        ..Statsz::default()
    }
}

pub(super) async fn varz(server: &Shared) -> Value {
    let (stats, now) = (statsz(server).await, Time(server.clock.now()));
    let varz = Varz {
        max_connections: server.max_connections.cast_signed(),
        max_pending: MAX_QUEUED_PER_CLIENT as i64,
        jetstream: stats.jetstream,
        start: stats.start,
        now,
        uptime: span(stats.start, now),
        mem: stats.mem,
        cores: stats.cores,
        cpu: stats.cpu,
        connections: stats.connections,
        total_connections: stats.total_connections,
        transfer: server.client_totals(None).transfer,
        slow_consumers: stats.slow_consumers,
        slow_consumer_stats: stats.slow_consumer_stats,
        stale_connections: stats.stale_connections,
        subscriptions: stats.subscriptions,
        config_load_time: stats.start,
        system_account: system_account(server).into(),
        ..Varz::default()
    };
    let (mut page, mut greeting) = (json!(varz), server.monitor.listener.describe(server));
    if let Some(fields) = greeting.as_object_mut() {
        fields.retain(|key, _| !["jetstream", "nonce"].contains(&key.as_str()));
    }
    merge(&mut page, greeting);
    let config = &server.config;
    // The greeting hides the first of these where there is a `no_auth_user`.
    if server.monitor.listener.credentials.are_required() {
        page["auth_required"] = true.into();
    }
    merge(
        &mut page,
        json!({
            "max_control_line": config.max_control_line,
            "ping_interval": config.ping_interval.as_nanos() as u64,
            "ping_max": config.max_pings,
        }),
    );
    if let Some(Listener { address, tls, .. }) = server.monitor.websocket.as_deref() {
        page["websocket"] =
            json!({"host": address.ip(), "port": address.port(), "no_tls": tls.is_none()});
    }
    if let Some(address) = server.monitor.http_address {
        merge(&mut page, json!({"http_host": address.ip(), "http_port": address.port()}));
    }
    page
}
