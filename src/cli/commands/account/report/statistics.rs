use crate::cli::app::App;
use crate::cli::flows::accounts;
use crate::error::Result;
use crate::output::Report;
use crate::protocol::monitor::AccountStatzRequest;

/// Show this account's connections and traffic
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy account report statistics")]
pub struct Args {}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let request = AccountStatzRequest { include_unused: true, ..Default::default() };
        Ok(accounts::report(&accounts::add_up(&super::ask(app, &request).await?)))
    }
}
