use std::path::PathBuf;

use crate::cli::app::App;
use crate::cli::session::Loss;
use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::jobs::apply::{Manifest, Plan};
use crate::output::Report;

/// Make streams, consumers and buckets match a YAML or JSON file
///
/// The file has lists under `streams` (each with its `consumers`), `kv` and `objects`; `natsy dump`
/// writes one. A setting that is left out goes to its default. The whole file is checked before
/// anything changes, and a second run changes nothing.
///
/// It also reads the Kubernetes manifests of the NACK controller, with that controller's defaults.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy apply nats.yaml
  natsy --context prod apply nats.yaml --dry-run
  natsy apply nats.yaml --prune
  natsy apply k8s/")]
pub struct Args {
    /// The file, a folder of them, or - for stdin
    file: PathBuf,
    /// Only show the plan; exit 7 if there is anything to change
    #[arg(long)]
    dry_run: bool,
    /// Delete what the file does not list, and recreate what cannot be changed in place
    #[arg(long)]
    prune: bool,
    /// Do not ask before deleting or discarding
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let manifest = Manifest::load(&self.file)?;
        manifest.notes.iter().for_each(|note| app.ui.note(note));
        let plan =
            async |connection: &Connection| Plan::new(connection, &manifest, self.prune).await;
        let shown = app.lengthy().run(async |connection| plan(connection).await).await?;
        if !shown.unlisted.is_empty() {
            app.ui.note(format!(
                "Not in the file, and kept without --prune: {}",
                shown.unlisted.join(", ")
            ));
        }
        if shown.is_empty() {
            app.note_done("Nothing to change")?;
            return Ok(shown.report());
        }
        if self.dry_run || !app.ui.is_json() {
            app.report_before_failing(&shown.report())?;
        }
        if self.dry_run {
            return Err(Error::silent(Kind::Check));
        }
        let assess = async |connection: &Connection| {
            let plan = plan(connection).await?;
            plan.check_allowed()?;
            Ok(plan.loss().map(|(action, created)| Loss { action, created }))
        };
        let change = async |connection: &Connection| {
            let plan = plan(connection).await?;
            plan.execute(connection, &manifest).await.map(|()| plan)
        };
        let applied = app.lengthy().destructive(self.force, assess, change).await?;
        let source = if self.file.as_os_str() == "-" { "stdin".as_ref() } else { &*self.file };
        app.note_done(format!("Applied {}", source.display()))?;
        Ok(if app.ui.is_json() { applied.report() } else { Report::nothing() })
    }
}
