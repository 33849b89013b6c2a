use serde_json::json;

use super::ConsumerRef;
use crate::cli::app::App;
use crate::cli::session::Loss;
use crate::client::Connection;
use crate::error::Result;
use crate::output::Report;

/// Delete a consumer, and the position that it remembers
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy consumer rm ORDERS worker\n  natsy consumer rm ORDERS worker --force"
)]
pub struct Args {
    #[command(flatten)]
    named: ConsumerRef,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let ConsumerRef { stream, consumer: name } = &self.named;
        let assess = async |connection: &Connection| {
            let created = connection.consumer(stream, name).await?.created;
            Ok(Some(Loss { action: format!("delete consumer {name} of stream {stream}"), created }))
        };
        app.destructive(self.force, assess, async |connection| {
            connection.delete_consumer(stream, name).await
        })
        .await?;
        app.note_done(format!("Consumer {name} was deleted"))?;
        Ok(Report::new(json!({ "deleted": name })))
    }
}
