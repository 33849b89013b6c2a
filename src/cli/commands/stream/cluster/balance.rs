use crate::cli::app::App;
use crate::cli::commands::stream::find::Choice;
use crate::cli::flows::moves;
use crate::error::Result;
use crate::jobs::cluster::Group;
use crate::output::Report;

/// Spread the leaders of the streams that meet every criterion evenly over their servers
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream cluster balance
  natsy stream cluster balance --subject 'orders.>'")]
pub struct Args {
    #[command(flatten)]
    pub choice: Choice,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let streams = self.choice.candidates(app).await?;
        let chosen = self.choice.among(app, &streams)?.into_iter();
        let groups =
            chosen.map(|it| (Group { stream: &it.config.name, consumer: None }, &it.cluster));
        app.found_among(moves::balance(app, &Vec::from_iter(groups)).await?, &streams)
    }
}
