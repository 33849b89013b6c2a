mod traffic;

use std::path::PathBuf;
use std::time::Duration;

use traffic::TrafficFlags;

use crate::cli::app::App;
use crate::cli::flags::bodies::{DecodeFlags, DelimiterFlag};
use crate::cli::flags::values;
use crate::cli::flows::message_pipeline::{Dump, MessagePipeline, Translator};
use crate::cli::flows::print_loop::PrintLoop;
use crate::cli::flows::refresh;
use crate::cli::signals::Signals;
use crate::client::{Connection, name_is_no_subject};
use crate::error::{Error, Result};
use crate::jobs::manage::consumers;
use crate::jobs::read::{AckKind, Durable, Live, Paired, PushTarget, Replay, Start, find_stream};
use crate::output::message::Part;
use crate::output::{Report, units};
use crate::protocol::api::{AckPolicy, Time};
use crate::protocol::subject;

/// Print messages: live, from a stream, or through a consumer
///
/// On its own, `sub` shows only what is published from now on. A start option reads a stream and
/// then follows it, without consuming anything. With --durable, the broker remembers what was
/// acknowledged, so the next run gets just what this one missed.
#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("start"),
    group = clap::ArgGroup::new("stored").multiple(true).args(["all", "new", "last", "last_per_subject", "since", "start_sequence", "stream", "durable", "direct"]),
    after_help = "\
Examples:
  natsy sub 'orders.>'
  natsy sub 'orders.>' --all --raw -T
  natsy sub 'orders.>' --since 1h --json
  natsy sub '>' --ignore-subject '_INBOX.>' --translate 'jq .id'
  natsy sub 'orders.>' --decode msgpack --jq 'select(.total > 100)'
  natsy sub '>' --report-subjects
  natsy sub 'orders.>' --durable worker --ack --count 10"
)]
pub struct Args {
    /// Subjects; `*` is one token and `>` the rest
    #[arg(value_name = "SUBJECT", value_parser = values::filter, required_unless_present_any = ["stream", "durable", "inbox"])]
    subjects: Vec<String>,
    /// Start from the stream's first message
    #[arg(long, group = "start")]
    all: bool,
    /// Start from the stream's next message
    #[arg(long, group = "start")]
    new: bool,
    /// Start from the stream's last message
    #[arg(long, group = "start")]
    last: bool,
    /// Start from the last message of each subject
    #[arg(long, group = "start")]
    last_per_subject: bool,
    /// Start from a duration ago, or from a time
    #[arg(long, group = "start", value_name = "WHEN", value_parser = units::parse_past)]
    since: Option<Time>,
    /// Start from this sequence
    #[arg(long, group = "start", value_name = "SEQUENCE", value_parser = values::positive)]
    start_sequence: Option<u64>,
    /// Read this stream, instead of finding it from the subject
    #[arg(long, value_name = "NAME", value_parser = values::name)]
    stream: Option<String>,
    /// Read through this consumer, creating it if need be
    #[arg(long, value_name = "NAME", value_parser = values::name)]
    durable: Option<String>,
    /// Acknowledge each message once it is written: with --durable, or on a push consumer's target
    #[arg(long, conflicts_with = "ignore_subject")]
    ack: bool,
    #[arg(long, hide = true, conflicts_with = "ack")]
    no_ack: bool,
    /// Share live messages with the others in this queue group
    #[arg(long, value_name = "GROUP", value_parser = values::filter, conflicts_with = "stored")]
    queue: Option<String>,
    /// Print only the bodies
    #[arg(short, long)]
    raw: bool,
    /// Leave the bodies out
    #[arg(long, conflicts_with_all = ["raw", "delimiter", "translate", "dump"])]
    headers_only: bool,
    /// Leave the bodies and headers out
    #[arg(long, conflicts_with_all = ["headers_only", "translate", "dump"])]
    subjects_only: bool,
    /// Say when each message came
    #[arg(short, long, conflicts_with_all = ["raw", "delimiter", "dump"])]
    timestamp: bool,
    /// Say how long after the start each message came
    #[arg(short, long, hide_short_help = true, conflicts_with_all = ["raw", "delimiter", "dump"])]
    delta_time: bool,
    /// Pass over the messages on this subject [repeatable]
    #[arg(short = 'I', long, value_name = "SUBJECT", value_parser = values::filters, conflicts_with = "durable")]
    ignore_subject: Vec<values::Filters>,
    /// Print what this command makes of each body; {{Subject}} and {{Stream}} are filled in
    #[arg(long, value_name = "COMMAND", value_parser = Translator::parse, conflicts_with = "decoding")]
    translate: Option<Translator>,
    /// Write each message to a JSON file in this folder, or with `-`, to stdout ended by a NUL
    #[arg(long, value_name = "DIR", conflicts_with_all = ["raw", "delimiter", "decoding"])]
    dump: Option<PathBuf>,
    /// Subscribe to a new, unique subject
    #[arg(short, long, hide_short_help = true, conflicts_with_all = ["subjects", "stored"])]
    inbox: bool,
    /// End after this many messages
    #[arg(long, value_name = "N", value_parser = values::positive)]
    count: Option<u64>,
    /// End after this long without a message
    #[arg(long, value_name = "DURATION", value_parser = values::positive_duration)]
    wait: Option<Duration>,
    /// End when caught up
    #[arg(short = 'T', long)]
    terminate_at_end: bool,
    /// Read the stream with direct gets, which any replica answers, and make no consumer
    #[arg(long, conflicts_with_all = ["durable", "last_per_subject"])]
    direct: bool,
    /// Print each request and then its reply, for which it waits up to --timeout
    #[arg(long, conflicts_with_all = ["stored", "queue", "ack", "inbox"])]
    match_replies: bool,
    #[command(flatten)]
    traffic: TrafficFlags,
    #[command(flatten)]
    decode: DecodeFlags,
    #[command(flatten)]
    delimiter: DelimiterFlag,
}

