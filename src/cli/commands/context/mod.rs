mod add;
mod copy;
mod edit;
mod info;
mod ls;
mod previous;
mod rm;
mod select;
mod unselect;
mod validate;

use std::sync::Arc;

use crate::cli::app::App;
use crate::client::{Connection, Profile, Selection, Target, Traffic};
use crate::error::Result;
use crate::local::Access;
use crate::output::Report;

/// Save and choose servers, in the same files as the `nats` CLI
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy context add prod -s nats.example.com --creds prod.creds --select
  natsy context ls
  natsy context unselect"
)]
pub enum Command {
    #[command(aliases = ["create", "save"])]
    Add(add::Args),
    #[command(aliases = ["list", "l"])]
    Ls(ls::Args),
    #[command(aliases = ["switch", "set"])]
    Select(select::Args),
    Unselect(unselect::Args),
    #[command(alias = "-")]
    Previous(previous::Args),
    #[command(aliases = ["show", "v", "view"])]
    Info(info::Args),
    #[command(alias = "vi")]
    Edit(edit::Args),
    #[command(alias = "cp")]
    Copy(copy::Args),
    #[command(alias = "remove")]
    Rm(rm::Args),
    Validate(validate::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Add(args) => args.run(app),
            Self::Ls(args) => args.run(app),
            Self::Select(args) => args.run(app),
            Self::Unselect(args) => args.run(app),
            Self::Previous(args) => args.run(app),
            Self::Info(args) => args.run(app).await,
            Self::Edit(args) => args.run(app),
            Self::Copy(args) => args.run(app),
            Self::Rm(args) => args.run(app),
            Self::Validate(args) => args.run(app).await,
        }
    }
}

/// Connects with a context, and says to what.
async fn try_connecting(app: &App, name: &str) -> Result<String> {
    let target = Target::resolve(Selection {
        profile: Profile::default(),
        context: Some(name.into()),
        ..app.globals.selection()?
    })?;
    let connection =
        Connection::open(&target, Access::Bounded, Traffic::Api, Arc::new(drop)).await?;
    let server = connection.server();
    connection.close().await?;
    Ok(format!("connected to {}, version {}", server.server_name, server.version))
}
