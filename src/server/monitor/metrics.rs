//! The page for Prometheus: what `natsy metrics` prints, and the server's own figures.

use super::jetstream::{self, Surveyed};
use super::load::{cpu_time, resident_memory};
use super::{Answer, write_elsewhere};
use crate::protocol::api::SECOND;
use crate::protocol::metrics::{Gauges, Item};
use crate::protocol::monitor::Jsz;
use crate::server::Shared;

pub(super) async fn page(server: &Shared) -> Answer {
    let _turn = server.monitor.begin_list().await;
    let (mut gauges, jsz) = (Gauges::default(), jetstream::totals(server).await);
    add_server(&mut gauges, server);
    add_account(&mut gauges, server, &jsz);
    let streams = jetstream::survey(server, true).await;
    write_elsewhere(move || {
        for Surveyed { name, info, consumers, unreadable } in streams {
            let mut item = Item::new(&mut gauges, "stream", vec![("stream", name)]);
            item.stream(info.as_ref(), info.is_some());
            consumers.iter().for_each(|it| item.consumer(&it.name, Some(it)));
            unreadable.iter().for_each(|name| item.consumer(name, None));
        }
        Ok(gauges.text())
    })
    .await
}

fn add_server(gauges: &mut Gauges, server: &Shared) {
    let (mut item, totals) = (Item::new(gauges, "server", Vec::new()), server.client_totals(None));
    item.add("start_timestamp_seconds", "When it started", (server.started / SECOND) as f64);
    item.count("connections", "The clients that are connected", totals.connections);
    item.limit("max_connections", server.max_connections);
    item.count("subscriptions", "Its clients' subscriptions", totals.subscriptions);
    item.count("resident_memory_bytes", "The memory that its process holds", resident_memory());
    item.add("cpu_seconds_total", "The CPU time that it has used", cpu_time().as_secs_f64());
    for (name, help, count) in [
        ("connects_total", "The connections that were made", totals.total_connections),
        ("received_messages_total", "The messages that clients sent", totals.transfer.in_msgs),
        ("received_bytes_total", "The bytes of the messages received", totals.transfer.in_bytes),
        ("sent_messages_total", "The messages that clients were sent", totals.transfer.out_msgs),
        ("sent_bytes_total", "The bytes of the messages sent", totals.transfer.out_bytes),
        ("slow_consumers_total", "The clients that were cut off as slow", totals.slow_consumers),
    ] {
        item.count(name, help, count);
    }
}

fn add_account(gauges: &mut Gauges, server: &Shared, jsz: &Jsz) {
    let (mut item, limits) =
        (Item::new(gauges, "account", Vec::new()), &server.config.account.limits);
    item.usage("memory_bytes", jsz.usage.memory, limits.account.memory.unwrap_or(0));
    item.usage("storage_bytes", jsz.usage.storage, limits.account.file.unwrap_or(0));
    item.usage("streams", jsz.streams, limits.max_streams.unwrap_or(0));
}
