mod connections;
mod statistics;

use crate::cli::app::App;
use crate::cli::commands::server::survey;
use crate::client::ServerAnswer;
use crate::error::Result;
use crate::output::Report;
use crate::protocol::monitor::Request;

/// Show this account's clients and traffic
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy account report connections
  natsy account report statistics"
)]
pub enum Command {
    #[command(aliases = ["conn", "connz", "conns"])]
    Connections(connections::Args),
    #[command(aliases = ["stats", "statsz"])]
    Statistics(statistics::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Connections(args) => args.run(app).await,
            Self::Statistics(args) => args.run(app).await,
        }
    }
}

/// Says which servers answered, since an ordinary account cannot see that one is down.
async fn ask<R: Request>(app: &App, request: &R) -> Result<Vec<ServerAnswer<R::Answer>>> {
    let mut all = survey::connect(app).await?.ask_any_servers(request).await?;
    all.answers.sort_by(|a, b| a.server.name.cmp(&b.server.name));
    survey::note_missing(app, &all);
    if all.answers.iter().any(|it| !it.server.cluster.is_empty()) {
        let names: Vec<_> = all.answers.iter().map(|it| &*it.server.name).collect();
        app.ui.note(format!("This covers the servers that answered: {}", names.join(", ")));
    }
    Ok(all.answers)
}
