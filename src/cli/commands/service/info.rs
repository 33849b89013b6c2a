use regex::Regex;

use super::{ServiceRef, answers, endpoints, text};
use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Describe each instance of a service, and its endpoints
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy service info prices\n  natsy service info prices --endpoint '^look'"
)]
pub struct Args {
    #[command(flatten)]
    chosen: ServiceRef,
    /// Only the endpoints whose names match this regular expression
    #[arg(short, long, value_name = "REGEX", value_parser = Regex::new)]
    endpoint: Option<Regex>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let mut instances = self.chosen.ask(app, "INFO").await?;
        let lists =
            instances.iter_mut().filter_map(|it| it.answer.get_mut("endpoints")?.as_array_mut());
        for list in lists {
            list.retain(|it| {
                self.endpoint.as_ref().is_none_or(|name| name.is_match(&text(it, "name")))
            });
        }
        Ok(instances.iter().map(|it| &it.answer).fold(answers(&instances), |report, answer| {
            let labels = [
                ("ID", "id"),
                ("Version", "version"),
                ("Description", "description"),
                ("Metadata", "metadata"),
            ];
            let facts = labels.into_iter().map(|(label, key)| (label, text(answer, key)));
            let keys = ["name", "subject", "queue_group", "metadata"];
            let rows = endpoints(answer).map(|endpoint| keys.map(|key| text(endpoint, key)).into());
            report
                .facts(
                    &format!("Service {}", text(answer, "name")),
                    facts.filter(|it| !it.1.is_empty()).collect(),
                )
                .table(&["Endpoint", "Subject", "Queue group", "Metadata"], rows.collect())
        }))
    }
}
