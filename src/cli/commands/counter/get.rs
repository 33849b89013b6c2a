use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::counter::{self, Counter};
use crate::output::{Report, units};

#[derive(clap::Args)]
struct CounterRef {
    /// The counter's subject
    #[arg(value_parser = values::literal_subject)]
    subject: String,
    /// The stream that holds it, if that is not the one that captures the subject
    #[arg(long, value_name = "NAME", value_parser = values::name)]
    stream: Option<String>,
}

impl CounterRef {
    async fn read(&self, app: &App) -> Result<Counter> {
        let read = app.with_messages().run(async |connection| {
            let stream = counter::stream(connection, self.stream.as_deref(), &self.subject).await?;
            counter::get(connection, &stream, &self.subject).await
        });
        read.await
    }
}

/// Print a counter's value
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy counter get hits.home
  natsy counter get hits.home --stream ALL_REGIONS")]
pub struct Get {
    #[command(flatten)]
    counter: CounterRef,
}

impl Get {
    pub async fn run(self, app: &App) -> Result<Report> {
        let counter = self.counter.read(app).await?;
        Ok(Report::new(json!(counter)).line(counter.value))
    }
}

/// Show a counter's value, its last change, and what each source has added
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy counter view hits.home
  natsy counter view hits.home --stream ALL_REGIONS")]
pub struct View {
    #[command(flatten)]
    counter: CounterRef,
}

impl View {
    pub async fn run(self, app: &App) -> Result<Report> {
        let counter = self.counter.read(app).await?;
        let report = Report::new(json!(counter));
        let facts = vec![
            ("Value", counter.value),
            ("Increment", counter.increment),
            ("Changed", format!("{} ({})", units::time(counter.time), units::since(counter.time))),
            ("Stream", counter.stream),
        ];
        let sources = counter.sources.into_iter().flat_map(|(stream, subjects)| {
            subjects.into_iter().map(move |(subject, value)| vec![stream.clone(), subject, value])
        });
        let report = report.facts(&format!("Counter {}", counter.subject), facts);
        Ok(report.table(&["Source", "Subject", "Value"], sources.collect()))
    }
}
