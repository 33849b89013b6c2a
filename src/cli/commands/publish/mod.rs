mod job;
mod schedule;

use std::io::{self, IsTerminal};
use std::time::Duration;

use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::bodies::{EncodeFlags, ProtoFlags};
use crate::cli::flags::switches::TemplateChoice;
use crate::cli::flags::values;
use crate::cli::session::Session;
use crate::cli::signals::Signals;
use crate::client::Traffic;
use crate::client::suggest_stream_with;
use crate::error::{Error, Result};
use crate::jobs::publish::draft::{Bodies, MessageTemplate};
use crate::jobs::publish::template::Placeholders;
use crate::output::{Report, units};
use crate::protocol::message::MSG_ID;
use job::{Confirmed, Job};
use schedule::ScheduleFlags;

/// More than this takes long enough to want a progress bar, and so cannot hold the local store.
const MAX_BOUNDED_COUNT: u64 = 1000;
/// That many messages of this size still take only a moment.
const SMALL_BODY: usize = 16 << 10;

/// Publish messages
///
/// A stream captures a plain `pub` too; -J also waits for it to confirm. In the arguments,
/// {{Count}}, {{TimeStamp}}, {{Unix}}, {{UnixNano}}, {{Time}}, {{ID}} and {{Random MIN MAX}} are
/// filled in for each message. Stdin is sent as it is, unless --encode or --proto converts it.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy pub orders.created 'order 1' -J
  natsy pub orders.created 'order {{Count}}' --count 100 --id 'order-{{Count}}'
  natsy pub files.report -H Content-Type:text/csv < report.csv
  natsy pub orders.created '{\"id\": 1}' --encode msgpack
  natsy pub logs.app -J --lines < app.log
  natsy pub orders.created --atomic --lines < orders.txt
  natsy pub jobs.later.42 'order 42' --schedule-after 1h --schedule-dest jobs.remind
  natsy pub jobs.nightly '' --schedule-cron '0 30 2 * * *' --schedule-dest jobs.report")]
