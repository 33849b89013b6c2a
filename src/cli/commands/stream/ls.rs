use serde_json::json;

use super::listing::Listing;
use crate::cli::app::App;
use crate::cli::flows::replicas;
use crate::client::Document;
use crate::error::Result;
use crate::output::{Report, units};
use crate::protocol::api::StreamInfo;

/// List streams
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy stream ls\n  natsy stream ls --subject orders.created --names"
)]
pub struct Args {
    #[command(flatten)]
    pub listing: Listing,
    /// Print only the names
    #[arg(short, long)]
    names: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (subject, streams) =
            (self.listing.subject.as_deref(), self.listing.streams(app).await?);
        if streams.is_empty() {
            app.note_none(
                subject.map_or("No streams".into(), |it| format!("No stream captures {it}")),
            )?;
        }
        app.note_offline(&streams);
        Ok(list(&streams.iter().collect::<Vec<_>>(), self.names))
    }
}

pub fn list(streams: &[&Document<StreamInfo>], names_only: bool) -> Report {
    let names: Vec<_> = streams.iter().map(|stream| &stream.config.name).collect();
    let report = Report::new(json!(names));
    if names_only {
        return names.into_iter().fold(report, Report::line);
    }
    let rows = streams.iter().map(|stream| {
        let (config, state) = (&stream.config, &stream.state);
        let origins = config.origins().map(|origin| format!("from {}", origin.name));
        replicas::row(
            stream,
            2,
            vec![
                config.name.clone(),
                config.subjects.iter().cloned().chain(origins).collect::<Vec<_>>().join(", "),
                units::count(state.messages),
                units::size(state.bytes),
                units::count(state.consumer_count),
                units::since(state.last_ts),
            ],
        )
    });
    report.table(
        &["Name", "Subjects", "Messages", "Size", "Consumers", "Last message"],
        rows.collect(),
    )
}
