use serde_json::json;

use super::Asking;
use crate::cli::flags::values;
use crate::error::Result;
use crate::output::Report;

/// Close a client's connection
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server request kick 42 n1")]
pub struct Args {
    /// The client's id, which `server report connections` shows
    #[arg(value_parser = values::positive)]
    client: u64,
    /// The name or id of its server
    #[arg(id = "on", value_name = "SERVER", value_parser = values::not_empty)]
    on: String,
}

impl Args {
    pub async fn run(self, asking: Asking<'_>) -> Result<Report> {
        let found = asking.servers.named(&self.on)?;
        found.require(10, "closing a client's connection")?;
        let (server, client) = (&found.server, self.client);
        asking.connection.order_server(&server.id, "KICK", &json!({ "cid": client })).await?;
        asking.app.ui.note(format!("Closed connection {client} on {}", server.name));
        Ok(Report::new(json!({"kicked": client, "server": server.name})))
    }
}
