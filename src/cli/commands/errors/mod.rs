mod lookup;
mod ls;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Explain JetStream's error numbers
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "Examples:\n  natsy errors lookup 10059\n  natsy errors ls mirror"
)]
pub enum Command {
    #[command(aliases = ["find", "get", "l", "view", "show"])]
    Lookup(lookup::Args),
    #[command(alias = "list")]
    Ls(ls::Args),
}

impl Command {
    pub fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Lookup(args) => args.run(),
            Self::Ls(args) => Ok(args.run(app)),
        }
    }
}
