//! The requests that only pass their flags on.

use super::{Asking, Page, Wait};
use crate::cli::commands::server::health::HealthFlags;
use crate::cli::flags::values;
use crate::error::Result;
use crate::output::Report;
use crate::protocol::monitor::{
    AccountzRequest, GatewayzRequest, IpqueueszRequest, LeafzRequest, RaftzRequest, RoutezRequest,
    SubszRequest, VarzRequest,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// The settings and load
    #[command(aliases = ["var", "varz"], after_help = "Examples:\n  natsy server request variables")]
    Variables {
        #[command(flatten)]
        wait: Wait,
    },
    /// The list of accounts, or one in detail
    #[command(aliases = ["accountz", "acct"], after_help = "Examples:\n  natsy server request accounts --account APP")]
    Accounts {
        #[command(flatten)]
        wait: Wait,
        /// This account in detail
        #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
        account: Option<String>,
    },
    /// The subscriptions
    #[command(aliases = ["sub", "subsz"], after_help = "Examples:\n  natsy server request subscriptions --detail")]
    Subscriptions {
        #[command(flatten)]
        wait: Wait,
        #[command(flatten)]
        page: Page,
        /// List them, and do not just count them
        #[arg(long)]
        detail: bool,
        /// Only this account's
        #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
        filter_account: Option<String>,
        /// List those that this subject would reach
        #[arg(long, value_name = "SUBJECT", value_parser = values::literal_subject)]
        filter_subject: Option<String>,
    },
    /// The verdict of a health check
    #[command(aliases = ["healthz"], after_help = "Examples:\n  natsy server request jetstream-health")]
    JetstreamHealth {
        #[command(flatten)]
        wait: Wait,
        #[command(flatten)]
        health: HealthFlags,
        /// Give only the first fault
        #[arg(long)]
        no_details: bool,
        #[arg(long, hide = true, conflicts_with = "no_details")]
        details: bool,
    },
    /// The connections within a cluster
    #[command(aliases = ["route", "routez"], after_help = "Examples:\n  natsy server request routes")]
    Routes {
        #[command(flatten)]
        wait: Wait,
        /// Add their subscriptions
        #[arg(long)]
        subscriptions: bool,
    },
    /// The connections between clusters
    #[command(aliases = ["gateway", "gwy", "gatewayz"], after_help = "Examples:\n  natsy server request gateways --accounts")]
    Gateways {
        #[command(flatten)]
        wait: Wait,
        /// Only those to and from this cluster
        #[arg(value_name = "CLUSTER", value_parser = values::not_empty)]
        remote: Option<String>,
        #[arg(long, hide = true, conflicts_with = "remote", value_parser = values::not_empty)]
        filter_name: Option<String>,
        /// Add the accounts' interest
        #[arg(long)]
        accounts: bool,
        /// Add this account's interest and subscriptions
        #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
        filter_account: Option<String>,
        /// Leave out that account's subscriptions
        #[arg(long)]
        no_subscriptions: bool,
        #[arg(long, hide = true, conflicts_with = "no_subscriptions")]
        subscriptions: bool,
    },
    /// The connections to and from leaf nodes
    #[command(aliases = ["leaf", "leafz"], after_help = "Examples:\n  natsy server request leafnodes")]
    Leafnodes {
        #[command(flatten)]
        wait: Wait,
        /// Add their subscriptions
        #[arg(long)]
        subscriptions: bool,
    },
    /// The state of the Raft groups
    #[command(aliases = ["raftz"], after_help = "Examples:\n  natsy server request raft --account APP")]
    Raft {
        /// This account's, instead of the meta group
        #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
        account: Option<String>,
        /// Only this group
        #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
        group: Option<String>,
    },
    /// The queues inside a server
    #[command(aliases = ["ipq", "ipqueuesz"], after_help = "Examples:\n  natsy server request ipqueue --no-all")]
    Ipqueue {
        /// Leave out the empty ones
        #[arg(long)]
        no_all: bool,
        #[arg(long, hide = true, conflicts_with = "no_all")]
        all: bool,
        /// Only those whose name has this text
        #[arg(long, value_name = "TEXT", value_parser = values::not_empty)]
        filter: Option<String>,
    },
}

impl Command {
    pub fn wait(&self) -> Option<u64> {
        match self {
            Self::Variables { wait }
            | Self::Accounts { wait, .. }
            | Self::Subscriptions { wait, .. }
            | Self::JetstreamHealth { wait, .. }
            | Self::Routes { wait, .. }
            | Self::Gateways { wait, .. }
            | Self::Leafnodes { wait, .. } => wait.servers,
            Self::Raft { .. } | Self::Ipqueue { .. } => None,
        }
    }

    pub async fn run(self, asking: Asking<'_>) -> Result<Report> {
        match self {
            Self::Variables { .. } => asking.print(&VarzRequest {}).await,
            Self::Accounts { account, .. } => {
                asking.print(&AccountzRequest { account: asking.account_id(&account).await? }).await
            }
            Self::Subscriptions { page, detail, filter_account, filter_subject, .. } => {
                let request = SubszRequest {
                    offset: page.offset,
                    limit: page.limit,
                    subscriptions: detail || filter_subject.is_some(),
                    account: asking.account_id(&filter_account).await?,
                    test: filter_subject.unwrap_or_default(),
                };
                asking.print(&request).await
            }
            Self::JetstreamHealth { health, no_details, .. } => {
                let mut request = health.request(&asking.connection, &asking.servers).await?;
                request.details = !no_details;
                asking.print(&request).await
            }
            Self::Routes { subscriptions, .. } => {
                asking
                    .print(&RoutezRequest { subscriptions, subscriptions_detail: subscriptions })
                    .await
            }
            Self::Gateways {
                remote,
                filter_name,
                accounts,
                filter_account,
                no_subscriptions,
                ..
            } => {
                let subscriptions = filter_account.is_some() && !no_subscriptions;
                let request = GatewayzRequest {
                    name: remote.or(filter_name).unwrap_or_default(),
                    accounts: accounts || filter_account.is_some(),
                    account_name: asking.account_id(&filter_account).await?,
                    subscriptions,
                    subscriptions_detail: subscriptions,
                };
                asking.print(&request).await
            }
            Self::Leafnodes { subscriptions, .. } => {
                asking.print(&LeafzRequest { subscriptions, ..Default::default() }).await
            }
            Self::Raft { account, group } => {
                asking.servers.require(11, "the state of Raft groups")?;
                let account = asking.account_id(&account).await?;
                asking.print(&RaftzRequest { account, group: group.unwrap_or_default() }).await
            }
            Self::Ipqueue { no_all, filter, .. } => {
                asking.servers.require(11, "the list of queues")?;
                asking
                    .print(&IpqueueszRequest { all: !no_all, filter: filter.unwrap_or_default() })
                    .await
            }
        }
    }
}
