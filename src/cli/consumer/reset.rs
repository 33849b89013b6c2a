use super::{Named, info};
use crate::api::ApiError;
use crate::cli::app::{App, Loss};
use crate::cli::values;
use crate::client::Connection;
use crate::error::{Kind, Result};
use crate::output::Report;
use crate::reader::Start;

/// Offer a consumer's unacknowledged messages again, or move it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy consumer reset ORDERS worker
  natsy consumer reset ORDERS worker --to start --force
  natsy consumer reset ORDERS worker --to 2h")]
pub struct Args {
    #[command(flatten)]
    named: Named,
    /// Move to start, end, a sequence, a time, or a duration ago
    #[arg(long, value_name = "PLACE", value_parser = place)]
    to: Option<Start>,
    /// Move to this sequence
    #[arg(long, value_parser = values::positive, conflicts_with = "to")]
    sequence: Option<u64>,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

fn place(text: &str) -> Result<Start, String> {
    match values::start(text) {
        Err(why) if text.starts_with(|c: char| c.is_ascii_digit()) => Err(why),
        Ok(Start::Last | Start::LastPerSubject) | Err(_) => {
            Err("expected start, end, a sequence, a time or a duration".into())
        }
        place => place,
    }
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let Named { stream, consumer: name } = &self.named;
        let assess = async |connection: &Connection| {
            let created = connection.consumer(stream, name).await?.created;
            let action = match self.destination(connection).await? {
                Some(seq) => format!("move consumer {name} of stream {stream} to sequence {seq}"),
                None => format!(
                    "rewind consumer {name} of stream {stream} to its first unacknowledged message"
                ),
            };
            Ok(Some(Loss { action, created }))
        };
        let consumer = app.destructive(self.force, assess, async |connection| {
            // Only the consumer itself answers a reset, so a missing one would look like a timeout.
            connection.consumer(stream, name).await?;
            let seq = self.destination(connection).await?;
            connection.reset_consumer(stream, name, seq).await.map_err(|error| match error.code {
                Some(ApiError::INVALID_RESET) => error.hint("a consumer moves only if it began with all messages, or not before the sequence or time it began at"),
                None if error.kind == Kind::Timeout => error.hint("resetting a consumer needs nats-server 2.14"),
                _ => error,
            })
        });
        let consumer = consumer.await?;
        app.note_done(format!("Consumer {name} was reset"))?;
        Ok(Report::new(consumer.json.clone()).facts("Position", info::position(&consumer)))
    }

    async fn destination(&self, connection: &Connection) -> Result<Option<u64>> {
        let Some(place) = self.to.or(self.sequence.map(Start::Sequence)) else { return Ok(None) };
        let stream = connection.stream(&self.named.stream).await?;
        Ok(Some(match place {
            Start::Sequence(seq) => seq,
            Start::Time(time) => connection.sequence_at(&stream, time).await?,
            Start::New => stream.state.last_seq.saturating_add(1),
            _ => stream.state.first_seq.max(1),
        }))
    }
}
