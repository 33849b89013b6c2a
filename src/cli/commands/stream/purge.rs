use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::edit;
use crate::cli::session::Loss;
use crate::client::{Connection, Purge};
use crate::error::{Error, Result};
use crate::output::{Report, units};

/// Remove messages from a stream, and keep the stream
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream purge ORDERS
  natsy stream purge ORDERS --subject orders.test --force
  natsy stream purge ORDERS --keep 100 --dry-run")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// Only the messages on this subject
    #[arg(long, value_parser = values::filter)]
    subject: Option<String>,
    /// Only the messages before this sequence
    #[arg(long, value_name = "SEQUENCE", value_parser = values::positive, conflicts_with = "keep")]
    seq: Option<u64>,
    /// Leave this many of the newest
    #[arg(long, value_name = "N", value_parser = units::parse_count)]
    keep: Option<i64>,
    /// Count what would be removed, and exit 7 if anything would
    #[arg(long)]
    dry_run: bool,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let name = &self.stream;
        let purge = Purge {
            filter: self.subject.as_deref(),
            seq: self.seq,
            keep: self.keep.map(i64::unsigned_abs),
        };
        if self.dry_run {
            return dry_run(app, name, &purge).await;
        }
        let assess = async |connection: &Connection| {
            let stream = connection.stream(name).await?;
            let mut action = String::from("purge all messages");
            action.extend(purge.filter.map(|subject| format!(" on {subject}")));
            action.extend(purge.seq.map(|seq| format!(" before sequence {seq}")));
            action.extend(purge.keep.map(|keep| format!(" but the newest {keep}")));
            let action = format!(
                "{action} from stream {name}, which has {}",
                units::count(stream.state.messages)
            );
            Ok(Some(Loss { action, created: stream.created }))
        };
        let change = async |connection: &Connection| match purge.seq {
            // Nothing is before sequence 1, but nats-server reads it as "everything".
            Some(1) => connection.stream(name).await.map(|_| 0),
            _ => connection.purge_stream(name, &purge).await,
        };
        let purged = app.lengthy().destructive(self.force, assess, change).await?;
        app.note_done(format!("Stream {name} was purged"))?;
        Ok(Report::new(json!({ "purged": purged }))
            .line(format!("Purged {}", units::counted(purged, "message"))))
    }
}

async fn dry_run(app: &App, name: &str, purge: &Purge<'_>) -> Result<Report> {
    let counted = app.lengthy().run(async |connection| {
        let stream = connection.stream(name).await?;
        if stream.config.deny_purge || stream.config.sealed {
            return Err(Error::failed(format!("stream {name} does not allow purging")));
        }
        Ok((stream.state.messages, connection.purge_count(&stream, purge).await?))
    });
    let (held, count) = counted.await?;
    let field = json!({"field": "messages", "from": held, "to": held.saturating_sub(count)});
    let change = json!({"action": "purge", "kind": "stream", "name": name, "fields": [field]});
    let changes = Vec::from_iter((count > 0).then_some(change));
    let report = Report::new(json!({"changes": changes, "would_purge": count})).line(format!(
        "Would purge {} of {}",
        units::count(count),
        units::counted(held, "message")
    ));
    if count == 0 { Ok(report) } else { edit::fail_dry_run(app, &report) }
}
