//! `natsy store`: the local store itself.

mod info;
mod verify;

use std::path::PathBuf;

use crate::cli::app::App;
use crate::client::Location;
use crate::error::{Error, Kind, Result};
use crate::output::Report;

/// Inspect, check and repair the local store
#[derive(clap::Subcommand)]
#[command(defer = true, after_help = "Examples:\n  natsy store info\n  natsy store verify")]
pub enum Command {
    Info(info::Args),
    /// Read everything, and report what is damaged
    ///
    /// Exits with 7, and names the lost sequences, if anything is. A damaged index or spare copy
    /// loses nothing, and is made again on the way.
    #[command(
        after_help = "Examples:\n  natsy store verify\n  natsy store verify --store ./data --json"
    )]
    Verify,
    /// Rebuild indexes, and set damaged files aside
    ///
    /// The intact messages of a damaged file are copied to a new one, and the old one moves to its
    /// stream's `damaged` folder. Nothing is deleted. Afterwards the loss is no longer reported.
    #[command(after_help = "Examples:\n  natsy store repair")]
    Repair,
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        let store = existing_store(app)?;
        match self {
            Self::Info(args) => args.run(app, &store).await,
            Self::Verify => verify::run(app, false).await,
            Self::Repair => verify::run(app, true).await,
        }
    }
}

/// A mistyped folder must not pass for an empty store that is in good order.
fn existing_store(app: &App) -> Result<PathBuf> {
    match &app.target()?.location {
        Location::Local { store, .. } if crate::local::is_store(store) => {
            Ok(std::path::absolute(store).unwrap_or(store.clone()))
        }
        Location::Local { store, .. } => {
            Err(Error::new(Kind::NotFound, format!("there is no store in {}", store.display())))
        }
        Location::Remote(_) => {
            let misdirected = format!(
                "store commands are for a local store, and the target is {}",
                app.target()?
            );
            Err(Error::usage(misdirected).hint("add --local or --store DIR"))
        }
    }
}
