use super::{ServiceRef, answers, endpoints, text};
use crate::cli::app::App;
use crate::error::Result;
use crate::output::{Report, units};

/// Show the requests, errors and processing time of a service's endpoints
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy service stats prices")]
pub struct Args {
    #[command(flatten)]
    chosen: ServiceRef,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let instances = self.chosen.ask(app, "STATS").await?;
        let rows = instances.iter().flat_map(|instance| {
            endpoints(&instance.answer).map(|endpoint| {
                let count = |key: &str| units::count(endpoint[key].as_u64().unwrap_or(0));
                let average = endpoint["average_processing_time"].as_u64().unwrap_or(0);
                vec![
                    text(&instance.answer, "id"),
                    text(endpoint, "name"),
                    count("num_requests"),
                    count("num_errors"),
                    format!("{:.1?}", std::time::Duration::from_nanos(average)),
                    text(endpoint, "last_error"),
                ]
            })
        });
        let header = ["ID", "Endpoint", "Requests", "Errors", "Average time", "Last error"];
        Ok(answers(&instances).table(&header, rows.collect()))
    }
}
