use regex::Regex;

use crate::cli::app::App;
use crate::cli::flags::bodies::{DecodeFlags, notes_to};
use crate::cli::flags::values;
use crate::cli::flows::message_pipeline::MessagePipeline;
use crate::cli::flows::print_loop::PrintLoop;
use crate::cli::signals::Signals;
use crate::error::{Error, Result};
use crate::jobs::body::Steps;
use crate::jobs::transfer::{Criteria, Selected};
use crate::output::message::MessageFormat;
use crate::output::{Report, Ui, units};
use crate::protocol::api::Time;

/// Print a stream's messages as JSON Lines, without consuming them
///
/// `stream import` and `pub --jsonl` read them back.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream export ORDERS > orders.jsonl
  natsy stream export ORDERS --subject 'orders.eu.>' --since 2d --until 1d")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    #[command(flatten)]
    filters: Filters,
}

/// The flags that `export` and `search` share.
#[derive(clap::Args)]
pub(super) struct Filters {
    /// Only the messages on these subjects
    #[arg(long, value_parser = values::filter)]
    subject: Vec<String>,
    /// Only those with this header, and a value that the regular expression matches
    #[arg(short = 'H', long, value_name = "NAME[:PATTERN]", value_parser = header)]
    header: Vec<(String, Regex)>,
    /// Only those stored since a duration ago, or since a time
    #[arg(long, value_name = "WHEN", value_parser = units::parse_past)]
    since: Option<Time>,
    /// Only those stored before a duration ago, or before a time
    #[arg(long, value_name = "WHEN", value_parser = units::parse_past)]
    until: Option<Time>,
    /// Start from this sequence
    #[arg(long, value_name = "N", value_parser = values::positive)]
    start_sequence: Option<u64>,
    /// End with this sequence
    #[arg(long, value_name = "N", value_parser = values::positive)]
    end_sequence: Option<u64>,
    /// End after this many messages
    #[arg(long, value_name = "N", value_parser = values::positive)]
    count: Option<u64>,
    #[command(flatten)]
    decode: DecodeFlags,
}

fn header(text: &str) -> Result<(String, Regex), String> {
    let (name, pattern) = text.split_once([':', '=']).unwrap_or((text, ""));
    let pattern = Regex::new(pattern.trim_start()).map_err(|error| error.to_string())?;
    Ok((values::not_empty(name.trim())?, pattern))
}

impl Filters {
    /// Prints the messages that pass, and gives their number.
    pub(super) async fn print(
        self,
        app: &App,
        stream: &str,
        body: Option<regex::bytes::Regex>,
        format: MessageFormat,
    ) -> Result<u64> {
        let Self { subject: subjects, header: headers, since, until, count, .. } = self;
        let (from_seq, to_seq) = (self.start_sequence, self.end_sequence);
        if since.zip(until).is_some_and(|(since, until)| since >= until) {
            return Err(Error::usage("--since is not before --until")
                .hint("for yesterday, write --since 2d --until 1d"));
        }
        if from_seq.zip(to_seq).is_some_and(|(from, to)| from > to) {
            return Err(Error::usage("--start-sequence is past --end-sequence"));
        }
        let (pattern, body) = if self.decode.converts() { (body, None) } else { (None, body) };
        let decoder =
            self.decode.start(Steps { pattern, ..self.decode.steps()? }, notes_to(&app.ui))?;
        let criteria = Criteria { subjects, since, until, from_seq, to_seq, headers, body };
        let reader = Selected::open(app.waiting().await?, stream, criteria).await?;
        let follow = PrintLoop { ui: &app.ui, format, count, wait: None, acknowledges: false };
        follow.run(reader, &MessagePipeline::new(decoder, None), &mut Signals::listen()?).await
    }
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let json_lines = MessageFormat::new(&Ui::new(true), false);
        let exported = self.filters.print(app, &self.stream, None, json_lines).await?;
        let exported = units::counted(exported, "message");
        app.note_done(format!("Exported {exported} of stream {}", self.stream))?;
        Ok(Report::nothing())
    }
}
