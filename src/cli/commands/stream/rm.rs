use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::session::Loss;
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::bucket::BucketKind;
use crate::output::{Report, units};

/// Delete a stream, with its messages and consumers
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy stream rm ORDERS\n  natsy stream rm ORDERS --force")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let name = &self.stream;
        let assess = async |connection: &Connection| {
            let stream = connection.stream(name).await?;
            let bucket = BucketKind::of_stream(name)
                .map(|(it, name)| format!(" (the {} bucket {name})", it.noun()));
            let action = format!(
                "delete stream {name}{} and its {}",
                bucket.unwrap_or_default(),
                units::counted(stream.state.messages, "message")
            );
            Ok(Some(Loss { action, created: stream.created }))
        };
        app.destructive(self.force, assess, async |connection| {
            connection.delete_stream(name).await
        })
        .await?;
        app.note_done(format!("Stream {name} was deleted"))?;
        Ok(Report::new(json!({ "deleted": name })))
    }
}
