use super::Retry;
use crate::cli::app::App;
use crate::error::Result;
use crate::jobs::diagnose::{Finding, timing};
use crate::output::Report;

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
        let subject = &self.subject;
        let labels = [("check", "roundtrip"), ("subject", subject)];
        let checked = self.retry.check(app, &labels, async |connection| {
            let time = timing::echo(connection, subject).await?;
            let message = format!("A message on {subject} came back in {time:.1?}");
            Ok(vec![Finding::new("roundtrip", true, message)])
        });
        checked.await
    }
}
