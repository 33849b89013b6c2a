use crate::cli::app::App;
use crate::cli::commands::consumer::Named;
use crate::cli::flows::replicas::Election;
use crate::error::Result;
use crate::output::Report;

/// Have another replica lead a consumer, and wait until it does
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy consumer cluster step-down ORDERS worker")]
pub struct Args {
    #[command(flatten)]
    named: Named,
    #[command(flatten)]
    election: Election,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let Named { stream, consumer: name } = &self.named;
        let operation = format!("CONSUMER.LEADER.STEPDOWN.{stream}.{name}");
        app.bounded(async |connection| {
            let look = async || Ok(connection.consumer(stream, name).await?.cluster.clone());
            self.election.run(connection, &format!("consumer {name}"), &operation, look).await
        })
        .await
    }
}
