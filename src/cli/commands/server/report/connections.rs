use super::{Scope, survey};
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::clients::ClientFlags;
use crate::error::Result;
use crate::output::Report;

/// List the clients of all the servers
#[derive(clap::Args)]
#[command(mut_arg("subject", |it| it.requires("account")), after_help = "\
Examples:
  natsy server report connections --sort out-bytes --top 10
  natsy server report connections --state closed --closed-reason slow
  natsy server report connections --filter 'conn.pending_bytes > 1000000'")]
pub struct Args {
    #[command(flatten)]
    scope: Scope,
    /// Only this account
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    account: Option<String>,
    #[command(flatten)]
    clients: ClientFlags,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let report = self.scope.run(app, async |connection, servers| {
            let account = survey::account_id(connection, servers, &self.account).await?;
            let all = survey::ask(app, connection, servers, &self.clients.request(account)).await?;
            self.clients.report(app, all.answers, self.scope.reverse)
        });
        report.await
    }
}
