//! The configuration of each server of `run --cluster`: a team's own, moved to loopback and to a
//! scratch folder.

use std::path::Path;

use crate::client::Profile;
use crate::error::{Error, Result};
use crate::jobs::scratch_cluster::Node;
use crate::local::conf::{self, Item, Map, Value};
use crate::local::is_hash;
use crate::protocol::subject::random_token;

/// Each server gets its own.
#[rustfmt::skip]
const REPLACED: &[&str] = &[
    "listen", "host", "net", "port", "client_advertise", "server_name", "cluster", "store_dir", "storedir",
    "http", "http_port", "monitor_port", "https", "https_port", "http_base_path",
];
/// With these, a test would reach other servers, open fixed ports, or write over a real server's files.
#[rustfmt::skip]
const LEFT_OUT: &[&str] = &[
    "gateway", "leaf", "leafnodes", "mqtt", "prof_port", "pidfile", "pid_file", "ports_file_dir",
    "logfile", "log_file", "syslog", "remote_syslog", "ocsp_cache",
];
const WEBSOCKET: &[&str] = &["websocket", "ws"];
const RESOLVER: &[&str] = &["resolver", "account_resolver", "accounts_resolver"];
const OPERATOR: &[&str] = &[
    "operator",
    "operators",
    "roots",
    "root",
    "root_operators",
    "root_operator",
    "trusted",
    "trusted_keys",
];

pub struct ClusterConfig {
    shared: Map,
    /// Keeps out the servers of another run that has been given one of our old ports.
    name: String,
    /// The keys of the file that are not used.
    pub left_out: Vec<String>,
}

fn text(text: impl ToString) -> Value {
    Value::Text(text.to_string())
}

fn map<const N: usize>(fields: [(&str, Value); N]) -> Value {
    let mut map = Map::default();
    fields.into_iter().for_each(|(key, value)| map.set(key, value));
    Value::Map(map)
}

fn list(values: impl IntoIterator<Item = Value>) -> Value {
    let at = conf::Position { file: Path::new("").into(), line: 0 };
    Value::List(values.into_iter().map(|value| Item { value, at: at.clone() }).collect())
}

fn on_loopback(port: u16) -> Value {
    text(format_args!("127.0.0.1:{port}"))
}

fn block<'a>(parent: &'a Map, names: &[&str]) -> Option<&'a Map> {
    if let Value::Map(block) = &parent.get(names)?.value { Some(block) } else { None }
}

fn block_mut<'a>(parent: &'a mut Map, names: &[&str]) -> Option<&'a mut Map> {
    if let Value::Map(block) = &mut parent.get_mut(names)?.value { Some(block) } else { None }
}

fn text_in(block: &Map, names: &[&str]) -> Option<String> {
    match &block.get(names)?.value {
        Value::Text(text) => Some(text.clone()),
        _ => None,
    }
}

fn has_jetstream(account: &Map) -> bool {
    account.get(&["jetstream"]).is_some_and(|item| match &item.value {
        Value::Bool(is_on) => *is_on,
        Value::Text(word) => word.to_lowercase().starts_with("enable"),
        _ => true,
    })
}

impl ClusterConfig {
    pub fn new(mut shared: Map) -> Self {
        shared.remove(REPLACED);
        let mut left_out: Vec<_> = LEFT_OUT
            .iter()
            .filter_map(|key| shared.remove(&[key]).map(|_| key.to_string()))
            .collect();
        // `jetstream: enabled` has nothing to keep.
        let mut jetstream = block(&shared, &["jetstream"]).cloned().unwrap_or_default();
        jetstream.remove(&["store", "store_dir", "storedir", "enable", "enabled"]);
        // All the servers have the same tags, and none is a leaf.
        for key in ["unique_tag", "extension_hint", "tpm"] {
            left_out.extend(jetstream.remove(&[key]).map(|_| format!("jetstream.{key}")));
        }
        // Left to measure the disk, the servers differ a little, and the roomiest gets every stream.
        if jetstream.get(&["max_file_store", "max_file"]).is_none() {
            jetstream.set("max_file_store", Value::Integer(1 << 40));
        }
        shared.set("jetstream", Value::Map(jetstream));
        Self { shared, name: format!("natsy-{}", random_token(6).to_lowercase()), left_out }
    }

