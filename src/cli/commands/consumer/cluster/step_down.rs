use crate::cli::app::App;
use crate::cli::commands::consumer::ConsumerRef;
use crate::cli::flags::election::ElectionFlags;
use crate::error::Result;
use crate::output::Report;

/// Have another replica lead a consumer, and wait until it does
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy consumer cluster step-down ORDERS worker")]
pub struct Args {
    #[command(flatten)]
    named: ConsumerRef,
    #[command(flatten)]
    election: ElectionFlags,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        self.election.run(app, &self.named.stream, Some(&self.named.consumer)).await
    }
}
