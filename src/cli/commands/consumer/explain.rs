use super::ConsumerRef;
use crate::cli::app::App;
use crate::cli::commands::check::Output;
use crate::error::Result;
use crate::jobs::diagnose;
use crate::output::Report;

/// Say why a consumer gets no messages, and what mends it
///
/// It changes nothing, and is exit 7 when something is wrong.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy consumer explain ORDERS worker")]
pub struct Args {
    #[command(flatten)]
    named: ConsumerRef,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let ConsumerRef { stream, consumer } = &self.named;
        let findings =
            app.bounded(async |connection| diagnose::consumer(connection, stream, consumer).await);
        Output::default().conclude(app, &Vec::new(), &findings.await?, usize::MAX)
    }
}
