use super::Named;
use crate::cli::app::App;
use crate::cli::commands::check::conclude;
use crate::error::{Kind, Result};
use crate::jobs::diagnose::{Facts, explain, no_leader};
use crate::output::Report;

/// Say why a consumer gets no messages, and what mends it
///
/// It changes nothing, and is exit 7 when something is wrong.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy consumer explain ORDERS worker")]
pub struct Args {
    #[command(flatten)]
    named: Named,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let Named { stream, consumer } = &self.named;
        let findings = app.bounded(async |connection| {
            let is_cluster = connection.server().cluster.is_some();
            match Facts::fetch(connection, stream, consumer).await {
                // Only a leader answers, so without one there is silence or "unavailable".
                Err(error) if error.kind == Kind::Timeout && is_cluster => {
                    connection.confirm_published().await?;
                    Ok(vec![no_leader(
                        "JetStream does not answer: the stream, the consumer or the cluster",
                    )])
                }
                facts => facts.map(|facts| explain(&facts)),
            }
        });
        conclude(app, &findings.await?)
    }
}
