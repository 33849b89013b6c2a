use crate::cli::app::App;
use crate::cli::flags::election::ElectionFlags;
use crate::cli::flags::values;
use crate::error::Result;
use crate::output::Report;

/// Have another replica lead a stream, and wait until it does
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy stream cluster step-down ORDERS --preferred n2")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    #[command(flatten)]
    election: ElectionFlags,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        self.election.run(app, &self.stream, None).await
    }
}
