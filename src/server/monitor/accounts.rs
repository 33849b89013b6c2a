//! The server's two accounts: the applications', and the system's.

use serde_json::{Value, json};

use super::Refusal;
use crate::broker::{ClientId, Privilege};
use crate::protocol::api::{Time, merge};
use crate::protocol::monitor::{
    AccountSettings, AccountStats, AccountStatzRequest, Accountz, AccountzRequest,
};
use crate::server::Shared;

pub(super) fn application_account(server: &Shared) -> &str {
    server.config.account.name_for(Privilege::Application)
}

pub(super) fn system_account(server: &Shared) -> &str {
    server.config.account.name_for(Privilege::System)
}

fn names(server: &Shared) -> [&str; 2] {
    [application_account(server), system_account(server)]
}

pub(super) fn accountz(server: &Shared, request: AccountzRequest) -> Result<Value, Refusal> {
    let mut list =
        Accountz { system_account: system_account(server).into(), ..Accountz::default() };
    match request.account.as_str() {
        "" => list.accounts = names(server).map(String::from).into(),
        name => list.account_detail = Some(settings(server, name)?),
    }
    let mut page = json!({"server_id": server.id, "now": Time(server.clock.now())});
    merge(&mut page, json!(list));
    Ok(page)
}

pub(super) fn settings(server: &Shared, name: &str) -> Result<AccountSettings, Refusal> {
    if !names(server).contains(&name) {
        return Err(Refusal::Invalid(format!("Account {name} does not exist")));
    }
    let (totals, is_system) = (server.client_totals(Some(name)), name == system_account(server));
    Ok(AccountSettings {
        account_name: name.into(),
        update_time: Time(server.started),
        is_system,
        jetstream_enabled: !is_system,
        client_connections: totals.connections,
        subscriptions: totals.subscriptions,
        ..AccountSettings::default()
    })
}

pub(super) fn statz(server: &Shared, request: AccountStatzRequest) -> Value {
    let is_wanted =
        |name: &&str| request.accounts.is_empty() || request.accounts.iter().any(|it| it == name);
    let accounts = names(server).into_iter().filter(is_wanted).map(|name| {
        let totals = server.client_totals(Some(name));
        AccountStats {
            id: name.into(),
            name: name.into(),
            conns: totals.connections,
            leafnodes: 0,
            total_conns: totals.connections,
            num_subscriptions: totals.subscriptions,
            sent: totals.transfer.sent(),
            received: totals.transfer.received(),
            slow_consumers: totals.slow_consumers,
        }
    });
    let accounts = Vec::from_iter(accounts.filter(|it| request.include_unused || it.conns > 0));
    json!({"server_id": server.id, "now": Time(server.clock.now()), "account_statz": accounts})
}

/// What a client is told of itself.
pub(super) fn user_info(server: &Shared, client: ClientId) -> Value {
    let clients = server.monitor.clients.borrow();
    let (user, account) = match clients.open.get(&client) {
        Some(record) => (&*record.info.authorized_user, &*record.info.account),
        None => ("", application_account(server)),
    };
    let mut info = json!({"user": user, "account": account, "account_name": account});
    let broker = server.broker.borrow();
    if let Some(permissions) = broker.client(client).and_then(|it| it.login.permissions.as_ref()) {
        info["permissions"] = permissions.describe();
    }
    info
}
