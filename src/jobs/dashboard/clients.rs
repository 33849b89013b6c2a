//! The broker's clients: all of them for a system user, and otherwise those of the user's account.

use serde_json::Value;

use super::sample::{Item, View};
use crate::client::Connection;
use crate::error::{Error, Result};
use crate::output::units;
use crate::protocol::api;
use crate::protocol::monitor::{ConnInfo, Connz, ConnzRequest};

/// Of each server, at every sample.
const MOST_LISTED: u64 = 2000;

/// Also says so if some are left out.
pub async fn fetch(connection: &Connection) -> Result<(Vec<Item>, Option<String>)> {
    let lists: Vec<(String, Connz)> = if connection.target.is_local() {
        let answer = connection.store_api("CONNECTIONS", &Value::Null).await?;
        vec![(String::new(), api::from_value(answer).map_err(|it| Error::failed(it.to_string()))?)]
    } else if connection.is_bundled() {
        return Err(Error::usage(
            "the bundled broker shows its connections only to the store's owner",
        )
        .hint("name its store with --store DIR instead of its URL"));
    } else {
        let request = ConnzRequest {
            sort: "pending".into(),
            auth: true,
            limit: MOST_LISTED,
            ..Default::default()
        };
        let answers = connection.ask_any_servers(&request).await?.answers;
        answers.into_iter().map(|it| (it.server.name, it.data)).collect()
    };
    let total: u64 = lists.iter().map(|(_, list)| list.total).sum();
    let items = lists
        .into_iter()
        .flat_map(|(server, list)| list.connections.into_iter().map(move |it| item(&server, it)));
    let items: Vec<_> = items.collect();
    let caveat =
        format!("Of {} connections, those with the most pending are shown", units::count(total));
    let is_partial = (items.len() as u64) < total;
    Ok((items, is_partial.then_some(caveat)))
}

fn item(server: &str, client: ConnInfo) -> Item {
    let name = if client.name.is_empty() { &client.ip } else { &client.name };
    let name = format!("{name} {server}#{}", client.cid).trim_start().into();
    Item {
        created: client.start,
        total: client.transfer.out_msgs,
        side_total: client.transfer.in_msgs,
        size: client.pending_bytes,
        others: client.subscriptions,
        client: Some(Box::new(client.clone())),
        ..Item::new(View::Connection(server.into(), client.cid), name)
    }
}
