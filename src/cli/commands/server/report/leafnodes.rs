use super::links::{Link, LinkOrder};
use super::{Scope, survey};
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::output::Report;
use crate::protocol::monitor::LeafzRequest;

/// List the connections to and from leaf nodes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server report leafnodes --account APP")]
pub struct Args {
    #[command(flatten)]
    scope: Scope,
    /// Only this account
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    account: Option<String>,
    #[command(flatten)]
    order: LinkOrder,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let report = self.scope.run(app, async |connection, servers| {
            let account = survey::account_id(connection, servers, &self.account).await?;
            let request = LeafzRequest { account, ..Default::default() };
            let all = survey::ask(app, connection, servers, &request).await?;
            let mut links = Vec::new();
            for answer in all.answers {
                links.extend(answer.data.leafs.into_iter().map(|leaf| Link {
                    server: answer.server.clone(),
                    remote: leaf.name,
                    direction: if leaf.is_spoke { "out" } else { "in" },
                    account: leaf.account,
                    address: format!("{}:{}", leaf.ip, leaf.port),
                    rtt: leaf.rtt,
                    subscriptions: leaf.subscriptions,
                    transfer: leaf.transfer,
                }));
            }
            self.order.report(app, "leaf nodes", links, &all.offline, self.scope.reverse)
        });
        report.await
    }
}
