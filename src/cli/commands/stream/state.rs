use super::info;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::output::Report;

/// Show what a stream holds, and how its replicas and sources stand
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy stream state ORDERS")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        info::show(app, &self.stream, false).await
    }
}
