//! The streams and consumers: their totals, and the list of them.

use serde_json::{Value, json};

use super::accounts::application_account;
use super::{Answer, Pace, Refusal, to_json, write_elsewhere};
use crate::protocol::api::{ApiError, ConsumerInfo, Storage, StreamInfo, Time};
use crate::protocol::monitor::{
    AccountDetail, JetStreamConfig, JetStreamUsage, Jsz, JszRequest, StreamDetail,
};
use crate::server::Shared;

/// A stream and its consumers.
pub(super) struct Surveyed {
    pub name: String,
    /// `None` if it cannot be opened.
    pub info: Option<StreamInfo>,
    pub consumers: Vec<ConsumerInfo>,
    /// The consumers whose settings cannot be read.
    pub unreadable: Vec<String>,
}

pub(super) fn config(server: &Shared) -> JetStreamConfig {
    let limits = server.config.account.limits.server;
    JetStreamConfig {
        max_memory: limits.memory.map_or(-1, u64::cast_signed),
        max_storage: limits.file.map_or(-1, u64::cast_signed),
        store_dir: server.broker.borrow().store_folder(),
        domain: server.config.domain.clone(),
        sync_always: true,
    }
}

/// Without the details of accounts.
pub(super) async fn totals(server: &Shared) -> Jsz {
    let (names, api) = server.take_turn(|broker| (broker.stream_names(), broker.api_usage()));
    let mut jsz = Jsz {
        server_id: server.id.clone(),
        now: Time(server.clock.now()),
        config: config(server),
        usage: JetStreamUsage { accounts: 1, api, ..JetStreamUsage::default() },
        total: 1,
        ..Jsz::default()
    };
    let mut pace = Pace::new(server);
    for name in names {
        pace.step().await;
        let Some(figures) = server.take_turn(|broker| broker.stream_figures(&name)) else {
            continue;
        };
        jsz.streams += 1;
        let Ok(figures) = figures else {
            jsz.missing.push(name);
            continue;
        };
        let usage = &mut jsz.usage;
        let (used, reserved) = match figures.storage {
            Storage::File => (&mut usage.storage, &mut usage.reserved_storage),
            _ => (&mut usage.memory, &mut usage.reserved_memory),
        };
        (*used, *reserved) = (*used + figures.bytes, reserved.saturating_add(figures.reserved));
        jsz.messages += figures.messages;
        jsz.bytes += figures.bytes;
        jsz.consumers += figures.consumers;
    }
    jsz
}

pub(super) async fn survey(server: &Shared, with_consumers: bool) -> Vec<Surveyed> {
    let (mut pace, mut streams) = (Pace::new(server), Vec::new());
    for name in server.take_turn(|broker| broker.stream_names()) {
        pace.step().await;
        let Some(info) = server.take_turn(|broker| broker.stream_info(&name)) else { continue };
        let (consumers, unreadable) = Default::default();
        let mut stream = Surveyed { name, info: info.ok(), consumers, unreadable };
        if with_consumers {
            add_consumers(&mut stream, &mut pace).await;
        }
        streams.push(stream);
    }
    streams
}

async fn add_consumers(stream: &mut Surveyed, pace: &mut Pace<'_>) {
    const GONE: [u16; 2] = [ApiError::STREAM_NOT_FOUND, ApiError::CONSUMER_NOT_FOUND];
    let server = pace.server;
    for name in server.take_turn(|broker| broker.consumer_names(&stream.name)) {
        let described = loop {
            pace.step().await;
            let described = server.take_turn(|broker| broker.consumer_info(&stream.name, &name));
            if let Some(described) = described.transpose() {
                break described;
            }
        };
        match described {
            Ok(info) => stream.consumers.push(info),
            Err(error) if GONE.contains(&error.err_code) => {}
            Err(_) => stream.unreadable.push(name),
        }
    }
    // They may have read what was published since the stream was looked at.
    if let Some(Ok(info)) = server.take_turn(|broker| broker.stream_info(&stream.name)) {
        stream.info = Some(info);
    }
}

pub(super) async fn jsz(server: &Shared, request: JszRequest) -> Answer {
    let is_named = request.account == application_account(server);
    let wants_streams = request.streams || request.consumers;
    let wants_all = request.accounts || (wants_streams && request.account.is_empty());
    let mut jsz = totals(server).await;
    if request.raft {
        (jsz.streams_leader, jsz.consumers_leader) = (jsz.streams, jsz.consumers);
    }
    // The list of accounts is one long, so any offset is past its end.
    let is_listed = wants_all && request.offset == 0;
    if !is_named && !is_listed {
        return to_json(&jsz);
    }
    let _turn = server.monitor.begin_list().await;
    let account = account_detail(server, &mut jsz, &request).await;
    jsz.account_details.push(account);
    write_elsewhere(move || match request.consumers && !request.config {
        true => {
            let mut jsz = json!(jsz);
            drop_consumer_configs(&mut jsz["account_details"][0]);
            to_json(&jsz)
        }
        false => to_json(&jsz),
    })
    .await
}

/// What `$SYS.REQ.ACCOUNT.NAME.JSZ` answers.
pub(super) async fn of_account(server: &Shared, request: JszRequest) -> Answer {
    if request.account != application_account(server) {
        return Err(Refusal::Invalid(format!("account {:?} has no JetStream", request.account)));
    }
    let _turn = server.monitor.begin_list().await;
    let account = account_detail(server, &mut totals(server).await, &request).await;
    write_elsewhere(move || {
        let mut account = json!(account);
        if !request.config {
            drop_consumer_configs(&mut account);
        }
        to_json(&account)
    })
    .await
}

async fn account_detail(server: &Shared, jsz: &mut Jsz, request: &JszRequest) -> AccountDetail {
    let name = application_account(server).to_owned();
    // Here the two reservations are the account's limits, and nats-server writes -1 unsigned.
    let limits = server.config.account.limits.account;
    let (reserved_memory, reserved_storage) =
        (limits.memory.unwrap_or(u64::MAX), limits.file.unwrap_or(u64::MAX));
    let usage =
        JetStreamUsage { reserved_memory, reserved_storage, accounts: 0, ..jsz.usage.clone() };
    let mut account = AccountDetail { id: name.clone(), name, usage, streams: Vec::new() };
    if !request.streams && !request.consumers {
        return account;
    }
    for Surveyed { name, info, consumers, unreadable } in survey(server, request.consumers).await {
        jsz.missing.extend(unreadable.iter().map(|consumer| format!("{name} > {consumer}")));
        let Some(StreamInfo { config, created, state, mirror, sources, .. }) = info else {
            continue;
        };
        let (config, cluster) = (request.config.then_some(config), None);
        let detail =
            StreamDetail { name, created, cluster, config, state, consumers, mirror, sources };
        account.streams.push(detail);
    }
    account
}

fn drop_consumer_configs(account: &mut Value) {
    fn items<'a>(of: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
        of.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
    }
    let consumers = items(account, "stream_detail").flat_map(|it| items(it, "consumer_detail"));
    consumers.filter_map(Value::as_object_mut).for_each(|it| drop(it.shift_remove("config")));
}
