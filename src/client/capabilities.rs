//! What the broker at the other end can do, so that nothing above this layer asks which one it is.
//!
//! An older nats-server drops what it does not know without a word.

use super::Connection;
use crate::error::{Error, Result};

/// Settings by their first key, or their last for those of a source, with the N of 2.N.
const SETTINGS_SINCE: [(u8, &[&str]); 4] = [
    (
        10,
        &[
            "compression",
            "first_seq",
            "subject_transform",
            "subject_transforms",
            "consumer_limits",
            "metadata",
            "filter_subjects",
        ],
    ),
    (
        11,
        &[
            "allow_msg_ttl",
            "subject_delete_marker_ttl",
            "pause_until",
            "priority_policy",
            "priority_groups",
            "priority_timeout",
            "preferred",
        ],
    ),
    (12, &["allow_atomic", "allow_msg_counter", "allow_msg_schedules", "persist_mode"]),
    (14, &["allow_batched", "consumer"]),
];

fn first_minor(key: &str) -> Option<u8> {
    let has = |keys: &[&str]| key.split('.').any(|part| keys.contains(&part));
    SETTINGS_SINCE.iter().find(|(_, keys)| has(keys)).map(|(minor, _)| *minor)
}

/// Whether `version` is 2.`minor` or later.
pub fn is_at_least(version: &str, minor: u8) -> bool {
    let mut parts = version.split(['.', '-']).map(|part| part.parse().unwrap_or(0u32));
    (parts.next(), parts.next()) >= (Some(2), Some(minor.into()))
}

impl Connection {
    /// Whether the server at the other end is nats-server 2.`minor` or later.
    pub fn is_at_least(&self, minor: u8) -> bool {
        is_at_least(&self.server().version, minor)
    }

    /// Like [`Self::is_at_least`] for the server that holds `config`, which may be another one.
    /// Servers put their version in a configuration since 2.11.
    pub fn is_known_at_least(&self, minor: u8, config: &serde_json::Value) -> bool {
        match config["metadata"]["_nats.ver"].as_str() {
            Some(version) => is_at_least(version, minor),
            None => self.target.has_own_api() && self.server().jetstream && self.is_at_least(minor),
        }
    }

    /// Another domain or account may be a cluster, whatever this server is.
    pub fn may_be_cluster(&self) -> bool {
        let server = self.server();
        !self.is_bundled()
            && (server.cluster.is_some() || !server.jetstream || !self.target.has_own_api())
    }

    /// Whether a stream may ask for several replicas. The bundled broker only records the number.
    pub fn takes_replicas(&self) -> bool {
        self.is_bundled() || self.may_be_cluster()
    }

    /// Whether a mirror or a source may name its server by URL, which only a store's owner may.
    pub fn takes_origin_urls(&self) -> bool {
        self.target.is_local()
    }

    /// Refuses `feature` on a server older than 2.`minor`, which would ignore it or never answer.
    /// Another domain's version is not known, so there the request is simply tried.
    pub fn require(&self, minor: u8, feature: &str) -> Result<()> {
        let is_direct = !self.target.is_local() && self.target.has_own_api();
        if !is_direct || self.is_at_least(minor) {
            return Ok(());
        }
        let (target, version) = (&self.target, self.server().version);
        Err(Error::failed(format!(
            "{feature} needs nats-server 2.{minor}, and {target} is version {version}"
        ))
        .hint("upgrade the server, or do without it"))
    }

    /// Refuses the newest of the settings named by `keys`, if the server is too old for it.
    pub fn require_settings(&self, keys: &[&str]) -> Result<()> {
        let newest = keys.iter().filter_map(|key| Some((first_minor(key)?, key))).max();
        newest.map_or(Ok(()), |(minor, key)| self.require(minor, &format!("the setting {key}")))
    }

    /// The error for settings that the server accepted and then left out.
    pub fn did_not_take(&self, keys: &[&str]) -> Error {
        let named = keys.iter().map(|key| match first_minor(key) {
            Some(minor) => format!("{key} (which needs nats-server 2.{minor})"),
            None => key.to_string(),
        });
        let named = named.collect::<Vec<_>>().join(", ");
        Error::failed(format!("{} did not take {named}", self.target))
            .hint("the server is too old for it, or another setting overrides it")
    }
}
