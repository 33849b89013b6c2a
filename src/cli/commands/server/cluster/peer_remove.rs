use serde_json::json;

use crate::cli::app::App;
use crate::cli::commands::server::survey;
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::cluster::Meta;
use crate::output::Report;

/// Take a server out of the JetStream cluster for good
///
/// This is for a server that will not come back. The streams that have their only copy on it are
/// lost, so `evacuate` it first if it still runs.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server cluster peer-remove n3")]
pub struct Args {
    /// The server's name or peer id
    #[arg(value_parser = values::not_empty)]
    peer: String,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (connection, servers) = survey::all(app, None).await?;
        let meta = Meta::find(&connection, &servers)?;
        let peer = meta.peer(&self.peer)?;
        let name = &peer.replica.name;
        if !self.force {
            let state = if servers.named(name).is_ok() { "running" } else { "offline" };
            let within = connection.target.within();
            app.confirm(&format!("remove the {state} server {name} from JetStream {within}, and lose whatever has no other copy"))?;
        }
        meta.request("SERVER.REMOVE", &peer).await?;
        app.note_done(format!("Removed {name} from the JetStream cluster"))?;
        Ok(Report::new(json!({ "removed": name })))
    }
}
