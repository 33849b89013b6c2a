use serde_json::{Value, json};

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::session::Loss;
use crate::client::Connection;
use crate::error::{Error, Result};
use crate::jobs::cluster::{MOVE_TIMEOUTS, wait_for};
use crate::output::Report;

/// Stop moving or scaling a stream, and wait until it is back where it was
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream cluster cancel-move ORDERS")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let name = &self.stream;
        let is_moving = |stream: &Value| !stream["cluster"]["desired"].is_null();
        let assess = async |connection: &Connection| {
            connection.require(15, "cancelling a move")?;
            let stream = connection.stream(name).await?;
            if !is_moving(&stream.json) {
                return Err(Error::failed(format!(
                    "stream {name} is not moving {}",
                    connection.target.within()
                )));
            }
            Ok(Some(Loss {
                action: format!("cancel the move of stream {name}"),
                created: stream.created,
            }))
        };
        let change = async |connection: &Connection| {
            assess(connection).await?;
            connection.stream_api("STREAM.CANCEL_MOVE", name, &Value::Null).await?;
            let look =
                async || Ok((!is_moving(&connection.stream(name).await?.json)).then_some(()));
            wait_for(connection, MOVE_TIMEOUTS, format!("stream {name} was not back"), look).await
        };
        app.destructive(self.force, &assess, change).await?;
        app.note_done(format!("Cancelled the move of stream {name}"))?;
        Ok(Report::new(json!({ "cancelled": name })))
    }
}
