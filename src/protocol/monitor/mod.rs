//! The documents in which a server describes itself, and the requests for them.
//!
//! Every field has a default and unknown fields are passed over, so older and newer servers read
//! alike. Durations are nanoseconds, except those that a server writes as text.

mod accounts;
mod connections;
mod health;
mod internals;
mod jetstream;
mod links;
mod server;
mod trace;

pub use accounts::*;
pub use connections::*;
pub use health::*;
pub use internals::*;
pub use jetstream::*;
pub use links::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub use server::*;
pub use trace::*;

use super::api::is_default;

/// A request to one of a server's monitoring endpoints.
pub trait Request: Serialize {
    /// The last word of the request's subject, such as `VARZ`.
    const ENDPOINT: &str;
    type Answer: DeserializeOwned;

    /// The subject on which every server is asked at once.
    fn subject_for_all() -> String {
        format!("$SYS.REQ.SERVER.PING.{}", Self::ENDPOINT)
    }
}

/// Which server an answer or an event came from.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerId {
    pub name: String,
    pub host: String,
    pub id: String,
    #[serde(skip_serializing_if = "is_default")]
    pub cluster: String,
    #[serde(skip_serializing_if = "is_default")]
    pub domain: String,
    #[serde(rename = "ver")]
    pub version: String,
    #[serde(skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
    pub jetstream: bool,
}

/// Narrows a request to some of the servers. A text matches any name that contains it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerFilter {
    #[serde(skip_serializing_if = "is_default")]
    pub server_name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub cluster: String,
    #[serde(skip_serializing_if = "is_default")]
    pub host: String,
    #[serde(skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
}

impl ServerFilter {
    pub fn matches(&self, server: &ServerId) -> bool {
        let has_tag = |tag: &String| server.tags.iter().any(|it| it.eq_ignore_ascii_case(tag));
        server.name.contains(&self.server_name)
            && server.cluster.contains(&self.cluster)
            && server.host.contains(&self.host)
            && self.tags.iter().all(has_tag)
    }
}

/// What has gone one way.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volume {
    pub msgs: u64,
    pub bytes: u64,
}

/// What a server has received from the other side, and sent to it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Transfer {
    pub in_msgs: u64,
    pub out_msgs: u64,
    pub in_bytes: u64,
    pub out_bytes: u64,
}

impl Transfer {
    pub fn received(&self) -> Volume {
        Volume { msgs: self.in_msgs, bytes: self.in_bytes }
    }

    pub fn sent(&self) -> Volume {
        Volume { msgs: self.out_msgs, bytes: self.out_bytes }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::protocol::api::from_value;

    #[test]
    fn missing_null_and_unknown_fields_are_tolerated() {
        let jsz = json!({
            "memory": 7, "from_the_future": {"a": 1}, "account_details": null,
            "config": {"max_memory": -1},
            "meta_cluster": {"leader": "a", "replicas": [{"name": "b", "peer": "x", "lag": 3}]},
        });
        let jsz: Jsz = from_value(jsz).unwrap();
        assert_eq!((jsz.usage.memory, jsz.streams, jsz.config.max_memory), (7, 0, -1));
        assert_eq!(jsz.meta_cluster.as_ref().unwrap().cluster().replicas[0].lag, 3);
        assert_eq!(from_value::<Jsz>(json!(jsz)).unwrap(), jsz);
    }

    #[test]
    fn a_request_names_only_what_is_set() {
        assert_eq!(json!(VarzRequest {}), json!({}));
        let request =
            ConnzRequest { account: "A".into(), state: ConnState::All, ..Default::default() };
        assert_eq!(json!(request), json!({"acc": "A", "state": 2}));
        assert_eq!(from_value::<ConnzRequest>(json!(request)).unwrap(), request);
    }
}
