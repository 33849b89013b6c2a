use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::replicas::Election;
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
    election: Election,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let name = &self.stream;
        let (what, operation) =
            (format!("stream {name}"), format!("STREAM.LEADER.STEPDOWN.{name}"));
        app.bounded(async |connection| {
            let look = async || Ok(connection.stream(name).await?.cluster.clone());
            self.election.run(connection, &what, &operation, look).await
        })
        .await
    }
}
