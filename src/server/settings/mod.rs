//! What a nats-server's configuration file means to this broker.
//!
//! Every key is honoured, or named as unused, or refused. One that restricts clients or keeps them
//! apart is never among the unused.

mod accounts;
mod jetstream;
mod listening;
mod mappings;
mod permissions;
mod ports;
mod section;
mod tls;
mod users;

use std::cell::RefCell;
use std::path::Path;

use listening::{Endpoint, WebSocketSettings};
pub use ports::Listen;
use section::{Field, Remarks, Result, Section};

use super::auth::Credentials;
use super::conf::{self, Position};
use super::config::{Config, LARGEST_PAYLOAD};
use super::tls::TlsOptions;
use crate::protocol::subject::MAX_STORED_LENGTH;

/// A file's settings. Addresses and certificates are not yet looked up, since flags may replace them.
pub struct Settings {
    client: Endpoint,
    tls: Option<(TlsOptions, Position)>,
    monitor: Option<Endpoint>,
    websocket: Option<WebSocketSettings>,
    /// All the rest.
    pub config: Config,
    /// The keys that have no effect here.
    pub unused: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        let (client, tls, monitor, websocket, unused) = Default::default();
        let config = Config::on_loopback(Credentials::None);
        Self { client, tls, monitor, websocket, config, unused }
    }
}

impl Settings {
    pub fn load(path: &Path) -> Result<Self> {
        let (map, remarks) = (conf::load(path)?, RefCell::default());
        let (mut top, mut settings) = (Section::top(&map, &remarks), Self::default());
        refuse_lacking(&mut top)?;
        listening::read(&mut top, &mut settings)?;
        read_limits(&mut top, &mut settings.config)?;
        jetstream::read(&mut top, &mut settings.config)?;
        let cluster = top.take("cluster")?.inspect(|cluster| cluster.note_unused(""));
        let cluster = cluster.map(|cluster| cluster.section()?.text("name")).transpose()?;
        accounts::read(&mut top, &mut settings, cluster.unwrap_or_default())?;
        skip_unused(&mut top)?;
        top.finish()?;
        Remarks { unused: settings.unused, warnings: settings.config.warnings } =
            remarks.into_inner();
        if map.entries.is_empty() {
            let whole = Position { file: path.into(), line: 0 };
            settings.config.warnings.push(whole.error("it has no settings"));
        }
        settings.unused.sort();
        settings.unused.dedup();
        Ok(settings)
    }
}

fn refuse_lacking(top: &mut Section) -> Result<()> {
    top.refuse(
        "operator operators root roots root_operator root_operators trusted trusted_keys resolver \
         account_resolver accounts_resolver resolver_tls resolver_preload resolver_pinned_accounts \
         default_sentinel",
        "an operator and its JWTs",
    )?;
    top.refuse("proxies proxy_protocol", "support for proxies")?;
    top.refuse("no_header_support", "a way to turn headers off")
}

fn read_limits(top: &mut Section, config: &mut Config) -> Result<()> {
    if let Some(field) = top.take("server_name")? {
        match field.text()? {
            "" => {}
            name if name.contains(' ') => return Err(field.error("cannot contain spaces")),
            name => config.name = name.into(),
        }
    }
    let pending = top.take("max_pending")?.inspect(|field| field.note_unused(""));
    if let Some(field) = top.take("max_payload")? {
        config.max_payload = match field.integer()? {
            0 => None,
            ..0 => return Err(field.error("cannot be negative")),
            size if size > LARGEST_PAYLOAD as i64 => return Err(field.error("can be 64MB at most")),
            size => Some(size as usize),
        };
    }
    if let Some(field) = pending
        && (1..config.max_payload() as i64).contains(&field.integer()?)
    {
        return Err(field.error("cannot be less than max_payload"));
    }
    if let Some(length) = top.limit("max_control_line")? {
        config.max_control_line = length.min(MAX_STORED_LENGTH as u64) as usize;
    }
    // Here 0 is not the default: nats-server then lets nobody in.
    let connections = top.read("max_connections max_conn", Field::integer)?;
    config.max_connections = connections.map(|most| most.max(0) as u64);
    if let Some(most) = top.limit("max_subscriptions max_subs")? {
        config.account.max_subscriptions = most as usize;
    }
    config.account.max_subscription_tokens =
        top.read("max_sub_tokens max_subscription_tokens", |field| match field.integer()? {
            most @ 1..=255 => Ok(most as usize),
            _ => Err(field.expected("from 1 to 255")),
        })?;
    if let Some(interval) = top.read("ping_interval", Field::interval)?.flatten() {
        config.ping_interval = interval;
    }
    config.max_pings = top.limit("ping_max")?.unwrap_or(config.max_pings);
    Ok(())
}

/// Logging, tuning, and the links between servers.
fn skip_unused(top: &mut Section) -> Result<()> {
    top.skip(
        "debug trace trace_verbose trace_headers logtime logtime_utc syslog disable_sublist_cache \
         no_sublist_cache no_fast_producer_stall no_system_account no_system no_sys_acc",
        Field::flag,
    )?;
    top.skip(
        "logfile log_file remote_syslog pidfile pid_file ports_file_dir client_advertise \
         write_timeout",
        Field::text,
    )?;
    top.skip(
        "logfile_size_limit log_size_limit logfile_max_num log_max_num max_traced_msg_len prof_port \
         prof_block_rate connect_error_reports reconnect_error_reports max_closed_clients",
        Field::integer,
    )?;
    top.skip("write_deadline", Field::interval)?;
    top.skip("lame_duck_duration lame_duck_grace_period", Field::duration_text)?;
    top.skip("server_tags", Field::texts)?;
    top.skip(
        "gateway leaf leafnodes mqtt server_metadata feature_flags default_js_domain",
        Field::section,
    )?;
    top.skip("ocsp ocsp_cache", Field::anything)
}
