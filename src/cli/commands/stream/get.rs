use crate::cli::app::App;
use crate::cli::flags::bodies::{DecodeFlags, DelimiterFlag};
use crate::cli::flags::values;
use crate::cli::flows::message_pipeline::{MessagePipeline, Translator};
use crate::client::Target;
use crate::error::{Error, Kind, Result, shell_word};
use crate::output::Report;
use crate::protocol::api::ApiError;

/// Print one stored message
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy stream get ORDERS 13\n  natsy stream get ORDERS --last-for orders.created --raw\n  natsy stream get ORDERS 13 --proto shop.proto --proto-type shop.Order"
)]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// The message's sequence
    #[arg(value_parser = values::positive, required_unless_present = "last_for")]
    sequence: Option<u64>,
    /// Get the last message on this subject
    #[arg(short = 'S', long, value_name = "SUBJECT", value_parser = values::filter, conflicts_with = "sequence")]
    last_for: Option<String>,
    /// Print only the body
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
        let format = self.delimiter.format(&app.ui, self.raw)?;
        let pipeline = MessagePipeline::new(self.decode.decoder(&app.ui)?, self.translate);
        let (stream, subject) = (&self.stream, self.last_for.as_deref().unwrap_or(">"));
        let found = app.with_messages().run(async |connection| match self.sequence {
            Some(seq) => connection.message(stream, seq).await,
            None => connection.last_message(stream, subject).await,
        });
        let Some(message) = found.await? else {
            let which = self.sequence.map_or(format!("on {subject}"), |seq| seq.to_string());
            return Err(missing(app.target()?, stream, &which));
        };
        app.ui.print(&pipeline.apply(&format, &message, 1).await?).map(|()| Report::nothing())
    }
}

pub fn missing(target: &Target, stream: &str, which: &str) -> Error {
    let error = Error { code: Some(ApiError::MESSAGE_NOT_FOUND), ..Error::silent(Kind::NotFound) };
    let error = error.hint(format!(
        "`natsy stream info {stream}` shows what it holds",
        stream = shell_word(stream)
    ));
    target.not_found(error, format!("stream {stream} has no message {which}"))
}
