use crate::cli::app::App;
use crate::cli::commands::server::survey;
use crate::cli::flags::values;
use crate::error::Result;
use crate::output::columns::Cell;
use crate::output::{Report, units};
use crate::protocol::monitor::{AccountzRequest, SharedSubject};

/// Show an account's mappings, imports and exports, as one server has them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server account info APP --host n2")]
pub struct Args {
    /// The account's name or public key
    #[arg(value_parser = values::not_empty)]
    account: String,
    /// The server's name or id [default: the one connected to]
    #[arg(long, value_name = "SERVER", value_parser = values::not_empty)]
    host: Option<String>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (connection, servers) = survey::all(app, None).await?;
        let server = &servers.named(&self.host.unwrap_or(connection.server().server_id))?.server;
        let request =
            AccountzRequest { account: connection.account_id(&servers, &self.account).await? };
        let mut answer = connection.ask_server(&server.id, &request).await?;
        let account = answer.data.account_detail.unwrap_or_default();
        let yes_or_no = |is_so| Cell::yes_or_no(is_so).show();
        let mut facts = vec![
            ("Id", account.account_name),
            ("Issuer", account.issuer_key),
            ("Updated", units::since(account.update_time)),
            ("Expired", yes_or_no(account.expired)),
            ("System account", yes_or_no(account.is_system)),
            ("JetStream", yes_or_no(account.jetstream_enabled)),
            ("Connections", units::count(account.client_connections)),
            ("Leaf nodes", units::count(account.leafnode_connections)),
            ("Subscriptions", units::count(account.subscriptions)),
            ("Revoked users", Vec::from_iter(account.revoked_user.into_keys()).join(", ")),
        ];
        facts.retain(|(_, value)| !value.is_empty());
        let mappings = account.mappings.into_iter().flat_map(|(from, destinations)| {
            destinations.into_iter().map(move |to| {
                vec![from.clone(), to.subject, format!("{}%", to.weight), to.cluster]
            })
        });
        let imports = account.imports.into_iter().map(|it: SharedSubject| {
            let kind = if it.invalid { it.kind + ", invalid" } else { it.kind };
            let local =
                if it.local_subject.is_empty() { it.subject.clone() } else { it.local_subject };
            vec![local, kind, it.account, it.subject]
        });
        let exports = account.exports.into_iter().map(|it| {
            let accounts = it.approved_accounts.join(", ");
            vec![it.subject, it.kind, accounts]
        });
        Ok(Report::new(answer.json["data"]["account_detail"].take())
            .facts(&format!("Account {} on {}", self.account, server.name), facts)
            .table(&["Mapping", "To", "Weight", "Cluster"], mappings.collect())
            .table(&["Import", "Kind", "From", "There"], imports.collect())
            .table(&["Export", "Kind", "Only for"], exports.collect()))
    }
}
