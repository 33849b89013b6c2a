use std::collections::BTreeSet;

use serde_json::json;

use crate::cli::app::App;
use crate::cli::commands::server::survey;
use crate::cli::flags::values;
use crate::client::ServerAnswer;
use crate::error::{Result, shell_word};
use crate::jobs::cluster::{MOVE_TIMEOUTS, Meta, wait_for};
use crate::output::Report;
use crate::protocol::monitor::{Jsz, JszRequest};

/// Move every stream and consumer off a server, and wait until it is empty
///
/// A replicated stream that has no other server to go to is left with one copy fewer.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server cluster evacuate n3")]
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
        meta.member.require(15, "evacuating")?;
        let peer = meta.peer(&self.peer)?;
        let name = &peer.replica.name;
        if !self.force {
            app.confirm(&format!(
                "empty {name} {}, and drop the replicas that no other server can take",
                connection.target.within()
            ))?;
        }
        meta.request("SERVER.EVACUATE", &peer).await?;
        let Ok(running) = servers.named(name) else {
            app.ui.note(format!(
                "The move has begun, but {name} is offline, so its end cannot be seen"
            ));
            return Ok(Report::new(json!({"server": name, "evacuated": false})));
        };
        app.ui.note(format!("Waiting until {name} is empty; the move goes on if this is stopped"));
        let id = &running.server.id;
        let look = async || {
            let jsz = connection.ask_server(id, &JszRequest::default()).await?.data;
            Ok((jsz.streams + jsz.consumers == 0).then_some(()))
        };
        let emptied = wait_for(&connection, MOVE_TIMEOUTS, format!("{name} was not empty"), look);
        emptied.await.map_err(|error| error.hint(format!(
            "a stream's only copy stays if no other server fits its placement; `natsy server request jetstream --streams --name {}` lists what is left",
            shell_word(name)
        )))?;
        let request = JszRequest {
            streams: true,
            config: true,
            limit: u32::MAX.into(),
            ..Default::default()
        };
        let all = survey::ask(app, &connection, &servers, &request).await?;
        let short = short_of_replicas(&all.answers);
        if !short.is_empty() {
            app.ui.note(format!(
                "These now have fewer replicas than they ask for: {}",
                short.join(", ")
            ));
        }
        app.note_done(format!("{name} has no streams left"))?;
        Ok(Report::new(json!({"server": name, "evacuated": true, "short_of_replicas": short})))
    }
}

/// Each as `ACCOUNT/STREAM`.
fn short_of_replicas(answers: &[ServerAnswer<Jsz>]) -> Vec<String> {
    let mut short = BTreeSet::new();
    for account in answers.iter().flat_map(|it| &it.data.account_details) {
        for stream in &account.streams {
            let copies = stream.cluster.as_ref().map_or(0, |it| it.replicas.len() as i64) + 1;
            if stream.config.as_ref().is_some_and(|config| copies < config.num_replicas) {
                short.insert(format!("{}/{}", account.name, stream.name));
            }
        }
    }
    short.into_iter().collect()
}
