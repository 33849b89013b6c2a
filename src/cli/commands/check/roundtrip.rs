use std::time::Instant;

use futures_util::StreamExt;

use super::Retry;
use crate::cli::app::App;
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::diagnose::Finding;
use crate::output::Report;
use crate::protocol::subject::unique_id;

/// Check that a message published on a subject reaches a subscriber
///
/// The message is real: other subscribers get it, and a stream that captures the subject stores it.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy check roundtrip smoke.test --wait 10s")]
pub struct Args {
    /// The subject to publish and subscribe on
    #[arg(value_parser = crate::cli::flags::values::literal_subject)]
    subject: String,
    #[command(flatten)]
    retry: Retry,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        self.retry.check(app, async |connection| self.probe(connection).await).await
    }

    async fn probe(&self, connection: &Connection) -> Result<Vec<Finding>> {
        let (subject, body) = (&self.subject, format!("natsy check {}", unique_id()));
        let mut subscription = connection.subscribe(subject, None).await?;
        let start = Instant::now();
        connection.send(&**subject, None, body.clone()).await?;
        let heard = subscription.by_ref().any(|it| std::future::ready(it.data == body));
        if !connection.guard_briefly(heard).await? {
            return Err(connection.lost());
        }
        let message = format!("A message on {subject} came back in {:.1?}", start.elapsed());
        Ok(vec![Finding::new("roundtrip", true, message)])
    }
}