enum Source {
    Live(Box<Live>),
    Paired(Box<Paired>),
    PushTarget(Box<PushTarget>),
    Replay(Box<Replay>),
    Durable(Box<Durable>, bool),
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        if self.terminate_at_end && self.is_live() {
            return Err(Error::usage("a live subscription has no end to stop at")
                .hint("add --all to read the stream, or use --wait"));
        }
        if self.ack && self.durable.is_none() && !self.is_live() {
            return Err(Error::usage(
                "--ack needs a consumer, and reading a stream uses none of yours",
            )
            .hint("add --durable NAME"));
        }
        let signals = &mut Signals::listen()?;
        let part = match (self.headers_only, self.subjects_only) {
            (true, _) => Part::Headers,
            (_, true) => Part::Subject,
            _ => Part::Whole,
        };
        let format = self.delimiter.format(&app.ui, self.raw)?.only(part);
        let (ui, format) = (&app.ui, format.timed(self.timestamp, self.delta_time));
        let syncs = self.durable.is_some();
        let pipeline = &MessagePipeline {
            ignored: self.ignore_subject.concat(),
            decoder: self.decode.decoder(ui)?,
            translator: self.translate.clone(),
            dump: self.dump.as_deref().map(|place| Dump::open(place, syncs)).transpose()?,
        };
        let follow =
            PrintLoop { ui, format, count: self.count, wait: self.wait, acknowledges: false };
        let traffic = self.traffic.summary(&self.subjects, pipeline, self.is_live())?;
        let source = signals.unless_signalled(self.open(app)).await?;
        let ends = (self.count, self.wait);
        match (source, traffic) {
            (Source::Live(reader), Some(traffic)) => {
                refresh::summarize(app, *reader, traffic, ends, signals).await
            }
            (Source::Replay(reader), Some(traffic)) => {
                refresh::summarize(app, *reader, traffic, ends, signals).await
            }
            (Source::Paired(reader), _) => follow.run_through(*reader, pipeline, signals).await,
            (Source::Live(reader), _) => follow.run_through(*reader, pipeline, signals).await,
            (Source::PushTarget(reader), _) => {
                PrintLoop { acknowledges: true, ..follow }
                    .run_through(*reader, pipeline, signals)
                    .await
            }
            (Source::Replay(reader), _) => follow.run_through(*reader, pipeline, signals).await,
            (Source::Durable(reader, acknowledges), _) => {
                PrintLoop { acknowledges, ..follow }.run_through(*reader, pipeline, signals).await
            }
        }
    }

    fn start(&self) -> Option<Start> {
        let words = [
            (self.all, Start::All),
            (self.new, Start::New),
            (self.last, Start::Last),
            (self.last_per_subject, Start::LastPerSubject),
        ];
        let word = words.into_iter().find_map(|(given, start)| given.then_some(start));
        word.or(self.since.map(Start::Time)).or(self.start_sequence.map(Start::Sequence))
    }

    fn is_live(&self) -> bool {
        self.start().is_none() && self.stream.is_none() && self.durable.is_none() && !self.direct
    }

    async fn open(&self, app: &App) -> Result<Source> {
        let connection = app.waiting().await?;
        let filters = if self.inbox { vec![connection.new_inbox()] } else { self.subjects.clone() };
        let subjects = if filters.is_empty() { "every subject".into() } else { filters.join(", ") };
        filters.iter().filter_map(|it| subject::false_wildcard(it)).for_each(|it| app.ui.note(it));
        if self.is_live() {
            self.note_stream_names(&connection).await;
            let source = if self.match_replies {
                Source::Paired(Box::new(Paired::open(connection, filters).await?))
            } else {
                let reader = Live::open(connection, filters, self.queue.clone()).await?;
                match self.ack {
                    true => Source::PushTarget(Box::new(PushTarget::new(reader).await?)),
                    false => Source::Live(Box::new(reader)),
                }
            };
            return app.note_done(format!("Subscribing to {subjects}")).map(|()| source);
        }
        let Some(name) = &self.durable else {
            let stream =
                find_stream(&connection, self.stream.as_deref(), &self.subjects, None).await?;
            let (start, stream_name) = (self.start().unwrap_or(Start::All), &stream.config.name);
            let mut reader =
                Replay::open(connection, &stream, &self.subjects, start, self.terminate_at_end)
                    .await?;
            if self.direct {
                reader.use_direct_gets(&stream)?;
            }
            app.note_done(format!("Subscribing to {subjects} of stream {stream_name}"))?;
            return Ok(Source::Replay(Box::new(reader)));
        };
        let consumer = consumers::bind(
            &connection,
            self.stream.as_deref(),
            name,
            &self.subjects,
            self.start(),
        )
        .await?;
        let stream_name = consumer.stream_name.clone();
        let wants_acks = consumer.config.ack_policy != AckPolicy::None;
        let fate = match consumer.config.max_deliver {
            1 => "this consumer delivers each message only once".into(),
            _ => format!(
                "each message will come again after {}",
                units::nanos(consumer.config.ack_wait)
            ),
        };
        let ack_kind = self.ack.then_some(AckKind::Ack);
        let reader = Durable::open(connection, consumer, ack_kind, self.terminate_at_end).await?;
        app.note_done(format!("Subscribing to consumer {name} of stream {stream_name}"))?;
        if wants_acks && !self.ack {
            app.ui.note(format!("Without --ack nothing is acknowledged: {fate}"));
        }
        // A consumer without acks counts a message as handled once it is delivered.
        Ok(Source::Durable(Box::new(reader), self.ack || !wants_acks))
    }

    /// A nats-server is not asked, since its permissions may refuse the question.
    async fn note_stream_names(&self, connection: &Connection) {
        let names = self.subjects.iter().filter(|subject| subject::check_name(subject).is_ok());
        for name in names.filter(|_| connection.is_bundled()) {
            if let Ok(Some(stream)) = connection.stream_if_exists(name).await
                && !stream.config.subjects.iter().any(|filter| subject::matches(filter, name))
            {
                connection.note(name_is_no_subject(&stream.config));
            }
        }
    }
}
