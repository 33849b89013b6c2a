//! Following one message through servers, accounts and streams.

mod tree;

use std::collections::HashMap;
use std::time::Duration;

use futures_util::StreamExt;
use serde_json::Value;
use tokio::time::{Instant, sleep, timeout_at};

use crate::client::{Connection, Document};
use crate::error::{Error, Kind, Result};
use crate::protocol::message::Message;
use crate::protocol::monitor::{TRACE_DESTINATION, TRACE_ONLY, TraceEvent, TraceReport, TraceStep};

/// Another cluster drops its report unless it has heard of the subscription by then.
const INTEREST_DELAY: Duration = Duration::from_millis(250);

/// The servers' reports, by the hop that led to each.
pub struct Trace(HashMap<String, Document<TraceReport>>);

impl Trace {
    /// Sends `message`, which reaches no subscriber or stream unless `delivers`.
    pub async fn follow(
        connection: &Connection,
        mut message: Message,
        delivers: bool,
    ) -> Result<Self> {
        // An older server knows neither header, and would deliver the message.
        if !connection.is_at_least(11) {
            let (target, version) = (&connection.target, connection.server().version);
            return Err(Error::failed(format!(
                "tracing needs nats-server 2.11, and {target} is version {version}"
            )));
        }
        let inbox = connection.new_inbox();
        let mut reports = connection.subscribe(&inbox, None).await?;
        connection.confirm_subscribed().await?;
        sleep(INTEREST_DELAY).await;
        message.headers.remove(|name| name.starts_with("Nats-Trace-") || name == "Accept-Encoding");
        message.headers.push(TRACE_DESTINATION, &inbox);
        if !delivers {
            message.headers.push(TRACE_ONLY, "true");
        }
        connection.publish(message).await?;
        let (mut trace, deadline) =
            (Self(HashMap::new()), Instant::now() + connection.target.timeout);
        while !trace.0.contains_key("") || !trace.silent().is_empty() {
            let next = connection.guard(timeout_at(deadline, reports.next())).await?;
            let Ok(Some(report)) = next else { break };
            let report = Document::<TraceReport>::new(crate::client::answer(&report.data)?)?;
            trace.0.insert(report.hop().into(), report);
        }
        if !trace.0.contains_key("") {
            return Err(Error::new(Kind::Timeout, format!("{} sent no trace", connection.target)));
        }
        Ok(trace)
    }

    fn events(&self) -> impl Iterator<Item = &TraceEvent> {
        self.0.values().flat_map(|report| &report.events)
    }

    /// The report of the server that `egress` leads to from `from`. Hops only get longer, so
    /// following them ends.
    fn beyond(&self, from: &TraceReport, egress: &TraceEvent) -> Option<&Document<TraceReport>> {
        self.0.get(&egress.hop).filter(|_| egress.hop.len() > from.hop().len())
    }

    /// The servers that the message went to, and that have not reported.
    pub fn silent(&self) -> Vec<&str> {
        let is_awaited = |it: &&TraceEvent| !it.hop.is_empty() && it.error.is_empty();
        self.events()
            .filter(is_awaited)
            .filter(|it| !self.0.contains_key(&it.hop))
            .map(|it| &*it.name)
            .collect()
    }

    /// Why the first server did not take the message, if it did not.
    pub fn refusal(&self) -> Option<&str> {
        let ingress = self.0[""].events.iter().find(|it| it.step == TraceStep::Ingress);
        ingress.map(|it| &*it.error).filter(|error| !error.is_empty())
    }

    /// The first server's report, with each further one as the `link` of the egress before it.
    pub fn json(&self) -> Value {
        self.linked(&self.0[""])
    }

    fn linked(&self, report: &Document<TraceReport>) -> Value {
        let mut json = report.json.clone();
        for (index, egress) in report.events.iter().enumerate() {
            if let Some(next) = self.beyond(report, egress) {
                json["events"][index]["link"] = self.linked(next);
            }
        }
        json
    }
}
