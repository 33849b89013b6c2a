//! Where two answers first differ.

use std::cmp::Ordering;
use std::fmt;

use serde_json::Value;

use super::normal::REMOVED_UNACKED;

pub struct Difference {
    pub path: String,
    /// What natsy has there.
    pub ours: Value,
    /// What nats-server has there.
    pub theirs: Value,
}

impl Difference {
    pub fn find(path: &str, ours: &Value, theirs: &Value) -> Option<Self> {
        match (ours, theirs) {
            (Value::Object(a), Value::Object(b)) => a
                .keys()
                .chain(b.keys())
                .find_map(|key| Self::find(&format!("{path}.{key}"), &ours[key], &theirs[key])),
            (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
                (0..a.len()).find_map(|at| Self::find(&format!("{path}[{at}]"), &a[at], &b[at]))
            }
            _ => (ours != theirs).then(|| Self {
                path: path.into(),
                ours: ours.clone(),
                theirs: theirs.clone(),
            }),
        }
    }

    /// Whether it is at one of `fields`, where nats-server has a number, or a list, that compares
    /// with natsy's as `direction` says.
    pub fn is(&self, direction: Ordering, fields: &[&str]) -> bool {
        let size = |value: &Value| {
            value.as_array().map_or(value.as_u64().unwrap_or(0), |list| list.len() as u64)
        };
        let is_at = |field: &&str| self.path == *field || self.path.ends_with(&format!(".{field}"));
        direction.is_ne()
            && fields.iter().any(is_at)
            && size(&self.theirs).cmp(&size(&self.ours)) == direction
    }

    /// Whether nats-server sent a status, or nothing, where natsy delivered a message.
    pub fn is_fewer_deliveries(&self) -> bool {
        let count = |list: &Value| {
            list.as_array().into_iter().flatten().filter(|it| it["reply"].is_object()).count()
        };
        (self.path == "messages" && count(&self.theirs) < count(&self.ours))
            || (self.path.ends_with("].reply") && self.ours.is_object() && self.theirs == "")
    }

    /// Whether only natsy said that an unacknowledged message was removed.
    pub fn is_unannounced_removal(&self) -> bool {
        let says = |list: &Value| list.to_string().contains(REMOVED_UNACKED);
        self.is(Ordering::Less, &["messages"]) && says(&self.ours) && !says(&self.theirs)
    }

    /// Whether natsy took a publish for a duplicate, and nats-server stored it as new.
    pub fn is_missed_duplicate(&self) -> bool {
        let has_duplicate = |list: &Value| {
            list.as_array().into_iter().flatten().any(|it| it["body"]["duplicate"] == true)
        };
        self.is(Ordering::Greater, &["body.seq"])
            || (has_duplicate(&self.ours) && !has_duplicate(&self.theirs))
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: natsy has {}, nats-server has {}", self.path, self.ours, self.theirs)
    }
}
