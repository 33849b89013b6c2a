use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::session::Loss;
use crate::client::Connection;
use crate::error::Result;
use crate::output::Report;

/// Delete one message
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy stream rmm ORDERS 13\n  natsy stream rmm ORDERS 13 --force"
)]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// The message's sequence
    #[arg(value_parser = values::positive)]
    sequence: u64,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (name, seq) = (&self.stream, self.sequence);
        let find = async |connection: &Connection| {
            let found = connection.message(name, seq).await?;
            found.ok_or_else(|| super::get::missing(&connection.target, name, &seq.to_string()))
        };
        let assess = async |connection: &Connection| {
            let subject = find(connection).await?.subject;
            let action = format!("delete message {seq}, on {subject}, from stream {name}");
            Ok(Some(Loss { action, created: connection.stream(name).await?.created }))
        };
        let change = async |connection: &Connection| {
            // Servers word a missing message in several ways.
            find(connection).await?;
            connection.stream_api("STREAM.MSG.DELETE", name, &json!({ "seq": seq })).await
        };
        app.destructive(self.force, assess, change).await?;
        app.note_done(format!("Message {seq} was deleted from stream {name}"))?;
        Ok(Report::new(json!({"deleted": seq, "stream": name})))
    }
}
