use super::{ConsumerRef, pause};
use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// End a consumer's pause
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy consumer resume ORDERS worker")]
pub struct Args {
    #[command(flatten)]
    named: ConsumerRef,
    /// Do not ask (the default)
    #[arg(short, long, hide_short_help = true)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let report = pause::set(app, &self.named, None).await?;
        app.note_done(format!("Consumer {} is delivering", self.named.consumer))?;
        Ok(report)
    }
}
