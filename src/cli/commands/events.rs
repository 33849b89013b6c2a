use regex::Regex;
use serde_json::{Value, json};

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::client::drop_jwts;
use crate::error::Result;
use crate::jobs::read::{Live, Reader, Replay, Start};
use crate::output::{Report, event, units};
use crate::protocol::api::Time;
use crate::protocol::message::Message;
use crate::protocol::subject::unique_id;

const SERVER_ADVISORIES: [&str; 5] = [
    "$SYS.ACCOUNT.*.CONNECT",
    "$SYS.ACCOUNT.*.DISCONNECT",
    "$SYS.ACCOUNT.*.LEAFNODE.CONNECT",
    "$SYS.SERVER.*.CLIENT.AUTH.ERR",
    "$SYS.SERVER.*.SHUTDOWN",
];

/// The flags that choose among live events, which a stream has already done.
const LIVE_KINDS: [&str; 5] =
    ["all", "js_advisory", "js_metric", "srv_advisory", "no_srv_advisory"];

/// Watch advisories about streams, consumers, deliveries and clients
///
/// With no kind chosen it shows JetStream's advisories and, to a user of the system account, the
/// servers'.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy events
  natsy events --js-advisory --filter max_deliver --json
  natsy events --stream ADVISORIES --since 1h --short")]
pub struct Args {
    /// Every kind of event
    #[arg(short, long)]
    all: bool,
    /// JetStream's advisories
    #[arg(long)]
    js_advisory: bool,
    /// JetStream's metrics, such as sampled acknowledgements
    #[arg(long)]
    js_metric: bool,
    /// The servers' advisories [opposite: --no-srv-advisory]
    #[arg(long)]
    srv_advisory: bool,
    #[arg(long, hide = true, conflicts_with = "srv_advisory")]
    no_srv_advisory: bool,
    /// The events on this subject [repeatable]
    #[arg(long, value_name = "SUBJECT", value_parser = values::filter)]
    subjects: Vec<String>,
    /// Read the events that this stream has stored, and follow it
    #[arg(long, value_name = "NAME", value_parser = values::name, conflicts_with_all = LIVE_KINDS)]
    stream: Option<String>,
    /// Start from a duration ago, or from a time
    #[arg(long, value_name = "WHEN", value_parser = units::parse_past, requires = "stream", conflicts_with_all = LIVE_KINDS)]
    since: Option<Time>,
    /// Only the events whose JSON matches, in either case
    #[arg(long, value_name = "REGEX", value_parser = values::pattern)]
    filter: Option<Regex>,
    /// A line for each event
    #[arg(long)]
    short: bool,
    /// Print each as a CloudEvents 1.0 document
    #[arg(long, conflicts_with = "short")]
    cloudevent: bool,
    /// End after this many events
    #[arg(long, value_name = "N", value_parser = values::positive)]
    count: Option<u64>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let signals = &mut Signals::listen()?;
        let connection = signals.unless_signalled(app.waiting()).await?;
        let Some(name) = &self.stream else {
            let subjects = self.live_subjects(&connection.target.event_prefix()?);
            let opened = Live::open(connection, subjects.clone(), None);
            let reader = signals.unless_signalled(opened).await?;
            app.note_done(format!("Subscribing to {}", subjects.join(", ")))?;
            return self.follow(app, reader, signals).await;
        };
        let opened = async {
            let stream = connection.stream(name).await?;
            let start = self.since.map_or(Start::All, Start::Time);
            Replay::open(connection, &stream, &self.subjects, start, false).await
        };
        let reader = signals.unless_signalled(opened).await?;
        app.note_done(format!("Subscribing to stream {name}"))?;
        self.follow(app, reader, signals).await
    }

    fn live_subjects(&self, prefix: &str) -> Vec<String> {
        let is_open =
            !(self.js_advisory || self.js_metric || self.srv_advisory) && self.subjects.is_empty();
        let mut subjects = self.subjects.clone();
        if self.all || is_open || self.js_advisory {
            subjects.push(format!("{prefix}.ADVISORY.>"));
        }
        if self.all || self.js_metric {
            subjects.push(format!("{prefix}.METRIC.>"));
        }
        if (self.all || is_open || self.srv_advisory) && !self.no_srv_advisory {
            subjects.extend(SERVER_ADVISORIES.map(String::from));
        }
        subjects
    }

    async fn follow(
        &self,
        app: &App,
        mut reader: impl Reader,
        signals: &mut Signals,
    ) -> Result<Report> {
        let print_all = async {
            let mut left = self.count.unwrap_or(u64::MAX);
            while left > 0 && reader.fill(u64::MAX).await? {
                let Some(received) = reader.ready().pop_front() else { continue };
                if let Some(text) = self.text(app, &received.message) {
                    app.ui.write(text.into_bytes()).await?;
                    left -= 1;
                }
            }
            Ok(())
        };
        let printed = signals.while_read(&app.ui, print_all).await;
        printed.and(signals.finish(reader.finish()).await).map(|()| Report::nothing())
    }

    fn text(&self, app: &App, message: &Message) -> Option<String> {
        let body = String::from_utf8_lossy(&message.data);
        if self.filter.as_ref().is_some_and(|filter| !filter.is_match(&body)) {
            return None;
        }
        let document = serde_json::from_str(&body).ok().filter(Value::is_object);
        let mut document = document.unwrap_or_else(|| json!({ "data": body }));
        drop_jwts(&mut document);
        if document["subject"].is_null() {
            document["subject"] = json!(message.subject);
        }
        Some(if self.cloudevent {
            event::as_json_line(&json!({
                "specversion": "1.0",
                "type": document["type"].as_str().unwrap_or("io.nats.unknown_message"),
                "id": document["id"].as_str().map_or_else(unique_id, Into::into),
                "time": document["timestamp"].as_str().map_or(Time::now().to_string(), Into::into),
                "source": "urn:nats",
                "subject": message.subject,
                "datacontenttype": "application/json",
                "data": document,
            }))
        } else if app.ui.is_json() {
            event::as_json_line(&document)
        } else {
            event::described(&message.subject, &document, self.short)
        })
    }
}
