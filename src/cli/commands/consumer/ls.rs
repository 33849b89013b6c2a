use serde_json::json;

use super::info;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::replicas;
use crate::client::Document;
use crate::error::Result;
use crate::output::{Report, units};
use crate::protocol::api::ConsumerInfo;

/// List a stream's consumers
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy consumer ls ORDERS\n  natsy consumer ls ORDERS --names")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// Print only the names
    #[arg(short, long)]
    names: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let consumers = fetch(app, &self.stream).await?;
        app.note_offline(&consumers);
        let names: Vec<_> = consumers.iter().map(|consumer| &consumer.name).collect();
        let report = Report::new(json!(names));
        if self.names {
            return Ok(names.into_iter().fold(report, Report::line));
        }
        let rows = consumers.iter().map(|consumer| {
            replicas::row(
                consumer,
                3,
                vec![
                    consumer.name.clone(),
                    info::kind(consumer),
                    consumer.config.filters().join(", "),
                    units::count(consumer.num_pending),
                    units::count(consumer.num_ack_pending),
                    consumer.ack_floor.stream_seq.to_string(),
                ],
            )
        });
        Ok(report
            .table(&["Name", "Kind", "Filter", "Unread", "Unacked", "Acked to"], rows.collect()))
    }
}

pub async fn fetch(app: &App, stream: &str) -> Result<Vec<Document<ConsumerInfo>>> {
    let consumers = app.bounded(async |connection| connection.consumers(stream).await).await?;
    if consumers.is_empty() {
        app.note_none(format!("Stream {stream} has no consumers"))?;
    }
    Ok(consumers)
}
