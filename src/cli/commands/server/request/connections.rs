use super::{Asking, Page, Wait, lines};
use crate::cli::flags::values;
use crate::cli::flows::clients::STATES;
use crate::error::Result;
use crate::output::Report;
use crate::protocol::monitor::{ConnState, ConnzRequest};

const ORDERS: [&str; 14] = [
    "cid",
    "start",
    "subs",
    "pending",
    "msgs_to",
    "msgs_from",
    "bytes_to",
    "bytes_from",
    "last",
    "idle",
    "uptime",
    "stop",
    "reason",
    "rtt",
];

/// The clients
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server request connections --filter-account APP --subscriptions")]
pub struct Args {
    #[command(flatten)]
    pub wait: Wait,
    #[command(flatten)]
    page: Page,
    /// The order
    #[arg(long, default_value = "cid", value_parser = ORDERS)]
    sort: String,
    /// Add each client's subscriptions
    #[arg(long)]
    subscriptions: bool,
    /// Only the client with this id
    #[arg(long, value_name = "ID", value_parser = values::positive)]
    filter_cid: Option<u64>,
    /// Which connections
    #[arg(long, value_name = "STATE", default_value = "open", value_parser = values::one_of(STATES))]
    filter_state: ConnState,
    /// Only this user's
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    filter_user: Option<String>,
    /// Only this account's
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    filter_account: Option<String>,
    /// Only those subscribed to this subject
    #[arg(long, value_name = "SUBJECT", value_parser = values::filter, requires = "filter_account")]
    filter_subject: Option<String>,
    /// Leave out the servers that have none
    #[arg(long)]
    filter_empty: bool,
}

impl Args {
    pub async fn run(self, asking: Asking<'_>) -> Result<Report> {
        let request = ConnzRequest {
            sort: self.sort,
            auth: true,
            subscriptions: self.subscriptions,
            subscriptions_detail: self.subscriptions,
            offset: self.page.offset,
            limit: self.page.limit,
            cid: self.filter_cid.unwrap_or(0),
            state: self.filter_state,
            user: self.filter_user.unwrap_or_default(),
            account: asking.account_id(&self.filter_account).await?,
            filter_subject: self.filter_subject.unwrap_or_default(),
            ..ConnzRequest::default()
        };
        let mut answers = asking.ask(&request).await?;
        answers.retain(|it| !self.filter_empty || !it.data.connections.is_empty());
        Ok(lines(answers))
    }
}
