mod generate;
mod key_file;
mod seal;
mod show;
mod sign;
mod unseal;
mod verify;

use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Make nkeys, and sign or encrypt with them
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy auth nkey gen user --output user.nk
  natsy auth nkey show user.nk"
)]
pub enum Command {
    #[command(name = "gen")]
    Generate(generate::Args),
    Show(show::Args),
    Sign(sign::Args),
    Verify(verify::Args),
    #[command(aliases = ["encrypt", "enc"])]
    Seal(seal::Args),
    #[command(aliases = ["open", "decrypt", "dec"])]
    Unseal(unseal::Args),
}

impl Command {
    pub fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Generate(args) => args.run(),
            Self::Show(args) => args.run(),
            Self::Sign(args) => args.run(),
            Self::Verify(args) => args.run(),
            Self::Seal(args) => args.run(app),
            Self::Unseal(args) => args.run(app),
        }
    }
}
