use crate::cli::app::App;
use crate::cli::commands::consumer::ConsumerRef;
use crate::cli::flags::values;
use crate::cli::flows::moves;
use crate::error::Result;
use crate::jobs::cluster::Group;
use crate::output::Report;

/// Move a consumer's copy to another of its stream's servers, and wait until it is there
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy consumer cluster evacuate ORDERS worker n3")]
pub struct Args {
    #[command(flatten)]
    named: ConsumerRef,
    /// The server's name
    #[arg(value_parser = values::not_empty)]
    peer: String,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let group = Group { stream: &self.named.stream, consumer: Some(&self.named.consumer) };
        moves::evacuate(app, group, &self.peer, self.force).await
    }
}