    /// Whether the file says who may connect.
    pub fn has_logins(&self) -> bool {
        self.shared.get(&[&["accounts", "authorization"], OPERATOR].concat()).is_some()
    }

    /// The file's one token or password, unless that is hashed.
    pub fn only_login(&self) -> Profile {
        let global = block(&self.shared, &["authorization"]);
        let setting = |names| global.and_then(|it| text_in(it, names)).unwrap_or_default();
        let (password, token) = (setting(&["pass", "password"]), setting(&["token"]));
        if is_hash(&password) || is_hash(&token) {
            return Profile::default();
        }
        Profile { user: setting(&["user", "username"]), password, token, ..Profile::default() }
    }

    /// Has the servers ask for the token or the password of `login`, if it has one.
    pub fn require(&mut self, Profile { user, password, token, .. }: &Profile) {
        if !token.is_empty() {
            self.shared.set("authorization", map([("token", text(token))]));
        } else if !user.is_empty() {
            self.shared
                .set("authorization", map([("user", text(user)), ("password", text(password))]));
        }
    }

    pub fn has_tls(&self) -> bool {
        block(&self.shared, &["tls"]).is_some()
    }

    pub fn set_certificate(&mut self, certificate: &str, key: &str) {
        let mut tls = block(&self.shared, &["tls"]).cloned().unwrap_or_default();
        tls.set("cert_file", text(certificate));
        tls.set("key_file", text(key));
        self.shared.set("tls", Value::Map(tls));
    }

    pub fn set_max_payload(&mut self, bytes: usize) {
        self.shared.set("max_payload", Value::Integer(bytes as i64));
    }

    pub fn set_domain(&mut self, domain: &str) {
        block_mut(&mut self.shared, &["jetstream"])
            .into_iter()
            .for_each(|it| it.set("domain", text(domain)));
    }

    pub fn url(&self, node: &Node) -> String {
        let scheme = if self.has_tls() { "tls" } else { "nats" };
        format!("{scheme}://127.0.0.1:{}", node.client_port)
    }

    pub fn websocket_url(&self, node: &Node) -> Option<String> {
        let scheme =
            if block(block(&self.shared, WEBSOCKET)?, &["tls"]).is_some() { "wss" } else { "ws" };
        Some(format!("{scheme}://127.0.0.1:{}", node.websocket_port))
    }

    /// Has `login` trust the servers, and show their own certificate if they ask for one.
    fn complete_tls(&self, login: &mut Profile) {
        let Some(tls) = block(&self.shared, &["tls"]) else { return };
        let setting = |key| text_in(tls, &[key]).unwrap_or_default();
        if login.ca.is_empty() {
            login.ca = text_in(tls, &["ca_file"]).unwrap_or_else(|| setting("cert_file"));
        }
        if tls.get(&["verify", "verify_and_map"]).is_some() {
            (login.cert, login.key) = (setting("cert_file"), setting("key_file"));
        }
        let is_first = tls.get(&["handshake_first", "first", "immediate"]);
        login.tls_first = is_first.map(|item| matches!(item.value, Value::Bool(true)));
    }

