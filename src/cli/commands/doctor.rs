use super::check::Output;
use crate::cli::app::App;
use crate::error::Result;
use crate::jobs::diagnose::doctor;
use crate::output::Report;

/// How many findings of one kind the text shows without --all.
const MOST_ALIKE: usize = 10;

/// Say what is wrong anywhere, worst first, and what mends it
///
/// It examines every stream and consumer, the account's limits, credentials and certificates, and
/// the local store's files. For a user of the system account it examines every account, the servers
/// and their clients. It changes nothing, and says what it could not see.
///
/// It is exit 7 when something is wrong. Advice alone is exit 0.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy doctor
  natsy doctor --context sys
  natsy doctor --json | jq '.findings[] | select(.ok | not)'")]
pub struct Args {
    /// List every finding, instead of the first ten of each kind
    #[arg(short, long)]
    all: bool,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        self.output.check(app)?;
        app.existing_target()?;
        let examined = app.lengthy_with_messages().run(async |it| doctor::examine(it).await);
        let findings = examined.await?;
        if let (Some(hint), [_]) = (app.target()?.localhost_hint(), &findings[..]) {
            app.ui.note(format!("This is the local store; {hint}"));
        }
        let most_alike = if self.all { usize::MAX } else { MOST_ALIKE };
        self.output.conclude(app, &vec![("check", "doctor".into())], &findings, most_alike)
    }
}
