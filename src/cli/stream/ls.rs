use serde_json::json;

use crate::cli::app::App;
use crate::cli::values;
use crate::error::Result;
use crate::output::{Report, units};

/// List streams
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy stream ls\n  natsy stream ls --subject orders.created --names"
)]
pub struct Args {
    /// Only the streams that capture this subject
    #[arg(long, value_parser = values::filter)]
    subject: Option<String>,
    /// Print only the names
    #[arg(short, long)]
    names: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let subject = self.subject.as_deref();
        let streams = app.bounded(async |connection| connection.streams(subject).await).await?;
        if streams.is_empty() {
            app.note_none(
                subject.map_or("No streams".into(), |it| format!("No stream captures {it}")),
            )?;
        }
        let names: Vec<_> = streams.iter().map(|stream| &stream.config.name).collect();
        let report = Report::new(json!(names));
        if self.names {
            return Ok(names.into_iter().fold(report, Report::line));
        }
        let rows = streams.iter().map(|stream| {
            let (config, state) = (&stream.config, &stream.state);
            let origins = config.origins().map(|origin| format!("from {}", origin.name));
            vec![
                config.name.clone(),
                config.subjects.iter().cloned().chain(origins).collect::<Vec<_>>().join(", "),
                units::count(state.messages),
                units::size(state.bytes),
                units::count(state.consumer_count),
                units::since(state.last_ts),
            ]
        });
        Ok(report.table(
            &["Name", "Subjects", "Messages", "Size", "Consumers", "Last message"],
            rows.collect(),
        ))
    }
}
