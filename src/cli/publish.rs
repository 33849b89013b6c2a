use std::io::{self, IsTerminal};
use std::time::Duration;

use serde_json::json;

use super::app::App;
use super::signals::Signals;
use super::values;
use crate::api::PubAck;
use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::output::progress::Progress;
use crate::output::{Report, units};
use crate::publisher::draft::{Bodies, Draft, Outgoing};
use crate::publisher::{Publisher, input};

/// More than this takes long enough to want a progress bar, and so cannot hold the local store.
const MAX_BOUNDED_COUNT: u64 = 1000;
/// How long stdin may be quiet before what was sent is confirmed and reported.
const IDLE: Duration = Duration::from_millis(5);

/// Publish messages
///
/// A stream captures a plain `pub` too; -J also waits for it to confirm. In the arguments,
/// {{Count}}, {{TimeStamp}}, {{Unix}}, {{UnixNano}}, {{Time}}, {{ID}} and {{Random MIN MAX}} are
/// filled in for each message. Stdin is sent as it is.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy pub orders.created 'order 1' -J
  natsy pub orders.created 'order {{Count}}' --count 100 --id 'order-{{Count}}'
  natsy pub files.report -H Content-Type:text/csv < report.csv
  natsy pub logs.app -J --lines < app.log")]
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
    /// Add a header [repeatable]
    #[arg(short = 'H', long = "header", value_name = "NAME:VALUE", value_parser = values::header)]
    headers: Vec<(String, String)>,
    /// Ask for replies on this subject
    #[arg(long, value_name = "SUBJECT", conflicts_with_all = ["jetstream", "id"])]
    reply: Option<String>,
    /// Publish this many times
    #[arg(long, value_name = "N", value_parser = values::positive, conflicts_with_all = ["lines", "jsonl"])]
    count: Option<u64>,
    /// Pause between messages
    #[arg(long, value_name = "DURATION", value_parser = units::parse_duration)]
    sleep: Option<Duration>,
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
    /// Leave {{...}} as typed
    #[arg(long)]
    no_templates: bool,
    #[arg(long, hide = true, conflicts_with = "no_templates")]
    templates: bool,
    /// Print no summary and no progress
    #[arg(short, long)]
    quiet: bool,
}

/// What has been confirmed so far.
#[derive(Default)]
struct Tally {
    messages: u64,
    duplicates: u64,
    /// The last acknowledgement of each stream.
    last: Vec<PubAck>,
    /// With `--json`, the acknowledgements not yet printed.
    unprinted: Vec<u8>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        app.target()?;
        let (draft, bodies) = self.draft()?;
        let is_bounded =
            !self.reads_lines() && self.count() <= MAX_BOUNDED_COUNT && self.sleep.is_none();
        let (signals, mut tally) = (&mut Signals::listen()?, Tally::default());
        let mut job = Job { args: &self, app, signals, tally: &mut tally, may_print: !is_bounded };
        let outcome = if is_bounded {
            app.bounded(async |connection| job.run(connection, draft, bodies).await).await
        } else {
            let mut connection = job.signals.unless_signalled(app.waiting()).await?;
            job.run(&mut connection, draft, bodies).await.and(connection.close().await)
        };
        job.print_acks().await?;
        outcome?;
        self.summary(app, &tally)
    }

    fn reads_lines(&self) -> bool {
        self.lines || self.jsonl || self.send_on.as_deref() == Some("newline")
    }

    fn count(&self) -> u64 {
        self.count.unwrap_or(1)
    }

    fn to_stream(&self) -> bool {
        self.jetstream || self.id.is_some()
    }

    fn draft(&self) -> Result<(Draft, Bodies)> {
        let mut headers = self.headers.clone();
        headers.extend(self.id.iter().map(|id| ("Nats-Msg-Id".into(), id.clone())));
        let many = self.reads_lines() || self.count() > 1;
        let draft = Draft::new(
            self.subject.as_deref(),
            self.reply.as_deref(),
            &headers,
            !self.no_templates,
            many,
        )?;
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
            None => Bodies::Fixed(input::whole()?, self.count()),
        };
        Ok((draft, bodies))
    }

    fn summary(&self, app: &App, tally: &Tally) -> Result<Report> {
        let messages = units::counted(tally.messages, "message");
        let target = app.target()?;
        if !self.quiet
            && (!self.to_stream() || target.localhost_hint().is_some() || tally.messages == 0)
        {
            let unconfirmed =
                if self.to_stream() { "" } else { "; -J confirms that a stream stored it" };
            app.ui.note(format!("Published {messages} {}{unconfirmed}", target.within()));
        }
        if !self.to_stream() {
            return Ok(Report::new(json!({ "published": tally.messages })));
        }
        if self.quiet || app.ui.is_json() || tally.last.is_empty() {
            return Ok(Report::nothing());
        }
        let places = tally.last.iter().map(|ack| {
            let domain = if ack.domain.is_empty() {
                String::new()
            } else {
                format!(" Domain: {:?}", ack.domain)
            };
            let last = if tally.messages > 1 { "Last " } else { "" };
            format!("Stream: {} {last}Sequence: {}{domain}", ack.stream, ack.seq)
        });
        let places = places.collect::<Vec<_>>().join(", ");
        Ok(Report::new(json!(null)).line(match (tally.messages, tally.duplicates) {
            (1, 0) => format!("Stored in {places}"),
            (1, _) => format!("Stored in {places} Duplicate: true"),
            (_, 0) => format!("Stored {messages} in {places}"),
            (_, duplicates) => {
                format!("Stored {messages} in {places} Duplicates: {}", units::count(duplicates))
            }
        }))
    }
}

