//! What `natsy top --connections` asks of the broker, in the form of nats-server's `connz`.

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::Request;
use crate::broker::Broker;
use crate::broker::errors::ApiResult;
use crate::broker::limits::MAX_LIST;
use crate::protocol::monitor::{ConnInfo, Connz};

/// Lists those with the most bytes waiting for them.
pub fn list(broker: &mut Broker, _: Request) -> ApiResult<Value> {
    let mut clients: Vec<_> = broker.context.router.clients().collect();
    clients.sort_by_key(|client| Reverse(client.pending_bytes()));
    let connections = clients.iter().take(MAX_LIST).map(|client| ConnInfo {
        cid: client.caller.client.serial,
        name: client.options.name.clone().unwrap_or_default(),
        pending_bytes: client.pending_bytes() as u64,
        transfer: client.transfer,
        subscriptions: client.subscription_count() as u64,
        ..ConnInfo::default()
    });
    let (total, connections) = (clients.len() as u64, connections.collect());
    Ok(json!(Connz { total, connections, ..Connz::default() }))
}
