use crate::cli::app::App;
use crate::cli::flows::clients::ClientFlags;
use crate::error::Result;
use crate::output::Report;

/// List this account's clients
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy account report connections --sort out-bytes --top 10")]
pub struct Args {
    #[command(flatten)]
    clients: ClientFlags,
    /// Turn the order round
    #[arg(short = 'R', long)]
    reverse: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let mut request = self.clients.request(String::new());
        // An older server gives a client's token as its user name.
        request.auth = false;
        self.clients.report(app, super::ask(app, &request).await?, self.reverse)
    }
}
