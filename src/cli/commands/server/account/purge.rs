use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::cli::app::App;
use crate::cli::commands::server::survey;
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::cluster::{MOVE_TIMEOUTS, wait_for};
use crate::output::{Report, units};
use crate::protocol::monitor::JszRequest;

/// Delete all the streams, consumers and buckets of an account
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server account purge OLD_APP")]
pub struct Args {
    /// The account's name or public key
    #[arg(value_parser = values::literal_subject)]
    account: String,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (connection, servers) = survey::all(app, None).await?;
        survey::note_missing(app, &servers);
        let (name, id) = (&self.account, connection.account_id(&servers, &self.account).await?);
        let request = JszRequest { account: id.clone(), streams: true, ..Default::default() };
        let count_streams = async || {
            let all = connection.ask_servers(&servers, &request).await?;
            let accounts = all.answers.iter().flat_map(|it| &it.data.account_details);
            let names = accounts.flat_map(|it| &it.streams).map(|it| &it.name);
            Result::<u64>::Ok(BTreeSet::from_iter(names).len() as u64)
        };
        if !self.force {
            let at_least = if servers.shortfall().is_some() { "at least " } else { "" };
            let (streams, within) =
                (units::counted(count_streams().await?, "stream"), connection.target.within());
            app.confirm(&format!(
                "delete all the data of account {name}, in {at_least}{streams}, {within}"
            ))?;
        }
        connection.api(&format!("ACCOUNT.PURGE.{id}"), &Value::Null).await?;
        let look = async || Ok((count_streams().await? == 0).then_some(()));
        wait_for(&connection, MOVE_TIMEOUTS, format!("the streams of {name} were not gone"), look)
            .await?;
        app.note_done(format!("Purged account {name}"))?;
        Ok(Report::new(json!({ "purged_account": id })))
    }
}
