use std::path::PathBuf;

use nkeys::{KeyPair, KeyPairType, XKey};
use serde_json::json;

use super::key_file;
use crate::error::{Error, Result};
use crate::output::{Report, file};

/// Make a key, and print its seed, which is the secret
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy auth nkey gen user --public
  natsy auth nkey gen curve --output curve.nk")]
pub struct Args {
    /// What it is for; a curve key encrypts
    #[arg(value_name = "TYPE", ignore_case = true, value_parser = ["user", "account", "operator", "server", "cluster", "curve", "x25519"])]
    kind: String,
    /// Add the public key, on a second line
    #[arg(long)]
    public: bool,
    /// Make the key from the first 32 bytes of this file
    #[arg(long, value_name = "FILE")]
    entropy: Option<PathBuf>,
    /// Write it to a new file that only you can read, and print the public key
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<Report> {
        let random: [u8; 32] = match &self.entropy {
            Some(path) => key_file::read_up_to("the --entropy file", path, 32)?
                .try_into()
                .map_err(|_| Error::usage("the --entropy file has fewer than 32 bytes"))?,
            None => rand::random(),
        };
        let signing = |kind| {
            KeyPair::new_from_raw(kind, random).and_then(|key| Ok((key.seed()?, key.public_key())))
        };
        let made = match &*self.kind.to_lowercase() {
            "user" => signing(KeyPairType::User),
            "account" => signing(KeyPairType::Account),
            "operator" => signing(KeyPairType::Operator),
            "server" => signing(KeyPairType::Server),
            "cluster" => signing(KeyPairType::Cluster),
            _ => {
                let key = XKey::new_from_raw(random);
                key.seed().map(|seed| (seed, key.public_key()))
            }
        };
        let (seed, public) =
            made.map_err(|error| Error::failed(format!("cannot make a key: {error}")))?;
        let lines = if self.public { format!("{seed}\n{public}\n") } else { format!("{seed}\n") };
        let Some(path) = &self.output else {
            return Ok(Report::new(json!({"seed": seed, "public_key": public})).verbatim(lines));
        };
        file::save_private(path, lines.as_bytes())?;
        Ok(Report::new(json!({ "public_key": public })).line(public))
    }
}
