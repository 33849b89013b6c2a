use super::{Asking, Page, Wait};
use crate::cli::flags::values;
use crate::error::{Error, Kind, Result};
use crate::output::Report;
use crate::protocol::monitor::JszRequest;

/// JetStream's use, and its accounts, streams and consumers
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server request jetstream --account APP --streams")]
pub struct Args {
    #[command(flatten)]
    pub wait: Wait,
    #[command(flatten)]
    page: Page,
    /// Only this account
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    account: Option<String>,
    /// Add the accounts
    #[arg(long)]
    accounts: bool,
    /// Add the streams
    #[arg(long)]
    streams: bool,
    /// Add the consumers
    #[arg(long)]
    consumer: bool,
    /// Add their settings
    #[arg(long)]
    config: bool,
    /// Add their Raft groups
    #[arg(long)]
    raft: bool,
    /// Add all of those
    #[arg(long)]
    all: bool,
    /// Ask only the JetStream cluster's leader
    #[arg(long)]
    leader: bool,
    /// Have each server list only the streams that it leads
    #[arg(long)]
    stream_leader: bool,
}

impl Args {
    pub async fn run(self, asking: Asking<'_>) -> Result<Report> {
        let mut asking = asking;
        if self.stream_leader {
            asking.servers.require(11, "--stream-leader")?;
        }
        let request = JszRequest {
            account: asking.account_id(&self.account).await?,
            accounts: self.accounts || self.all,
            streams: self.streams || self.all,
            consumers: self.consumer || self.all,
            config: self.config || self.all,
            raft: self.raft || self.all,
            leader_only: self.leader,
            stream_leader_only: self.stream_leader,
            offset: self.page.offset,
            limit: self.page.limit,
        };
        if self.leader {
            asking.servers.retain(|it| {
                let meta = it.data.jetstream.meta.as_ref();
                it.server.jetstream && meta.is_none_or(|meta| meta.leader == it.server.name)
            });
            if asking.servers.answers.is_empty() {
                return Err(Error::new(Kind::Timeout, "no JetStream leader is among the servers"));
            }
        }
        asking.print(&request).await
    }
}
