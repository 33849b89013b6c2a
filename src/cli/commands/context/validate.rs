use serde_json::json;

use crate::cli::app::App;
use crate::client::Contexts;
use crate::error::{Error, Kind, Result};
use crate::output::{Report, units};

/// Check that contexts can be used; exit 7 if one cannot
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy context validate\n  natsy context validate prod --connect"
)]
pub struct Args {
    /// The context's name [default: all of them]
    name: Option<String>,
    /// Also try connecting
    #[arg(long)]
    connect: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let contexts = Contexts::locate()?;
        let names = match &self.name {
            Some(name) => contexts.text(name).map(|_| vec![name.clone()])?,
            None => contexts.names()?,
        };
        let (mut findings, mut lines, mut faults) = (Vec::new(), Vec::new(), 0);
        for name in names {
            let outcome = match contexts.get(&name).and_then(|context| context.check()) {
                Ok(()) if self.connect => super::try_connecting(app, &name).await,
                checked => checked.map(|()| "valid".into()),
            };
            let ok = outcome.is_ok();
            let (message, hint) = outcome.map_or_else(|it| (it.message, it.hint), |it| (it, None));
            faults += u64::from(!ok);
            lines.push(format!("{name}: {message}"));
            findings.push(json!({"id": name, "ok": ok, "message": message, "hint": hint}));
        }
        let report = Report::new(json!({"ok": faults == 0, "findings": findings}));
        let report = lines.into_iter().fold(report, Report::line);
        if faults == 0 {
            return Ok(report);
        }
        app.report_before_failing(&report)?;
        Err(Error::new(
            Kind::Check,
            format!("{} cannot be used", units::counted(faults, "context")),
        ))
    }
}
