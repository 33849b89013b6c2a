use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::removal::{Removal, RemovalFlags, deleted};
use crate::cli::session::Loss;
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::manage::removal::{Choice, Item, NamePattern, find_consumers, remove_consumers};
use crate::output::Report;

/// Delete consumers, and the positions that they remember
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy consumer rm ORDERS worker
  natsy consumer rm ORDERS billing shipping --force
  natsy consumer rm ORDERS --match 'preview-*' --dry-run")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// The consumers' names
    #[arg(required = true, conflicts_with = "pattern", value_parser = values::name)]
    consumer: Vec<String>,
    /// Delete those whose whole name fits; `*` is any text and `?` any character
    #[arg(long = "match", value_name = "PATTERN", value_parser = NamePattern::parse)]
    pattern: Option<NamePattern>,
    #[command(flatten)]
    flags: RemovalFlags,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        if let ([name], false) = (&*self.consumer, self.flags.dry_run) {
            return self.remove_one(app, name).await;
        }
        let (stream, choice) = (&self.stream, Choice::new(self.consumer, self.pattern));
        let find =
            async |connection: &Connection| find_consumers(connection, stream, &choice).await;
        let remove = async |connection: &Connection, items: &[Item]| {
            Ok(remove_consumers(connection, stream, items).await)
        };
        let owner = format!(" of stream {stream}");
        let removal = Removal { action: "delete", kind: "consumer", owner, flags: &self.flags };
        removal.run(app, find, remove).await.map(deleted)
    }

    /// With `--force` it asks the broker nothing first, and so works on one that cannot be read.
    async fn remove_one(&self, app: &App, name: &str) -> Result<Report> {
        let stream = &self.stream;
        let assess = async |connection: &Connection| {
            let created = connection.consumer(stream, name).await?.created;
            Ok(Some(Loss { action: format!("delete consumer {name} of stream {stream}"), created }))
        };
        app.destructive(self.flags.force, assess, async |connection| {
            connection.delete_consumer(stream, name).await
        })
        .await?;
        app.note_done(format!("Consumer {name} was deleted"))?;
        Ok(Report::new(json!({ "deleted": name })))
    }
}
