//! A service with one endpoint, which sends each request back. It describes itself under `$SRV`.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::responder::{Reply, Responder};
use crate::client::Connection;
use crate::error::Result;
use crate::protocol::api::{self, Time};
use crate::protocol::message::{Headers, Message};
use crate::protocol::subject::unique_id;

/// The one that every client library's services use.
const QUEUE: &str = "q";

pub struct EchoService {
    pub responder: Responder,
    name: String,
    pub id: String,
    pub subject: String,
    started: Time,
    requests: u64,
    busy: Duration,
}

impl EchoService {
    pub async fn open(connection: Connection, name: &str) -> Result<Self> {
        let (id, subject) = (unique_id(), format!("{name}.echo"));
        let of_verb = |verb| {
            ["".into(), format!(".{name}"), format!(".{name}.{id}")]
                .map(|end| format!("$SRV.{verb}{end}"))
        };
        let discovery = ["PING", "INFO", "STATS"].into_iter().flat_map(of_verb).collect();
        let responder = Responder::open(connection, (&subject, QUEUE), discovery, None).await?;
        Ok(Self {
            responder,
            name: name.into(),
            id,
            subject,
            started: Time::now(),
            requests: 0,
            busy: Duration::ZERO,
        })
    }

    /// Answers `request`, and gives whether it was for the endpoint.
    pub async fn answer(&mut self, request: &Message, headers: &Headers) -> bool {
        let (started, is_for_endpoint) = (Instant::now(), *request.subject == self.subject);
        let mut reply = Reply { body: Default::default(), headers: Headers::default() };
        if is_for_endpoint {
            reply.headers = headers.clone();
            reply.echo(request);
        } else {
            reply.body = self
                .describe(request.subject.split('.').nth(1).unwrap_or_default())
                .to_string()
                .into();
        }
        if let Some(to) = &request.reply {
            self.responder.send(to, reply).await;
        }
        if is_for_endpoint {
            self.requests += 1;
            self.busy += started.elapsed();
        }
        is_for_endpoint
    }

    fn describe(&self, verb: &str) -> Value {
        let mut answer = json!({
            "type": format!("io.nats.micro.v1.{}_response", verb.to_lowercase()),
            "name": self.name, "id": self.id, "version": env!("CARGO_PKG_VERSION"), "metadata": {},
        });
        let mut endpoint = json!({"name": "echo", "subject": self.subject, "queue_group": QUEUE});
        let more = match verb {
            "INFO" => json!({"description": "Sends each request back", "endpoints": [endpoint]}),
            "STATS" => {
                let nanos = self.busy.as_nanos() as u64;
                let figures = json!({
                    "num_requests": self.requests, "num_errors": 0, "last_error": "",
                    "processing_time": nanos, "average_processing_time": nanos / self.requests.max(1),
                });
                api::merge(&mut endpoint, figures);
                json!({"started": self.started, "endpoints": [endpoint]})
            }
            _ => Value::Null,
        };
        api::merge(&mut answer, more);
        answer
    }
}
