use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::counter;
use crate::output::Report;

/// List the subjects of counters
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy counter ls 'hits.>'\n  natsy counter ls --stream HITS")]
pub struct Args {
    /// Only the counters that this selects
    #[arg(required_unless_present = "stream", value_parser = values::filter)]
    subject: Option<String>,
    /// The stream that holds them, if that is not the one that captures the subject
    #[arg(long, value_name = "NAME", value_parser = values::name)]
    stream: Option<String>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let filter = self.subject.as_deref().unwrap_or(">");
        let found = app.lengthy().run(async |connection| {
            let stream = counter::stream(connection, self.stream.as_deref(), filter).await?;
            Ok((connection.subject_counts(&stream, filter).await?, stream))
        });
        let (counts, stream) = found.await?;
        if counts.is_empty() {
            app.note_none(format!("Stream {stream} has no counters on {filter}"))?;
        }
        let subjects = Vec::from_iter(counts.into_keys());
        let report = Report::new(json!(subjects));
        Ok(subjects.into_iter().fold(report, Report::line))
    }
}
