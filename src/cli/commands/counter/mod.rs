mod change;
mod get;
mod ls;

use crate::cli::app::App;
use crate::client::suggest_stream_with;
use crate::error::Result;
use crate::output::Report;

/// Read and change the counters of a stream with --allow-counter
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy stream add HITS --subjects 'hits.>' --allow-counter --max-msgs-per-subject 1
  natsy counter increment hits.home 1
  natsy counter get hits.home"
)]
pub enum Command {
    #[command(alias = "g")]
    Get(get::Get),
    #[command(alias = "v")]
    View(get::View),
    #[command(visible_alias = "incr", aliases = ["inc", "i"])]
    Increment(change::Increment),
    #[command(visible_alias = "decr", aliases = ["dec", "d"])]
    Decrement(change::Decrement),
    #[command(visible_alias = "list", alias = "l")]
    Ls(ls::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        let outcome = match self {
            Self::Get(args) => args.run(app).await,
            Self::View(args) => args.run(app).await,
            Self::Increment(args) => args.run(app).await,
            Self::Decrement(args) => args.run(app).await,
            Self::Ls(args) => args.run(app).await,
        };
        outcome.map_err(|error| suggest_stream_with("--allow-counter", error))
    }
}
