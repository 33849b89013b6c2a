use bcrypt::Version;
use rand::distr::{Alphanumeric, SampleString};
use serde_json::json;

use crate::cli::app::App;
use crate::error::{Error, Result};
use crate::output::{Report, prompt};

/// Hash a password with bcrypt, for a server's configuration
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server passwd
  natsy server passwd --generate")]
pub struct Args {
    /// The password [default: ask for it]
    #[arg(
        short,
        long,
        value_name = "PASSWORD",
        env = "PASSWORD",
        hide_env_values = true,
        allow_hyphen_values = true
    )]
    pass: Option<String>,
    /// Each step doubles the work of a login
    #[arg(short, long, value_name = "N", default_value_t = 11, value_parser = clap::value_parser!(u32).range(4..=31))]
    cost: u32,
    /// Make up a password, and print it too
    #[arg(short, long, conflicts_with = "pass")]
    generate: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let password = match self.pass {
            Some(password) => password,
            None if self.generate => Alphanumeric.sample_string(&mut rand::rng(), 22),
            None if app.ui.is_interactive() => prompt::new_password()?,
            None => {
                return Err(Error::usage("there is no password, and no terminal to ask on")
                    .hint("set PASSWORD, or add --generate"));
            }
        };
        // bcrypt reads no further than 72 bytes.
        if password.chars().count() < 10 || password.len() > 72 {
            return Err(Error::usage(
                "a password must have at least 10 characters, and at most 72 bytes",
            ));
        }
        let hash = bcrypt::hash_with_salt(&password, self.cost, rand::random());
        let hash = hash
            .map_err(|error| Error::failed(error.to_string()))?
            .format_for_version(Version::TwoA);
        Ok(match self.generate {
            true => Report::new(json!({"password": password, "hash": hash}))
                .line(format!("Generated password: {password}"))
                .line(format!("       bcrypt hash: {hash}")),
            false => Report::new(json!({ "hash": hash })).line(hash),
        })
    }
}
