use crate::cli::app::App;
use crate::cli::commands::consumer::find::Choice;
use crate::cli::commands::consumer::ls;
use crate::cli::flows::moves;
use crate::error::Result;
use crate::jobs::cluster::Group;
use crate::output::Report;

/// Spread the leaders of a stream's consumers that meet every criterion evenly over their servers
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy consumer cluster balance ORDERS --pull")]
pub struct Args {
    #[command(flatten)]
    choice: Choice,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let stream = &self.choice.stream;
        let consumers = ls::fetch(app, stream).await?;
        let chosen = self.choice.among(app, &consumers)?.into_iter();
        let groups = chosen.map(|it| (Group { stream, consumer: Some(&it.name) }, &it.cluster));
        app.found_among(moves::balance(app, &Vec::from_iter(groups)).await?, &consumers)
    }
}
