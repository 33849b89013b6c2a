use super::{Watching, survey};
use crate::cli::app::App;
use crate::cli::flows::accounts::{self, COLUMNS};
use crate::error::Result;
use crate::output::Report;
use crate::protocol::monitor::AccountStatzRequest;

/// Watch each account's connections and traffic
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server watch accounts --sort sentb")]
pub struct Args {
    /// The order
    #[arg(long, default_value = "conns", value_parser = COLUMNS.sort_words())]
    sort: String,
    #[command(flatten)]
    watching: Watching,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let request = AccountStatzRequest { include_unused: true, ..Default::default() };
        let report = self.watching.run(app, async |connection, servers| {
            let mut rows =
                accounts::add_up(&survey::ask(app, connection, &servers, &request).await?.answers);
            COLUMNS.sort(&mut rows, &self.sort, false);
            self.watching.keep_first(&mut rows);
            Ok(accounts::report(&rows))
        });
        report.await
    }
}
