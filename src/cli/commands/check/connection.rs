use serde_json::Value;

use super::Retry;
use crate::cli::app::App;
use crate::error::Result;
use crate::jobs::diagnose::{Finding, timing};
use crate::output::Report;

/// Check that the broker lets us in and answers
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy check connection -s nats.example.com
  natsy check connection --jetstream --wait 30s")]
pub struct Args {
    /// Check that JetStream answers too
    #[arg(short = 'J', long)]
    jetstream: bool,
    #[command(flatten)]
    retry: Retry,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let checked = self.retry.check(app, &[("check", "connection")], async |connection| {
            let time = timing::ping(connection).await?;
            let message = format!("Reached {} in {time:.1?}", connection.target);
            let mut findings = vec![Finding::new("connection", true, message)];
            if self.jetstream {
                findings.push(match connection.api("INFO", &Value::Null).await {
                    Ok(_) => Finding::new("jetstream", true, "JetStream answers"),
                    Err(error) => Finding::of_error("jetstream", error),
                });
            }
            Ok(findings)
        });
        checked.await
    }
}
