use std::cmp::Reverse;

use serde_json::{Map, json};

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::output::{Report, units};

/// Count a stream's messages by subject
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream subjects ORDERS
  natsy stream subjects ORDERS 'orders.eu.>' --sort name --names")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// Only the subjects that this selects
    #[arg(value_parser = values::filter, default_value = ">")]
    filter: String,
    /// The order: fullest first, or by name
    #[arg(long, default_value = "messages", value_parser = ["messages", "count", "name", "subjects"])]
    sort: String,
    /// Turn the order round
    #[arg(short = 'R', long)]
    reverse: bool,
    /// Print only the subjects
    #[arg(long)]
    names: bool,
    #[arg(long, hide = true, conflicts_with = "names")]
    no_names: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (stream, filter) = (&self.stream, &self.filter);
        let counts = app.lengthy().run(async |it| it.subject_counts(stream, filter).await).await?;
        let mut counts: Vec<_> = counts.into_iter().collect();
        if counts.is_empty() {
            app.note_none(format!("Stream {stream} has no messages on {filter}"))?;
        }
        if matches!(self.sort.as_str(), "messages" | "count") {
            counts.sort_by_key(|(_, count)| Reverse(*count));
        }
        if self.reverse {
            counts.reverse();
        }
        let fields = counts.iter().map(|(subject, count)| (subject.clone(), json!(count)));
        let report = Report::new(fields.collect::<Map<_, _>>().into());
        if self.names {
            return Ok(counts.into_iter().map(|(subject, _)| subject).fold(report, Report::line));
        }
        let rows = counts.into_iter().map(|(subject, count)| vec![subject, units::count(count)]);
        Ok(report.table(&["Subject", "Messages"], rows.collect()))
    }
}
