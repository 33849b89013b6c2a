use super::{Scope, survey};
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::accounts::{self, COLUMNS};
use crate::error::Result;
use crate::output::Report;
use crate::protocol::monitor::AccountStatzRequest;

/// Compare the accounts' connections and traffic
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server report accounts --sort in-msgs --top 10
  natsy server report accounts APP")]
pub struct Args {
    /// Only this account
    #[arg(id = "named", value_name = "ACCOUNT", value_parser = values::not_empty)]
    named: Option<String>,
    #[arg(long, hide = true, conflicts_with = "named", value_parser = values::not_empty)]
    account: Option<String>,
    #[command(flatten)]
    scope: Scope,
    /// The order
    #[arg(long, default_value = "subs", value_parser = COLUMNS.sort_words())]
    sort: String,
    /// How many to show
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = values::positive)]
    top: u64,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let name = self.named.clone().or(self.account.clone());
        let report = self.scope.run(app, async |connection, servers| {
            let id = survey::account_id(connection, servers, &name).await?;
            let accounts = name.iter().map(|_| id.clone()).collect();
            let request = AccountStatzRequest { accounts, include_unused: true };
            let mut rows =
                accounts::add_up(&survey::ask(app, connection, servers, &request).await?.answers);
            COLUMNS.sort(&mut rows, &self.sort, false);
            if rows.len() as u64 > self.top {
                app.ui.note(format!("Showing {} of {}; --top shows more", self.top, rows.len()));
                rows.truncate(self.top as usize);
            }
            if self.scope.reverse {
                rows.reverse();
            }
            Ok(accounts::report(&rows))
        });
        report.await
    }
}
