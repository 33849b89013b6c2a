//! Finding streams by name, subject and origin, without opening them.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use crate::broker::keys::StreamKey;
use crate::broker::stream::config;
use crate::protocol::api::{Storage, StreamConfig};
use crate::protocol::subject::Tree;

/// Marks the saved configuration of a staged stream.
const STAGED_KEY: &str = "natsy_staged";

/// A configuration as the store keeps it.
pub fn encode(config: &StreamConfig, is_staged: bool) -> Vec<u8> {
    let mut settings = json!(config);
    if is_staged {
        settings[STAGED_KEY] = true.into();
    }
    settings.to_string().into()
}

pub fn decode(settings: &[u8]) -> serde_json::Result<StreamConfig> {
    let mut config: StreamConfig = serde_json::from_slice(settings)?;
    config.other.remove(STAGED_KEY);
    Ok(config)
}

/// Keeps the messages of a stream readable when both copies of its configuration are not.
pub fn stand_in_config(id: u64) -> StreamConfig {
    let description =
        "Its configuration was lost to damage. Copy its messages to a new stream.".into();
    let mut stand_in =
        StreamConfig { name: format!("RECOVERED_{id:x}"), description, ..StreamConfig::default() };
    // Nothing in these settings can be refused.
    let _ = config::complete(&mut stand_in);
    stand_in
}

/// The few settings that are needed of a stream that is closed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Outline {
    pub name: String,
    subjects: Vec<String>,
    pub storage: Storage,
    pub max_bytes: i64,
    mirror: Option<Origin>,
    mirror_direct: bool,
    sources: Vec<Origin>,
    #[serde(rename = "natsy_staged")]
    pub is_staged: bool,
}

#[derive(Deserialize)]
struct Origin {
    name: String,
    external: Option<IgnoredAny>,
}

impl Outline {
    pub fn read(settings: &[u8]) -> Option<Self> {
        serde_json::from_slice(settings).ok()
    }

    pub fn of(config: &StreamConfig) -> Self {
        Self::read(&encode(config, false)).unwrap_or_default()
    }

    /// The names of the streams of this store that it copies from.
    pub fn local_origins(&self) -> impl Iterator<Item = &str> {
        let origins = self.mirror.iter().chain(&self.sources);
        origins.filter(|origin| origin.external.is_none()).map(|origin| &*origin.name)
    }

    pub fn has_external_origin(&self) -> bool {
        self.mirror.iter().chain(&self.sources).any(|origin| origin.external.is_some())
    }

    /// The stream whose direct gets it may answer.
    fn direct_origin(&self) -> Option<&str> {
        self.mirror.as_ref().filter(|_| self.mirror_direct).map(|origin| &*origin.name)
    }
}

/// Streams filed under the name of their origin, which need not exist.
#[derive(Default)]
pub struct ByOrigin(BTreeSet<(String, StreamKey)>);

impl ByOrigin {
    pub fn get(&self, origin: &str) -> impl Iterator<Item = StreamKey> + use<'_> {
        let [first, last] = [0, usize::MAX].map(|slot| (origin.to_owned(), StreamKey(slot)));
        self.0.range(first..=last).map(|(_, key)| *key)
    }
}

#[derive(Default)]
pub struct Catalogue {
    pub by_name: BTreeMap<String, StreamKey>,
    pub by_subject: Tree<StreamKey>,
    pub followers: ByOrigin,
    pub direct_mirrors: ByOrigin,
}

impl Catalogue {
    pub fn insert(&mut self, key: StreamKey, outline: &Outline) {
        self.by_name.insert(outline.name.clone(), key);
        outline.subjects.iter().for_each(|subject| self.by_subject.insert(subject, key));
        self.followers.0.extend(outline.local_origins().map(|origin| (origin.into(), key)));
        self.direct_mirrors.0.extend(outline.direct_origin().map(|origin| (origin.into(), key)));
    }

    pub fn remove(&mut self, key: StreamKey, outline: &Outline) {
        self.by_name.remove(&outline.name);
        outline.subjects.iter().for_each(|subject| self.by_subject.remove(subject, key));
        for origin in outline.local_origins() {
            self.followers.0.remove(&(origin.into(), key));
        }
        if let Some(origin) = outline.direct_origin() {
            self.direct_mirrors.0.remove(&(origin.into(), key));
        }
    }
}