struct Job<'a> {
    args: &'a Args,
    app: &'a App,
    signals: &'a mut Signals,
    tally: &'a mut Tally,
    /// False while the local store may be held.
    may_print: bool,
}

impl Job<'_> {
    async fn run(
        &mut self,
        connection: &mut Connection,
        draft: Draft,
        bodies: Bodies,
    ) -> Result<()> {
        let mut publisher = Publisher::new(connection, self.args.to_stream()).await?;
        let mut outgoing = Outgoing::new(draft, bodies, publisher.max_payload());
        let sent = self.send_all(&mut publisher, &mut outgoing).await;
        // After a failure or a signal too: the answers say what was stored.
        let settled = self.signals.finish(publisher.settle()).await;
        self.collect(&mut publisher);
        let unsent = sent.is_err().then_some(publisher.last_sent + 1);
        let Err(error) = sent.and(settled) else { return Ok(()) };
        let unit = match (self.args.reads_lines(), self.args.count()) {
            (true, _) => "line",
            (false, 1) => return Err(error),
            (false, _) => "message",
        };
        let mut message = if error.message.is_empty() {
            "stopped by a signal".into()
        } else {
            error.message.clone()
        };
        message += &format!("\n{} confirmed", units::counted(publisher.confirmed, "message"));
        match publisher.unconfirmed().as_slice() {
            [] => {}
            [only] => message += &format!("; {unit} {only} was not confirmed"),
            many => message += &format!("; {unit}s {} were not confirmed", units::ranges(many)),
        }
        message.extend(unsent.map(|first| format!("; nothing from {unit} {first} on was sent")));
        Err(error.reworded(message))
    }

    async fn send_all(
        &mut self,
        publisher: &mut Publisher<'_>,
        outgoing: &mut Outgoing,
    ) -> Result<()> {
        let args = self.args;
        let mut progress = Progress::new(&self.app.ui, args.count, self.may_print && !args.quiet);
        loop {
            let step = async {
                let wanted = if args.sleep.is_some() { 1 } else { 512 };
                if !publisher.is_settled()
                    && tokio::time::timeout(IDLE, outgoing.wait()).await.is_err()
                {
                    return publisher.settle().await.map(|()| true);
                }
                if !outgoing.wait().await {
                    return Ok(false);
                }
                if let Some(pause) = args.sleep.filter(|_| publisher.last_sent > 0) {
                    tokio::time::sleep(pause).await;
                }
                for next in outgoing.by_ref().take(wanted) {
                    let (place, message) = next?;
                    publisher.send(place, message).await?;
                }
                if args.sleep.is_some() {
                    publisher.settle().await?;
                }
                Ok(true)
            };
            if !self.signals.unless_signalled(step).await? {
                return Ok(());
            }
            self.collect(publisher);
            progress.set(publisher.confirmed);
            if self.may_print {
                self.print_acks().await?;
            }
        }
    }

    fn collect(&mut self, publisher: &mut Publisher<'_>) {
        let tally = &mut *self.tally;
        tally.messages = publisher.confirmed;
        for ack in publisher.acks.drain(..) {
            if self.app.ui.is_json() {
                tally.unprinted.extend(format!("{}\n", json!(ack)).as_bytes());
            }
            tally.duplicates += u64::from(ack.duplicate);
            match tally.last.iter_mut().find(|last| last.stream == ack.stream) {
                Some(last) if last.seq < ack.seq => *last = ack,
                Some(_) => {}
                None => tally.last.push(ack),
            }
        }
    }

    async fn print_acks(&mut self) -> Result<()> {
        if self.tally.unprinted.is_empty() {
            return Ok(());
        }
        let write = self.app.ui.write(std::mem::take(&mut self.tally.unprinted));
        match self.signals.finish(write).await {
            // Exit 0 means that everything was published, so a closed stdout does not stop it.
            Err(error) if error.kind == Kind::OutputClosed => Ok(()),
            written => written,
        }
    }
}
