use super::{answers, text};
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::{Error, Kind, Result};
use crate::jobs::service::discovery::discover;
use crate::output::Report;

/// Time a round trip to each instance; if none answers, exit 4
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy service ping\n  natsy service ping prices")]
pub struct Args {
    /// Only the instances of this service
    #[arg(value_parser = values::name)]
    service: Option<String>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let mut instances =
            discover(&app.waiting().await?, "PING", self.service.as_deref().as_slice()).await?;
        if instances.is_empty() {
            return Err(app
                .target()?
                .not_found(Error::silent(Kind::Timeout), "no service answered"));
        }
        for instance in &mut instances {
            instance.answer["rtt"] = (instance.round_trip.as_nanos() as u64).into();
        }
        let rows = instances.iter().map(|it| {
            vec![text(&it.answer, "name"), text(&it.answer, "id"), format!("{:.1?}", it.round_trip)]
        });
        Ok(answers(&instances).table(&["Name", "ID", "Round trip"], rows.collect()))
    }
}
