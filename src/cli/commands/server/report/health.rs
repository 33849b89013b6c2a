use super::{Scope, survey};
use crate::cli::app::App;
use crate::cli::commands::server::health::HealthFlags;
use crate::client::ServerAnswer;
use crate::error::{Error, Kind, Result};
use crate::output::Report;
use crate::output::columns::{Cell, Columns};
use crate::protocol::monitor::Healthz;

const COLUMNS: Columns<ServerAnswer<Healthz>> = Columns(&[
    ("Server", "", |it| Cell::text(&it.server.name)),
    ("Status", "", |it| Cell::text(&it.data.status)),
    ("Cluster", "", |it| Cell::text(&it.server.cluster)),
    ("Faults", "", |it| Cell::Text(it.data.faults().join("; "))),
]);

/// Ask each server whether it is healthy; exit 7 if one is not, or does not answer
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server report health
  natsy server report health --account APP --stream ORDERS")]
pub struct Args {
    #[command(flatten)]
    scope: Scope,
    #[command(flatten)]
    health: HealthFlags,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let report = self.scope.run(app, async |connection, servers| {
            let request = self.health.request(connection, servers).await?;
            let mut all = survey::ask(app, connection, servers, &request).await?;
            if self.scope.reverse {
                all.answers.reverse();
            }
            let documents = all.answers.iter().map(|it| it.json.clone());
            let report = Report::new(survey::with_offline(documents, &all.offline));
            let report = COLUMNS.table(report, &all.answers, &all.offline);
            let healthy = all.answers.iter().filter(|it| it.data.is_ok()).count();
            if healthy == all.total || self.scope.watch.is_some() {
                return Ok(report);
            }
            app.report_before_failing(&report)?;
            Err(Error::new(
                Kind::Check,
                format!("only {healthy} of {} servers are healthy", all.total),
            ))
        });
        report.await
    }
}
