//! Accounts' connections and traffic, added up over the servers.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;

use crate::client::ServerAnswer;
use crate::output::Report;
use crate::output::columns::{Cell, Columns};
use crate::protocol::monitor::{AccountStatz, Transfer};

#[derive(Default, Serialize)]
pub struct Account {
    account: String,
    name: String,
    connections: u64,
    leafnodes: u64,
    subscriptions: u64,
    slow_consumers: u64,
    #[serde(flatten)]
    transfer: Transfer,
    /// Those to which it has a connection.
    servers: Vec<String>,
}

pub const COLUMNS: Columns<Account> = Columns(&[
    ("Account", "name", |it| Cell::text(&it.name)),
    ("Servers", "", |it| Cell::Count(it.servers.len() as u64)),
    ("Conns", "conns", |it| Cell::Count(it.connections)),
    ("Leafs", "", |it| Cell::Count(it.leafnodes)),
    ("Subs", "subs", |it| Cell::Count(it.subscriptions)),
    ("Slow", "slow", |it| Cell::Count(it.slow_consumers)),
    ("In", "in-bytes recvb", |it| Cell::Traffic(it.transfer.received())),
    ("Out", "out-bytes sentb", |it| Cell::Traffic(it.transfer.sent())),
    ("", "in-msgs recvm", |it| Cell::Count(it.transfer.in_msgs)),
    ("", "out-msgs sentm", |it| Cell::Count(it.transfer.out_msgs)),
]);

pub fn add_up(answers: &[ServerAnswer<AccountStatz>]) -> Vec<Account> {
    let mut accounts = BTreeMap::<_, Account>::new();
    for ServerAnswer { server, data, .. } in answers {
        for stats in &data.accounts {
            let sum = accounts.entry(&stats.id).or_default();
            (sum.account, sum.name) = (stats.id.clone(), stats.label().into());
            sum.connections += stats.conns;
            sum.leafnodes += stats.leafnodes;
            sum.subscriptions += stats.num_subscriptions;
            sum.slow_consumers += stats.slow_consumers;
            sum.transfer.in_msgs += stats.received.msgs;
            sum.transfer.in_bytes += stats.received.bytes;
            sum.transfer.out_msgs += stats.sent.msgs;
            sum.transfer.out_bytes += stats.sent.bytes;
            sum.servers.extend((stats.conns + stats.leafnodes > 0).then(|| server.name.clone()));
        }
    }
    accounts.into_values().collect()
}

pub fn report(accounts: &[Account]) -> Report {
    COLUMNS.table(Report::new(json!(accounts)), accounts, &[])
}
