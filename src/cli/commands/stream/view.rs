use std::io::{self, IsTerminal};

use crate::cli::app::App;
use crate::cli::flags::bodies::{DecodeFlags, DelimiterFlag};
use crate::cli::flags::values;
use crate::cli::flows::message_pipeline::{MessagePipeline, Translator};
use crate::cli::flows::print_loop::PrintLoop;
use crate::cli::signals::Signals;
use crate::error::Result;
use crate::jobs::read::{Reader, Replay, Start};
use crate::output::{Report, prompt, units};
use crate::protocol::api::Time;

const DEFAULT_PAGE: u64 = 10;

/// Read through a stream's messages, without consuming them
///
/// On a terminal it shows a page at a time. Through a pipe it prints them all, or SIZE of them.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream view ORDERS
  natsy stream view ORDERS --subject orders.created --since 1h --json")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// Messages to a page [default on a terminal: 10]
    #[arg(value_parser = values::positive)]
    size: Option<u64>,
    /// Start from this sequence
    #[arg(long, value_name = "SEQUENCE", value_parser = values::positive, conflicts_with = "since")]
    id: Option<u64>,
    /// Start from a duration ago, or from a time
    #[arg(long, value_name = "WHEN", value_parser = units::parse_past)]
    since: Option<Time>,
    /// Only the messages on this subject
    #[arg(long, value_parser = values::filter)]
    subject: Option<String>,
    /// Print only the bodies
    #[arg(short, long)]
    raw: bool,
    /// Print what this command makes of each body; {{Subject}} and {{Stream}} are filled in
    #[arg(long, value_name = "COMMAND", value_parser = Translator::parse, conflicts_with = "decoding")]
    translate: Option<Translator>,
    #[command(flatten)]
    decode: DecodeFlags,
    #[command(flatten)]
    delimiter: DelimiterFlag,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (ui, format) = (&app.ui, self.delimiter.format(&app.ui, self.raw)?);
        let pipeline = MessagePipeline::new(self.decode.decoder(ui)?, self.translate);
        let connection = app.waiting().await?;
        let stream = connection.stream(&self.stream).await?;
        if stream.state.messages == 0 {
            app.note_none(format!("Stream {} has no messages", self.stream))?;
        }
        let start =
            self.id.map(Start::Sequence).or(self.since.map(Start::Time)).unwrap_or(Start::All);
        let mut reader =
            Replay::open(connection, &stream, self.subject.as_slice(), start, true).await?;
        if !ui.is_interactive() || !io::stdout().is_terminal() {
            let follow =
                PrintLoop { ui, format, count: self.size, wait: None, acknowledges: false };
            return follow.run_through(reader, &pipeline, &mut Signals::listen()?).await;
        }
        let (size, mut shown) = (self.size.unwrap_or(DEFAULT_PAGE), 0);
        let wanted = if pipeline.decoder.is_some() { u64::MAX } else { size };
        while reader.fill(wanted).await? {
            let Some(received) = reader.ready().pop_front() else { continue };
            let text = pipeline.apply(&format, &received.message, shown + 1).await?;
            if text.is_empty() {
                continue;
            }
            if shown > 0 && shown % size == 0 && !prompt::confirm("Next page?")? {
                break;
            }
            ui.print(&text)?;
            shown += 1;
        }
        reader.finish().await.map(|()| Report::nothing())
    }
}
