//! `authorization` and `accounts`: who may log in, and to which of the two accounts.

use std::sync::Arc;
use std::time::Duration;

use super::section::{Field, Result, Section};
use super::{Settings, jetstream, mappings, users};
use crate::broker::{JetStream, Privilege};
use crate::server::auth::{Anonymous, Credentials, Users};
use crate::server::conf::{Position, Value};
use crate::server::config::Config;

const SEVERAL_ACCOUNTS: &str = "a second application account";

/// What the `authorization` block says, apart from its users.
#[derive(Default)]
struct Authorization {
    single: Option<Credentials>,
    has_users: bool,
}

pub fn read(top: &mut Section, settings: &mut Settings, cluster: &str) -> Result<()> {
    let (config, mut users) = (&mut settings.config, Users::default());
    let block = top.take("authorization")?;
    let authorization = block.map(|block| read_authorization(block, config, &mut users));
    let Authorization { single, has_users } = authorization.transpose()?.unwrap_or_default();
    let application = read_accounts(top, config, &mut users, cluster)?;
    if let Some(block) = block.filter(|_| single.is_some() && users.len() > 0) {
        return Err(block.error("cannot have a token or a single user beside a list of users"));
    }
    // Whoever is in no named account is in the global one.
    if let Some(account) = application.filter(|_| has_users || users.len() == 0) {
        return Err(account.lacking(&format!("{SEVERAL_ACCOUNTS} beside the global one")));
    }
    if let Some(field) = top.take("mappings maps")? {
        let global = mappings::read(field, cluster)?;
        match application {
            Some(_) => field.note_unused(""),
            None => config.account.mappings = Some(Arc::new(global)),
        }
    }
    let websocket_tls = settings.websocket.as_ref().and_then(|websocket| websocket.tls.as_ref());
    users.are_mapped_from_certificates =
        settings.tls.iter().chain(websocket_tls).any(|(tls, _)| tls.rules.maps_users);
    let users = Arc::new(users);
    let anonymous = match top.read("no_auth_user", users::read_name)?.flatten() {
        Some(name) => find_user(&users, name)?,
        // A file that only gives the system account its users leaves the global account open.
        None if block.is_none() && application.is_none() => Anonymous::Admitted,
        None => Anonymous::Refused,
    };
    if let Some(websocket) = &mut settings.websocket {
        if websocket.credentials.is_some() && users.len() > 0 {
            return Err(websocket
                .at
                .error("websocket cannot have its own token or user beside a list of users"));
        }
        if let Some(name) = websocket.no_auth_user.take() {
            websocket.credentials =
                Some(Credentials::Users(users.clone(), find_user(&users, name)?));
        }
    }
    config.credentials = match users.len() {
        0 => single.unwrap_or(Credentials::None),
        _ => Credentials::Users(users, anonymous),
    };
    Ok(())
}

fn find_user(users: &Users, (name, at): (String, Position)) -> Result<Anonymous> {
    match users.get(&name) {
        Some(_) => Ok(Anonymous::As(name)),
        None => Err(at.error(format_args!("no_auth_user {name:?} is not among the users"))),
    }
}

fn read_authorization(
    block: Field,
    config: &mut Config,
    users: &mut Users,
) -> Result<Authorization> {
    let mut section = block.section()?;
    section.refuse("auth_callout auth_hook", "an auth callout")?;
    section.refuse("proxy_required", "support for proxies")?;
    let single = users::read_single(&mut section, block)?;
    if let Some(field) = section.take("timeout")? {
        config.auth_timeout = field.timeout()?;
        if config.auth_timeout > Some(Duration::from_secs(60)) {
            field.warn("is over a minute; without quotes, 1m is a million seconds");
        }
    }
    let defaults = "default_permissions default_permission permissions";
    if single.is_some() {
        // They do not bind a token or a single user in nats-server either.
        section.skip(defaults, super::permissions::read)?;
    }
    let has_users = users::read_list(&mut section, defaults, Privilege::Application, users)?;
    section.finish()?;
    Ok(Authorization { single, has_users })
}

