use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::session::Loss;
use crate::client::Connection;
use crate::error::{Error, Result, shell_word};
use crate::jobs::cluster::Group;
use crate::output::Report;
use crate::protocol::api::Time;

/// Take a stream's copy off a server, for another server to replace
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy stream cluster peer-remove ORDERS n3")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// The server's name
    #[arg(value_parser = values::not_empty)]
    peer: String,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (name, peer) = (&self.stream, &self.peer);
        let assess = async |connection: &Connection| {
            let action = format!("remove {peer}'s copy of stream {name}");
            Ok(Some(Loss { action, created: self.check(connection).await? }))
        };
        let change = async |connection: &Connection| {
            self.check(connection).await?;
            connection.stream_api("STREAM.PEER.REMOVE", name, &json!({ "peer": peer })).await
        };
        app.destructive(self.force, assess, change).await?;
        app.note_done(format!("Stream {name} is leaving {peer}"))?;
        Ok(Report::new(json!({"removed": peer, "stream": name})))
    }

    /// Gives when the stream was created, if the peer has a copy that it can spare.
    async fn check(&self, connection: &Connection) -> Result<Time> {
        let group = Group { stream: &self.stream, consumer: None };
        let (copies, created) = group.check_peer(connection, &self.peer).await?;
        if copies == 1 {
            let within = connection.target.within();
            let name = shell_word(&self.stream);
            return Err(Error::usage(format!("{group} has only one copy {within}"))
                .hint(format!("to move it, first `natsy stream edit {name} --replicas 3`")));
        }
        Ok(created)
    }
}
