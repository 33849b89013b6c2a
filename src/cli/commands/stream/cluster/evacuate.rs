use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::moves;
use crate::error::Result;
use crate::jobs::cluster::Group;
use crate::output::Report;

/// Move a stream's copy to another server, and wait until it is there
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream cluster evacuate ORDERS n3")]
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
        let group = Group { stream: &self.stream, consumer: None };
        moves::evacuate(app, group, &self.peer, self.force).await
    }
}