/// Gives the application account, if the file names one.
fn read_accounts<'a>(
    top: &mut Section<'a>,
    config: &mut Config,
    users: &mut Users,
    cluster: &str,
) -> Result<Option<Field<'a>>> {
    let system = top.take("system_account system")?;
    let system_name = system.map(Field::text).transpose()?.filter(|name| !name.is_empty());
    let accounts: Vec<Field> = match top.take("accounts")? {
        Some(list) if matches!(list.item.value, Value::List(_)) => {
            let named = list.list()?.map(|account| Ok(account.renamed(account.text()?)));
            named.collect::<Result<_>>()?
        }
        Some(map) => map.entries()?.map(|it| it.section().map(|_| it)).collect::<Result<_>>()?,
        None => Vec::new(),
    };
    let mut application = None;
    for account in accounts {
        if account.key == crate::broker::Account::GLOBAL {
            return Err(account.error("is the name of the global account"));
        } else if account.key == system_name.unwrap_or("$SYS") {
            config.account.system_name = Some(account.key.into());
            read_system_account(account, users)?;
        } else if let Some(first) = application.replace(account) {
            return Err(account.lacking(&format!("{SEVERAL_ACCOUNTS} beside {}", first.key)));
        } else {
            config.account.name = account.key.into();
            read_application_account(account, config, users, cluster)?;
        }
    }
    match system.filter(|_| system_name.is_some() && config.account.system_name.is_none()) {
        Some(field) => Err(field.error("is not among the accounts")),
        None => Ok(application),
    }
}

/// Reads what both accounts may have. An account that is only a name in a list has nothing.
fn open_account<'a>(
    account: Field<'a>,
    privilege: Privilege,
    users: &mut Users,
) -> Result<Option<Section<'a>>> {
    let Ok(mut section) = account.section() else { return Ok(None) };
    users::read_list(&mut section, "default_permissions", privilege, users)?;
    section.refuse("imports", "imports between accounts")?;
    section.skip("exports", Field::list)?;
    section.skip("nkey", Field::text)?;
    section.skip("msg_trace trace_dest", Field::anything)?;
    Ok(Some(section))
}

fn read_system_account(account: Field, users: &mut Users) -> Result<()> {
    let Some(mut section) = open_account(account, Privilege::System, users)? else { return Ok(()) };
    section.refuse("mappings maps limits", "mappings and limits for the system account")?;
    if let Some(field) = section.take("jetstream")?
        && jetstream::read_for_account(field, &mut Default::default())?
    {
        return Err(field.error("cannot be enabled for the system account"));
    }
    section.finish()
}

fn read_application_account(
    account: Field,
    config: &mut Config,
    users: &mut Users,
    cluster: &str,
) -> Result<()> {
    let Some(mut section) = open_account(account, Privilege::Application, users)? else {
        return Ok(());
    };
    let own = &mut config.account;
    let has_jetstream =
        section.read("jetstream", |it| jetstream::read_for_account(it, &mut own.limits))?;
    if has_jetstream != Some(true) && own.jetstream == JetStream::On {
        own.jetstream = JetStream::OffForAccount;
    }
    own.mappings = section.read("mappings maps", |it| mappings::read(it, cluster))?.map(Arc::new);
    if let Some(field) = section.take("limits")? {
        let mut limits = field.section()?;
        // For an account 0 means none, and less than 0 no limit.
        let mut limit = |names| -> Result<Option<usize>> {
            Ok(limits.read(names, Field::integer)?.and_then(|most| most.try_into().ok()))
        };
        config.max_account_connections = limit("max_connections max_conn")?;
        if let Some(most) = limit("max_subscriptions max_subs")? {
            config.account.max_subscriptions = config.account.max_subscriptions.min(most);
        }
        if let Some(most) = limit("max_payload max_pay")? {
            config.max_payload = Some(config.max_payload().min(most));
        }
        limits.skip("max_leafnodes max_leafs", Field::integer)?;
        limits.finish()?;
    }
    section.finish()
}
