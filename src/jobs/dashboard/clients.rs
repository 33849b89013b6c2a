//! The broker's clients: all of them for a system user, and otherwise those of the user's account.

use super::sample::{Item, View};
use crate::client::Connection;
use crate::error::Result;
use crate::output::units;
use crate::protocol::monitor::{ConnInfo, ConnzRequest};

/// Of each server, at every sample.
const MOST_LISTED: u64 = 2000;

/// Also says so if some are left out.
pub async fn fetch(connection: &Connection) -> Result<(Vec<Item>, Option<String>)> {
    let request = ConnzRequest {
        sort: "pending".into(),
        auth: true,
        limit: MOST_LISTED,
        ..Default::default()
    };
    let answers = connection.ask_any_servers(&request).await?.answers;
    // The bundled broker is the only server, so its name would tell nothing.
    let name = |name| if connection.is_bundled() { String::new() } else { name };
    let lists = Vec::from_iter(answers.into_iter().map(|it| (name(it.server.name), it.data)));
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
