use super::{answers, text};
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::service::discovery::discover;
use crate::output::Report;

/// List the running instances of services
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy service ls\n  natsy service ls prices --json")]
pub struct Args {
    /// Only the instances of this service
    #[arg(value_parser = values::name)]
    service: Option<String>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let instances =
            discover(&app.waiting().await?, "INFO", self.service.as_deref().as_slice()).await?;
        if instances.is_empty() {
            app.note_none("No services answer")?;
        }
        let keys = ["name", "version", "id", "description"];
        let rows = instances.iter().map(|it| keys.map(|key| text(&it.answer, key)).into());
        Ok(answers(&instances).table(&["Name", "Version", "ID", "Description"], rows.collect()))
    }
}
