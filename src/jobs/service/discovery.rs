//! Asks every instance of a service about itself.

use std::time::{Duration, Instant};

use serde_json::Value;

use super::requester::Requester;
use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::protocol::message::Message;

/// How long to wait for another reply when nobody knows how many will come.
const LATE_REPLY_WAIT: Duration = Duration::from_millis(300);
const MAX_INSTANCES: usize = 100_000;

pub struct Instance {
    /// As the service sent it. It has a name and an id.
    pub answer: Value,
    pub round_trip: Duration,
}

/// Sends `verb` to all services, or to those that `names` narrows it to: a service, then an id.
/// Gives those that answered, by name and id.
pub async fn discover(
    connection: &Connection,
    verb: &str,
    names: &[&str],
) -> Result<Vec<Instance>> {
    let subject = [&["$SRV", verb], names].concat().join(".");
    let (mut requester, asked) = (Requester::new(connection).await?, Instant::now());
    let mut reply = match requester.ask(Message::new(subject, "")).await {
        Err(error) if error.kind == Kind::Timeout => {
            // Silence means that there are no services only if the server is there.
            return connection.confirm_published().await.map(|()| Vec::new());
        }
        reply => Some(reply?),
    };
    let (mut instances, mut non_services) = (Vec::new(), 0);
    while let Some(message) = reply {
        match serde_json::from_slice::<Value>(&message.data) {
            Ok(answer) if answer["name"].is_string() && answer["id"].is_string() => {
                instances.push(Instance { answer, round_trip: asked.elapsed() });
            }
            _ => non_services += 1,
        }
        if instances.len() + non_services > MAX_INSTANCES {
            return Err(Error::failed(format!("more than {MAX_INSTANCES} answers came")));
        }
        reply = requester.next(LATE_REPLY_WAIT).await?;
    }
    if non_services > 0 {
        connection
            .note(format!("Answers left out, since they describe no service: {non_services}"));
    }
    instances.sort_by_key(|it| ["name", "id"].map(|key| it.answer[key].to_string()));
    Ok(instances)
}
