use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::removal::{Removal, RemovalFlags, deleted};
use crate::cli::session::Loss;
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::bucket::BucketKind;
use crate::jobs::manage::removal::{Choice, Item, NamePattern, find_streams, remove_streams};
use crate::output::{Report, units};

/// Delete streams, with their messages and consumers
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream rm ORDERS
  natsy stream rm ORDERS RETURNS --force
  natsy stream rm --match 'TEST_*' --dry-run")]
pub struct Args {
    /// The streams' names
    #[arg(required = true, conflicts_with = "pattern", value_parser = values::name)]
    stream: Vec<String>,
    /// Delete those whose whole name fits; `*` is any text and `?` any character
    #[arg(long = "match", value_name = "PATTERN", value_parser = NamePattern::parse)]
    pattern: Option<NamePattern>,
    #[command(flatten)]
    flags: RemovalFlags,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        if let ([name], false) = (&*self.stream, self.flags.dry_run) {
            return self.remove_one(app, name).await;
        }
        let choice = Choice::new(self.stream, self.pattern);
        let find = async |connection: &Connection| find_streams(connection, &choice).await;
        let remove = async |connection: &Connection, items: &[Item]| {
            Ok(remove_streams(connection, items).await)
        };
        let removal =
            Removal { action: "delete", kind: "stream", owner: String::new(), flags: &self.flags };
        removal.run(app, find, remove).await.map(deleted)
    }

    /// With `--force` it asks the broker nothing first, and so works on a stream that is damaged.
    async fn remove_one(&self, app: &App, name: &str) -> Result<Report> {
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
        app.destructive(self.flags.force, assess, async |connection| {
            connection.delete_stream(name).await
        })
        .await?;
        app.note_done(format!("Stream {name} was deleted"))?;
        Ok(Report::new(json!({ "deleted": name })))
    }
}
