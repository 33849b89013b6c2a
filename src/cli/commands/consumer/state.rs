use super::ConsumerRef;
use super::info;
use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Show where a consumer stands
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy consumer state ORDERS worker")]
pub struct Args {
    #[command(flatten)]
    named: ConsumerRef,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        info::show(app, &self.named, false).await
    }
}
