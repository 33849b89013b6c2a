use crate::cli::app::App;
use crate::cli::commands::top::Sampling;
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::dashboard::View;
use crate::output::Report;

/// Watch a stream live: its rate, limits, consumers and newest messages
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream graph ORDERS
  natsy stream graph ORDERS --interval 5s --json")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    #[command(flatten)]
    sampling: Sampling,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        self.sampling.graph(app, View::Stream(self.stream)).await
    }
}
