//! One change to one stream, bucket or consumer.

use std::fmt;

use serde::Serialize;
use serde_json::Value;

use crate::protocol::api::Time;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    // In the order in which they are carried out, which frees subjects before they are taken.
    Delete,
    Update,
    Recreate,
    Create,
}

#[derive(Serialize)]
pub struct Field {
    pub field: &'static str,
    pub from: String,
    pub to: String,
}

#[derive(Serialize)]
pub struct Step {
    pub action: Action,
    /// stream, consumer, kv or object.
    pub kind: &'static str,
    pub name: String,
    /// The stream that it is, or belongs to.
    pub stream: String,
    pub fields: Vec<Field>,
    #[serde(skip)]
    pub config: Value,
    /// When that which it would destroy, or discard messages from, was created.
    #[serde(skip)]
    pub destroys: Option<Time>,
}

impl Step {
    pub fn is_consumer(&self) -> bool {
        self.kind == "consumer"
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match self.action {
            Action::Delete => "delete",
            Action::Update if self.destroys.is_some() => "make a lossy update of",
            Action::Update => "update",
            Action::Recreate => "recreate",
            Action::Create => "create",
        };
        match self.kind {
            "consumer" => write!(f, "{verb} consumer {} of stream {}", self.name, self.stream),
            "stream" => write!(f, "{verb} stream {}", self.name),
            kind => write!(f, "{verb} {kind} bucket {}", self.name),
        }
    }
}
