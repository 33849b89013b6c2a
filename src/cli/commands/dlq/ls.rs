use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::bodies::DecodeFlags;
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::work::dlq::{DeadLetter, DeadLetters};
use crate::output::{Report, body};

/// How much of a body is shown, in bytes.
const PREVIEW_LENGTH: usize = 60;
/// More is shown of what the user asked to have decoded or picked out.
const DECODED_LENGTH: usize = 400;

/// List dead letters, with where they came from and why they failed
///
/// `natsy stream get STREAM SEQUENCE` shows the whole of one.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy dlq ls DEAD\n  natsy dlq ls DEAD --json")]
pub struct Args {
    /// The stream that holds the letters, or the one that they came from
    #[arg(value_parser = values::name)]
    stream: String,
    /// List at most this many, oldest first
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = values::positive)]
    count: u64,
    #[command(flatten)]
    decode: DecodeFlags,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (mut documents, mut rows) = (Vec::new(), Vec::new());
        let decoder = self.decode.decoder(&app.ui)?;
        app.lengthy_with_messages()
            .run(async |connection| {
                let mut letters = DeadLetters::open(connection, &self.stream).await?;
                while let Some(DeadLetter { seq, mut message, origin }) =
                    letters.next(connection).await?
                {
                    let mut decoded = None;
                    if let Some(decoder) = &decoder {
                        let whole = letters.with_body(connection, message).await;
                        message = whole.map_err(|error| error.at(format!("dead letter {seq}")))?;
                        match decoder.decode(&message).await? {
                            bodies if bodies.is_empty() => continue,
                            bodies => decoded = Some(body::joined(&bodies, DECODED_LENGTH)),
                        }
                    }
                    if rows.len() as u64 == self.count {
                        connection.note("There are more; --count lists them");
                        break;
                    }
                    let start = &message.data[..message.data.len().min(PREVIEW_LENGTH)];
                    let preview =
                        decoded.clone().unwrap_or_else(|| String::from_utf8_lossy(start).into());
                    let time = message.stored.as_ref().map(|stored| stored.time);
                    documents.push(json!({
                    "stream": letters.stream, "seq": seq, "subject": message.subject, "time": time,
                    "preview": preview, "origin": origin,
                }));
                    rows.push(vec![
                        seq.to_string(),
                        format!("{} #{} for {}", origin.stream, origin.seq, origin.consumer),
                        origin.subject.to_string(),
                        origin.attempts.to_string(),
                        origin.status,
                        origin.stderr.rsplit("\\n").next().unwrap_or_default().into(),
                        decoded.unwrap_or_else(|| body::preview(&message.data, PREVIEW_LENGTH)),
                    ]);
                }
                if letters.stream != self.stream {
                    connection.note(format!("These are kept in stream {}", letters.stream));
                }
                Ok(())
            })
            .await?;
        if rows.is_empty() {
            let chosen = if decoder.is_some() { " to show" } else { "" };
            app.note_none(format!("Stream {} has no dead letters{chosen}", self.stream))?;
        }
        let header = ["Sequence", "From", "Subject", "Attempts", "Status", "Stderr", "Body"];
        Ok(Report::new(documents.into()).table(&header, rows))
    }
}