    /// Gives `login` a way into the account that has JetStream. Where the file lists users, it adds
    /// one, since theirs may have hashed passwords or few permissions.
    pub fn complete_login(&mut self, login: &mut Profile) -> Result<()> {
        self.complete_tls(login);
        let Profile { user, token, creds, nkey, user_jwt, .. } = &*login;
        if [user, token, creds, nkey, user_jwt].iter().any(|it| !it.is_empty()) {
            return Ok(());
        }
        let is_unclear = |why: &str| {
            Err(Error::usage(format!("--apply needs a login, since the configuration {why}"))
                .hint("add --user and --password, --creds or --nkey, for the account to apply to"))
        };
        if self.shared.get(OPERATOR).is_some() {
            return is_unclear("has an operator");
        }
        let has_default_user = self.shared.get(&["no_auth_user"]).is_some();
        let accounts =
            block_mut(&mut self.shared, &["accounts"]).into_iter().flat_map(|it| &mut it.entries);
        let mut with_jetstream: Vec<_> = accounts
            .filter_map(
                |entry| if let Value::Map(it) = &mut entry.item.value { Some(it) } else { None },
            )
            .filter(|account| has_jetstream(account))
            .collect();
        match &mut *with_jetstream {
            [] => {}
            [only] => {
                add_user(only, login);
                return Ok(());
            }
            _ if has_default_user => return Ok(()),
            _ => return is_unclear("has several accounts with JetStream"),
        }
        match block_mut(&mut self.shared, &["authorization"]) {
            Some(global) if global.get(&["users"]).is_some() => add_user(global, login),
            Some(global) if global.get(&["pass", "password", "token"]).is_some() => {
                return is_unclear("has only a hash of the secret");
            }
            _ => {}
        }
        Ok(())
    }

    /// The text of the configuration of `node`, whose folder exists.
    pub fn for_node(&self, node: &Node, all: &[Node]) -> Result<String> {
        let mut config = self.shared.clone();
        config.set("server_name", text(&node.name));
        config.set("listen", on_loopback(node.client_port));
        config.set("http", on_loopback(node.monitor_port));
        if let Some(jetstream) = block_mut(&mut config, &["jetstream"]) {
            jetstream.set("store_dir", text(node.folder.display()));
        }
        if all.len() > 1 {
            let others = all.iter().filter(|other| other.name != node.name);
            let routes =
                list(others.map(|it| text(format_args!("nats://127.0.0.1:{}", it.route_port))));
            let (name, listen) = (text(&self.name), on_loopback(node.route_port));
            config.set("cluster", map([("name", name), ("listen", listen), ("routes", routes)]));
        }
        if let Some(websocket) = block_mut(&mut config, WEBSOCKET) {
            websocket.remove(&["host", "net", "port", "advertise"]);
            websocket.set("listen", on_loopback(node.websocket_port));
        }
        if let Some(resolver) = block_mut(&mut config, RESOLVER)
            && let Some(saved) = text_in(resolver, &["dir"])
        {
            let own = node.folder.join("accounts");
            copy_accounts(Path::new(&saved), &own).map_err(|error| {
                Error::failed(format!("cannot copy the accounts in {saved}: {error}"))
            })?;
            resolver.set("dir", text(own.display()));
        }
        Ok(config.to_string())
    }
}

fn add_user(owner: &mut Map, login: &mut Profile) {
    (login.user, login.password) = (format!("natsy-apply-{}", random_token(6)), random_token(32));
    let everything = map([("publish", text(">")), ("subscribe", text(">"))]);
    let (name, password) = (text(&login.user), text(&login.password));
    let user = map([("user", name), ("password", password), ("permissions", everything)]);
    let others = match owner.remove(&["users"]).map(|item| item.value) {
        Some(Value::List(users)) => users,
        _ => Vec::new(),
    };
    owner.set("users", list(others.into_iter().map(|item| item.value).chain([user])));
}

/// A server writes to its resolver's folder, and makes it if it is not there.
fn copy_accounts(from: &Path, to: &Path) -> std::io::Result<()> {
    std::fs::create_dir(to)?;
    if !from.exists() {
        return Ok(());
    }
    for entry in std::fs::read_dir(from)? {
        let entry = entry?;
        if entry.path().is_file() {
            std::fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}