pub struct Args {
    /// Where to publish; with --jsonl, only for lines that name no subject
    #[arg(required_unless_present = "jsonl")]
    subject: Option<String>,
    /// The message; without it, stdin is
    #[arg(allow_negative_numbers = true, conflicts_with_all = ["lines", "jsonl", "send_on", "force_stdin"])]
    body: Option<String>,
    /// Wait for a stream to store each message
    #[arg(short = 'J', long)]
    jetstream: bool,
    /// Let the stream drop a repeat of this id (implies -J)
    #[arg(long, value_parser = values::not_empty)]
    id: Option<String>,
    /// Store all the messages or none, in one stream (implies -J)
    #[arg(long, conflicts_with_all = ["sleep", "jitter"])]
    atomic: bool,
    /// Add a header [repeatable]
    #[arg(short = 'H', long = "header", value_name = "NAME:VALUE", value_parser = values::header)]
    headers: Vec<(String, String)>,
    /// Ask for replies on this subject
    #[arg(long, value_name = "SUBJECT", conflicts_with_all = ["jetstream", "id", "atomic", "schedule_dest"])]
    reply: Option<String>,
    /// Publish this many times
    #[arg(long, value_name = "N", value_parser = values::positive, conflicts_with_all = ["lines", "jsonl"])]
    count: Option<u64>,
    /// Pause between messages
    #[arg(long, value_name = "DURATION", value_parser = units::parse_duration)]
    sleep: Option<Duration>,
    /// Add a random pause of up to this long between messages
    #[arg(long, value_name = "DURATION", value_parser = units::parse_duration)]
    jitter: Option<Duration>,
    /// Send each line of stdin as a message
    #[arg(long, conflicts_with_all = ["jsonl", "send_on"])]
    lines: bool,
    /// Read a message from each line of stdin, as `sub --json` writes them
    #[arg(long, conflicts_with = "send_on")]
    jsonl: bool,
    /// `newline` is --lines
    #[arg(long, hide_short_help = true, value_name = "WHEN", value_parser = ["newline", "eof"])]
    send_on: Option<String>,
    /// Read the body from stdin even if that is a terminal
    #[arg(long, hide_short_help = true)]
    force_stdin: bool,
    #[command(flatten)]
    templates: TemplateChoice,
    /// Print no summary and no progress
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    encode: EncodeFlags,
    #[command(flatten)]
    proto: ProtoFlags,
    #[command(flatten)]
    schedule: ScheduleFlags,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        app.target()?;
        let (draft, bodies) = self.draft(app)?;
        let is_bounded = !self.reads_lines()
            && self.count() <= MAX_BOUNDED_COUNT
            && !self.pauses()
            && (self.count() == 1 || has_small_bodies(&bodies));
        let (signals, mut confirmed) = (&mut Signals::listen()?, Confirmed::default());
        let mut job =
            Job { args: &self, app, signals, confirmed: &mut confirmed, may_print: !is_bounded };
        let session = if is_bounded { app.with_messages() } else { app.lengthy_with_messages() };
        // Any subscriber may answer a message that waits for a stream.
        let is_plain =
            !self.to_stream() && !self.jsonl && self.headers.is_empty() && draft.encoder.is_none();
        let session = if is_plain { Session { traffic: Traffic::Api, ..session } } else { session };
        let outcome = if is_bounded {
            session.run(async |connection| job.run(connection, draft, bodies).await).await
        } else {
            let mut connection = job.signals.unless_signalled(session.connect()).await?;
            job.run(&mut connection, draft, bodies).await.and(connection.close().await)
        };
        job.print_acks().await?;
        outcome.map_err(|error| match (self.schedule.is_given(), self.atomic) {
            (true, _) => suggest_stream_with("--allow-schedules", error),
            (_, true) => suggest_stream_with("--allow-batch", error),
            _ => error,
        })?;
        self.summary(app, &confirmed)
    }

    fn reads_lines(&self) -> bool {
        self.lines || self.jsonl || self.send_on.as_deref() == Some("newline")
    }

    fn count(&self) -> u64 {
        self.count.unwrap_or(1)
    }

    fn to_stream(&self) -> bool {
        self.jetstream || self.id.is_some() || self.atomic || self.schedule.is_given()
    }

    fn pauses(&self) -> bool {
        self.sleep.or(self.jitter).is_some()
    }

    fn draft(&self, app: &App) -> Result<(MessageTemplate, Bodies)> {
        let mut headers = self.headers.clone();
        headers.extend(self.id.iter().map(|id| (MSG_ID.into(), id.clone())));
        headers.extend(self.schedule.headers()?);
        let many = self.reads_lines() || self.count() > 1;
        let mut draft = MessageTemplate::new(
            self.subject.as_deref(),
            self.reply.as_deref(),
            &headers,
            self.templates.allow(Placeholders::OfMessage),
            many,
        )?;
        draft.encoder = self.encode.encoder(&self.proto)?;
        draft.delay = self.schedule.schedule_after;
        let bodies = match &self.body {
            Some(body) => Bodies::Template(draft.template(body)?, self.count()),
            None if self.jsonl => Bodies::JsonLines,
            None if self.reads_lines() && self.count.is_some() => {
                return Err(Error::usage("--count does not go with a message per line"));
            }
            None if self.reads_lines() => Bodies::Lines,
            None if io::stdin().is_terminal() && !self.force_stdin && self.send_on.is_none() => {
                return Err(Error::usage("there is no message to publish")
                    .hint("give a body ('' for an empty one), or pipe one in"));
            }
            None => Bodies::Fixed(app.body_from_stdin()?, self.count()),
        };
        Ok((draft, bodies))
    }

    fn summary(&self, app: &App, confirmed: &Confirmed) -> Result<Report> {
        let messages = units::counted(confirmed.messages, "message");
        let target = app.target()?;
        if !self.quiet
            && (!self.to_stream() || target.localhost_hint().is_some() || confirmed.messages == 0)
        {
            let unconfirmed =
                if self.to_stream() { "" } else { "; -J confirms that a stream stored it" };
            app.ui.note(format!("Published {messages} {}{unconfirmed}", target.within()));
        }
        if !self.to_stream() {
            return Ok(Report::new(json!({ "published": confirmed.messages })));
        }
        if self.quiet || app.ui.is_json() || confirmed.last.is_empty() {
            return Ok(Report::nothing());
        }
        let places = confirmed.last.iter().map(|ack| {
            let domain = if ack.domain.is_empty() {
                String::new()
            } else {
                format!(" Domain: {:?}", ack.domain)
            };
            let last = if confirmed.messages > 1 { "Last " } else { "" };
            let labelled = [(" Batch: ", &ack.batch), (" Counter Value: ", &ack.val)];
            let given = labelled.iter().filter(|(_, value)| !value.is_empty());
            let more: String = given.flat_map(|(label, value)| [label, value.as_str()]).collect();
            format!("Stream: {} {last}Sequence: {}{domain}{more}", ack.stream, ack.seq)
        });
        let places = places.collect::<Vec<_>>().join(", ");
        Ok(Report::new(json!(null)).line(match (confirmed.messages, confirmed.duplicates) {
            (1, 0) => format!("Stored in {places}"),
            (1, _) => format!("Stored in {places} Duplicate: true"),
            (_, 0) => format!("Stored {messages} in {places}"),
            (_, duplicates) => {
                format!("Stored {messages} in {places} Duplicates: {}", units::count(duplicates))
            }
        }))
    }
}

fn has_small_bodies(bodies: &Bodies) -> bool {
    match bodies {
        Bodies::Template(body, _) => body.expand(1, None, SMALL_BODY).len() <= SMALL_BODY,
        Bodies::Fixed(body, _) => body.len() <= SMALL_BODY,
        Bodies::Lines | Bodies::JsonLines => false,
    }
}
