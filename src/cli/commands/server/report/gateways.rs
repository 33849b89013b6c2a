use super::links::{Link, LinkOrder};
use super::{Scope, survey};
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::output::Report;
use crate::protocol::monitor::GatewayzRequest;

/// List the connections between clusters
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server report gateways --filter-name west")]
pub struct Args {
    #[command(flatten)]
    scope: Scope,
    /// Only those to and from this cluster
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    filter_name: Option<String>,
    #[command(flatten)]
    order: LinkOrder,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let report = self.scope.run(app, async |connection, servers| {
            let name = self.filter_name.clone().unwrap_or_default();
            let request = GatewayzRequest { name, ..Default::default() };
            let all = survey::ask(app, connection, servers, &request).await?;
            let mut links = Vec::new();
            for answer in &all.answers {
                let outbound =
                    answer.data.outbound_gateways.iter().map(|(name, it)| ("out", name, it));
                let inbound = answer.data.inbound_gateways.iter();
                let inbound =
                    inbound.flat_map(|(name, all)| all.iter().map(move |it| ("in", name, it)));
                links.extend(outbound.chain(inbound).map(|(direction, name, gateway)| Link {
                    server: answer.server.clone(),
                    remote: name.clone(),
                    direction,
                    account: String::new(),
                    address: format!("{}:{}", gateway.connection.ip, gateway.connection.port),
                    rtt: gateway.connection.rtt.clone(),
                    subscriptions: gateway.connection.subscriptions,
                    transfer: gateway.connection.transfer,
                }));
            }
            self.order.report(app, "gateways", links, &all.offline, self.scope.reverse)
        });
        report.await
    }
}
