use serde_json::json;

use crate::cli::app::App;
use crate::cli::commands::server::survey;
use crate::cli::flags::values;
use crate::error::Result;
use crate::output::Report;

/// Have a server read its configuration file again
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server config reload n1 --force")]
pub struct Args {
    /// The server's name or id
    #[arg(value_name = "SERVER", value_parser = values::not_empty)]
    id: String,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
    #[arg(long, hide = true, conflicts_with = "force")]
    no_force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (connection, servers) = survey::all(app, None).await?;
        let found = servers.named(&self.id)?;
        found.require(10, "reloading by request")?;
        let (id, name) = (&found.server.id, &found.server.name);
        if !self.force {
            app.confirm(&format!(
                "reload the configuration of {name} {}",
                connection.target.within()
            ))?;
        }
        connection.order_server(id, "RELOAD", &json!({})).await.map_err(|error| error.at(name))?;
        app.note_done(format!("Reloaded the configuration of {name}"))?;
        Ok(Report::new(json!({ "reloaded": name })))
    }
}
