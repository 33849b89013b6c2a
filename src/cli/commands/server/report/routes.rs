use super::links::{Link, LinkOrder};
use super::{Scope, survey};
use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;
use crate::protocol::monitor::RoutezRequest;

/// List the connections between the servers of a cluster
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server report routes --sort out-bytes")]
pub struct Args {
    #[command(flatten)]
    scope: Scope,
    #[command(flatten)]
    order: LinkOrder,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let report = self.scope.run(app, async |connection, servers| {
            let all = survey::ask(app, connection, servers, &RoutezRequest::default()).await?;
            let mut links = Vec::new();
            for answer in all.answers {
                links.extend(answer.data.routes.into_iter().map(|route| Link {
                    server: answer.server.clone(),
                    remote: match servers.named(&route.remote_id) {
                        Ok(remote) => remote.server.name.clone(),
                        Err(_) if route.remote_name.is_empty() => route.remote_id,
                        Err(_) => route.remote_name,
                    },
                    direction: "",
                    account: route.account,
                    address: format!("{}:{}", route.ip, route.port),
                    rtt: route.rtt,
                    subscriptions: route.subscriptions,
                    transfer: route.transfer,
                }));
            }
            self.order.report(app, "routes", links, &all.offline, self.scope.reverse)
        });
        report.await
    }
}
