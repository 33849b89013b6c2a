use super::ConsumerRef;
use crate::cli::app::App;
use crate::cli::commands::top::Sampling;
use crate::error::Result;
use crate::jobs::dashboard::View;
use crate::output::Report;

/// Watch a consumer live: its rate, its backlog, and what holds it up
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy consumer graph ORDERS worker
  natsy consumer graph ORDERS worker --interval 5s --json")]
pub struct Args {
    #[command(flatten)]
    named: ConsumerRef,
    #[command(flatten)]
    sampling: Sampling,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        self.sampling.graph(app, View::Consumer(self.named.stream, self.named.consumer)).await
    }
}
