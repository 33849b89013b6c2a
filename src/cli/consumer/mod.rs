mod add;
mod diagnosis_commands;
mod explain;
mod flags;
mod info;
mod ls;
mod next;
mod reset;
mod rm;

use super::app::App;
use super::values;
use crate::error::Result;
use crate::output::Report;
pub use add::create;
pub use flags::push_start;
pub use info::resume_point;

/// Create, inspect and move consumers, which remember a reader's place in a stream
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  natsy consumer add ORDERS worker --ack-wait 30s --max-deliver 5
  natsy consumer next ORDERS worker
  natsy consumer info ORDERS worker")]
pub enum Command {
    #[command(aliases = ["create", "new"])]
    Add(Box<add::Args>),
    #[command(alias = "list")]
    Ls(ls::Args),
    #[command(alias = "nfo")]
    Info(info::Args),
    #[command(aliases = ["delete", "del"])]
    Rm(rm::Args),
    Next(next::Args),
    Reset(reset::Args),
    #[command(flatten)]
    Diagnosis(diagnosis_commands::Command),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Add(args) => args.run(app).await,
            Self::Ls(args) => args.run(app).await,
            Self::Info(args) => args.run(app).await,
            Self::Rm(args) => args.run(app).await,
            Self::Next(args) => args.run(app).await,
            Self::Diagnosis(command) => command.run(app).await,
            Self::Reset(args) => args.run(app).await,
        }
    }
}

#[derive(clap::Args)]
struct Named {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// The consumer's name
    #[arg(value_parser = values::name)]
    consumer: String,
}
